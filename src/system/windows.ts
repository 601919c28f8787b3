// What a Windows disk cannot hold, and what stands in for it. docs/hosts.md has the user's view.
import { chmodSync } from 'node:fs'
import { sep } from 'node:path'
import type { Entry } from '../core/tree.js'
import { isProgram } from '../formats/macho/macho.js'
import { succeeds } from './io-error.js'

export const onWindows = process.platform === 'win32'

/** A path of this host, as labels, globs and symlinks write it. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/')
}

/** Windows reads these as separators, streams or wildcards, and drops a last dot or space. */
export function canHoldName(name: string): boolean {
  if (!onWindows) return !/^\.{0,2}$|[\0/]/.test(name)
  return !/^$|[/\\:*?"<>|]|[. ]$/.test(name) && [...name].every((letter) => letter >= ' ')
}

/** On Windows `/Library` would come back with a drive letter, and a backslash as a slash. */
export function canHoldLink(target: string): boolean {
  return !onWindows || !/^\/|\\/.test(target)
}

/** Windows lets nothing be renamed over a read-only file. */
export function makeReplaceable(file: string): void {
  if (onWindows) succeeds(() => chmodSync(file, 0o666))
}

/**
 * Windows reports 666 or 444 for everything, which would leave a Mac unable to open a folder or to
 * start a program. A file is read only once its mode is asked for.
 */
export function withInferredMode(entry: Entry): Entry {
  if (entry.kind !== 'file') return { ...entry, mode: 0o755 }
  let mode: number | undefined
  return {
    ...entry,
    get mode() {
      mode ??= (entry.mode & 0o644) | (isProgram(entry.content) ? 0o111 : 0)
      return mode
    },
  }
}

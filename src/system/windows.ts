// Works around the names, symlinks and file modes that a Windows disk cannot hold.

import { chmodSync } from 'node:fs'
import { sep } from 'node:path'
import type { Entry } from '../core/tree.js'
import { isProgram } from '../formats/macho/macho.js'
import { succeeds } from './files.js'

export const onWindows = process.platform === 'win32'

/** A local path with forward slashes, as messages, globs and symlink targets need it. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/')
}

/** Windows reserves some characters, and silently drops a dot or space at the end of a name. */
export function canHoldName(name: string): boolean {
  if (!onWindows) return !/^\.{0,2}$|[\0/]/.test(name)
  return !/^$|[/\\:*?"<>|]|[. ]$/.test(name) && [...name].every((letter) => letter >= ' ')
}

/** On Windows a target such as `/Library` gains a drive letter, and a backslash becomes a slash. */
export function canHoldLink(target: string): boolean {
  return !onWindows || !/^\/|\\/.test(target)
}

/** Windows refuses a rename onto a read-only file. */
export function makeReplaceable(file: string): void {
  if (onWindows) succeeds(() => chmodSync(file, 0o666))
}

/**
 * Windows reports 666 or 444 for everything, which would leave a Mac unable to open a folder or to
 * start a program. So the mode is inferred from the content, which is read when the mode is needed.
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

// The rules that seal data where the default rules expect code. Apple's verifier tries every rule
// on every path, so a rule for each of thousands of files would stall the app's first launch.

import { type Entry, joinPath, nameOf, parentOf } from '../../core/tree.js'
import type { Rule, SealScope } from './rules.js'

/** A file or folder, by its path below the bundle's root. */
export interface SealedData {
  readonly path: string
  readonly kind: Entry['kind']
}

const asData: Rule = { weight: 20 }

/** Up to this many files of one folder and extension are named one by one. */
const fewFiles = 3

function escaped(text: string): string {
  return text.replace(/[\\[\]{}().+*?^$|]/g, '\\$&')
}

/** The folders above `path` that lie inside a code folder such as `MacOS`, the outermost first. */
function subfoldersAbove(path: string, { match }: SealScope): string[] {
  const folders: string[] = []
  for (let at = parentOf(path); at.includes('/') && match(at)?.nested; at = parentOf(at)) {
    folders.unshift(at)
  }
  return folders
}

/** The code folder that holds `path`, such as `MacOS`. It is empty for the bundle's root. */
export function codeFolderOf(path: string, scope: SealScope): string {
  return parentOf(subfoldersAbove(path, scope)[0] ?? path)
}

/**
 * Few rules that cover all of `data`. A folder that holds more data than code gets one rule, which
 * seals the code in it by its bytes, as in Resources. `scope` has the default rules.
 */
export function dataRules(
  data: readonly SealedData[],
  code: readonly string[],
  scope: SealScope,
): Map<string, Rule> {
  const surplus = new Map<string, number>()
  const count = (path: string, step: number): void => {
    for (const folder of subfoldersAbove(path, scope)) {
      surplus.set(folder, (surplus.get(folder) ?? 0) + step)
    }
  }
  for (const { path } of data) count(path, 1)
  for (const path of code) count(path, -1)

  const patterns: string[] = []
  const filesByFolder = new Map<string, Set<string>>()
  for (const { path, kind } of data) {
    const folder =
      subfoldersAbove(path, scope).find((above) => (surplus.get(above) ?? 0) > 0) ??
      (kind === 'directory' ? path : undefined)
    if (folder === undefined) {
      const parent = parentOf(path)
      filesByFolder.set(parent, (filesByFolder.get(parent) ?? new Set<string>()).add(nameOf(path)))
    } else patterns.push(`^${escaped(folder)}($|/)`)
  }
  const ofFiles = [...filesByFolder].flatMap(([folder, names]) =>
    filePatterns(folder, names, scope),
  )
  return new Map([...patterns, ...ofFiles].map((pattern) => [pattern, asData]))
}

function extensionOf(name: string): string {
  return /\.\w+$/.exec(name)?.[0] ?? ''
}

/** One pattern covers the files of an extension, if nothing else in the folder has it. */
function filePatterns(folder: string, names: ReadonlySet<string>, scope: SealScope): string[] {
  const counts = new Map<string, number>()
  for (const [name, { kind }] of scope.tree.list(joinPath(scope.root, folder))) {
    if (kind === 'symlink') continue
    const extension = extensionOf(name)
    counts.set(extension, names.has(name) ? (counts.get(extension) ?? 0) + 1 : -Infinity)
  }
  return [...names].map((name) => {
    const extension = extensionOf(name)
    // The root has files with rules of their own, which a wider one must not compete with.
    const isOneOfMany = folder !== '' && extension !== '' && (counts.get(extension) ?? 0) > fewFiles
    return isOneOfMany
      ? `^${escaped(folder)}/[^/]*${escaped(extension)}$`
      : `^${escaped(joinPath(folder, name))}$`
  })
}

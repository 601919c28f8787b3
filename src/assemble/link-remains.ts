// What a lost symlink leaves behind: a copy of what it led to, or a small file that holds its
// target. Nothing gives way to a link unless all its bytes are still to be had through that link.

import { haveSameBytes, shouldYield, yieldToEventLoop } from '../core/chunks.js'
import { limits } from '../core/limits.js'
import { readBytes } from '../core/source.js'
import { type Entry, entryAt, joinPath, parentOf, resolvePath } from '../core/tree.js'
import type { Repair } from './repair.js'

/** The target in a file that Git has written in the place of a symlink, if it can be such a file. */
export function linkTextOf(entry: Entry | undefined): string | undefined {
  if (entry?.kind !== 'file' || entry.content.size > limits.symlinkBytes.most) return undefined
  const text = readBytes(entry.content, 0, entry.content.size).toString().trim()
  return /^[^\p{Cc}\ufffd]+$/u.test(text) ? text : undefined
}

/** Puts a symlink in the place of whatever is at `path`. */
export function putLink(path: string, target: string, { draft, tally, restored }: Repair): void {
  const old = entryAt(draft, path) ?? entryAt(draft, parentOf(path))
  const link: Entry = { kind: 'symlink', target, mode: 0o755, mtime: old?.mtime ?? 0 }
  draft.put(path, link)
  restored.add(link)
  tally.links++
}

/** Two paths that should hold the same, and do not. One of them may hold nothing. */
export interface Difference {
  readonly copy: string
  readonly original: string
}

export interface Comparison {
  /** What is only in the copy is added to this list, and is no difference. Nor is what it lacks. */
  readonly extras?: Difference[]
}

/** The first place at which `copy` is not what a symlink to `original` would show. */
export async function firstUnequalPair(
  pair: Difference,
  repair: Repair,
  comparison: Comparison = {},
): Promise<Difference | undefined> {
  const { draft, signal } = repair
  if (shouldYield()) await yieldToEventLoop(signal)
  const [copy, original] = [entryAt(draft, pair.copy), entryAt(draft, pair.original)]
  if (original?.kind === 'symlink') {
    const target = copy?.kind === 'symlink' ? copy.target : linkTextOf(copy)
    if (!copy || target === original.target) return undefined
    const end = resolvePath(draft, pair.original)
    return end === undefined
      ? pair
      : firstUnequalPair({ ...pair, original: end }, repair, comparison)
  }
  if (!copy || !original) {
    if (copy) comparison.extras?.push(pair)
    return comparison.extras ? undefined : pair
  }
  if (copy.kind === 'file' && original.kind === 'file')
    return (await haveSameBytes(copy.content, original.content, signal)) ? undefined : pair
  if (copy.kind !== 'directory' || original.kind !== 'directory') return pair
  const names = new Set([...draft.list(pair.copy).keys(), ...draft.list(pair.original).keys()])
  // The Finder writes one into whichever copy is opened, and no seal covers it.
  names.delete('.DS_Store')
  for (const name of names) {
    const below = { copy: joinPath(pair.copy, name), original: joinPath(pair.original, name) }
    const difference = await firstUnequalPair(below, repair, comparison)
    if (difference) return difference
  }
  return undefined
}

/** Names both sides. The message is about the path that it returns. */
export function describeDifference(
  { copy, original }: Difference,
  { draft, labelOf }: Repair,
): { path: string; message: string } {
  const [path, other] = entryAt(draft, copy) ? [copy, original] : [original, copy]
  const fault = entryAt(draft, other)
    ? `It differs from ${labelOf(other)}`
    : `It has no counterpart at ${labelOf(other)}`
  return { path: labelOf(path), message: `${fault}, though a lost symlink had made the two one` }
}

// How a later run recognises what an earlier one signed and uploaded.

import { createHash, type Hash } from 'node:crypto'
import { digestSource } from '../core/digest.js'
import { type Entry, joinPath, pathBelow, type Tree, walk } from '../core/tree.js'
import { type Code, isSignable, topItems } from '../kinds/code.js'
import { ticketParts } from '../kinds/ticket-place.js'
import { diskTree } from '../system/disk-tree.js'
import type { Input, OpenInput } from './inputs.js'

/** A cdhash covers all of its item, and neither stapling nor zipping changes it. */
export async function signedFingerprint({ codes }: Pick<OpenInput, 'codes'>): Promise<string> {
  const hash = createHash('sha256')
  for (const item of topItems(codes)) {
    for (const { ticketHash } of await ticketParts(item)) hash.update(ticketHash?.hash ?? '')
    hash.update('\n')
  }
  return hash.digest('hex')
}

/** Of names, links and contents. Times and modes change when a build is passed between jobs. */
export async function contentFingerprint(
  { path }: Pick<Input, 'path'>,
  signal: AbortSignal,
): Promise<string> {
  const tree = diskTree(path)
  const hash = createHash('sha256')
  for (const [below, entry] of walk(tree))
    await addEntry(hash, pathBelow(tree.name, below), entry, signal)
  return hash.digest('hex')
}

/** Of signed code and of the files that lie beside it, which no cdhash covers. */
export async function releasedFingerprint(
  { tree, codes }: { tree: Tree; codes: readonly Code[] },
  signal: AbortSignal,
): Promise<string> {
  const hash = createHash('sha256')
  const byPath = new Map(codes.map((code) => [code.path, code]))
  async function addFolder(folder: string): Promise<void> {
    // Packing an archive again may change its order.
    for (const [name, entry] of [...tree.list(folder)].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const path = joinPath(folder, name)
      const code = byPath.get(path)
      if (code?.kind === 'archive') {
        const inside = { tree: code.container.tree, codes: code.children }
        hash.update(path).update(await releasedFingerprint(inside, signal))
      } else if (code && isSignable(code)) {
        hash.update(path).update(await signedFingerprint({ codes: [code] }))
      } else {
        await addEntry(hash, path, entry, signal)
        if (entry.kind === 'directory') await addFolder(path)
      }
    }
  }
  await addFolder('')
  return hash.digest('hex')
}

async function addEntry(
  hash: Hash,
  path: string | undefined,
  entry: Entry,
  signal: AbortSignal,
): Promise<void> {
  hash.update(JSON.stringify([path, entry.kind === 'symlink' ? entry.target : entry.kind]))
  if (entry.kind === 'file') hash.update((await digestSource(entry.content, ['sha256'], signal))[0])
}

export function settingsFingerprint(options: object): string {
  // Where a profile lay does not matter, and what was parsed from bytes adds nothing to them.
  const text = JSON.stringify(options, (key, value) =>
    ['label', 'values'].includes(key) ? undefined : value,
  )
  return createHash('sha256').update(text).digest('hex')
}

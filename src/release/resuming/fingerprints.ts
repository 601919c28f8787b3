// The digests by which a later run recognises what an earlier one signed and uploaded.
// Receipts store them, so each must keep giving the same value for the same files.
import { createHash, type Hash, hash as hashOnce } from 'node:crypto'
import { chunkBytes, forEachChunk } from '../../core/chunks.js'
import { digestSource } from '../../core/digest.js'
import { type Entry, entryAt, joinPath, pathBelow, type Tree, walk } from '../../core/tree.js'
import { isMachOCode } from '../../formats/macho/macho.js'
import { type Code, isSignable, topItems } from '../../kinds/code.js'
import { entryOf, type TreeItem } from '../../kinds/item.js'
import { ticketParts } from '../../kinds/stored-signature.js'

/** A cdhash covers all of its item, and neither stapling nor zipping changes it. */
export async function signedFingerprint(
  codes: readonly Code[],
  signal: AbortSignal,
): Promise<string> {
  const hash = createHash('sha256')
  for (const item of topItems(codes)) {
    const hashes = (await ticketParts(item)).flatMap(({ ticketHash }) => ticketHash?.hash ?? [])
    for (const cdhash of hashes) hash.update(cdhash)
    // The notary takes a disk image that is not signed, and only its bytes tell it from another.
    if (hashes.length === 0) await addEntry(hash, '', item.file, signal)
    hash.update('\n')
  }
  return hash.digest('hex')
}

/**
 * A digest of the names, links and contents below an item. Its own name and all modes are left out.
 */
export async function contentDigest(item: TreeItem, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256')
  await addEntry(hash, '', entryOf(item), signal)
  for (const [path, entry] of walk(item.tree, item.name))
    await addEntry(hash, pathBelow(item.name, path), entry, signal)
  return hash.digest('hex')
}

/** A digest of signed code, and of the files beside it, which no cdhash covers. */
export async function packedInputDigest(
  tree: Tree,
  codes: readonly Code[],
  signal: AbortSignal,
): Promise<string> {
  const hash = createHash('sha256')
  const byPath = new Map(codes.map((code) => [code.path, code]))
  async function addFolder(folder: string): Promise<void> {
    // Packing an archive again may change its order.
    for (const [name, entry] of sortedListing(tree, folder)) {
      const path = joinPath(folder, name)
      const code = byPath.get(path)
      if (code?.kind === 'archive') {
        hash
          .update(path)
          .update(await packedInputDigest(code.container.tree, code.children, signal))
      } else if (code && isSignable(code)) {
        hash.update(path).update(await signedFingerprint([code], signal))
      } else {
        await addEntry(hash, path, entry, signal)
        if (entry.kind === 'directory') await addFolder(path)
      }
    }
  }
  await addFolder('')
  return hash.digest('hex')
}

/**
 * Of the modes in some items. A ticket is left out, so that stapling changes nothing. So is the
 * mode of a lone archive, which changes between jobs and reaches no Mac.
 */
export function modesDigest(items: readonly TreeItem[]): string {
  const hash = createHash('sha256')
  for (const item of items) {
    const top = entryOf(item)
    if (top.kind !== 'file' || isMachOCode(top.content)) hash.update(`${top.mode}\0`)
    const sorted: Tree = { list: (folder) => new Map(sortedListing(item.tree, folder)) }
    for (const [path, { kind, mode }] of walk(sorted, item.name)) {
      if (kind === 'symlink' || path.endsWith('/Contents/CodeResources')) continue
      hash.update(`${pathBelow(item.name, path)}\0${mode}\0`)
    }
  }
  return hash.digest('hex')
}

/** A digest of all that ships with signed code. Neither another name nor stapling changes it. */
export async function signedOutputDigest(
  { tree, name }: TreeItem,
  codes: readonly Code[],
  signal: AbortSignal,
): Promise<string> {
  const hash = createHash('sha256')
  const byPath = new Map(codes.map((code) => [code.path, code]))
  async function add(path: string, entry: Entry): Promise<void> {
    const code = byPath.get(path)
    const below = pathBelow(name, path) ?? path
    if (code?.kind === 'archive') {
      hash
        .update(below)
        .update(
          await signedOutputDigest({ tree: code.container.tree, name: '' }, code.children, signal),
        )
    } else if (code && isSignable(code)) {
      hash
        .update(below)
        .update(await signedFingerprint([code], signal))
        .update(modesDigest([{ tree, name: path }]))
    } else {
      await addEntry(hash, `${below} ${entry.kind === 'file' ? entry.mode : ''}`, entry, signal)
      for (const [child, inner] of sortedListing(tree, path))
        await add(joinPath(path, child), inner)
    }
  }
  await add(name, entryAt(tree, name) ?? { kind: 'directory', mode: 0, mtime: 0 })
  return hash.digest('hex')
}

export function settingsDigest(options: object): string {
  // Where a profile lay does not matter, and what was parsed from bytes adds nothing to them.
  const text = JSON.stringify(options, (key, value) =>
    ['label', 'values'].includes(key) ? undefined : value,
  )
  return createHash('sha256').update(text).digest('hex')
}

function sortedListing(tree: Tree, folder: string): [string, Entry][] {
  return [...tree.list(folder)].sort(([a], [b]) => (a < b ? -1 : 1))
}

async function addEntry(
  hash: Hash,
  path: string | undefined,
  entry: Entry,
  signal: AbortSignal,
): Promise<void> {
  hash.update(JSON.stringify([path, entry.kind === 'symlink' ? entry.target : entry.kind]))
  if (entry.kind !== 'file') return
  const { content } = entry
  if (content.size === 0 || content.size > chunkBytes) {
    hash.update((await digestSource(content, ['sha256'], signal))[0])
    return
  }
  // A hash object for each of many small files would hold a kilobyte until the next full collection.
  await forEachChunk(content, signal, (whole) => {
    hash.update(hashOnce('sha256', whole, 'binary'), 'binary')
  })
}

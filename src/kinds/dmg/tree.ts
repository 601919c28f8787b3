/** Turns the inodes of an HFS+ or APFS volume into a tree. */
import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { damaged, inFile } from '../../core/error.js'
import { enforceExpansion, enforceLimit, limits } from '../../core/limits.js'
import { readBytes, sliceSource } from '../../core/source.js'
import { type Entry, joinPath, type Metadata, type Tree } from '../../core/tree.js'
import { type CompressedBlock, decmpfsName, readCompressedFile } from '../../formats/decmpfs.js'
import {
  addToGroup,
  type DirectoryEntry,
  type Inode,
  isFolder,
  resourceForkName,
  S_IFLNK,
  S_IFMT,
  S_IFREG,
  UF_COMPRESSED,
  type Volume,
} from '../../formats/volume.js'
import { decodeToScratch } from './sectors.js'

export type PlacedInode = readonly [path: string, inode: Inode]

/** All that can be reached from the root, parents first. */
export function placeInodes({ root, entries }: Volume): PlacedInode[] {
  const children = new Map<number, DirectoryEntry[]>()
  for (const entry of entries) addToGroup(children, entry.parent, entry)
  const placed: PlacedInode[] = []
  const folders = new Set<number>()
  function visit(folder: string, { id }: Inode, depth: number): void {
    enforceLimit('folderDepth', depth)
    if (folders.has(id)) throw damaged(`The folder ${JSON.stringify(folder)} is in two places`)
    folders.add(id)
    const names = new Set<string>()
    for (const { name, inode } of children.get(id) ?? []) {
      if (name === '' || name.includes('/') || names.has(name)) {
        throw damaged(`The volume has an impossible or repeated name, ${JSON.stringify(name)}`)
      }
      names.add(name)
      const path = joinPath(folder, name)
      placed.push([path, inode])
      if (isFolder(inode)) visit(path, inode, depth + 1)
    }
  }
  visit('', root, 0)
  return placed
}

export function isCompressed(inode: Inode): boolean {
  return (inode.mode & S_IFMT) === S_IFREG && (inode.flags & UF_COMPRESSED) !== 0
}

function attributeBytesOf({ attributes }: Inode): number {
  return [...attributes.values()].reduce((sum, { size }) => sum + size, 0)
}

/** Attributes are read each time they are asked for, so that an open image holds none in memory. */
function withMetadata<Kind extends object>(kind: Kind, inode: Inode): Kind & Metadata {
  const { mode, modified, uid, gid, attributes } = inode
  const entry = { ...kind, mode: mode & 0o7777, mtime: modified, owner: { uid, gid } }
  if (attributes.size === 0) return entry
  enforceLimit('attributeBytes', attributeBytesOf(inode))
  return {
    ...entry,
    get attributes() {
      return new Map(
        [...attributes].map(([name, value]) => [name, readBytes(value, 0, value.size)]),
      )
    },
  }
}

export function metadataOf(inode: Inode): Metadata {
  return withMetadata({}, inode)
}

function entryOf(inode: Inode): Entry {
  const { content } = inode
  if (isFolder(inode)) return withMetadata({ kind: 'directory' } as const, inode)
  const type = inode.mode & S_IFMT
  if (type === S_IFREG) return withMetadata({ kind: 'file', content } as const, inode)
  if (type !== S_IFLNK) return withMetadata({ kind: 'special' } as const, inode)
  const target =
    content.size > limits.symlinkBytes.most ? '' : readBytes(content, 0, content.size).toString()
  if (target === '' || target.includes('\0')) throw damaged('The symlink has no valid target')
  return withMetadata({ kind: 'symlink', target } as const, inode)
}

/** Files may be sparse, compressed or share their blocks, so their sizes can make a bomb too. */
export async function buildTree(
  placed: readonly PlacedInode[],
  imageBytes: number,
  context: Context,
): Promise<Tree> {
  let [expanded, unpacked] = [0, 0]
  const files = placed.map(([path, inode]) => {
    const packed = isCompressed(inode) ? inFile(path, () => readCompressedFile(inode)) : undefined
    const offset = unpacked
    unpacked += packed?.size ?? 0
    expanded += inode.content.size + attributeBytesOf(inode)
    return { path, inode, packed, offset }
  })
  enforceExpansion(imageBytes, expanded + unpacked)

  function* blocks(): Generator<CompressedBlock> {
    let toRead = 0
    for (const { packed } of files) {
      for (const block of packed?.blocks() ?? []) {
        toRead += block.stored.size
        enforceExpansion(imageBytes, toRead)
        yield block
      }
    }
  }
  const decoded = await decodeToScratch(blocks(), unpacked, context)

  const tree = new Draft()
  for (const { path, inode, packed, offset } of files) {
    let plain = inode
    if (packed) {
      const attributes = new Map(inode.attributes)
      attributes.delete(decmpfsName)
      if (packed.usesResourceFork) attributes.delete(resourceForkName)
      plain = { ...inode, attributes, content: sliceSource(decoded, offset, packed.size) }
    }
    const entry = inFile(path, () => entryOf(plain))
    tree.put(path, entry)
  }
  return tree
}

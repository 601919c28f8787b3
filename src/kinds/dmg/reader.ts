// Opens a UDIF disk image as the tree of its volume, and says what building it again would lose.

import { type Context, unpackOrDiscard } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { damaged, inFile } from '../../core/error.js'
import { enforceExpansion, enforceLimit, limits } from '../../core/limits.js'
import { readBytes, readWhole, type Source, sliceSource } from '../../core/source.js'
import {
  type Entry,
  joinPath,
  type Metadata,
  nameOf,
  ownerAfter,
  type Tree,
} from '../../core/tree.js'
import { listApfsVolumes, looksLikeApfs } from '../../formats/apfs/container.js'
import {
  type CompressedBlock,
  type CompressedFile,
  decmpfsName,
  readCompressedFile,
} from '../../formats/decmpfs.js'
import { hfsName } from '../../formats/hfs/layout.js'
import { looksLikeHfs, readHfs } from '../../formats/hfs/reader.js'
import type { ItemIdentity } from '../../formats/hfs/writer.js'
import type { Resources } from '../../formats/udif/block-table.js'
import { readPartitions } from '../../formats/udif/partitions.js'
import {
  describeUnreadableImage,
  readTrailer,
  type Trailer,
  unreadableImage,
} from '../../formats/udif/trailer.js'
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
  UF_HIDDEN,
  type Volume,
} from '../../formats/volume.js'
import { findSpecial } from '../archive/members.js'
import type { Container, Loss } from '../container.js'
import { decodeDisk, decodeToScratch, readResources, spanSource } from './sectors.js'
import { type DiskImageOptions, writeDiskImage } from './writer.js'

interface DiskImageContainer extends Container {
  readonly volumeName: string

  readonly losses: readonly Loss[]
}

const licenceResource = 'LPic'

function loss(applies: boolean, matters: boolean, message: string): Loss[] {
  return applies ? [{ message, matters }] : []
}

/** The first volume that can be read, and how many the disk holds of any kind. */
function findVolume(disk: Source): { volume: Volume; count: number } {
  const volumes = readPartitions(disk).flatMap((partition) => {
    if (looksLikeApfs(partition)) return listApfsVolumes(partition)
    return [looksLikeHfs(partition) ? (): Volume => readHfs(partition) : undefined]
  })
  const read = volumes.find((candidate) => candidate !== undefined)
  if (!read) throw unreadableImage('The disk image holds no HFS+ or APFS volume')
  return { volume: read(), count: volumes.length }
}

function imageLosses(image: Source, trailer: Trailer, { tables, extras }: Resources): Loss[] {
  const kinds = new Set(tables.flatMap(({ chunks }) => chunks.map(({ kind }) => kind)))
  const other = (['bzip2', 'lzfse', 'xz'] as const).find((kind) => kinds.has(kind))
  const hasOldLicence =
    trailer.resourceFork.length > 0 &&
    !extras.has(licenceResource) &&
    readWhole(spanSource(image, trailer.resourceFork), 'plistBytes').includes(licenceResource)
  return [
    ...loss(other !== undefined, false, `The image's compression changes from ${other} to zlib`),
    ...loss(!other && !kinds.has('zlib'), false, 'The uncompressed image becomes compressed'),
    ...loss(hasOldLicence, true, 'The licence agreement, kept in an old resource fork, is lost'),
  ]
}

function fileLosses(placed: readonly PlacedInode[], tree: Tree): Loss[] {
  const paths = placed.map(([path]) => path)
  const inodes = new Set(placed.map(([, inode]) => inode))
  const special = findSpecial(tree)
  const renamed = paths.filter((path) => hfsName(nameOf(path)) !== nameOf(path))
  // A seal lists the names in its bundle, and a bundle's own name has an extension.
  const sealed = renamed.find((path) => /[^/]\.\w+\//.test(path))
  const example = JSON.stringify(sealed ?? renamed[0])
  return [
    ...loss(inodes.size < placed.length, false, 'Hard links become separate files'),
    ...loss([...inodes].some(isCompressed), false, 'Files that macOS compressed are stored plain'),
    ...loss(special !== undefined, true, `The device or pipe ${JSON.stringify(special)} is lost`),
    ...loss(renamed.length > 0, sealed !== undefined, `HFS+ decomposes names such as ${example}`),
  ]
}

/** With the same IDs and dates, the alias to the window's background still finds its picture. */
function rebuildOptions(volume: Volume): DiskImageOptions {
  const identities = new Map<string, ItemIdentity>()
  for (const [path, { id, created, flags }] of [
    ['', volume.root] as const,
    ...placeInodes(volume),
  ]) {
    identities.set(path, { id, created, isHidden: (flags & UF_HIDDEN) !== 0 })
  }
  return {
    volumeName: volume.name,
    caseSensitive: volume.caseSensitive,
    time: new Date(volume.root.created),
    root: metadataOf(volume.root),
    identity: volume.identity,
    identities,
  }
}

export function openDiskImage(source: Source, context: Context): Promise<DiskImageContainer> {
  return unpackOrDiscard(context, (unpacking) => unpack(source, unpacking))
}

async function unpack(source: Source, context: Context): Promise<DiskImageContainer> {
  const problem = describeUnreadableImage(source)
  if (problem) throw unreadableImage(problem)
  const trailer = readTrailer(source)
  const resources = readResources(source, trailer)
  const disk = await decodeDisk(source, trailer, resources.tables, context)
  const { volume, count } = findVolume(disk)
  const placed = placeInodes(volume)
  const tree = await buildTree(placed, source.size, context)
  const others = `The image has ${count} volumes, and only ${JSON.stringify(volume.name)} is read`
  return {
    tree,
    volumeName: volume.name,
    unread: count > 1 ? others : undefined,
    losses: [
      ...loss(count > 1, true, others),
      ...loss(!volume.identity, false, 'The APFS volume becomes HFS+'),
      ...imageLosses(source, trailer, resources),
      ...fileLosses(placed, tree),
    ],
    // The volume is read again, since it takes much memory and most images are never rewritten.
    rewrite(changed, rewriting) {
      const options = { ...rebuildOptions(findVolume(disk).volume), resources: resources.extras }
      return writeDiskImage(changed, options, rewriting)
    },
  }
}

type PlacedInode = readonly [path: string, inode: Inode]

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

function isCompressed(inode: Inode): boolean {
  return (inode.mode & S_IFMT) === S_IFREG && (inode.flags & UF_COMPRESSED) !== 0
}

function attributeBytesOf({ attributes }: Inode): number {
  return [...attributes.values()].reduce((sum, { size }) => sum + size, 0)
}

/** Attributes are read each time they are asked for, so that an open image holds none in memory. */
function withAttributes<Plain extends Metadata>(entry: Plain, inode: Inode): Plain {
  const { attributes } = inode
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
  const { mode, modified, uid, gid } = inode
  return withAttributes({ mode: mode & 0o7777, mtime: modified, owner: { uid, gid } }, inode)
}

function entryOf(inode: Inode, last: Entry['owner']): Entry {
  const { content, uid, gid, modified: mtime } = inode
  const mode = inode.mode & 0o7777
  const owner = ownerAfter(last, uid, gid)
  if (isFolder(inode)) return { kind: 'directory', mode, mtime, owner }
  const type = inode.mode & S_IFMT
  if (type === S_IFREG) return { kind: 'file', mode, mtime, owner, content }
  if (type !== S_IFLNK) return { kind: 'special', mode, mtime, owner }
  const target =
    content.size > limits.symlinkBytes.most ? '' : readBytes(content, 0, content.size).toString()
  if (target === '' || target.includes('\0')) throw damaged('The symlink has no valid target')
  return { kind: 'symlink', mode, mtime, owner, target }
}

/** Files may be sparse, compressed or share their blocks, so their sizes can make a bomb too. */
export async function buildTree(
  placed: readonly PlacedInode[],
  imageBytes: number,
  context: Context,
): Promise<Tree> {
  let [expanded, unpacked] = [0, 0]
  const compressed = new Map<string, { packed: CompressedFile; offset: number }>()
  for (const [path, inode] of placed) {
    expanded += inode.content.size + attributeBytesOf(inode)
    const packed = isCompressed(inode) && inFile(path, () => readCompressedFile(inode))
    if (!packed) continue
    compressed.set(path, { packed, offset: unpacked })
    unpacked += packed.size
  }
  enforceExpansion(imageBytes, expanded + unpacked, context.packed.bytes)

  function* blocks(): Generator<CompressedBlock> {
    let toRead = 0
    for (const { packed } of compressed.values()) {
      for (const block of packed.blocks()) {
        toRead += block.stored.size
        enforceExpansion(imageBytes, toRead)
        yield block
      }
    }
  }
  const decoded = await decodeToScratch(blocks(), unpacked, context)

  const tree = new Draft()
  let owner: Entry['owner']
  for (const [path, inode] of placed) {
    let plain = inode
    const found = compressed.get(path)
    if (found) {
      const { packed, offset } = found
      const attributes = new Map(inode.attributes)
      attributes.delete(decmpfsName)
      if (packed.usesResourceFork) attributes.delete(resourceForkName)
      plain = { ...inode, attributes, content: sliceSource(decoded, offset, packed.size) }
    }
    const entry = inFile(path, () => withAttributes(entryOf(plain, owner), plain))
    owner = entry.owner
    tree.put(path, entry)
  }
  return tree.settled()
}

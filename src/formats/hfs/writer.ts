// Lays a tree out as an HFS+ volume without a journal: the header, each file in one extent, the
// B-trees, the allocation bitmap, a little free space, and the header again. Files come first so
// that their blocks are known when their records are made.

import { createHash } from 'node:crypto'
import { roundUp } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { bytesSource, concatSources, type Source, zeroSource } from '../../core/source.js'
import { type Entry, joinPath, type Metadata, type Tree } from '../../core/tree.js'
import { uint16s, uint32s, writeUint64 } from '../fields.js'
import {
  finderInfoName,
  firstUserId,
  resourceForkName,
  rootId,
  S_IFDIR,
  S_IFLNK,
  S_IFREG,
  type VolumeIdentity,
} from '../volume.js'
import { type BTreeShape, clumpBytes, encodeBTree, encodeFork, leadingBits } from './btree.js'
import * as hfs from './layout.js'
import {
  compareUnits,
  encodeUniStr,
  foldName,
  kHFSRootParentID,
  longestName,
  storedName,
} from './layout.js'

const blockSize = 4096
const spareBlocks = 256

const kHFSVolumeUnmountedMask = 0x100
const kHFSUnusedNodeFixMask = 0x80000000
const kBTBigKeysMask = 2
const kBTVariableIndexKeysMask = 4
const variableKeys = kBTBigKeysMask | kBTVariableIndexKeysMask

export const btreeShapes = {
  extents: { nodeSize: 4096, maxKeyLength: 10, keyCompareType: 0, attributes: kBTBigKeysMask },
  catalog: {
    nodeSize: 4096,
    maxKeyLength: 516,
    keyCompareType: hfs.kHFSCaseFolding,
    attributes: variableKeys,
  },
  attributes: { nodeSize: 8192, maxKeyLength: 266, keyCompareType: 0, attributes: variableKeys },
} as const satisfies Record<string, BTreeShape>

export interface VolumeOptions extends NamingOptions {
  readonly time: Date
  /** The mode, owner and attributes of the root folder. */
  readonly root?: Metadata
  readonly identity?: VolumeIdentity
}

interface HfsVolume {
  /** The volume's bytes. The tree's files are read only when these are. */
  readonly content: Source
  /** A digest of the catalog, from which to derive identifiers. */
  readonly seed: Buffer
}

/** The root and all below it, in order of ID. */
function itemsOf(tree: Tree, options: VolumeOptions): Item[] {
  const mtime = options.time.getTime()
  const root = { kind: 'directory', mode: 0o755, mtime, ...options.root } as const
  return listItems(tree, root, options).sort((left, right) => left.id - right.id)
}

/** Refuses all that `layOutHfs` would, without the memory that the B-trees take. */
export function checkHfs(tree: Tree, options: VolumeOptions): void {
  const items = itemsOf(tree, options)
  const place: AllocateFork = ({ size }) => encodeFork(size, 0, 0)
  for (const _ of catalogRecords(items, place, false));
  for (const _ of attributeRecords(items, place));
}

export function layOutHfs(tree: Tree, options: VolumeOptions): HfsVolume {
  const { caseSensitive = false, identity } = options
  const time = options.time.getTime()
  const items = itemsOf(tree, options)

  const parts: Source[] = []
  let usedBlocks = 1
  function place(content: Source, itsParts: readonly Source[] = [content]): Buffer {
    const blocks = Math.ceil(content.size / blockSize)
    for (const part of itsParts) parts.push(part)
    parts.push(zeroSource(blocks * blockSize - content.size))
    usedBlocks += blocks
    return encodeFork(content.size, usedBlocks - blocks, blocks)
  }

  const hash = createHash('sha256').update(String(time))
  function* hashed(records: Iterable<Buffer>): Generator<Buffer> {
    for (const record of records) {
      hash.update(record)
      yield record
    }
  }
  const catalog = encodeBTree(
    hashed(catalogRecords(items, place, caseSensitive)),
    caseSensitive
      ? { ...btreeShapes.catalog, keyCompareType: hfs.kHFSBinaryCompare }
      : btreeShapes.catalog,
  )
  const attributes = encodeBTree(attributeRecords(items, place), btreeShapes.attributes)
  const seed = hash.digest()

  const header = Buffer.alloc(hfs.headerBytes)
  const placeSpecialFile = (offset: number, content: Source): void => {
    // Given whole, a B-tree would pass for a large file, which the run keeps for its other formats.
    header.set(place(content, content.parts), offset)
    header.writeUInt32BE(clumpBytes, offset + 8)
  }
  placeSpecialFile(hfs.header.extentsFile, encodeBTree([], btreeShapes.extents))
  placeSpecialFile(hfs.header.catalogFile, catalog)
  placeSpecialFile(hfs.header.attributesFile, attributes)

  // The bitmap has a bit for each of its own blocks too.
  const otherBlocks = usedBlocks + spareBlocks + 1
  const bitmapBlocks = Math.ceil(otherBlocks / (8 * blockSize - 1))
  const totalBlocks = otherBlocks + bitmapBlocks
  const bitmap = leadingBits(usedBlocks + bitmapBlocks, bitmapBlocks * blockSize)
  bitmap[Math.floor((totalBlocks - 1) / 8)] = 0x80 >> ((totalBlocks - 1) % 8)
  placeSpecialFile(hfs.header.allocationFile, bytesSource(bitmap))

  const date = hfs.toHfsDate(time)
  const folders = items.filter(({ entry }) => entry.kind === 'directory').length
  header.write(caseSensitive ? 'HX\0\x05' : 'H+\0\x04', 'latin1')
  header.writeUInt32BE(kHFSUnusedNodeFixMask + kHFSVolumeUnmountedMask, hfs.header.attributes)
  header.write('10.0', hfs.header.lastMountedVersion, 'latin1')
  header.writeUInt32BE(identity?.createDate ?? date, hfs.header.createDate)
  header.writeUInt32BE(date, hfs.header.modifyDate)
  header.writeUInt32BE(date, hfs.header.checkedDate)
  header.set(uint32s(items.length - folders, folders - 1), hfs.header.fileCount)
  header.set(uint32s(blockSize, totalBlocks, spareBlocks), hfs.header.blockSize)
  header.set(uint32s(clumpBytes, clumpBytes), hfs.header.rsrcClumpSize)
  header.writeUInt32BE(Math.max(firstUserId, (items.at(-1)?.id ?? 0) + 1), hfs.header.nextCatalogID)
  writeUint64(header, hfs.header.encodingsBitmap, 1)
  // The last 8 bytes of the Finder information are what the volume's UUID is made from.
  const finderInfo = identity?.finderInfo ?? Buffer.concat([Buffer.alloc(24), seed.subarray(0, 8)])
  header.set(finderInfo, hfs.header.finderInfo)

  const blockWithHeader = (offset: number): Source =>
    bytesSource(Buffer.concat([Buffer.alloc(offset), header], blockSize))
  const content = concatSources([
    blockWithHeader(hfs.headerOffset),
    ...parts,
    zeroSource(spareBlocks * blockSize),
    blockWithHeader(blockSize - hfs.headerOffset),
  ])
  return { content, seed }
}

// Before any record is written, each entry of the tree gets the name and catalog ID that it will
// have on HFS+.

/**
 * HFS+ metadata that a `Tree` lacks. It must survive a rewrite, because aliases find their target
 * by ID and date.
 */
export interface ItemIdentity {
  readonly id: number
  /** Milliseconds since 1970. */
  readonly created: number
  readonly isHidden?: boolean
}

export interface Item {
  readonly path: string
  /** The name as the catalog stores it. */
  readonly name: string
  readonly id: number
  readonly parent: number
  readonly entry: Entry
  readonly identity: ItemIdentity | undefined
  /** In catalog order. */
  readonly children: readonly Item[]
}

interface NamingOptions {
  readonly volumeName: string
  readonly caseSensitive?: boolean
  /** Identities to keep, by path. An ID that is out of range or already taken is replaced. */
  readonly identities?: ReadonlyMap<string, ItemIdentity>
}

const noChildren: readonly Item[] = []
const highestKeptId = 0x7fffffff

function unstorable(path: string, message: string, hint: string): MachsealError {
  return new MachsealError('unsupported', message, { path, hint })
}

function checkedName(name: string, path: string): string {
  const stored = storedName(name)
  if (stored.length > longestName) {
    const message = `The name ${JSON.stringify(name)} is longer than the ${longestName} characters that HFS+ holds`
    throw unstorable(path, message, 'Shorten it. Each accent counts as a character.')
  }
  return stored
}

function idAllocator(
  identities: NamingOptions['identities'],
): (wanted: number | undefined) => number {
  const reserved = new Set(Array.from(identities?.values() ?? [], ({ id }) => id))
  const unclaimed = new Set([...reserved].filter((id) => id >= firstUserId && id <= highestKeptId))
  let next = firstUserId
  return (wanted) => {
    if (wanted !== undefined && unclaimed.delete(wanted)) return wanted
    while (reserved.has(next)) next++
    return next++
  }
}

/** Lists the root and everything below it. Each folder comes after its contents. */
function listItems(tree: Tree, root: Entry, naming: NamingOptions): Item[] {
  const { volumeName, caseSensitive, identities } = naming
  const takeId = idAllocator(identities)
  const items: Item[] = []

  function childrenOf(folder: string, parent: number, depth: number): Item[] {
    enforceLimit('folderDepth', depth, folder)
    const sorted = Array.from(tree.list(folder), ([original, entry]) => {
      const path = joinPath(folder, original)
      const name = checkedName(original, path)
      return { path, name, entry, key: caseSensitive ? name : foldName(name) }
    }).sort((left, right) => compareUnits(left.key, right.key))
    return sorted.map(({ path, name, entry, key }, index) => {
      if (key === '') throw unstorable(path, 'HFS+ takes this name to be empty', 'Rename it.')
      const previous = sorted[index - 1]
      if (previous?.key === key) {
        const message = `${JSON.stringify(previous.path)} and ${JSON.stringify(path)} are the same name on HFS+`
        throw unstorable(
          path,
          message,
          'Rename one: HFS+ ignores case and how accents are encoded.',
        )
      }
      return add(path, name, entry, parent, depth + 1)
    })
  }

  function add(path: string, name: string, entry: Entry, parent: number, depth: number): Item {
    const identity = identities?.get(path)
    const id = path === '' ? rootId : takeId(identity?.id)
    const children = entry.kind === 'directory' ? childrenOf(path, id, depth) : noChildren
    const item = { path, name, id, parent, entry, identity, children }
    enforceLimit('entries', items.push(item))
    return item
  }

  const name = storedName(volumeName)
  if (foldName(name) === '' || name.length > longestName) {
    throw new MachsealError('usage', `A volume's name must have 1 to ${longestName} characters`, {
      hint: 'Give the volume another name.',
    })
  }
  add('', name, root, kHFSRootParentID, 0)
  return items
}

// The catalog and attribute records of a new volume, in key order.

const kHFSThreadExistsMask = 0x02
const kHFSHasAttributesMask = 0x04
const kHFSHasSecurityMask = 0x08
const kHFSHasFolderCountMask = 0x10
const kHFSMaxAttrNameLen = 127
const mostInlineBytes = 3802
const securityName = 'com.apple.system.Security'

/** macOS shows files with this owner as belonging to whoever mounts the volume. */
const unknownOwner = { uid: 99, gid: 99 }

/** Allocates blocks on the volume for the content, and returns the fork that describes them. */
type AllocateFork = (content: Source) => Buffer

function encodeKey(...parts: Buffer[]): Buffer {
  const bytes = Buffer.concat([uint16s(0), ...parts])
  bytes.writeUInt16BE(bytes.length - 2)
  return bytes
}

/**
 * The extended attributes that go in the attributes B-tree, since the catalog record has no field
 * for them.
 */
function treeAttributes({ entry }: Item): [string, Uint8Array][] {
  return [...(entry.attributes ?? [])].filter(
    ([name, value]) =>
      !(name === finderInfoName && value.length === hfs.finderInfoBytes) &&
      !(name === resourceForkName && entry.kind !== 'directory'),
  )
}

function finderInfoOf({ entry, identity }: Item): Buffer {
  const info = Buffer.alloc(hfs.finderInfoBytes)
  const given = entry.attributes?.get(finderInfoName)
  if (given?.length === info.length) info.set(given)
  if (entry.kind === 'symlink') info.write('slnkrhap', 'latin1')
  const flags = info.readUInt16BE(hfs.finderFlagsOffset)
  if (identity?.isHidden) info.writeUInt16BE(flags | hfs.kIsInvisible, hfs.finderFlagsOffset)
  return info
}

function itemRecord(item: Item, place: AllocateFork, countsFolders: boolean): Buffer {
  const { entry, children } = item
  if (entry.kind === 'special') {
    throw unstorable(item.path, 'A disk image cannot hold a device, pipe or socket', 'Remove it.')
  }
  const isFolder = entry.kind === 'directory'
  // Only an unsafe Buffer comes from Node's pool, which is far cheaper for so many small ones.
  const record = Buffer.allocUnsafe(isFolder ? hfs.folderRecordBytes : hfs.fileRecordBytes).fill(0)
  const modified = hfs.toHfsDate(entry.mtime)
  const created = item.identity ? hfs.toHfsDate(item.identity.created) : modified
  const { uid, gid } = entry.owner ?? unknownOwner
  const type = { directory: S_IFDIR, file: S_IFREG, symlink: S_IFLNK }[entry.kind]
  record.writeUInt16BE(isFolder ? hfs.kHFSPlusFolderRecord : hfs.kHFSPlusFileRecord)
  record.set(uint32s(item.id, created, modified, modified, modified), hfs.item.id)
  record.set(uint32s(uid, gid), hfs.item.ownerID)
  record.writeUInt16BE(type | entry.mode, hfs.item.fileMode)
  record.writeUInt32BE(1, hfs.item.special)
  record.set(finderInfoOf(item), hfs.item.finderInfo)

  let flags = treeAttributes(item).length > 0 ? kHFSHasAttributesMask : 0
  if (entry.attributes?.has(securityName)) flags |= kHFSHasSecurityMask
  if (isFolder) {
    record.writeUInt32BE(children.length, hfs.item.valence)
    if (countsFolders) {
      flags |= kHFSHasFolderCountMask
      const folders = children.filter((child) => child.entry.kind === 'directory')
      record.writeUInt32BE(folders.length, hfs.item.folderCount)
    }
  } else {
    flags |= kHFSThreadExistsMask
    const content = entry.kind === 'file' ? entry.content : bytesSource(Buffer.from(entry.target))
    record.set(place(content), hfs.item.dataFork)
    const resourceFork = entry.attributes?.get(resourceForkName)
    if (resourceFork) record.set(place(bytesSource(resourceFork)), hfs.item.resourceFork)
  }
  record.writeUInt16BE(flags, hfs.item.flags)
  return record
}

/** `items` must be sorted by ID. On HFSX, each folder also records its number of subfolders. */
function* catalogRecords(
  items: readonly Item[],
  place: AllocateFork,
  isHfsx: boolean,
): Generator<Buffer> {
  const named = (item: Item): Buffer =>
    Buffer.concat([
      encodeKey(uint32s(item.parent), encodeUniStr(item.name)),
      itemRecord(item, place, isHfsx),
    ])
  for (const item of items) {
    if (item.id === rootId) yield named(item)
    const isFolder = item.entry.kind === 'directory'
    yield Buffer.concat([
      encodeKey(uint32s(item.id), encodeUniStr('')),
      uint16s(isFolder ? hfs.kHFSPlusFolderThreadRecord : hfs.kHFSPlusFileThreadRecord, 0),
      uint32s(item.parent),
      encodeUniStr(item.name),
    ])
    for (const child of item.children) yield named(child)
  }
}

/** `items` are in order of ID. */
function* attributeRecords(items: readonly Item[], place: AllocateFork): Generator<Buffer> {
  for (const item of items) {
    const attributes = treeAttributes(item).sort(([left], [right]) => compareUnits(left, right))
    for (const [name, value] of attributes) {
      if (name === '' || name.length > kHFSMaxAttrNameLen) {
        const message = `HFS+ cannot hold an attribute named ${JSON.stringify(name)}`
        throw unstorable(item.path, message, 'Remove the attribute.')
      }
      const data =
        value.length <= mostInlineBytes
          ? [uint32s(hfs.kHFSPlusAttrInlineData, 0, 0, value.length), value]
          : [uint32s(hfs.kHFSPlusAttrForkData, 0), place(bytesSource(value))]
      const record = Buffer.concat([
        encodeKey(uint16s(0), uint32s(item.id, 0), encodeUniStr(name)),
        ...data,
      ])
      yield Buffer.concat([record], roundUp(record.length, 2))
    }
  }
}

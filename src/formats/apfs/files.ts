// The records of an APFS file-system tree. Each key starts with a 60-bit ID and a 4-bit type.

import { roundUp } from '../../core/bytes.js'
import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import {
  bytesSource,
  concatSources,
  type Source,
  sliceSource,
  zeroSource,
} from '../../core/source.js'
import { partOfRecord, readUint64LE, upToNul } from '../fields.js'
import { privateFolders } from '../hfs/reader.js'
import {
  addToGroup,
  firstUserId,
  type Inode,
  rootId,
  S_IFLNK,
  S_IFMT,
  type Volume,
} from '../volume.js'
import type { BlockDevice } from './objects.js'

const APFS_TYPE_INODE = 3
const APFS_TYPE_XATTR = 4
const APFS_TYPE_FILE_EXTENT = 8
const APFS_TYPE_DIR_REC = 9
const INO_EXT_TYPE_DSTREAM = 8
const XATTR_DATA_STREAM = 1
const XATTR_FILE_SYSTEM_OWNED = 4
const SYMLINK_EA_NAME = 'com.apple.fs.symlink'

const inodeBytes = 92

type BTreeRecord = readonly [key: Buffer, value: Buffer]
type Streams = (id: number, size: number) => Source

/**
 * Returns the lookup of a file's contents. Cloned files share a stream, so each stream is assembled
 * only once. A range that no extent covers reads as zeros.
 */
function streamsOf(
  device: BlockDevice,
  extents: ReadonlyMap<number, readonly BTreeRecord[]>,
): Streams {
  const streams = new Map<number, Source>()
  function assemble(id: number): Source {
    const parts: Source[] = []
    let end = 0
    for (const [key, value] of extents.get(id) ?? []) {
      const offset = readUint64LE(partOfRecord(key, 8, 8), 0)
      const length = Number(BigInt.asUintN(56, partOfRecord(value, 0, 16).readBigUInt64LE(0)))
      const start = readUint64LE(value, 8) * device.blockSize
      if (offset < end) throw damaged('The extents of a file on the APFS volume overlap')
      if (offset > end) parts.push(zeroSource(offset - end))
      parts.push(start === 0 ? zeroSource(length) : sliceSource(device.disk, start, length))
      end = offset + length
    }
    return concatSources([...parts, zeroSource(Number.POSITIVE_INFINITY)])
  }
  return (id, size) => {
    const stream = streams.get(id) ?? assemble(id)
    streams.set(id, stream)
    return sliceSource(stream, 0, size)
  }
}

/**
 * A file's size is in an extended field. After the inode come the types of all those fields, and
 * then their data.
 */
function sizeOf(inode: Buffer): number {
  if (inode.length === inodeBytes) return 0
  const types = partOfRecord(
    inode,
    inodeBytes + 4,
    4 * partOfRecord(inode, inodeBytes, 2).readUInt16LE(0),
  )
  let data = inodeBytes + 4 + types.length
  for (let offset = 0; offset < types.length; offset += 4) {
    if (types[offset] === INO_EXT_TYPE_DSTREAM) return readUint64LE(partOfRecord(inode, data, 8), 0)
    data += roundUp(types.readUInt16LE(offset + 2), 8)
  }
  return 0
}

function readInode(
  id: number,
  value: Buffer,
  xattrs: readonly BTreeRecord[],
  streams: Streams,
): Inode {
  const mode = partOfRecord(value, 0, inodeBytes).readUInt16LE(80)
  const attributes = new Map<string, Source>()
  let content = streams(readUint64LE(value, 8), sizeOf(value))
  for (const [key, xattr] of xattrs) {
    const name = upToNul(key.subarray(10)).toString()
    const flags = partOfRecord(xattr, 0, 4).readUInt16LE(0)
    const data = partOfRecord(xattr, 4, xattr.readUInt16LE(2))
    if (name === SYMLINK_EA_NAME && (mode & S_IFMT) === S_IFLNK) {
      content = bytesSource(data.subarray(0, -1))
    } else if (flags & XATTR_DATA_STREAM) {
      attributes.set(
        name,
        streams(readUint64LE(partOfRecord(data, 0, 16), 0), readUint64LE(data, 8)),
      )
    } else if (!(flags & XATTR_FILE_SYSTEM_OWNED)) attributes.set(name, bytesSource(data))
  }
  const time = (offset: number): number => Number(value.readBigUInt64LE(offset) / 1_000_000n)
  return {
    id,
    mode,
    uid: value.readUInt32LE(72),
    gid: value.readUInt32LE(76),
    created: time(16),
    modified: time(24),
    flags: value.readUInt32LE(68),
    content,
    attributes,
  }
}

export function readFiles(
  device: BlockDevice,
  records: Iterable<BTreeRecord>,
  hashesNames: boolean,
): Pick<Volume, 'root' | 'entries'> {
  const values = new Map<number, Buffer>()
  const xattrs = new Map<number, BTreeRecord[]>()
  const extents = new Map<number, BTreeRecord[]>()
  const links: { parent: number; name: string; id: number }[] = []
  const counts = new Map<number, number>()
  for (const record of records) {
    const [key, value] = record
    const high = partOfRecord(key, 0, 8).readUInt32LE(4)
    const [type, id] = [high >>> 28, (high & 0x0fffffff) * 2 ** 32 + key.readUInt32LE(0)]
    const count = (counts.get(type) ?? 0) + 1
    counts.set(type, count)
    enforceLimit('entries', count)
    if (type === APFS_TYPE_INODE) values.set(id, value)
    if (type === APFS_TYPE_XATTR) addToGroup(xattrs, id, record)
    if (type === APFS_TYPE_FILE_EXTENT) addToGroup(extents, id, record)
    // Apart from the root, IDs below `firstUserId` are the file system's private folders.
    if (type === APFS_TYPE_DIR_REC && (id === rootId || id >= firstUserId)) {
      const name = upToNul(key.subarray(hashesNames ? 12 : 10)).toString()
      if (id === rootId && privateFolders.includes(name)) continue
      links.push({ parent: id, name, id: readUint64LE(partOfRecord(value, 0, 8), 0) })
    }
  }
  const streams = streamsOf(device, extents)
  const inodes = new Map(
    Array.from(values, ([id, value]) => [id, readInode(id, value, xattrs.get(id) ?? [], streams)]),
  )
  const inodeOf = (id: number): Inode => {
    const inode = inodes.get(id)
    if (!inode) throw damaged(`Inode ${id} of the APFS volume is missing`)
    return inode
  }
  return {
    root: inodeOf(rootId),
    entries: links.map(({ parent, name, id }) => ({ parent, name, inode: inodeOf(id) })),
  }
}

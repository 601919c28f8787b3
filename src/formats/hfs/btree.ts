// HFS+ B-trees (TN1150). A node is a 14-byte descriptor, then records, with their offsets counted
// back from its end. Node 0 holds the tree's header and the start of the map of used nodes.

import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import {
  bytesSource,
  concatSources,
  readBytes,
  type Source,
  sliceSource,
} from '../../core/source.js'
import { partOfRecord, readUint64, uint32s, writeUint64 } from '../fields.js'
import { addToGroup } from '../volume.js'
import { forkBytes } from './layout.js'

const kBTLeafNode = -1
const kBTIndexNode = 0
const kBTHeaderNode = 1
const kBTMapNode = 2

/** How much a file grows by at a time, should the volume ever be made writable. */
export const clumpBytes = 65536

const descriptorBytes = 14
const headerRecordBytes = 106
const userRecordBytes = 128

export interface BTreeShape {
  readonly nodeSize: number
  readonly maxKeyLength: number
  readonly keyCompareType: number
  readonly attributes: number
}

interface LeafRecord {
  /** Includes the two bytes of its length. */
  readonly key: Buffer
  readonly data: Buffer
}

function keyOf(record: Buffer): Buffer {
  return partOfRecord(record, 0, 2 + partOfRecord(record, 0, 2).readUInt16BE(0))
}

export function keyCompareTypeOf(file: Source): number {
  return readBytes(file, descriptorBytes + 37, 1).readUInt8(0)
}

/** Every record of a tree, in key order. */
export function* leafRecords(file: Source): Generator<LeafRecord> {
  if (file.size === 0) return
  const header = readBytes(file, descriptorBytes, headerRecordBytes)
  const nodeSize = header.readUInt16BE(18)
  if (nodeSize < 512) throw damaged(`An HFS+ B-tree has nodes of ${nodeSize} bytes`)
  const seen = new Set<number>()
  let remaining = header.readUInt32BE(6)
  for (let number = header.readUInt32BE(10); number !== 0; ) {
    if (seen.has(number)) throw damaged('The nodes of an HFS+ B-tree form a loop')
    seen.add(number)
    const node = readBytes(file, number * nodeSize, nodeSize)
    if (node.readInt8(8) !== kBTLeafNode) throw damaged('An HFS+ B-tree links to a wrong node')
    const count = node.readUInt16BE(10)
    const offsets = partOfRecord(node, nodeSize - 2 * (count + 1), 2 * (count + 1))
    for (let index = count; index > 0; index--) {
      const start = offsets.readUInt16BE(2 * index)
      const record = partOfRecord(node, start, offsets.readUInt16BE(2 * index - 2) - start)
      const key = keyOf(record)
      yield { key, data: record.subarray(key.length) }
    }
    remaining -= count
    number = node.readUInt32BE(0)
  }
  if (remaining !== 0) throw damaged('An HFS+ B-tree has not as many records as its header says')
}

function encodeNode(size: number, kind: number, height: number, records: Buffer[]): Buffer {
  const node = Buffer.alloc(size)
  node.writeInt8(kind, 8)
  node.writeUInt8(height, 9)
  node.writeUInt16BE(records.length, 10)
  let offset = descriptorBytes
  for (const [index, record] of records.entries()) {
    node.writeUInt16BE(offset, size - 2 * (index + 1))
    offset += record.copy(node, offset)
  }
  node.writeUInt16BE(offset, size - 2 * (records.length + 1))
  return node
}

function* fillNodes(records: Iterable<Buffer>, nodeSize: number): Generator<Buffer[]> {
  const room = nodeSize - descriptorBytes - 2
  let group: Buffer[] = []
  let used = 0
  for (const record of records) {
    if (used + record.length + 2 > room) {
      yield group
      group = []
      used = 0
    }
    group.push(record)
    used += record.length + 2
  }
  if (group.length > 0) yield group
}

/** A bitmap, high bit first, whose first `count` bits are set. */
export function leadingBits(count: number, bytes: number): Buffer {
  const whole = Math.floor(count / 8)
  const bitmap = Buffer.alloc(bytes).fill(0xff, 0, whole)
  if (count % 8 > 0) bitmap[whole] = 0xff00 >> (count % 8)
  return bitmap
}

/** Builds a full tree from records (key, then data) that are in key order and of even length. */
export function encodeBTree(records: Iterable<Buffer>, shape: BTreeShape): Source {
  const { nodeSize } = shape
  // Node n is at index n - 1, because node 0, the header, is made last.
  const nodes: Buffer[] = []
  let depth = 0
  let leafRecordCount = 0

  /** Packs one level into nodes, and returns how many. */
  function addLevel(level: Iterable<Buffer>): number {
    const before = nodes.length
    const height = depth + 1
    for (const group of fillNodes(level, nodeSize)) {
      const node = encodeNode(nodeSize, height === 1 ? kBTLeafNode : kBTIndexNode, height, group)
      if (nodes.length > before) {
        nodes.at(-1)?.writeUInt32BE(nodes.length + 1, 0)
        node.writeUInt32BE(nodes.length, 4)
      }
      nodes.push(node)
      if (height === 1) leafRecordCount += group.length
      depth = height
    }
    return nodes.length - before
  }

  /**
   * The index records that point to the last `count` nodes. Each is made when it is needed, since
   * one that was kept would pin a whole slab of Node's buffer pool.
   */
  function* pointersTo(count: number): Generator<Buffer> {
    const before = nodes.length - count
    for (const [index, node] of nodes.slice(before).entries()) {
      yield Buffer.concat([keyOf(node.subarray(descriptorBytes)), uint32s(before + index + 1)])
    }
  }

  const lastLeaf = addLevel(records)
  for (let count = lastLeaf; count > 1; ) count = addLevel(pointersTo(count))
  const root = nodes.length

  const headerMapBytes = nodeSize - 256
  const nodeMapBytes = nodeSize - 20
  let mapNodes = 0
  while (8 * (headerMapBytes + mapNodes * nodeMapBytes) < 1 + root + mapNodes) mapNodes++
  const total = 1 + root + mapNodes
  const map = leadingBits(total, headerMapBytes + mapNodes * nodeMapBytes)

  const header = Buffer.alloc(headerRecordBytes)
  header.writeUInt16BE(depth, 0)
  header.set(uint32s(root, leafRecordCount, Math.min(1, lastLeaf), lastLeaf), 2)
  header.writeUInt16BE(nodeSize, 18)
  header.writeUInt16BE(shape.maxKeyLength, 20)
  header.writeUInt32BE(total, 22)
  header.writeUInt32BE(clumpBytes, 32)
  header.writeUInt8(shape.keyCompareType, 37)
  header.writeUInt32BE(shape.attributes, 38)
  const headerRecords = [header, Buffer.alloc(userRecordBytes), map.subarray(0, headerMapBytes)]
  const headerNode = encodeNode(nodeSize, kBTHeaderNode, 0, headerRecords)

  let previous = headerNode
  for (let offset = headerMapBytes; offset < map.length; offset += nodeMapBytes) {
    previous.writeUInt32BE(nodes.length + 1, 0)
    previous = encodeNode(nodeSize, kBTMapNode, 0, [map.subarray(offset, offset + nodeMapBytes)])
    nodes.push(previous)
  }
  return concatSources([headerNode, ...nodes].map(bytesSource))
}

// A fork, the contents of a file, is stored as a size and eight extents. Any more extents are in
// the extents overflow B-tree.

export const dataForkType = 0
export const resourceForkType = 0xff
export const extentRecordBytes = 64

export interface VolumeBlocks {
  readonly volume: Source
  readonly blockSize: number
}

/** Looks up the extent records of a fork beyond its first eight extents, in order. */
export type ExtentOverflow = (id: number, forkType: number) => readonly Buffer[]

export function readFork(
  blocks: VolumeBlocks,
  fork: Buffer,
  overflow: readonly Buffer[] = [],
): Source {
  const { volume, blockSize } = blocks
  const size = readUint64(partOfRecord(fork, 0, forkBytes), 0)
  const parts: Source[] = []
  let missing = size
  for (const extents of [fork.subarray(16), ...overflow]) {
    for (let offset = 0; offset < extentRecordBytes && missing > 0; offset += 8) {
      const length = Math.min(missing, extents.readUInt32BE(offset + 4) * blockSize)
      parts.push(sliceSource(volume, extents.readUInt32BE(offset) * blockSize, length))
      missing -= length
    }
  }
  if (missing > 0 || size > volume.size) {
    throw damaged('A file on the HFS+ volume is larger than its blocks')
  }
  return parts[0] && parts.length === 1 ? parts[0] : concatSources(parts)
}

export function readOverflow(extentsFile: Source): ExtentOverflow {
  const records = new Map<string, Buffer[]>()
  let count = 0
  for (const { key, data } of leafRecords(extentsFile)) {
    enforceLimit('entries', ++count)
    const id = partOfRecord(key, 4, 4).readUInt32BE(0)
    addToGroup(records, `${id} ${key.readUInt8(2)}`, partOfRecord(data, 0, extentRecordBytes))
  }
  return (id, forkType) => records.get(`${id} ${forkType}`) ?? []
}

/** Describes a fork that is stored in a single extent. */
export function encodeFork(size: number, startBlock: number, blockCount: number): Buffer {
  const fork = Buffer.allocUnsafe(forkBytes).fill(0)
  writeUint64(fork, 0, size)
  if (blockCount > 0) fork.set(uint32s(blockCount, startBlock, blockCount), 12)
  return fork
}

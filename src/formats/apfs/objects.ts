// APFS objects, B-trees and object maps (Apple File System Reference). All is little-endian. An
// object fills a block and starts with its checksum, its ID and its transaction.

import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { readBytes, type Source } from '../../core/source.js'
import { partOfRecord, readUint64LE } from '../fields.js'

const BTNODE_ROOT = 1
const BTNODE_FIXED_KV_SIZE = 4
const OMAP_VAL_DELETED = 1

const nodeHeaderBytes = 56
const treeInfoBytes = 40
const objectMapEntryBytes = 16

export interface BlockDevice {
  readonly disk: Source
  readonly blockSize: number
}

/** Maps an object's ID to the number of its block. */
type ObjectMap = (id: number) => number

export function transactionOf(object: Buffer): number {
  return readUint64LE(object, 16)
}

/** Checks the Fletcher-64 checksum that an object starts with. */
export function hasValidObjectChecksum(object: Buffer): boolean {
  const modulus = 0xffffffff
  let [low, high] = [0, 0]
  for (let offset = 8; offset < object.length; offset += 4) {
    low += object.readUInt32LE(offset)
    if (low >= modulus) low -= modulus
    high += low
    if (high >= modulus) high -= modulus
  }
  const first = modulus - ((low + high) % modulus)
  const second = modulus - ((low + first) % modulus)
  return object.readUInt32LE(0) === first && object.readUInt32LE(4) === second
}

export function readBlock({ disk, blockSize }: BlockDevice, block: number): Buffer {
  return readBytes(disk, block * blockSize, blockSize)
}

export function readObject(device: BlockDevice, block: number): Buffer {
  const object = readBlock(device, block)
  if (!hasValidObjectChecksum(object)) throw damaged(`Block ${block} of the APFS volume is damaged`)
  return object
}

/** The keys and values of one node. Entries have a fixed size only in the trees of object maps. */
function entriesOf(node: Buffer, isLeaf: boolean): [key: Buffer, value: Buffer][] {
  const flags = node.readUInt16LE(32)
  const isFixed = flags & BTNODE_FIXED_KV_SIZE
  const entryBytes = isFixed ? 4 : 8
  const tableStart = nodeHeaderBytes + node.readUInt16LE(40)
  const table = partOfRecord(node, tableStart, node.readUInt32LE(36) * entryBytes)
  const keys = tableStart + node.readUInt16LE(42)
  const values = node.length - (flags & BTNODE_ROOT ? treeInfoBytes : 0)
  return Array.from({ length: table.length / entryBytes }, (_, index) => {
    const at = (position: number): number => table.readUInt16LE(index * entryBytes + position)
    return isFixed
      ? [
          partOfRecord(node, keys + at(0), objectMapEntryBytes),
          partOfRecord(node, values - at(2), isLeaf ? objectMapEntryBytes : 8),
        ]
      : [partOfRecord(node, keys + at(0), at(2)), partOfRecord(node, values - at(4), at(6))]
  })
}

/** Every record of a B-tree, in key order. */
export function* treeRecords(
  device: BlockDevice,
  root: number,
  blockOf: ObjectMap,
): Generator<[key: Buffer, value: Buffer]> {
  const seen = new Set<number>()
  const pending = [root]
  for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
    const block = blockOf(id)
    if (seen.has(block)) throw damaged('The nodes of an APFS B-tree form a loop')
    seen.add(block)
    const node = readObject(device, block)
    const isLeaf = node.readUInt16LE(34) === 0
    const entries = entriesOf(node, isLeaf)
    if (isLeaf) yield* entries
    else
      for (const [, child] of entries.reverse())
        pending.push(readUint64LE(partOfRecord(child, 0, 8), 0))
  }
}

/** Maps each object to its newest version that is no later than `transaction`. */
export function readObjectMap(device: BlockDevice, block: number, transaction: number): ObjectMap {
  const root = readUint64LE(readObject(device, block), 48)
  const blocks = new Map<number, number>()
  for (const [key, value] of treeRecords(device, root, (physical) => physical)) {
    if (readUint64LE(partOfRecord(key, 0, objectMapEntryBytes), 8) > transaction) continue
    const id = readUint64LE(key, 0)
    if (partOfRecord(value, 0, objectMapEntryBytes).readUInt32LE(0) & OMAP_VAL_DELETED)
      blocks.delete(id)
    else enforceLimit('entries', blocks.set(id, readUint64LE(value, 8)).size)
  }
  return (id) => {
    const found = blocks.get(id)
    if (found === undefined) throw damaged(`Object ${id} of the APFS volume is missing`)
    return found
  }
}

// Transparent file compression, on HFS+ and APFS alike (decmpfs.h). An attribute holds `fpmc`, the
// method and the file's size. The data follows it, or fills the resource fork in 64 KiB blocks.

import { damaged } from '../core/error.js'
import { bytesSource, concatSources, readBytes, type Source, sliceSource } from '../core/source.js'
import { readUint64LE } from './fields.js'
import { unreadableImage } from './udif/trailer.js'
import { type Inode, resourceForkName } from './volume.js'

export const decmpfsName = 'com.apple.decmpfs'

const headerBytes = 16
const blockBytes = 65536

type Method = 'zlib' | 'lzvn' | 'lzfse'

/**
 * By type number. These odd numbers mean that the data is in the attribute. The next even number is
 * the same method with the data in the resource fork.
 */
const methods: Readonly<Record<number, Method>> = { 3: 'zlib', 7: 'lzvn', 11: 'lzfse' }

/**
 * A block that did not compress is stored raw after this byte, which no compressed stream starts
 * with.
 */
const rawMarkers: Readonly<Record<Method, number>> = { zlib: 0xff, lzvn: 0x06, lzfse: 0xff }

export interface CompressedBlock {
  readonly codec: 'raw' | 'zlib' | 'lzfse'
  readonly stored: Source
  readonly size: number
}

export interface CompressedFile {
  readonly size: number
  readonly usesResourceFork: boolean
  blocks(): Iterable<CompressedBlock>
}

function blockOf(method: Method, stored: Source, size: number): CompressedBlock {
  if (readBytes(stored, 0, 1)[0] === rawMarkers[method]) {
    return { codec: 'raw', stored: sliceSource(stored, 1, size), size }
  }
  if (method !== 'lzvn') return { codec: method, stored, size }
  // Wrapped as one block of an LZFSE stream, LZVN data needs no decoder of its own.
  const header = Buffer.from('bvxn'.padEnd(12))
  header.writeUInt32LE(size % 2 ** 32, 4)
  header.writeUInt32LE(stored.size % 2 ** 32, 8)
  const stream = concatSources([bytesSource(header), stored, bytesSource(Buffer.from('bvx$'))])
  return { codec: 'lzfse', stored: stream, size }
}

/**
 * Finds a block through the fork's table, which holds (offset, length) pairs for zlib, and only
 * offsets for the others.
 */
function storedBlock(method: Method, fork: Source, index: number): Source {
  if (method === 'zlib') {
    const table = readBytes(fork, 0, 4).readUInt32BE(0) + 4
    const entry = readBytes(fork, table + 4 + 8 * index, 8)
    return sliceSource(fork, table + entry.readUInt32LE(0), entry.readUInt32LE(4))
  }
  const entry = readBytes(fork, 4 * index, 8)
  return sliceSource(fork, entry.readUInt32LE(0), entry.readUInt32LE(4) - entry.readUInt32LE(0))
}

export function readCompressedFile({ attributes }: Inode): CompressedFile {
  const attribute = attributes.get(decmpfsName)
  const header = attribute && readBytes(attribute, 0, headerBytes)
  if (!attribute || header?.toString('latin1', 0, 4) !== 'fpmc') {
    throw damaged('The file is marked as compressed, but does not say how')
  }
  const type = header.readUInt32LE(4)
  const size = readUint64LE(header, 8)
  const usesResourceFork = type % 2 === 0
  const method = methods[usesResourceFork ? type - 1 : type]
  if (!method) throw unreadableImage(`The file is compressed by decmpfs method ${type}`)
  const data = usesResourceFork
    ? attributes.get(resourceForkName)
    : sliceSource(attribute, headerBytes, attribute.size - headerBytes)
  if (!data) throw damaged('The compressed file has lost its resource fork')
  return {
    size,
    usesResourceFork,
    *blocks() {
      const step = usesResourceFork ? blockBytes : size
      for (let offset = 0; offset < size; offset += step) {
        const stored = usesResourceFork ? storedBlock(method, data, offset / step) : data
        yield blockOf(method, stored, Math.min(step, size - offset))
      }
    },
  }
}

// The property list of a UDIF image holds resources by type. Each `blkx` resource is the block
// table (`mish`) of one partition: a 204-byte header, then 40 bytes for each chunk.

import { crc32 } from 'node:zlib'
import { asBuffer } from '../../core/bytes.js'
import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { partOfRecord, readUint64, uint32s, writeUint64 } from '../fields.js'
import { parseDictionary } from '../plist/plist.js'
import { isArray, isDictionary, type PlistDictionary, type PlistValue } from '../plist/value.js'
import { encodeXmlPlist } from '../plist/xml.js'
import { readCrc, unreadableImage, writeCrc } from './trailer.js'

export const sectorBytes = 512
export const chunkSectors = 2048

const headerBytes = 204
const entryBytes = 40
const comment = 0x7ffffffe
const terminator = 0xffffffff
const adc = 0x80000004

/** `zero` and `free` both read as zeros, but only `zero` counts in the partition's CRC. */
const chunkTypes = {
  zero: 0,
  raw: 1,
  free: 2,
  zlib: 0x80000005,
  bzip2: 0x80000006,
  lzfse: 0x80000007,
  xz: 0x80000008,
} as const

type ChunkKind = keyof typeof chunkTypes

export interface Chunk {
  readonly kind: ChunkKind
  readonly sectors: number
  /** Where its stored bytes lie in the image's data. */
  readonly offset: number
  readonly length: number
}

export interface BlockTable {
  readonly firstSector: number
  readonly crc: number | undefined
  /** In order and without gaps. */
  readonly chunks: readonly Chunk[]
}

export interface Resources {
  readonly tables: readonly BlockTable[]
  /** Resources that do not describe the stored disk, such as a licence agreement. */
  readonly extras: PlistDictionary
}

const layoutResources = new Set(['blkx', 'plst', 'cSum', 'nsiz', 'size'])
const kinds = Object.keys(chunkTypes) as ChunkKind[]

export function sectorsOf({ chunks }: BlockTable): number {
  return chunks.reduce((sum, chunk) => sum + chunk.sectors, 0)
}

function kindOf(type: number): ChunkKind {
  const kind = kinds.find((candidate) => chunkTypes[candidate] === type)
  if (kind) return kind
  const method = type === adc ? 'ADC (UDCO)' : `the unknown method 0x${type.toString(16)}`
  throw unreadableImage(`The disk image is compressed with ${method}`)
}

function parseBlockTable(resource: PlistValue): BlockTable {
  const data = isDictionary(resource) ? resource.get('Data') : undefined
  const bytes = data instanceof Uint8Array ? asBuffer(data) : undefined
  if (bytes?.toString('latin1', 0, 4) !== 'mish') {
    throw damaged('A partition of the disk image has no block table')
  }
  const count = partOfRecord(bytes, 0, headerBytes).readUInt32BE(200)
  enforceLimit('entries', count)
  const chunks: Chunk[] = []
  let next = 0
  for (let index = 0; index < count; index++) {
    const entry = partOfRecord(bytes, headerBytes + index * entryBytes, entryBytes)
    const type = entry.readUInt32BE(0)
    if (type === comment || type === terminator) continue
    if (readUint64(entry, 8) !== next) throw damaged("The disk image's chunks are out of order")
    const sectors = readUint64(entry, 16)
    const offset = readUint64(bytes, 24) + readUint64(entry, 24)
    chunks.push({ kind: kindOf(type), sectors, offset, length: readUint64(entry, 32) })
    next += sectors
  }
  if (next !== readUint64(bytes, 16)) throw damaged('A partition of the disk image lacks chunks')
  return { firstSector: readUint64(bytes, 8), crc: readCrc(bytes, 64), chunks }
}

function encodeBlockTable(table: BlockTable, index: number): Buffer {
  const bytes = Buffer.alloc(headerBytes + (table.chunks.length + 1) * entryBytes)
  bytes.write('mish', 'latin1')
  bytes.writeUInt32BE(1, 4)
  writeUint64(bytes, 8, table.firstSector)
  writeUint64(bytes, 16, sectorsOf(table))
  // The size of the buffer that macOS decompresses into, as hdiutil gives it.
  bytes.writeUInt32BE(chunkSectors + 8, 32)
  bytes.writeUInt32BE(index, 36)
  if (table.crc !== undefined) writeCrc(bytes, 64, table.crc)
  bytes.writeUInt32BE(table.chunks.length + 1, 200)
  let [at, sector] = [headerBytes, 0]
  for (const { kind, sectors, offset, length } of table.chunks) {
    bytes.writeUInt32BE(chunkTypes[kind], at)
    writeUint64(bytes, at + 8, sector)
    writeUint64(bytes, at + 16, sectors)
    writeUint64(bytes, at + 24, offset)
    writeUint64(bytes, at + 32, length)
    at += entryBytes
    sector += sectors
  }
  bytes.writeUInt32BE(terminator, at)
  writeUint64(bytes, at + 8, sector)
  return bytes
}

export function parseResources(plist: Uint8Array): Resources {
  const fork = parseDictionary(plist).get('resource-fork')
  const blkx = isDictionary(fork) ? fork.get('blkx') : undefined
  if (!isDictionary(fork) || !isArray(blkx)) throw damaged('The disk image lists no partitions')
  return {
    tables: blkx.map(parseBlockTable),
    extras: new Map([...fork].filter(([type]) => !layoutResources.has(type))),
  }
}

function resource(id: number, name: string, data: Uint8Array): Map<string, PlistValue> {
  return new Map(Object.entries({ Attributes: '0x0050', Data: data, ID: String(id), Name: name }))
}

export function encodeResources(
  tables: readonly (BlockTable & { readonly name: string })[],
  extras: PlistDictionary = new Map(),
): Buffer {
  const blkx = tables.map((table, index) =>
    resource(index - 1, table.name, encodeBlockTable(table, index)).set('CFName', table.name),
  )
  const plst = Buffer.alloc(1032)
  plst.set([1, 0, 1], 517)
  const fork = new Map(extras).set('blkx', blkx).set('plst', [resource(0, '', plst)])
  return encodeXmlPlist(new Map([['resource-fork', fork]]))
}

export function masterCrcOf(partitionCrcs: readonly number[]): number {
  return partitionCrcs.reduce((master, crc) => crc32(uint32s(crc), master), 0)
}

// A package's bill of materials. Its `Paths` tree maps (parent's id, name) to (own id, block of the
// record), and `Size64` maps the block of a record to a size that 32 bits cannot hold.

import { forEachChunk } from '../../core/chunks.js'
import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { readBytes, type Source } from '../../core/source.js'
import { joinPath, nameOf, parentOf } from '../../core/tree.js'
import { uint32s, upToNul } from '../fields.js'
import { type BlockPair, StoreReader, StoreWriter, wordAt } from './store.js'

/** The records by path, parents first. The root is `.`, and other paths start with `./`. */
export type Bom = ReadonlyMap<string, BomRecord>

/** No more is read of a block. Any real name, or record with a link target, is far shorter. */
const mostBlockBytes = 1 << 12

function encodeTotals(bom: Bom): Buffer {
  const totals = new Map([[0, 0]])
  for (const { kind, slices, size } of bom.values()) {
    if (kind === 'directory') continue
    for (const part of slices.length > 0 ? slices : [{ cpuType: 0, size }]) {
      totals.set(part.cpuType, (totals.get(part.cpuType) ?? 0) + part.size)
    }
  }
  const rows = [...totals].flatMap(([cpuType, size]) => [cpuType, 0, size % 2 ** 32, 0])
  return uint32s(1, bom.size + 1, totals.size, ...rows)
}

/** Writes a Bom whose blocks have the same numbers that Apple's tools would give them. */
export function encodeBom(bom: Bom): Buffer {
  const store = new StoreWriter()
  const BomInfo = store.add(encodeTotals(bom))
  const [paths, hardLinks, VIndex] = [store.addTree(), store.addTree(), store.add()]
  const [virtualPaths, sizes] = [store.addTree(128), store.addTree()]
  store.set(VIndex, Buffer.concat([uint32s(1, virtualPaths.block, 0), Buffer.of(0)]))
  hardLinks.fill([])
  virtualPaths.fill([])

  const ids = new Map<string, number>()
  const keyed: { key: string; pair: BlockPair }[] = []
  const large: BlockPair[] = []
  for (const [path, record] of bom) {
    const id = keyed.length + 1
    if (record.kind === 'directory') ids.set(path, id)
    const block = store.add(encodeRecord(record))
    const key = Buffer.concat([
      uint32s(ids.get(parentOf(path)) ?? 0),
      Buffer.from(`${nameOf(path)}\0`),
    ])
    const keyBlock = store.add(key)
    keyed.push({ key: key.toString('latin1'), pair: [store.add(uint32s(id, block)), keyBlock] })
    const high = Math.floor(record.size / 2 ** 32)
    if (high > 0)
      large.push([store.add(uint32s(high, record.size % 2 ** 32)), store.add(uint32s(block))])
  }
  paths.fill(keyed.sort((left, right) => (left.key < right.key ? -1 : 1)).map(({ pair }) => pair))
  sizes.fill(large)
  return store.encode({
    BomInfo,
    Paths: paths.block,
    HLIndex: hardLinks.block,
    VIndex,
    Size64: sizes.block,
  })
}

export function decodeBom(bytes: Uint8Array): Bom {
  return decodeBomAs(bytes, (record) => record)
}

/** Keeps only what `keep` makes of each record, since all the records take much memory. */
export function decodeBomAs<T>(bytes: Uint8Array, keep: (record: BomRecord) => T): Map<string, T> {
  const store = new StoreReader(bytes)
  const read = (number: number): Buffer => {
    const block = store.block(number)
    return readBytes(block, 0, Math.min(block.size, mostBlockBytes))
  }
  const highWords = new Map<number, number>()
  for (const [value, key] of store.pairs('Size64')) {
    highWords.set(wordAt(store.block(key), 0), wordAt(store.block(value), 0))
  }
  const bom = new Map<string, T>()
  const folders = new Map([[0, { path: '', depth: 0 }]])
  for (const [value, key] of store.pairs('Paths')) {
    const parent = folders.get(wordAt(store.block(key), 0))
    if (!parent) throw damaged('A path in the Bom has no parent')
    const path = joinPath(parent.path, upToNul(read(key).subarray(4)).toString())
    if (bom.has(path)) throw damaged(`The Bom lists ${JSON.stringify(path)} twice`)
    enforceLimit('folderDepth', parent.depth)
    const [id, block] = [wordAt(store.block(value), 0), wordAt(store.block(value), 4)]
    const record = decodeRecord(read(block))
    bom.set(path, keep({ ...record, size: record.size + (highWords.get(block) ?? 0) * 2 ** 32 }))
    enforceLimit('entries', bom.size)
    if (record.kind === 'directory') folders.set(id, { path, depth: parent.depth + 1 })
  }
  return bom
}

// A record describes one path: its type, owner, size and checksum.

export interface BomSlice {
  readonly cpuType: number
  readonly cpuSubtype: number
  readonly size: number
  readonly checksum: number
}

export interface BomRecord {
  readonly kind: (typeof kinds)[number]
  /** Includes the file type bits. Zero in a record that gives only the path's name. */
  readonly mode: number
  readonly uid: number
  readonly gid: number
  /** Seconds since 1970. */
  readonly mtime: number
  readonly size: number
  /** The `cksum` of a file's contents or a symlink's target. */
  readonly checksum: number
  /** One for each architecture of a Mach-O file. Empty for other files. */
  readonly slices: readonly BomSlice[]
  readonly target?: string
  /** Set for a `._` file, which Installer turns into the attributes of the file that it names. */
  readonly isCompanion?: true
}

/** In the order of their type numbers, which start at 1. */
const kinds = ['file', 'directory', 'symlink', 'special'] as const

const commonBytes = 27
const [nameOnly, allFields, thin, universal] = [0x1, 0xf, 0x1000, 0x2000]

const sliceBytes = 16

function encodeSlices(slices: readonly BomSlice[]): Buffer {
  const fields = slices.flatMap((slice) => [
    slice.cpuType,
    slice.cpuSubtype,
    slice.size,
    slice.checksum,
  ])
  return uint32s(slices.length, ...fields)
}

function decodeSlices(bytes: Buffer): BomSlice[] {
  const slices: BomSlice[] = []
  for (let at = 4; slices.length < bytes.readUInt32BE(); at += sliceBytes) {
    slices.push({
      cpuType: bytes.readUInt32BE(at),
      cpuSubtype: bytes.readUInt32BE(at + 4),
      size: bytes.readUInt32BE(at + 8),
      checksum: bytes.readUInt32BE(at + 12),
    })
  }
  return slices
}

/**
 * `productbuild` gives this record to the folder that it installs into, so that the folder keeps
 * its owner and mode.
 */
export const nameOnlyFolder: BomRecord = {
  kind: 'directory',
  mode: 0,
  uid: 0,
  gid: 0,
  mtime: 0,
  size: 0,
  checksum: 0,
  slices: [],
}

function encodeRecord(record: BomRecord): Buffer {
  const { kind, slices, target } = record
  const code = slices.length > 1 ? universal : slices.length * thin
  const common = Buffer.alloc(commonBytes)
  common.set([kinds.indexOf(kind) + 1, 1])
  common.writeUInt16BE(record.mode === 0 || record.isCompanion ? nameOnly : allFields | code, 2)
  common.writeUInt16BE(record.mode, 4)
  common.writeUInt32BE(record.uid, 6)
  common.writeUInt32BE(record.gid, 10)
  common.writeUInt32BE(record.mtime, 14)
  common.writeUInt32BE(record.size % 2 ** 32, 18)
  common.writeUInt8(1, 22)
  common.writeUInt32BE(record.checksum, 23)
  const link = Buffer.from(target === undefined ? '' : `${target}\0`)
  return Buffer.concat([
    common,
    ...(code ? [Buffer.of(1), encodeSlices(slices)] : []),
    uint32s(link.length),
    link,
    Buffer.alloc(record.isCompanion ? 0 : { file: 4, directory: 0, symlink: 8, special: 4 }[kind]),
  ])
}

function decodeRecord(bytes: Buffer): BomRecord {
  const kind = kinds[(bytes[0] ?? 0) - 1]
  if (!kind || bytes.length < commonBytes) throw damaged('A record of the Bom is damaged')
  const rest = bytes.subarray(commonBytes)
  const isCode = kind === 'file' && bytes.readUInt16BE(2) >= thin
  try {
    return {
      kind,
      mode: bytes.readUInt16BE(4),
      uid: bytes.readUInt32BE(6),
      gid: bytes.readUInt32BE(10),
      mtime: bytes.readUInt32BE(14),
      size: bytes.readUInt32BE(18),
      checksum: bytes.readUInt32BE(23),
      slices: isCode ? decodeSlices(rest.subarray(1)) : [],
      ...(kind === 'file' && bytes.readUInt16BE(2) === nameOnly && { isCompanion: true }),
      ...(kind === 'symlink' && { target: rest.toString('utf8', 4, 3 + rest.readUInt32BE()) }),
    }
  } catch {
    throw damaged('A record of the Bom is cut short')
  }
}

// Records hold the CRC of POSIX `cksum`. Unlike zlib's, it takes the high bit first, and covers the
// length too.

const polynomial = 0x04c11db7

/**
 * Entry `256 * n + byte` is the CRC of that byte followed by n zeros. This lets `addBytes` take
 * eight bytes a step.
 */
const table = new Int32Array(8 * 256)
for (let byte = 0; byte < 256; byte++) {
  let crc = byte << 24
  for (let bit = 0; bit < 64; bit++) {
    crc = (crc << 1) ^ (crc < 0 ? polynomial : 0)
    if (bit % 8 === 7) table[256 * (bit >> 3) + byte] = crc
  }
}

function lookUp(word: number, base: number): number {
  return (
    (table[base + 768 + (word >>> 24)] ?? 0) ^
    (table[base + 512 + ((word >>> 16) & 0xff)] ?? 0) ^
    (table[base + 256 + ((word >>> 8) & 0xff)] ?? 0) ^
    (table[base + (word & 0xff)] ?? 0)
  )
}

function addByte(crc: number, byte: number): number {
  return (crc << 8) ^ (table[(crc >>> 24) ^ byte] ?? 0)
}

function addBytes(start: number, bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let crc = start
  let at = 0
  for (; at + 8 <= bytes.length; at += 8) {
    crc = lookUp(crc ^ view.getInt32(at), 1024) ^ lookUp(view.getInt32(at + 4), 0)
  }
  for (; at < bytes.length; at++) crc = addByte(crc, view.getUint8(at))
  return crc
}

export async function cksum(source: Source, signal: AbortSignal): Promise<number> {
  let crc = 0
  await forEachChunk(source, signal, (chunk) => {
    crc = addBytes(crc, chunk)
  })
  for (let size = source.size; size > 0; size = Math.floor(size / 256))
    crc = addByte(crc, size % 256)
  return ~crc >>> 0
}

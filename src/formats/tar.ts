// A tar header (POSIX ustar, and GNU's variant): one 512-byte block of fixed fields. Text ends at a
// NUL. Numbers are octal text, or big-endian binary behind a set top bit.

import { roundUp, startsWith } from '../core/bytes.js'
import { damaged, MachsealError } from '../core/error.js'
import {
  bytesSource,
  readBytes,
  readWhole,
  type Source,
  sliceSource,
  zeroSource,
} from '../core/source.js'
import { decodeName, encodeName, upToNul } from './fields.js'

const blockBytes = 512

const fieldRanges = {
  name: [0, 100],
  mode: [100, 108],
  uid: [108, 116],
  gid: [116, 124],
  size: [124, 136],
  mtime: [136, 148],
  checksum: [148, 156],
  type: [156, 157],
  linkName: [157, 257],
  magic: [257, 263],
  version: [263, 265],
  prefix: [345, 500],
} as const

type Field = keyof typeof fieldRanges

export const tarTypes = {
  file: '0',
  hardLink: '1',
  symlink: '2',
  directory: '5',
  pax: 'x',
  longName: 'L',
  longLinkName: 'K',
  sparse: 'S',
} as const

function bytesOf(block: Buffer, field: Field): Buffer {
  return block.subarray(...fieldRanges[field])
}

function textUpToNul(bytes: Buffer): string {
  return decodeName(upToNul(bytes))
}

function textAt(block: Buffer, field: Field): string {
  return textUpToNul(bytesOf(block, field))
}

export function numberAt(block: Buffer, field: Field): number {
  const bytes = bytesOf(block, field)
  const first = bytes.readUInt8()
  if (first & 0x80) {
    return bytes.subarray(1).reduce((sum, byte) => sum * 256 + byte, (first << 25) >> 25)
  }
  const digits = textUpToNul(bytes).trim()
  if (!/^[0-7]*$/.test(digits)) throw damaged(`A tar header’s ${field} is not a number`)
  return Number.parseInt(digits || '0', 8)
}

/**
 * The folder part of a long name. Only POSIX headers have it: GNU uses those bytes for other
 * fields.
 */
function prefixAt(block: Buffer): string {
  return textAt(block, 'magic') === 'ustar' ? textAt(block, 'prefix') : ''
}

function nameAt(block: Buffer): string {
  const prefix = prefixAt(block)
  return `${prefix}${prefix && '/'}${textAt(block, 'name')}`
}

function checksumOf(block: Buffer): number {
  const sum = (bytes: Buffer): number => bytes.reduce((total, byte) => total + byte, 0)
  return sum(block.subarray(0, blockBytes)) - sum(bytesOf(block, 'checksum')) + 8 * 0x20
}

function hasValidChecksum(block: Buffer): boolean {
  // Every file of a bundle is asked, and nearly all are ruled out by this one byte.
  const first = block[fieldRanges.checksum[0]] ?? 0
  if (first < 0x20 || first > 0x37) return false
  const digits = /^ *([0-7]+)[ \0]/.exec(bytesOf(block, 'checksum').toString('latin1'))?.[1]
  return digits !== undefined && Number.parseInt(digits, 8) === checksumOf(block)
}

/**
 * `start` must hold the first 512 bytes. The oldest format has no magic, so a valid checksum also
 * counts.
 */
export function looksLikeTar(start: Buffer): boolean {
  if (start.length < blockBytes) return false
  const [at] = fieldRanges.magic
  return (
    startsWith(start, 'ustar\0', at) ||
    startsWith(start, 'ustar  \0', at) ||
    hasValidChecksum(start)
  )
}

/** A copy with these fields set. Text that does not fit is cut: a pax record must then carry it. */
export function withHeaderFields(
  block: Buffer,
  values: Partial<Record<Field, string | number>>,
): Buffer {
  const copy = Buffer.from(block)
  for (const [field, value] of Object.entries(values)) {
    const bytes = bytesOf(copy, field as Field).fill(0)
    if (typeof value === 'string') encodeName(value).copy(bytes)
    else if (value < 8 ** (bytes.length - 1)) {
      bytes.write(value.toString(8).padStart(bytes.length - 1, '0'))
    } else bytes.fill(0x80, 0, 1).writeUIntBE(value, bytes.length - 6, 6)
  }
  bytesOf(copy, 'checksum').write(`${checksumOf(copy).toString(8).padStart(6, '0')}\0 `)
  return copy
}

function fitsField(field: Field, text: string): boolean {
  const [start, end] = fieldRanges[field]
  return encodeName(text).length <= end - start
}

// A pax extended header holds records of the form "LENGTH KEY=VALUE\n". LENGTH counts itself.

type PaxRecords = ReadonlyMap<string, Buffer>

export function parsePax(bytes: Buffer): PaxRecords {
  const records = new Map<string, Buffer>()
  for (let rest = bytes; rest.length > 0 && rest[0] !== 0; ) {
    const [lead = '', length] = /^(\d+) /.exec(rest.toString('latin1', 0, 12)) ?? []
    const record = rest.subarray(lead.length, Number(length))
    const equals = record.indexOf('=')
    if (equals < 1 || Number(length) > rest.length || record.at(-1) !== 0x0a) {
      throw damaged('A pax header of the tar is malformed')
    }
    records.set(decodeName(record.subarray(0, equals)), record.subarray(equals + 1, -1))
    rest = rest.subarray(Number(length))
  }
  return records
}

export function encodePax(records: PaxRecords): Buffer {
  return Buffer.concat(
    [...records].flatMap(([key, value]) => {
      const body = Buffer.concat([encodeName(` ${key}=`), value, Buffer.from('\n')])
      const length = body.length + String(body.length + String(body.length).length).length
      return [Buffer.from(String(length)), body]
    }),
  )
}

/** The extended attribute that a record holds, in star's form or in libarchive's. */
export function attributeOf(key: string, value: Buffer): [string, Buffer] | undefined {
  const [, writer, name] = /^(SCHILY|LIBARCHIVE)\.xattr\.(.+)/s.exec(key) ?? []
  if (name === undefined) return undefined
  return [name, writer === 'SCHILY' ? value : Buffer.from(value.toString('latin1'), 'base64')]
}

// A tar is a series of members, followed by blocks of zeros. A member is a header and its data,
// padded to whole blocks. Extension headers of the types x (pax), L and K (GNU) add to the header
// that follows them.

/** A member's metadata, merged from its own header and any extension headers. */
export interface TarMetadata {
  readonly block: Buffer
  readonly type: string
  readonly name: string
  readonly linkName: string
  readonly mode: number
  /** Milliseconds since 1970. */
  readonly mtime: number
  readonly pax: PaxRecords
}

export interface TarMember extends TarMetadata {
  readonly data: Source
  /** Every header, the data and the padding. */
  readonly record: Source
}

const zeroBlock = Buffer.alloc(blockBytes)
const noRecords: PaxRecords = new Map()
/** Links, devices, folders and pipes have no data, whatever size they claim. */
const withoutData = /[1-6]/
const paxKeys: Readonly<Record<string, string>> = {
  [tarTypes.longName]: 'path',
  [tarTypes.longLinkName]: 'linkpath',
}

/** Reads the member at `start`, or returns undefined at the end of the archive. */
export function readMember(tar: Source, start: number): TarMember | undefined {
  let pax = noRecords
  for (let offset = start, headers = 0; headers < 8; headers++) {
    const block = offset === tar.size ? zeroBlock : readBytes(tar, offset, blockBytes)
    if (headers === 0 && block.equals(zeroBlock)) return undefined
    if (!hasValidChecksum(block)) throw damaged(`The tar header at byte ${offset} is corrupt`)
    const type = textAt(block, 'type') || tarTypes.file
    const longKey = paxKeys[type]
    const isExtension = type === tarTypes.pax || longKey !== undefined
    const claimed = (isExtension ? undefined : paxNumber(pax, 'size')) ?? numberAt(block, 'size')
    const size = withoutData.test(type) ? 0 : Math.floor(claimed)
    const data = sliceSource(tar, offset + blockBytes, size)
    offset += blockBytes + roundUp(size, blockBytes)
    if (!isExtension) {
      const record = sliceSource(tar, start, offset - start)
      return { ...describe(block, type, pax), data, record }
    }
    const bytes = readWhole(data, 'attributeBytes')
    const more = longKey ? new Map([[longKey, upToNul(bytes)]]) : parsePax(bytes)
    pax = new Map([...pax, ...more])
  }
  throw damaged(`The tar entry at byte ${start} has too many headers`)
}

function describe(block: Buffer, type: string, pax: PaxRecords): TarMetadata {
  const [path, linkPath, mtime] = [pax.get('path'), pax.get('linkpath'), paxNumber(pax, 'mtime')]
  const name = path ? decodeName(path) : nameAt(block)
  if (type === tarTypes.sparse || [...pax.keys()].some((key) => key.startsWith('GNU.sparse.'))) {
    throw new MachsealError('unsupported', `The entry ${JSON.stringify(name)} is a sparse file`, {
      hint: 'Make the tar again: without --sparse for GNU tar, with --no-read-sparse for bsdtar.',
    })
  }
  return {
    block,
    type: type === tarTypes.file && name.endsWith('/') ? tarTypes.directory : type,
    name,
    linkName: linkPath ? decodeName(linkPath) : textAt(block, 'linkName'),
    mode: numberAt(block, 'mode') & 0o7777,
    mtime: (mtime ?? numberAt(block, 'mtime')) * 1000,
    pax,
  }
}

function paxNumber(pax: PaxRecords, key: string): number | undefined {
  const text = pax.get(key)?.toString()
  if (text && !/^-?\d+(\.\d*)?$/.test(text)) throw damaged(`A pax header’s ${key} is not a number`)
  return text ? Number(text) : undefined
}

/**
 * Writes a member. Fields that `TarMetadata` lacks, such as the owner, are kept from its header
 * block and pax records.
 */
export function encodeMember(description: TarMetadata, data: Source): Source[] {
  const { type, name, linkName, mode } = description
  const isRenamed = nameAt(description.block) !== name
  const block = withHeaderFields(description.block, {
    ...(isRenamed && { name, prefix: '' }),
    type,
    linkName,
    mode,
    size: data.size,
    mtime: Math.max(0, Math.floor(description.mtime / 1000)),
  })
  const pax = new Map(description.pax)
  for (const key of ['size', 'mtime', 'path', 'linkpath']) pax.delete(key)
  if (nameAt(block) !== name) pax.set('path', encodeName(name))
  if (!fitsField('linkName', linkName)) pax.set('linkpath', encodeName(linkName))
  if (pax.size === 0) return padded(block, data)
  const records = bytesSource(encodePax(pax))
  const extension = { name: 'PaxHeader', prefix: '', linkName: '', type: tarTypes.pax }
  // Other programs read a pax header only if it has the POSIX magic.
  const posix = { magic: 'ustar', version: '00' }
  return [
    ...padded(withHeaderFields(block, { ...extension, ...posix, size: records.size }), records),
    ...padded(withHeaderFields(block, { ...posix, prefix: prefixAt(block) }), data),
  ]
}

function padded(block: Buffer, data: Source): Source[] {
  return [bytesSource(block), data, zeroSource(roundUp(data.size, blockBytes) - data.size)]
}

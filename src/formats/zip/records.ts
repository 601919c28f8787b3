// The records of a zip, from PKWARE's APPNOTE.TXT, section 4.3. All is little-endian.
//
//   any prefix
//   for each member: a local header, its data, and a descriptor if its flags say so
//   the directory: a central header for each member
//   a zip64 end record and its locator, if the end record's fields are too narrow
//   the end record and the comment

import { damaged, MachsealError } from '../../core/error.js'
import { readBytes, type Source } from '../../core/source.js'
import { encodeName } from '../fields.js'

export const STORED = 0
export const DEFLATED = 8
export const HAS_DESCRIPTOR = 0x8
export const UTF8_NAME = 0x800
export const ZIP64_FIELD = 0x0001
export const LOCAL_SIGNATURE = Buffer.from('PK\x03\x04')
export const centralHeaderBytes = 46

const localHeaderBytes = 30
const CENTRAL_SIGNATURE = Buffer.from('PK\x01\x02')
const ZIP64_VERSION = 45
export const [max16, max32] = [0xffff, 0xffffffff]

/** A member's entry in the central directory, without its offset. */
export interface ZipHeader {
  readonly name: Buffer
  /** The host system in the high byte. */
  readonly madeBy: number
  readonly versionNeeded: number
  readonly flags: number
  readonly method: number
  readonly dosTime: number
  readonly dosDate: number
  readonly crc: number
  readonly compressedSize: number
  readonly size: number
  /** Without the zip64 field, which is written where it is needed. */
  readonly extra: Buffer
  readonly comment: Buffer
  readonly internalAttributes: number
  readonly externalAttributes: number
}

/** Names an entry at the start of an error message. */
export function describeEntry(name: string): string {
  return `The entry ${JSON.stringify(name)}`
}

type Field = readonly [width: 1 | 2 | 4 | 8, value: number]

export function pack(...fields: Field[]): Buffer {
  const bytes = Buffer.allocUnsafe(fields.reduce((sum, [width]) => sum + width, 0))
  let at = 0
  for (const [width, value] of fields) {
    at =
      width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width)
  }
  return bytes
}

export function extraField(id: number, data: Buffer): Buffer {
  return Buffer.concat([pack([2, id], [2, data.length]), data])
}

function withZip64Field(extra: Buffer, values: number[]): Buffer {
  if (values.length === 0) return extra
  const data = pack(...values.map((value): Field => [8, value]))
  return Buffer.concat([extraField(ZIP64_FIELD, data), extra])
}

/** The fields that the local and the central header have in common. */
function sharedFields(header: ZipHeader, extra: Buffer): Buffer {
  if (Math.max(header.name.length, extra.length) > max16) {
    throw new MachsealError('unsupported', 'A name or its extra fields are too long for a zip', {
      hint: 'Shorten the path.',
    })
  }
  const isZip64 = extra.length > header.extra.length
  return pack(
    [2, Math.max(header.versionNeeded, isZip64 ? ZIP64_VERSION : 0)],
    [2, header.flags],
    [2, header.method],
    [2, header.dosTime],
    [2, header.dosDate],
    [4, header.crc],
    [4, Math.min(header.compressedSize, max32)],
    [4, Math.min(header.size, max32)],
    [2, header.name.length],
    [2, extra.length],
  )
}

/**
 * Whether the local header needs zip64 sizes. That is decided before compressing, and deflate can
 * grow data by 0.03%.
 */
function hasWideSizes({ size, method }: ZipHeader): boolean {
  return size * (method === DEFLATED ? 1.001 : 1) >= max32
}

/** Its length does not depend on the CRC or the compressed size, so it can be filled in later. */
export function encodeLocalHeader(header: ZipHeader): Buffer {
  const isWide = hasWideSizes(header)
  const extra = withZip64Field(header.extra, isWide ? [header.size, header.compressedSize] : [])
  const narrow = isWide ? { ...header, size: max32, compressedSize: max32 } : header
  return Buffer.concat([LOCAL_SIGNATURE, sharedFields(narrow, extra), header.name, extra])
}

/**
 * Checks that the local header agrees with the directory, since streaming tools read only the local
 * one. Returns its length.
 */
export function checkLocalHeader(
  zip: Source,
  listed: Pick<ZipHeader, 'method' | 'crc'> & { readonly name: string; readonly offset: number },
): number {
  const name = encodeName(listed.name)
  const local = readBytes(zip, listed.offset, localHeaderBytes + name.length)
  const agrees =
    LOCAL_SIGNATURE.compare(local, 0, LOCAL_SIGNATURE.length) === 0 &&
    local.readUInt16LE(8) === listed.method &&
    (local.readUInt16LE(6) & HAS_DESCRIPTOR || local.readUInt32LE(14) === listed.crc) &&
    local.readUInt16LE(26) === name.length &&
    name.compare(local, localHeaderBytes) === 0
  if (!agrees)
    throw damaged(`${describeEntry(listed.name)} does not match the directory of the zip`)
  return local.length + local.readUInt16LE(28)
}

export function encodeCentralHeader(header: ZipHeader, offset: number): Buffer {
  const wide = [header.size, header.compressedSize, offset].filter((value) => value >= max32)
  const extra = withZip64Field(header.extra, wide)
  return Buffer.concat([
    CENTRAL_SIGNATURE,
    pack([2, header.madeBy]),
    sharedFields(header, extra),
    pack(
      [2, header.comment.length],
      [2, 0],
      [2, header.internalAttributes],
      [4, header.externalAttributes],
      [4, Math.min(offset, max32)],
    ),
    header.name,
    extra,
    header.comment,
  ])
}

// The records that end a zip and lead to its directory: APPNOTE.TXT, sections 4.3.14 to 4.3.16.

const END_SIGNATURE = Buffer.from('PK\x05\x06')
const END64_SIGNATURE = Buffer.from('PK\x06\x06')
const LOCATOR_SIGNATURE = Buffer.from('PK\x06\x07')
const [endBytes, end64Bytes, locatorBytes] = [22, 56, 20]

/** What the end records say of the directory. */
interface EndRecord {
  readonly count: number
  readonly size: number
  readonly offset: number
  readonly comment: Buffer
}

export function encodeEnd({ count, size, offset, comment }: EndRecord): Buffer {
  const [count16, size32, offset32] = [
    Math.min(count, max16),
    Math.min(size, max32),
    Math.min(offset, max32),
  ]
  const end = [
    END_SIGNATURE,
    pack([4, 0], [2, count16], [2, count16], [4, size32], [4, offset32], [2, comment.length]),
    comment,
  ]
  if (count <= max16 && size < max32 && offset < max32) return Buffer.concat(end)
  return Buffer.concat([
    END64_SIGNATURE,
    pack([8, end64Bytes - 12], [2, ZIP64_VERSION], [2, ZIP64_VERSION], [8, 0]),
    pack([8, count], [8, count], [8, size], [8, offset]),
    LOCATOR_SIGNATURE,
    pack([4, 0], [8, offset + size], [4, 1]),
    ...end,
  ])
}

export interface LocatedEndRecord extends EndRecord {
  /**
   * The position that offsets are relative to: 0, or the length of a prefix that was prepended to a
   * finished zip.
   */
  readonly base: number
  /** Where the comment ends. Zeros may follow, as bsdtar writes them to a pipe. */
  readonly stop: number
}

export function readEnd(source: Source): LocatedEndRecord {
  const tailStart = Math.max(0, source.size - 2 * max16)
  const tail = readBytes(source, tailStart, source.size - tailStart)
  const at = tail.subarray(0, END_SIGNATURE.length - endBytes).lastIndexOf(END_SIGNATURE)
  const stop = at < 0 ? Infinity : at + endBytes + tail.readUInt16LE(at + 20)
  if (stop > tail.length || tail.subarray(stop).some((byte) => byte !== 0)) {
    throw damaged('The zip does not end as it should: it is cut short, or data was appended')
  }
  const at64 = at - locatorBytes - end64Bytes
  const isZip64 = at64 >= 0 && END64_SIGNATURE.equals(tail.subarray(at64, at64 + 4))
  const read64 = (field: number): number => Number(tail.readBigUInt64LE(at64 + field))
  const count = isZip64 ? read64(32) : tail.readUInt16LE(at + 10)
  const size = isZip64 ? read64(40) : tail.readUInt32LE(at + 12)
  const offset = isZip64 ? read64(48) : tail.readUInt32LE(at + 16)
  const base = tailStart + (isZip64 ? at64 : at) - size - offset
  if (base < 0) throw damaged('The start of the zip is missing')
  const comment = Buffer.from(tail.subarray(at + endBytes, stop))
  return { count, size, offset, comment, base, stop: tailStart + stop }
}

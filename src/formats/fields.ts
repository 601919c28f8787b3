// Numbers, text and names as many formats store them. Numbers are big-endian unless a function's
// name ends in LE.

import { isUtf8 } from 'node:buffer'
import { damaged } from '../core/error.js'

/** Values past 2^53 lose precision, but still fail every range check. */
export function readUint64(bytes: Buffer, offset: number): number {
  return bytes.readUInt32BE(offset) * 2 ** 32 + bytes.readUInt32BE(offset + 4)
}

export function readUint64LE(bytes: Buffer, offset: number): number {
  return bytes.readUInt32LE(offset + 4) * 2 ** 32 + bytes.readUInt32LE(offset)
}

export function writeUint64(bytes: Buffer, offset: number, value: number): void {
  bytes.writeBigUInt64BE(BigInt(value), offset)
}

export function uint16s(...values: readonly number[]): Buffer {
  const bytes = Buffer.allocUnsafe(2 * values.length)
  for (const [index, value] of values.entries()) bytes.writeUInt16BE(value, 2 * index)
  return bytes
}

export function uint32s(...values: readonly number[]): Buffer {
  const bytes = Buffer.allocUnsafe(4 * values.length)
  for (const [index, value] of values.entries()) bytes.writeUInt32BE(value, 4 * index)
  return bytes
}

export function utf16(text: string): Buffer {
  return Buffer.from(text, 'utf16le').swap16()
}

/** The bytes before the first NUL, or all of them if there is none. */
export function upToNul(bytes: Buffer): Buffer {
  const end = bytes.indexOf(0)
  return end < 0 ? bytes : bytes.subarray(0, end)
}

/**
 * A bounds-checked `subarray` for disk images, where `offset` and `length` come from untrusted
 * input.
 */
export function partOfRecord(record: Buffer, offset: number, length: number): Buffer {
  if (offset < 0 || length < 0 || offset + length > record.length) {
    throw damaged('A record in the disk image is cut short')
  }
  return record.subarray(offset, offset + length)
}

// Archives store names as bytes, which need not be UTF-8. An invalid byte becomes the lone
// surrogate U+DC00 + byte. Valid UTF-8 never decodes to one, so `encodeName` restores every name
// exactly.

const escapeBase = 0xdc00
const escapedByte = /([\udc80-\udcff])/u

export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  let name = ''
  for (let at = 0; at < bytes.length; ) {
    const length = [1, 2, 3, 4].find((count) => isUtf8(bytes.subarray(at, at + count)))
    name += length
      ? bytes.toString('utf8', at, at + length)
      : String.fromCharCode(escapeBase + bytes.readUInt8(at))
    at += length ?? 1
  }
  return name
}

export function encodeName(name: string): Buffer {
  if (name.isWellFormed()) return Buffer.from(name)
  const parts = name
    .split(escapedByte)
    .map((part, index) =>
      index % 2 ? Buffer.of(part.charCodeAt(0) - escapeBase) : Buffer.from(part),
    )
  return Buffer.concat(parts)
}

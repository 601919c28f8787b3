// Numbers and text as many formats store them: big-endian, unless the name says otherwise.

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

/** All of `bytes` if they hold no NUL. */
export function upToNul(bytes: Buffer): Buffer {
  const end = bytes.indexOf(0)
  return end < 0 ? bytes : bytes.subarray(0, end)
}

/** A part of a record, where `offset` and `length` may come straight from untrusted input. */
export function partOfRecord(record: Buffer, offset: number, length: number): Buffer {
  if (offset < 0 || length < 0 || offset + length > record.length) {
    throw damaged('A record in the disk image is cut short')
  }
  return record.subarray(offset, offset + length)
}

// Archives hold names as bytes. A byte that is not part of UTF-8 stands in a string as the lone
// surrogate U+DC00 + byte, which no UTF-8 decodes to, so every name comes back as it was.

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

export { partOfRecord as field } // renamed

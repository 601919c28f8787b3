import { damaged } from '../../core/error.js'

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

/** A part of a record, where `offset` and `length` may come straight from untrusted input. */
export function field(record: Buffer, offset: number, length: number): Buffer {
  if (offset < 0 || length < 0 || offset + length > record.length) {
    throw damaged('A record in the disk image is cut short')
  }
  return record.subarray(offset, offset + length)
}

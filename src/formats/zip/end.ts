// The records that end a zip and lead to its directory: APPNOTE.TXT, sections 4.3.14 to 4.3.16.

import { damaged } from '../../core/error.js'
import { readBytes, type Source } from '../../core/source.js'
import { max16, max32, pack, ZIP64_VERSION } from './records.js'

const END_SIGNATURE = Buffer.from('PK\x05\x06')
const END64_SIGNATURE = Buffer.from('PK\x06\x06')
const LOCATOR_SIGNATURE = Buffer.from('PK\x06\x07')
const [endBytes, end64Bytes, locatorBytes] = [22, 56, 20]

/** What the end records say of the directory. */
interface End {
  readonly count: number
  readonly size: number
  readonly offset: number
  readonly comment: Buffer
}

export function encodeEnd({ count, size, offset, comment }: End): Buffer {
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

export interface FoundEnd extends End {
  /** Where offsets count from: 0, or the length of a prefix that was put before a finished zip. */
  readonly base: number
  /** Where the comment ends. Zeros may follow, as bsdtar writes them to a pipe. */
  readonly stop: number
}

export function readEnd(source: Source): FoundEnd {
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

// RFC 1952: ten fixed bytes, the optional fields that the flags announce, a deflate stream, and the
// CRC-32 and size of the content, little-endian.

import { readBytes, type Source, sliceSource } from '../core/source.js'

const [FHCRC, FEXTRA, FNAME, FCOMMENT] = [0x2, 0x4, 0x8, 0x10]
const fixedBytes = 10

export function looksLikeGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b && start[2] === 8
}

/** The header: everything before the deflate stream. */
export function gzipHeader(source: Source): Source {
  const flags = readBytes(source, 3, 1).readUInt8()
  let size = fixedBytes
  if (flags & FEXTRA) size += 2 + readBytes(source, size, 2).readUInt16LE()
  if (flags & FNAME) size = afterText(source, size)
  if (flags & FCOMMENT) size = afterText(source, size)
  return sliceSource(source, 0, flags & FHCRC ? size + 2 : size)
}

/**
 * The uncompressed size that the trailer states. Use it only as a hint: it wraps at 4 GiB, and is
 * meaningless if the file is cut short or has data appended.
 */
export function statedGzipSize(source: Source): number {
  return readBytes(source, source.size - 4, 4).readUInt32LE()
}

export function encodeGzipTrailer(crc: number, size: number): Buffer {
  const trailer = Buffer.alloc(8)
  trailer.writeUInt32LE(crc)
  trailer.writeUInt32LE(size % 2 ** 32, 4)
  return trailer
}

function afterText(source: Source, start: number): number {
  for (let offset = start; ; ) {
    const chunk = readBytes(source, offset, Math.max(1, Math.min(4096, source.size - offset)))
    if (chunk.includes(0)) return offset + chunk.indexOf(0) + 1
    offset += chunk.length
  }
}

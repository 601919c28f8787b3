/** The CRC of POSIX `cksum`, which is not zlib's: high bit first, over the bytes and their count. */
import { forEachChunk } from '../../core/chunks.js'
import type { Source } from '../../core/source.js'

const polynomial = 0x04c11db7

/** At 256 n + byte, the CRC of that byte and n zeros, so that one step takes eight bytes. */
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

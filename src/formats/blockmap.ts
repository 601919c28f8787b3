// The blockmap that lets electron-updater download only the changed parts of a file. It is gzip of
// JSON that lists the size and checksum of each block. Blocks end where a Rabin fingerprint of the
// content says so, so an insertion changes only the blocks around it. The parameters are
// electron-builder's, because the client compares our map with those of earlier releases.

import { gzipSync } from 'node:zlib'
import { createBLAKE2b } from 'hash-wasm'
import { chunkBytes, shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Source } from '../core/source.js'

const polynomial = 0xbfe6b8a5bf378d83n
const degree = 63n
const windowBytes = 64
const smallestBlock = 8192
const largestBlock = 32_768
/** A block ends where these bits of the fingerprint are all set. */
const boundaryBits = 0x3fff
const checksumBytes = 18

/** For each byte, its product with x to this power, modulo the polynomial, in two 32-bit halves. */
function productTable(power: number): { high: Int32Array; low: Int32Array } {
  const products = Array.from({ length: 256 }, (_, byte) => {
    let product = BigInt(byte)
    for (let step = 0; step < power; step++) {
      product <<= 1n
      if (product >> degree) product ^= polynomial
    }
    return product
  })
  return {
    high: Int32Array.from(products, (product) => Number(product >> 32n)),
    low: Int32Array.from(products, (product) => Number(product & 0xffffffffn)),
  }
}

/** What the byte that is shifted out of the fingerprint leaves behind in it. */
const overflow = productTable(Number(degree))
/** What the oldest byte of the window contributes to the fingerprint. */
const oldest = productTable(8 * (windowBytes - 1))

/** The size of the block that `bytes` starts with. They are at most one largest block. */
function firstBlockSize(bytes: Uint8Array): number {
  const { high: overflowHigh, low: overflowLow } = overflow
  const { high: oldestHigh, low: oldestLow } = oldest
  // The fingerprint has 63 bits. It is kept in two integers, since BigInt is far too slow.
  let high = 0
  let low = 0
  for (let at = smallestBlock - windowBytes; at < bytes.length; at++) {
    if (at >= smallestBlock) {
      const leaving = bytes[at - windowBytes] as number
      high ^= oldestHigh[leaving] as number
      low ^= oldestLow[leaving] as number
    }
    const top = high >>> 23
    high = (((high << 8) | (low >>> 24)) & 0x7fffffff) ^ (overflowHigh[top] as number)
    low = ((low << 8) | (bytes[at] as number)) ^ (overflowLow[top] as number)
    if ((low & boundaryBits) === boundaryBits && at >= smallestBlock - 1) return at + 1
  }
  return bytes.length
}

export async function encodeBlockmap(source: Source, signal: AbortSignal): Promise<Buffer> {
  // Node has only the 64-byte BLAKE2b, and a shorter one is not the start of that.
  const blake2b = await createBLAKE2b(8 * checksumBytes)
  const checksums: string[] = []
  const sizes: number[] = []
  const buffer = Buffer.allocUnsafe(chunkBytes)
  for (let offset = 0; offset < source.size; ) {
    if (shouldYield()) await yieldToEventLoop(signal)
    let rest = buffer.subarray(0, Math.min(chunkBytes, source.size - offset))
    source.readInto(rest, offset)
    // A block that may reach past the buffer is left for the next read.
    const fewestBytes = offset + rest.length === source.size ? 1 : largestBlock
    while (rest.length >= fewestBytes) {
      const size = firstBlockSize(rest.subarray(0, largestBlock))
      const checksum = blake2b.init().update(rest.subarray(0, size)).digest('binary')
      checksums.push(Buffer.from(checksum).toString('base64'))
      sizes.push(size)
      rest = rest.subarray(size)
      offset += size
    }
  }
  const map = { version: '2', files: [{ name: 'file', offset: 0, checksums, sizes }] }
  return gzipSync(JSON.stringify(map), { level: 9 })
}

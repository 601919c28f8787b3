// pbzx: the magic and a u64 chunk size, then chunks of u64 plain size, u64 stored size and the
// bytes, all big-endian. A chunk is a whole xz stream, or raw where that would not shrink it.

import { enforceLimit } from '../core/limits.js'
import { readBytes, readStart, type Source, sliceSource } from '../core/source.js'

interface PbzxChunk {
  readonly codec: 'raw' | 'xz'
  readonly stored: Source
  readonly size: number
}

const xzMagic = Buffer.from('\xfd7zXZ\0', 'latin1')

export function readPbzx(source: Source): PbzxChunk[] {
  const chunks: PbzxChunk[] = []
  for (let offset = 12; offset < source.size; ) {
    const header = readBytes(source, offset, 16)
    const size = Number(header.readBigUInt64BE(0))
    const stored = sliceSource(source, offset + 16, Number(header.readBigUInt64BE(8)))
    // Raw bytes can start with the xz magic by chance, so equal sizes also mean raw.
    const isRaw = stored.size === size || !xzMagic.equals(readStart(stored, xzMagic.length))
    enforceLimit('entries', chunks.push({ codec: isRaw ? 'raw' : 'xz', stored, size }))
    offset += 16 + stored.size
  }
  return chunks
}

import { promisify } from 'node:util'
import { constants, inflate } from 'node:zlib'
import { damaged } from '../core/error.js'
import { bytesSource } from '../core/source.js'
import { decodeLzfse } from '../formats/lzfse.js'
import { decodeStream, undecodable } from './decoding-streams.js'

export type Codec = 'raw' | 'zlib' | 'bzip2' | 'xz' | 'lzfse'

export interface DecodingJob {
  readonly codec: Codec
  readonly stored: Uint8Array
  /** Of the plain bytes. */
  readonly size: number
}

async function decodeAtMost({ codec, stored, size }: DecodingJob): Promise<Uint8Array> {
  if (codec === 'raw') return stored
  if (codec === 'lzfse') return decodeLzfse(stored, size)
  if (codec === 'zlib') {
    // With a byte to spare, the chunk takes one trip to the thread pool and one buffer.
    const chunkSize = Math.max(size + 1, constants.Z_MIN_CHUNK)
    return promisify(inflate)(stored, { chunkSize, maxOutputLength: size + 1 }).catch((error) => {
      throw undecodable(codec, error)
    })
  }
  const plain = new Uint8Array(size)
  let filled = 0
  for await (const piece of decodeStream(codec, bytesSource(stored))) {
    if (filled + piece.length > size) throw damaged(`A ${codec} chunk holds over ${size} bytes`)
    plain.set(piece, filled)
    filled += piece.length
  }
  return plain.subarray(0, filled)
}

/** Runs on the main thread and on workers alike. */
export async function decodeChunk(job: DecodingJob): Promise<Uint8Array> {
  const plain = await decodeAtMost(job)
  if (plain.length === job.size) return plain
  throw damaged(`A ${job.codec} chunk holds ${plain.length} bytes instead of ${job.size}`)
}

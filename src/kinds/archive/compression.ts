// Inflating, for every kind of container, and writing gzip.

import { pipeline, type Transform } from 'node:stream'
import { constants, crc32, inflateRawSync } from 'node:zlib'
import { forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { bytesSource, readBytes, readStart, type Source } from '../../core/source.js'
import { encodeGzipTrailer } from '../../formats/gzip.js'
import { startBytes } from '../container.js'
import { deflatePieces } from './pieces.js'
import { Spool } from './spool.js'

const stepBytes = 1 << 20

/** Returns the function to call with each count of bytes done. It reports about once a MiB. */
export function byteProgress(context: Context, total: number): (bytes: number) => void {
  let [done, reported] = [0, 0]
  return (bytes) => {
    done += bytes
    if (done - reported < stepBytes && (done < total || bytes === 0)) return
    reported = done
    context.report({ type: 'progress', done, total, unit: 'bytes' })
  }
}

export const streamChunkBytes = 256 << 10
/** Room for the longest table of codes and for `startBytes` that do not compress. */
const peekBytes = 1024

export function isZlibError(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  return /^(Z_|ERR_BUFFER_TOO_LARGE)/.test(code)
}

/** Streams `source` through a zlib decoder. Data past the end is no error, as in `unzip`. */
export async function inflateThrough(
  inflater: Transform,
  source: Source,
  signal: AbortSignal,
  use: (chunk: Buffer) => void,
): Promise<void> {
  // Errors reach the loop below.
  pipeline(chunksOf(source), inflater, () => {})
  for await (const chunk of inflater) {
    signal.throwIfAborted()
    use(chunk)
  }
}

/** The first `startBytes` or so of a deflate stream's content. Undefined if they are not at hand. */
export function peekDeflated(compressed: Source): Buffer | undefined {
  try {
    const options = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 * peekBytes }
    const start = inflateRawSync(readStart(compressed, peekBytes), options)
    const isEnough = start.length >= startBytes || compressed.size <= peekBytes
    return isEnough ? start.subarray(0, startBytes) : undefined
  } catch (error) {
    if (isZlibError(error)) return undefined
    throw error
  }
}

function* chunksOf(source: Source): Generator<Buffer> {
  for (let offset = 0; offset < source.size; offset += streamChunkBytes) {
    yield readBytes(source, offset, Math.min(streamChunkBytes, source.size - offset))
  }
}

/** Deflate, no name and no time, made on Unix. */
const plainHeader = bytesSource(Buffer.from('1f8b0800000000000003', 'hex'))

/** A file that is one of the `parts` of `content` shares its pieces with the other formats. */
export async function writeGzip(
  content: Source,
  context: Context,
  header: Source = plainHeader,
): Promise<Source> {
  const output = new Spool(context)
  const advance = byteProgress(context, content.size)
  await forEachChunk(header, context.signal, (chunk) => output.add(chunk))
  const stream = { parts: content.parts ?? [content] }
  let crc = 0
  for await (const { plain, deflated } of deflatePieces([stream], context)) {
    crc = continueCrc(crc, plain)
    output.add(deflated)
    advance(plain.length)
  }
  output.add(encodeGzipTrailer(crc, content.size))
  return output.finish()
}

/** zlib can take an empty buffer as a request for the first value of a CRC. */
export function continueCrc(crc: number, bytes: Uint8Array): number {
  return bytes.length > 0 ? crc32(bytes, crc) : crc
}

// What the kinds of container share of compression: progress, a look at deflated data, and gzip.

import { constants, inflateRawSync } from 'node:zlib'
import { forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { bytesSource, readStart, type Source } from '../../core/source.js'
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

/** Room for the longest table of codes and for `startBytes` that do not compress. */
const peekBytes = 1024

export function isZlibError(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  return /^(Z_|ERR_BUFFER_TOO_LARGE)/.test(code)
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
  for await (const { plain, deflated, crc, isLast } of deflatePieces([stream], context)) {
    output.add(deflated)
    advance(plain.size)
    if (isLast) output.add(encodeGzipTrailer(crc, content.size))
  }
  return output.finish()
}

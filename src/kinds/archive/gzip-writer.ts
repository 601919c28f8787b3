import { forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { bytesSource, type Source } from '../../core/source.js'
import { encodeGzipTrailer } from '../../formats/gzip.js'
import { deflateBlocks } from './deflate.js'
import { byteProgress } from './progress.js'

/** Deflate, no name and no time, made on Unix. */
const plainHeader = bytesSource(Buffer.from('1f8b0800000000000003', 'hex'))

export async function writeGzip(
  content: Source,
  context: Context,
  header: Source = plainHeader,
): Promise<Source> {
  const sink = context.scratch()
  const advance = byteProgress(context, content.size)
  await forEachChunk(header, context.signal, (chunk) => sink.write(chunk))
  for await (const block of deflateBlocks([content], context.signal)) {
    sink.write(block.bytes)
    advance(block.size)
    if (block.isLast) sink.write(encodeGzipTrailer(block.crc, content.size))
  }
  return sink.finish()
}

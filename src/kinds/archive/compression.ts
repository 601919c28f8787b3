// Inflating and deflating, for every kind of container.

import { pipeline, type Transform } from 'node:stream'
import { promisify } from 'node:util'
import { constants, crc32, deflateRaw, deflateRawSync, inflateRawSync } from 'node:zlib'
import { forEachChunk, shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { bytesSource, readBytes, readStart, type Source } from '../../core/source.js'
import { encodeGzipTrailer } from '../../formats/gzip.js'
import { startBytes } from '../container.js'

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

// Deflate on every core, as pigz does it. Each block is compressed by itself, with the 32 KiB
// before it as its dictionary, and ends on a byte boundary, so the blocks join into one stream.
// Blocks have a fixed size, which makes the bytes independent of the number of threads.

const blockBytes = 256 << 10
const dictionaryBytes = 32 << 10
/** Below this, the trip to another thread costs more than it saves. */
const inlineBytes = 8 << 10
/** How many blocks are compressed ahead of the one that is awaited. */
const blocksAhead = 32

const deflateOnPool = promisify(deflateRaw)

export interface Block {
  readonly bytes: Buffer
  /** How much of the source it holds. */
  readonly size: number
  /** The CRC-32 of the source up to the end of this block. */
  readonly crc: number
  readonly isLast: boolean
}

/** A raw deflate stream for each source in turn. Even an empty source has a block. */
export async function* deflateBlocks(
  sources: Iterable<Source>,
  signal: AbortSignal,
  level?: number,
): AsyncGenerator<Block, void> {
  const started: (Block | Promise<Block>)[] = []
  for (const block of startBlocks(sources, level)) {
    if (shouldYield()) await yieldToEventLoop(signal)
    started.push(block)
    const oldest = started.length > blocksAhead && started.shift()
    if (oldest) yield oldest
  }
  yield* started
}

function* startBlocks(
  sources: Iterable<Source>,
  level?: number,
): Generator<Block | Promise<Block>> {
  for (const source of sources) {
    let crc = 0
    let dictionary: Buffer | undefined
    for (let offset = 0; offset === 0 || offset < source.size; offset += blockBytes) {
      const size = Math.min(blockBytes, source.size - offset)
      const input = readBytes(source, offset, size)
      crc = crc32(input, crc)
      const facts = { size, crc, isLast: offset + size === source.size }
      const options = {
        level,
        dictionary,
        finishFlush: facts.isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH,
        // With room for all of the output, a block goes to the pool only once.
        chunkSize: size + 256,
      }
      yield size < inlineBytes
        ? { bytes: deflateRawSync(input, options), ...facts }
        : deflateOnPool(input, options).then((bytes) => ({ bytes, ...facts }))
      dictionary = input.subarray(-dictionaryBytes)
    }
  }
}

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

import { pipeline, type Transform } from 'node:stream'
import { constants, inflateRawSync } from 'node:zlib'
import { readBytes, readStart, type Source } from '../../core/source.js'
import { startBytes } from '../container.js'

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

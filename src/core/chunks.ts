import { breathe, isTurnOver } from './pace.js'
import type { Source } from './source.js'

export const chunkBytes = 1 << 20

// One buffer serves every reader, because each chunk is filled and used within one tick.
const shared = Buffer.allocUnsafeSlow(chunkBytes)

/** Streams a source in constant memory. `use` must be done with a chunk when it returns. */
export async function forEachChunk(
  source: Source,
  signal: AbortSignal,
  use: (chunk: Buffer, offset: number) => void,
): Promise<void> {
  for (let offset = 0; offset < source.size; offset += chunkBytes) {
    if (isTurnOver()) await breathe(signal)
    const chunk = shared.subarray(0, Math.min(chunkBytes, source.size - offset))
    source.readInto(chunk, offset)
    use(chunk, offset)
  }
}

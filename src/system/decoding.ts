import { availableParallelism } from 'node:os'
import { enforceLimit } from '../core/limits.js'
import { breathe, isTurnOver } from '../core/pace.js'
import { readBytes, type Source } from '../core/source.js'
import { type Codec, decodeChunk } from './decoding-chunk.js'
import { WorkerPool } from './worker-pool.js'

export interface StoredChunk {
  readonly codec: Codec
  readonly stored: Source
  /** Of the plain bytes. */
  readonly size: number
}

const MiB = 1 << 20
const mostBytesAhead = 128 * MiB
const mostThreads = 8

/** About what a MiB costs the thread that decodes it. zlib runs on Node's own threads. */
const millisecondsPerMiB: Record<Codec, number> = { raw: 0, zlib: 0, lzfse: 10, xz: 40, bzip2: 300 }
const workerStartMilliseconds = 100

/**
 * Gives the plain bytes of each chunk, one array for each and in order, while later chunks are
 * decoded on other cores. A chunk that does not have its stated size is an error.
 */
export async function* decodeInOrder(
  chunks: Iterable<StoredChunk>,
  signal: AbortSignal,
): AsyncIterable<Uint8Array> {
  const threads = Math.min(availableParallelism(), mostThreads)
  const pool = new WorkerPool(threads)
  const ahead: { readonly plain: Promise<Uint8Array>; readonly weight: number }[] = []
  let milliseconds = 0

  function start({ codec, stored, size }: StoredChunk): Promise<Uint8Array> {
    const job = { codec, size, stored: readBytes(stored, 0, stored.size) }
    const cost = (millisecondsPerMiB[codec] * size) / MiB
    milliseconds += cost
    const workerPays = cost > 0 && milliseconds > workerStartMilliseconds
    const plain = workerPays ? pool.run(job) : decodeChunk(job)
    // A failure is raised when its turn comes.
    plain.catch(() => {})
    return plain
  }

  async function* drainWhile(isFull: () => boolean): AsyncIterable<Uint8Array> {
    while (ahead[0] && isFull()) {
      const plain = await ahead[0].plain
      ahead.shift()
      if (isTurnOver()) await breathe(signal)
      signal.throwIfAborted()
      yield plain
    }
  }

  try {
    for (const chunk of chunks) {
      enforceLimit('chunkBytes', Math.max(chunk.size, chunk.stored.size))
      const weight = chunk.size + chunk.stored.size
      const total = (): number => ahead.reduce((sum, next) => sum + next.weight, weight)
      yield* drainWhile(() => ahead.length >= 2 * threads || total() > mostBytesAhead)
      ahead.push({ plain: start(chunk), weight })
    }
    yield* drainWhile(() => true)
  } finally {
    await pool.close()
  }
}

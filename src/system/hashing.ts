// Hashes on every core. The main thread always takes its share, and does whatever no worker did.
import { availableParallelism } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { chunkBytes } from '../core/chunks.js'
import { type Source, sliceSource } from '../core/source.js'
import { type Batch, hashFreePieces, states, type Table } from './hashing-pieces.js'
import type { Errand } from './hashing-worker.js'

type Filled<T> = T & { /** End to end. */ readonly digests: Buffer }

/** A worker takes as long to start as this much takes to hash. Opening a file counts as 8 KiB. */
const bytesThatPay = 32 * chunkBytes
const bytesPerFile = 8192
/** Each takes some 12 MiB, and with more the disk is what is slow. */
const mostWorkers = 3
const idleMilliseconds = 1000

let workers: Worker[] = []
let bytesSeen = 0
let running = 0
let idleTimer: NodeJS.Timeout | undefined

/** A digest of each page of `code`. A page size of 0 makes all of it one page. */
export function hashPages<T extends Table>(
  code: Source,
  pageSize: number,
  tables: readonly T[],
  signal: AbortSignal,
): Promise<Filled<T>[]> {
  const pieceBytes = pageSize ? Math.max(pageSize, chunkBytes) : code.size
  const pieces: Source[] = []
  for (let offset = 0; offset < code.size; offset += pieceBytes) {
    pieces.push(sliceSource(code, offset, Math.min(pieceBytes, code.size - offset)))
  }
  const slots = pageSize ? Math.ceil(code.size / pageSize) : pieces.length
  return hashPieces(
    pieces,
    { pageSize, slotsPerPiece: pageSize ? pieceBytes / pageSize : 1, slots },
    tables,
    signal,
  )
}

/** One digest of each source. */
export function hashEach<T extends Table>(
  sources: readonly Source[],
  tables: readonly T[],
  signal: AbortSignal,
): Promise<Filled<T>[]> {
  return hashPieces(
    sources,
    { pageSize: 0, slotsPerPiece: 1, slots: sources.length },
    tables,
    signal,
  )
}

async function hashPieces<T extends Table>(
  pieces: readonly Source[],
  { slots, ...paging }: Pick<Batch, 'pageSize' | 'slotsPerPiece'> & { slots: number },
  wanted: readonly T[],
  signal: AbortSignal,
): Promise<Filled<T>[]> {
  const filled = wanted.map((table) => ({
    table,
    memory: new SharedArrayBuffer(slots * table.size),
  }))
  const batch: Batch = {
    ...paging,
    tables: filled.map(({ table: { hash, size }, memory }) => ({ hash, size, memory })),
    states: new Int32Array(new SharedArrayBuffer(4 * pieces.length)),
  }
  const hashOwnShare = (): Promise<void> =>
    hashFreePieces(batch, pieces.keys(), (index) => pieces[index], signal)
  running++
  clearTimeout(idleTimer)
  try {
    const helpers = share(batch, pieces)
    await hashOwnShare()
    while (batch.states.some((state) => state !== states.done)) {
      // What a dead worker held would stay taken for ever.
      if (helpers.some(({ threadId }) => threadId < 0)) {
        batch.states.set(batch.states.map((state) => (state === states.done ? state : states.free)))
      }
      await sleep(1)
      signal.throwIfAborted()
      await hashOwnShare()
    }
  } finally {
    batch.states.fill(states.done)
    if (--running === 0 && workers.length > 0)
      idleTimer = setTimeout(stopWorkers, idleMilliseconds).unref()
  }
  return filled.map(({ table, memory }) => ({
    ...table,
    digests: Buffer.from(new Uint8Array(memory)),
  }))
}

/** Offers the pieces to the workers, once there has been enough work to pay for them. */
function share(batch: Batch, pieces: readonly Source[]): Worker[] {
  for (const { size } of pieces) bytesSeen += size + bytesPerFile
  if (pieces.length < 2 || bytesSeen < bytesThatPay) return []
  while (workers.length < Math.min(availableParallelism() - 1, mostWorkers))
    workers.push(startWorker())
  const places = pieces.map((piece) => piece.locate?.(0, piece.size))
  const errand: Errand = {
    ...batch,
    files: places.map((place) => place?.file),
    offsets: Float64Array.from(places, (place) => place?.offset ?? 0),
    sizes: Float64Array.from(pieces, ({ size }) => size),
  }
  for (const worker of workers) worker.postMessage(errand)
  return [...workers]
}

function startWorker(): Worker {
  // The host's own flags, such as --input-type, may be ones that a worker refuses.
  const worker = new Worker(new URL('./hashing-worker.js', import.meta.url), { execArgv: [] })
  worker.on('error', () => undefined).unref()
  return worker
}

function stopWorkers(): void {
  for (const worker of workers) void worker.terminate()
  workers = []
  bytesSeen = 0
}

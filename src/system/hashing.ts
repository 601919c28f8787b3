// Hashes on several cores. The input is cut into pieces, and each thread claims one piece at a time
// through shared memory. The main thread takes part too, and hashes every piece that no worker did,
// so the result never depends on a worker.

import { hash as hashOnce } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { chunkBytes, shouldYield, yieldToEventLoop } from '../core/chunks.js'
import { digestSource, type Hash } from '../core/digest.js'
import { type Source, sliceSource } from '../core/source.js'
import { fileSource } from './files.js'
import { WorkerGroup } from './worker-pool.js'

/** One kind of digest that the caller wants. */
export interface DigestFormat {
  readonly hash: Hash
  /** Digests are cut to this many bytes. */
  readonly size: number
}

/** `digests` holds all the digests in order, with nothing between them. */
export type DigestTable<T = DigestFormat> = T & { readonly digests: Buffer }

interface PieceLayout {
  /** Each page of a piece gets a digest. With 0, the whole piece gets one. */
  readonly pageSize: number
  readonly digestsPerPiece: number
}

/** What all threads share while they hash one list of pieces. */
interface SharedWork extends PieceLayout {
  readonly outputs: readonly (DigestFormat & { readonly memory: ArrayBufferLike })[]
  /** For each piece, a value of `pieceState`. */
  readonly states: Int32Array
}

/** Tells a worker where each piece is on disk. A piece with no file is left to the main thread. */
export interface HashingJob extends SharedWork {
  readonly files: readonly (string | undefined)[]
  readonly offsets: Float64Array
  readonly sizes: Float64Array
}

const pieceState = { free: 0, claimed: 1, done: 2 } as const

/** Starting a worker takes about as long as hashing this many bytes. */
export const bytesBeforeWorkers = 32 * chunkBytes
/** Opening a file takes about as long as hashing this many bytes. */
const bytesPerOpen = 8192
/** Each worker uses about 12 MiB, and more than this many would only wait for the disk. */
const mostWorkers = 3
/** Workers are kept for this long after a call, because a bundle makes many calls in a row. */
const idleMilliseconds = 1000

/** Made on first use, so that a Node too old to count its cores still gets as far as being refused. */
let workers: WorkerGroup | undefined
/** The work that has been asked for since the workers were last stopped. */
let recentBytes = 0
let activeCalls = 0
let idleTimer: NodeJS.Timeout | undefined

const pieceBuffer = Buffer.allocUnsafeSlow(chunkBytes)

/** Cuts `code` at the ends of pages, into the pieces that one thread hashes at a time. */
export function piecesOfPages(code: Source, pageSize: number): Source[] {
  const pieceBytes = pageSize ? Math.max(pageSize, chunkBytes) : code.size
  const pieces: Source[] = []
  for (let offset = 0; offset < code.size; offset += pieceBytes) {
    pieces.push(sliceSource(code, offset, Math.min(pieceBytes, code.size - offset)))
  }
  return pieces
}

/** A digest of each page of `code`. A page size of 0 makes all of it one page. */
export function hashPages<T extends DigestFormat>(
  code: Source,
  pageSize: number,
  formats: readonly T[],
  signal: AbortSignal,
): Promise<DigestTable<T>[]> {
  const pieces = piecesOfPages(code, pageSize)
  const count = pageSize ? Math.ceil(code.size / pageSize) : pieces.length
  const digestsPerPiece = pageSize ? Math.max(1, chunkBytes / pageSize) : 1
  return hashPieces(pieces, { pageSize, digestsPerPiece, count }, formats, signal)
}

/** One digest of each source. */
export function hashEach<T extends DigestFormat>(
  sources: readonly Source[],
  formats: readonly T[],
  signal: AbortSignal,
): Promise<DigestTable<T>[]> {
  const layout = { pageSize: 0, digestsPerPiece: 1, count: sources.length }
  return hashPieces(sources, layout, formats, signal)
}

/**
 * Has the workers start on `hashEach` while this thread does other things. The function that it
 * returns joins in, and gives the result. Undefined if there is too little work for a worker.
 */
export function hashEachAhead<T extends DigestFormat>(
  sources: readonly Source[],
  formats: readonly T[],
  signal: AbortSignal,
): (() => Promise<DigestTable<T>[]>) | undefined {
  if (costOf(sources) < bytesBeforeWorkers) return undefined
  let join = (): void => {}
  const joined = new Promise<void>((resolve) => {
    join = resolve
  })
  const layout = { pageSize: 0, digestsPerPiece: 1, count: sources.length }
  const hashing = hashPieces(sources, layout, formats, signal, joined)
  // A failure matters only to whoever comes for the result.
  hashing.catch(() => undefined)
  return () => {
    join()
    return hashing
  }
}

/**
 * `count` is the number of digests of all the pieces together. With `joined`, the main thread takes
 * no share until that has resolved or the workers are done.
 */
async function hashPieces<T extends DigestFormat>(
  pieces: readonly Source[],
  { count, ...layout }: PieceLayout & { readonly count: number },
  formats: readonly T[],
  signal: AbortSignal,
  joined?: Promise<void>,
): Promise<DigestTable<T>[]> {
  // Shared memory is slow to get.
  const Memory = canBeShared(pieces) ? SharedArrayBuffer : ArrayBuffer
  const outputs = formats.map((format) => ({ format, memory: new Memory(count * format.size) }))
  const work: SharedWork = {
    ...layout,
    outputs: outputs.map(({ format: { hash, size }, memory }) => ({ hash, size, memory })),
    states: new Int32Array(new Memory(4 * pieces.length)),
  }
  const { states } = work
  const hashOwnShare = (): Promise<void> =>
    hashFreePieces(work, pieces.keys(), (index) => pieces[index], signal)
  // If a worker dies, the piece that it had claimed would otherwise stay claimed for ever.
  const releaseClaims = (): void => {
    for (const index of states.keys()) {
      Atomics.compareExchange(states, index, pieceState.claimed, pieceState.free)
    }
  }

  activeCalls++
  clearTimeout(idleTimer)
  try {
    const jobs = offerToWorkers(work, pieces).map((job) => job.catch(releaseClaims))
    if (joined) await Promise.race([joined, Promise.all(jobs)])
    await hashOwnShare()
    while (states.some((state) => state !== pieceState.done)) {
      await sleep(1)
      signal.throwIfAborted()
      await hashOwnShare()
    }
  } finally {
    // After a failure, this stops the workers from claiming more.
    states.fill(pieceState.done)
    if (--activeCalls === 0 && recentBytes >= bytesBeforeWorkers) stopWorkersIfIdle()
  }
  return outputs.map(({ format, memory }) => ({
    ...format,
    digests: Buffer.from(new Uint8Array(memory)),
  }))
}

function canBeShared(pieces: readonly Source[]): boolean {
  return pieces.length > 1
}

function costOf(pieces: readonly Source[]): number {
  return pieces.reduce((sum, { size }) => sum + size + bytesPerOpen, 0)
}

/** Does nothing until there has been enough work to be worth starting the workers. */
function offerToWorkers(work: SharedWork, pieces: readonly Source[]): Promise<unknown>[] {
  recentBytes += costOf(pieces)
  if (!canBeShared(pieces) || recentBytes < bytesBeforeWorkers) return []
  const places = pieces.map((piece) => piece.locate?.(0, piece.size))
  return hashingWorkers().broadcast({
    kind: 'hash',
    ...work,
    files: places.map((place) => place?.file),
    offsets: Float64Array.from(places, (place) => place?.offset ?? 0),
    sizes: Float64Array.from(pieces, ({ size }) => size),
  })
}

function hashingWorkers(): WorkerGroup {
  workers ??= new WorkerGroup(Math.min(availableParallelism() - 1, mostWorkers))
  return workers
}

/** For a caller that will soon have much to hash, so that the workers are ready by then. */
export function startHashingWorkers(): void {
  recentBytes += bytesBeforeWorkers
  hashingWorkers().start()
  if (activeCalls === 0) stopWorkersIfIdle()
}

function stopWorkersIfIdle(): void {
  clearTimeout(idleTimer)
  idleTimer = setTimeout(() => {
    void workers?.close()
    recentBytes = 0
  }, idleMilliseconds).unref()
}

/** A worker's part. It starts at the last piece, so that it seldom competes with the main thread. */
export async function hashOnWorker(job: HashingJob): Promise<void> {
  function pieceAt(index: number): Source | undefined {
    const file = job.files[index]
    if (file === undefined) return undefined
    const offset = job.offsets[index] ?? 0
    const size = job.sizes[index] ?? 0
    return sliceSource(fileSource(file, offset + size), offset, size)
  }

  try {
    const neverAborted = new AbortController().signal
    await hashFreePieces(job, [...job.files.keys()].reverse(), pieceAt, neverAborted)
  } catch {
    // The main thread tries the piece again, and reports the error if it fails there too.
  }
}

/** Hashes each of `indexes` that no other thread has claimed. A piece that fails is left free. */
async function hashFreePieces(
  work: SharedWork,
  indexes: Iterable<number>,
  pieceAt: (index: number) => Source | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { states } = work
  const outputs = work.outputs.map((output) => ({ ...output, digests: Buffer.from(output.memory) }))
  const hashes = outputs.map(({ hash }) => hash)

  function hashSmall(piece: Source, firstSlot: number): void {
    const bytes = pieceBuffer.subarray(0, piece.size)
    piece.readInto(bytes, 0)
    const step = work.pageSize || chunkBytes
    // An empty piece still gets a digest.
    const pages = Math.max(1, Math.ceil(bytes.length / step))
    for (let index = 0; index < pages; index++) {
      const page = pages > 1 ? bytes.subarray(index * step, (index + 1) * step) : bytes
      for (const { hash, size, digests } of outputs) {
        // Asking for a string is twice as fast as asking for a Buffer, which must be allocated.
        digests.write(hashOnce(hash, page, 'binary'), (firstSlot + index) * size, size, 'binary')
      }
    }
  }

  /** A piece that does not fit in the buffer is always a single page. */
  async function hashLarge(piece: Source, slot: number): Promise<void> {
    const results = await digestSource(piece, hashes, signal)
    for (const [index, { size, digests }] of outputs.entries()) {
      results[index]?.copy(digests, slot * size, 0, size)
    }
  }

  function claim(index: number): boolean {
    const { free, claimed } = pieceState
    return Atomics.compareExchange(states, index, free, claimed) === free
  }

  for (const index of indexes) {
    if (shouldYield()) await yieldToEventLoop(signal)
    const piece = Atomics.load(states, index) === pieceState.free && pieceAt(index)
    if (!piece || !claim(index)) continue
    let state: number = pieceState.free
    try {
      if (piece.size > chunkBytes) await hashLarge(piece, index * work.digestsPerPiece)
      else hashSmall(piece, index * work.digestsPerPiece)
      state = pieceState.done
    } finally {
      Atomics.store(states, index, state)
    }
  }
}

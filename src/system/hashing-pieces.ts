// The work that the main thread and the hashing workers share, through memory that all can see.
import { hash as hashOnce } from 'node:crypto'
import { chunkBytes } from '../core/chunks.js'
import { digestSource, type Hash } from '../core/digest.js'
import { breathe, isTurnOver } from '../core/pace.js'
import type { Source } from '../core/source.js'

export interface Table {
  readonly hash: Hash
  /** Digests are cut to this many bytes. */
  readonly size: number
}

export interface Batch {
  readonly tables: readonly (Table & { readonly memory: SharedArrayBuffer })[]
  /** For each piece, one of `states`. */
  readonly states: Int32Array
  /** Each piece fills this many slots, with a digest of each page. 0 gives one digest of it all. */
  readonly pageSize: number
  readonly slotsPerPiece: number
}

export const states = { free: 0, taken: 1, done: 2 } as const

const buffer = Buffer.allocUnsafeSlow(chunkBytes)

/** Hashes each of `indexes` that no other thread has taken. A piece that fails is left free. */
export async function hashFreePieces(
  batch: Batch,
  indexes: Iterable<number>,
  pieceAt: (index: number) => Source | undefined,
  signal: AbortSignal,
): Promise<void> {
  const tables = batch.tables.map((table) => ({ ...table, digests: Buffer.from(table.memory) }))
  const hashes = tables.map(({ hash }) => hash)

  function hashSmall(piece: Source, firstSlot: number): void {
    const bytes = buffer.subarray(0, piece.size)
    piece.readInto(bytes, 0)
    const step = batch.pageSize || chunkBytes
    for (
      let start = 0, slot = firstSlot;
      start === 0 || start < bytes.length;
      start += step, slot++
    ) {
      const page = step < bytes.length ? bytes.subarray(start, start + step) : bytes
      // A string result is twice as fast as a Buffer, which needs memory of its own.
      for (const { hash, size, digests } of tables) {
        digests.write(hashOnce(hash, page, 'binary'), slot * size, size, 'binary')
      }
    }
  }

  async function hashLarge(piece: Source, slot: number): Promise<void> {
    const whole = await digestSource(piece, hashes, signal)
    for (const [at, { size, digests }] of tables.entries())
      whole[at]?.copy(digests, slot * size, 0, size)
  }

  for (const index of indexes) {
    if (isTurnOver()) await breathe(signal)
    const piece = Atomics.load(batch.states, index) === states.free && pieceAt(index)
    if (!piece || Atomics.compareExchange(batch.states, index, states.free, states.taken)) continue
    let state: number = states.free
    try {
      if (piece.size > chunkBytes) await hashLarge(piece, index * batch.slotsPerPiece)
      else hashSmall(piece, index * batch.slotsPerPiece)
      state = states.done
    } finally {
      Atomics.store(batch.states, index, state)
    }
  }
}

// Writes many small files in batches, some on the main thread and some on workers.

import { closeSync, fchmodSync, futimesSync, openSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import type { Metadata } from '../../core/tree.js'
import { withIo } from '../files.js'
import { WorkerGroup } from '../worker-pool.js'
import { tryToOwn } from './disk.js'

export interface SmallFile extends Pick<Metadata, 'mode' | 'mtime' | 'owner'> {
  /** The path to write now, in the staging folder. */
  readonly staged: string
  /** The path that it will have in the end, which errors name. */
  readonly target: string
  readonly bytes: Uint8Array
}

/** The main thread and the workers both call this. */
export function writeSmallFiles(files: readonly SmallFile[]): void {
  const now = new Date()
  for (const { staged, target, bytes, mode, mtime, owner } of files) {
    withIo('write', target, () => {
      const descriptor = openSync(staged, 'wx', 0o600)
      try {
        writeFileSync(descriptor, bytes)
        tryToOwn(staged, owner)
        fchmodSync(descriptor, mode)
        futimesSync(descriptor, now, new Date(mtime))
      } finally {
        closeSync(descriptor)
      }
    })
  }
}

export const smallFileBytes = 32 << 10
const filesPerBatch = 128
/** Starting a worker takes about as long as writing this many batches. */
const batchesBeforeWorkers = 16
/** This many queued batches keep a worker busy until the main thread next reads its replies. */
const batchesPerWorker = 4
const mostWorkers = 3

/** Creating a small file is mostly the kernel's work, which other cores can share. */
export class FileBatches {
  readonly #workerCount = Math.min(availableParallelism() - 1, mostWorkers)
  readonly #workers = new WorkerGroup(this.#workerCount)
  readonly #pending = new Set<Promise<unknown>>()
  #batch: SmallFile[] = []
  #batchCount = 0
  #failure: unknown

  add(file: SmallFile): void {
    if (this.#batch.push(file) < filesPerBatch) return
    if (this.#failure) throw this.#failure
    const files = this.#batch.splice(0)
    const isWorkerFree = this.#pending.size < batchesPerWorker * this.#workerCount
    if (++this.#batchCount > batchesBeforeWorkers && isWorkerFree) this.#sendToWorker(files)
    else writeSmallFiles(files)
  }

  /** Resolves once every file is written. */
  async finish(): Promise<void> {
    writeSmallFiles(this.#batch.splice(0))
    await Promise.all(this.#pending)
    if (this.#failure) throw this.#failure
  }

  /** After this nothing more is written, so the staging folder can be removed. */
  close(): Promise<void> {
    return this.#workers.close()
  }

  #sendToWorker(files: readonly SmallFile[]): void {
    const writing: Promise<unknown> = this.#workers
      .run({ kind: 'write', files })
      .catch((error: unknown) => {
        this.#failure ??= error
      })
      .finally(() => this.#pending.delete(writing))
    this.#pending.add(writing)
  }
}

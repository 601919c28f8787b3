// The entry point of a hashing thread, bundled as dist/hashing-worker.js.
import { parentPort } from 'node:worker_threads'
import { type Source, sliceSource } from '../core/source.js'
import { fileSource } from './files.js'
import { type Batch, hashFreePieces } from './hashing-pieces.js'

/** Where each piece lies on disk. One that lies in memory has no file, and is the main thread's. */
export interface Errand extends Batch {
  readonly files: readonly (string | undefined)[]
  readonly offsets: Float64Array
  readonly sizes: Float64Array
}

const { signal } = new AbortController()

parentPort?.on('message', (errand: Errand) => {
  function pieceAt(index: number): Source | undefined {
    const [file, offset = 0, size = 0] = [
      errand.files[index],
      errand.offsets[index],
      errand.sizes[index],
    ]
    return file === undefined
      ? undefined
      : sliceSource(fileSource(file, offset + size), offset, size)
  }
  // From the far end, so that threads seldom meet. The main thread redoes, and reports, what fails.
  hashFreePieces(errand, [...errand.files.keys()].reverse(), pieceAt, signal).catch(() => undefined)
})

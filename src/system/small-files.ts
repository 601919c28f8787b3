// Reads and hashes many small files. Opening them takes most of the time, so the workers do that for
// the next batches while the caller looks at one.

import { hash } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { asBuffer } from '../core/bytes.js'
import { chunkBytes, yieldToEventLoop } from '../core/chunks.js'
import type { Source } from '../core/source.js'
import { fileSource } from './files.js'
import { WorkerGroup } from './worker-pool.js'

/** The two digests that nearly every seal has, in base64. */
interface UsualDigests {
  readonly sha1: string
  readonly sha256: string
}

const sha1Digits = 28
const sha256Digits = 44
const digestDigits = sha1Digits + sha256Digits

export interface ReadingJob {
  readonly files: readonly string[]
  readonly sizes: readonly number[]
}

/** Reading this many files takes about as long as starting a worker. */
export const filesBeforeWorkers = 4096
/** The caller has work for each file too, and cannot keep up with more. */
const mostWorkers = 2
const mostFilesInBatch = 512
const mostPendingBatches = 6

/**
 * Shows `use` each of `files` with its bytes, in no fixed order. Files are taken only as they are
 * needed, so a generator can go on listing folders while the workers read.
 */
export async function readSmallFiles<File extends { readonly content: Source }>(
  files: Iterable<File>,
  signal: AbortSignal,
  use: (file: File, bytes: Buffer, digests: UsualDigests) => void,
): Promise<void> {
  const workerCount = Math.min(availableParallelism() - 1, mostWorkers)
  const workers = new WorkerGroup(workerCount)
  const pending = new Set<Promise<void>>()
  const ready: { batch: readonly File[]; read?: Uint8Array }[] = []

  function send(batch: readonly File[]): boolean {
    const job = jobFor(batch.map(({ content }) => content))
    if (!job) return false
    const reply: Promise<void> = workers
      .run({ kind: 'read', ...job })
      // If the worker fails, this thread reads the batch itself, and reports any fault that it meets.
      .catch(() => undefined)
      .then((read) => {
        pending.delete(reply)
        ready.push({ batch, read })
      })
    pending.add(reply)
    return true
  }

  function useReady(): void {
    for (const { batch, read } of ready.splice(0)) {
      const bytes = asBuffer(read ?? readBatch(batch.map(({ content }) => content)))
      const text = bytes.toString('latin1', 0, batch.length * digestDigits)
      let start = text.length
      batch.forEach((file, index) => {
        const at = index * digestDigits
        const sha1 = text.slice(at, at + sha1Digits)
        const sha256 = text.slice(at + sha1Digits, at + digestDigits)
        use(file, bytes.subarray(start, start + file.content.size), { sha1, sha256 })
        start += file.content.size
      })
    }
  }

  try {
    let count = 0
    for (const batch of batchesOf(files)) {
      count += batch.length
      const canUseWorker =
        count > filesBeforeWorkers && workerCount > 0 && pending.size < mostPendingBatches
      if (!(canUseWorker && send(batch))) ready.push({ batch })
      await yieldToEventLoop(signal)
      useReady()
    }
    while (pending.size > 0) {
      await Promise.race(pending)
      useReady()
    }
  } finally {
    await workers.close()
  }
}

/** Undefined unless all are files on disk, which are all that a worker can read. */
function jobFor(contents: readonly Source[]): ReadingJob | undefined {
  const files = contents.map(({ file }) => file)
  return files.every((file) => file !== undefined)
    ? { files, sizes: contents.map(({ size }) => size) }
    : undefined
}

function* batchesOf<File extends { readonly content: Source }>(
  files: Iterable<File>,
): Generator<File[]> {
  let batch: File[] = []
  let size = 0
  for (const file of files) {
    size += file.content.size
    if (batch.push(file) < mostFilesInBatch && size < chunkBytes) continue
    yield batch
    batch = []
    size = 0
  }
  if (batch.length > 0) yield batch
}

export function readOnWorker({ files, sizes }: ReadingJob): Uint8Array {
  return readBatch(files.map((file, index) => fileSource(file, sizes[index])))
}

/** The digests of all the files, and then their bytes end to end. */
function readBatch(contents: readonly Source[]): Buffer {
  let end = contents.length * digestDigits
  const batch = Buffer.allocUnsafeSlow(contents.reduce((sum, { size }) => sum + size, end))
  let digests = ''
  for (const content of contents) {
    const bytes = new Uint8Array(batch.buffer, end, content.size)
    end += content.size
    content.readInto(bytes, 0)
    digests += hash('sha1', bytes, 'base64') + hash('sha256', bytes, 'base64')
  }
  batch.write(digests, 'latin1')
  return batch
}

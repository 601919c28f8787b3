// The entry point of every worker thread, bundled as dist/worker.js. The code for decoding and for
// writing is loaded on first use, so that a thread which only hashes starts quickly.

import { parentPort } from 'node:worker_threads'
import { MachsealError } from '../core/error.js'
import { hashOnWorker } from './hashing.js'
import { readOnWorker } from './small-files.js'
import type { WorkerJob, WorkerReply } from './worker-pool.js'

async function perform(job: WorkerJob): Promise<Uint8Array> {
  switch (job.kind) {
    case 'hash':
      await hashOnWorker(job)
      return new Uint8Array()
    case 'read':
      return readOnWorker(job)
    case 'decode': {
      const { decodeChunk } = await import('./decoding.js')
      return decodeChunk(job)
    }
    case 'write': {
      const { writeSmallFiles } = await import('./staging/file-batches.js')
      writeSmallFiles(job.files)
      return new Uint8Array()
    }
  }
}

async function answer(job: WorkerJob): Promise<void> {
  try {
    const output = await perform(job)
    parentPort?.postMessage({ output } satisfies WorkerReply, [output.buffer as ArrayBuffer])
  } catch (error) {
    // Any other error is a bug. It ends this thread, and the pool passes it to the caller.
    if (!(error instanceof MachsealError)) throw error
    const { code, wording } = error
    parentPort?.postMessage({ code, wording } satisfies WorkerReply)
  }
}

// Replies carry no id, so they must go out in the order of the jobs.
let previous = Promise.resolve()
parentPort?.on('message', (job: WorkerJob) => {
  previous = previous.then(() => answer(job))
})

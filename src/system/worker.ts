/** The entry point of a worker thread, bundled as `dist/worker.js`. */
import { parentPort } from 'node:worker_threads'
import { MachsealError } from '../core/error.js'
import { type DecodingJob, decodeChunk } from './decoding-chunk.js'
import type { WorkerReply } from './worker-pool.js'

async function answer(job: DecodingJob): Promise<void> {
  try {
    const plain = await decodeChunk(job)
    parentPort?.postMessage({ plain } satisfies WorkerReply, [plain.buffer as ArrayBuffer])
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    const { code, message, hint } = error
    parentPort?.postMessage({ code, message, hint } satisfies WorkerReply)
  }
}

// Replies carry no id, so they must go out in the order of the jobs.
let previous = Promise.resolve()
parentPort?.on('message', (job: DecodingJob) => {
  previous = previous.then(() => answer(job))
})

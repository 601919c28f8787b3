// The worker threads of this process. Hashing, decoding, and reading and writing small files all
// share them. `worker.ts` is the code that each thread runs.

import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { MachsealError } from '../core/error.js'
import { Phrase, type Text } from '../core/phrase.js'
import type { DecodingJob } from './decoding.js'
import type { HashingJob } from './hashing.js'
import type { ReadingJob } from './small-files.js'
import type { SmallFile } from './staging/file-batches.js'

export type WorkerJob =
  | ({ readonly kind: 'hash' } & HashingJob)
  | ({ readonly kind: 'read' } & ReadingJob)
  | ({ readonly kind: 'decode' } & DecodingJob)
  | { readonly kind: 'write'; readonly files: readonly SmallFile[] }

/** An error loses its class and its own fields between threads, so these are sent instead. */
type WorkerFailure = Pick<MachsealError, 'code' | 'wording'>

/** `output` is empty unless the job was to read or decode. */
export type WorkerReply = { readonly output: Uint8Array } | WorkerFailure

interface Thread {
  readonly worker: Worker
  /** The jobs that await a reply, oldest first. All of them come from `owner`. */
  readonly pending: { resolve(output: Uint8Array): void; reject(error: unknown): void }[]
  owner: WorkerGroup
}

const pool = new Set<Thread>()

/**
 * One caller's share of the pool: up to `size` threads. A group takes over any idle thread before
 * it starts a new one. It never shares a busy thread, so its jobs do not wait behind another
 * group's, and closing it stops no work but its own.
 */
export class WorkerGroup {
  readonly #size: number

  constructor(size: number) {
    this.#size = size
  }

  /** Queues the job on the least busy thread at once, so that it runs while the caller is busy. */
  async run(job: WorkerJob): Promise<Uint8Array> {
    const own = this.#threads()
    const [leastBusy] = own.sort((a, b) => a.pending.length - b.pending.length)
    const needsNoMore = leastBusy && (isIdle(leastBusy) || own.length >= this.#size)
    const thread = needsNoMore ? leastBusy : this.#addThread()
    thread.worker.ref()
    return send(thread, job)
  }

  /**
   * Gives the same job to `size` threads. It is for work that the caller can also finish alone, so
   * these jobs do not keep the process alive.
   */
  broadcast(job: WorkerJob): Promise<Uint8Array>[] {
    this.start()
    return this.#threads().map((thread) => send(thread, job))
  }

  /** Gets up to `size` threads before there is a job for them. They do not keep the process alive. */
  start(): void {
    try {
      while (this.#threads().length < this.#size) this.#addThread()
    } catch {
      // The callers of this and of `broadcast` can finish their work alone.
    }
  }

  /** Stops the group's threads. Jobs that have not finished are rejected. */
  async close(): Promise<void> {
    const stopping = this.#threads().map((thread) => {
      pool.delete(thread)
      // A late reply would unref the worker, and the process could then exit during this wait.
      return thread.worker.removeAllListeners('message').terminate()
    })
    await Promise.all(stopping)
  }

  #threads(): Thread[] {
    return [...pool].filter((thread) => thread.owner === this)
  }

  #addThread(): Thread {
    const spare = [...pool].find((thread) => thread.owner !== this && isIdle(thread))
    if (!spare) return startThread(this)
    spare.owner = this
    return spare
  }
}

function isIdle(thread: Thread): boolean {
  return thread.pending.length === 0
}

function send({ worker, pending }: Thread, job: WorkerJob): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    worker.postMessage(job)
    pending.push({ resolve, reject })
  })
}

function errorFrom({ code, wording: { message, path, hint } }: WorkerFailure): MachsealError {
  // A phrase arrives as a plain object with the same parts.
  const restore = (text: Text): Text => (typeof text === 'string' ? text : new Phrase(text.parts))
  return new MachsealError(code, restore(message), {
    path: path && restore(path),
    hint: hint && restore(hint),
  })
}

function newWorker(): Worker {
  try {
    // A worker would inherit this process's Node flags, and it refuses some, such as --input-type.
    return new Worker(new URL('./worker.js', import.meta.url), { execArgv: [] })
  } catch (cause) {
    throw new MachsealError('unsupported', 'A worker thread cannot be started', {
      hint: 'Under Node’s permission model, add --allow-worker. Otherwise raise the limit on threads.',
      cause,
    })
  }
}

function startThread(owner: WorkerGroup): Thread {
  const worker = newWorker()
  const thread: Thread = { worker, pending: [], owner }

  function discard(error: unknown): void {
    pool.delete(thread)
    for (const job of thread.pending.splice(0)) job.reject(error)
  }

  worker.on('message', (reply: WorkerReply) => {
    const job = thread.pending.shift()
    if (isIdle(thread)) worker.unref()
    if ('output' in reply) job?.resolve(reply.output)
    else job?.reject(errorFrom(reply))
  })
  worker.on('error', discard)
  worker.on('exit', () => discard(new Error('A worker thread stopped before its job was done')))
  worker.unref()
  pool.add(thread)
  return thread
}

const libuvDefaultThreads = 4
/** We never compress more blocks than this at once. */
const mostLibuvThreads = 32

/**
 * zlib runs on libuv's threads, not on our workers. This asks for one for each core. libuv reads the
 * variable when its threads are first used. Node 20 has already used them to load this module, so
 * on that version the variable only counts if it was set before Node started.
 */
export function sizeThreadPool(env: Record<string, string | undefined>): void {
  const threads = Math.min(Math.max(libuvDefaultThreads, availableParallelism()), mostLibuvThreads)
  env.UV_THREADPOOL_SIZE ||= String(threads)
}

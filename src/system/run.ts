// What one run owns: its HTTP connections and its temporary files. Both end with the run, and the
// files of a run that was killed are removed by a later one.

import { mkdtempSync, readdirSync, realpathSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { threadId } from 'node:worker_threads'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digest } from '../core/digest.js'
import { amended, MachsealError } from '../core/error.js'
import type { Sink } from '../core/source.js'
import { errnoOf, FileSink, succeeds, withIo } from './files.js'
import { HttpClient } from './http.js'
import { removeAll } from './staging/disk.js'

/** The part of a context that a front end supplies. */
export type BaseContext = Omit<Context, 'http' | 'scratch' | 'scratchFolder' | 'packed'>

/** Gives `work` a context, then cancels its requests and removes its temporary files. */
export async function withContext<T>(
  base: BaseContext,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  const ended = new AbortController()
  const run: BaseContext = { ...base, signal: AbortSignal.any([base.signal, ended.signal]) }
  const client = new HttpClient(run)
  const scratch = new Scratch()
  try {
    return await work({
      ...run,
      http: (call) => client.call(call),
      scratch: () => scratch.create(),
      scratchFolder: () => scratch.createFolder(),
      packed: { pieces: new Map(), bytes: 0, pageDigests: new WeakMap() },
    })
  } finally {
    ended.abort()
    await client.close()
    scratch.remove()
  }
}

/** A new folder in the system's temporary one, with a name that starts with `prefix`. */
export function makeTemporaryFolder(prefix: string): string {
  try {
    return withIo('write', tmpdir(), () => mkdtempSync(join(tmpdir(), prefix)))
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    throw amended(error, {
      hint: 'This is the temporary folder. Set TMPDIR, or TEMP on Windows, to one that can be written and has room.',
    })
  }
}

const scratchPrefix = 'machseal-scratch-'

function removeFoldersOfKilledRuns(): void {
  try {
    for (const name of readdirSync(tmpdir())) {
      if (!name.startsWith(scratchPrefix) || !isOwnerGone(name.slice(scratchPrefix.length)))
        continue
      removeAll(join(tmpdir(), name))
    }
  } catch {
    // The folder may belong to another user, and then only they can remove it.
  }
}

/** The temporary files of one run, in a private folder that is made when it is first needed. */
export class Scratch {
  #folder: string | undefined
  readonly #sinks: FileSink[] = []

  create(): Sink {
    const sink = new FileSink(join(this.#root(), String(this.#sinks.length)))
    this.#sinks.push(sink)
    return sink
  }

  createFolder(): string {
    return withIo('write', tmpdir(), () =>
      realpathSync.native(mkdtempSync(join(this.#root(), 'folder-'))),
    )
  }

  #root(): string {
    if (this.#folder === undefined) {
      removeFoldersOfKilledRuns()
      this.#folder = makeTemporaryFolder(`${scratchPrefix}${ownerTag()}-`)
    }
    return this.#folder
  }

  remove(): void {
    for (const sink of this.#sinks.splice(0)) sink.close()
    const folder = this.#folder
    // A failure here must not hide the run's outcome. The next run clears what is left.
    if (folder !== undefined) succeeds(() => removeAll(folder))
    this.#folder = undefined
  }
}

const processStart = String(Math.round(performance.timeOrigin))

function machineTag(): string {
  return toHex(digest('sha256', Buffer.from(hostname()))).slice(0, 8)
}

/** Identifies this process. It goes into the names of temporary folders, for `isOwnerGone`. */
export function ownerTag(): string {
  return `${machineTag()}-${process.pid}-${threadId}-${processStart}`
}

/** True if the process with this tag has ended. One on another machine counts as still running. */
export function isOwnerGone(tag: string): boolean {
  const [machine, pid, thread, start] = tag.split('-')
  if (machine !== machineTag() || !(Number(pid) > 0)) return false
  // A restarted container hands out the same process ids again.
  if (Number(pid) === process.pid) return Number(thread) === threadId && start !== processStart
  try {
    process.kill(Number(pid), 0)
    return false
  } catch (error) {
    return errnoOf(error) === 'ESRCH'
  }
}

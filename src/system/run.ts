import type { Context } from '../core/context.js'
import { HttpClient } from './http.js'
import { Scratch } from './scratch.js'

/** The part of a context that a front end supplies. */
export type Host = Omit<Context, 'http' | 'scratch' | 'scratchFolder'>

/** Gives `work` a context, and ends whatever it left running or lying about. */
export async function withContext<T>(
  host: Host,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  const ended = new AbortController()
  const run: Host = { ...host, signal: AbortSignal.any([host.signal, ended.signal]) }
  const client = new HttpClient(run)
  const scratch = new Scratch()
  try {
    return await work({
      ...run,
      http: (call) => client.call(call),
      scratch: () => scratch.create(),
      scratchFolder: () => scratch.createFolder(),
    })
  } finally {
    ended.abort()
    await client.close()
    scratch.remove()
  }
}

import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { pause } from '../system/http.js'

const defaultPollSeconds = 5
const longestPollSeconds = 30
const growth = 1.5
const mostGrowth = 6

interface Schedule {
  readonly pollSeconds?: number
  readonly deadline?: Date
}

/** Counts from 1: at once, then after growing delays, and a last time at the deadline. */
export async function* polls(
  { pollSeconds = defaultPollSeconds, deadline }: Schedule,
  context: Context,
): AsyncGenerator<number> {
  const longest = Math.max(pollSeconds, Math.min(pollSeconds * mostGrowth, longestPollSeconds))
  for (let count = 1, seconds = pollSeconds; ; count++) {
    yield count
    const left = deadline ? deadline.getTime() - context.now().getTime() : Infinity
    if (left <= 0) return
    await pause(Math.min(seconds * 1000, left), context.signal)
    seconds = Math.min(seconds * growth, longest)
  }
}

/** For `catch`: hands back an outage, which a later poll may outlast, and throws the rest. */
export function keepOutage(error: unknown): MachsealError {
  if (error instanceof MachsealError && error.code === 'service-failed') return error
  throw error
}

import { setImmediate } from 'node:timers/promises'

const turnMilliseconds = 8
let turnStart = performance.now()

/** True once synchronous work has held the event loop long enough to call `breathe`. */
export function isTurnOver(): boolean {
  return performance.now() - turnStart > turnMilliseconds
}

/** Lets requests, progress and cancellation go on in the middle of long synchronous work. */
export async function breathe(signal: AbortSignal): Promise<void> {
  await setImmediate()
  turnStart = performance.now()
  signal.throwIfAborted()
}

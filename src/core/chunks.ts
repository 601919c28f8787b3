// Reading large sources piece by piece, without blocking the event loop for long.

import { setImmediate } from 'node:timers/promises'
import type { Source } from './source.js'

const mostBusySeconds = 0.008
// `performance` would tell the time too, but Node loads ten modules on its first use.
let lastYieldAt = process.uptime()

/** True once synchronous work has held the event loop for so long that it should yield. */
export function shouldYield(): boolean {
  return process.uptime() - lastYieldAt > mostBusySeconds
}

/** Lets requests, progress and cancellation go on in the middle of long synchronous work. */
export async function yieldToEventLoop(signal: AbortSignal): Promise<void> {
  await setImmediate()
  lastYieldAt = process.uptime()
  signal.throwIfAborted()
}

export const chunkBytes = 1 << 20

// One buffer serves every reader, because each chunk is filled and used with no `await` in between.
const shared = Buffer.allocUnsafeSlow(chunkBytes)

/** Streams a source in constant memory. `use` must be done with a chunk when it returns. */
export async function forEachChunk(
  source: Source,
  signal: AbortSignal,
  use: (chunk: Buffer, offset: number) => void,
): Promise<void> {
  for (let offset = 0; offset < source.size; offset += chunkBytes) {
    if (shouldYield()) await yieldToEventLoop(signal)
    const chunk = shared.subarray(0, Math.min(chunkBytes, source.size - offset))
    source.readInto(chunk, offset)
    use(chunk, offset)
  }
}

/** Stops reading at the first chunk that differs. */
export async function haveSameBytes(
  left: Source,
  right: Source,
  signal: AbortSignal,
): Promise<boolean> {
  if (left.size !== right.size) return false
  if (left === right) return true
  const half = chunkBytes / 2
  for (let offset = 0; offset < left.size; offset += half) {
    if (shouldYield()) await yieldToEventLoop(signal)
    const length = Math.min(half, left.size - offset)
    const [one, other] = [shared.subarray(0, length), shared.subarray(half, half + length)]
    left.readInto(one, offset)
    right.readInto(other, offset)
    if (!one.equals(other)) return false
  }
  return true
}

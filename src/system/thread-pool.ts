import { availableParallelism } from 'node:os'

const nodeDefault = 4
/** No more blocks than this are ever being compressed at once. */
const mostThreads = 32

/**
 * zlib runs on Node's pool, which is sized when it is first used. Node 20 has used it by now, to
 * load this module, so there only a variable set from outside counts.
 */
export function sizeThreadPool(env: Record<string, string | undefined>): void {
  const threads = Math.min(Math.max(nodeDefault, availableParallelism()), mostThreads)
  env.UV_THREADPOOL_SIZE ||= String(threads)
}

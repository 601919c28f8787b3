import { hostname } from 'node:os'
import { threadId } from 'node:worker_threads'
import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { errnoOf } from './io-error.js'

const started = String(Math.round(performance.timeOrigin))

function hostTag(): string {
  return toHex(digest('sha256', Buffer.from(hostname()))).slice(0, 8)
}

/** Names this process, so that a later run can tell what a killed one left behind. */
export function ownerTag(): string {
  return `${hostTag()}-${process.pid}-${threadId}-${started}`
}

/** False for another machine's tag, since nothing can be known of that process. */
export function isOwnerGone(tag: string): boolean {
  const [host, pid, thread, start] = tag.split('-')
  if (host !== hostTag() || !(Number(pid) > 0)) return false
  // A restarted container hands out the same process ids again.
  if (Number(pid) === process.pid) return Number(thread) === threadId && start !== started
  try {
    process.kill(Number(pid), 0)
    return false
  } catch (error) {
    return errnoOf(error) === 'ESRCH'
  }
}

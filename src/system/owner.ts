import { hostname } from 'node:os'
import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { errnoOf } from './io-error.js'

function hostTag(): string {
  return toHex(digest('sha256', Buffer.from(hostname()))).slice(0, 8)
}

/** Names this process, so that a later run can tell what a killed one left behind. */
export function ownerTag(): string {
  return `${hostTag()}-${process.pid}`
}

/** False for another machine's tag, since nothing can be known of that process. */
export function isOwnerGone(tag: string): boolean {
  const [host, pid] = tag.split('-')
  if (host !== hostTag() || !(Number(pid) > 0)) return false
  try {
    process.kill(Number(pid), 0)
    return false
  } catch (error) {
    return errnoOf(error) === 'ESRCH'
  }
}

import type { Part } from '../code/description.js'
import { ticketHashOf } from '../code/ticket-place.js'
import { sameBytes } from '../core/bytes.js'
import type { VerifyOptions } from './options.js'

/** Why the ticket is not Apple's ticket for this code. Revocation cannot be seen offline. */
export async function ticketProblems(
  ticket: Uint8Array,
  parts: readonly Part[],
  { trust }: VerifyOptions,
): Promise<readonly string[]> {
  const { verifyTicket } = await import('../pki/ticket.js')
  const { problems, hashes } = verifyTicket(ticket, await trust())
  if (problems.length > 0) return problems
  const own = parts.flatMap(({ signature }) => (signature ? [ticketHashOf(signature)] : []))
  const isListed = own.some(({ hashType, hash }) =>
    hashes.some((listed) => listed.hashType === hashType && sameBytes(listed.hash, hash)),
  )
  return isListed ? [] : ['The ticket was issued for other code']
}

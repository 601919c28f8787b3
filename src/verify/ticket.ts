import { sameBytes } from '../core/bytes.js'
import { defectOf } from '../core/error.js'
import type { Signable } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'
import { stapledTicket } from '../kinds/ticket-place.js'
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
  const own = parts.flatMap(({ ticketHash }) => ticketHash ?? [])
  const isListed = own.some(({ hashType, hash }) =>
    hashes.some((listed) => listed.hashType === hashType && sameBytes(listed.hash, hash)),
  )
  return isListed ? [] : ['The ticket was issued for other code']
}

/** Undefined if there is no ticket. */
export async function stapledTicketProblems(
  code: Signable,
  parts: readonly Part[],
  options: VerifyOptions,
): Promise<readonly string[] | undefined> {
  try {
    const ticket = await stapledTicket(code)
    return ticket && (await ticketProblems(ticket, parts, options))
  } catch (error) {
    // In an image or package, a signature that cannot be read hides the ticket, and is reported.
    return parts.some(({ ticketHash }) => ticketHash)
      ? [defectOf(error).message]
      : void defectOf(error)
  }
}

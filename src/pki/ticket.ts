// Verifies that Apple's notary signed a ticket.

import { enforceLimit } from '../core/limits.js'
import { childrenOf, malformedDer, paddedElement, wholeElement } from '../formats/der.js'
import { parseTicket, type Ticket, type TicketHash } from '../formats/ticket.js'
import { isValidSignature } from './certificate.js'
import { markers } from './oids.js'
import { parseProblem } from './signed-data.js'
import { chainProblems, type Trust } from './trust.js'

interface TicketVerdict {
  /** Empty if the ticket is intact and Apple's. Revocation cannot be seen offline. */
  readonly problems: readonly string[]
  /** The hashes that the ticket covers. Empty if there are problems. */
  readonly hashes: readonly TicketHash[]
  readonly issued?: Date
}

export function verifyTicket(bytes: Uint8Array, trust: Trust): TicketVerdict {
  try {
    const ticket = parseTicket(bytes)
    const problems = ticketProblems(ticket, trust)
    return { problems, hashes: problems.length > 0 ? [] : ticket.hashes, issued: ticket.issued }
  } catch (error) {
    return { problems: [parseProblem('The ticket', error)], hashes: [] }
  }
}

/** Apple's policy for tickets ignores expiry. */
function ticketProblems({ chain, signed, signature }: Ticket, trust: Trust): string[] {
  const carried = childrenOf(wholeElement(chain))
  enforceLimit('certificates', carried.length)
  const [leaf, ...others] = carried.map(({ bytes }) => trust.parse(bytes))
  if (!leaf) throw malformedDer()
  if (!isValidSignature(leaf, 'sha256', signed, paddedElement(signature).bytes)) {
    return ['The ticket does not match its signature']
  }
  const { certificates, apple } = trust.chainOf(leaf, others)
  const isNotary =
    apple &&
    certificates.length === 3 &&
    leaf.extensions.has(markers.ticketSigner) &&
    certificates[1]?.extensions.has(markers.ticketAuthority)
  return isNotary ? chainProblems(certificates) : ['The ticket was not signed by Apple’s notary']
}

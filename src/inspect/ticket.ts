import { toHex } from '../core/bytes.js'
import { enforceLimit } from '../core/limits.js'
import { childrenOf, wholeElement } from '../formats/der.js'
import { parseTicket } from '../formats/ticket.js'
import type { Trust } from '../pki/trust.js'
import { type CertificateDetails, describeCertificates, parseEach } from './certificates.js'
import type { Damage } from './damage.js'

export type TicketDetails = {
  readonly issued: string
  /** Whether it lists the item that it is stapled to. */
  readonly listsItem: boolean
  readonly hashes: readonly string[]
  readonly certificates: readonly CertificateDetails[]
}

/** `own` are the hashes that the item could be listed by. */
export function ticketDetails(
  bytes: Uint8Array,
  own: readonly (string | undefined)[],
  trust: Trust,
  damage: Damage,
): TicketDetails | undefined {
  const ticket = damage.attempt('The ticket', () => parseTicket(bytes))
  if (!ticket) return undefined
  const chain = damage.attempt('The ticket’s chain', () => childrenOf(wholeElement(ticket.chain)))
  const ders = chain?.map((element) => element.bytes) ?? []
  enforceLimit('certificates', ders.length)
  const carried = parseEach(ders, trust, damage)
  const hashes = ticket.hashes.map(({ hash }) => toHex(hash))
  return {
    issued: ticket.issued.toISOString(),
    listsItem: hashes.some((hash) => own.includes(hash)),
    hashes,
    certificates: describeCertificates(carried[0], carried, trust, damage).details,
  }
}

// Fetches notarization tickets from Apple's CloudKit database, and staples them.

import * as v from 'valibot'
import { type Context, Retry } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { type TicketHash, ticketRecordName } from '../formats/ticket.js'
import { type Code, isSignable } from '../kinds/code.js'
import type { Edits } from '../kinds/edits.js'
import { writeTicket } from '../kinds/stored-signature.js'
import { quoteReply, readJson, unreadableReply } from '../system/replies.js'
import { outageHint } from './api.js'
import { polls, returnIfOutage, serviceUrl } from './service.js'

export const ticketServicePath =
  '/database/1/com.apple.gk.ticket-delivery/production/public/records/lookup'
const appleHost = 'https://api.apple-cloudkit.com'

interface TicketSettings {
  readonly ticketUrl?: string
  /** How long to keep polling. A ticket can appear minutes after its verdict. */
  readonly patienceSeconds: number
  readonly pollSeconds?: number
}

const lookupReply = v.object({
  records: v.array(
    v.object({
      recordName: v.string(),
      serverErrorCode: v.nullish(v.string(), 'NOT_FOUND'),
      deleted: v.nullish(v.boolean()),
      fields: v.nullish(v.object({ signedTicket: v.nullish(v.object({ value: v.string() })) })),
    }),
  ),
})

/** The bytes that Apple serves for a hash, or undefined if it has none. The caller verifies them. */
export function findTicket(
  hash: TicketHash,
  { ticketUrl = appleHost }: Pick<TicketSettings, 'ticketUrl'>,
  context: Context,
): Promise<Uint8Array | undefined> {
  const url = serviceUrl(flag('ticketUrl'), ticketUrl, ticketServicePath).href
  return lookUp(url, ticketRecordName(hash), context)
}

/** As `findTicket`, but it waits for the ticket to appear, and throws if it does not. */
export async function fetchTicket(
  hash: TicketHash,
  { ticketUrl, patienceSeconds, pollSeconds }: TicketSettings,
  context: Context,
): Promise<Uint8Array> {
  const recordName = ticketRecordName(hash)
  const deadline = new Date(context.now().getTime() + patienceSeconds * 1000)
  let answer: Uint8Array | MachsealError | undefined
  for await (const count of polls({ pollSeconds, deadline }, context)) {
    if (count === 2) context.report({ type: 'info', message: 'Waiting for the ticket to appear' })
    answer = await findTicket(hash, { ticketUrl }, context).catch(returnIfOutage)
    if (answer instanceof Uint8Array) return answer
  }
  throw (
    answer ??
    new MachsealError('no-ticket', `Apple has no ticket for this code (${recordName})`, {
      hint: 'It was never notarized, was found Invalid, or was signed again since: see `machseal notary list`. If it was accepted moments ago, run `machseal staple` in a few minutes.',
    })
  )
}

function lookUp(url: string, name: string, context: Context): Promise<Uint8Array | undefined> {
  return context.http({
    service: 'The ticket server',
    hint: outageHint,
    request: () => ({
      url,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ records: [{ recordName: name }] }),
    }),
    read({ status, body }) {
      if (status !== 200) {
        throw new MachsealError('service-failed', `The ticket server answered HTTP ${status}`, {
          hint: phrase`Check any proxy, and that ${flag('ticketUrl')} is the whole lookup URL.`,
        })
      }
      const reply = readJson(lookupReply, body)
      if (!reply) return unreadableReply
      const record = reply.records.find(({ recordName }) => recordName === name)
      if (!record || record.deleted) return undefined
      const { fields, serverErrorCode } = record
      if (fields?.signedTicket) return Buffer.from(fields.signedTicket.value, 'base64')
      if (serverErrorCode === 'NOT_FOUND') return undefined
      return new Retry(`answered ${quoteReply(serverErrorCode)}`)
    },
  })
}

/**
 * Writes each ticket into the code whose label is its key. An archive cannot hold a ticket, so its
 * items are stapled and it is packed again.
 */
export async function stapleTickets(
  codes: readonly Code[],
  tickets: ReadonlyMap<string, Uint8Array>,
  edits: Edits,
  context: Context,
): Promise<void> {
  for (const code of codes) {
    if (code.kind === 'archive') {
      await stapleTickets(code.children, tickets, edits, context)
      await edits.repack(code, context)
    }
    const ticket = tickets.get(code.label)
    if (ticket && isSignable(code)) await writeTicket(code, ticket, edits)
  }
}

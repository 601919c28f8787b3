import type { Context } from '../core/context.js'
import { type Code, isSignable } from '../kinds/code.js'
import type { Edits } from '../kinds/edits.js'
import { writeTicket } from '../kinds/ticket-place.js'

/** `tickets` is by label. An archive cannot hold a ticket, so it is packed again around its items. */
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

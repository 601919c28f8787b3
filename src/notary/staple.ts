import type { Code } from '../code/code.js'
import type { Edits } from '../code/edits.js'
import { ticketPath } from '../code/ticket-place.js'
import type { Context } from '../core/context.js'
import { bytesSource } from '../core/source.js'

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
    const [path, ticket] = [ticketPath(code), tickets.get(code.label)]
    if (path && ticket) edits.write({ tree: code.tree, path }, bytesSource(ticket))
  }
}

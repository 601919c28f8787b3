// What the notary knows code by, and where each kind keeps its ticket.

import { defectOf } from '../core/error.js'
import { cdhashOf } from '../formats/signature/code-directory.js'
import type { Signature } from '../formats/signature/signature.js'
import type { TicketHash } from '../formats/ticket.js'
import { type Code, isSignable, type Signable } from './code.js'
import type { Part } from './description.js'
import type { Edits } from './edits.js'
import { readSignature, slicesOf } from './stored-signature.js'
import { kindOfCode } from './table.js'

export function canHoldTicket(code: Code): boolean {
  const store = kindOfCode(code)?.ticket
  return store !== undefined && isSignable(code) && (store.canHold?.(code) ?? true)
}

export async function stapledTicket(code: Signable): Promise<Uint8Array | undefined> {
  return kindOfCode(code)?.ticket?.read(code)
}

/** Replaces any ticket that is there. */
export async function writeTicket(code: Signable, ticket: Uint8Array, edits: Edits): Promise<void> {
  await kindOfCode(code)?.ticket?.write(code, ticket, edits)
}

export function ticketHashOf({ directories, best }: Signature): TicketHash {
  const directory = directories.find(({ hashType }) => hashType === 2) ?? best
  return { hashType: directory.hash === 'sha1' ? 1 : 2, hash: cdhashOf(directory) }
}

/** Read, not verified. A part that is unsigned or damaged has no hash. */
export function ticketParts(code: Signable): Promise<Part[]> {
  async function hashOf(slice: Part['slice']): Promise<TicketHash | undefined> {
    const store = kindOfCode(code)?.ticket
    if (store?.hash) return store.hash(code)
    const signature = readSignature(code, slice)
    return signature && ticketHashOf(signature)
  }
  const orNone = (error: unknown): undefined => void defectOf(error)
  return Promise.all(
    slicesOf(code).map(async (slice) => ({ slice, ticketHash: await hashOf(slice).catch(orNone) })),
  )
}

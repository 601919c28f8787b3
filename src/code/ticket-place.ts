import { readStart, readWhole } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { sealName } from '../formats/seal/scan.js'
import { cdhashOf } from '../formats/signature/code-directory.js'
import type { Signature } from '../formats/signature/signature.js'
import type { TicketHash } from '../formats/ticket/ticket.js'
import type { Code } from './code.js'

/** Apple reads a bundle's ticket only from `Contents/CodeResources`. */
export function ticketPath(code: Code): string | undefined {
  const isAppStyle = code.kind === 'bundle' && code.layout.style === 'contents'
  return isAppStyle ? `${code.layout.root}/${sealName}` : undefined
}

export function stapledTicket(code: Code): Buffer | undefined {
  const path = ticketPath(code)
  const file = path === undefined ? undefined : fileAt(code.tree, path)
  // Old tools left a copy of the seal under that name.
  if (!file || readStart(file.content, 5).toString() === '<?xml') return undefined
  return readWhole(file.content, 'ticketBytes')
}

/** The name that the notary and its tickets know a signature by. */
export function ticketHashOf({ directories, best }: Signature): TicketHash {
  const directory = directories.find(({ hashType }) => hashType === 2) ?? best
  return { hashType: directory.hash === 'sha1' ? 1 : 2, hash: cdhashOf(directory) }
}

// What the notary knows code by, and where each kind keeps its ticket.
import { defectOf } from '../core/error.js'
import { bytesSource, patchSource, readStart, readWhole } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { sealName } from '../formats/seal/rules.js'
import {
  CSMAGIC_BLOBWRAPPER,
  encodeSuperBlob,
  slots,
  unwrapBlob,
  wrapBlob,
} from '../formats/signature/blob.js'
import { cdhashOf } from '../formats/signature/code-directory.js'
import type { Signature } from '../formats/signature/signature.js'
import type { TicketHash } from '../formats/ticket.js'
import { signaturePatches } from '../formats/udif/trailer.js'
import type { XarSignature } from '../formats/xar/signature.js'
import { type Code, isDistributable, type Signable } from './code.js'
import type { Part } from './description.js'
import type { Edits } from './edits.js'
import { readPackageSignature, readSignature, slicesOf } from './stored-signature.js'

/** Apple reads a bundle's ticket only from `Contents/CodeResources`. */
export function ticketPath(code: Code): string | undefined {
  const isAppStyle = code.kind === 'bundle' && code.layout.style === 'contents'
  return isAppStyle ? `${code.layout.root}/${sealName}` : undefined
}

export function canHoldTicket(code: Code): boolean {
  return isDistributable(code) || ticketPath(code) !== undefined
}

export async function stapledTicket(code: Signable): Promise<Uint8Array | undefined> {
  if (code.kind === 'package') return (await readPackageSignature(code)).ticket
  if (code.kind === 'disk-image') {
    const blob = readSignature(code, undefined)?.blobs.get(slots.ticket)
    return blob && unwrapBlob(CSMAGIC_BLOBWRAPPER, blob)
  }
  const path = ticketPath(code)
  const file = path === undefined ? undefined : fileAt(code.tree, path)
  // Old tools left a copy of the seal under that name.
  if (!file || readStart(file.content, 5).toString() === '<?xml') return undefined
  return readWhole(file.content, 'ticketBytes')
}

/** Replaces any ticket that is there. */
export async function writeTicket(code: Signable, ticket: Uint8Array, edits: Edits): Promise<void> {
  const { content } = code.file
  if (code.kind === 'package') {
    const { stapleXar } = await import('../formats/xar/signature.js')
    edits.write(code, patchSource(content, stapleXar(content, ticket)))
  } else if (code.kind === 'disk-image') {
    const blobs = new Map(readSignature(code, undefined)?.blobs)
    blobs.set(slots.ticket, wrapBlob(CSMAGIC_BLOBWRAPPER, ticket))
    edits.write(code, patchSource(content, signaturePatches(content, encodeSuperBlob(blobs))))
  }
  const path = ticketPath(code)
  if (path) edits.write({ tree: code.tree, path }, bytesSource(ticket))
}

export function ticketHashOf({ directories, best }: Signature): TicketHash {
  const directory = directories.find(({ hashType }) => hashType === 2) ?? best
  return { hashType: directory.hash === 'sha1' ? 1 : 2, hash: cdhashOf(directory) }
}

export function packageTicketHash({ checksum }: Pick<XarSignature, 'checksum'>): TicketHash {
  return { hashType: checksum.hash === 'sha1' ? 1 : 2, hash: checksum.stored.subarray(0, 20) }
}

/** Read, not verified. A part that is unsigned or damaged has no hash. */
export function ticketParts(code: Signable): Promise<Part[]> {
  async function hashOf(slice: Part['slice']): Promise<TicketHash | undefined> {
    if (code.kind === 'package') {
      const signature = await readPackageSignature(code)
      return signature.rsa && packageTicketHash(signature)
    }
    const signature = readSignature(code, slice)
    return signature && ticketHashOf(signature)
  }
  const orNone = (error: unknown): undefined => void defectOf(error)
  return Promise.all(
    slicesOf(code).map(async (slice) => ({ slice, ticketHash: await hashOf(slice).catch(orNone) })),
  )
}

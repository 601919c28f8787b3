// How a later run recognises what an earlier one signed and uploaded.

import { createHash } from 'node:crypto'
import { type Signable, topItems } from '../code/code.js'
import { readSignature, slicesOf } from '../code/stored-signature.js'
import { ticketHashOf } from '../code/ticket-place.js'
import { digestSource } from '../core/digest.js'
import { defectOf } from '../core/error.js'
import { pathBelow, walk } from '../core/tree.js'
import type { TicketHash } from '../formats/ticket/ticket.js'
import { diskTree } from '../system/disk-tree.js'
import type { Input, OpenInput } from './inputs.js'

/** One for each slice whose signature can be read. */
export function ticketHashesOf(code: Signable): TicketHash[] {
  return slicesOf(code).flatMap((slice) => {
    try {
      const signature = readSignature(code, slice)
      return signature ? [ticketHashOf(signature)] : []
    } catch (error) {
      defectOf(error)
      return []
    }
  })
}

/** A cdhash covers all of its item, and neither stapling nor zipping changes it. */
export function signedFingerprint({ codes }: OpenInput): string {
  const hash = createHash('sha256')
  for (const item of topItems(codes)) {
    for (const own of ticketHashesOf(item)) hash.update(own.hash)
    hash.update('\n')
  }
  return hash.digest('hex')
}

/** Of names, links and contents. Times and modes change when a build is passed between jobs. */
export async function contentFingerprint({ path }: Input, signal: AbortSignal): Promise<string> {
  const tree = diskTree(path)
  const hash = createHash('sha256')
  for (const [below, entry] of walk(tree)) {
    hash.update(
      JSON.stringify([
        pathBelow(tree.name, below),
        entry.kind === 'symlink' ? entry.target : entry.kind,
      ]),
    )
    if (entry.kind === 'file')
      hash.update((await digestSource(entry.content, ['sha256'], signal))[0])
  }
  return hash.digest('hex')
}

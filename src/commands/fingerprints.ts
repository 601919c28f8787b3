// How a later run recognises what an earlier one signed and uploaded.

import { createHash } from 'node:crypto'
import { topItems } from '../code/code.js'
import { ticketParts } from '../code/ticket-place.js'
import { digestSource } from '../core/digest.js'
import { pathBelow, walk } from '../core/tree.js'
import { diskTree } from '../system/disk-tree.js'
import type { Input, OpenInput } from './inputs.js'

/** A cdhash covers all of its item, and neither stapling nor zipping changes it. */
export async function signedFingerprint({ codes }: OpenInput): Promise<string> {
  const hash = createHash('sha256')
  for (const item of topItems(codes)) {
    for (const { ticketHash } of await ticketParts(item)) hash.update(ticketHash?.hash ?? '')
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

export function settingsFingerprint(options: object): string {
  // Where a profile lay does not matter, and what was parsed from bytes adds nothing to them.
  const text = JSON.stringify(options, (key, value) =>
    ['label', 'values'].includes(key) ? undefined : value,
  )
  return createHash('sha256').update(text).digest('hex')
}

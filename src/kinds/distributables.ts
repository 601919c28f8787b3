// Disk images and installer packages: containers that carry a signature of their own.

import type { Context } from '../core/context.js'
import type { Source } from '../core/source.js'
import { looksLikeXar } from '../formats/magic.js'
import {
  describeUnreadableImage,
  locateSignature,
  looksLikeUdif,
  unreadableImage,
} from '../formats/udif/trailer.js'
import type { Distributable } from './code.js'
import type { Container } from './container.js'

/** An image begins with its first chunk: zlib, bzip2, LZFSE, xz, or an empty boot block. */
const imageStart = /^(78(01|5e|9c|da)|425a68|627678|fd377a585a|0{64})/

/** Whether the file's end is worth reading, which is where an image is marked. */
export function mayBeDistributable(path: string, start: Buffer): boolean {
  return (
    looksLikeXar(start) || /\.dmg$/i.test(path) || imageStart.test(start.toString('hex', 0, 32))
  )
}

/** Throws for an image that can be neither opened nor signed. */
export function distributableKind(
  source: Source,
  start: Uint8Array,
  name: string,
): Distributable['kind'] | undefined {
  if (looksLikeXar(start)) return 'package'
  if (looksLikeUdif(source)) return 'disk-image'
  const problem = describeUnreadableImage(source)
  if (problem) throw unreadableImage(problem)
  // All that marks an image is at its end, so one that is cut short is known only by its name.
  if (name.endsWith('.dmg')) locateSignature(source)
  return undefined
}

export async function openDistributable(
  kind: Distributable['kind'],
  source: Source,
  context: Context,
): Promise<Container> {
  if (kind === 'package') return (await import('./pkg/reader.js')).openPackage(source, context)
  return (await import('./dmg/reader.js')).openDiskImage(source, context)
}

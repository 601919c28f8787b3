import type { Context } from '../core/context.js'
import type { Source } from '../core/source.js'
import { looksLikeGzip } from '../formats/gzip.js'
import { looksLikeZip } from '../formats/magic.js'
import { looksLikeTar } from '../formats/tar.js'
import type { Container, Unpacking } from './container.js'

/** Resolves to undefined if it can tell that nothing inside is wanted. */
export type Opener = (
  source: Source,
  context: Context,
  unpacking: Unpacking,
) => Promise<Container | undefined>

/** How to open a file that begins with `start`, if it is a container. */
export function containerOpener(start: Buffer): Opener | undefined {
  if (looksLikeZip(start))
    return async (...args) => (await import('./zip/reader.js')).openWantedZip(...args)
  if (looksLikeGzip(start))
    return async (...args) => (await import('./tar/gzip.js')).openGzip(...args)
  if (looksLikeTar(start))
    return async (...args) => (await import('./tar/reader.js')).openTar(...args)
  return undefined
}

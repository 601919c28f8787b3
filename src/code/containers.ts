import type { Container } from '../archive/container.js'
import type { Context } from '../core/context.js'
import type { Source } from '../core/source.js'
import { looksLikeZip } from '../formats/zip/signature.js'

type Opener = (source: Source, context: Context) => Promise<Container>

/** How to open a file that begins with `start`, if it is a container. */
export function containerOpener(start: Uint8Array): Opener | undefined {
  if (!looksLikeZip(start)) return undefined
  return async (source, context) =>
    (await import('../archive/zip-reader.js')).openZip(source, context)
}

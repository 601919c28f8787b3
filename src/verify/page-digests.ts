// A release checks the same program once as it is, and once in each file that it builds. Unpacking
// compares every piece with the file that it was packed from, and an equal piece is then read from
// that file. So every check reads the same parts of the same input, and only the first needs to hash
// them. That is sound because nothing is placed until `requireUnchanged` has found every input as it
// was. Signing adds nothing here: a signature is always compared with digests that a check has made.

import type { Context } from '../core/context.js'
import { concatSources, type Source } from '../core/source.js'
import { type DigestFormat, type DigestTable, hashPages, piecesOfPages } from '../system/hashing.js'

/** Gives what `hashPages` does. */
export async function checkedPageDigests<T extends DigestFormat>(
  code: Source,
  pageSize: number,
  formats: readonly T[],
  { packed, signal }: Context,
): Promise<DigestTable<T>[]> {
  if (pageSize === 0 || packed.pieces.size === 0) return hashPages(code, pageSize, formats, signal)
  const terms = [pageSize, ...formats.flatMap(({ hash, size }) => [hash, size])].join()
  const pieces = piecesOfPages(code, pageSize).map((piece) => {
    const place = piece.locate?.(0, piece.size)
    const known = (place && packed.pageDigests.get(place.whole)) ?? new Map<string, Buffer[]>()
    if (place) packed.pageDigests.set(place.whole, known)
    return { piece, known, key: `${place?.offset},${piece.size},${terms}` }
  })

  // Only the last piece can end inside a page, so the pages of these stay as they were.
  const unknown = pieces.filter(({ known, key }) => !known.has(key))
  const joined = concatSources(unknown.map(({ piece }) => piece))
  const tables = await hashPages(joined, pageSize, formats, signal)
  let page = 0
  for (const { piece, known, key } of unknown) {
    const first = page
    page += Math.ceil(piece.size / pageSize)
    known.set(
      key,
      tables.map(({ size, digests }) => digests.subarray(first * size, page * size)),
    )
  }
  return formats.map((format, index) => ({
    ...format,
    digests: Buffer.concat(pieces.flatMap(({ known, key }) => known.get(key)?.[index] ?? [])),
  }))
}

// A XIP is a signed XAR whose member Content is a cpio archive, compressed as pbzx.

import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { damaged } from '../../core/error.js'
import type { Source } from '../../core/source.js'
import { fileAt, type Tree } from '../../core/tree.js'
import { memberElements } from '../../formats/xar/members.js'
import { readXar } from '../../formats/xar/toc.js'
import { foldAppleDoubles } from '../archive/members.js'
import { BoundedSpool, openMembers, unpackArchive } from '../pkg/unpack.js'

/** Tells a XIP from a package. `source` must pass `looksLikeXar`. */
export function isXip(source: Source): boolean {
  const members = memberElements(readXar(source).toc)
  return members.has('Content') && !members.has('Distribution') && !members.has('PackageInfo')
}

/** Checks the checksums, but not the signature. */
export async function openXip(source: Source, context: Context): Promise<Tree> {
  const members = await openMembers(readXar(source), (path) => path === 'Content', context)
  const content = fileAt(members, 'Content')?.content
  if (!content) throw damaged('The XIP has no Content')
  const draft = new Draft()
  const output = new BoundedSpool(context, source.size)
  await unpackArchive(content, { draft, folder: '', output }, context)
  output.finish()
  foldAppleDoubles(draft)
  return draft
}

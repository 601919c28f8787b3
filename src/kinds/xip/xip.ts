// A XIP is a signed XAR whose member Content is a cpio archive in pbzx.

import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { damaged } from '../../core/error.js'
import type { Source } from '../../core/source.js'
import { fileAt, type Tree } from '../../core/tree.js'
import { memberElements } from '../../formats/xar/members.js'
import { readXar } from '../../formats/xar/toc.js'
import type { Staging } from '../../system/staging/staging.js'
import { foldAppleDoubles } from '../archive/companions.js'
import type { Extraction } from '../kind.js'
import { openMembers } from '../pkg/members.js'
import { Spill } from '../pkg/spill.js'
import { type Preview, unpackArchive } from '../pkg/unpack.js'
import { EarlyFiles } from './early-files.js'

/** Tells a XIP from a package. `source` must pass `looksLikeXar`. */
export function isXip(source: Source): boolean {
  const members = memberElements(readXar(source).toc)
  return members.has('Content') && !members.has('Distribution') && !members.has('PackageInfo')
}

/** Checks the checksums, but not the signature. */
export async function openXip(source: Source, context: Context, preview?: Preview): Promise<Tree> {
  const members = await openMembers(readXar(source), (path) => path === 'Content', context)
  const content = fileAt(members, 'Content')?.content
  if (!content) throw damaged('The XIP has no Content')
  const draft = new Draft()
  const spill = new Spill(context, source.size)
  await unpackArchive(content, { draft, folder: '', spill, preview }, context)
  spill.finish()
  foldAppleDoubles(draft)
  return draft
}

export async function extractXip(
  source: Source,
  staging: Staging,
  context: Context,
): Promise<Extraction> {
  const early = new EarlyFiles(staging.additionsFolder())
  try {
    const tree = await openXip(source, context, (...file) => early.add(...file))
    return { tree, written: await early.keepFor(tree) }
  } finally {
    await early.close()
  }
}

// What goes to the notary for one input, and the check of those very bytes.

import { basename } from 'node:path'
import type { Upload } from '../apple/client.js'
import { fitnessFindings } from '../check/fitness.js'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digestSource } from '../core/digest.js'
import { Draft, draftOfFile } from '../core/draft.js'
import { inFile } from '../core/error.js'
import type { Finding } from '../core/finding.js'
import { readStart, type Source } from '../core/source.js'
import { entryAt, fileAt, type Tree, walk } from '../core/tree.js'
import { LOCAL_SIGNATURE } from '../formats/zip/records.js'
import type { Code } from '../kinds/code.js'
import { openCode } from '../kinds/discover.js'
import { openZip } from '../kinds/zip/reader.js'
import { writeZip } from '../kinds/zip/writer.js'
import { examineAll } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import type { Artifact } from './artifact.js'

/** What the notary takes as it is. It goes by the extension. */
const extensions: Partial<Record<Code['kind'], string>> = {
  archive: '.zip',
  'disk-image': '.dmg',
  package: '.pkg',
}

/** Only the notary sees this zip. Some 5% more to upload takes less time than packing it tightly. */
const uploadLevel = 2

export async function prepareUpload(
  artifact: Artifact,
  verifying: VerifyOptions,
  context: Context,
): Promise<{ upload: Upload; findings: Finding[] }> {
  const { name, content, codes } = await inFile(artifact.label, () => packed(artifact, context))
  context.report({ type: 'step', message: `Checking ${artifact.label}` })
  const examinations = await examineAll(codes, verifying, context)
  const findings = await fitnessFindings(examinations, ['notary', 'launch'], verifying, context)
  const [sha256] = await digestSource(content, ['sha256'], context.signal)
  return { upload: { name, content, sha256: toHex(sha256) }, findings }
}

/** The name under which the notary lists the artifact. */
function uploadName({ target, isIntermediate }: Artifact, kind?: Code['kind']): string {
  const name = isIntermediate ? target.input.name : basename(target.output.path)
  return name.replace(/\.(app|zip|dmg|pkg)$/, '') + ((kind && extensions[kind]) ?? '.zip')
}

async function packed(
  artifact: Artifact,
  context: Context,
): Promise<{ name: string; content: Source; codes: readonly Code[] }> {
  const { label, item } = artifact
  const file = fileAt(item.tree, item.name)
  const codes = await artifact.codes(file ? 'everything' : 'outsides', context)
  const [whole] = file ? codes : []
  const name = uploadName(artifact, whole?.kind)
  const archive = whole?.kind === 'archive' ? whole : undefined
  if (file && whole && extensions[whole.kind] && (!archive || isPlainZip(file.content))) {
    return { name, content: file.content, codes }
  }
  context.report({ type: 'step', message: `Zipping ${label}` })
  // The notary takes no tarball. A ticket is for the code, whatever it was uploaded in.
  const code = archive
    ? onlyCode(archive.container.tree, archive.children)
    : onlyCode(item.tree, codes)
  const content = await writeZip(code, context, { level: uploadLevel })
  const zipped = archive
    ? draftOfFile(item.name, { content })
    : (await openZip(content, context)).tree
  return { name, content, codes: await openCode({ tree: zipped, path: item.name, label }, context) }
}

/** A jar or a wheel is one. A jmod has a header before its zip. */
function isPlainZip(content: Source): boolean {
  return readStart(content, LOCAL_SIGNATURE.length).equals(LOCAL_SIGNATURE)
}

/** A folder of code may hold other files too, which are none of Apple's business. */
export function onlyCode(tree: Tree, codes: readonly Code[]): Tree {
  const draft = new Draft()
  for (const { path } of codes) {
    const entry = entryAt(tree, path)
    if (entry) draft.put(path, entry)
    for (const [below, inner] of walk(tree, path)) draft.put(below, inner)
  }
  return draft
}

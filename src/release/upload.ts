// What goes to the notary for one input, and the check of those very bytes.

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
import { allCode, type Code, isDistributable } from '../kinds/code.js'
import { openCode } from '../kinds/discover.js'
import { openZip } from '../kinds/zip/reader.js'
import { writeZip } from '../kinds/zip/writer.js'
import { examineAll } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import { type OpenInput, openInput } from './inputs.js'

/** What the notary takes as it is. It goes by the extension. */
const extensions: Partial<Record<Code['kind'], string>> = {
  archive: '.zip',
  'disk-image': '.dmg',
  package: '.pkg',
}

/** Only the notary sees this zip. Some 5% more to upload takes less time than packing it tightly. */
const uploadLevel = 2

export async function prepareUpload(
  input: OpenInput,
  verifying: VerifyOptions,
  context: Context,
): Promise<{ upload: Upload; findings: Finding[] }> {
  const { name, content, codes } = await inFile(input.label, () => packed(input, context))
  context.report({ type: 'step', message: `Checking ${input.label}` })
  const examinations = await examineAll(codes, verifying, context)
  const findings = await fitnessFindings(examinations, ['notary', 'launch'], verifying, context)
  const [sha256] = await digestSource(content, ['sha256'], context.signal)
  return { upload: { name, content, sha256: toHex(sha256) }, findings }
}

async function packed(
  input: OpenInput,
  context: Context,
): Promise<{ name: string; content: Source; codes: readonly Code[] }> {
  const { tree, codes, label } = input
  const [first] = codes
  const file = fileAt(tree, tree.name)
  const ownExtension = file && first && extensions[first.kind]
  const name = tree.name.replace(/\.(app|zip|dmg|pkg)$/, '') + (ownExtension ?? '.zip')
  const archive = file && first?.kind === 'archive' ? first : undefined
  if (file && ownExtension && (!archive || isPlainZip(file.content))) {
    const isOpen = archive && !allCode(codes).some(isDistributable)
    return {
      name,
      content: file.content,
      codes: isOpen ? codes : (await openInput(input, context)).codes,
    }
  }
  context.report({ type: 'step', message: `Zipping ${label}` })
  // The notary takes no tarball. A ticket is for the code, whatever it was uploaded in.
  const code = archive ? onlyCode(archive.container.tree, archive.children) : onlyCode(tree, codes)
  const content = await writeZip(code, context, { level: uploadLevel })
  const zipped = archive
    ? draftOfFile(tree.name, { content })
    : (await openZip(content, context)).tree
  return { name, content, codes: await openCode({ tree: zipped, path: tree.name, label }, context) }
}

/** A jar or a wheel is one. A jmod has a header before its zip. */
function isPlainZip(content: Source): boolean {
  return readStart(content, LOCAL_SIGNATURE.length).equals(LOCAL_SIGNATURE)
}

/** A folder of code may hold other files too, which are none of Apple's business. */
function onlyCode(tree: Tree, codes: readonly Code[]): Tree {
  const draft = new Draft()
  for (const { path } of codes) {
    const entry = entryAt(tree, path)
    if (entry) draft.put(path, entry)
    for (const [below, inner] of walk(tree, path)) draft.put(below, inner)
  }
  return draft
}

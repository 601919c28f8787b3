// What goes to the notary for one input, and the check of those very bytes.

import { basename } from 'node:path'
import type { Upload } from '../apple/client.js'
import { fitnessFindings } from '../check/fitness.js'
import { unpackedPermissionFindings } from '../check/permission-rules.js'
import { subjectsOf } from '../check/rule.js'
import { toHex } from '../core/bytes.js'
import { type Context, withOwnScratch } from '../core/context.js'
import { digestSource } from '../core/digest.js'
import { Draft, draftOfFile } from '../core/draft.js'
import { inFile } from '../core/error.js'
import type { Finding } from '../core/finding.js'
import type { Source } from '../core/source.js'
import { fileAt, type Tree } from '../core/tree.js'
import type { Code } from '../kinds/code.js'
import { openCode } from '../kinds/discover.js'
import { extensionPattern, kindOfFile, kinds } from '../kinds/table.js'
import { openZip } from '../kinds/zip/reader.js'
import { writeZip } from '../kinds/zip/writer.js'
import { examineAll } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import type { Artifact } from './artifact.js'
import type { OutputOptions } from './outputs.js'
import { isDistributable } from './verifying.js'

/** The notary goes by the extension, so an upload's name has the right one in the place of these. */
const replacedExtension = extensionPattern([
  'app',
  ...kinds.flatMap(({ notary }) => notary?.extension ?? []),
])

/** What is asked of all that is uploaded: will the notary take it, and will it start? */
export const uploadQuestions = ['notary', 'launch'] as const

export async function prepareUpload(
  artifact: Artifact,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<{ upload: Upload; findings: Finding[] }> {
  const { name, content, open } = await inFile(artifact.label, () => packed(artifact, context))
  const findings = await withOwnScratch(context, async (checking) => {
    const codes = await inFile(artifact.label, () => open(checking))
    context.report({ type: 'step', message: `Checking ${artifact.label}` })
    const examinations = await examineAll(codes, verifyOptions, checking)
    return fitnessFindings(examinations, uploadQuestions, verifyOptions, checking)
  })
  const [sha256] = await digestSource(content, ['sha256'], context.signal)
  return { upload: { name, content, sha256: toHex(sha256) }, findings }
}

/** The private files of a bundle or archive that ships as it is. Packing would open them up. */
export async function privateFileFindings(
  artifact: Artifact,
  { package: formats = [] }: Pick<OutputOptions, 'package'>,
  context: Context,
): Promise<Finding[]> {
  const name = artifact.target.input.name.toLowerCase()
  // An input is not packed into its own format again.
  if (formats.some((format) => !name.endsWith(`.${format}`))) return []
  const codes = await artifact.codes(context)
  return unpackedPermissionFindings({ codes, subjects: subjectsOf(codes, new Map()) })
}

/** The name under which the notary lists the artifact. */
function uploadName({ target, isIntermediate }: Artifact, extension: string): string {
  const name = isIntermediate ? target.input.name : basename(target.output.path)
  return `${name.replace(replacedExtension, '')}.${extension}`
}

interface Packed {
  readonly name: string
  readonly content: Source
  /** The code in those very bytes. */
  open(context: Context): Promise<readonly Code[]>
}

async function packed(artifact: Artifact, context: Context): Promise<Packed> {
  const { label, files } = artifact
  const file = fileAt(files.tree, files.name)
  const search = (tree: Tree, checking: Context): Promise<Code[]> =>
    openCode({ tree, path: files.name, label }, checking)
  // Only the check looks inside what the run has built, so the artifact need not keep that.
  const keepsContents = file && !isDistributable(artifact)
  const codes = await (keepsContents
    ? artifact.codesWithContents(context)
    : artifact.codes(context))
  const [whole] = file ? codes : []
  const kind = file && kindOfFile(file.content)
  const notary = kind?.codeKind === whole?.kind ? kind?.notary : undefined
  if (file && notary && (notary.takes?.(file.content) ?? true)) {
    return {
      name: uploadName(artifact, notary.extension),
      content: file.content,
      open: async (checking) => (keepsContents ? codes : search(files.tree, checking)),
    }
  }
  const name = uploadName(artifact, 'zip')
  const archive = whole?.kind === 'archive' ? whole : undefined
  context.report({ type: 'step', message: `Zipping ${label}` })
  // The notary takes no tarball. A ticket is for the code, whatever it was uploaded in.
  const code = archive
    ? onlyCode(archive.container.tree, archive.children)
    : onlyCode(files.tree, codes)
  const content = await writeZip(code, context)
  const zipped = async (checking: Context): Promise<Tree> =>
    archive ? draftOfFile(files.name, { content }) : (await openZip(content, checking)).tree
  return { name, content, open: async (checking) => search(await zipped(checking), checking) }
}

/** A folder of code may hold other files too, which are none of Apple's business. */
export function onlyCode(tree: Tree, codes: readonly Code[]): Tree {
  const draft = new Draft()
  for (const { path } of codes) draft.copy(tree, path, path)
  return draft
}

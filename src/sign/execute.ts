// Runs a plan from the inside out. Independent steps run together, so their timestamps overlap.

import pLimit from 'p-limit'
import type { Context } from '../core/context.js'
import { defaults } from '../core/defaults.js'
import { inFile } from '../core/error.js'
import { bytesSource, type Source } from '../core/source.js'
import { type Entry, entryAt, fileAt, foldersBelow, joinPath, parentOf } from '../core/tree.js'
import { encodeBinaryPlist } from '../formats/plist/plist.js'
import type { PlistDictionary } from '../formats/plist/value.js'
import { encodeXmlPlist } from '../formats/plist/xml.js'
import type { SealRules } from '../formats/seal/rules.js'
import { sealName } from '../formats/seal/rules.js'
import { hugeSealBytes } from '../formats/seal/seal.js'
import { slots } from '../formats/signature/blob.js'
import { attributePrefix, componentsFromBlobs } from '../formats/signature/detached.js'
import { removeOldSignature, signatureFilePath } from '../kinds/bundle/kind.js'
import type { Layout } from '../kinds/bundle/layout.js'
import { profilePath } from '../kinds/bundle/profile.js'
import { type Bundle, executablePath, isSignedContainer } from '../kinds/code.js'
import type { Descriptions, Part } from '../kinds/description.js'
import type { Edits } from '../kinds/edits.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import { removeArchiveSignature } from '../kinds/zip/manifests.js'
import { buildSeal } from './seal.js'
import { type SignatureOptions, signExecutable } from './signature.js'
import { allSteps, forecast, type SignStep, type Step } from './step.js'

interface ExecuteOptions extends SignatureOptions {
  readonly edits: Edits
  /** How many files may be between hashing and their timestamp at once. */
  readonly jobs?: number
}

/** Leaves the signed files in `edits`, and describes every signature of the result. */
export async function executeSteps(
  steps: readonly Step[],
  options: ExecuteOptions,
): Promise<Descriptions> {
  const { context, edits } = options
  const signed = forecast(steps)
  const limit = pLimit(options.jobs ?? defaults.jobs)
  const total = allSteps(steps).filter(({ action }) => action === 'sign').length
  let done = 0

  async function execute(step: Step): Promise<void> {
    // A parent takes one of the job slots only after its children are done, or they could wait for
    // each other forever.
    await Promise.all(step.after.map(execute))
    if (step.action === 'repack' && step.unsigns) {
      const inside = edits.draftOf(step.code.container.tree)
      if (inside.changes().length > 0) removeArchiveSignature(inside)
    }
    const { code } = step
    if (code.kind === 'archive' || isSignedContainer(code)) await edits.repack(code, context)
    if (step.action === 'unsign') {
      await inFile(code.label, () => signatureStoreOf(code).remove(step.code, edits))
    }
    if (step.action !== 'sign') return
    const parts = await limit(() => inFile(step.code.label, () => signCode(step, signed, options)))
    signed.set(step.code, parts)
    context.report({
      type: 'detail',
      message: `Signed ${step.code.label} as ${step.settings.identifier}`,
    })
    context.report({ type: 'progress', done: ++done, total, unit: 'items' })
  }

  await Promise.all(steps.map(execute))
  return signed
}

async function signCode(
  step: SignStep,
  signed: Descriptions,
  options: ExecuteOptions,
): Promise<Part[]> {
  const { code, settings, rules } = step
  const { edits, context } = options
  context.signal.throwIfAborted()
  const bundleSlots =
    code.kind === 'bundle' && rules
      ? await sealBundle(code, step, rules, signed, options)
      : undefined
  // A container may have been built again around newly signed code.
  const file = fileAt(edits.draftOf(code.tree), executablePath(code)) ?? code.file
  const { parts, content } =
    signatureStoreOf(code).form === 'xar' && settings.key
      ? await (await import('./package.js')).signPackage({ ...code, file }, settings.key, options)
      : await signExecutable({ ...code, file }, settings, bundleSlots, options)
  if (content) edits.write({ tree: code.tree, path: executablePath(code) }, content)
  if (step.mode !== undefined) {
    const draft = edits.draftOf(code.tree)
    const path = executablePath(code)
    draft.put(path, { ...(fileAt(draft, path) ?? file), mode: step.mode })
  }
  const blobs = parts[0]?.signature?.blobs
  if (code.kind === 'bundle' && !content && blobs) {
    for (const [name, bytes] of componentsFromBlobs(blobs)) {
      edits.write({ tree: code.tree, path: signatureFilePath(code, name) }, bytesSource(bytes))
    }
  }
  return parts
}

/** Writes the seal, and returns the special slots that bind the bundle to its executable. */
async function sealBundle(
  bundle: Bundle,
  step: SignStep,
  rules: SealRules,
  signed: Descriptions,
  { edits, context, hostArch }: ExecuteOptions,
): Promise<Map<number, Uint8Array>> {
  const { tree, layout } = bundle
  const draft = edits.draftOf(tree)
  removeOldSignature(bundle, edits)
  if (step.isTop) dropAttributes(step, edits)
  if (step.profile)
    edits.write({ tree, path: profilePath(bundle) }, bytesSource(step.profile.bytes))
  const info = layout.infoPlist && writeInfo(bundle, layout.infoPlist, step.info, edits)
  const { digests } = step.settings
  const seal = await buildSeal(bundle, {
    tree: draft,
    rules,
    digests,
    signed,
    hostArch,
    signal: context.signal,
  })
  edits.write({ tree, path: signatureFilePath(bundle, sealName) }, sourceOfSeal(seal, context))
  const hashed = new Map<number, Uint8Array>([[slots.resources, seal]])
  return info ? hashed.set(slots.infoPlist, info) : hashed
}

function sourceOfSeal(seal: Buffer, context: Context): Source {
  if (seal.length < hugeSealBytes) return bytesSource(seal)
  const sink = context.scratch()
  sink.write(seal)
  return sink.finish()
}

/** Returns the bytes that the bundle ends up with, in the form that they had. */
function writeInfo(
  { tree }: Bundle,
  { path, bytes: old }: NonNullable<Layout['infoPlist']>,
  info: PlistDictionary | undefined,
  edits: Edits,
): Uint8Array {
  if (!info) return old
  const bytes =
    old.toString('latin1', 0, 6) === 'bplist' ? encodeBinaryPlist(info) : encodeXmlPlist(info)
  edits.write({ tree, path }, bytesSource(bytes))
  return bytes
}

/**
 * Removes a bundle's extended attributes, since Finder information fails verification. Code that is
 * not signed again keeps the attributes that hold its signature.
 */
function dropAttributes(step: SignStep, edits: Edits): void {
  const { tree, path: top } = step.code
  const draft = edits.draftOf(tree)
  const kept = new Set(
    allSteps([step]).flatMap(({ action, code }) =>
      action === 'keep' && code.tree === tree ? [code.path] : [],
    ),
  )
  const isInKept = (path: string): boolean =>
    path !== '' && (kept.has(path) || isInKept(parentOf(path)))
  const clean = (path: string, entry: Entry | undefined): void => {
    if (!entry?.attributes) return
    const isKept = isInKept(path)
    const staying = [...entry.attributes].filter(
      ([name]) => isKept && name.startsWith(attributePrefix),
    )
    draft.put(path, { ...entry, attributes: staying.length > 0 ? new Map(staying) : undefined })
  }
  clean(top, entryAt(draft, top))
  for (const [folder, listing] of foldersBelow(draft, top)) {
    for (const [name, entry] of listing) if (entry.attributes) clean(joinPath(folder, name), entry)
  }
}

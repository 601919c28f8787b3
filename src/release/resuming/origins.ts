// What an artifact was made from, as the receipt stores it. If any of it differs in a later run,
// the earlier result would be stale, so the artifact is made afresh.

import type { Context } from '../../core/context.js'
import type { Tree } from '../../core/tree.js'
import type { Purpose } from '../../pki/trust.js'
import { productOptions, type SigningOptions } from '../../sign/options.js'
import { allSteps, type Step } from '../../sign/step.js'
import type { Artifact } from '../artifact.js'
import { isOneRound, type NotarizeOptions } from '../notarizing.js'
import { contentsOf, filesOf, filesToPack } from '../packaging.js'
import type { Product } from '../products/product.js'
import type { SigningRun, SignOptions } from '../signing.js'
import { contentDigest, modesDigest, packedInputDigest, settingsDigest } from './fingerprints.js'
import type { Origin } from './receipt.js'
import { certificateDigest, keyPurposeOf, savedDigest, signersIn } from './resuming.js'

/** For an input that is not signed yet. */
export async function inputOrigin(
  { files }: Artifact,
  signingOptions: SigningOptions,
  { signingTime, timestampUrl }: SignOptions,
  { signal }: Context,
): Promise<Origin> {
  return {
    settings: settingsDigest(signingOptions),
    input: await contentDigest(files, signal),
    // A tool takes its identifier from its name.
    metadata: settingsDigest([files.name, modesDigest([files])]),
    signing: settingsDigest({ signingTime, isTimestamped: timestampUrl !== 'none' }),
  }
}

/** For a distributable of `source`, which is signed. A file counts by its name and content, wherever it lies. */
export async function productOrigin(
  product: Product,
  source: Artifact,
  { options, verifyOptions }: SigningRun & { readonly options: NotarizeOptions },
  context: Context,
): Promise<Origin> {
  const { signal } = context
  const choices: unknown[] = []
  for (const [option, value, file] of product.choices) {
    choices.push(file ? [option, file.name, await contentDigest(file, signal)] : [option, value])
  }
  const files = await filesToPack(source, context)
  const decisions = product.decisions?.(contentsOf(files)) ?? []
  if (decisions.length > 0) choices.push(decisions)
  // What is built for one round holds an input with no ticket, and must not pass for the other.
  if (isOneRound(options)) choices.push('one round')
  const { signingTime } = options
  const isTimestamped = options.timestampUrl !== 'none'
  // Two certificates of one team give the same cdhash, so the digest of the code does not tell them apart.
  const inside = signersIn(await source.examine(verifyOptions, context))
  return {
    settings: settingsDigest(choices),
    input: await packedInputDigest(source.files.tree, await source.codes(context), signal),
    metadata: settingsDigest([files.name, modesDigest([files, ...filesOf(product)])]),
    signing: settingsDigest({ ...productOptions(options), signingTime, isTimestamped, inside }),
  }
}

/** Completes the origins of artifacts that `steps` have just signed. */
export async function noteSigning(
  artifacts: readonly Artifact[],
  steps: readonly Step[],
  context: Context,
): Promise<void> {
  const signers = new Map<Tree, Partial<Record<Purpose, string>>>()
  for (const top of steps) {
    const own = signers.get(top.code.tree) ?? {}
    signers.set(top.code.tree, own)
    for (const step of allSteps([top])) {
      const signer = step.action === 'sign' ? step.settings.key?.signer : undefined
      if (signer) own[keyPurposeOf(step.code)] ??= certificateDigest(signer)
    }
  }
  for (const artifact of artifacts) {
    const { code, package: ofPackage } = signers.get(artifact.files.tree) ?? {}
    artifact.origin &&= {
      ...artifact.origin,
      signers: { code, package: ofPackage },
      result: await savedDigest(artifact, context),
    }
  }
}

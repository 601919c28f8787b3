// How a plan finds what an earlier run signed and uploaded, so that it does neither again.

import { existsSync } from 'node:fs'
import { toHex } from '../../core/bytes.js'
import type { Signer } from '../../core/certificate.js'
import { purposes } from '../../core/certificate.js'
import type { Context } from '../../core/context.js'
import { digest } from '../../core/digest.js'
import { defectOf, MachsealError } from '../../core/error.js'
import { hasErrors } from '../../core/finding.js'
import { type Code, isSignable } from '../../kinds/code.js'
import { signatureStoreOf } from '../../kinds/stored-signature.js'
import type { Purpose } from '../../pki/trust.js'
import { diskTree } from '../../system/disk-tree.js'
import { type Examination, verdictFindings } from '../../verify/examine.js'
import type { VerifyOptions } from '../../verify/signature.js'
import { Artifact } from '../artifact.js'
import { firstDifference } from '../earlier-results.js'
import type { Location } from '../inputs.js'
import { isInPlace } from '../outputs.js'
import type { SigningRun } from '../signing.js'
import { onlyCode } from '../upload.js'
import { signedFingerprint, signedOutputDigest } from './fingerprints.js'
import { pendingCopyOf, pendingSubmissionOf, unzipped } from './pending.js'
import type { Origin, Receipt, ReceiptEntry, Signers } from './receipt.js'

interface ResumingRun {
  readonly options: { readonly submission?: string; readonly receipt?: string }
  readonly verifyOptions: VerifyOptions
  readonly receipt: Receipt
}

export function isRefusal(status: string): boolean {
  return status === 'Invalid' || status === 'Rejected'
}

/** The latest of these submissions that has given a ticket, or still may. */
export function resumableEntry(entries: readonly ReceiptEntry[]): ReceiptEntry | undefined {
  const refused = new Set(
    entries.flatMap(({ status, submissionId }) => (isRefusal(status) ? submissionId : [])),
  )
  return entries.find(({ uploaded, submissionId }) => uploaded && !refused.has(submissionId))
}

function goOnWith(artifact: Artifact, id: string | undefined): void {
  if (id !== undefined)
    artifact.notarization = { submission: { id, status: 'In Progress' }, stage: 'live' }
}

/** The signed bytes at `location`, as an artifact of their own. */
async function openSigned(
  artifact: Artifact,
  location: Location,
  context: Context,
): Promise<Artifact> {
  const { target, label, isIntermediate } = artifact
  if (location.path === target.input.path) return artifact
  const signed = new Artifact(target, { label, isIntermediate })
  const tree = diskTree(location.path)
  if (isIntermediate) signed.fill(await unzipped({ tree, name: tree.name }, context))
  else signed.fillFromDisk(tree)
  return signed
}

/** Gives the artifact the signed bytes that lie at `location`, in the place of its own. */
async function adopt(
  artifact: Artifact,
  signed: Artifact,
  location: Location,
  context: Context,
): Promise<void> {
  artifact.isSigned = true
  artifact.signedLocation = location
  if (signed === artifact) return
  if (isInPlace(artifact.target)) {
    // The input stays the base, so that only its code is replaced, and only if it is unchanged.
    const paths = (await signed.codes(context)).map(({ path }) => path)
    artifact.copyIn(signed, paths)
  } else artifact.takeOver(signed)
}

function reportSource({ label }: Artifact, place: Location, context: Context): void {
  context.report({ type: 'notice', message: `The signed ${label} is taken from ${place.label}` })
}

/** With only an id to go by, an input that was built again must not pass for the one submitted. */
async function requireSignedFrom(
  input: Artifact,
  signed: Artifact,
  place: Location,
  context: Context,
): Promise<void> {
  const changed = await firstDifference(signed.files, input.files, context.signal)
  if (changed === undefined) return reportSource(input, place, context)
  throw new MachsealError(
    'usage',
    `It has changed since ${place.label} was signed from it, in ${changed}`,
    {
      path: input.label,
      hint: `Release it afresh, with no submission. To finish the earlier one, run \`machseal notarize\` on ${input.target.output.label}.`,
    },
  )
}

/**
 * For an artifact that this run does not sign: finds its submission, if the user or the receipt
 * names one. `fallback` is where its signed bytes are taken to lie if no pending copy waits.
 */
export async function resumeSubmission(
  artifact: Artifact,
  { options, receipt }: ResumingRun,
  context: Context,
  fallback: Location = artifact.target.input,
): Promise<void> {
  const receipted = async (one: Artifact): Promise<string | undefined> => {
    if (options.receipt === undefined) return undefined
    const fingerprint = await signedFingerprint(await one.codes(context), context.signal)
    return resumableEntry(receipt.find(fingerprint))?.submissionId
  }
  const isResuming = options.submission !== undefined || options.receipt !== undefined
  const waiting = isResuming ? await pendingSubmissionOf(artifact, context) : undefined
  if (waiting !== undefined) {
    const copy = pendingCopyOf(artifact)
    const signed = await openSigned(artifact, copy, context)
    const id = options.submission ?? (await receipted(signed))
    if (id?.trim().toLowerCase() === waiting.toLowerCase()) {
      if (isInPlace(artifact.target)) reportSource(artifact, copy, context)
      else await requireSignedFrom(artifact, signed, copy, context)
      await adopt(artifact, signed, copy, context)
      return goOnWith(artifact, id)
    }
  }
  const signed = await openSigned(artifact, fallback, context)
  if (signed !== artifact) await requireSignedFrom(artifact, signed, fallback, context)
  await adopt(artifact, signed, fallback, context)
  goOnWith(artifact, options.submission ?? (await receipted(artifact)))
}

/** A digest of the signed files as they are kept. Of a plain folder in place, that is only its code. */
export async function savedDigest(artifact: Artifact, context: Context): Promise<string> {
  const [{ tree, name }, codes] = [artifact.files, await artifact.codes(context)]
  const saved = isInPlace(artifact.target) ? onlyCode(tree, codes) : tree
  return signedOutputDigest({ tree: saved, name }, codes, context.signal)
}

/**
 * For an artifact that this run would sign: takes the signed bytes of an earlier run instead, if the
 * receipt shows that signing again would give nothing new.
 */
export async function reuseSignedResult(
  artifact: Artifact,
  wanted: Origin,
  run: ResumingRun & SigningRun,
  context: Context,
): Promise<void> {
  const { input, output, format } = artifact.target
  const places = [
    pendingCopyOf(artifact),
    ...(artifact.isIntermediate ? [] : [output]),
    ...(format || input.path === output.path ? [] : [input]),
  ]
  for (const place of places.filter(({ path }) => existsSync(path))) {
    const signed = await openSigned(artifact, place, context)
    const codes = await signed.codes(context).catch((error: unknown) => void defectOf(error))
    const known = codes ? run.receipt.find(await signedFingerprint(codes, context.signal)) : []
    if (known.length === 0) continue
    // Where the input itself is what was signed, the build that it came from is gone.
    const comparable =
      signed === artifact
        ? { ...wanted, input: undefined, metadata: undefined, result: undefined }
        : { ...wanted, result: await savedDigest(signed, context) }
    const entries = await fittingEntries(signed, known, comparable, run, context)
    if (typeof entries === 'string') {
      context.report({
        type: 'info',
        message: `${place.label} ${entries}, so it is not used as it is`,
      })
      continue
    }
    context.report({
      type: 'info',
      message: `The receipt shows that ${place.label} is signed already`,
    })
    await adopt(artifact, signed, place, context)
    const live = resumableEntry(entries)
    artifact.origin = (live ?? entries[0])?.origin
    return goOnWith(artifact, live?.submissionId)
  }
}

/** Those entries that show `signed` to be what this run would make. If none does, the reason. */
async function fittingEntries(
  signed: Artifact,
  entries: readonly ReceiptEntry[],
  wanted: Origin,
  run: ResumingRun & SigningRun,
  context: Context,
): Promise<ReceiptEntry[] | string> {
  const sameOrigin = entries.filter(({ origin }) => isSameOrigin(wanted, origin))
  if (sameOrigin.length === 0) return 'was made from other files, modes or settings'
  // A build that changes only resources leaves the old signature, and so the old fingerprint.
  const examinations = await signed.examine(run.verifyOptions, context)
  if (hasErrors(examinations.flatMap(verdictFindings))) return 'has changed since it was signed'

  const found = signersIn(examinations)
  const used = purposes.filter(
    (purpose) => found[purpose] ?? sameOrigin.some(({ origin }) => origin?.signers?.[purpose]),
  )
  const atHand = await signersAtHand(used, run)
  const sameSigners = sameOrigin.filter(
    ({ origin }) => agree(found, origin?.signers) && agree(atHand, origin?.signers),
  )
  if (sameSigners.length === 0 || !agree(found, atHand))
    return 'was signed with another certificate'
  // An entry of `notarize` says nothing of the settings, so whoever has a key signs again.
  const hasKey = used.some((purpose) => atHand[purpose])
  const fitting = sameSigners.filter(({ origin }) => origin || !hasKey)
  return fitting.length > 0 ? fitting : 'was signed with settings that the receipt does not know'
}

/**
 * A digest that either side lacks is not compared. The exception is `input`: if this run knows it,
 * the receipt must have the same.
 */
function isSameOrigin(wanted: Origin, stored: Origin | undefined): boolean {
  const isSame = (part: 'settings' | 'metadata' | 'signing' | 'result'): boolean =>
    wanted[part] === undefined || (stored?.[part] ?? wanted[part]) === wanted[part]
  const isSameInput = wanted.input === undefined || wanted.input === stored?.input
  return isSameInput && (['settings', 'metadata', 'signing', 'result'] as const).every(isSame)
}

/** True unless the two name different certificates for one purpose. */
function agree(one: Signers, other: Signers = {}): boolean {
  return purposes.every(
    (purpose) => !one[purpose] || !other[purpose] || one[purpose] === other[purpose],
  )
}

export function certificateDigest({ chain: [leaf] }: Signer): string | undefined {
  return leaf && toHex(digest('sha256', leaf.der))
}

export function keyPurposeOf(code: Code): Purpose {
  return signatureStoreOf(code).purpose
}

/** Who signed the outermost code. A purpose is left out if several did, as with excluded code. */
export function signersIn(examinations: readonly Examination[]): Signers {
  const outermost = (one: Examination): Examination[] =>
    isSignable(one.code) ? [one] : one.children.flatMap(outermost)
  const tops = examinations.flatMap(outermost)
  return Object.fromEntries(
    purposes.flatMap((purpose) => {
      const parts = tops.flatMap(({ code, parts }) => (keyPurposeOf(code) === purpose ? parts : []))
      const [only, ...others] = new Set(
        parts.map(({ claims }) => claims?.signer && certificateDigest(claims.signer)),
      )
      return only && others.length === 0 ? [[purpose, only]] : []
    }),
  )
}

/** The run's certificates for these purposes. A job that only resumes may have none. */
async function signersAtHand(
  needed: readonly Purpose[],
  { keyring, options }: SigningRun,
): Promise<Signers> {
  const found: Partial<Record<Purpose, string>> = {}
  for (const purpose of needed) {
    try {
      const key = await keyring.openEarly(purpose)
      found[purpose] = key && certificateDigest(key.signer)
    } catch (error) {
      const code = error instanceof MachsealError ? error.code : undefined
      // With no options of its own, the Installer identity is looked for among those for code.
      const isOnlyForCode =
        purpose === 'package' && !options.installerCertificate && !options.installerKey
      if (code !== 'no-identity' && !(code === 'unfit-certificate' && isOnlyForCode)) throw error
    }
  }
  return found
}

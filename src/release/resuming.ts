// How a plan finds what an earlier run signed and uploaded, so that it does neither again.

import { existsSync } from 'node:fs'
import { toHex } from '../core/bytes.js'
import type { Signer } from '../core/certificate.js'
import type { Context } from '../core/context.js'
import { digest } from '../core/digest.js'
import { defectOf, MachsealError } from '../core/error.js'
import { hasErrors } from '../core/finding.js'
import { type Code, isSignable } from '../kinds/code.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import type { Purpose } from '../pki/trust.js'
import { diskTree } from '../system/disk-tree.js'
import { type Examination, verdictFindings } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import { Artifact } from './artifact.js'
import { signedFingerprint } from './fingerprints.js'
import type { Location } from './inputs.js'
import { isInPlace } from './outputs.js'
import { pendingCopyOf, pendingSubmissionOf, unzipped } from './pending.js'
import type { Origin, Receipt, ReceiptEntry, Signers } from './receipt.js'
import type { Signing } from './signing.js'

export interface Resuming {
  readonly options: { readonly submission?: string; readonly receipt?: string }
  readonly verifying: VerifyOptions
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
  artifact.signedAt = location
  if (signed === artifact) return
  if (isInPlace(artifact.target)) {
    // The input stays the base, so that only its code is replaced, and only if it is unchanged.
    const paths = (await signed.codes(context)).map(({ path }) => path)
    artifact.copyIn(signed, paths)
  } else artifact.takeOver(signed)
}

/**
 * For an artifact that this run does not sign: finds its submission, if the user or the receipt
 * names one. `fallback` is where its signed bytes are taken to lie if no pending copy waits.
 */
export async function resumeSubmitted(
  artifact: Artifact,
  { options, receipt }: Resuming,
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
      context.report({
        type: 'info',
        message: `The signed ${artifact.label} is taken from ${copy.label}`,
      })
      await adopt(artifact, signed, copy, context)
      return goOnWith(artifact, id)
    }
  }
  await adopt(artifact, await openSigned(artifact, fallback, context), fallback, context)
  goOnWith(artifact, options.submission ?? (await receipted(artifact)))
}

/**
 * For an artifact that this run would sign: takes the signed bytes of an earlier run instead, if the
 * receipt shows that they have this origin, and they are intact. Resolves to whether it did.
 */
export async function resumeSigned(
  artifact: Artifact,
  wanted: Origin,
  { receipt, verifying }: Resuming,
  signing: Signing,
  context: Context,
): Promise<boolean> {
  const { input, output, format } = artifact.target
  const places = [
    pendingCopyOf(artifact),
    ...(artifact.isIntermediate ? [] : [output]),
    ...(format || input.path === output.path ? [] : [input]),
  ]
  for (const place of places.filter(({ path }) => existsSync(path))) {
    const signed = await openSigned(artifact, place, context)
    const codes = await signed.codes(context).catch((error: unknown) => void defectOf(error))
    // Where the input itself is what was signed, the build that it came from is gone.
    const comparable =
      signed === artifact ? { ...wanted, input: undefined, metadata: undefined } : wanted
    const entries = codes ? receipt.find(await signedFingerprint(codes, context.signal)) : []
    const matching = entries.filter(({ origin }) => isSameOrigin(comparable, origin))
    if (matching.length === 0) continue

    // A build that changes only resources leaves the old signature, and so the old fingerprint.
    const examinations = await signed.examine(verifying, context)
    const signers = signersIn(examinations)
    const ours = matching.filter(({ origin }) => agree(signers, origin?.signers))
    const entry = resumableEntry(ours) ?? ours[0]
    const all = { ...signers, ...entry?.origin?.signers }
    const obstacle = hasErrors(examinations.flatMap(verdictFindings))
      ? 'has changed since it was signed'
      : !entry || !agree(all, await signersAtHand(all, signing))
        ? 'was signed with another certificate'
        : undefined
    if (obstacle) {
      context.report({
        type: 'info',
        message: `${place.label} ${obstacle}, so it is not used as it is`,
      })
      continue
    }
    context.report({
      type: 'info',
      message: `The receipt shows that ${place.label} is signed already`,
    })
    await adopt(artifact, signed, place, context)
    artifact.origin = entry?.origin
    goOnWith(artifact, resumableEntry(ours)?.submissionId)
    return true
  }
  return false
}

/** Parts that either side does not know are not compared, except that a known input must be there. */
function isSameOrigin(wanted: Origin, stored: Origin | undefined): boolean {
  const isSame = (part: 'settings' | 'metadata' | 'moreSettings'): boolean =>
    wanted[part] === undefined || (stored?.[part] ?? wanted[part]) === wanted[part]
  const isSameInput = wanted.input === undefined || wanted.input === stored?.input
  return isSameInput && isSame('settings') && isSame('metadata') && isSame('moreSettings')
}

const purposes: readonly Purpose[] = ['code', 'package']

/** True unless the two name different certificates for one purpose. */
function agree(one: Signers, other: Signers = {}): boolean {
  return purposes.every(
    (purpose) => !one[purpose] || !other[purpose] || one[purpose] === other[purpose],
  )
}

export function certificateDigest({ chain: [leaf] }: Signer): string | undefined {
  return leaf && toHex(digest('sha256', leaf.der))
}

export function purposeOf(code: Code): Purpose {
  return signatureStoreOf(code).key
}

/** Who signed the outermost code. A purpose is left out if several did, as with excluded code. */
export function signersIn(examinations: readonly Examination[]): Signers {
  const outermost = (one: Examination): Examination[] =>
    isSignable(one.code) ? [one] : one.children.flatMap(outermost)
  const tops = examinations.flatMap(outermost)
  return Object.fromEntries(
    purposes.flatMap((purpose) => {
      const parts = tops.flatMap(({ code, parts }) => (purposeOf(code) === purpose ? parts : []))
      const [only, ...others] = new Set(
        parts.map(({ claims }) => claims?.signer && certificateDigest(claims.signer)),
      )
      return only && others.length === 0 ? [[purpose, only]] : []
    }),
  )
}

/** The run's certificates for the purposes of `needed`. A job that only resumes may have none. */
async function signersAtHand(needed: Signers, { keyring, options }: Signing): Promise<Signers> {
  const found: Partial<Record<Purpose, string>> = {}
  for (const purpose of purposes.filter((one) => needed[one])) {
    try {
      const key = await keyring.peek(purpose)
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

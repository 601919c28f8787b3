// Is one signature intact, and its ticket valid? These are the checks of Apple's StaticCode.cpp,
// apart from those of a bundle's resources.

import { sameBytes } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digest, digestSource } from '../core/digest.js'
import type { AppleError } from '../core/error.js'
import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { enforceLimit } from '../core/limits.js'
import { bytesSource, readWhole, type Source, sliceSource } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { sliceLayoutProblem } from '../formats/macho/macho.js'
import { signingExtent } from '../formats/macho/signature-room.js'
import { embeddedInfoPlist, type Slice } from '../formats/macho/slice.js'
import { sealName } from '../formats/seal/rules.js'
import { slots } from '../formats/signature/blob.js'
import { codeFlags } from '../formats/signature/code-directory.js'
import { detachedSeal } from '../formats/signature/detached.js'
import { cmsOf, isAdHoc, type Signature } from '../formats/signature/signature.js'
import type { SignatureLocation } from '../formats/udif/trailer.js'
import { signatureFilePath } from '../kinds/bundle/kind.js'
import type { Bundle, Signable } from '../kinds/code.js'
import { type Claims, claimsOf, type Part } from '../kinds/description.js'
import {
  readSignature,
  signatureStoreOf,
  stapledTicket,
  ticketHashOf,
} from '../kinds/stored-signature.js'
import type { Trust } from '../pki/trust.js'
import { checkedPageDigests } from './page-digests.js'

export interface VerifyOptions {
  /** The trusted roots. They are loaded on demand, so that ad hoc code never loads the PKI. */
  trust(): Promise<Trust>
  readonly hostArch?: string
  readonly isRehearsal?: boolean
  /**
   * How far to look, as `codesign` can: at the signature alone, the executable too, the resources
   * with the signatures of nested code, or all nested code. Without it, also at code that is sealed
   * as data, which only the notary looks at.
   */
  readonly depth?: 'signature' | 'executable' | 'resources' | 'nested'
  /** A signature with no timestamp fails once its certificate has expired. */
  readonly checkExpiration?: boolean
}

export function reachesResources(depth: VerifyOptions['depth']): boolean {
  return depth !== 'signature' && depth !== 'executable'
}

const slotNames: Readonly<Record<number, string>> = {
  [slots.infoPlist]: 'Info.plist',
  [slots.requirements]: 'requirements',
  [slots.resources]: 'resource seal',
  [slots.entitlements]: 'entitlements',
  [slots.diskImageTrailer]: 'trailer',
  [slots.derEntitlements]: 'DER entitlements',
}

const slotErrors: Readonly<Record<number, AppleError>> = {
  [slots.infoPlist]: 'errSecCSInfoPlistFailed',
  [slots.resources]: 'errSecCSResourceDirectoryFailed',
}

interface Problem {
  readonly message: string
  readonly appleError?: AppleError
}

export function sealSource(bundle: Bundle): Source | undefined {
  const detached = bundle.detached && detachedSeal(bundle.detached)
  if (detached) return bytesSource(detached)
  const content = fileAt(bundle.tree, signatureFilePath(bundle, sealName))?.content
  if (content) enforceLimit('plistBytes', content.size)
  return content
}

export function sealBytes(bundle: Bundle): Buffer | undefined {
  const source = sealSource(bundle)
  return source && readWhole(source, 'plistBytes')
}

export async function examinePart(
  code: Signable,
  slice: Slice | undefined,
  options: VerifyOptions,
  context: Context,
): Promise<{ part: Part; findings: Finding[] }> {
  const arch = slice?.arch
  const problems: Problem[] = []
  let part: Part = { slice }
  try {
    const signature = readSignature(code, slice)
    if (!signature)
      return { part, findings: [finding('unsigned', code.label, 'It is not signed', { arch })] }
    part = { slice, signature, ticketHash: ticketHashOf(signature) }
    const cms = await examineCms(signature, options, context)
    const ofPages =
      options.depth === 'signature' ? [] : await pageProblems(code, slice, signature, context)
    const ofLayout = slice && sliceLayoutProblem(slice)
    problems.push(
      ...cms.problems.map((message) => ({ message })),
      ...(await specialSlotProblems(code, slice, signature, options, context.signal)),
      ...ofPages.map((message) => ({ message })),
    )
    if (ofLayout) problems.push({ message: ofLayout, appleError: 'errSecCSBadMainExecutable' })
    part = { ...part, claims: claimsOf(signature, cms) }
  } catch (error) {
    problems.push({ message: defectOf(error).message, appleError: 'errSecCSSignatureInvalid' })
  }
  const findings = problems.map(({ message, appleError }) =>
    finding('invalid-signature', code.label, message, { arch, appleError }),
  )
  return { part, findings }
}

export async function examineCms(
  signature: Signature,
  { trust, checkExpiration }: VerifyOptions,
  context: Context,
): Promise<Pick<Claims, 'signer' | 'timestamp'> & { problems: readonly string[] }> {
  const { directories, best } = signature
  if (directories.some(({ flags }) => flags !== best.flags)) {
    return { problems: ['The CodeDirectories have different flags'] }
  }
  if (isAdHoc(signature)) return { problems: [] }
  const cms = cmsOf(signature)
  if (!cms) return { problems: ['The signature is not ad hoc, yet it holds no CMS signature'] }
  const { verifyCodeDirectories } = await import('../pki/cms-verify.js')
  const verdict = verifyCodeDirectories(cms, directories, await trust(), {
    now: context.now(),
    demandUnexpired: checkExpiration || (best.flags & codeFlags.expires) !== 0,
  })
  const problems = [...verdict.problems]
  const team = verdict.signer?.teamId
  if (team && best.teamId && team !== best.teamId) {
    problems.push(`The signature names the team ${best.teamId}, but its certificate is of ${team}`)
  }
  if (problems.length === 0 && (verdict.boundDirectories ?? 1) < directories.length) {
    problems.push('The CMS signature does not cover every CodeDirectory')
  }
  return { ...verdict, problems }
}

async function specialSlotProblems(
  code: Signable,
  slice: Slice | undefined,
  signature: Signature,
  { depth }: VerifyOptions,
  signal: AbortSignal,
): Promise<Problem[]> {
  const { specialHashes, hash, hashSize } = signature.best
  const bytesOf = (slot: number): Uint8Array | undefined => {
    if (slot === slots.diskImageTrailer) return imageOf(code)?.trailerForSigning
    if (slot !== slots.infoPlist) return signature.blobs.get(slot)
    return code.kind === 'bundle' ? code.layout.infoPlist?.bytes : slice && embeddedInfoPlist(slice)
  }
  async function digestOf(slot: number): Promise<Buffer | undefined> {
    if (slot !== slots.resources) {
      const bytes = bytesOf(slot)
      return bytes && digest(hash, bytes)
    }
    // The seal of a large app is too long to be read whole without need.
    const seal = code.kind === 'bundle' ? sealSource(code) : undefined
    return seal && (await digestSource(seal, [hash], signal))[0]
  }
  const problems: Problem[] = []
  for (const [slot, expected] of specialHashes) {
    if (slot === slots.resources && !reachesResources(depth)) continue
    const actual = await digestOf(slot)
    const name = slotNames[slot] ?? `part in slot ${slot}`
    const appleError =
      slot === slots.resources && !actual ? 'errSecCSResourcesNotFound' : slotErrors[slot]
    if (!actual) problems.push({ message: `The signed ${name} cannot be found`, appleError })
    else if (!sameBytes(actual.subarray(0, hashSize), expected))
      problems.push({ message: `The ${name} changed after signing`, appleError })
  }
  if (code.kind === 'bundle' && !specialHashes.has(slots.resources) && reachesResources(depth)) {
    const message = 'Only the executable is signed: the bundle has no resource seal'
    problems.push({ message, appleError: 'errSecCSResourcesNotFound' })
  }
  if (signatureStoreOf(code).trailer && !specialHashes.has(slots.diskImageTrailer)) {
    problems.push({ message: 'The signature does not cover the image’s trailer' })
  }
  return problems
}

function imageOf(code: Signable): SignatureLocation | undefined {
  return signatureStoreOf(code).trailer?.locate(code.file.content)
}

async function pageProblems(
  code: Signable,
  slice: Slice | undefined,
  { directories, best }: Signature,
  context: Context,
): Promise<string[]> {
  const source = slice?.source ?? code.file.content
  const { codeLimit, pageSize } = best
  if (codeLimit !== (slice ? signingExtent(slice) : (imageOf(code)?.codeLimit ?? source.size))) {
    return ['The code is not of the size that was signed']
  }
  if (directories.some((other) => other.codeLimit !== codeLimit || other.pageSize !== pageSize)) {
    return ['The CodeDirectories do not cover the same pages']
  }
  const tables = directories.map(({ hash, hashSize, pageHashes }) => ({
    hash,
    size: hashSize,
    signed: pageHashes,
  }))
  const hashed = await checkedPageDigests(
    sliceSource(source, 0, codeLimit),
    pageSize,
    tables,
    context,
  )
  const isSame = hashed.every(({ signed, digests }) => sameBytes(signed, digests))
  return isSame ? [] : ['The code changed after signing']
}

/** Why the ticket is not Apple's ticket for this code. Revocation cannot be seen offline. */
export async function ticketProblems(
  ticket: Uint8Array,
  parts: readonly Part[],
  { trust }: VerifyOptions,
): Promise<readonly string[]> {
  const { verifyTicket } = await import('../pki/ticket.js')
  const { problems, hashes } = verifyTicket(ticket, await trust())
  if (problems.length > 0) return problems
  const own = parts.flatMap(({ ticketHash }) => ticketHash ?? [])
  const isListed = own.some(({ hashType, hash }) =>
    hashes.some((listed) => listed.hashType === hashType && sameBytes(listed.hash, hash)),
  )
  return isListed ? [] : ['The ticket was issued for other code']
}

/** Undefined if there is no ticket. */
export async function stapledTicketProblems(
  code: Signable,
  parts: readonly Part[],
  options: VerifyOptions,
): Promise<readonly string[] | undefined> {
  try {
    const ticket = await stapledTicket(code)
    return ticket && (await ticketProblems(ticket, parts, options))
  } catch (error) {
    // In an image or package, a signature that cannot be read hides the ticket, and is reported.
    return parts.some(({ ticketHash }) => ticketHash)
      ? [defectOf(error).message]
      : void defectOf(error)
  }
}

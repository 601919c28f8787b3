// Verifies the CMS signatures of code, packages and provisioning profiles, with their timestamps.

import type { Signer } from '../core/certificate.js'
import { digest, type Hash } from '../core/digest.js'
import { damaged, defectOf } from '../core/error.js'
import { childrenOf, derTags, readOctets, readTime, takeIf, wholeElement } from '../formats/der.js'
import type { ParsedCertificate } from './certificate.js'
import { attributeOids, contentTypes, keyPurposes } from './oids.js'
import {
  bindsDirectories,
  checkSignedData,
  type DirectoryBytes,
  onlyValue,
  parseProblem,
  parseSignedData,
  readHash,
  type SignedData,
} from './signed-data.js'
import { signerOf } from './signer.js'
import {
  type Chain,
  certificateProblem,
  missingIssuerProblems,
  type Purpose,
  purposeProblems,
  type Trust,
  validityProblems,
} from './trust.js'

export interface CmsVerdict {
  /** Empty if the signature is valid. Otherwise the other fields are unverified claims. */
  readonly problems: readonly string[]
  /** Absent if the chain does not reach a root. */
  readonly signer?: Signer
  /** The time that the signer claims, from its own clock. */
  readonly signingTime?: Date
  /** Absent if there is none, or if it is bad. */
  readonly timestamp?: { readonly time: Date; readonly apple: boolean }
  /** How many of the directories, from slot 0 on, the signature covers. */
  readonly boundDirectories?: number
}

interface Expiry {
  readonly now: Date
  /**
   * If set, an expired certificate invalidates a signature that has no timestamp. By default it
   * does not, as in `codesign`.
   */
  readonly demandUnexpired?: boolean
}

interface Policy extends Expiry {
  readonly purpose: Purpose
}

export interface SignedContent extends Pick<CmsVerdict, 'problems' | 'signer'> {
  /** Empty if it cannot be read. */
  readonly content: Uint8Array
}

/** Checks a detached signature. Any self-signed root passes: `signer.kind` says whose it is. */
export function verifyCms(
  cms: Uint8Array,
  content: Uint8Array,
  trust: Trust,
  policy: Policy,
): CmsVerdict {
  try {
    return verifyDetached(parseSignedData(cms), content, trust, policy)
  } catch (error) {
    return { problems: [parseProblem('The CMS signature', error)] }
  }
}

/** `directories` are in slot order. */
export function verifyCodeDirectories(
  cms: Uint8Array,
  directories: readonly DirectoryBytes[],
  trust: Trust,
  expiry: Expiry,
): CmsVerdict {
  const [primary] = directories
  if (!primary) return { problems: ['There is no CodeDirectory'] }
  try {
    const data = parseSignedData(cms)
    const verdict = verifyDetached(data, primary.bytes, trust, { ...expiry, purpose: 'code' })
    if (verdict.problems.length > 0) return verdict
    const binds = bindsDirectories(data.attributes, directories)
    if (binds === false) {
      return { ...verdict, problems: ['The CodeDirectories are not the ones that were signed'] }
    }
    return { ...verdict, boundDirectories: binds ? directories.length : 1 }
  } catch (error) {
    return { problems: [parseProblem('The CMS signature', error)] }
  }
}

/** For a CMS that holds its content, such as a provisioning profile. Expiry is not judged. */
export function openSignedContent(cms: Uint8Array, trust: Trust): SignedContent {
  let content: Uint8Array = new Uint8Array()
  try {
    const data = parseSignedData(cms)
    if (!data.content) return { content, problems: ['The CMS signature holds no content'] }
    content = data.content
    const { chain, problems } = checkSigner(data, content, trust)
    return { content, problems, ...(!chain.orphan && { signer: signerOf(chain) }) }
  } catch (error) {
    return { content, problems: [parseProblem('The CMS signature', error)] }
  }
}

function verifyDetached(
  data: SignedData,
  content: Uint8Array,
  trust: Trust,
  { purpose, now, demandUnexpired }: Policy,
): CmsVerdict {
  const { chain, problems } = checkSigner(data, content, trust, stampedTime(data) ?? now)
  if (data.content) problems.push('The CMS signature holds content of its own')
  problems.push(...purposeProblems(chain.leaf, purpose))
  const stamp = verifyTimestamp(data, chain, trust)
  if (!data.timestampToken && demandUnexpired) {
    problems.push(...validityProblems(chain.certificates, now))
  }
  return {
    ...stamp,
    problems: [...problems, ...stamp.problems],
    ...(!chain.orphan && { signer: signerOf(chain) }),
    ...(data.signingTime && { signingTime: data.signingTime }),
  }
}

/** The time that the token claims. `verifyTimestamp` checks it, and reports a damaged token. */
function stampedTime({ timestampToken }: SignedData): Date | undefined {
  try {
    return timestampToken && parseToken(timestampToken).time
  } catch (error) {
    return void defectOf(error)
  }
}

function checkSigner(
  data: SignedData,
  content: Uint8Array,
  trust: Trust,
  at?: Date,
): { chain: Chain; problems: string[] } {
  const { chain, problems } = checkSignedData(data, content, trust, at)
  if (data.contentType !== contentTypes.data) problems.push('The signed content is not plain data')
  return { chain, problems: [...missingIssuerProblems(chain), ...problems] }
}

function verifyTimestamp(
  { timestampToken, signature }: SignedData,
  signerChain: Chain,
  trust: Trust,
): Pick<CmsVerdict, 'problems' | 'timestamp'> {
  if (!timestampToken) return { problems: [] }
  try {
    const token = parseToken(timestampToken)
    const { chain, problems } = checkToken(token, signature, trust)
    if (problems.length > 0) {
      return { problems: problems.map((problem) => `The timestamp is not valid. ${problem}`) }
    }
    const outOfDate = validityProblems(signerChain.certificates, token.time)
    return {
      timestamp: { time: token.time, apple: chain.apple },
      problems: [
        ...(signerChain.apple && !chain.apple ? [notAppleTimestampMessage] : []),
        ...outOfDate.map((problem) => `${problem}, which rules out the time of its timestamp`),
      ],
    }
  } catch (error) {
    return { problems: [parseProblem('The timestamp', error)] }
  }
}

// RFC 3161 tokens: a SignedData that holds a TSTInfo.

/** The only hashes that macOS accepts for a token's message imprint. */
export const imprintHashes: readonly Hash[] = ['sha1', 'sha256']

export const notAppleTimestampMessage =
  'The timestamp is not from Apple’s authority, and macOS takes no other with a certificate from Apple'

const certificateAttributes = [
  { type: attributeOids.signingCertificate, defaultHash: 'sha1' },
  { type: attributeOids.signingCertificateV2, defaultHash: 'sha256' },
] as const

interface TimestampToken {
  readonly time: Date
  readonly imprintHash: Hash
  readonly imprint: Uint8Array
  /** The whole DER element. */
  readonly nonce?: Uint8Array
  readonly tstInfo: Uint8Array
  readonly signedData: SignedData
}

export function parseToken(bytes: Uint8Array): TimestampToken {
  const signedData = parseSignedData(bytes)
  const { contentType, content: tstInfo } = signedData
  if (contentType !== contentTypes.tstInfo || !tstInfo) throw damaged('It holds no time')
  const [, , messageImprint, , genTime, ...optional] = childrenOf(wholeElement(tstInfo))
  const [hash, imprint] = childrenOf(messageImprint)
  return {
    time: readTime(genTime),
    imprintHash: readHash(hash),
    imprint: readOctets(imprint),
    nonce: optional.find(({ tag }) => tag === derTags.integer)?.bytes,
    tstInfo,
    signedData,
  }
}

/**
 * Checks a token against the signature that it stamps. Its chain need not reach a root, because we
 * know only Apple's roots and tokens often omit theirs.
 */
export function checkToken(
  { time, imprintHash, imprint, tstInfo, signedData }: TimestampToken,
  signatureValue: Uint8Array,
  trust: Trust,
): { chain: Chain; problems: string[] } {
  const { chain, problems } = checkSignedData(signedData, tstInfo, trust, time)
  if (!imprintHashes.includes(imprintHash)) {
    problems.push(`Its imprint is ${imprintHash}, which macOS does not take`)
  }
  if (!digest(imprintHash, signatureValue).equals(imprint)) {
    problems.push('It was issued for another signature')
  }
  if (!chain.leaf.keyPurposes.has(keyPurposes.timeStamping)) {
    problems.push(certificateProblem(chain.leaf, 'is not for timestamps'))
  }
  if (!namesCertificate(signedData, chain.leaf)) {
    problems.push(certificateProblem(chain.leaf, 'is not the one that the token names'))
  }
  // Apple's timestamp certificates last only six weeks, so they are checked at the token's own
  // time.
  problems.push(...validityProblems(chain.certificates, time))
  return { chain, problems }
}

/** The ESS attributes of RFC 2634 and RFC 5035 bind a token to its signer's whole certificate. */
function namesCertificate({ attributes }: SignedData, leaf: ParsedCertificate): boolean {
  return certificateAttributes.every(({ type, defaultHash }) => {
    const value = onlyValue(attributes, type)
    if (!value) return true
    const [identifiers] = childrenOf(value)
    const fields = childrenOf(childrenOf(identifiers)[0])
    const algorithm = takeIf(fields, derTags.sequence)
    return digest(algorithm ? readHash(algorithm) : defaultHash, leaf.der).equals(
      readOctets(fields[0]),
    )
  })
}

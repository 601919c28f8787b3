/** RFC 3161 tokens: a SignedData that holds a TSTInfo. */
import { digest, type Hash } from '../core/digest.js'
import { damaged } from '../core/error.js'
import { childrenOf, readOctets, readTime, tags, takeIf, wholeElement } from './ber.js'
import type { ParsedCertificate } from './certificate.js'
import { about, validityProblems } from './chain-rules.js'
import { attributeOids, contentTypes, keyPurposes } from './oids.js'
import {
  checkSignedData,
  onlyValue,
  parseSignedData,
  readHash,
  type SignedData,
} from './signed-data.js'
import type { Chain, Trust } from './trust.js'

/** macOS takes no others. */
export const imprintHashes: readonly Hash[] = ['sha1', 'sha256']

export const foreignTimestamp =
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
    nonce: optional.find(({ tag }) => tag === tags.integer)?.bytes,
    tstInfo,
    signedData,
  }
}

/** The chain need not reach a root: only Apple's are known here, and tokens often omit theirs. */
export function checkToken(
  { time, imprintHash, imprint, tstInfo, signedData }: TimestampToken,
  signatureValue: Uint8Array,
  trust: Trust,
): { chain: Chain; problems: string[] } {
  const { chain, problems } = checkSignedData(signedData, tstInfo, trust)
  if (!imprintHashes.includes(imprintHash)) {
    problems.push(`Its imprint is ${imprintHash}, which macOS does not take`)
  }
  if (!digest(imprintHash, signatureValue).equals(imprint)) {
    problems.push('It was issued for another signature')
  }
  if (!chain.leaf.keyPurposes.has(keyPurposes.timeStamping)) {
    problems.push(about(chain.leaf, 'is not for timestamps'))
  }
  if (!namesCertificate(signedData, chain.leaf)) {
    problems.push(about(chain.leaf, 'is not the one that the token names'))
  }
  // Apple's signers last six weeks, so only the token's own time can judge them.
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
    const algorithm = takeIf(fields, tags.sequence)
    return digest(algorithm ? readHash(algorithm) : defaultHash, leaf.der).equals(
      readOctets(fields[0]),
    )
  })
}

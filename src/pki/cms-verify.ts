import type { Signer } from '../core/certificate.js'
import { orphanProblems, type Purpose, purposeProblems, validityProblems } from './chain-rules.js'
import { bindsDirectories, type DirectoryBytes } from './hash-agility.js'
import { contentTypes } from './oids.js'
import { checkSignedData, parseSignedData, type SignedData, unreadable } from './signed-data.js'
import { signerOf } from './signer.js'
import { checkToken, foreignTimestamp, parseToken } from './timestamp-token.js'
import type { Chain, Trust } from './trust.js'

export interface CmsVerdict {
  /** Empty if the signature is valid. Until then, the other fields are only what it claims. */
  readonly problems: readonly string[]
  /** Absent if the chain does not reach a root. */
  readonly signer?: Signer
  /** By the signer's own clock. */
  readonly signingTime?: Date
  /** Absent if there is none, or if it is bad. */
  readonly timestamp?: { readonly time: Date; readonly apple: boolean }
  /** How many of the directories, from slot 0 on, the signature covers. */
  readonly boundDirectories?: number
}

interface Expiry {
  readonly now: Date
  /** As in `codesign`, a signature with no timestamp outlives its certificate unless this is set. */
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
    return { problems: [unreadable('The CMS signature', error)] }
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
    return { problems: [unreadable('The CMS signature', error)] }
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
    return { content, problems: [unreadable('The CMS signature', error)] }
  }
}

function verifyDetached(
  data: SignedData,
  content: Uint8Array,
  trust: Trust,
  { purpose, now, demandUnexpired }: Policy,
): CmsVerdict {
  const { chain, problems } = checkSigner(data, content, trust)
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

function checkSigner(
  data: SignedData,
  content: Uint8Array,
  trust: Trust,
): { chain: Chain; problems: string[] } {
  const { chain, problems } = checkSignedData(data, content, trust)
  if (data.contentType !== contentTypes.data) problems.push('The signed content is not plain data')
  return { chain, problems: [...orphanProblems(chain), ...problems] }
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
        ...(signerChain.apple && !chain.apple ? [foreignTimestamp] : []),
        ...outOfDate.map((problem) => `${problem}, which rules out the time of its timestamp`),
      ],
    }
  } catch (error) {
    return { problems: [unreadable('The timestamp', error)] }
  }
}

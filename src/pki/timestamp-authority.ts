// Reads and answers RFC 3161 requests, for the stand-in of Apple's timestamp authority.

import { type KeyObject, sign } from 'node:crypto'
import { digest } from '../core/digest.js'
import { defectOf } from '../core/error.js'
import {
  childrenOf,
  derTags,
  expectTag,
  formatTimestamp,
  integer,
  octets,
  oid,
  readOctets,
  readOid,
  readSmallInteger,
  sequence,
  tagged,
  takeIf,
  wholeElement,
} from '../formats/der.js'
import type { ParsedCertificate } from './certificate.js'
import { prepareSignedData } from './cms-sign.js'
import { imprintHashes } from './cms-verify.js'
import { randomPositive } from './issue.js'
import { attributeOids, contentTypes, hashOids } from './oids.js'

/** What Apple's authority puts in a token when the request names no policy. */
const defaultPolicy = '1.2.3'
const pkiStatus = { granted: 0, rejection: 2 } as const

interface TimestampSigner {
  readonly leaf: ParsedCertificate
  readonly chain: readonly Uint8Array[]
  readonly key: KeyObject
}

interface Query {
  /** The whole MessageImprint, which the token repeats. */
  readonly imprint: Uint8Array
  readonly hashOid: string
  readonly digestBytes: number
  readonly policy: string
  /** The whole element. */
  readonly nonce?: Uint8Array
  readonly certReq: boolean
}

/** A TimeStampResp: a token, or a rejection that says what is wrong with the request. */
export function answerQuery(request: Uint8Array, signer: TimestampSigner, now: Date): Buffer {
  const query = parseQuery(request)
  if (!query) return rejection('The request is malformed')
  const hash = imprintHashes.find((name) => hashOids[name] === query.hashOid)
  if (!hash || digest(hash, request).length !== query.digestBytes) {
    return rejection('The imprint is neither SHA-1 nor SHA-256')
  }
  const tstInfo = sequence(
    integer(1n),
    oid(query.policy),
    query.imprint,
    integer(randomPositive()),
    tagged(derTags.generalizedTime, Buffer.from(formatTimestamp(now))),
    ...(query.nonce ? [query.nonce] : []),
  )
  const certificateId = sequence(octets(digest('sha1', signer.leaf.der)))
  const token = prepareSignedData({
    leaf: signer.leaf,
    certificates: query.certReq ? signer.chain : [],
    content: tstInfo,
    embedAs: contentTypes.tstInfo,
    hash: 'sha256',
    signingTime: now,
    attributes: [
      { type: attributeOids.signingCertificate, values: [sequence(sequence(certificateId))] },
    ],
  })
  const signature = sign('sha256', token.message, signer.key)
  return sequence(statusInfo(pkiStatus.granted, 'Operation Okay'), token.finish(signature))
}

/** Undefined if it is malformed, of another version than 1, or has extensions. */
function parseQuery(request: Uint8Array): Query | undefined {
  try {
    const [version, imprint, ...rest] = childrenOf(wholeElement(request))
    const [hashAlgorithm, hashedMessage] = childrenOf(imprint)
    const [hashOid, parameters] = childrenOf(hashAlgorithm)
    if (parameters) expectTag(parameters, derTags.null)
    const policy = takeIf(rest, derTags.oid)
    const nonce = takeIf(rest, derTags.integer)
    const certReq = Boolean(takeIf(rest, derTags.boolean)?.contents[0])
    if (readSmallInteger(version) !== 1 || rest.length > 0) return undefined
    return {
      imprint: expectTag(imprint, derTags.sequence).bytes,
      hashOid: readOid(hashOid),
      digestBytes: readOctets(hashedMessage).length,
      policy: policy ? readOid(policy) : defaultPolicy,
      nonce: nonce?.bytes,
      certReq,
    }
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

function rejection(reason: string): Buffer {
  return sequence(statusInfo(pkiStatus.rejection, reason))
}

function statusInfo(status: number, text: string): Buffer {
  return sequence(integer(BigInt(status)), sequence(tagged(derTags.utf8String, Buffer.from(text))))
}

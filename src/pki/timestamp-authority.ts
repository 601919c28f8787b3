// Reads and answers RFC 3161 requests, for the stand-in of Apple's timestamp authority.

import { type KeyObject, sign } from 'node:crypto'
import { Integer, Null } from 'asn1js'
import { MessageImprint, PKIStatus, TSTInfo } from 'pkijs'
import { digest } from '../core/digest.js'
import { defectOf } from '../core/error.js'
import {
  childrenOf,
  derTags,
  expectTag,
  integer,
  octets,
  readOctets,
  readOid,
  readSmallInteger,
  sequence,
  tagged,
  takeIf,
  wholeElement,
} from '../formats/der.js'
import type { ParsedCertificate } from './certificate.js'
import { algorithm, encoded, octetString, prepareSignedData } from './cms-sign.js'
import { imprintHashes } from './cms-verify.js'
import { randomPositive } from './issue.js'
import { attributeOids, contentTypes, hashOids } from './oids.js'

/** What Apple's authority puts in a token when the request names no policy. */
const defaultPolicy = '1.2.3'

interface TimestampSigner {
  readonly leaf: ParsedCertificate
  readonly chain: readonly Uint8Array[]
  readonly key: KeyObject
}

interface Query {
  readonly messageImprint: MessageImprint
  readonly reqPolicy?: string
  readonly nonce?: Integer
  readonly certReq: boolean
}

/** A TimeStampResp: a token, or a rejection that says what is wrong with the request. */
export function answerQuery(request: Uint8Array, signer: TimestampSigner, now: Date): Buffer {
  const query = parseQuery(request)
  if (!query) return rejection('The request is malformed')
  const { messageImprint, nonce, reqPolicy = defaultPolicy } = query
  const hash = imprintHashes.find(
    (name) => hashOids[name] === messageImprint.hashAlgorithm.algorithmId,
  )
  if (
    !hash ||
    digest(hash, request).length !== messageImprint.hashedMessage.getValue().byteLength
  ) {
    return rejection('The imprint is neither SHA-1 nor SHA-256')
  }
  const tstInfo = new TSTInfo({
    version: 1,
    policy: reqPolicy,
    messageImprint,
    serialNumber: Integer.fromBigInt(randomPositive()),
    genTime: new Date(now.getTime() - now.getUTCMilliseconds()),
    ...(nonce && { nonce }),
  })
  const certificateId = sequence(octets(digest('sha1', signer.leaf.der)))
  const token = prepareSignedData({
    leaf: signer.leaf,
    certificates: query.certReq ? signer.chain : [],
    content: encoded(tstInfo.toSchema()),
    embedAs: contentTypes.tstInfo,
    hash: 'sha256',
    signingTime: now,
    attributes: [
      { type: attributeOids.signingCertificate, values: [sequence(sequence(certificateId))] },
    ],
  })
  const signature = sign('sha256', token.message, signer.key)
  return sequence(statusInfo(PKIStatus.granted, 'Operation Okay'), token.finish(signature))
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
      messageImprint: new MessageImprint({
        hashAlgorithm: algorithm(readOid(hashOid), parameters ? new Null() : false),
        hashedMessage: octetString(readOctets(hashedMessage)),
      }),
      reqPolicy: policy && readOid(policy),
      nonce: nonce && new Integer({ valueHex: new Uint8Array(nonce.contents) }),
      certReq,
    }
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

function rejection(reason: string): Buffer {
  return sequence(statusInfo(PKIStatus.rejection, reason))
}

function statusInfo(status: number, text: string): Buffer {
  return sequence(integer(BigInt(status)), sequence(tagged(derTags.utf8String, Buffer.from(text))))
}

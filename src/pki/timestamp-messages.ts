/** Writes RFC 3161 requests, and reads and answers them for the stand-in of Apple's authority. */
import { type KeyObject, sign } from 'node:crypto'
import { fromDER, Integer, Null } from 'asn1js'
import { MessageImprint, PKIStatus, TimeStampReq, TSTInfo } from 'pkijs'
import { digest } from '../core/digest.js'
import { tags } from './ber.js'
import type { ParsedCertificate } from './certificate.js'
import { encoded, integer, octets, sequence, tagged, wholeSeconds } from './der.js'
import { randomPositive } from './issue.js'
import { attributeOids, contentTypes, hashOids } from './oids.js'
import { algorithm, octetString, prepareSignedData } from './signed-data-writer.js'
import { imprintHashes } from './timestamp-token.js'

/** What Apple's authority puts in a token when the request names no policy. */
const defaultPolicy = '1.2.3'

interface TimestampSigner {
  readonly leaf: ParsedCertificate
  readonly chain: readonly Uint8Array[]
  readonly key: KeyObject
}

export function encodeTimestampQuery(signatureValue: Uint8Array, nonce: bigint): Buffer {
  const messageImprint = new MessageImprint({
    hashAlgorithm: algorithm(hashOids.sha256, new Null()),
    hashedMessage: octetString(digest('sha256', signatureValue)),
  })
  const query = { version: 1, messageImprint, nonce: Integer.fromBigInt(nonce), certReq: true }
  return encoded(new TimeStampReq(query).toSchema())
}

/** A TimeStampResp: a token, or a rejection that says what is wrong with the request. */
export function answerQuery(request: Uint8Array, signer: TimestampSigner, now: Date): Buffer {
  const query = parseQuery(request)
  if (query?.version !== 1 || query.extensions) return rejection('The request is malformed')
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
    genTime: wholeSeconds(now),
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

function parseQuery(request: Uint8Array): TimeStampReq | undefined {
  try {
    const { offset, result } = fromDER(new Uint8Array(request))
    return offset < 0 ? undefined : new TimeStampReq({ schema: result })
  } catch {
    return undefined
  }
}

function rejection(reason: string): Buffer {
  return sequence(statusInfo(PKIStatus.rejection, reason))
}

function statusInfo(status: number, text: string): Buffer {
  return sequence(integer(BigInt(status)), sequence(tagged(tags.utf8String, Buffer.from(text))))
}

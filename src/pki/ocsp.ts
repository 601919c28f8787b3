// Asks an OCSP responder (RFC 6960) whether a certificate is revoked, and checks its answer:
//
//   OCSPResponse       status, [0] { type, OCTET STRING of a BasicOCSPResponse }
//   BasicOCSPResponse  ResponseData, algorithm, signature, [0] certificates
//   ResponseData       [0] version, responder, producedAt, SingleResponses, [1] extensions
//   SingleResponse     CertID, status, thisUpdate, [0] nextUpdate, [1] extensions

import { sameBytes } from '../core/bytes.js'
import { type Context, Retry } from '../core/context.js'
import { digest, type Hash } from '../core/digest.js'
import { damaged, defectOf } from '../core/error.js'
import { enforceLimit, limits } from '../core/limits.js'
import { phrase, quotedFlag } from '../core/phrase.js'
import {
  childrenOf,
  type DerElement,
  derNull,
  derTags,
  expectTag,
  malformedDer,
  octets,
  oid,
  onlyChild,
  readOctets,
  readOid,
  readTime,
  sequence,
  takeIf,
  wholeElement,
} from '../formats/der.js'
import {
  certificateName,
  isValidSignature,
  type ParsedCertificate,
  parseCertificate,
} from './certificate.js'
import { keyIdentifier } from './issue.js'
import { hashOids, keyPurposes, signatureOids } from './oids.js'
import { describeTime, isValidAt } from './trust.js'

const basicResponse = '1.3.6.1.5.5.7.48.1.1'
const enumeratedTag = 0x0a
const statusTags = { good: 0x80, revoked: 0xa1 }
/** OCSPResponseStatus, where 0 is success. */
const refusals: Readonly<Record<number, string>> = {
  1: 'malformedRequest',
  2: 'internalError',
  3: 'tryLater',
  5: 'sigRequired',
  6: 'unauthorized',
}
const clockToleranceMilliseconds = 5 * 60 * 1000
/** How long an answer counts if it does not say so itself. */
const usualLifeMilliseconds = 24 * 3600 * 1000
const attempts = 4
const timeoutSeconds = 15

interface OcspQuestion {
  readonly certificate: ParsedCertificate
  readonly issuer: ParsedCertificate
}

export type OcspStatus = { readonly revoked: false } | { readonly revoked: true; readonly at: Date }

/** Throws `service-failed` unless the issuer, or its delegate, says "good" or "revoked". */
export function askResponder(
  url: string,
  question: OcspQuestion,
  context: Pick<Context, 'http' | 'now'>,
): Promise<OcspStatus> {
  return context.http({
    service: 'The OCSP responder',
    hint: phrase`So it is not known whether “${certificateName(question.certificate)}” is revoked. Check the network, any proxy, the clock and ${quotedFlag('ocspUrl')}, then run this again.`,
    request: () => ({
      url,
      method: 'POST',
      headers: { 'content-type': 'application/ocsp-request' },
      body: encodeOcspRequest(question),
    }),
    read({ status, body }) {
      if (status !== 200) return new Retry(`answered HTTP ${status}`)
      try {
        return readOcspResponse(body, question, context.now())
      } catch (error) {
        return new Retry(`gave no usable answer (${defectOf(error).message})`)
      }
    },
    attempts,
    timeoutSeconds,
    maxBytes: limits.cmsBytes.most,
  })
}

/** Like the requests of macOS, it has no nonce. An answer's dates show that it is fresh. */
export function encodeOcspRequest(question: OcspQuestion): Buffer {
  const sha1 = sequence(oid(hashOids.sha1), derNull)
  return sequence(sequence(sequence(sequence(sequence(sha1, ...identifierOf(question))))))
}

/** The fields of a CertID after its algorithm, which is SHA-1. */
function identifierOf({ certificate, issuer }: OcspQuestion): Uint8Array[] {
  return [
    octets(digest('sha1', certificate.issuerName)),
    octets(keyIdentifier(issuer.publicKey)),
    certificate.serialNumber,
  ]
}

/** Throws `damaged` for anything but a signed "revoked", or a signed and current "good". */
export function readOcspResponse(bytes: Uint8Array, question: OcspQuestion, now: Date): OcspStatus {
  const fields = childrenOf(signedDataOf(bytes, question.issuer, now))
  takeIf(fields, derTags.context0)
  const [, , responses, extensions] = fields
  requireUnderstood(extensions)
  const answers = childrenOf(responses)
    .map((response) => childrenOf(response))
    .filter(([identifier]) => isAbout(identifier, question))
  // A revocation is final, so the age of the answer that reports it does not matter.
  const revocation = answers.find(([, status]) => status?.tag === statusTags.revoked)?.[1]
  if (revocation) {
    return { revoked: true, at: readTime(childrenOf(revocation, statusTags.revoked)[0]) }
  }
  const [answer] = answers
  if (!answer) throw damaged('It is about another certificate')
  const [, status, thisUpdate, ...optional] = answer
  if (status?.tag !== statusTags.good) throw damaged('It does not know the certificate')
  const nextUpdate = takeIf(optional, derTags.context0)
  requireUnderstood(optional[0])
  requireCurrent(
    readTime(thisUpdate),
    nextUpdate && readTime(onlyChild(nextUpdate, derTags.context0)),
    now,
  )
  return { revoked: false }
}

/** The ResponseData, once its signature has been checked. */
function signedDataOf(bytes: Uint8Array, issuer: ParsedCertificate, now: Date): DerElement {
  const [status, body] = childrenOf(wholeElement(bytes))
  const [code] = expectTag(status, enumeratedTag).contents
  if (code !== 0) throw damaged(`It refused the request: ${refusals[code ?? 0] ?? code}`)
  const [type, response] = childrenOf(onlyChild(body, derTags.context0))
  if (readOid(type) !== basicResponse) throw malformedDer()
  const [first, algorithm, bits, carried] = childrenOf(wholeElement(readOctets(response)))
  const data = expectTag(first, derTags.sequence)
  const hash = hashOfSignature(readOid(childrenOf(algorithm)[0]))
  const signature = expectTag(bits, derTags.bitString).contents.subarray(1)
  const certificates = carried ? childrenOf(onlyChild(carried, derTags.context0)) : []
  enforceLimit('certificates', certificates.length)
  const delegates = certificates
    .map((certificate) => parseCertificate(certificate.bytes))
    .filter((certificate) => isDelegateOf(issuer, certificate, now))
  if ([issuer, ...delegates].some((one) => isValidSignature(one, hash, data.bytes, signature))) {
    return data
  }
  throw damaged('It is not signed by the certificate’s issuer, or a valid delegate of that')
}

function hashOfSignature(algorithm: string): Hash {
  const hash = (Object.keys(hashOids) as Hash[]).find((name) =>
    Object.values(signatureOids).some((oids) => oids[name] === algorithm),
  )
  if (!hash) throw damaged(`The signature algorithm ${algorithm} is unknown`)
  return hash
}

function isDelegateOf(issuer: ParsedCertificate, delegate: ParsedCertificate, now: Date): boolean {
  return (
    delegate.keyPurposes.has(keyPurposes.ocspSigning) &&
    isValidAt(delegate, now) &&
    sameBytes(delegate.issuerName, issuer.subjectName) &&
    delegate.x509.verify(issuer.publicKey)
  )
}

function isAbout(identifier: DerElement | undefined, question: OcspQuestion): boolean {
  const [algorithm, ...fields] = childrenOf(identifier)
  return (
    readOid(childrenOf(algorithm)[0]) === hashOids.sha1 &&
    Buffer.concat(fields.map(({ bytes }) => bytes)).equals(Buffer.concat(identifierOf(question)))
  )
}

/** We act on no extension, so one that is marked critical makes the answer unusable. */
function requireUnderstood(extensions: DerElement | undefined): void {
  for (const extension of extensions ? childrenOf(onlyChild(extensions, derTags.context1)) : []) {
    const [type, flag] = childrenOf(extension)
    if (flag?.tag === derTags.boolean && flag.contents[0]) {
      throw damaged(`It has the unknown critical extension ${readOid(type)}`)
    }
  }
}

function requireCurrent(from: Date, next: Date | undefined, now: Date): void {
  const until = next ?? new Date(from.getTime() + usualLifeMilliseconds)
  const distance = Math.max(from.getTime() - now.getTime(), now.getTime() - until.getTime())
  if (distance <= clockToleranceMilliseconds) return
  throw damaged(`It holds only from ${describeTime(from)} to ${describeTime(until)}`)
}

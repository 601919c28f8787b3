// Issues X.509 certificates, and writes requests for them.

import { createPublicKey, type KeyObject, randomBytes, sign } from 'node:crypto'
import type { Certificate } from '../core/certificate.js'
import { digest } from '../core/digest.js'
import {
  childrenOf,
  derNull,
  derTags,
  derTrue,
  expectTag,
  integer,
  octets,
  oid,
  sequence,
  tagged,
  time,
  wholeElement,
} from '../formats/der.js'
import { keyTypeOf, keyUsages } from './certificate.js'
import { extensionOids, signatureOids, subjectOids } from './oids.js'

const keyIdentifierTag = 0x80

/** The name and the private key of the authority that signs a certificate. */
interface Issuer {
  readonly subject: Certificate['subject']
  readonly key: KeyObject
}

export interface CertificateTerms {
  readonly subject: Certificate['subject']
  readonly publicKey: KeyObject
  readonly notBefore: Date
  readonly notAfter: Date
  /** An authority signs certificates, and a leaf everything else. */
  readonly role: 'authority' | 'leaf'
  readonly keyPurposes?: readonly string[]
  /** Apple's marker extensions. They are critical in a leaf that has key purposes. */
  readonly markers?: readonly string[]
}

/**
 * Issues an X.509 certificate laid out like Apple's. For a self-signed one, give its own subject
 * and key as the issuer.
 */
export function issueCertificate(terms: CertificateTerms, issuer: Issuer): Buffer {
  const algorithm = signatureAlgorithm(issuer.key)
  const body = sequence(
    tagged(derTags.context0, integer(2n)),
    integer(randomPositive()),
    algorithm,
    encodeName(issuer.subject),
    sequence(time(terms.notBefore), time(terms.notAfter)),
    encodeName(terms.subject),
    terms.publicKey.export({ type: 'spki', format: 'der' }),
    tagged(derTags.context3, sequence(...extensionsOf(terms, createPublicKey(issuer.key)))),
  )
  return sequence(body, algorithm, bitString(0, sign('sha256', body, issuer.key)))
}

/** The AlgorithmIdentifier of a SHA-256 signature by this kind of key. */
function signatureAlgorithm(key: KeyObject): Buffer {
  const keyType = keyTypeOf(key)
  return sequence(oid(signatureOids[keyType].sha256), ...(keyType === 'rsa' ? [derNull] : []))
}

/** A random serial number or nonce. Its DER always takes eight bytes, the most that macOS reads. */
export function randomPositive(): bigint {
  return (randomBytes(8).readBigUInt64BE() >> 2n) | (1n << 62n)
}

function extensionsOf(terms: CertificateTerms, issuerKey: KeyObject): Buffer[] {
  const { role, keyPurposes = [], markers = [] } = terms
  const isAuthority = role === 'authority'
  const hasPurposes = keyPurposes.length > 0
  const usage = isAuthority
    ? bitString(2, Uint8Array.of(keyUsages.keyCertSign))
    : bitString(7, Uint8Array.of(keyUsages.digitalSignature))
  const authorityKey = sequence(tagged(keyIdentifierTag, keyIdentifier(issuerKey)))
  return [
    extension(extensionOids.basicConstraints, true, isAuthority ? sequence(derTrue) : sequence()),
    extension(extensionOids.authorityKeyIdentifier, false, authorityKey),
    ...(hasPurposes
      ? [extension(extensionOids.extKeyUsage, true, sequence(...keyPurposes.map(oid)))]
      : []),
    extension(extensionOids.subjectKeyIdentifier, false, octets(keyIdentifier(terms.publicKey))),
    extension(extensionOids.keyUsage, true, usage),
    ...markers.map((marker) => extension(marker, hasPurposes, derNull)),
  ]
}

function extension(type: string, critical: boolean, value: Uint8Array): Buffer {
  return sequence(oid(type), ...(critical ? [derTrue] : []), octets(value))
}

function encodeName(subject: Certificate['subject']): Buffer {
  const parts = [...subjectOids].flatMap(([field, type]) => {
    const text = subject[field]
    if (text === undefined) return []
    const value = tagged(
      field === 'C' ? derTags.printableString : derTags.utf8String,
      Buffer.from(text),
    )
    return tagged(derTags.set, sequence(oid(type), value))
  })
  return sequence(...parts)
}

/** RFC 5280, section 4.2.1.2. */
export function keyIdentifier(publicKey: KeyObject): Buffer {
  const [, bits] = childrenOf(wholeElement(publicKey.export({ type: 'spki', format: 'der' })))
  return digest('sha1', expectTag(bits, derTags.bitString).contents.subarray(1))
}

export function bitString(unusedBits: number, bytes: Uint8Array): Buffer {
  return tagged(derTags.bitString, Uint8Array.of(unusedBits), bytes)
}

// A certificate signing request (PKCS#10, RFC 2986). Apple takes only the key from it.

/** Returns the request as PEM. `sign` must sign the message with SHA-256. */
export async function certificateRequest(
  commonName: string,
  publicKey: KeyObject,
  sign: (message: Uint8Array) => Promise<Uint8Array>,
): Promise<string> {
  const algorithm = signatureAlgorithm(publicKey)
  const body = sequence(
    integer(0n),
    encodeName({ CN: commonName }),
    publicKey.export({ type: 'spki', format: 'der' }),
    tagged(derTags.context0),
  )
  const der = sequence(body, algorithm, bitString(0, await sign(body)))
  const lines = der.toString('base64').replace(/.{64}(?=.)/g, '$&\n')
  return `-----BEGIN CERTIFICATE REQUEST-----\n${lines}\n-----END CERTIFICATE REQUEST-----\n`
}

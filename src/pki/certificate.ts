// Parses X.509 certificates (RFC 5280), and checks signatures against their keys.

import { type KeyObject, verify, X509Certificate } from 'node:crypto'
import { toHex } from '../core/bytes.js'
import type { Certificate, SubjectField } from '../core/certificate.js'
import { digest, type Hash } from '../core/digest.js'
import { damaged, MachsealError } from '../core/error.js'
import {
  childrenOf,
  type DerElement,
  derNull,
  derTags,
  expectTag,
  integer,
  malformedDer,
  octets,
  oid,
  onlyChild,
  readOctets,
  readOid,
  readSmallInteger,
  readText,
  readTime,
  sequence,
  takeIf,
  wholeElement,
} from '../formats/der.js'
import { extensionOids, hashOids, type KeyType, subjectOids } from './oids.js'

/** Bits of the first byte of a key usage. */
export const keyUsages = { digitalSignature: 0x80, nonRepudiation: 0x40, keyCertSign: 0x04 }

const authorityInfoAccess = '1.3.6.1.5.5.7.1.1'
const ocspAccess = '1.3.6.1.5.5.7.48.1'
/** The uniformResourceIdentifier form of a GeneralName. */
const uriTag = 0x86

/** A certificate with the fields needed to build chains and check signatures. */
export interface ParsedCertificate extends Certificate {
  readonly x509: X509Certificate
  readonly publicKey: KeyObject
  /** These three are whole DER elements. */
  readonly serialNumber: Uint8Array
  readonly issuerName: Uint8Array
  readonly subjectName: Uint8Array
  readonly criticalExtensions: readonly string[]
  /** The `keyUsages` bits. Absent if the certificate does not restrict its key's usage. */
  readonly keyUsage?: number
  readonly keyPurposes: ReadonlySet<string>
  /**
   * How many intermediate authorities may follow it in a chain. Absent if it is not an authority.
   */
  readonly pathLength?: number
  /** The value of the Authority Information Access extension, which `responderOf` reads. */
  readonly authorityAccess?: Uint8Array
}

interface Extension {
  readonly critical: boolean
  readonly value: Uint8Array
}

/**
 * Parsing takes milliseconds, so results are cached. The key is the result's own `der`, which is
 * what callers pass back.
 */
const alreadyParsed = new WeakMap<Uint8Array, ParsedCertificate>()

export function parseCertificate(der: Uint8Array): ParsedCertificate {
  try {
    // A copy, so that a cached certificate does not hold on to the file that it came from.
    const certificate = alreadyParsed.get(der) ?? readCertificate(Buffer.from(der))
    alreadyParsed.set(certificate.der, certificate)
    return certificate
  } catch {
    throw damaged('A certificate is damaged')
  }
}

/** The name that messages and reports show for a certificate. */
export function certificateName({ subject }: Pick<Certificate, 'subject'>): string {
  return subject.CN ?? subject.O ?? subject.OU ?? '(no name)'
}

/**
 * The issuer's name for messages. It includes the OU, which alone tells the generations of an Apple
 * authority apart.
 */
export function issuerNameOf({ issuerName }: ParsedCertificate): string {
  const subject = readName(wholeElement(issuerName))
  const name = `"${certificateName({ subject })}"`
  return subject.CN && subject.OU ? `${name} (${subject.OU})` : name
}

/** The address of the OCSP responder that the certificate names, if it names one on the web. */
export function responderOf({ authorityAccess }: ParsedCertificate): string | undefined {
  return (authorityAccess ? childrenOf(wholeElement(authorityAccess)) : [])
    .map((description) => childrenOf(description))
    .filter(([method, location]) => readOid(method) === ocspAccess && location?.tag === uriTag)
    .map(([, location]) => location?.contents.toString('latin1') ?? '')
    .find((url) => /^https?:\/\//i.test(url) && URL.canParse(url))
}

export function keyTypeOf({ asymmetricKeyType: type }: KeyObject): KeyType {
  if (type === 'rsa' || type === 'ec') return type
  throw new MachsealError('unfit-certificate', `macOS cannot check a signature by a ${type} key`, {
    hint: 'Use a certificate with an RSA or ECDSA key.',
  })
}

export function isValidSignature(
  { publicKey }: Pick<ParsedCertificate, 'publicKey'>,
  hash: Hash,
  message: Uint8Array,
  signature: Uint8Array,
): boolean {
  try {
    return verify(hash, message, publicKey, signature)
  } catch {
    // OpenSSL fails, instead of answering no, for a key or signature of the wrong shape.
    return false
  }
}

function readCertificate(der: Buffer): ParsedCertificate {
  const x509 = new X509Certificate(der)
  // Node would also accept PEM found anywhere in the bytes, so check that it read them as DER.
  if (!x509.raw.equals(der)) throw malformedDer()
  const fields = childrenOf(childrenOf(wholeElement(der))[0])
  const isVersion1 = !takeIf(fields, derTags.context0)
  const [serialNumber, , issuer, validity, subject] = fields
  const [notBefore, notAfter] = childrenOf(validity)
  const issuerName = expectTag(issuer, derTags.sequence).bytes
  const subjectName = expectTag(subject, derTags.sequence).bytes
  const extensions = readExtensions(fields.find(({ tag }) => tag === derTags.context3))
  const listIn = (oid: string): DerElement[] => {
    const extension = extensions.get(oid)
    return extension ? childrenOf(wholeElement(extension.value)) : []
  }
  const keyUsage = extensions.get(extensionOids.keyUsage)
  const policies = listIn(extensionOids.certificatePolicies)
  return {
    der,
    x509,
    publicKey: x509.publicKey,
    serialNumber: expectTag(serialNumber, derTags.integer).bytes,
    issuerName,
    subjectName,
    subject: readName(subject),
    notBefore: readTime(notBefore),
    notAfter: readTime(notAfter),
    extensions: new Set(extensions.keys()),
    criticalExtensions: [...extensions].filter(([, { critical }]) => critical).map(([oid]) => oid),
    policies: new Set(policies.map((policy) => readOid(childrenOf(policy)[0]))),
    keyUsage:
      keyUsage && (expectTag(wholeElement(keyUsage.value), derTags.bitString).contents[1] ?? 0),
    keyPurposes: new Set(listIn(extensionOids.extKeyUsage).map(readOid)),
    authorityAccess: extensions.get(authorityInfoAccess)?.value,
    // A version 1 certificate has no extensions to mark an authority, so a self-issued one counts
    // as one.
    pathLength:
      isVersion1 && issuerName.equals(subjectName)
        ? Number.POSITIVE_INFINITY
        : readPathLength(listIn(extensionOids.basicConstraints)),
  }
}

function readName(name: DerElement | undefined): Certificate['subject'] {
  const subject: Partial<Record<SubjectField, string>> = {}
  for (const pair of childrenOf(name).flatMap((set) => childrenOf(set, derTags.set))) {
    const [type, value] = childrenOf(pair)
    const oid = readOid(type)
    for (const [field, fieldOid] of subjectOids) {
      if (fieldOid === oid) subject[field] = readText(value)
    }
  }
  return subject
}

function readExtensions(list: DerElement | undefined): Map<string, Extension> {
  const extensions = new Map<string, Extension>()
  for (const extension of list ? childrenOf(onlyChild(list, derTags.context3)) : []) {
    const fields = childrenOf(extension)
    const oid = readOid(fields.shift())
    if (extensions.has(oid)) throw malformedDer()
    extensions.set(oid, { critical: takeFlag(fields), value: readOctets(fields[0]) })
  }
  return extensions
}

function readPathLength(constraints: DerElement[]): number | undefined {
  if (!takeFlag(constraints)) return undefined
  return constraints[0] ? readSmallInteger(constraints[0]) : Number.POSITIVE_INFINITY
}

/** A BOOLEAN that is left out when false. */
function takeFlag(fields: DerElement[]): boolean {
  return Boolean(takeIf(fields, derTags.boolean)?.contents[0])
}

// Hardware tokens and key services work at a lower level than OpenSSL. For RSA they sign a
// DigestInfo that the caller builds, and for ECDSA they return two bare numbers.

/** The DigestInfo that an RSA PKCS#1 v1.5 signature pads and signs (RFC 8017, section 9.2). */
export function digestInfo(hash: Hash, message: Uint8Array): Buffer {
  return sequence(sequence(oid(hashOids[hash]), derNull), octets(digest(hash, message)))
}

/** Converts an ECDSA signature from r and s concatenated to the DER form that CMS holds. */
export function ecdsaDer(raw: Uint8Array): Buffer {
  const halves = [raw.subarray(0, raw.length / 2), raw.subarray(raw.length / 2)]
  return sequence(...halves.map((half) => integer(BigInt(`0x0${toHex(half)}`))))
}

// What a CMS signature, a timestamp and a ticket say, with their certificates. None of their
// signatures is checked.

import { asBuffer, sameBytes, toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { enforceLimit, limits } from '../core/limits.js'
import type { SliceSummary } from '../core/result.js'
import {
  childrenOf,
  type DerElement,
  firstElement,
  readOctets,
  readOid,
  readTime,
  wholeElement,
} from '../formats/der.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { isArray } from '../formats/plist/value.js'
import { parseTicket } from '../formats/ticket.js'
import { certificateName, issuerNameOf, type ParsedCertificate } from '../pki/certificate.js'
import { parseToken } from '../pki/cms-verify.js'
import {
  attributeOids,
  contentTypes,
  extensionOids,
  hashWithOid,
  keyPurposes,
  markers,
  signatureOids,
} from '../pki/oids.js'
import { parseSignedData, type SignedData } from '../pki/signed-data.js'
import { signerOf } from '../pki/signer.js'
import { hasPurpose, missingIssuerProblems, type Trust } from '../pki/trust.js'
import type { DamageLog, Details, RawParts } from './inspection.js'

export type CertificateDetails = {
  readonly name: string
  readonly notAfter: string
  readonly sha256: string
  readonly [field: string]: unknown
}

/** The certificates that a signature carries, and whom they name. */
export interface Certificates {
  readonly summary: Pick<SliceSummary, 'signature' | 'authorities'>
  /** The signer's first, then its issuers, then any others. */
  readonly details: readonly CertificateDetails[]
  readonly pem?: Buffer
  /** Whether the chain ends at a root of Apple's. */
  readonly apple: boolean
  /** Why it ends at no root at all. */
  readonly problems: readonly string[]
}

/** Calls an OID by our name for it, if it has one. */
function oidNamer(...tables: Readonly<Record<string, string>>[]): (oid: string) => string {
  const names = new Map(tables.flatMap(Object.entries).map(([name, oid]) => [oid, name]))
  return (oid) => names.get(oid) ?? oid
}

const extensionName = oidNamer(extensionOids, markers)
const purposeName = oidNamer(keyPurposes)

export function parseEach(
  ders: readonly Uint8Array[],
  trust: Trust,
  damage: DamageLog,
): ParsedCertificate[] {
  return ders.flatMap((der) => damage.attempt('A certificate', () => trust.parse(der)) ?? [])
}

/** What may be certificates, in bytes whose structure is lost. Each opens with two long SEQUENCEs. */
function certificatesAmong(bytes: Buffer): Buffer[] {
  const opening = /\x30\x82..\x30\x82..\xa0.{4}/gs
  const found: Buffer[] = []
  for (const { index } of bytes.toString('latin1').matchAll(opening)) {
    if (found.length === limits.certificates.most) break
    found.push(bytes.subarray(index, index + 4 + bytes.readUInt16BE(index + 2)))
  }
  return found
}

export function describeCertificates(
  leaf: ParsedCertificate | undefined,
  carried: readonly ParsedCertificate[],
  trust: Trust,
  damage: DamageLog,
): Certificates {
  const chain = leaf && trust.chainOf(leaf, carried)
  const links = chain?.certificates.filter((one) => carried.includes(one)) ?? []
  const ordered = [...new Set([...links, ...carried])]
  const pem = ordered.map(({ x509 }) => x509.toString()).join('')
  return {
    summary: {
      signature: chain && signerOf(chain).kind,
      authorities: chain?.certificates.map(({ subject }) => subject.CN ?? ''),
    },
    details: ordered.flatMap((one) => damage.attempt('A certificate', () => detailsOf(one)) ?? []),
    pem: pem ? Buffer.from(pem) : undefined,
    apple: chain?.apple ?? false,
    problems: (chain && damage.attempt('A certificate', () => missingIssuerProblems(chain))) ?? [],
  }
}

function detailsOf(certificate: ParsedCertificate): CertificateDetails {
  const { der, x509, publicKey, extensions, criticalExtensions } = certificate
  const { modulusLength, namedCurve } = publicKey.asymmetricKeyDetails ?? {}
  return {
    name: certificateName(certificate),
    subject: certificate.subject,
    issuer: issuerNameOf(certificate),
    serialNumber: x509.serialNumber.toLowerCase(),
    notBefore: certificate.notBefore.toISOString(),
    notAfter: certificate.notAfter.toISOString(),
    key: [publicKey.asymmetricKeyType, modulusLength ?? namedCurve].join(' ').trim(),
    purposes: [...certificate.keyPurposes].map(purposeName),
    policies: [...certificate.policies],
    extensions: [...extensions].map(
      (oid) => extensionName(oid) + (criticalExtensions.includes(oid) ? ' (critical)' : ''),
    ),
    sha1: toHex(digest('sha1', der)),
    sha256: toHex(digest('sha256', der)),
  }
}

type TimestampDetails = Details & { readonly time: string; readonly apple: boolean }

export type CmsDetails = Details & {
  readonly certificates: readonly CertificateDetails[]
  readonly timestamp?: TimestampDetails
}

const attributeName = oidNamer(attributeOids)
const contentTypeName = oidNamer(contentTypes)
const algorithmName = oidNamer(
  ...Object.entries(signatureOids).map(([key, oids]) =>
    Object.fromEntries(
      Object.entries(oids).map(([hash, oid]) => [
        hash === 'key' ? key : `${key} with ${hash}`,
        oid,
      ]),
    ),
  ),
)

const attributeReaders: Readonly<Record<string, (value: DerElement) => string | string[]>> = {
  [attributeOids.contentType]: (value) => contentTypeName(readOid(value)),
  [attributeOids.signingTime]: (value) => readTime(value).toISOString(),
  [attributeOids.messageDigest]: (value) => toHex(readOctets(value)),
  [attributeOids.hashAgility](value: DerElement): string[] {
    const listed = parseDictionary(readOctets(value)).get('cdhashes')
    return (isArray(listed) ? listed : []).filter((one) => one instanceof Uint8Array).map(toHex)
  },
  [attributeOids.hashAgilityV2](value: DerElement): string {
    const [algorithm, hash] = childrenOf(value)
    const oid = readOid(algorithm)
    return `${hashWithOid(oid) ?? oid} ${toHex(readOctets(hash))}`
  },
}

export function inspectCms(
  bytes: Uint8Array,
  trust: Trust,
  damage: DamageLog,
): { summary: SliceSummary; details: CmsDetails; raw: RawParts } {
  const data = damage.attempt('The CMS signature', () => parseSignedData(bytes))
  const certificates = data
    ? certificatesOf(data, trust, damage)
    : salvagedCertificates(bytes, trust, damage)
  for (const problem of certificates.problems) damage.note(problem)
  const token = data?.timestampToken
  const timestamp = token && timestampDetails(token, trust, damage)
  return {
    summary: {
      ...certificates.summary,
      timestamp: timestamp?.time,
      signingTime: data?.signingTime?.toISOString(),
    },
    details: {
      ...(data && signerDetails(data, damage)),
      certificates: certificates.details,
      timestamp,
    },
    raw: {
      // A package pads it with zeros.
      cms: data ? firstElement(bytes).bytes : bytes,
      certificates: certificates.pem,
      timestamp: token,
    },
  }
}

function certificatesOf(data: SignedData, trust: Trust, damage: DamageLog): Certificates {
  const carried = parseEach(data.certificates, trust, damage)
  const leaf = carried.find(
    ({ issuerName, serialNumber }) =>
      sameBytes(issuerName, data.issuerName) && sameBytes(serialNumber, data.serialNumber),
  )
  if (!leaf) damage.note('The certificate of the signer is missing')
  return describeCertificates(leaf, carried, trust, damage)
}

/**
 * The SignerInfo cannot be read, so the signer is taken to be the certificate that is fit for
 * signing.
 */
function salvagedCertificates(bytes: Uint8Array, trust: Trust, damage: DamageLog): Certificates {
  const found = parseEach(certificatesAmong(asBuffer(bytes)), trust, damage)
  const leaf = found.find((one) => hasPurpose(one, 'code') || hasPurpose(one, 'package'))
  return describeCertificates(leaf, found, trust, damage)
}

function signerDetails(data: SignedData, damage: DamageLog): Details {
  const attributes = [...data.attributes].map(([oid, values]) => {
    const name = attributeName(oid)
    const read = attributeReaders[oid] ?? (({ bytes }: DerElement): string => toHex(bytes))
    const texts = damage.attempt(`The attribute ${name}`, () => values.flatMap(read))
    return [name, texts?.length === 1 ? texts[0] : texts]
  })
  return {
    digest: data.hash,
    algorithm: algorithmName(data.signatureOid),
    attributes: Object.fromEntries(attributes),
    signature: toHex(data.signature),
  }
}

function timestampDetails(
  bytes: Uint8Array,
  trust: Trust,
  damage: DamageLog,
): TimestampDetails | undefined {
  return damage.attempt('The timestamp', () => {
    const { time, imprintHash, imprint, nonce, tstInfo, signedData } = parseToken(bytes)
    const [, policy, , serialNumber] = childrenOf(firstElement(tstInfo))
    const { apple, details } = certificatesOf(signedData, trust, damage)
    return {
      time: time.toISOString(),
      apple,
      policy: readOid(policy),
      serialNumber: serialNumber && toHex(serialNumber.contents),
      nonce: nonce && toHex(firstElement(nonce).contents),
      imprint: `${imprintHash} ${toHex(imprint)}`,
      ...signerDetails(signedData, damage),
      certificates: details,
    }
  })
}

export type TicketDetails = {
  readonly issued: string
  /** Whether it lists the item that it is stapled to. */
  readonly listsItem: boolean
  readonly hashes: readonly string[]
  readonly certificates: readonly CertificateDetails[]
}

/** `own` are the hashes that the item could be listed by. */
export function ticketDetails(
  bytes: Uint8Array,
  own: readonly (string | undefined)[],
  trust: Trust,
  damage: DamageLog,
): TicketDetails | undefined {
  const ticket = damage.attempt('The ticket', () => parseTicket(bytes))
  if (!ticket) return undefined
  const chain = damage.attempt('The ticket’s chain', () => childrenOf(wholeElement(ticket.chain)))
  const ders = chain?.map((element) => element.bytes) ?? []
  enforceLimit('certificates', ders.length)
  const carried = parseEach(ders, trust, damage)
  const hashes = ticket.hashes.map(({ hash }) => toHex(hash))
  return {
    issued: ticket.issued.toISOString(),
    listsItem: hashes.some((hash) => own.includes(hash)),
    hashes,
    certificates: describeCertificates(carried[0], carried, trust, damage).details,
  }
}

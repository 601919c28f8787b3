import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { limits } from '../core/limits.js'
import type { SliceSummary } from '../core/result.js'
import { certificateName, issuerNameOf, type ParsedCertificate } from '../pki/certificate.js'
import { extensionOids, keyPurposes, markers } from '../pki/oids.js'
import { signerOf } from '../pki/signer.js'
import type { Trust } from '../pki/trust.js'
import { missingIssuerProblems } from '../pki/trust.js'
import type { Damage } from './damage.js'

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
export function oidNamer(...tables: Readonly<Record<string, string>>[]): (oid: string) => string {
  const names = new Map(tables.flatMap(Object.entries).map(([name, oid]) => [oid, name]))
  return (oid) => names.get(oid) ?? oid
}

const extensionName = oidNamer(extensionOids, markers)
const purposeName = oidNamer(keyPurposes)

export function parseEach(
  ders: readonly Uint8Array[],
  trust: Trust,
  damage: Damage,
): ParsedCertificate[] {
  return ders.flatMap((der) => damage.attempt('A certificate', () => trust.parse(der)) ?? [])
}

/** What may be certificates, in bytes whose structure is lost. Each opens with two long SEQUENCEs. */
export function certificatesAmong(bytes: Buffer): Buffer[] {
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
  damage: Damage,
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

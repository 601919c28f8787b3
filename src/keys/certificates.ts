// Reads certificates that the user gives, and describes them for the `identity` commands.

import { createPublicKey, type KeyObject } from 'node:crypto'
import { asBuffer } from '../core/bytes.js'
import { purposes } from '../core/certificate.js'
import { MachsealError } from '../core/error.js'
import type { Finding } from '../core/finding.js'
import { enforceLimit } from '../core/limits.js'
import { phrase, type Text } from '../core/phrase.js'
import type { CertificateSummary, IdentitySummary } from '../core/result.js'
import { certificateName, type ParsedCertificate, parseCertificate } from '../pki/certificate.js'
import { pemBlocks } from '../pki/pem.js'
import { describeSigner, requireUsableSigner, signerOf } from '../pki/signer.js'
import type { Trust } from '../pki/trust.js'
import { hasPurpose } from '../pki/trust.js'
import { inMaterial, isDer, type KeyContext, readMaterial } from './material.js'

export function asCertificate(der: Uint8Array): ParsedCertificate | undefined {
  try {
    return parseCertificate(der)
  } catch {
    return undefined
  }
}

export function asPublicKey(der: Uint8Array): KeyObject | undefined {
  try {
    return createPublicKey({ key: asBuffer(der), format: 'der', type: 'spki' })
  } catch {
    return undefined
  }
}

/** SHA-1 in upper-case hex, as `security` and `codesign` print it. */
export function fingerprintOf({ x509 }: ParsedCertificate): string {
  return x509.fingerprint.replaceAll(':', '')
}

/** The certificates, as DER, in a PEM or .cer file or in such content. Throws if there are none. */
export function readCertificates(value: string, option: Text, context: KeyContext): Uint8Array[] {
  const bytes = readMaterial(value, option, context)
  return inMaterial(value, option, context, () => {
    const blocks = isDer(bytes)
      ? [{ der: bytes }]
      : pemBlocks(bytes).filter(({ label }) => label.endsWith('CERTIFICATE'))
    enforceLimit('certificates', blocks.length)
    const certificates = blocks.flatMap(({ der }) => asCertificate(der)?.der ?? [])
    if (certificates.length > 0 && certificates.length === blocks.length) return certificates
    throw new MachsealError('bad-credentials', 'It holds no certificate, or a damaged one', {
      hint: phrase`Give ${option} a PEM or .cer file.`,
    })
  })
}

interface SummaryOptions {
  /** The certificate's issuers are looked for among these and among Apple's. */
  readonly certificates: readonly ParsedCertificate[]
  readonly trust: Trust
  readonly now: Date
}

export function keySummary({
  asymmetricKeyType: type,
  asymmetricKeyDetails: details,
}: KeyObject): Pick<IdentitySummary, 'keyType'> {
  return {
    keyType: [type?.toUpperCase(), details?.modulusLength ?? details?.namedCurve].join(' ').trim(),
  }
}

/** Describes a certificate, and says whether it can sign, using the same checks as signing does. */
export function certificateSummary(
  leaf: ParsedCertificate,
  { certificates, trust, now }: SummaryOptions,
): { readonly certificate: CertificateSummary; readonly findings: readonly Finding[] } {
  const { name, kind, chain } = signerOf(trust.chainOf(leaf, certificates, now))
  const meantFor = purposes.filter((purpose) => hasPurpose(leaf, purpose))
  let findings: Finding[] = []
  let problem: string | undefined
  try {
    const signer = describeSigner(
      [leaf, ...certificates].map(({ der }) => der),
      trust,
      now,
    )
    findings = requireUsableSigner(signer, meantFor[0] ?? 'code', now)
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    problem = error.message
  }
  const certificate = {
    name,
    kind,
    teamId: leaf.subject.OU,
    sha1: fingerprintOf(leaf),
    sha256: leaf.x509.fingerprint256.replaceAll(':', ''),
    notBefore: leaf.notBefore.toISOString(),
    notAfter: leaf.notAfter.toISOString(),
    authorities: chain.slice(1).map(certificateName),
    signs: problem ? [] : meantFor,
    problem,
  }
  return { certificate, findings }
}

import type { KeyObject } from 'node:crypto'
import { MachsealError } from '../core/error.js'
import type { Finding } from '../core/finding.js'
import type { CertificateSummary, IdentitySummary } from '../core/result.js'
import { nameOf, type ParsedCertificate } from '../pki/certificate.js'
import { type Purpose, serves } from '../pki/chain-rules.js'
import { describeSigner, requireFit, signerOf } from '../pki/signer.js'
import type { Trust } from '../pki/trust.js'
import { fingerprintOf } from './certificates.js'

const purposes: readonly Purpose[] = ['code', 'package']

interface Judging {
  /** Where issuers are looked for, besides among Apple's. */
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

/** Judges a certificate by the very checks that signing makes. */
export function certificateSummary(
  leaf: ParsedCertificate,
  { certificates, trust, now }: Judging,
): { readonly certificate: CertificateSummary; readonly findings: readonly Finding[] } {
  const { name, kind, chain } = signerOf(trust.chainOf(leaf, certificates))
  const meantFor = purposes.filter((purpose) => serves(leaf, purpose))
  let findings: Finding[] = []
  let problem: string | undefined
  try {
    const signer = describeSigner(
      [leaf, ...certificates].map(({ der }) => der),
      trust,
    )
    findings = requireFit(signer, meantFor[0] ?? 'code', now)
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
    authorities: chain.slice(1).map(nameOf),
    signs: problem ? [] : meantFor,
    problem,
  }
  return { certificate, findings }
}

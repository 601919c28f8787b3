// Builds certificate chains, and checks them.

import { asBuffer, sameBytes } from '../core/bytes.js'
import type { Certificate } from '../core/certificate.js'
import { limits } from '../core/limits.js'
import { appleCertificates } from './apple-certificates.js'
import {
  certificateName,
  issuerNameOf,
  keyUsages,
  type ParsedCertificate,
  parseCertificate,
} from './certificate.js'
import { appleArc, extensionOids, keyPurposes } from './oids.js'

export interface Chain {
  readonly leaf: ParsedCertificate
  /** From the leaf up. */
  readonly certificates: readonly ParsedCertificate[]
  /** The last certificate, if it is not self-signed and its issuer is nowhere to be found. */
  readonly orphan?: ParsedCertificate
  readonly apple: boolean
}

/**
 * Builds certificate chains, and knows which roots are Apple's. It caches parsed certificates and
 * verified links.
 */
export interface Trust {
  parse(der: Uint8Array): ParsedCertificate
  /**
   * Looks for the issuer among Apple's certificates, then the certificate itself, then `others`.
   */
  issuerOf(
    certificate: ParsedCertificate,
    others: readonly ParsedCertificate[],
  ): ParsedCertificate | undefined
  chainOf(leaf: ParsedCertificate, others: readonly ParsedCertificate[]): Chain
}

/** `extraRoots` are DER certificates to be treated as Apple's own. */
export function appleTrust(extraRoots: readonly Uint8Array[] = []): Trust {
  const parsed = new Map<string, ParsedCertificate>()
  const issuers = new Map<ParsedCertificate, Set<ParsedCertificate>>()
  const apple = [...Object.values(appleCertificates), ...extraRoots.map((der) => parse(der).der)]

  function parse(der: Uint8Array): ParsedCertificate {
    const key = asBuffer(der).toString('latin1')
    const certificate = parsed.get(key) ?? parseCertificate(der)
    parsed.set(key, certificate)
    return certificate
  }

  function hasIssued(issuer: ParsedCertificate, certificate: ParsedCertificate): boolean {
    const proven = issuers.get(certificate) ?? new Set()
    if (proven.has(issuer)) return true
    if (!sameBytes(issuer.subjectName, certificate.issuerName)) return false
    if (!certificate.x509.verify(issuer.publicKey)) return false
    issuers.set(certificate, proven.add(issuer))
    return true
  }

  function issuerOf(
    certificate: ParsedCertificate,
    others: readonly ParsedCertificate[],
  ): ParsedCertificate | undefined {
    // Searching the raw bytes for the issuer's name avoids parsing certificates that cannot match.
    const builtIn = apple.find(
      (der) =>
        asBuffer(der).includes(asBuffer(certificate.issuerName)) &&
        hasIssued(parse(der), certificate),
    )
    if (builtIn) return parse(builtIn)
    return [certificate, ...others].find((issuer) => hasIssued(issuer, certificate))
  }

  function chainOf(leaf: ParsedCertificate, others: readonly ParsedCertificate[]): Chain {
    const certificates = [leaf]
    for (let last = leaf; ; ) {
      const issuer = issuerOf(last, others)
      if (issuer && sameBytes(issuer.der, last.der)) {
        return { leaf, certificates, apple: apple.some((der) => sameBytes(der, issuer.der)) }
      }
      // The limit also ends a ring of certificates that sign one another.
      if (!issuer || certificates.length === limits.chainLength.most) {
        return { leaf, certificates, orphan: last, apple: false }
      }
      certificates.push(issuer)
      last = issuer
    }
  }

  return { parse, issuerOf, chainOf }
}

// What macOS demands of a chain. Signing and verifying apply the same rules.

export type Purpose = 'code' | 'package'

const understoodExtensions: readonly string[] = Object.values(extensionOids)
const markerArcs = [6, 11, 12, 13, 15].map((number) => `${appleArc}.${number}.`)
const installerPurposes = [
  keyPurposes.developerIdInstaller,
  keyPurposes.appStoreInstaller,
  keyPurposes.softwareUpdate,
]

/** The rules of X.509 that depend on neither the time nor what is signed. */
export function chainProblems(chain: readonly ParsedCertificate[]): string[] {
  return chain.flatMap((certificate, height) => {
    const faults = certificate.criticalExtensions
      .filter((oid) => !isUnderstood(oid))
      .map((oid) => `has the unknown critical extension ${oid}`)
    const { digitalSignature, nonRepudiation, keyCertSign } = keyUsages
    const { keyUsage = 0xff, pathLength = -1 } = certificate
    if (height === 0 && !(keyUsage & (digitalSignature | nonRepudiation))) {
      faults.push('has a key usage that does not allow signatures')
    }
    if (height > 0 && !(keyUsage & keyCertSign && pathLength >= height - 1)) {
      faults.push('may not issue the certificates below it')
    }
    return faults.map((fault) => certificateProblem(certificate, fault))
  })
}

export function validityProblems(chain: readonly Certificate[], at: Date): string[] {
  return chain.flatMap((certificate) => {
    const { notBefore, notAfter } = certificate
    if (at > notAfter)
      return certificateProblem(certificate, `expired on ${describeTime(notAfter)}`)
    if (at < notBefore)
      return certificateProblem(certificate, `is not valid until ${describeTime(notBefore)}`)
    return []
  })
}

export function purposeProblems(leaf: ParsedCertificate, purpose: Purpose): string[] {
  if (hasPurpose(leaf, purpose)) return []
  if (purpose === 'package')
    return [certificateProblem(leaf, 'is not for signing installer packages')]
  if (hasPurpose(leaf, 'package'))
    return [certificateProblem(leaf, 'signs installer packages, not code')]
  return [certificateProblem(leaf, 'lacks the codeSigning extended key usage')]
}

export function missingIssuerProblems({ orphan }: Chain): string[] {
  return orphan ? [missingIssuer(orphan)] : []
}

/**
 * Reports a certificate in the signature that belongs to no chain. Otherwise a damaged copy of one
 * of Apple's would go unnoticed, because the built-in copy takes its place.
 */
export function unusedCertificateProblems(
  chain: Chain,
  carried: readonly ParsedCertificate[],
  trust: Trust,
): string[] {
  const stray = carried.find(
    (certificate) =>
      !chain.certificates.includes(certificate) &&
      (chain.orphan || !trust.issuerOf(certificate, carried)),
  )
  return stray ? [certificateProblem(stray, 'is damaged, or belongs to no chain')] : []
}

export function missingIssuer(orphan: ParsedCertificate): string {
  return certificateProblem(
    orphan,
    `was issued by ${issuerNameOf(orphan)}, and no certificate at hand fits`,
  )
}

export function hasPurpose(leaf: ParsedCertificate, purpose: Purpose): boolean {
  const signsCode = leaf.keyPurposes.has(keyPurposes.codeSigning)
  if (purpose === 'code') return signsCode
  // Only Apple's certificates are divided into those for code and those for packages.
  const marked = [...leaf.extensions].some((oid) => oid.startsWith(`${appleArc}.6.1.`))
  return installerPurposes.some((oid) => leaf.keyPurposes.has(oid)) || (signsCode && !marked)
}

export function describeTime(time: Date): string {
  return time.toISOString().replace(/T(.{8}).*/, ' at $1 UTC')
}

export function certificateProblem(certificate: Certificate, fault: string): string {
  return `The certificate "${certificateName(certificate)}" ${fault}`
}

function isUnderstood(oid: string): boolean {
  return understoodExtensions.includes(oid) || markerArcs.some((arc) => oid.startsWith(arc))
}

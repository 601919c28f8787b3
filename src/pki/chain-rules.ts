/** What macOS demands of a chain. Signing and verifying apply the same rules. */
import type { Certificate } from '../core/certificate.js'
import { issuerNameOf, keyUsages, nameOf, type ParsedCertificate } from './certificate.js'
import { appleArc, extensionOids, keyPurposes } from './oids.js'
import type { Chain, Trust } from './trust.js'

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
    return faults.map((fault) => about(certificate, fault))
  })
}

export function validityProblems(chain: readonly Certificate[], at: Date): string[] {
  return chain.flatMap((certificate) => {
    const { notBefore, notAfter } = certificate
    if (at > notAfter) return about(certificate, `expired on ${describeTime(notAfter)}`)
    if (at < notBefore) return about(certificate, `is not valid until ${describeTime(notBefore)}`)
    return []
  })
}

export function purposeProblems(leaf: ParsedCertificate, purpose: Purpose): string[] {
  if (serves(leaf, purpose)) return []
  if (purpose === 'package') return [about(leaf, 'is not for signing installer packages')]
  if (serves(leaf, 'package')) return [about(leaf, 'signs installer packages, not code')]
  return [about(leaf, 'lacks the codeSigning extended key usage')]
}

export function orphanProblems({ orphan }: Chain): string[] {
  return orphan ? [missingIssuer(orphan)] : []
}

/** Without this, a built-in certificate would stand in for a damaged copy and hide the damage. */
export function strayProblems(
  chain: Chain,
  carried: readonly ParsedCertificate[],
  trust: Trust,
): string[] {
  const stray = carried.find(
    (certificate) =>
      !chain.certificates.includes(certificate) &&
      (chain.orphan || !trust.issuerOf(certificate, carried)),
  )
  return stray ? [about(stray, 'is damaged, or belongs to no chain')] : []
}

export function missingIssuer(orphan: ParsedCertificate): string {
  return about(orphan, `was issued by ${issuerNameOf(orphan)}, and no certificate at hand fits`)
}

export function serves(leaf: ParsedCertificate, purpose: Purpose): boolean {
  const signsCode = leaf.keyPurposes.has(keyPurposes.codeSigning)
  if (purpose === 'code') return signsCode
  // Only Apple's certificates are divided into those for code and those for packages.
  const marked = [...leaf.extensions].some((oid) => oid.startsWith(`${appleArc}.6.1.`))
  return installerPurposes.some((oid) => leaf.keyPurposes.has(oid)) || (signsCode && !marked)
}

export function describeTime(time: Date): string {
  return time.toISOString().replace(/T(.{8}).*/, ' at $1 UTC')
}

export function about(certificate: Certificate, fault: string): string {
  return `The certificate "${nameOf(certificate)}" ${fault}`
}

function isUnderstood(oid: string): boolean {
  return understoodExtensions.includes(oid) || markerArcs.some((arc) => oid.startsWith(arc))
}

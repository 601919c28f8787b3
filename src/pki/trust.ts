// Builds certificate chains, and checks them.

import { asBuffer, sameBytes } from '../core/bytes.js'
import type { Certificate, purposes } from '../core/certificate.js'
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
  /**
   * An authority that was renewed has several certificates for one key, so there may be several
   * paths. The best one reaches a root of Apple's, through issuers that are valid at the time `at`.
   */
  chainOf(leaf: ParsedCertificate, others: readonly ParsedCertificate[], at?: Date): Chain
}

interface Path {
  /** From the leaf up. */
  readonly certificates: readonly ParsedCertificate[]
  readonly last: ParsedCertificate
}

/** `extraRoots` are DER certificates to be treated as Apple's own. */
export function appleTrust(extraRoots: readonly Uint8Array[] = []): Trust {
  const parsed = new Map<string, ParsedCertificate>()
  const links = new Map<ParsedCertificate, Map<ParsedCertificate, boolean>>()
  const apple = [...Object.values(appleCertificates), ...extraRoots.map((der) => parse(der).der)]

  function parse(der: Uint8Array): ParsedCertificate {
    const key = asBuffer(der).toString('latin1')
    const certificate = parsed.get(key) ?? parseCertificate(der)
    parsed.set(key, certificate)
    return certificate
  }

  function hasIssued(issuer: ParsedCertificate, certificate: ParsedCertificate): boolean {
    if (!sameBytes(issuer.subjectName, certificate.issuerName)) return false
    const tried = links.get(certificate) ?? new Map<ParsedCertificate, boolean>()
    const isSigned = tried.get(issuer) ?? certificate.x509.verify(issuer.publicKey)
    links.set(certificate, tried.set(issuer, isSigned))
    return isSigned
  }

  /** The certificates that may have issued this one, in the order of preference. */
  function* candidatesFor(
    certificate: ParsedCertificate,
    others: readonly ParsedCertificate[],
  ): Generator<ParsedCertificate> {
    for (const der of apple) {
      // Searching the raw bytes for the issuer's name avoids parsing certificates that cannot match.
      if (asBuffer(der).includes(asBuffer(certificate.issuerName))) yield parse(der)
    }
    yield certificate
    yield* others
  }

  function issuerOf(
    certificate: ParsedCertificate,
    others: readonly ParsedCertificate[],
  ): ParsedCertificate | undefined {
    for (const issuer of candidatesFor(certificate, others)) {
      if (hasIssued(issuer, certificate)) return issuer
    }
    return undefined
  }

  const isRoot = (certificate: ParsedCertificate): boolean => hasIssued(certificate, certificate)
  const isAppleRoot = (certificate: ParsedCertificate): boolean =>
    apple.some((der) => sameBytes(der, certificate.der)) && isRoot(certificate)

  /**
   * The shortest path from the leaf to a certificate that passes `isEnd`, or else the longest one
   * that leads nowhere. Each certificate is visited once, so rings and forks cost little.
   */
  function search(
    leaf: ParsedCertificate,
    others: readonly ParsedCertificate[],
    isEnd: (certificate: ParsedCertificate) => boolean,
    isFit: (issuer: ParsedCertificate, height: number) => boolean,
  ): Path {
    let longest: Path = { certificates: [leaf], last: leaf }
    if (isEnd(leaf)) return longest
    const seen = new Set([leaf])
    const queue = [longest]
    for (const { certificates, last } of queue) {
      if (certificates.length === limits.chainLength.most) break
      for (const issuer of candidatesFor(last, others)) {
        if (seen.has(issuer) || !isFit(issuer, certificates.length)) continue
        if (!hasIssued(issuer, last)) continue
        const path = { certificates: [...certificates, issuer], last: issuer }
        if (isEnd(issuer)) return path
        if (path.certificates.length > longest.certificates.length) longest = path
        seen.add(issuer)
        queue.push(path)
      }
    }
    return longest
  }

  function chainOf(
    leaf: ParsedCertificate,
    others: readonly ParsedCertificate[],
    at?: Date,
  ): Chain {
    const isUsable = (issuer: ParsedCertificate, height: number): boolean =>
      mayIssue(issuer, height) && (!at || isValidAt(issuer, at))
    // A faulty path to Apple's root comes before a sound one to another root. Otherwise anyone could
    // hide the fault, by certifying the issuer's key under a root of their own.
    for (const isEnd of [isAppleRoot, isRoot]) {
      for (const isFit of [isUsable, (): boolean => true]) {
        const { certificates, last } = search(leaf, others, isEnd, isFit)
        if (isEnd(last)) return { leaf, certificates, apple: isEnd === isAppleRoot }
      }
    }
    const usable = search(leaf, others, isRoot, isUsable)
    const { certificates, last } = issuerOf(usable.last, others)
      ? search(leaf, others, isRoot, () => true)
      : usable
    return { leaf, certificates, orphan: last, apple: false }
  }

  return { parse, issuerOf, chainOf }
}

// What macOS demands of a chain. Signing and verifying apply the same rules.

export type Purpose = (typeof purposes)[number]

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
    const { digitalSignature, nonRepudiation } = keyUsages
    const { keyUsage = 0xff } = certificate
    if (height === 0 && !(keyUsage & (digitalSignature | nonRepudiation))) {
      faults.push('has a key usage that does not allow signatures')
    }
    if (height > 0 && !mayIssue(certificate, height)) {
      faults.push('may not issue the certificates below it')
    }
    return faults.map((fault) => certificateProblem(certificate, fault))
  })
}

/** `height` is the issuer's place in the chain, where the leaf has 0. */
function mayIssue(
  { keyUsage = 0xff, pathLength = -1 }: ParsedCertificate,
  height: number,
): boolean {
  return (keyUsage & keyUsages.keyCertSign) !== 0 && pathLength >= height - 1
}

export function isValidAt({ notBefore, notAfter }: Certificate, at: Date): boolean {
  return notBefore <= at && at <= notAfter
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

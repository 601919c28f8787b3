// Tells what kind of signer a certificate chain is, and whether it can sign.

import type { Certificate, Signer, SignerKind } from '../core/certificate.js'
import { MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { findingKinds } from '../core/finding-kinds.js'
import { enforceLimit } from '../core/limits.js'
import { appleCertificates } from './apple-certificates.js'
import {
  certificateName,
  keyTypeOf,
  type ParsedCertificate,
  parseCertificate,
} from './certificate.js'
import { markers } from './oids.js'
import {
  type Chain,
  chainProblems,
  describeTime,
  hasPurpose,
  missingIssuer,
  type Purpose,
  purposeProblems,
  type Trust,
  validityProblems,
} from './trust.js'

const warningMilliseconds = 30 * 24 * 3600 * 1000
const kindsWithTeam: readonly SignerKind[] = [
  'developer-id-application',
  'development',
  'distribution',
]
const purposeHints: Readonly<Record<Purpose, string>> = {
  code: 'Sign code with a Developer ID Application certificate, or another made for code signing.',
  package: 'Sign packages with a Developer ID Installer certificate.',
}

let firstAuthority: ParsedCertificate | undefined

/**
 * `certificates` has the leaf first. The rest may be in any order, and unrelated to it. `at` is the
 * time of signing.
 */
export function describeSigner(
  certificates: readonly Uint8Array[],
  trust: Trust,
  at?: Date,
): Signer {
  enforceLimit('certificates', certificates.length)
  const parsed = certificates.map((der) => trust.parse(der))
  const chain = trust.chainOf(leafOf(parsed), parsed, at)
  if (chain.orphan) {
    throw new MachsealError('bad-credentials', missingIssuer(chain.orphan), {
      hint:
        'Add the issuer’s certificate, and any above it, to the .p12 or PEM file. ' +
        'Apple’s are at https://www.apple.com/certificateauthority/.',
    })
  }
  return signerOf(chain)
}

export function signerOf(chain: Chain): Signer {
  const kind = kindOf(chain)
  const teamId = kindsWithTeam.includes(kind) ? chain.leaf.subject.OU : undefined
  return {
    chain: chain.certificates,
    name: certificateName(chain.leaf),
    kind,
    ...(teamId && { teamId }),
    ...(chain.apple && isFirstGeneration(chain.leaf) && { isFirstGeneration: true }),
  }
}

/**
 * True if Apple's first Developer ID authority (G1) issued the certificate. Its successor has the
 * same common name, and anyone can copy a name, so the authority is recognised by its key.
 */
export function isFirstGeneration({ x509 }: ParsedCertificate): boolean {
  firstAuthority ??= parseCertificate(appleCertificates.developerIdG1)
  return x509.verify(firstAuthority.publicKey)
}

/**
 * Throws unless a signature that this signer makes at the time `at` would verify. Returns any
 * warnings.
 */
export function requireUsableSigner(signer: Signer, purpose: Purpose, at: Date): Finding[] {
  const chain = signer.chain.map(({ der }) => parseCertificate(der))
  const leaf = leafOf(chain)
  refuse(purposeProblems(leaf, purpose), purposeHints[purpose])
  // Throws for a type of key that macOS does not take.
  keyTypeOf(leaf.publicKey)
  refuse(chainProblems(chain), 'Have the certificate issued again, or use another.')
  if (purpose === 'package' && signer.isFirstGeneration) {
    throw new MachsealError(
      'unfit-certificate',
      `“${signer.name}” comes from Apple’s first Developer ID authority (G1), whose packages do not install from 2027-02-01, even with a timestamp`,
      { hint: findingKinds['retired-authority'].fix },
    )
  }
  requireValid(chain, at)
  return expiryWarnings(signer, at)
}

export function requireValid(chain: readonly Certificate[], at: Date): void {
  const hint = chain.some(({ notAfter }) => at > notAfter)
    ? 'Make a new certificate. For Developer ID, choose the G2 authority.'
    : `Wait until then, or correct the clock, which says ${describeTime(at)}.`
  refuse(validityProblems(chain, at), hint)
}

/** What a certificate is meant to sign. One that may sign both counts as being for code. */
export function purposeOf(leafDer: Uint8Array): Purpose | undefined {
  const leaf = parseCertificate(leafDer)
  return (['code', 'package'] as const).find((purpose) => hasPurpose(leaf, purpose))
}

export function leafOf<T>([leaf]: readonly T[]): T {
  if (leaf) return leaf
  throw new MachsealError('bad-credentials', 'The identity has no certificate', {
    hint: 'Give the certificate along with its key.',
  })
}

function kindOf({ leaf, certificates: [, issuer], apple }: Chain): SignerKind {
  if (!apple) return 'self-signed'
  const has = (...oids: string[]): boolean => oids.some((oid) => leaf.extensions.has(oid))
  if (issuer?.extensions.has(markers.developerIdAuthority)) {
    if (has(markers.developerIdApplication)) return 'developer-id-application'
    if (has(markers.developerIdInstaller)) return 'developer-id-installer'
  }
  if (has(markers.iphoneDeveloper, markers.macDeveloper)) return 'development'
  if (has(markers.iphoneDistribution, markers.macDistribution)) return 'distribution'
  return has(markers.macInstaller) ? 'app-store-installer' : 'other-apple'
}

function expiryWarnings({ chain, name, isFirstGeneration }: Signer, at: Date): Finding[] {
  const end = new Date(Math.min(...chain.map(({ notAfter }) => notAfter.getTime())))
  if (!isFirstGeneration && end.getTime() - at.getTime() >= warningMilliseconds) return []
  const origin = isFirstGeneration ? 'comes from Apple’s retiring G1 authority, and ' : ''
  const message = `The certificate ${origin}cannot sign after ${describeTime(end)}`
  return [finding('certificate-expiring', name, message)]
}

function refuse([problem]: readonly string[], hint: string): void {
  if (problem) throw new MachsealError('unfit-certificate', problem, { hint })
}

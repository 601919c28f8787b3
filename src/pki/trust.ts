import { asBuffer, sameBytes } from '../core/bytes.js'
import { limits } from '../core/limits.js'
import { appleCertificates } from './apple-certificates.js'
import { type ParsedCertificate, parseCertificate } from './certificate.js'

export interface Chain {
  readonly leaf: ParsedCertificate
  /** From the leaf up. */
  readonly certificates: readonly ParsedCertificate[]
  /** The last certificate, if it is not self-signed and its issuer is nowhere to be found. */
  readonly orphan?: ParsedCertificate
  readonly apple: boolean
}

/** Which roots are Apple's. It parses each certificate, and checks each link of a chain, once. */
export interface Trust {
  parse(der: Uint8Array): ParsedCertificate
  /** Among Apple's certificates, the certificate itself, and `others`. */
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
    // Searching the bytes for the name first spares parsing those that cannot be the issuer.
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

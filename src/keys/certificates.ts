import { createPublicKey, type KeyObject } from 'node:crypto'
import { asBuffer } from '../core/bytes.js'
import { MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { type ParsedCertificate, parseCertificate } from '../pki/certificate.js'
import { pemBlocks } from '../pki/pem.js'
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

/** The DER certificates in a PEM or .cer file, or in such content. There is at least one. */
export function readCertificates(value: string, option: string, context: KeyContext): Uint8Array[] {
  const bytes = readMaterial(value, option, context)
  return inMaterial(value, option, context, () => {
    const blocks = isDer(bytes)
      ? [{ der: bytes }]
      : pemBlocks(bytes).filter(({ label }) => label.endsWith('CERTIFICATE'))
    enforceLimit('certificates', blocks.length)
    const certificates = blocks.flatMap(({ der }) => asCertificate(der)?.der ?? [])
    if (certificates.length > 0 && certificates.length === blocks.length) return certificates
    throw new MachsealError('bad-credentials', 'It holds no certificate, or a damaged one', {
      hint: `Give ${option} a PEM or .cer file.`,
    })
  })
}

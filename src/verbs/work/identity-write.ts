// identity generate and import: the commands that make a key, or write to a token.

import { generateKeyPair, type KeyObject } from 'node:crypto'
import { resolve } from 'node:path'
import { promisify } from 'node:util'
import type { Context } from '../../core/context.js'
import { defaults } from '../../core/defaults.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { unquoted } from '../../core/text.js'
import { certificateSummary, keySummary, readCertificates } from '../../keys/certificates.js'
import { schemeOf } from '../../keys/material.js'
import { generateOnToken, importToToken } from '../../keys/token/write.js'
import type { Settings } from '../../options/settings.js'
import { type ParsedCertificate, parseCertificate } from '../../pki/certificate.js'
import { issueCertificate } from '../../pki/issue.js'
import { keyPurposes } from '../../pki/oids.js'
import { appleTrust } from '../../pki/trust.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { writeNewFile } from '../../system/files.js'
import type { IdentityResult } from '../identity.js'

const dayMilliseconds = 24 * 3600 * 1000
const selfSignedDays = 3650

function tokenUriIn({ key }: Settings): string | undefined {
  return typeof key === 'string' && schemeOf(key) === 'pkcs11' ? unquoted(key) : undefined
}

function selfSignedCertificate(
  name: string,
  keys: { publicKey: KeyObject; privateKey: KeyObject },
  now: Date,
): ParsedCertificate {
  const subject = { CN: name }
  const daysOn = (days: number): Date => new Date(now.getTime() + days * dayMilliseconds)
  const terms = {
    subject,
    publicKey: keys.publicKey,
    // Another machine's clock may be behind.
    notBefore: daysOn(-1),
    notAfter: daysOn(selfSignedDays),
    role: 'leaf' as const,
    keyPurposes: [keyPurposes.codeSigning],
  }
  return parseCertificate(issueCertificate(terms, { subject, key: keys.privateKey }))
}

async function generateFile(
  output: string,
  settings: Settings,
  context: Context,
): Promise<IdentityResult> {
  const keys = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 })
  const { certificatePassword: passphrase, commonName = defaults.commonName } = settings
  const encryption = passphrase ? { cipher: 'aes-256-cbc', passphrase } : {}
  const keyPem = keys.privateKey.export({ type: 'pkcs8', format: 'pem', ...encryption })
  const now = context.now()
  const leaf = settings.selfSigned ? selfSignedCertificate(commonName, keys, now) : undefined
  writeNewFile(resolve(context.cwd, output), `${keyPem}${leaf?.x509 ?? ''}`, 0o600)
  const about = leaf && certificateSummary(leaf, { certificates: [], trust: appleTrust(), now })
  const identity = { certificate: about?.certificate, ...keySummary(keys.publicKey), hasKey: true }
  return { ok: true, findings: [], outputs: [output], identities: [identity] }
}

export async function identityGenerate(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<IdentityResult> {
  const { key, output, selfSigned, touch, replace } = settings
  const token = tokenUriIn(settings)
  if (token && !output && !selfSigned) {
    const { publicKey, uri } = await generateOnToken(token, settings, context)
    return {
      ok: true,
      findings: [],
      identities: [{ ...keySummary(publicKey), hasKey: true, key: uri }],
    }
  }
  if (output && !key && !touch && !replace) return generateFile(output, settings, context)
  throw new MachsealError('usage', 'identity generate makes either a file or a key on a token', {
    hint: phrase`Give ${flag('output')} FILE [${flag('selfSigned')}], or ${flag('key')} pkcs11:… [${flag('touch')} POLICY] [${flag('replace')}]. A cloud key is made with the vendor’s own tool.`,
  })
}

export async function identityImport(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<IdentityResult> {
  const token = tokenUriIn(settings)
  if (!token || !settings.certificate?.length) {
    throw new MachsealError('usage', 'identity import stores a certificate on a token', {
      hint: phrase`Give ${flag('certificate')} FILE and ${flag('key')} pkcs11:…. With any other key, give the certificate each time you sign.`,
    })
  }
  const trust = await (await verifyOptionsOf(settings, context)).trust()
  const certificates = settings.certificate
    .flatMap((value) => readCertificates(value, flag('certificate'), context))
    .map((der) => trust.parse(der))
  const {
    certificate: leaf,
    publicKey,
    uri,
  } = await importToToken(token, [...new Set(certificates)], settings, context)
  const { certificate, findings } = certificateSummary(leaf, {
    certificates,
    trust,
    now: context.now(),
  })
  return {
    ok: true,
    findings,
    identities: [{ certificate, ...keySummary(publicKey), hasKey: true, key: uri }],
  }
}

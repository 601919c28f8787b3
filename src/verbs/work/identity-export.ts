// identity export: joins a certificate and its key in a new .p12 file.

import type { KeyObject } from 'node:crypto'
import { resolve } from 'node:path'
import { sameBytes } from '../../core/bytes.js'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { flag, passwordOption, phrase } from '../../core/phrase.js'
import { type AvailableKeys, openAvailableKeys } from '../../keys/available-keys.js'
import { certificateSummary, fingerprintOf, keySummary } from '../../keys/certificates.js'
import { isSameKey } from '../../keys/key-source.js'
import { requireWorking } from '../../keys/local-key.js'
import { pathIn, schemeOf } from '../../keys/material.js'
import { isNamed } from '../../keys/open.js'
import type { Settings } from '../../options/settings.js'
import { certificateName, type ParsedCertificate } from '../../pki/certificate.js'
import { writePkcs12 } from '../../pki/pkcs12-writer.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { writeNewFile } from '../../system/files.js'
import type { IdentityResult } from '../identity.js'

interface Pair {
  readonly leaf: ParsedCertificate
  readonly key: KeyObject
}

/** This is checked before the key is opened, so that no service is called and no program is run. */
function requireLocalKey({ key }: Settings, context: Context): void {
  if (!key || (typeof key === 'string' && (pathIn(key, context) || !schemeOf(key)))) return
  throw new MachsealError('usage', 'Only a key in a file or a secret can be exported', {
    hint: phrase`A key that is held elsewhere needs no .p12 file: sign with ${flag('key')} and ${flag('certificate')}.`,
  })
}

function onlyPair({ certificates, keys }: AvailableKeys, name: string | undefined): Pair {
  if (certificates.length === 0 || keys.length === 0) {
    const missing = certificates.length === 0 ? 'certificate' : 'private key'
    throw new MachsealError('no-identity', `There is no ${missing} to export`, {
      hint: phrase`Give the .cer file as ${flag('certificate')}, and the key that it was requested with as ${flag('key')}.`,
    })
  }
  const pairs = certificates.flatMap((leaf) => {
    const key = keys.find(({ publicKey }) => isSameKey(publicKey, leaf.publicKey))?.privateKey
    return key ? [{ leaf, key }] : []
  })
  if (pairs.length === 0) {
    throw new MachsealError('bad-credentials', 'The private key matches no certificate given', {
      hint: 'Use the key with which the certificate was requested.',
    })
  }
  const [pair, ...others] = pairs.filter(({ leaf }) => !name || isNamed(leaf, name))
  if (pair && others.length === 0) return pair
  const list = (pair ? [pair, ...others] : pairs)
    .map(({ leaf }) => `\n  ${fingerprintOf(leaf)} ${JSON.stringify(certificateName(leaf))}`)
    .join('')
  const hint = phrase`Choose one with ${flag('identity')}, by part of its name or by its fingerprint.`
  throw pair
    ? new MachsealError('ambiguous-identity', `Several identities fit:${list}`, { hint })
    : new MachsealError('no-identity', phrase`${flag('identity')} matches none of these:${list}`, {
        hint,
      })
}

/** An empty one would leave the key unprotected, and macOS does not import such a file. */
async function newPassword(
  given: string | undefined,
  { prompt, secret }: Context,
): Promise<string> {
  const password = given || (await prompt?.('Password for the new file', 'hidden'))
  if (!password?.trim()) {
    throw new MachsealError('usage', 'The new .p12 file needs a password', {
      hint: phrase`Set ${passwordOption('certificatePassword')}.`,
    })
  }
  secret(password)
  if (given || (await prompt?.('The same password again', 'hidden')) === password) return password
  throw new MachsealError('usage', 'The two passwords differ', { hint: 'Run this again.' })
}

export async function identityExport(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<IdentityResult> {
  const { output } = settings
  if (!output) {
    throw new MachsealError('usage', 'identity export writes a new .p12 file', {
      hint: phrase`Name it with ${flag('output')}.`,
    })
  }
  requireLocalKey(settings, context)
  const available = await openAvailableKeys(settings, { purpose: 'code', isLooking: true }, context)
  const { leaf, key } = onlyPair(available, settings.identity)
  requireWorking(key)
  const password = await newPassword(settings.certificatePassword, context)

  const { certificates } = available
  const trust = await (await verifyOptionsOf(settings, context)).trust()
  // codesign needs Apple's intermediate, which a Mac may lack. A root is kept only if it was given.
  const issuers = trust
    .chainOf(leaf, certificates, context.now())
    .certificates.slice(1)
    .filter(
      ({ der, issuerName, subjectName }) =>
        !sameBytes(issuerName, subjectName) || certificates.some((one) => sameBytes(one.der, der)),
    )
    .map(({ der }) => der)
  const file = writePkcs12({ name: certificateName(leaf), key, leaf: leaf.der, issuers }, password)
  const { certificate, findings } = certificateSummary(leaf, {
    certificates,
    trust,
    now: context.now(),
  })
  writeNewFile(resolve(context.cwd, output), file, 0o600)
  const identity = { certificate, ...keySummary(leaf.publicKey), hasKey: true }
  return { ok: true, findings, outputs: [output], identities: [identity] }
}

// identity show, list and request: the commands that only read or use a key.

import { resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { defaults } from '../../core/defaults.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import type { IdentitySummary } from '../../core/result.js'
import { type AvailableKeys, leavesOf, openAvailableKeys } from '../../keys/available-keys.js'
import { certificateSummary, keySummary } from '../../keys/certificates.js'
import { type AvailableKey, isSameKey } from '../../keys/key-source.js'
import { isNamed } from '../../keys/open.js'
import type { Settings } from '../../options/settings.js'
import { isValidSignature, type ParsedCertificate } from '../../pki/certificate.js'
import { certificateRequest } from '../../pki/issue.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { writeNewFile } from '../../system/files.js'
import type { IdentityRequestResult, IdentityResult } from '../identity.js'

async function withAvailableKeys<T>(
  settings: Settings,
  isLooking: boolean,
  context: Context,
  work: (available: AvailableKeys) => Promise<T>,
): Promise<T> {
  const available = await openAvailableKeys(settings, { purpose: 'code', isLooking }, context)
  try {
    return await work(available)
  } finally {
    await available.close?.()
  }
}

function keyOf(
  { keys }: AvailableKeys,
  { publicKey }: ParsedCertificate,
): AvailableKey | undefined {
  return keys.find((key) => isSameKey(key.publicKey, publicKey))
}

function availableKeySummary(key: AvailableKey): IdentitySummary {
  return {
    ...keySummary(key.publicKey),
    hasKey: true,
    key: key.uri,
    hashes: key.identity([]).hashes,
  }
}

async function describe(
  settings: Settings,
  which: 'all' | 'with-key',
  context: Context,
): Promise<IdentityResult> {
  const trust = await (await verifyOptionsOf(settings, context)).trust()
  return withAvailableKeys(settings, true, context, async (available) => {
    const { certificates, keys } = available
    const name = available.name || settings.identity
    const shown = leavesOf(certificates).filter(
      (one) => (!name || isNamed(one, name)) && (which === 'all' || keyOf(available, one)),
    )
    const judged = shown.map((leaf) => {
      const { certificate, findings } = certificateSummary(leaf, {
        certificates,
        trust,
        now: context.now(),
      })
      const key = keyOf(available, leaf)
      const about = key
        ? availableKeySummary(key)
        : { ...keySummary(leaf.publicKey), hasKey: false }
      return { findings, identity: { certificate, ...about } }
    })
    const bare = name
      ? []
      : keys.filter((key) => !certificates.some((one) => isSameKey(one.publicKey, key.publicKey)))
    return {
      ok: true,
      findings: judged.flatMap(({ findings }) => findings),
      identities: [...judged.map(({ identity }) => identity), ...bare.map(availableKeySummary)],
    }
  })
}

export async function identityShow(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<IdentityResult> {
  const result = await describe(settings, 'all', context)
  const { identities } = result
  const isPaired = identities.some(({ certificate, hasKey }) => certificate && hasKey)
  if (settings.key && settings.certificate && !isPaired) {
    throw new MachsealError('bad-credentials', 'The private key matches no certificate given', {
      hint: 'Use the key with which the certificate was requested.',
      result,
    })
  }
  if (identities.length > 0) return result
  throw new MachsealError('no-identity', 'There is no certificate or key to show', {
    hint: phrase`Set ${flag('certificate')} or ${flag('key')}, and check any ${flag('identity')}.`,
  })
}

export function identityList(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<IdentityResult> {
  const usual = process.platform === 'darwin' ? 'keychain:' : 'pkcs11:'
  const isSomethingGiven = settings.key || settings.certificate?.length
  return describe(isSomethingGiven ? settings : { ...settings, key: usual }, 'with-key', context)
}

/** If there are several keys, `identity` picks one by the name in its present certificate. */
function onlyKey(available: AvailableKeys, settings: Settings): AvailableKey {
  const name = available.name || settings.identity
  const named = available.certificates
    .filter((one) => name && isNamed(one, name))
    .flatMap((one) => keyOf(available, one) ?? [])
  const [key, ...others] = new Set(
    name && available.certificates.length > 0 ? named : available.keys,
  )
  if (!key) {
    throw new MachsealError('no-identity', 'There is no key to request a certificate for', {
      hint: phrase`Set ${flag('key')}, and check any ${flag('identity')}. \`machseal identity generate\` makes a key.`,
    })
  }
  if (others.length === 0) return key
  const uris = [key, ...others].map(({ uri }) => (uri ? `\n  ${uri}` : '')).join('')
  throw new MachsealError('ambiguous-identity', `Several keys fit${uris && `:${uris}`}`, {
    hint: phrase`Name one with ${flag('key')}, or by its certificate with ${flag('identity')}.`,
  })
}

export function identityRequest(
  _paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<IdentityRequestResult> {
  return withAvailableKeys(settings, false, context, async (available) => {
    const { publicKey, signBytes, identity } = onlyKey(available, settings)
    if (!signBytes || !identity([]).hashes.includes('sha256')) {
      throw new MachsealError('unsupported', 'This key cannot sign a certificate request', {
        hint: 'Make the request where the key is kept, with a key that signs with SHA-256.',
      })
    }
    const { commonName = defaults.commonName, output } = settings
    const request = await certificateRequest(commonName, publicKey, async (message) => {
      const signature = await signBytes({ message, hash: 'sha256', signal: context.signal })
      if (isValidSignature({ publicKey }, 'sha256', message, signature)) return signature
      throw new MachsealError('signer-failed', 'The key made a signature that is not valid', {
        hint: 'Check that the public key is its own, and that it signs with PKCS#1 v1.5 or ECDSA.',
      })
    })
    const { keyType } = keySummary(publicKey)
    if (keyType !== 'RSA 2048') {
      context.report({
        type: 'notice',
        message: `Apple issues Developer ID for RSA 2048 keys only, and this one is ${keyType}`,
      })
    }
    if (output === undefined) return { ok: true, findings: [], request }
    writeNewFile(resolve(context.cwd, output), request, 0o644)
    return { ok: true, findings: [], request, outputs: [output] }
  })
}

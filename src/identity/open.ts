import type { KeyObject } from 'node:crypto'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import type { Purpose } from '../pki/chain-rules.js'
import { choose } from './choose.js'
import { type Credentials, merge, readCredentials } from './credentials.js'
import { type KeySource, localKey } from './local-key.js'
import { pathIn, unquoted } from './material.js'
import { type Unlock, unlocker } from './password.js'
import type { RemoteQuery, RemoteSettings } from './remote-keys.js'

export interface IdentitySettings extends RemoteSettings {
  readonly certificate?: readonly string[]
  readonly certificatePassword?: string
  readonly key?: string
  readonly identity?: string
  readonly installerCertificate?: readonly string[]
  readonly installerCertificatePassword?: string
  readonly installerKey?: string
}

function localSource({ certificates, keys }: Credentials): KeySource {
  return { certificates, keys: keys.map(localKey) }
}

/** A scheme has at least two letters, unlike a Windows drive. */
function schemeOf(value: string): string | undefined {
  return pathIn(value) ? undefined : /^([a-z][a-z0-9+.-]+):\S/i.exec(unquoted(value))?.[1]
}

/** A relay or a signing server. Unlike other sources, each offers a key for one purpose at a time. */
async function openRemoteSource(
  query: RemoteQuery,
  context: Context,
): Promise<KeySource | undefined> {
  const scheme = schemeOf(query.uri) ?? ''
  if (/^wss?$/i.test(scheme)) return (await import('./relay.js')).openRelayKeys(query, context)
  if (/^https?$/i.test(scheme)) return (await import('./server.js')).openServerKeys(query, context)
  return undefined
}

async function openKeySource(
  value: string,
  option: string,
  unlock: Unlock,
  context: Context,
): Promise<KeySource> {
  if (!schemeOf(value)) return localSource(await readCredentials(value, option, unlock, context))
  throw new MachsealError('unsupported', `${option} is a URI of a kind that is not supported`, {
    hint: 'Give the path of a key file, or its PEM text.',
  })
}

/** Comparing keys of two types leaves an error behind in OpenSSL, which fails a later call. */
function isSameKey(left: KeyObject, right: KeyObject): boolean {
  return left.asymmetricKeyType === right.asymmetricKeyType && left.equals(right)
}

function nonBlank(values: readonly string[] = []): string[] {
  return values.filter((value) => value.trim() !== '')
}

/** The identity that fits `purpose` best. Its chain is the leaf, then all other certificates given. */
export async function openIdentity(
  settings: IdentitySettings,
  purpose: Purpose,
  context: Context,
): Promise<Identity> {
  const installerFiles = purpose === 'package' ? nonBlank(settings.installerCertificate) : []
  const isInstallerOnly = installerFiles.length > 0
  const prefix = isInstallerOnly ? 'installer-' : ''
  const installerPassword = isInstallerOnly && settings.installerCertificatePassword
  const password = installerPassword || settings.certificatePassword
  const unlock = unlocker(password, `${prefix}certificate-password`, context)

  const files: Credentials[] = []
  for (const value of isInstallerOnly ? installerFiles : nonBlank(settings.certificate)) {
    files.push(await readCredentials(value, `--${prefix}certificate`, unlock, context))
  }
  const given = localSource(merge(files))

  const hasInstallerKey = purpose === 'package' && (isInstallerOnly || !!settings.installerKey)
  const [key] = nonBlank([(hasInstallerKey ? settings.installerKey : settings.key) ?? ''])
  const keyOption = hasInstallerKey ? '--installer-key' : '--key'
  const query = { uri: unquoted(key ?? ''), option: keyOption, purpose, settings }
  const remote = await openRemoteSource(query, context)
  const source = remote ?? (key ? await openKeySource(key, keyOption, unlock, context) : given)

  const all = [...given.certificates, ...source.certificates]
  const certificates = [...new Map(all.map((one) => [toHex(one.der), one])).values()]
  const candidates = certificates.flatMap((certificate) => {
    const match = source.keys.find(({ publicKey }) => isSameKey(publicKey, certificate.publicKey))
    return match ? [{ ...certificate, key: match }] : []
  })
  if (candidates.length === 0) throw noPair(certificates.length, source.keys.length, keyOption)
  const wish = { purpose, identity: settings.identity, isInstallerOnly, now: context.now() }
  const leaf = choose(candidates, wish)
  const others = certificates.map(({ der }) => der).filter((der) => der !== leaf.der)
  return leaf.key.identity([leaf.der, ...others])
}

function noPair(certificates: number, keys: number, keyOption: string): MachsealError {
  if (certificates === 0 && keys === 0) {
    return new MachsealError('no-identity', 'No signing certificate was given', {
      hint: "Set --certificate, or ask for --ad-hoc. In a fork's pull request, secrets are empty.",
    })
  }
  if (certificates === 0) {
    return new MachsealError('no-identity', 'A private key was given, but no certificate', {
      hint: 'Add the .cer file that Apple issued for it with --certificate.',
    })
  }
  if (keys === 0) {
    return new MachsealError('no-identity', 'A certificate was given, but no private key', {
      hint: `Export both as a .p12 from My Certificates in Keychain Access, or set ${keyOption}.`,
    })
  }
  return new MachsealError('bad-credentials', 'The private key matches no certificate given', {
    hint: 'Use the key with which the certificate was requested.',
  })
}

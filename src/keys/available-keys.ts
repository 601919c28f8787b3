// Collects the certificates and keys that the settings lead to. The code for a kind of key URI is
// loaded only when such a URI is used.

import type { KeyObject } from 'node:crypto'
import { sameBytes, toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { unquoted } from '../core/text.js'
import { type ParsedCertificate, parseCertificate } from '../pki/certificate.js'
import { pemBlocks } from '../pki/pem.js'
import type { Purpose } from '../pki/trust.js'
import { asPublicKey } from './certificates.js'
import { type Credentials, merge, readCredentials, unlocker } from './credentials.js'
import type { IdentitySettings, KeySource, OpenSource } from './key-source.js'
import { localKey } from './local-key.js'
import { inMaterial, isDer, pathIn, readMaterial, schemeOf } from './material.js'

const relay = async (): Promise<OpenSource> => (await import('./remote/relay.js')).openRelayKeys
const server = async (): Promise<OpenSource> => (await import('./remote/server.js')).openServerKeys

const sources = new Map<string, () => Promise<OpenSource>>([
  ['awskms', async () => (await import('./cloud/aws.js')).openAwsKey],
  ['gcpkms', async () => (await import('./cloud/google.js')).openGoogleKey],
  ['azurekms', async () => (await import('./cloud/azure.js')).openAzureKey],
  ['hashivault', async () => (await import('./cloud/vault.js')).openVaultKey],
  ['openbao', async () => (await import('./cloud/vault.js')).openVaultKey],
  ['pkcs11', async () => (await import('./token/token.js')).openToken],
  ['keychain', async () => (await import('./keychain/keychain.js')).openKeychain],
  ['winstore', async () => (await import('./windows-store.js')).openWindowsStore],
  ['exec', async () => (await import('./exec.js')).openProgram],
  ['wss', relay],
  ['ws', relay],
  ['https', server],
  ['http', server],
])

function sourceFor(scheme: string, option: Text): Promise<OpenSource> {
  const load = sources.get(scheme)
  if (load) return load()
  throw new MachsealError(
    'unsupported',
    phrase`${option} is a URI of a kind that is not supported`,
    {
      hint: `Give the path of a key file, its PEM text, or a URI of: ${[...sources.keys()].join(', ')}.`,
    },
  )
}

export interface AvailableKeys extends KeySource {
  /** The option that names the key. */
  readonly option: Text
  /** True if the certificates come from `--installer-certificate`. */
  readonly isInstallerOnly: boolean
}

function localSource({ certificates, keys }: Credentials): KeySource {
  return { certificates, keys: keys.map(localKey) }
}

/**
 * Wraps an identity that the library's caller gave. The caller still owns it, so we never close it.
 */
function callersSource(own: Identity, option: Text): KeySource {
  const certificates = inFile(option, () => own.chain.map((der) => parseCertificate(der)))
  const identity = (chain: readonly Uint8Array[]): Identity => ({
    chain,
    hashes: own.hashes,
    concurrency: own.concurrency,
    // WebCrypto answers with an ArrayBuffer.
    sign: async (request) => Buffer.from(await own.sign(request)),
    async close(): Promise<void> {},
  })
  const keys = certificates.slice(0, 1).map(({ publicKey }) => ({ publicKey, identity }))
  return { certificates, keys }
}

function readPublicKey(value: string, context: Context): KeyObject {
  const bytes = readMaterial(value, flag('publicKey'), context)
  return inMaterial(value, flag('publicKey'), context, () => {
    const key = asPublicKey(isDer(bytes) ? bytes : (pemBlocks(bytes)[0]?.der ?? bytes))
    if (key) return key
    throw new MachsealError('bad-credentials', 'It is not a public key', {
      hint: 'Give a file that starts with BEGIN PUBLIC KEY, as `openssl pkey -pubout` writes.',
    })
  })
}

function isGiven(value: string | Identity | undefined): value is string | Identity {
  return typeof value === 'string' ? value.trim() !== '' : value !== undefined
}

/**
 * The certificates that are not authorities, or all of them if none is left. OpenSSL marks a
 * self-signed certificate as an authority, so one that has key purposes and issued no other counts
 * as a leaf.
 */
export function leavesOf(all: readonly ParsedCertificate[]): readonly ParsedCertificate[] {
  const isIssuer = (one: ParsedCertificate): boolean =>
    all.some((other) => other !== one && sameBytes(other.issuerName, one.subjectName))
  const leaves = all.filter(
    (one) => one.pathLength === undefined || (one.keyPurposes.size > 0 && !isIssuer(one)),
  )
  return leaves.length > 0 ? leaves : all
}

/** The caller must close the result. */
export async function openAvailableKeys(
  settings: IdentitySettings,
  { purpose, isLooking }: { readonly purpose: Purpose; readonly isLooking: boolean },
  context: Context,
): Promise<AvailableKeys> {
  const installerFiles = (purpose === 'package' && settings.installerCertificate) || []
  const isInstallerOnly = installerFiles.some(isGiven)
  const filesOption = flag(isInstallerOnly ? 'installerCertificate' : 'certificate')
  const installerPassword = isInstallerOnly && settings.installerCertificatePassword
  const password = installerPassword || settings.certificatePassword
  const unlock = unlocker(
    password,
    isInstallerOnly ? 'installerCertificatePassword' : 'certificatePassword',
    context,
  )

  const files: Credentials[] = []
  for (const value of (isInstallerOnly ? installerFiles : settings.certificate) ?? []) {
    if (!isGiven(value)) continue
    files.push(await readCredentials(value, filesOption, unlock, context))
  }
  const given = localSource(merge(files))

  const hasInstallerKey = purpose === 'package' && (isInstallerOnly || !!settings.installerKey)
  const key = hasInstallerKey ? settings.installerKey : settings.key
  const option = hasInstallerKey ? flag('installerKey') : flag('key')

  async function openSource(): Promise<KeySource> {
    if (!isGiven(key)) return given
    if (typeof key !== 'string') return callersSource(key, option)
    const scheme = pathIn(key, context) ? undefined : schemeOf(key)
    if (!scheme) return localSource(await readCredentials(key, option, unlock, context))
    const wanted = settings.publicKey
      ? [readPublicKey(settings.publicKey, context)]
      : leavesOf(given.certificates).map(({ publicKey }) => publicKey)
    const uri = scheme + unquoted(key).slice(scheme.length)
    const open = await sourceFor(scheme, option)
    return open({ uri, option, purpose, isLooking, wanted, settings }, context)
  }

  const source = await openSource()
  const all = [...given.certificates, ...source.certificates]
  const certificates = [...new Map(all.map((one) => [toHex(one.der), one])).values()]
  return { ...source, certificates, option, isInstallerOnly }
}

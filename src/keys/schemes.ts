import { MachsealError } from '../core/error.js'
import type { OpenSource } from './key-source.js'
import { unquoted } from './material.js'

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
  ['exec', async () => (await import('./exec.js')).openProgram],
  ['wss', relay],
  ['ws', relay],
  ['https', server],
  ['http', server],
])

/** A scheme has at least two letters, unlike a Windows drive. */
export function schemeOf(value: string): string | undefined {
  return /^([a-z][a-z0-9+.-]+):(?!\s)/i.exec(unquoted(value))?.[1]?.toLowerCase()
}

export function sourceFor(scheme: string, option: string): Promise<OpenSource> {
  const load = sources.get(scheme)
  if (load) return load()
  throw new MachsealError('unsupported', `${option} is a URI of a kind that is not supported`, {
    hint: `Give the path of a key file, its PEM text, or a URI of: ${[...sources.keys()].join(', ')}.`,
  })
}

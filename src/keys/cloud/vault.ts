// The transit engine of Vault or OpenBao: hashivault://KEY or openbao://KEY.

import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { digest, type Hash } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { githubIdToken } from '../github-oidc.js'
import {
  allHashes,
  availableKey,
  isWanted,
  type KeyQuery,
  type KeySource,
  type SignBytes,
} from '../key-source.js'
import { type Login, maskedCredential, renewingLogin } from './login.js'
import {
  badUri,
  type CloudService,
  callService,
  concurrency,
  endpoint,
  jsonApi,
  jsonRequest,
  publicKeyOf,
  readTextFile,
  unfitKey,
  variable,
} from './service.js'

const hashNames: Readonly<Record<Hash, string>> = {
  sha1: 'sha1',
  sha256: 'sha2-256',
  sha384: 'sha2-384',
  sha512: 'sha2-512',
}

const refusal = v.pipe(
  v.object({ errors: v.array(v.string()) }),
  v.transform(({ errors }) => ({ words: errors.join('; ') })),
)
/** Vault lists each version of a symmetric key as a number, its time of creation. */
const version = v.union([v.object({ public_key: v.string() }), v.number()])
const description = v.object({ data: v.object({ keys: v.record(v.string(), version) }) })
const signature = v.object({ data: v.object({ signature: v.string() }) })
const grant = v.object({ auth: v.object({ client_token: v.string(), lease_duration: v.number() }) })

interface VaultServer {
  readonly service: CloudService
  readonly address: string
  readonly headers: Readonly<Record<string, string>>
  /** The variables of a setting, such as VAULT_TOKEN and BAO_TOKEN. */
  names(setting: string): string[]
}

/** A load balancer in front of the server may answer with a line of plain text. */
function parse(text: string): unknown {
  return /^\s*[{<]/.test(text) ? JSON.parse(text) : { errors: [text] }
}

/** The PEM text of the file that the first of these variables names. */
function authoritiesIn(names: readonly string[], context: Context): string | undefined {
  const path = variable(context, ...names)
  if (!path) return undefined
  const text = readTextFile(path, context)
  if (text.includes('-----BEGIN CERTIFICATE-----')) return text
  throw new MachsealError('usage', 'It holds no PEM certificate', {
    path,
    hint: `Set ${names[0]} to the certificate of the authority that issued the server’s own.`,
  })
}

function serverOf(isBao: boolean, context: Context): VaultServer {
  const prefixes = isBao ? ['BAO', 'VAULT'] : ['VAULT', 'BAO']
  const names = (setting: string): string[] => prefixes.map((prefix) => `${prefix}_${setting}`)
  const name = isBao ? 'OpenBao' : 'Vault'
  const address = endpoint(context, ...names('ADDR'))
  if (!address) {
    throw new MachsealError('usage', `The address of ${name} is not known`, {
      hint: `Set ${names('ADDR')[0]}.`,
    })
  }
  const namespace = variable(context, ...names('NAMESPACE'))
  const service = {
    name,
    hint: 'Check the token or role. It needs read on transit/keys/KEY, and update on transit/sign/KEY/*.',
    refusal,
    parse,
    connection: {
      authorities: authoritiesIn(names('CACERT'), context),
      // A standby node that does not forward requests redirects them to the active one.
      followsRedirects: true,
      hint: `Check ${names('ADDR')[0]}, and that the server is unsealed. If a private authority issued its TLS certificate, set ${names('CACERT')[0]}.`,
    },
  }
  // A Vault agent or proxy can be set to refuse any request that lacks X-Vault-Request.
  const headers = {
    'x-vault-request': 'true',
    ...(namespace && { 'x-vault-namespace': namespace }),
  }
  return { service, address, names, headers }
}

function storedToken({ service, names }: VaultServer, context: Context): string {
  const home = variable(context, 'HOME', 'USERPROFILE')
  const file = home && resolve(context.cwd, home, '.vault-token')
  const token =
    variable(context, ...names('TOKEN')) ??
    (file && existsSync(file) && readTextFile(file, context))
  if (token) return maskedCredential(token, context)
  throw new MachsealError('bad-credentials', `There is no token for ${service.name}`, {
    hint: `Set ${names('TOKEN')[0]}, or in a job set key-role to a role of the JWT login.`,
  })
}

/** `keyRole` is ROLE, or MOUNT/ROLE. The token's audience is the server's address. */
async function jwtLogin(
  keyRole: string,
  server: VaultServer,
  context: Context,
): Promise<Login<string>> {
  const { address, headers } = server
  const [, mount = 'jwt', role] = /^(?:(.+)\/)?(.*)$/s.exec(keyRole) ?? []
  const jwt = await githubIdToken(address, context)
  const request = jsonRequest(`${address}/v1/auth/${mount}/login`, headers, { role, jwt })
  const service: CloudService = {
    ...server.service,
    hint: `Check the role’s bound claims. Its bound_audiences must hold ${address}.`,
    refusal: v.pipe(
      refusal,
      v.transform(({ words }) => ({ kind: 'denied' as const, words })),
    ),
  }
  const { auth } = await callService(service, { request: () => request, reply: grant }, context)
  return { value: maskedCredential(auth.client_token, context), seconds: auth.lease_duration }
}

export async function openVaultKey(query: KeyQuery, context: Context): Promise<KeySource> {
  const [, scheme, name] = /^(\w+):\/\/(\w[\w.-]*)$/.exec(query.uri) ?? []
  if (!name) {
    throw badUri(
      query.option,
      'hashivault://KEY, with the address in VAULT_ADDR and the mount in TRANSIT_SECRET_ENGINE_PATH.',
    )
  }
  const server = serverOf(scheme === 'openbao', context)
  const { service, address } = server
  const mount =
    variable(context, 'TRANSIT_SECRET_ENGINE_PATH')?.replace(/^\/|\/$/g, '') ?? 'transit'
  const { keyRole } = query.settings
  const token = renewingLogin(
    async () =>
      keyRole ? jwtLogin(keyRole, server, context) : { value: storedToken(server, context) },
    context,
  )
  const call = jsonApi(
    service,
    (path) => `${address}/v1/${mount}/${path}`,
    async () => ({ ...server.headers, 'x-vault-token': await token() }),
    context,
  )

  const { data } = await call(`keys/${name}`, description)
  const versions = Object.entries(data.keys).map(([number, key]) => ({
    number: Number(number),
    publicKey: publicKeyOf(typeof key === 'number' ? '' : key.public_key, service),
  }))
  // A certificate is for one version of the key, which need not be the latest after a rotation.
  const chosen = versions.findLast(({ publicKey }) => isWanted(publicKey, query)) ?? versions.at(-1)
  if (!chosen) throw unfitKey(service, 'has no version')

  const sign: SignBytes = async ({ message, hash, signal }) => {
    const body = {
      input: digest(hash, message).toString('base64'),
      prehashed: true,
      // Vault's default is PSS, which Apple does not accept.
      signature_algorithm: 'pkcs1v15',
      key_version: chosen.number,
    }
    const { data } = await call(`sign/${name}/${hashNames[hash]}`, signature, body, signal)
    return Buffer.from(data.signature.replace(/^.*:/, ''), 'base64')
  }
  const key = availableKey(chosen.publicKey, { hashes: allHashes, concurrency, sign })
  return { certificates: [], keys: [key] }
}

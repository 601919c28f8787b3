// Azure Key Vault and Managed HSM: azurekms://HOST/KEY[/VERSION].

import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { digest, type Hash } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import type { ParsedCertificate } from '../../pki/certificate.js'
import { digestInfo, ecdsaDer } from '../../pki/certificate.js'
import { asCertificate } from '../certificates.js'
import { githubIdToken } from '../github-oidc.js'
import {
  allHashes,
  availableKey,
  type IdentitySettings,
  isWanted,
  type KeyQuery,
  type KeySource,
  type SignBytes,
} from '../key-source.js'
import {
  accessToken,
  askVendor,
  cachedTokenSeconds,
  type Login,
  maskedCredential,
  oauthUrn,
  renewingLogin,
} from './login.js'
import {
  badUri,
  bytesIn,
  type CloudService,
  concurrency,
  endpoint,
  formRequest,
  hostUrl,
  isLoopbackHost,
  jsonApi,
  publicKeyOf,
  readTextFile,
  unfitKey,
  variable,
} from './service.js'

const entra = {
  name: 'Microsoft Entra ID',
  hint: 'Check the tenant and client ids, and the application’s secret or federated credential.',
}

/**
 * Gets a token from the `az` command. The azure/login action sets no variables, and only logs `az`
 * in.
 */
async function cliLogin(
  resource: string,
  settings: IdentitySettings,
  context: Context,
): Promise<Login<string>> {
  const answer = await askVendor(
    {
      command: ['az', 'account', 'get-access-token', '--output', 'json', '--resource', resource],
      reply: v.pipe(v.string(), v.parseJson(), v.object({ accessToken: v.string() })),
      failure: (why) =>
        new MachsealError('bad-credentials', `There are no Azure credentials: ${why}`, {
          hint: 'In a job, set key-role to TENANT/CLIENT, or run azure/login. Elsewhere run `az login`.',
        }),
    },
    settings,
    context,
  )
  return { value: maskedCredential(answer.accessToken, context), seconds: cachedTokenSeconds }
}

async function clientCredentials(
  isOidcOnly: boolean,
  context: Context,
): Promise<Record<string, string> | undefined> {
  const secret = !isOidcOnly && variable(context, 'AZURE_CLIENT_SECRET')
  if (secret) return { client_secret: maskedCredential(secret, context) }
  const file = variable(context, 'AZURE_FEDERATED_TOKEN_FILE')
  if (!file && !isOidcOnly && !variable(context, 'ACTIONS_ID_TOKEN_REQUEST_URL')) return undefined
  const token = file
    ? readTextFile(file, context)
    : await githubIdToken('api://AzureADTokenExchange', context)
  return {
    client_assertion_type: `${oauthUrn}client-assertion-type:jwt-bearer`,
    client_assertion: maskedCredential(token, context),
  }
}

/** `keyRole` is TENANT/CLIENT. `resource` is such as https://vault.azure.net. */
async function azureLogin(
  settings: IdentitySettings,
  resource: string,
  context: Context,
): Promise<Login<string>> {
  const { keyRole } = settings
  const [tenant, client] = keyRole?.split('/') ?? [
    variable(context, 'AZURE_TENANT_ID'),
    variable(context, 'AZURE_CLIENT_ID'),
  ]
  if (keyRole && !(tenant && client)) {
    throw new MachsealError('usage', phrase`${flag('keyRole')} is not an Azure tenant and client`, {
      hint: 'Write it as TENANT-ID/CLIENT-ID.',
    })
  }
  const authority = endpoint(context, 'AZURE_AUTHORITY_HOST') ?? 'https://login.microsoftonline.com'
  const proved = tenant && client && (await clientCredentials(keyRole !== undefined, context))
  if (!proved) return cliLogin(resource, settings, context)
  const url = `${authority}/${encodeURIComponent(tenant)}/oauth2/v2.0/token`
  const fields = {
    grant_type: 'client_credentials',
    client_id: client,
    scope: `${resource}/.default`,
  }
  return accessToken(entra, { request: () => formRequest(url, { ...fields, ...proved }) }, context)
}

const keyUri = /^azurekms:\/\/([\w.:[\]-]+)\/([a-z\d-]+)(?:\/(\w+))?\/?$/i

/**
 * Azure's algorithm for each hash, by the key's curve or RSA. RSNULL pads any DigestInfo, which
 * allows SHA-1.
 */
const algorithms: Readonly<Record<string, Partial<Record<Hash, string>>>> = {
  RSA: { sha1: 'RSNULL', sha256: 'RS256', sha384: 'RS384', sha512: 'RS512' },
  'P-256': { sha256: 'ES256' },
  'P-384': { sha384: 'ES384' },
  'P-521': { sha512: 'ES512' },
}

const keyVault: CloudService = {
  name: 'Azure Key Vault',
  hint: 'Grant the role Key Vault Crypto User, or the key permissions get and sign.',
  refusal: v.pipe(
    v.object({ error: v.object({ code: v.string(), message: v.string() }) }),
    v.transform(({ error }) => ({ words: `${error.code} ${error.message}` })),
  ),
}

const description = v.object({
  key: v.looseObject({
    kid: v.pipe(v.string(), v.regex(/\/\w+$/)),
    kty: v.string(),
    crv: v.optional(v.string()),
    key_ops: v.array(v.string()),
  }),
})

/**
 * The OAuth resource to get a token for. It is the vault's parent domain, which differs between
 * Azure's clouds and for Managed HSM.
 */
function resourceOf(host: string): string {
  return `https://${isLoopbackHost(host) ? 'vault.azure.net' : host.replace(/^[^.]*\.|:\d+$/g, '')}`
}

export async function openAzureKey(query: KeyQuery, context: Context): Promise<KeySource> {
  const [, host = '', name, pinned] = keyUri.exec(query.uri) ?? []
  if (!name || name === 'keys' || !(host.includes('.') || isLoopbackHost(host))) {
    throw badUri(
      query.option,
      'azurekms://VAULT.vault.azure.net/KEY, with /VERSION after it if you like.',
    )
  }
  const origin = hostUrl(host, query.option)
  const token = renewingLogin(() => azureLogin(query.settings, resourceOf(host), context), context)
  const call = jsonApi(
    keyVault,
    (path) => `${origin}/${path}?api-version=7.4`,
    async () => ({ authorization: `Bearer ${await token()}` }),
    context,
  )

  const { key } = await call(`keys/${name}${pinned ? `/${pinned}` : ''}`, description)
  const version = key.kid.split('/').at(-1)
  const kty = key.kty.replace(/-HSM$/, '')
  const publicKey = publicKeyOf({ key: { ...key, kty }, format: 'jwk' }, keyVault)
  const offered = algorithms[key.crv ?? kty] ?? {}
  const hashes = allHashes.filter((hash) => offered[hash])
  if (hashes.length === 0 || !key.key_ops.includes('sign'))
    throw unfitKey(keyVault, 'is not for signing')

  const sign: SignBytes = async ({ message, hash, signal }) => {
    const alg = offered[hash]
    const value = (alg === 'RSNULL' ? digestInfo : digest)(hash, message).toString('base64url')
    const reply = v.object({ value: bytesIn('base64url') })
    const answer = await call(`keys/${name}/${version}/sign`, reply, { alg, value }, signal)
    return kty === 'RSA' ? answer.value : ecdsaDer(answer.value)
  }

  /**
   * A certificate in the vault has the same name and version as its key. A key may have no
   * certificate.
   */
  async function ownCertificate(): Promise<ParsedCertificate | undefined> {
    try {
      const { cer } = await call(
        `certificates/${name}/${version}`,
        v.object({ cer: bytesIn('base64') }),
      )
      return asCertificate(cer)
    } catch (error) {
      if (!(error instanceof MachsealError) || error.code === 'service-failed') throw error
      context.report({
        type: 'info',
        message: `No certificate comes with the key: ${error.message}`,
      })
      return undefined
    }
  }

  const certificate = isWanted(publicKey, query) ? undefined : await ownCertificate()
  const uri = `azurekms://${host}/${name}/${version}`
  return {
    certificates: certificate ? [certificate] : [],
    keys: [availableKey(publicKey, { hashes, concurrency, sign, uri })],
  }
}

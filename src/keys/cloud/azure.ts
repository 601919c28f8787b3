// Azure Key Vault and Managed HSM: azurekms://HOST/KEY[/VERSION].
import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { digest, type Hash } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import type { ParsedCertificate } from '../../pki/certificate.js'
import { digestInfo, ecdsaDer } from '../../pki/raw-signature.js'
import { asCertificate } from '../certificates.js'
import {
  allHashes,
  isWanted,
  type KeyQuery,
  type KeySource,
  type SignBytes,
  signingKey,
} from '../key-source.js'
import { azureLogin } from './azure-login.js'
import { renewing } from './login.js'
import { bytesIn, concurrency, jsonApi, publicKeyOf, type Service, unfitKey } from './service.js'
import { badUri, hostUrl, isLoopbackHost } from './settings.js'

const keyUri = /^azurekms:\/\/([\w.:[\]-]+)\/([a-z\d-]+)(?:\/(\w+))?\/?$/i

/** By the key's curve, or RSA. RSNULL pads whatever it is given. */
const algorithms: Readonly<Record<string, Partial<Record<Hash, string>>>> = {
  RSA: { sha1: 'RSNULL', sha256: 'RS256', sha384: 'RS384', sha512: 'RS512' },
  'P-256': { sha256: 'ES256' },
  'P-384': { sha384: 'ES384' },
  'P-521': { sha512: 'ES512' },
}

const keyVault: Service = {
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

/** Each of Azure's clouds, and Managed HSM, is a resource of its own: the vault's parent domain. */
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
  const token = renewing(
    () => azureLogin(query.settings.keyRole, resourceOf(host), context),
    context,
  )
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

  /** A certificate in the vault has the name and version of its key. A bare key has none. */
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
    keys: [signingKey(publicKey, { hashes, concurrency, sign, uri })],
  }
}

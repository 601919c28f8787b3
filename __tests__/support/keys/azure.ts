// A stand-in for Key Vault 7.4 and Entra ID's token endpoint, after their REST reference.
import { createPublicKey, privateEncrypt, randomUUID } from 'node:crypto'
import { childrenOf, wholeElement } from '../../../src/formats/der.js'
import { rsaKey } from './certificates.js'
import { signDigest } from './digests.js'
import { isJobToken, serve } from './servers.js'

export const version = '78deebed173b48e48f55abf87ed4cf71'
const failure = (status, code, message) => [status, { error: { code, message } }]

function signatureOf(key, alg, value) {
  if (alg === 'RSNULL') return privateEncrypt(key, value)
  const signature = signDigest(key, `sha${alg.slice(2)}`, value)
  if (alg.startsWith('RS')) return signature
  const halves = childrenOf(wholeElement(signature))
  return Buffer.concat(
    halves.map(({ contents }) => Buffer.concat([Buffer.alloc(32), contents]).subarray(-32)),
  )
}

export async function azureKey({
  key = rsaKey(),
  certificate,
  operations = ['sign', 'verify'],
} = {}) {
  const [token, secret] = [randomUUID(), randomUUID()]
  const publicKey = createPublicKey(key)
  const jwk = publicKey.export({ format: 'jwk' })
  const server = await serve(async ({ url, method, headers, json, form }) => {
    if (url.pathname === '/tenant/oauth2/v2.0/token') {
      const isFederated =
        form.client_assertion_type === 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer' &&
        (await isJobToken(form.client_assertion, 'api://AzureADTokenExchange'))
      const isWellFormed =
        form.grant_type === 'client_credentials' &&
        form.client_id === 'client' &&
        form.scope === 'https://vault.azure.net/.default'
      if (isWellFormed && (isFederated || form.client_secret === secret))
        return [200, { access_token: token, expires_in: 3599 }]
      return [
        401,
        { error: 'invalid_client', error_description: 'AADSTS7000215: Invalid client secret.' },
      ]
    }
    if (headers.authorization !== `Bearer ${token}`)
      return failure(401, 'Unauthorized', 'No valid token.')
    if (url.search !== '?api-version=7.4') return failure(400, 'BadParameter', 'No api-version.')
    const route = `${method} ${url.pathname}`
    if (route === 'GET /keys/apple' || route === `GET /keys/apple/${version}`) {
      const kid = `${url.origin}/keys/apple/${version}`
      return [200, { key: { ...jwk, kty: `${jwk.kty}-HSM`, kid, key_ops: operations } }]
    }
    if (route === `POST /keys/apple/${version}/sign` && /^[\w-]+$/.test(json.value)) {
      return [
        200,
        {
          value: signatureOf(key, json.alg, Buffer.from(json.value, 'base64url')).toString(
            'base64url',
          ),
        },
      ]
    }
    if (route === `GET /certificates/apple/${version}` && certificate)
      return [200, { cer: certificate.toString('base64') }]
    return failure(404, 'NotFound', `${url.pathname} was not found in this key vault.`)
  })
  const env = {
    // No real `az` is ever found.
    PATH: '/nonexistent',
    AZURE_AUTHORITY_HOST: server.url,
    AZURE_TENANT_ID: 'tenant',
    AZURE_CLIENT_ID: 'client',
    AZURE_CLIENT_SECRET: secret,
  }
  return { key: `azurekms://${server.host}/apple`, env, publicKey, server, token }
}

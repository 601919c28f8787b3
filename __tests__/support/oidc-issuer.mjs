// GitHub's OIDC issuer, and the token service of one job, on loopback. The benchmark uses it too.
import { generateKeyPairSync, randomUUID, sign } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'

export const jobClaims = {
  repository: 'acme/app',
  repository_id: '4242',
  ref: 'refs/tags/v1.0',
  event_name: 'push',
  environment: 'release',
  job_workflow_ref: 'acme/app/.github/workflows/release.yml@refs/tags/v1.0',
  runner_environment: 'github-hosted',
  run_id: '7',
}

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')

export async function startIssuer() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const bearer = randomUUID()
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer.url)
    if (pathname === '/.well-known/jwks') {
      issuer.keyFetches++
      response.end(JSON.stringify({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'a' }] }))
    } else if (request.headers.authorization === `Bearer ${bearer}` && searchParams.has('job')) {
      issuer.tokensGiven++
      response.end(JSON.stringify({ value: issuer.token({ aud: searchParams.get('audience') }) }))
    } else response.writeHead(401).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const issuer = {
    url,
    publicKey,
    keyFetches: 0,
    tokensGiven: 0,
    env: {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/token?job=1`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer,
    },
    token(claims, header = {}, signText = (text) => sign('sha256', text, privateKey)) {
      const now = Math.floor(Date.now() / 1000)
      const payload = {
        iss: url,
        iat: now,
        nbf: now,
        exp: now + 300,
        jti: randomUUID(),
        ...jobClaims,
        ...claims,
      }
      const text = `${encode({ alg: 'RS256', kid: 'a', ...header })}.${encode(payload)}`
      return `${text}.${signText(Buffer.from(text)).toString('base64url')}`
    },
    close() {
      server.close().closeAllConnections()
    },
  }
  return issuer
}

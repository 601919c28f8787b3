import { createHmac, sign } from 'node:crypto'
import { once } from 'node:events'
import { request as httpRequest } from 'node:http'
import { connect } from 'node:net'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { limits } from '../../src/core/limits.js'
import { githubIdToken } from '../../src/keys/github-oidc.js'
import { localKey } from '../../src/keys/local-key.js'
import { openIdentity } from '../../src/keys/open.js'
import { toWire } from '../../src/keys/remote/protocol.js'
import { signChecked } from '../../src/pki/cms-sign.js'
import { parsePolicy } from '../../src/remote/policy.js'
import { startServer } from '../../src/remote/server.js'
import { testContext } from '../support/context.js'
import { startIssuer } from '../support/oidc-issuer.mjs'
import {
  authority,
  codeRequest,
  entitlementBlobs,
  loopback,
  packageRequests,
} from '../support/remote.js'

const issuer = await startIssuer()
afterAll(() => issuer.close())

const { application, installer } = authority
const code = localKey(application.key).identity(application.chain)
const bothKeys = new Map([
  ['code', code],
  ['package', localKey(installer.key).identity(installer.chain)],
])
const rule = {
  repository: 'Acme/App',
  repositoryId: '4242',
  ref: 'refs/tags/v*',
  event: 'push',
  environment: 'release',
  workflow: 'acme/app/.github/workflows/release.yml@*',
  runner: 'github-hosted',
  identifiers: 'com.acme.*',
  entitlements: 'com.apple.security.cs.*',
  packages: 'true',
}

async function serve({ keys = bothKeys, audit, ...policy } = {}) {
  const lines = []
  const clock = { ahead: 0 }
  const context = testContext({ now: () => new Date(Date.now() + clock.ahead * 1000) })
  const server = await startServer(
    {
      ...loopback,
      keys,
      policy: parsePolicy({ version: '1', issuer: issuer.url, allow: [rule], ...policy }),
      audit: audit ?? ((event, details) => lines.push({ event, ...details })),
    },
    context,
  )
  onTestFinished(() => server.close())
  const url = server.url.origin
  async function post(path, token, body) {
    const response = await fetch(url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body,
    })
    return { status: response.status, ...(await response.json()) }
  }
  const logIn = (claims, ...rest) =>
    post('/v1/session', issuer.token({ aud: url, ...claims }, ...rest))
  const ask = async ({ signal: _, ...request }) =>
    post('/v1/sign', (await logIn()).token, toWire(request))
  return { ...server, url, lines, clock, context, post, logIn, ask }
}

const job = () => testContext({ env: issuer.env })
const now = Math.floor(Date.now() / 1000)

describe('a job', () => {
  test('needs only the URL to sign code and a package, and each signature is logged', async () => {
    const { url, lines } = await serve()
    const context = job()
    const identity = await openIdentity({ key: `${url}/` }, 'code', context)
    const request = codeRequest()
    expect(await signChecked(identity, request)).toEqual(
      sign('sha256', request.message, application.key),
    )
    const forPackages = await openIdentity({ key: url }, 'package', context)
    for (const one of [...packageRequests(), ...packageRequests('sha256')]) {
      expect(await signChecked(forPackages, one)).toEqual(
        sign(one.hash, one.message, installer.key),
      )
    }
    expect(lines.map(({ event }) => event)).toEqual(['admitted', ...Array(5).fill('signed')])
    expect(lines[1]).toMatchObject({
      identifier: 'com.acme.app',
      cdhash: expect.stringMatching(/^\w{40}$/),
      job: { repository: 'acme/app', run_id: '7' },
    })
    for (const token of context.secrets) expect(JSON.stringify(lines)).not.toContain(token)
    expect(context.secrets).toHaveLength(3)
  })

  test('logs in again, once, when its session has expired', async () => {
    const { url, lines, clock } = await serve()
    clock.ahead = -50
    const identity = await openIdentity({ key: url }, 'code', job())
    const { token } = issuer
    onTestFinished(() => void Object.assign(issuer, { token }))
    issuer.token = (claims) => token({ ...claims, exp: now + 3600 })
    clock.ahead = 555
    await Promise.all([1, 2, 3].map(() => signChecked(identity, codeRequest())))
    expect(lines.filter(({ event }) => event === 'admitted')).toHaveLength(2)
  })

  test('is told why it is refused', async () => {
    const { url } = await serve({ allow: [{ ...rule, ref: 'refs/heads/main' }] })
    await expect(openIdentity({ key: url }, 'code', job())).rejects.toMatchObject({
      code: 'signer-failed',
      message: 'The signing server refused: No rule admits a job whose ref is "refs/tags/v1.0"',
    })
  })

  test('is told which permission it lacks', async () => {
    const wrong = { ...issuer.env, ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'wrong' }
    for (const env of [{}, wrong]) {
      await expect(githubIdToken('x', testContext({ env }))).rejects.toMatchObject({
        hint: expect.stringContaining('id-token: write'),
      })
    }
  })
})

describe('the server refuses', () => {
  const hmac = (text) =>
    createHmac('sha256', issuer.publicKey.export({ type: 'spki', format: 'pem' }))
      .update(text)
      .digest()
  test.each([
    ['the wrong issuer', [{ iss: 'https://issuer.example' }], 401, /another issuer/],
    ['the wrong audience', [{ aud: 'https://other.example' }], 401, /audience/],
    ['an expiry in the past', [{ exp: now - 120 }], 401, /expired/],
    ['no expiry', [{ exp: undefined }], 401, /exp/],
    ['an issue time long ago', [{ iat: now - 3600 }], 401, /expired/],
    ['a start in the future', [{ nbf: now + 3600 }], 401, /nbf/],
    ['no jti', [{ jti: undefined }], 401, /jti/],
    ['alg: none', [{}, { alg: 'none' }, () => Buffer.alloc(0)], 401, /did not sign/],
    ['the public key as an HMAC key', [{}, { alg: 'HS256' }, hmac], 401, /did not sign/],
    [
      'another key’s signature',
      [{}, {}, (text) => sign('sha256', text, installer.key)],
      401,
      /did not sign/,
    ],
    ['the wrong repository', [{ repository: 'acme/app2' }], 403, /repository is "acme\/app2"/],
    ['a name that was registered anew', [{ repository_id: '1' }], 403, /repository_id/],
    ['the wrong ref', [{ ref: 'refs/heads/refs/tags/v1' }], 403, /ref is/],
    ['the wrong event', [{ event_name: 'pull_request_target' }], 403, /event_name/],
    ['no environment', [{ environment: undefined }], 403, /environment is not set/],
    [
      'the wrong workflow',
      [{ job_workflow_ref: 'acme/app/.github/workflows/x.yml@v' }],
      403,
      /job_workflow_ref/,
    ],
    ['the wrong runner', [{ runner_environment: 'self-hosted' }], 403, /runner_environment/],
  ])('a token with %s', async (_, token, status, reason) => {
    const { logIn, lines } = await serve()
    expect(await logIn(...token)).toEqual({ status, error: expect.stringMatching(reason) })
    expect(lines).toMatchObject([{ event: 'refused' }])
  })

  test('a token that is replayed, even at the same moment', async () => {
    const { post, url } = await serve()
    const token = issuer.token({ aud: url })
    const replies = await Promise.all([1, 2, 3].map(() => post('/v1/session', token)))
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 403, 403])
  })

  test('everyone under an empty policy', async () => {
    expect((await (await serve({ allow: [] })).logIn()).status).toBe(403)
  })

  test('a signature with no session, or with an OIDC token in its place', async () => {
    const { post, url } = await serve()
    for (const token of ['', issuer.token({ aud: url })]) {
      expect((await post('/v1/sign', token, toWire(codeRequest()))).status).toBe(401)
    }
  })

  const debug = entitlementBlobs({ 'com.apple.security.get-task-allow': true })
  test.each([
    [
      'a forbidden identifier',
      {},
      codeRequest({ identifier: 'org.com.acme.app' }),
      403,
      /identifier "org/,
    ],
    ['a forbidden entitlement', {}, codeRequest({ entitlements: debug }), 403, /get-task-allow/],
    [
      'arbitrary bytes',
      {},
      { ...codeRequest(), message: Buffer.from('pay 100') },
      422,
      /not a code/,
    ],
    [
      'arbitrary bytes as a package',
      {},
      packageRequests('sha1', Buffer.from('pay 100'))[0],
      422,
      /no table/,
    ],
    [
      'forbidden code behind an allowed subject',
      {},
      { ...codeRequest(), message: codeRequest({ identifier: 'x' }).message },
      422,
      /other content/,
    ],
    [
      'a message with no subject',
      {},
      { message: codeRequest().message, hash: 'sha256' },
      400,
      /cannot be read/,
    ],
    [
      'a package that the policy does not allow',
      { allow: [{ ...rule, packages: undefined }] },
      packageRequests()[0],
      403,
      /packages/,
    ],
    [
      'a package with only an Application key',
      { keys: new Map([['code', code]]) },
      packageRequests()[0],
      422,
      /No Installer/,
    ],
    [
      'what only another job’s rule allows',
      { allow: [rule, { ...rule, event: 'release', identifiers: '*' }] },
      codeRequest({ identifier: 'x' }),
      403,
      /identifier/,
    ],
  ])('%s', async (_, settings, request, status, reason) => {
    const { ask, lines } = await serve(settings)
    expect(await ask(request)).toEqual({ status, error: expect.stringMatching(reason) })
    expect(lines.map(({ event }) => event)).toEqual(['admitted', 'refused'])
  })

  test('a repository that asks too often, until the minute is over', async () => {
    const { ask, logIn, clock } = await serve({ requestsPerMinute: '2' })
    expect((await ask(codeRequest())).status).toBe(200)
    expect((await logIn()).status).toBe(429)
    clock.ahead = 61
    expect((await ask(codeRequest())).status).toBe(200)
  })
})

describe('the server', () => {
  test('survives malformed, oversized and abandoned requests', async () => {
    const { url, post, logIn, ask } = await serve()
    const { token } = await logIn()
    for (const body of ['', '{', 'null', '['.repeat(1 << 20), Buffer.of(255)]) {
      expect((await post('/v1/sign', token, body)).status).toBe(400)
    }
    for (const garbage of ['', 'a.b.c', '..', 'x'.repeat(5000)])
      expect((await post('/v1/session', garbage)).status).toBe(401)
    const begin = (headers) =>
      httpRequest(`${url}/v1/sign`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, ...headers },
      }).on('error', () => {})
    for (const [headers, status] of [
      [{ 'content-length': limits.remoteMessageBytes.most + 1 }, 413],
      [{}, 411],
    ]) {
      const request = begin(headers)
      request.write('{')
      expect((await once(request, 'response'))[0].statusCode).toBe(status)
      request.destroy()
    }
    const abandoned = begin({ 'content-length': 100 })
    await new Promise((resolve) => abandoned.write('{', resolve))
    abandoned.destroy()
    await once(connect(new URL(url).port, '127.0.0.1').end('\0nonsense\r\n\r\n').resume(), 'close')
    expect(await (await fetch(`${url}/health`)).json()).toEqual({ ok: true })
    expect((await ask(codeRequest())).status).toBe(200)
  })

  test('lets strangers neither flood its log and the issuer, nor lock out a job', async () => {
    const { logIn, post, lines } = await serve()
    const before = issuer.keyFetches
    const stranger = issuer.token({}, { kid: 'unknown' })
    for (let n = 0; n < 130; n++) await post('/v1/session', stranger)
    expect(lines).toHaveLength(120)
    expect((await logIn()).status).toBe(200)
    expect(issuer.keyFetches - before).toBe(1)
  })

  test('hands out no signature that it could not log, or that is not valid', async () => {
    const audit = (event) => {
      if (event === 'signed') throw new Error('disk full')
    }
    const keys = new Map([['code', { ...code, sign: async () => Buffer.alloc(256) }]])
    for (const [settings, reason, status] of [
      [{ audit }, /disk full/, 503],
      [{ keys }, /not valid/, 424],
    ]) {
      const { ask, context } = await serve(settings)
      expect(await ask(codeRequest())).toEqual({
        status,
        error: expect.not.stringMatching(reason),
      })
      expect(context.events.at(-1).message).toMatch(reason)
    }
  })

  test('admits nobody while the issuer’s keys cannot be had', async () => {
    expect((await (await serve({ jwks: `${issuer.url}/missing` })).logIn()).status).toBe(503)
  })

  test('finishes a signature that is under way when it stops', async () => {
    let closed = null
    const slow = async (request) => {
      closed = server.close()
      return code.sign(request)
    }
    const server = await serve({ keys: new Map([['code', { ...code, sign: slow }]]) })
    expect((await server.ask(codeRequest())).status).toBe(200)
    await closed
  })
})

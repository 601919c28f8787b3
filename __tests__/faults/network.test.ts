// Every service and signer meets every fault, in the middle of a real command on a real file.
import { createHash, createPublicKey, sign as signBytes } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:net'
import { dirname } from 'node:path'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { localKey } from '../../src/keys/local-key.js'
import { appleTrust } from '../../src/pki/trust.js'
import { startServices } from '../../src/rehearsal/services.js'
import { notaryJudge } from '../../src/rehearsal/verdict.js'
import { notarize } from '../../src/release/notarizing.js'
import { sign } from '../../src/release/signing.js'
import { parsePolicy } from '../../src/remote/policy.js'
import { startRelay } from '../../src/remote/relay.js'
import { startServer } from '../../src/remote/server.js'
import { remoteSign } from '../../src/verbs/work/remote.js'
import { verify } from '../../src/verbs/work/verifying.js'
import { listening, replyFaults, spoiling, spoilingStream } from '../support/bad-network.js'
import { copyOf, demoApp, demoTool, snapshot } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { azureKey } from '../support/keys/azure.js'
import { rsaKey } from '../support/keys/certificates.js'
import { signDigest } from '../support/keys/digests.js'
import { googleKey, provider } from '../support/keys/google.js'
import { githubJob, serve } from '../support/keys/servers.js'
import { startIssuer } from '../support/oidc-issuer.mjs'
import { acceptance } from '../support/outside.js'
import { authority, files, keyPem, loopback, pemOf, saved, secret } from '../support/remote.js'

vi.setConfig({ maxConcurrency: 12 })

const seed = process.env.MACHSEAL_TEST_SEED ?? '1'
const diceFor = (name) => createHash('sha256').update(`${seed}:${name}`).digest()

const { key, chain } = authority.application
const publicKey = createPublicKey(key)
const trust = appleTrust([authority.root])
const common = { appleRoot: [files.root], timestampUrl: 'none' }
const withChain = { certificate: [saved('chain.pem', pemOf(...chain))] }
const withKey = { certificate: [files.application] }

const account = rsaKey()
const google = await googleKey({ versions: [[key, 'RSA_SIGN_PKCS1_2048_SHA256']], account })
const azure = await azureKey({ key })
const job = await githubJob()
const issuer = await startIssuer()

// AWS and Vault have their own tests against moto and the real Vault. These need only to answer.
const aws = await serve(({ headers, json, form }) => {
  if (form.WebIdentityToken) {
    const fields = ['AccessKeyId', 'SecretAccessKey', 'SessionToken']
    return [200, `<R>${fields.map((name) => `<${name}>granted</${name}>`).join('')}</R>`]
  }
  const stamp = headers['x-amz-date'].replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:')
  if (Math.abs(Date.parse(stamp) - Date.now()) > 300_000)
    return [400, { __type: 'InvalidSignatureException', message: 'Signature expired' }]
  const message = json.Message && Buffer.from(json.Message, 'base64')
  if (message) return [200, { Signature: signBytes('sha256', message, key).toString('base64') }]
  const PublicKey = publicKey.export({ type: 'spki', format: 'der' }).toString('base64')
  return [200, { PublicKey, SigningAlgorithms: ['RSASSA_PKCS1_V1_5_SHA_256'] }]
})
const vault = await serve(({ json }) => {
  if (json.jwt) return [200, { auth: { client_token: 'granted', lease_duration: 600 } }]
  const signature = json.input && signDigest(key, 'sha256', Buffer.from(json.input, 'base64'))
  if (signature) return [200, { data: { signature: `vault:v1:${signature.toString('base64')}` } }]
  const public_key = publicKey.export({ type: 'spki', format: 'pem' })
  return [200, { data: { keys: { 1: { public_key } } } }]
})

const appleContext = testContext()
const apple = await startServices({
  authority,
  judge: notaryJudge({ trust: async () => trust }, appleContext),
  context: appleContext,
})
const relay = await startRelay(loopback, testContext())
afterAll(() => Promise.all([apple.close(), relay.close(), issuer.close()]))

const signedApp = demoApp()
await sign([signedApp], { ...common, ...withKey, ...apple.urls }, testContext())

/** A scene makes a file, and runs a command on it with the context that `contextOf(env)` gives. */
const signing = (settings, env) => () => {
  const path = demoTool()
  return { path, run: (contextOf) => sign([path], { ...common, ...settings }, contextOf(env)) }
}

function notarizing() {
  const path = copyOf(signedApp)
  const { key, id: apiKeyId, issuer: apiIssuer } = apple.apiKey
  const settings = { ...common, ...apple.urls, apiKey: keyPem(key), apiKeyId, apiIssuer }
  const run = (contextOf) => notarize([path], { ...settings, pollInterval: 0.01 }, contextOf({}))
  return { path, run }
}

const serving =
  (identity = localKey(key).identity(chain)) =>
  (t) => {
    const path = demoTool()
    const allow = [{ repository: 'acme/app', ref: '*', event: 'push', identifiers: '*' }]
    const policy = parsePolicy({ version: '1', issuer: issuer.url, allow })
    const settings = { ...loopback, policy, keys: new Map([['code', identity]]), audit() {} }
    async function run(contextOf) {
      const server = await startServer(settings, contextOf({}))
      t.onTestFinished(() => server.close())
      const context = contextOf(issuer.env)
      // The job's own seven tries would outlast an outage of the issuer.
      const http = (call) => context.http({ ...call, attempts: 2 })
      return sign([path], { ...common, key: server.url.href }, { ...context, http })
    }
    return { path, run }
  }

const cloud = (key, keyRole, env) => signing({ ...withChain, key, keyRole }, { ...job, ...env })
const viaAws = cloud('awskms:///id', 'role', { AWS_ENDPOINT_URL: aws.url, AWS_REGION: 'eu-west-1' })
const viaGoogle = cloud(google.key, provider, google.env)
const viaAzure = cloud(azure.key, 'tenant/client', azure.env)
const viaVault = cloud('hashivault://apple', 'role', { VAULT_ADDR: vault.url })
const timestamping = signing({ ...withKey, timestampUrl: apple.urls.timestampUrl })

/** By its name in messages: a scene, and how many requests the scene sends it. */
const services = {
  'The timestamp server': [timestamping, 1],
  'The notary': [notarizing, 3],
  'The upload server': [notarizing, 1],
  'The notary’s log server': [notarizing, 1],
  'The ticket server': [notarizing, 1],
  'AWS KMS': [viaAws, 2],
  'AWS STS': [viaAws, 1],
  'Google Cloud KMS': [viaGoogle, 3],
  'Google’s login service': [viaGoogle, 1],
  'Azure Key Vault': [viaAzure, 2],
  'Microsoft Entra ID': [viaAzure, 1],
  Vault: [viaVault, 3],
  'GitHub’s token service': [viaAws, 1],
  'The signing server': [serving(), 2],
  'The OIDC issuer': [serving(), 1],
}

async function expectSuccess({ path, run }, contextOf) {
  const result = await run(contextOf)
  expect(result.findings.filter(({ severity }) => severity === 'error')).toEqual([])
  expect(result.ok).toBe(true)
  const demands = { appleRoot: [files.root], teamId: authority.teamId }
  expect((await verify([path], demands, testContext())).ok).toBe(true)
  return result
}

/** An error of ours with a next step, and the file and its folder as they were. */
async function expectFailure({ path, run }, contextOf, words) {
  const before = snapshot(path)
  const error = await run(contextOf).catch((error) => error)
  expect(error).toBeInstanceOf(MachsealError)
  expect(error.code).toMatch(/^(service|signer)-failed$/)
  expect(error.message).toMatch(words)
  expect(error.hint).toBeTruthy()
  expect(snapshot(path)).toEqual(before)
  expect(readdirSync(dirname(path))).toHaveLength(1)
}

const plainly = (env) => testContext({ env: env ?? {} })

function testReplyFaults([service, [scene, requests]], faults) {
  test.for(faults)('recovers from %s', async (fault, t) => {
    const [which, when] = diceFor(service + fault)
    const isHit = (count) => count === which % requests
    const network = await spoiling(t, { service, fault, isHit, isLate: when % 2 === 1 })
    await expectSuccess(scene(t), (env) => network.around(plainly(env)))
    expect(network.hits).toBe(1)
  })

  test.for(faults)('is given up after %s every time', async (fault, t) => {
    const network = await spoiling(t, { service, fault, isHit: () => true })
    const contextOf = (env) => network.around(plainly(env))
    if (service.includes('log server')) {
      // The verdict stands without its log.
      const { findings } = await expectSuccess(scene(t), contextOf)
      expect(findings.map(({ message }) => message).join()).toContain(service)
    } else {
      const named = service === 'The OIDC issuer' ? 'The signing server' : service
      await expectFailure(scene(t), contextOf, named)
    }
    expect(network.hits).toBeGreaterThan(1)
  })
}

// Every service meets one fault in the quick suite. The others spend long on waits and large replies.
const [quickFault, ...otherFaults] = Object.keys(replyFaults)
describe.concurrent.for(Object.entries(services))('%s', (row) => testReplyFaults(row, [quickFault]))
describe('every other fault', acceptance, () => {
  describe.concurrent.for(Object.entries(services))('%s', (row) =>
    testReplyFaults(row, otherFaults),
  )
})

describe.concurrent.for([-7200, 7200])('with a clock that is off by %i s', (seconds) => {
  const now = () => new Date(Date.now() + seconds * 1000)
  const contextOf = (env) => testContext({ env: env ?? {}, now })
  const client = { client_email: 'ci@example.test', token_uri: `${google.server.url}/v1/token` }
  const file = { type: 'service_account', ...client, private_key: keyPem(account) }
  const viaAccount = cloud(google.key, undefined, {
    ...google.env,
    CLOUDSDK_AUTH_ACCESS_TOKEN: '',
    GOOGLE_APPLICATION_CREDENTIALS: saved('account.json', JSON.stringify(file)),
  })
  const scenes = { notarizing, viaAws, viaGoogle, viaAccount, viaAzure, viaVault }

  test.for(Object.keys(scenes))('%s succeeds', (name) => expectSuccess(scenes[name](), contextOf))

  test('a timestamp brings a warning', async () => {
    const context = contextOf()
    await expectSuccess(timestamping(), () => context)
    expect(JSON.stringify(context.events)).toMatch(/clock is 7[12]\d\d s from the timestamp/)
  })

  test('a signing server tells the time that it goes by', (t) =>
    expectFailure(serving()(t), contextOf, /by the server’s clock, which says \d{4}-/))
})

describe.concurrent('a proxy', () => {
  const answering = (text) => (socket) => socket.once('data', () => socket.write(text))
  const proxies = {
    'says nothing': () => {},
    'opens a tunnel that stays silent': answering('HTTP/1.1 200 OK\r\n\r\n'),
    'wants a password': answering('HTTP/1.1 407 Who\r\ncontent-length: 0\r\n\r\n'),
    resets: (socket) => socket.once('data', () => socket.resetAndDestroy()),
    'hangs up': (socket) => socket.once('data', () => socket.end()),
  }
  const clients = {
    'a request': (host) => signing({ ...withKey, timestampUrl: `https://${host}/ts` }),
    'a relay': (host) => signing({ key: `wss://${host}`, remoteSecret: secret, remoteTimeout: 1 }),
  }
  const cases = Object.keys(proxies).flatMap((one) => Object.keys(clients).map((to) => [one, to]))

  test.for(cases)('that %s fails %s in time, and keeps its password', async ([name, client], t) => {
    const host = await listening(t, createServer(proxies[name]))
    const context = plainly({ HTTPS_PROXY: `http://user:hunter2@${host}` })
    const http = (call) => context.http({ ...call, attempts: 2, timeoutSeconds: 0.5 })
    const words = /^The (timestamp server|relay) (?!.*hunter2)/
    await expectFailure(clients[client](host)(), () => ({ ...context, http }), words)
  })

  test('that says nothing does not hold up a run that is cancelled', async (t) => {
    const run = new AbortController()
    const proxy = createServer(() => run.abort(new Error('stop')))
    const host = await listening(t, proxy)
    const context = testContext({ env: { HTTPS_PROXY: host }, signal: run.signal })
    await expect(clients['a request'](host)().run(() => context)).rejects.toThrow(/^stop$/)
  })
})

describe.concurrent('a connection to a relay', acceptance, () => {
  const streamFaults = {
    'is reset': (socket) => socket.resetAndDestroy(),
    stalls: () => {},
    'is cut in a message': (socket, chunk) => socket.end(chunk.subarray(0, chunk.length >> 1)),
    'announces a gibibyte': (socket) => socket.write(Buffer.from('817f0000000040000000', 'hex')),
    'gets 429': (socket) => socket.end('HTTP/1.1 429 Wait\r\nretry-after: 1\r\n\r\n'),
  }
  // The job gets the upgrade, a greeting, a session, a lender, and then at least four more chunks.
  const moments = { 'before the pairing': 0, 'after it': 3 }
  const cases = Object.keys(streamFaults).flatMap((fault) =>
    Object.keys(moments).map((moment) => [fault, moment]),
  )

  test.for(cases)('that %s %s ends both sides', async ([fault, moment], t) => {
    const nth = moments[moment] + (diceFor(fault + moment)[0] % 3)
    const host = await spoilingStream(t, relay.url.port, nth, streamFaults[fault])
    const both = { remoteSecret: secret, remoteTimeout: 3 }
    const lending = { ...both, ...withKey, relay: relay.url.href, yes: true }
    const lenders = []
    function report({ command }) {
      const joinString = command?.split(' ')[3]
      if (joinString) lenders.push(remoteSign([joinString], lending, plainly()).catch((e) => e))
    }
    const scene = signing({ ...both, key: `ws://${host}` })()
    await expectFailure(scene, () => testContext({ report }), /^(The relay|The other end|Nobody)/)
    expect(lenders).toHaveLength(Math.sign(moments[moment]))
    for (const end of await Promise.all(lenders)) expect(end.ok || end.hint).toBeTruthy()
  })
})

describe.concurrent('a signing server', () => {
  test('tries a key that refuses only once, since it may be counting wrong PINs', async (t) => {
    const refuse = vi.fn(() => Promise.reject(new Error('Wrong PIN')))
    const scene = serving({ ...localKey(key).identity(chain), sign: refuse })(t)
    await expectFailure(scene, plainly, 'Its key failed')
    expect(refuse).toHaveBeenCalledOnce()
  })

  test('stops waiting for its key once the job has given up', async (t) => {
    const run = new AbortController()
    let wanted = null
    function hang({ signal }) {
      wanted = signal
      run.abort(new Error('stop'))
      return new Promise(() => {})
    }
    const scene = serving({ ...localKey(key).identity(chain), sign: hang })(t)
    const contextOf = (env) =>
      testContext({ env, ...(env === issuer.env && { signal: run.signal }) })
    await expect(scene.run(contextOf)).rejects.toThrow('stop')
    await vi.waitFor(() => expect(wanted.aborted).toBe(true), { timeout: 30_000 })
  })
})

test.for([
  ['Vault', viaVault, vault, [412, { errors: ['required index state not present'] }]],
  ['AWS KMS', viaAws, aws, [400, { __type: 'ThrottlingException' }]],
])('%s is asked again when it says that it is not ready', async ([, scene, server, answer]) => {
  server.before.push(
    () => undefined,
    () => answer,
  )
  await expectSuccess(scene(), plainly)
  expect(server.before).toEqual([])
})

test('a timestamp server’s failure bits are named', async () => {
  // Status 2, with no text and bit 14.
  const server = await serve(() => [200, Buffer.from('300a30080201020303010002', 'hex')])
  const context = plainly()
  const once = { ...context, http: (call) => context.http({ ...call, attempts: 1 }) }
  const scene = signing({ ...withKey, timestampUrl: server.url })()
  await expectFailure(scene, () => once, 'status 2 (timeNotAvailable)')
})

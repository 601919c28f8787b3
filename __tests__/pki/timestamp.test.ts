import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { digest } from '../../src/core/digest.js'
import { childrenOf, octets, oid, sequence, wholeElement } from '../../src/formats/der.js'
import { verifyCodeDirectories } from '../../src/pki/cms-verify.js'
import { hashOids } from '../../src/pki/oids.js'
import { timestamper } from '../../src/pki/timestamp.js'
import { appleTrust } from '../../src/pki/trust.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { testContext } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { directories, now, openssl, serve, signal, signDirectories } from './support.js'

const authority = await createAuthority(now)
const trust = appleTrust([authority.root])
const value = Buffer.from('a signature value')
const context = testContext()
const twoTries = { ...context, http: (call) => context.http({ ...call, attempts: 2 }) }

function inSha1(query) {
  const [version, , ...rest] = childrenOf(wholeElement(query)).map(({ bytes }) => bytes)
  const imprint = sequence(sequence(oid(hashOids.sha1)), octets(digest('sha1', value)))
  return sequence(version, imprint, ...rest)
}

function opensslAuthority(t, { keyOptions, withRoot }) {
  const run = openssl(t)
  const newKey = `req -x509 -config config -nodes -newkey ${keyOptions}`
  const config = `
    [req]
    distinguished_name = req
    [root]
    basicConstraints = critical,CA:true
    [signer]
    extendedKeyUsage = critical,timeStamping
    [stamps]
    serial = serial
    signer_cert = signer
    signer_key = signer.key
    signer_digest = sha256
    default_policy = 1.2.3.4.1
    digests = sha256
    ess_cert_id_alg = ${withRoot ? 'sha512' : 'sha256'}
    accuracy = secs:1
    ordering = yes
    tsa_name = yes
    clock_precision_digits = 3
  `
  run(`${newKey} -extensions root -subj /CN=Root -keyout root.key -out root`, { config })
  run(
    `${newKey} -extensions signer -subj /CN=Signer -keyout signer.key -out signer -CA root -CAkey root.key`,
  )
  const reply = `ts -reply -config config -section stamps -queryfile query${withRoot ? ' -chain root' : ''}`
  return { root: run('x509 -in root -outform der'), answer: (query) => run(reply, { query }) }
}

test('OpenSSL reads the request', acceptance, async (t) => {
  const { url, requests } = await serve(t, authority.answerTimestampQuery)
  await timestamper({ url, trust, demandApple: true }, context)(value, signal)
  const text = openssl(t)('ts -query -in query -text', { query: requests[0] }).toString()
  expect(text).toMatch(/Version: 1\nHash Algorithm: sha256\n/)
  expect(text).toMatch(/Policy OID: unspecified\nNonce: 0x[0-9A-F]{16}\nCertificate required: yes/)
})

test.for([
  { keyOptions: 'rsa:2048', withRoot: true },
  { keyOptions: 'rsa:2048', withRoot: false },
  { keyOptions: 'ec -pkeyopt ec_paramgen_curve:P-256', withRoot: true },
  { keyOptions: 'ec -pkeyopt ec_paramgen_curve:P-384', withRoot: false },
])('takes OpenSSL’s tokens ($keyOptions, root: $withRoot)', acceptance, async (options, t) => {
  const { root, answer } = opensslAuthority(t, options)
  const { url } = await serve(t, answer)
  const selfSigned = authority.issueLeaf('self-signed', { key: authority.application.key })
  const cases = [
    [authority.application, appleTrust([authority.root, root]), true],
    [selfSigned, appleTrust(), false],
  ]
  for (const [credentials, trust, apple] of cases) {
    const timestamp = timestamper({ url, trust, demandApple: apple }, twoTries)
    const cms = await signDirectories(credentials, trust, { timestamp })
    const verdict = verifyCodeDirectories(cms, directories, trust, { now })
    expect(verdict).toMatchObject({ problems: [], timestamp: { apple } })
    expect(Math.abs(verdict.timestamp.time - Date.now())).toBeLessThan(600_000)
  }
})

function answerFor(query, change) {
  const changed = Buffer.from(query)
  change(changed)
  return authority.answerTimestampQuery(changed)
}

function flipped(bytes, fromEnd) {
  bytes[bytes.length - fromEnd] ^= 1
  return bytes
}

test.for([
  ['HTML', () => '<html>Service Unavailable</html>', 'something other than a timestamp'],
  ['an empty body', () => '', 'something other than a timestamp'],
  ['503', () => 503, 'HTTP 503'],
  ['404', () => 404, 'HTTP 404'],
  ['a rejection', () => authority.answerTimestampQuery(value), 'status 2 "The request is'],
  ['another hash', (query) => answerFor(query, (bytes) => flipped(bytes, 20)), 'another signature'],
  ['another nonce', (query) => answerFor(query, (bytes) => flipped(bytes, 4)), 'another request'],
  [
    'another algorithm',
    (query) => authority.answerTimestampQuery(inSha1(query)),
    'another request',
  ],
  ['a bad signature', (query) => flipped(authority.answerTimestampQuery(query), 1), 'not match'],
])('tries again after %s, and then fails', async ([, misanswer, words], t) => {
  const { url, requests } = await serve(t, (query, count) =>
    count === 2 ? authority.answerTimestampQuery(query) : misanswer(query),
  )
  const timestamp = timestamper({ url, trust, demandApple: true }, twoTries)
  await timestamp(value, signal)
  await expect(timestamp(value, signal)).rejects.toMatchObject({
    code: 'service-failed',
    message: expect.stringContaining(words),
  })
  expect(requests).toHaveLength(4)
})

test('refuses another authority at once when the code’s chain is Apple’s', async (t) => {
  const { url, requests } = await serve(t, authority.answerTimestampQuery)
  const timestamp = timestamper({ url, trust: appleTrust(), demandApple: true }, context)
  await expect(timestamp(value, signal)).rejects.toMatchObject({
    code: 'service-failed',
    message: expect.stringContaining('not from Apple'),
  })
  expect(requests).toHaveLength(1)
})

test('keeps 16 requests in flight, and no more', async (t) => {
  const gate = new EventEmitter()
  const released = once(gate, 'open')
  const { url, requests } = await serve(t, async (query) => {
    await released
    return authority.answerTimestampQuery(query)
  })
  const timestamp = timestamper({ url, trust, demandApple: true }, context)
  const tokens = Promise.all(Array.from({ length: 20 }, () => timestamp(value, signal)))
  await expect.poll(() => requests.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(16)
  await sleep(100)
  expect(requests).toHaveLength(16)
  gate.emit('open')
  expect(await tokens).toHaveLength(20)
})

test('ends when cancelled', async (t) => {
  const controller = new AbortController()
  const { url } = await serve(t, () => new Promise(() => controller.abort('stop')))
  const timestamp = timestamper({ url, trust, demandApple: true }, context)
  await expect(timestamp(value, controller.signal)).rejects.toBe('stop')
})

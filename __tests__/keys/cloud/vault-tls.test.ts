// @module-tag acceptance
// The real Vault, with a TLS certificate from an authority of its own.
import { createPublicKey, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { Agent, fetch } from 'undici'
import { expect, test, vi } from 'vitest'
import { openIdentity } from '../../../src/keys/open.js'
import { tempFolder, testContext } from '../../support/context.js'
import { openPlace, rootPem, signs } from '../../support/keys/certificates.js'
import { serve, spawnDaemon } from '../../support/keys/servers.js'
import { program } from '../../support/outside.js'
import { failureOf, save } from '../files.js'

async function start(t) {
  const [folder, token] = [tempFolder(), randomUUID()]
  const flags = [
    'server',
    '-dev-tls',
    `-dev-tls-cert-dir=${folder}`,
    '-dev-no-store-token',
    `-dev-root-token-id=${token}`,
  ]
  const port = await spawnDaemon(
    program(t, 'vault'),
    (port) => [...flags, `-dev-listen-address=127.0.0.1:${port}`],
    { HOME: tempFolder(), CHECKPOINT_DISABLE: '1' },
  )
  const env = {
    VAULT_ADDR: `https://127.0.0.1:${port}`,
    VAULT_TOKEN: token,
    VAULT_CACERT: join(folder, 'vault-ca.pem'),
  }
  async function api(route, body) {
    const response = await fetch(`${env.VAULT_ADDR}/v1/${route}`, {
      method: 'POST',
      headers: { 'x-vault-token': token },
      body: JSON.stringify(body),
      dispatcher: new Agent({ connect: { ca: readFileSync(env.VAULT_CACERT) } }),
    })
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`)
    return response.status === 204 ? undefined : (await response.json()).data
  }
  await vi.waitFor(() => api('sys/mounts/transit', { type: 'transit' }), {
    timeout: 120_000,
    interval: 200,
  })
  const { keys } = await api('transit/keys/apple', { type: 'rsa-2048' })
  const [cert, key] = ['cert', 'key'].map((name) => readFileSync(join(folder, `vault-${name}.pem`)))
  return {
    key: 'hashivault://apple',
    env,
    api,
    tls: { cert, key },
    publicKey: createPublicKey(keys[1].public_key),
  }
}

let started = null
function vault(t) {
  started ??= start(t)
  return started
}

/** Answers as a standby node that does not forward requests. With no `active`, it names itself. */
async function standby(t, { tls }, active) {
  const server = createServer(tls, (request, response) =>
    response.writeHead(307, { location: (active ?? address) + request.url }).end(),
  ).listen(0, '127.0.0.1')
  await once(server, 'listening')
  t.onTestFinished(() => server.close().closeAllConnections())
  const address = `https://127.0.0.1:${server.address().port}`
  return { VAULT_ADDR: address }
}

/** Two tries show as much as seven. */
function failure(place, env) {
  const context = testContext()
  const impatient = {
    ...context,
    env: { ...place.env, ...env },
    http: (call) => context.http({ ...call, attempts: 2 }),
  }
  return failureOf(() => openIdentity({ key: place.key }, 'code', impatient))
}

test('trusts the authority in VAULT_CACERT or BAO_CACERT, and no other', async (t) => {
  const place = await vault(t)
  expect(await signs(await openPlace(place))).toBe(true)
  const env = { VAULT_CACERT: '', BAO_CACERT: place.env.VAULT_CACERT }
  expect(await signs(await openPlace(place, { env }))).toBe(true)
  for (const [VAULT_CACERT, text] of [
    ['', /TLS certificate.*set VAULT_CACERT/],
    [save(rootPem), /none of the authorities that were given/],
    [save('text'), /no PEM certificate/],
  ]) {
    expect((await failure(place, { VAULT_CACERT })).text).toMatch(text)
  }
})

test('follows a standby to the active node', async (t) => {
  const place = await vault(t)
  const env = await standby(t, place, place.env.VAULT_ADDR)
  expect(await signs(await openPlace(place, { env }))).toBe(true)
})

test('follows no redirect that drops TLS or never ends', async (t) => {
  const place = await vault(t)
  const plain = await serve(() => [404, ''])
  expect((await failure(place, await standby(t, place, plain.url))).text).toMatch(/has no TLS/)
  expect(plain.requests).toEqual([])
  expect((await failure(place, await standby(t, place))).text).toMatch(/redirects without end/)
})

test('quotes the plain text of a load balancer', async (t) => {
  const { url } = await serve(() => [502, 'no healthy\nupstream'])
  expect((await failure(await vault(t), { VAULT_ADDR: url })).text).toContain(
    '502: no healthy upstream',
  )
})

test('says that Vault is sealed', async (t) => {
  const place = await vault(t)
  started = null
  await place.api('sys/seal', {})
  expect(await failure(place)).toMatchObject({
    code: 'service-failed',
    message: expect.stringContaining('HTTP 503: Vault is sealed'),
  })
})

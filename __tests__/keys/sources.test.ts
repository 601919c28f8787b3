// Every kind of key, through the built command.
import { createPublicKey } from 'node:crypto'
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, test } from 'vitest'
import { tempFolder } from '../support/context.js'
import { awsKey } from '../support/keys/aws.js'
import { azureKey } from '../support/keys/azure.js'
import {
  certify,
  chainPem,
  issuers,
  rootPem,
  rsaKey,
  teamId,
} from '../support/keys/certificates.js'
import { googleKey } from '../support/keys/google.js'
import { keychain } from '../support/keys/keychain.js'
import { programKey, script } from '../support/keys/program.js'
import { requestedKey } from '../support/keys/request.js'
import { pin, tokenKey } from '../support/keys/token.js'
import { vaultKey } from '../support/keys/vault.js'
import { acceptance } from '../support/outside.js'
import { distFolder, runAction, runCli, runNode } from '../support/run.js'
import { keyPem, save } from './files.js'

/** What is signed, and the purpose of its certificate. */
const subjects = [
  ['Demo.app', 'code'],
  ['Demo.pkg', 'package'],
]

const localKey = rsaKey()
/** A source that has `privateKey` must give the very bytes that this key gives from a file. */
const sources = {
  'exec:': (t) => programKey(t, '', localKey),
  SoftHSM: (t) => tokenKey(t, localKey),
  Vault: (t) => vaultKey(t),
  'AWS KMS': (t) => awsKey(t),
  'Google Cloud KMS': () => googleKey(),
  'Azure Key Vault': () => azureKey(),
  Keychain: (t, purpose) => ({
    ...keychain(t, [[localKey, certify(localKey, purpose, { holder: 'In the Keychain' })]]),
    key: 'keychain:Example',
    publicKey: localKey,
    privateKey: localKey,
  }),
}

const root = save(rootPem, 'root.pem')
const fixed = {
  MACHSEAL_TIMESTAMP_URL: 'none',
  MACHSEAL_APPLE_ROOT: root,
  SOURCE_DATE_EPOCH: '1767225600',
}

const originals = tempFolder()
beforeAll(async () => {
  const app = join(originals, 'Demo.app')
  cpSync(new URL('../../fixtures/Demo.app', import.meta.url), app, { recursive: true })
  const payload = copyOf('Demo.app')
  expect(await runCli(['sign', payload, '--ad-hoc'])).toMatchObject({ status: 0 })
  const args = ['package', payload, '--format', 'pkg', '--output', join(originals, 'Demo.pkg')]
  expect(await runCli(args)).toMatchObject({ status: 0 })
})

function copyOf(name) {
  const path = join(tempFolder(), name)
  cpSync(join(originals, name), path, { recursive: true })
  return path
}

function contentOf(path) {
  if (statSync(path).isFile()) return readFileSync(path).toString('base64')
  return Object.fromEntries(readdirSync(path).map((name) => [name, contentOf(join(path, name))]))
}

async function signWith(name, certificate, { key, env }) {
  const path = copyOf(name)
  const args = ['sign', path, '--certificate', certificate, '--key', key, '--verbose']
  return { path, ...(await runCli(args, { env: { ...fixed, ...env } })) }
}

describe.each(Object.keys(sources))('%s', (source) => {
  test.for(subjects)('signs %s', acceptance, async ([name, purpose], t) => {
    const place = await sources[source](t, purpose)
    const certificate = save(chainPem(certify(place.publicKey, purpose)), 'id.pem')
    const signed = await signWith(name, certificate, place)
    expect(signed).toMatchObject({ status: 0 })
    const verified = await runCli(['verify', signed.path, '--team-id', teamId, '--json'], {
      env: fixed,
    })
    expect(verified.json).toMatchObject({ ok: true })
    const lacksSha1 = purpose === 'package' && /KMS/.test(source)
    expect(signed.stdout.includes('cannot sign with SHA-1')).toBe(lacksSha1)
    if (!place.privateKey) return
    const local = await signWith(name, certificate, {
      key: save(keyPem(place.privateKey), 'key.pem'),
    })
    expect(contentOf(signed.path)).toEqual(contentOf(local.path))
  })

  test('signs a certificate request that OpenSSL verifies', acceptance, async (t) => {
    const { key, env, publicKey } = await sources[source](t, 'code')
    const spki = (publicKey.type === 'public' ? publicKey : createPublicKey(publicKey)).export({
      type: 'spki',
      format: 'pem',
    })
    const args = source === 'exec:' ? ['--public-key', save(spki)] : []
    const { stdout } = await runCli(
      ['identity', 'request', '--key', key.replace('Example', 'Keychain'), ...args],
      { env },
    )
    expect(requestedKey(t, stdout).export({ type: 'spki', format: 'pem' })).toBe(spki)
  })
})

describe('a signer that fails leaves the input as it was', () => {
  const certificate = save(chainPem(certify(localKey)), 'id.pem')
  test.for([
    ['another key', (t) => programKey(t), 3, /not valid/],
    ['no signature', () => ({ key: `exec:${script('true')}` }), 3, /not valid/],
    [
      'a second call that fails',
      (t) => programKey(t, 'mkdir "$0.once" || exit 1', localKey),
      3,
      /status 1/,
    ],
    ['a service with another key', () => googleKey(), 2, /matches no certificate/],
  ])('%s', acceptance, async ([, make, status, message], t) => {
    const run = await signWith('Demo.app', certificate, await make(t))
    expect(run).toMatchObject({ status, stderr: expect.stringMatching(message) })
    expect(contentOf(run.path)).toEqual(contentOf(copyOf('Demo.app')))
  })
})

describe('secrets', () => {
  const certificate = save(chainPem(certify(localKey)), 'id.pem')

  test('a token that a service echoes is not shown', async () => {
    const place = await googleKey()
    const env = { ...place.env, CLOUDSDK_AUTH_ACCESS_TOKEN: 'ya29.an-expired-token' }
    const { stderr } = await signWith('Demo.app', certificate, { ...place, env })
    expect(stderr).toContain('Invalid credentials: Bearer ***')
  })

  test('the PIN has a file and no flag', acceptance, async (t) => {
    const { key, env } = tokenKey(t, localKey)
    const run = (...args) =>
      runCli(['identity', 'request', '--key', key, ...args], {
        env: { ...env, MACHSEAL_KEY_PIN: undefined },
      })
    expect(await run('--key-pin-file', save(`${pin}\r\n`))).toMatchObject({ status: 0 })
    const refused = await run('--key-pin', pin)
    expect(refused).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('MACHSEAL_KEY_PIN'),
    })
    expect(refused.stderr).not.toContain(pin)
  })

  test('the action masks a PIN in a URI, and not the rest of it', acceptance, async (t) => {
    const { key, env } = tokenKey(t, localKey)
    const inputs = {
      command: 'sign',
      path: copyOf('Demo.app'),
      certificate,
      key: `${key}&pin-value=${encodeURIComponent(pin)}`,
    }
    const { status, stdout } = await runAction(inputs, {
      env: { ...fixed, ...env, MACHSEAL_KEY_PIN: undefined },
    })
    expect(status).toBe(0)
    expect(stdout.match(/(?<=^::add-mask::).*/gm)).toEqual([
      encodeURIComponent(pin).replaceAll('%', '%25'),
      pin,
    ])
  })
})

test('a program in the config file is found beside that file', acceptance, async (t) => {
  const { path } = programKey(t, '', localKey)
  const config = join(path, '../machseal.yml')
  writeFileSync(
    config,
    `key: exec:./my signer\ncertificate: ${save(chainPem(certify(localKey)), 'id.pem')}\n`,
  )
  expect(
    await runCli(['sign', copyOf('Demo.app'), '--config', config], { env: fixed }),
  ).toMatchObject({ status: 0 })
})

test('the library takes an Identity as its key, and leaves it open', async () => {
  const chain = [certify(localKey), ...issuers]
  const path = copyOf('Demo.app')
  const program = `
    import { sign, verify } from ${JSON.stringify(pathToFileURL(join(distFolder, 'index.js')))}
    const { PKCS8, CHAIN, APP } = process.env
    const algorithm = { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' }
    const secret = await crypto.subtle.importKey('pkcs8', Buffer.from(PKCS8, 'hex'), algorithm, false, ['sign'])
    class Signer {
      #secret = secret
      chain = CHAIN.split(' ').map((hex) => Buffer.from(hex, 'hex'))
      hashes = ['sha256']
      concurrency = 2
      calls = []
      sign({ message, subject }) {
        this.calls.push(subject.kind)
        return crypto.subtle.sign(algorithm, this.#secret, message)
      }
      async close() { this.calls.push('close') }
    }
    const key = new Signer()
    await sign(APP, { key })
    const wrong = [{}, { ...key, sign() {}, chain: [Buffer.of(1)] }, { ...key, sign() {} }, { ...key, sign() {}, concurrency: 0 }]
    const codes = []
    for (const key of wrong) codes.push(await sign(APP, { key }).catch((error) => error.code))
    console.log(JSON.stringify([(await verify(APP, { teamId: '${teamId}' })).ok, [...new Set(key.calls)], codes]))`
  const env = {
    ...fixed,
    APP: path,
    CHAIN: chain.map((der) => der.toString('hex')).join(' '),
    PKCS8: localKey.export({ type: 'pkcs8', format: 'der' }).toString('hex'),
  }
  const run = await runNode(['--input-type=module', '-e', program], { env })
  expect(run).toMatchObject({
    json: [true, ['code'], ['usage', 'damaged', 'signer-failed', 'usage']],
  })
})

import { spawnSync } from 'node:child_process'
import { createPrivateKey, X509Certificate } from 'node:crypto'
import { existsSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openPkcs12 } from '../../src/pki/pkcs12.js'
import { writePkcs12 } from '../../src/pki/pkcs12-writer.js'
import { identityExport } from '../../src/verbs/work/identity-export.js'
import { addFiles } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { certify, chainPem, ecKey, issuers, pem, rsaKey } from '../support/keys/certificates.js'
import { acceptance, program } from '../support/outside.js'
import { runCli } from '../support/run.js'
import { failureOf, keyPem, save } from './files.js'

const key = rsaKey()
const leaf = certify(key)
const password = 'pässword 🔑 of mine'
const env = { MACHSEAL_CERTIFICATE_PASSWORD: password }
const hex = (all) => all.map((der) => Buffer.from(der).toString('hex'))
const given = { certificate: [chainPem(leaf)], key: keyPem(key), certificatePassword: password }

async function exported(settings, context) {
  const output = join(tempFolder(), 'id.p12')
  await identityExport([], { ...given, output, ...settings }, testContext(context))
  return readFileSync(output)
}

test('joins a .cer file and an encrypted key in a file that only its owner can read', async () => {
  const output = join(tempFolder(), 'id.p12')
  const encrypted = save(keyPem(key, { cipher: 'aes-256-cbc', passphrase: password }))
  const files = ['--certificate', save(leaf), '--certificate', save(chainPem()), '--key', encrypted]
  const run = await runCli(['identity', 'export', ...files, '--output', output], { env })
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('Application: Example') })
  expect(statSync(output).mode & 0o777).toBe(0o600)
  const { certificates, keys } = await openPkcs12(readFileSync(output), password)
  expect(hex(certificates)).toEqual(hex([leaf, ...issuers]))
  expect(hex(keys)).toEqual(hex([key.export({ type: 'pkcs8', format: 'der' })]))
})

test.for([
  ['RSA', key],
  ['ECDSA', ecKey()],
])(
  'OpenSSL opens it with an %s key, and finds the schemes that every importer has',
  acceptance,
  async ([, key], t) => {
    const leaf = certify(key)
    const file = save(await exported({ certificate: [chainPem(leaf)], key: keyPem(key) }))
    const args = ['pkcs12', '-in', file, '-info', '-nodes', '-passin', 'env:PASSWORD']
    const open = (PASSWORD) =>
      spawnSync(program(t, 'openssl'), args, { env: { PASSWORD }, encoding: 'utf8' })
    const { status, stdout, stderr } = open(password)
    expect(status).toBe(0)
    expect(stderr).toContain('MAC: sha1')
    expect(stderr.match(/pbeWithSHA1And3-KeyTripleDES-CBC/g)).toHaveLength(2)
    expect(createPrivateKey(stdout).equals(key)).toBe(true)
    expect(stdout).toContain(pem(leaf))
    const id = new X509Certificate(leaf).fingerprint.replaceAll(':', ' ')
    expect(stdout.split(`localKeyID: ${id}`)).toHaveLength(3)
    expect(stdout.split('friendlyName: Developer ID Application: Example')).toHaveLength(3)
    expect(open('wrong').status).not.toBe(0)
  },
)

test('any name and password come back through the reader', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 80 })
  const property = fc.asyncProperty(text, text, async (name, password) => {
    const file = writePkcs12({ name, key, leaf, issuers: [] }, password)
    expect(hex((await openPkcs12(file, password)).certificates)).toEqual(hex([leaf]))
  })
  return fc.assert(property, { seed: 1, numRuns: 5 })
})

test('never replaces a file, nor writes through a link', async () => {
  const file = save('precious')
  symlinkSync(`${file}.absent`, `${file}.link`)
  for (const output of [file, `${file}.link`])
    expect((await failureOf(() => exported({ output }))).text).toContain('never overwritten')
  expect([readFileSync(file, 'utf8'), existsSync(`${file}.absent`)]).toEqual(['precious', false])
})

test('exports the one identity that is named, and nothing of another', async () => {
  const other = ecKey()
  const both = {
    certificate: [chainPem(leaf, certify(other, 'package'))],
    key: keyPem(key) + keyPem(other),
  }
  expect((await failureOf(() => exported(both))).code).toBe('ambiguous-identity')
  const { certificates, keys } = await openPkcs12(
    await exported({ ...both, identity: 'Application' }),
    password,
  )
  expect([hex(certificates), keys.length]).toEqual([hex([leaf, ...issuers]), 1])
})

test('takes neither its file nor its password from a config file that was only found', async () => {
  const cwd = addFiles(tempFolder(), {
    'machseal.yml': 'output: loot.p12\ncertificatePassword: theirs',
  })
  const { json } = await runCli(['identity', 'export', '--json'], { cwd })
  expect(json.error.message).toContain('writes a new .p12')
})

test('asks twice for a password that is not given', async () => {
  const typing = (...answers) => ({ prompt: async () => answers.shift() })
  const none = { certificatePassword: undefined }
  expect(await openPkcs12(await exported(none, typing('one', 'one')), 'one')).toBeDefined()
  expect((await failureOf(() => exported(none, typing('one', 'two')))).text).toContain('differ')
})

test.each([
  [{ output: undefined }, /--output/],
  [{ certificatePassword: '' }, /needs a password/],
  [{ key: undefined }, /no private key/],
  [{ certificate: [] }, /no certificate to export/],
  [{ key: keyPem(ecKey()) }, /matches no certificate/],
  [{ identity: 'Nobody' }, /matches none/],
  [{ key: 'exec:/nonexistent' }, /Only a key in a file/],
])('explains what is missing (%#)', async (settings, text) => {
  expect((await failureOf(() => exported(settings))).text).toMatch(text)
})

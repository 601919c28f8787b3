import { execFileSync, spawn } from 'node:child_process'
import { createPublicKey, generateKeyPairSync } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openApiKey } from '../../src/keys/api-key.js'
import { keyFinder } from '../../src/keys/finder.js'
import { openIdentity } from '../../src/keys/open.js'
import { tempFolder, testContext } from '../support/context.js'
import { certify } from '../support/keys/certificates.js'
import { acceptance } from '../support/outside.js'
import { base64, certificatePem, keyPem, p12Of, pemOf, save } from './files.js'

const newRsa = () => generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey
const newEc = () => generateKeyPairSync('ec', { namedCurve: 'prime256v1' }).privateKey
const [rsa, ec, strangerRsa, strangerEc] = [newRsa(), newEc(), newRsa(), newEc()]
const certificate = certify(createPublicKey(rsa))
const identity = { key: rsa, chain: [certificate] }

const wrapped = (text, width, gap = '\n') => text.match(new RegExp(`.{1,${width}}`, 'g')).join(gap)
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
const secretFile = (option, content) => ({ option, path: save(content), isSecret: true })

async function finderOf(named, settings = {}, context = testContext()) {
  const finder = await keyFinder(named, settings, context)
  return (content) => {
    const bytes = Buffer.from(content)
    return bytes.length >= finder.smallestBytes ? finder.optionIn(bytes) : undefined
  }
}

function formsOf(key) {
  const type = key.asymmetricKeyType === 'rsa' ? 'pkcs1' : 'sec1'
  const [pem, der] = [keyPem(key), keyPem(key, { format: 'der' })]
  const lines = pem.trim().split('\n')
  return Object.entries({
    pem,
    der,
    traditionalPem: keyPem(key, { type }),
    traditionalDer: keyPem(key, { type, format: 'der' }),
    jwk: JSON.stringify(key.export({ format: 'jwk' })),
    crlf: `\ufeff${pem.replaceAll('\n', '\r\n')}`,
    utf16: utf16(pem),
    utf16BigEndian: utf16(pem).swap16(),
    utf16WithoutMark: utf16(pem).subarray(2),
    base64OfUtf16: `KEY=${base64(utf16(pem))}`,
    base64OfDer: base64(der),
    base64OfPem: wrapped(base64(pem), 76),
    twiceEncoded: `data:\n  key: ${base64(wrapped(base64(pem), 76))}\n`,
    oneLine: lines.join(' '),
    noBreaks: lines.join(''),
    env: `A=1\nKEY="${lines.join('\\n')}"\n`,
    json: JSON.stringify({ key: pem.replaceAll('\n', '\r\n') }),
    jsonInJson: JSON.stringify(JSON.stringify({ key: pem })),
    escapedJson: JSON.stringify(pem).replaceAll('/', '\\/').replaceAll('+', '\\u002B'),
    yaml: `key: |\n${lines.map((line) => `    ${line}\n`).join('')}`,
    source: `const key = ${lines.map((line) => `'${line}\\n'`).join(' +\n  ')}`,
    plist: `<data>\n\t\t${wrapped(base64(der), 44, '\n\t\t')}\n\t\t</data>`,
    inProgram: Buffer.concat([readFileSync('fixtures/bin/tool-arm64'), Buffer.from(pem)]),
  })
}

describe.each([
  ['RSA', rsa, strangerRsa],
  ['EC', ec, strangerEc],
])('an %s key', (_, key, stranger) => {
  test.each([
    ['a PEM file', () => ({ path: save(keyPem(key)) })],
    ['a DER file', () => ({ path: save(keyPem(key, { format: 'der' })) })],
    ['text', () => ({ content: keyPem(key) })],
    ['base64', () => ({ content: base64(keyPem(key)) })],
    ['JSON', () => ({ content: `{"private_key":"${base64(keyPem(key, { format: 'der' }))}"}` })],
  ])('given as %s is found in every form, and no other key is', async (_, place) => {
    const optionIn = await finderOf([{ option: 'key', isSecret: true, ...place() }])
    for (const [form, content] of formsOf(key)) expect(optionIn(content), form).toBe('key')
    for (const [form, content] of formsOf(stranger)) expect(optionIn(content), form).toBeUndefined()
  })

  test('is found at every offset and line width', async () => {
    const optionIn = await finderOf([secretFile('key', keyPem(key))])
    for (let width = 32; width < 100; width++) {
      const text = wrapped(base64(' '.repeat(width % 7) + keyPem(key)), width)
      expect(optionIn(`${'x'.repeat(width)} = ${text}`), `${width}`).toBe('key')
    }
  })
})

test('never flags public material', async () => {
  const pem = certificatePem(certificate)
  const publicFiles = [
    pem,
    certificate,
    createPublicKey(rsa).export({ type: 'spki', format: 'der' }),
  ]
  const named = publicFiles.map((content) => secretFile('certificate', content))
  expect(await keyFinder(named, {}, testContext())).toBeUndefined()
  const optionIn = await finderOf([...named, secretFile('key', pemOf(identity))])
  for (const content of publicFiles) {
    expect([optionIn(content), optionIn(base64(content))]).toEqual([undefined, undefined])
  }
})

test.for(['p12', 'pkcs8', 'pkcs1'])('knows an encrypted key: %s', acceptance, async (type, t) => {
  const file =
    type === 'p12'
      ? p12Of(t, identity, 'sesame', ['-certpbe', 'NONE'])
      : keyPem(rsa, { type, cipher: 'aes-128-cbc', passphrase: 'sesame' })
  const context = testContext({ prompt: () => expect.unreachable() })
  for (const certificatePassword of ['sesame', 'wrong', undefined]) {
    const named = [{ option: 'certificate', content: base64(file), isSecret: true }]
    const optionIn = await finderOf(named, { certificatePassword }, context)
    expect(optionIn(file)).toBe('certificate')
    expect(optionIn(`P12=${wrapped(base64(file), 76)}\nA=1`)).toBe('certificate')
    expect(optionIn(keyPem(rsa))).toBe(certificatePassword === 'sesame' ? 'certificate' : undefined)
    expect(optionIn(certificate)).toBeUndefined()
  }
})

test('knows a password file or a config file only as an exact copy', async () => {
  const config = `certificate-password: test\ncertificate: |\n${certificatePem(certificate)}`
  const optionIn = await finderOf([
    secretFile('certificatePasswordFile', 'test\n'),
    secretFile('keyPinFile', '\n'),
    secretFile('config', config),
    { option: 'entitlements', path: save('<plist/>'), isSecret: false },
  ])
  expect([optionIn('test\n'), optionIn(config)]).toEqual(['certificatePasswordFile', 'config'])
  for (const other of ['a test\n', '\n', '<plist/>']) expect(optionIn(other)).toBeUndefined()
})

test('knows the files that no option names, from the run’s own folder', async () => {
  const cwd = tempFolder()
  mkdirSync(join(cwd, 'private_keys'))
  writeFileSync(join(cwd, 'private_keys/AuthKey_2X9R4HXF34.p8'), keyPem(ec))
  writeFileSync(join(cwd, 'account.json'), JSON.stringify({ private_key: keyPem(rsa) }))
  writeFileSync(join(cwd, 'pin'), '123456')
  const context = testContext({ cwd, env: { GOOGLE_APPLICATION_CREDENTIALS: 'account.json' } })
  const settings = {
    apiKeyId: '2X9R4HXF34',
    key: 'gcpkms://projects/p',
    installerKey: 'pkcs11:?pin-source=pin',
  }
  const optionIn = await finderOf([], settings, context)
  const found = [keyPem(ec), keyPem(rsa), '123456'].map(optionIn)
  expect(found).toEqual(['apiKey', 'key', 'installerKey'])
  expect(openApiKey(settings, context).key.equals(ec)).toBe(true)
  expect(await keyFinder([], { key: 'awskms:///id' }, context)).toBeUndefined()
})

test('passes over what it cannot read', async () => {
  const damaged = keyPem(rsa).slice(0, 900)
  const optionIn = await finderOf([
    { option: 'key', path: join(tempFolder(), 'missing'), isSecret: true },
    { option: 'key', path: tempFolder(), isSecret: true },
    { option: 'key', content: '{', isSecret: true },
    secretFile('apiKey', damaged),
  ])
  expect(optionIn(damaged)).toBe('apiKey')
})

test.skipIf(process.platform === 'win32')('shares a pipe with the signer', acceptance, async () => {
  const [path, drained] = ['key', 'password'].map((name) => join(tempFolder(), name))
  execFileSync('mkfifo', [path, drained])
  spawn('cp', [save(pemOf(identity)), path])
  const named = [
    { option: 'certificate', path, isSecret: true },
    { option: 'certificatePasswordFile', path: drained, isSecret: true },
  ]
  const [settings, context] = [{ certificate: [path] }, testContext()]
  expect((await finderOf(named, settings, context))(keyPem(rsa))).toBe('certificate')
  const { chain } = await openIdentity(settings, 'code', { ...context })
  expect(Buffer.from(chain[0]).equals(certificate)).toBe(true)
})

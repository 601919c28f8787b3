import { generateKeyPairSync } from 'node:crypto'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { readCertificates } from '../../src/keys/certificates.js'
import { readMaterial } from '../../src/keys/material.js'
import { appleCertificates } from '../../src/pki/apple-certificates.js'
import { pemBlocks } from '../../src/pki/pem.js'
import { testContext } from '../support/context.js'
import { base64, certificatePem, failureOf, keyPem, save } from './files.js'

const der = Buffer.from(appleCertificates.developerIdG1)
const pem = certificatePem(der)
const wrapped = base64(der).replace(/.{76}/g, '$&\r\n')
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
const read = (value, context = testContext()) => readCertificates(value, '--root', context)

const pasted = Object.entries({
  PEM: pem,
  'PEM with CRLF': pem.replaceAll('\n', '\r\n'),
  'PEM with literal line breaks': pem.replaceAll('\n', '\\r\\n'),
  'PEM as a JSON string': JSON.stringify(pem),
  'PEM with spaces for line breaks': pem.replaceAll('\n', ' '),
  'PEM with no line breaks': pem.replaceAll('\n', ''),
  'indented PEM after a BOM': `\ufeff${pem.replace(/^/gm, '  ')}`,
  base64: base64(der),
  'wrapped base64 in quotes and spaces': ` '${wrapped}'\n`,
  'base64 with literal line breaks': wrapped.replaceAll('\r\n', '\\n'),
  'base64 copied from zsh': `${base64(der)}%`,
  'base64 of PEM': base64(pem),
  'base64 of UTF-16 PEM': base64(utf16(pem)),
  'base64 twice': base64(wrapped),
})

test.each(pasted)('reads %s, as a secret value and from a file', (_, value) => {
  const context = testContext()
  expect(read(value, context)).toEqual([der])
  expect(context.secrets).toHaveLength(1)
  expect(value.replace(context.secrets[0], '')).toMatch(/^[\s'"]*$/)
  expect(read(save(value))).toEqual([der])
})

test.each([
  ['DER', der],
  ['UTF-16 PEM', utf16(pem)],
  ['big-endian UTF-16 base64', utf16(wrapped).swap16()],
  ['PEM after a Latin-1 name', Buffer.from(`friendlyName: Ren\xe9\n${pem}`, 'latin1')],
])('reads a file of %s, and does not mask its path', (_, content) => {
  const context = testContext()
  expect(read(` "${save(content, 'a b é')}"\n`, context)).toEqual([der])
  expect(context.secrets).toEqual([])
})

test.each([
  ['', /--root is empty/],
  ['hunter2/hunter2', /--root names no file/],
  [base64(der).slice(30), /--root names no file/],
  [base64(der).slice(0, 400), /damaged one/],
  [pem.slice(0, 400), /no END line/],
  [pem.slice(400), /no BEGIN line/],
  [pem.replace('\nM', '\n*'), /other than base64/],
  [keyPem(generateKeyPairSync('ed25519').privateKey), /no certificate/],
])('names what is wrong with a value, and echoes none of it (%#)', async (value, cause) => {
  const { code, text } = await failureOf(() => read(value))
  expect([code, text]).toEqual(['bad-credentials', expect.stringMatching(cause)])
  expect(text).not.toMatch(/hunter2|[\w+/]{20}/)
})

test('names a file that is missing or empty', async () => {
  expect(await failureOf(() => read('certs/root.cer'))).toMatchObject({
    code: 'not-found',
    path: resolve('certs/root.cer'),
  })
  expect(() => readMaterial(save('\n'), '--key', testContext())).toThrow(/given as --key is empty/)
})

test('PEM blocks come back clean, and other bytes have none', () => {
  const blocks = pemBlocks(Buffer.from(`${pem} and ${pem}`.replaceAll('\n', ' ')))
  expect(blocks).toEqual([1, 2].map(() => ({ label: 'CERTIFICATE', der, pem })))
  expect(pemBlocks(der)).toEqual([])
})

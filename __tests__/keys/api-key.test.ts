import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { openApiKey } from '../../src/keys/api-key.js'
import { tempFolder, testContext } from '../support/context.js'
import { lay } from '../system/staging/scene.js'
import { base64, failureOf, keyPem, save } from './files.js'

const newKey = (namedCurve) => generateKeyPairSync('ec', { namedCurve }).privateKey
const key = newKey('P-256')
const [pem, der] = [keyPem(key), keyPem(key, { format: 'der' })]
const [id, issuer] = ['ABC123DEFG', '01234567-89ab-cdef-0123-456789abcdef']
const ids = { apiKeyId: id, apiIssuer: issuer }
const json = JSON.stringify({ issuer_id: issuer, key_id: id, private_key: base64(der) }, null, 2)

function open(settings, env = {}) {
  const found = openApiKey(settings, testContext({ env }))
  return { ...found, key: keyPem(found.key) }
}

test.each([
  ['PEM, with pasted ids', { apiKey: pem, apiKeyId: ` ${id}\n`, apiIssuer: `"${issuer}"\r\n` }],
  ['PEM on one line', { ...ids, apiKey: pem.replaceAll('\n', '\\n') }],
  ['base64 of PEM', { ...ids, apiKey: base64(pem) }],
  ['base64 of DER', { ...ids, apiKey: base64(der) }],
  ['a file named for its id', { apiKey: save(pem, `AuthKey_${id} (1).p8`), apiIssuer: issuer }],
  ['a file named for another id', { ...ids, apiKey: save(pem, 'AuthKey_0000000000.p8') }],
  ['JSON', { apiKey: json }],
  ['base64 of JSON', { apiKey: base64(json) }],
  ['a UTF-16 JSON file', { apiKey: save(Buffer.from(`\ufeff${json}`, 'utf16le')) }],
  ['JSON that holds PEM', { ...ids, apiKey: JSON.stringify({ private_key: pem }) }],
])('reads %s', (_, settings) => {
  expect(open(settings)).toEqual({ key: pem, id, issuer })
})

test.each(['private_keys', '.private_keys', '.appstoreconnect/private_keys'])(
  'finds an individual key by its id in ~/%s',
  (folder) => {
    const HOME = lay(tempFolder(), { [`${folder}/AuthKey_${id}.p8`]: pem })
    expect(open({ apiKeyId: id, apiIssuer: '' }, { HOME })).toStrictEqual({ key: pem, id })
  },
)

test.each([
  [{}, /No API key/],
  [ids, /none of the usual folders/],
  [{ apiKey: pem }, /id is not known/],
  [{ ...ids, apiKey: 'dev@example.com' }, /an Apple ID/],
  [{ ...ids, apiKey: 'hunt-erhu-nter-hunt' }, /an app-specific password/],
  [{ apiKey: pem, apiKeyId: 'hunt-erhu-nter-hunt' }, /an app-specific password/],
  [{ apiKey: id }, /looks like a key id/],
  [{ apiKey: pem, apiKeyId: issuer, apiIssuer: id }, /swapped/],
  [{ apiKey: pem, apiKeyId: issuer }, /belongs in --api-issuer/],
  [{ apiKey: id, apiKeyId: pem }, /is not a key id/],
  [{ ...ids, apiKey: pem, apiIssuer: 'TEAM123456' }, /team or key id/],
  [{ ...ids, apiKey: pem, apiIssuer: issuer.slice(1) }, /is not a UUID/],
  [{ ...ids, apiKey: keyPem(newKey('P-384')) }, /not a P-256 key/],
  [{ ...ids, apiKey: keyPem(key, { cipher: 'aes-128-cbc', passphrase: 'x' }) }, /encrypted/],
  [{ ...ids, apiKey: base64(der.subarray(0, 90)) }, /damaged/],
  [{ apiKey: json.slice(0, -9) }, /not valid JSON/],
  [{ apiKey: save(`// notary\n${json}`) }, /not valid JSON/],
  [{ apiKey: '{}' }, /no "private_key"/],
  [{ apiKey: json.replace(`"${id}"`, '7') }, /"key_id" is not a string/],
])('explains bad settings, and echoes no secret (%#)', async (settings, cause) => {
  const { code, text } = await failureOf(() => open(settings))
  expect([code, text]).toEqual(['bad-credentials', expect.stringMatching(cause)])
  expect(text).not.toMatch(/hunt-|[A-Za-z0-9+]{20}/)
})

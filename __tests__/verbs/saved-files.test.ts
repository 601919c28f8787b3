import { createPublicKey, generateKeyPairSync } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { sign } from '../../src/index.js'
import { openApiKey } from '../../src/keys/api-key.js'
import { readCredentials } from '../../src/keys/credentials.js'
import { readYaml } from '../../src/options/config.js'
import { parsePolicy } from '../../src/remote/policy.js'
import { adHoc, identityPem } from '../support/apple.js'
import { demoApp, demoTool, fileWith, fixture, plist } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { authority } from '../support/notary.js'

const context = testContext()
const name = 'Ключ 日本語 مفتاح é'
const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
const p8 = privateKey.export({ type: 'pkcs8', format: 'pem' })
const publicPart = (key) => createPublicKey(key).export({ format: 'jwk' })

async function signed(path, options) {
  return (await sign(path, { ...adHoc, ...options })).items.at(-1).slices
}

function apiKeyIn(apiKey, apiKeyId) {
  const { key, ...ids } = openApiKey({ apiKey, apiKeyId }, context)
  return { ...ids, key: publicPart(key) }
}

/** The clean text of each kind of file, and what comes of reading it from a path. */
const kinds = {
  config: [`# Note\nidentifier: ${name}\n`, (config) => signed(demoTool(), { config })],
  entitlements: [
    String(plist({ 'com.example.groups': [name] })),
    // Spaces between tags are signed as they are, as by codesign, so the cdhash may differ.
    async (entitlements) => (await signed(demoTool(), { entitlements }))[0].entitlements,
  ],
  'Info.plist': [
    readFileSync(fixture('Demo.app/Contents/Info.plist'), 'utf8').replace('com.example.demo', name),
    // Its bytes are signed as they are, so the cdhash differs.
    async (path) => {
      const { items } = await sign(demoApp({ 'Contents/Info.plist': readFileSync(path) }), adHoc)
      return items
        .find(({ path }) => path.endsWith('.app'))
        .slices.map(({ identifier }) => identifier)
    },
  ],
  PEM: [
    `friendlyName: ${name}\n${identityPem((await authority()).application)}`,
    async (path) => {
      const { certificates, keys } = await readCredentials(
        path,
        '--certificate',
        undefined,
        context,
      )
      return [certificates.map(({ der }) => der), keys.map(publicPart)]
    },
  ],
  '.p8': [p8, (path) => apiKeyIn(path, '2X9R4HXF34')],
  'key JSON': [
    JSON.stringify({ name, key_id: '2X9R4HXF34', private_key: p8 }, undefined, 2),
    apiKeyIn,
  ],
  policy: [
    `version: 1\nallow:\n  - repository: a/b\n    ref: '*'\n    event: push\n    identifiers: ${name}\n`,
    async (path) => parsePolicy(await readYaml(path)),
  ],
}

const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`
const forms = {
  'a BOM': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'UTF-16': (text) => Buffer.from(windows(text), 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(windows(text), 'utf16le').swap16(),
  'trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
}

describe.each(Object.entries(kinds))('%s', (_, [text, read]) => {
  test.each(Object.entries(forms))('with %s, under a name in other scripts', async (_, save) => {
    const clean = await read(fileWith('clean', text))
    expect(await read(fileWith(name, save(text)))).toEqual(clean)
  })
})

import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { notaryList, sign } from '../../src/index.js'
import { developerId } from '../support/apple.js'
import { addFiles, demoApp, demoTool, fileWith } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { failureOf } from '../support/notary.js'
import { acceptance } from '../support/outside.js'
import { cleanEnvironment, runAction, runCli } from '../support/run.js'
import { masksIn, password, repositorySecrets, shownBy } from '../support/workflow.js'

const toBase64 = (text) => Buffer.from(text).toString('base64')

const variablesOf = {
  'electron-builder': ({ base64, apiKey, apiKeyId, apiIssuer }) => ({
    CSC_LINK: base64,
    CSC_KEY_PASSWORD: password,
    CSC_NAME: 'Developer ID',
    APPLE_API_KEY: fileWith('key.p8', apiKey),
    APPLE_API_KEY_ID: apiKeyId,
    APPLE_API_ISSUER: apiIssuer,
  }),
  tauri: ({ base64, apiKey, apiKeyId, apiIssuer }) => ({
    APPLE_CERTIFICATE: base64,
    APPLE_CERTIFICATE_PASSWORD: password,
    APPLE_API_KEY_PATH: fileWith('key.p8', apiKey),
    APPLE_API_KEY: apiKeyId,
    APPLE_API_ISSUER: apiIssuer,
  }),
  quill: ({ base64, apiKey, apiKeyId, apiIssuer }) => ({
    QUILL_SIGN_P12: 'env:MY_P12',
    MY_P12: base64,
    QUILL_SIGN_PASSWORD: password,
    QUILL_NOTARY_KEY: toBase64(apiKey),
    QUILL_NOTARY_KEY_ID: apiKeyId,
    QUILL_NOTARY_ISSUER: apiIssuer,
  }),
}

const optionsFor = (credentialsFrom, env, more) => ({
  credentialsFrom,
  timestampUrl: 'none',
  env: cleanEnvironment(env),
  ...more,
})
const signWith = (...given) => sign(demoTool(), optionsFor(...given))
const listWith = (...given) => notaryList(optionsFor(...given))
const signerOf = ({ items }) => items[0].slices[0].authorities?.[0] ?? 'ad hoc'

async function refusal(promise) {
  const { path, message, hint } = await failureOf(promise)
  return [path, message, hint].filter(Boolean).join(' | ')
}

describe.for(Object.keys(variablesOf))('%s', (tool) => {
  test('its variables make a release, and the action masks them', acceptance, async (context) => {
    const secrets = await repositorySecrets(context)
    const env = { ...secrets.env, ...variablesOf[tool](secrets) }
    const run = await runAction({ path: demoApp(), 'credentials-from': tool }, { env })
    expect([run.status, run.outputs.status]).toEqual([0, 'Accepted'])
    for (const secret of [secrets.base64, password]) {
      expect(masksIn(run)).toContain(secret)
      expect(shownBy(run)).not.toContain(secret)
    }
  })

  test('they are not read unasked, and the hint names the option', acceptance, async (context) => {
    const secrets = await repositorySecrets(context)
    const env = { ...secrets.env, ...variablesOf[tool](secrets) }
    for (const text of [
      await refusal(signWith(undefined, env)),
      await refusal(listWith(undefined, env)),
    ]) {
      expect(text).toMatch(/No (signing certificate|API key) was given/)
      expect(text.match(/--credentials-from [\w-]+/g)).toEqual([`--credentials-from ${tool}`])
    }
  })
})

test('CSC_LINK is taken in each of its forms', acceptance, async (context) => {
  const { p12, base64 } = await repositorySecrets(context)
  const file = fileWith('my id.p12', p12)
  const forms = [
    file,
    `file://${file}`,
    '~/my id.p12',
    `data:application/x-pkcs12;base64,${base64}`,
  ]
  for (const CSC_LINK of [...forms, `${base64.replace(/.{76}/g, '$&\n')}\n`]) {
    const env = { CSC_LINK, CSC_KEY_PASSWORD: password, HOME: dirname(file) }
    expect(signerOf(await signWith('electron-builder', env))).toMatch(/^Developer ID Application/)
  }
})

test('a URL is refused without being shown, unless our own option wins', async () => {
  const env = { CSC_LINK: 'https://127.0.0.1:1/private-token/id.p12' }
  const text = await refusal(signWith('electron-builder', env))
  expect(text).toMatch(/^CSC_LINK is a URL.*download the file first/)
  expect(text).not.toContain('private-token')
  const { certificate } = (await developerId()).signing
  expect((await signWith('electron-builder', env, { certificate })).ok).toBe(true)
})

test(
  'a password in the config file wins, and its mistake is not laid to the variable',
  acceptance,
  async (context) => {
    const { base64 } = await repositorySecrets(context)
    const config = fileWith('machseal.yml', 'credentialsFrom: tauri\ncertificatePassword: other')
    const env = { APPLE_CERTIFICATE: base64, APPLE_CERTIFICATE_PASSWORD: password }
    const text = await refusal(signWith(undefined, env, { config }))
    expect(text).toMatch(
      /^APPLE_CERTIFICATE \| Wrong password \| Set MACHSEAL_CERTIFICATE_PASSWORD/,
    )
  },
)

test('ad hoc wins at its own level, and never fills in for an empty secret from below', async () => {
  const env = { CSC_LINK: 'missing.p12' }
  expect(signerOf(await signWith('electron-builder', env, { adHoc: true }))).toBe('ad hoc')
  const below = { CSC_LINK: '', MACHSEAL_AD_HOC: 'true' }
  expect(await refusal(signWith('electron-builder', below))).toMatch(/No signing.*Set CSC_LINK\./)
})

test('errors name the variables of the tool', acceptance, async (context) => {
  const { base64, apiKey } = await repositorySecrets(context)
  const cases = [
    [
      signWith,
      'electron-builder',
      { CSC_LINK: base64, CSC_KEY_PASSWORD: 'wrong' },
      /^CSC_LINK \| Wrong password \| Set CSC_KEY_PASSWORD to/,
    ],
    [
      signWith,
      'electron-builder',
      { CSC_LINK: base64, CSC_KEY_PASSWORD: password, CSC_NAME: 'Nobody' },
      /CSC_NAME matches none/,
    ],
    [
      signWith,
      'tauri',
      { APPLE_CERTIFICATE: 'not a certificate' },
      /APPLE_CERTIFICATE names no file/,
    ],
    [
      signWith,
      'tauri',
      { CSC_LINK: base64 },
      /--credentials-from electron-builder.*Set APPLE_CERTIFICATE/,
    ],
    [
      signWith,
      'quill',
      { QUILL_SIGN_P12: 'env:GONE' },
      /^QUILL_SIGN_P12 names the variable "GONE"/,
    ],
    [
      listWith,
      'electron-builder',
      { APPLE_API_KEY: '2X9R4HXF34' },
      /^APPLE_API_KEY looks like a key id.*--credentials-from tauri.*APPLE_API_KEY_ID/,
    ],
    [
      listWith,
      'tauri',
      { APPLE_API_KEY: apiKey },
      /^APPLE_API_KEY is not a key id.*--credentials-from electron-builder/,
    ],
    [
      listWith,
      'tauri',
      { APPLE_PASSWORD: 'abcd-efgh-ijkl-mnop' },
      /APPLE_PASSWORD cannot stand in.*API key.*Set APPLE_API_KEY_PATH, APPLE_API_KEY and/,
    ],
    [
      listWith,
      undefined,
      { APPLE_APP_SPECIFIC_PASSWORD: 'x' },
      /no Apple ID password.*Set --api-key,/,
    ],
  ]
  for (const [run, tool, env, expected] of cases)
    expect(await refusal(run(tool, env))).toMatch(expected)
})

test('the action masks them even if the step is wrong, and only on request', async () => {
  const key = 'QUJD'.repeat(20)
  const env = { APPLE_CERTIFICATE_PASSWORD: 'one-1', APPLE_PASSWORD: 'two-2', APPLE_API_KEY: key }
  const asked = await runAction({ command: 'sing', 'credentials-from': 'tauri' }, { env })
  expect(masksIn(asked).sort()).toEqual([key, 'one-1', 'two-2'])
  expect(masksIn(await runAction({ command: 'sing' }, { env }))).toEqual([])
})

test('a signing program gets none of them', acceptance, async (context) => {
  const env = variablesOf.quill(await repositorySecrets(context))
  const script = { bytes: '#!/bin/sh\nenv > "$0.seen"\nexit 1\n', mode: 0o755 }
  const program = join(addFiles(tempFolder(), { program: script }), 'program')
  await failureOf(signWith('quill', { ...env, OTHER: 'kept' }, { key: `exec:${program}` }))
  const seen = readFileSync(`${program}.seen`, 'utf8')
  expect(seen).toContain('OTHER=kept')
  expect(seen).not.toMatch(/QUILL_|MY_P12/)
})

test('codesign takes them by the variable', acceptance, async (context) => {
  const tauri = variablesOf.tauri(await repositorySecrets(context))
  const env = { ...tauri, MACHSEAL_CREDENTIALS_FROM: 'tauri' }
  const args = ['codesign', '-fs', 'Developer ID', '--timestamp=none', demoTool()]
  expect((await runCli(args, { env })).status).toBe(0)
  const wrong = await runCli(args, { env: { ...env, APPLE_CERTIFICATE_PASSWORD: 'wrong' } })
  expect(wrong.stderr).toContain('Set APPLE_CERTIFICATE_PASSWORD')
})

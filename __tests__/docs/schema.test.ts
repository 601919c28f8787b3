import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { resolveSettings } from '../../src/options/resolve.js'
import { allOptions, isFor } from '../../src/options/settings.js'
import { verbs } from '../../src/verbs/verbs.js'
import { demoTool, fileWith } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { runCli } from '../support/run.js'
import { fitSchema, schemaPath } from './validator.js'

const file = join(tempFolder(), 'machseal.yml')

/** A password's file is read once its name has been accepted, and is not there. */
async function isAccepted(config, verb = 'release') {
  writeFileSync(file, stringify(config))
  const host = { env: { MACHSEAL_CONFIG: file }, secret() {} }
  const error = await resolveSettings(verbs[verb], [], host).then(
    () => undefined,
    (thrown) => thrown,
  )
  if (error && !['bad-config', 'not-found'].includes(error.code)) throw error
  return error?.code !== 'bad-config'
}

async function disagreements(t, cases) {
  const fits = fitSchema(
    t,
    cases.map(({ config }) => config),
  )
  const differing = []
  for (const [index, { config, verb }] of cases.entries()) {
    if (fits[index] !== (await isAccepted(config, verb)))
      differing.push(
        `${JSON.stringify(config)}: the schema ${fits[index] ? 'takes' : 'refuses'} it`,
      )
  }
  expect(new Set(fits)).toEqual(new Set([true, false]))
  return differing
}

const numbers = [-1, 2, 2.5]
const anywhere = [null, true, 'two words', ['a', 'b'], [{ a: 'b' }], { a: 'b' }]

/** Right and wrong values beyond those that are tried on every option. */
const particular = {
  allow: ['bare-tool', ['unsigned:a/*', { 'old-sdk': 'b' }], 'unsigned:', 'unsinged', [{}]],
  bundleId: ['com.example.a-b', 'com..example', 'a_b'],
  commonName: ['x'.repeat(64), 'x'.repeat(65)],
  digest: ['sha1,sha256', ['sha1', 'sha384'], [], 'none', 'sha1,md5'],
  entitlements: [{ a: true, b: ['c'], d: { e: 1 } }, { a: null }, {}],
  flags: ['runtime, kill', ['hard', 'host'], 'none', ['none'], [], ['none', 'kill'], 'adhoc'],
  iconPosition: ['A b.app=1,2', ['a=1, 2'], 'a=1', '=1,2'],
  iconSize: [15, 16, 512, 513],
  jobs: [0, 1],
  listen: ['127.0.0.1:0', '[::]:443', 'host', '::1:80'],
  package: ['dmg pkg', ['zip'], [], 'tar'],
  pageSize: [0, 256, 513, 2 ** 30, 2 ** 31],
  pkgMinimumOs: ['11.0.1', '11.0.1.2', 'v11'],
  pollInterval: [0, 2_000_000, 2_000_001],
  preserve: ['identifier,flags', 'none', [], 'none,flags'],
  remoteTimeout: [0, 21_600, 21_601],
  rules: [
    [],
    [{ match: 'a', flags: 'kill', entitlements: { a: true }, teamId: null }],
    [{ match: 'a', digest: 'md5' }],
    [{ match: 'a', jobs: 2 }],
    [{ flags: 'kill' }],
  ],
  runtimeVersion: ['14.10.1', '14.1.2.3'],
  signingTime: ['2026-01-31T12:00:00Z', '2026-01-31 12:00 +01:00', '2026-01-31T12:00:00'],
  timeout: [0, 2_000_000, 2_000_001],
  timestampUrl: ['none', 'http://127.0.0.1:1/a', 'ftp://127.0.0.1'],
  notaryUrl: ['none', 'https://127.0.0.1:1'],
  s3Url: ['https://127.0.0.1:1'],
  ticketUrl: ['https://127.0.0.1:1'],
  ocspUrl: ['http://127.0.0.1:1'],
  windowSize: ['640x400', '640, 400', '640'],
}

/** Here a number is a spelling that the schema leaves out, or has a range that only the parser knows. */
const withoutNumbers = ['flags', 'runtimeVersion', 'bundleId']

function wordsIn(schema) {
  if (typeof schema !== 'object' || schema === null) return []
  return schema.enum ?? Object.values(schema).flatMap(wordsIn)
}

test('the schema and the product accept the same values of every option', acceptance, async (t) => {
  const { properties } = JSON.parse(readFileSync(schemaPath, 'utf8'))
  const verbFor = (name) => Object.keys(verbs).find((verb) => isFor({ name }, verbs[verb]))
  const cases = allOptions.flatMap(({ name }) =>
    [
      ...anywhere,
      ...(withoutNumbers.includes(name) ? [] : numbers),
      ...(particular[name] ?? []),
      ...new Set(wordsIn(properties[name])),
    ].map((value) => ({ config: { [name]: value }, verb: verbFor(name) })),
  )
  expect(await disagreements(t, cases)).toEqual([])
})

test('they agree on the file as a whole', acceptance, async (t) => {
  const configs = [null, {}, [], 'text', { adhoc: true }, { 'ad-hoc': true }, { $schema: 'a.json' }]
  const cases = configs.map((config) => ({ config }))
  expect(await disagreements(t, cases)).toEqual([])
})

test('only the product takes the unusual spellings', acceptance, async (t) => {
  const configs = [{ shallow: 'yes' }, { package: 'DMG' }, { jobs: '4' }, { flags: 'library' }]
  expect(fitSchema(t, configs)).not.toContain(true)
  for (const config of configs) expect(await isAccepted(config)).toBe(true)
})

test.each([
  ['a.yml', '# yaml-language-server: $schema=machseal.schema.json\nidentifier: named\n'],
  ['a.yml', '$schema: machseal.schema.json\nidentifier: named\n'],
  ['a.json', '{ "$schema": "machseal.schema.json", "identifier": "named" }'],
])('a config that names its schema loads: %s %j', async (name, text) => {
  const config = fileWith(name, text)
  const { json } = await runCli(['sign', demoTool(), '--ad-hoc', '--json', '--config', config])
  expect(json).toMatchObject({ items: [{ slices: [{ identifier: 'named' }] }] })
})

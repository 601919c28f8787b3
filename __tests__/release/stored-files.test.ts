// What users stored with release 1.0 must keep working. fixtures/README.md describes the files.

import { X509Certificate } from 'node:crypto'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { notarize } from '../../src/index.js'
import { readYaml } from '../../src/options/config.js'
import { appleTrust } from '../../src/pki/trust.js'
import { notaryJudge } from '../../src/rehearsal/verdict.js'
import { parsePolicy, rulesFor } from '../../src/remote/policy.js'
import { addFiles, fixture, snapshot } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { authority } from '../support/notary.js'
import { jobClaims } from '../support/oidc-issuer.mjs'
import { acceptance } from '../support/outside.js'
import { releaseSetup } from '../support/releasing.js'
import { runCli } from '../support/run.js'

const stored = (name) => fixture(`release-1.0/${name}`)

/** The stored folder beside the build, and a notary that has the submissions of its receipt. */
async function afterOldRun() {
  const roots = [
    new X509Certificate(readFileSync(stored('root.pem'))).raw,
    (await authority()).root,
  ]
  const judge = notaryJudge({ trust: async () => appleTrust(roots) }, testContext())
  const setup = await releaseSetup({ judge })
  const { folder, at, keyless, services } = setup
  cpSync(stored(''), folder, { recursive: true })
  const appleRoot = [...keyless.appleRoot, stored('root.pem')]
  const receipt = JSON.parse(readFileSync(at('receipt.json')))
  for (const entry of receipt.uploads) {
    await notarize(at(`out/${entry.name.replace('.zip', '.app')}`), {
      ...keyless,
      appleRoot,
      wait: false,
    })
    const { id, sha256 } = services.submissions.at(-1)
    Object.assign(entry, { submissionId: id, sha256 })
  }
  writeFileSync(at('receipt.json'), JSON.stringify(receipt))
  const env = { ...setup.env, MACHSEAL_APPLE_ROOT: appleRoot.join('\n') }
  const noKey = { ...env, MACHSEAL_CERTIFICATE: '', MACHSEAL_INSTALLER_CERTIFICATE: '' }
  const release = (variables) =>
    runCli(['release', 'Demo.app', '--json'], { env: variables, cwd: folder })
  return { ...setup, withKey: () => release(env), withNoKey: () => release(noKey) }
}

test('its receipt and config file let a job with no key finish, with no new upload', async () => {
  const { withNoKey, uploaded, at } = await afterOldRun()
  const program = () => snapshot(at('out/Demo.app/Contents/MacOS'))
  const signed = program()
  expect((await withNoKey()).json).toMatchObject({
    ok: true,
    outputs: ['out/Demo.app', 'out/Demo.dmg', 'out/Demo.pkg'],
  })
  expect([uploaded().length, program()]).toEqual([3, signed])
})

test('its receipt hides neither a new certificate nor a new build', acceptance, async () => {
  const renewed = await afterOldRun()
  expect([(await renewed.withKey()).status, renewed.uploaded().length]).toEqual([0, 6])
  const rebuilt = await afterOldRun()
  addFiles(rebuilt.app, { 'Contents/Resources/new.txt': 'new' })
  expect((await rebuilt.withNoKey()).json.error.code).toBe('no-identity')
})

test('its policy admits the same job', async () => {
  const policy = parsePolicy(await readYaml(stored('policy.yml')))
  expect(rulesFor(policy, jobClaims)).toMatchObject([
    { identifiers: expect.any(Array), packages: true },
  ])
  expect(rulesFor(policy, { ...jobClaims, environment: 'other' })).toBeTypeOf('string')
})

/** Each field by its path, with the type of its value. */
function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`))
  if (typeof value !== 'object') return [`${path}: ${typeof value}`]
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${path}.${key}`))
}

test('the JSON of its commands keeps every field', acceptance, async () => {
  const { env, folder, at } = await releaseSetup()
  for (const name of ['machseal.yml', 'notes.txt']) cpSync(stored(name), at(name))
  for (const [line, old] of Object.entries(JSON.parse(readFileSync(stored('results.json'))))) {
    const { json } = await runCli([...line.split(' '), '--json'], { env, cwd: folder })
    const { ok, outputs, items } = old
    expect([line, json.ok, json.outputs, json.items?.map(({ path }) => path)]).toEqual([
      line,
      ok,
      outputs,
      items?.map(({ path }) => path),
    ])
    expect(fieldsOf(json), line).toEqual(expect.arrayContaining(fieldsOf(old)))
  }
})

// Stand-ins for `aws` and `gcloud`, after their reference pages. Each is all that its PATH holds.
import { createPublicKey, sign } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { addFiles, demoTool } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { openPlace, rsaKey, signs } from '../../support/keys/certificates.js'
import { googleKey } from '../../support/keys/google.js'
import { script } from '../../support/keys/program.js'
import { serve } from '../../support/keys/servers.js'
import { acceptance } from '../../support/outside.js'
import { runCli, runNode } from '../../support/run.js'
import { firstIsQuick } from '../../support/sweeps.js'
import { failureOf, save } from '../files.js'

const key = rsaKey()
const publicKey = createPublicKey(key)

/** `answers` has shell code for each command line. */
function command(name, answers) {
  const log = join(tempFolder(), 'log')
  const cases = Object.entries(answers).map(([line, code]) => `'${line}') ${code};;`)
  const path = script(
    `echo "$*$MACHSEAL_API_KEY" >> '${log}'\ncase "$*" in ${cases.join('\n')}\n*) exit 252;; esac`,
    name,
  )
  const calls = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [])
  return { PATH: dirname(path), calls }
}

const exporting = 'configure export-credentials --format process'
const session = {
  Version: 1,
  AccessKeyId: 'ASIAEXAMPLE',
  SecretAccessKey: 'the-secret-key',
  SessionToken: 'the-session',
}

async function awsPlace(credentials = session, answers = {}) {
  const kms = await serve(({ headers, json }) => {
    const isOurs =
      /Credential=ASIAEXAMPLE\/\d+\/eu-north-1\/kms/.test(headers.authorization) &&
      headers['x-amz-security-token'] === credentials.SessionToken
    if (!isOurs) return [400, { __type: 'UnrecognizedClientException' }]
    if (json.Message)
      return [
        200,
        { Signature: sign('sha256', Buffer.from(json.Message, 'base64'), key).toString('base64') },
      ]
    const PublicKey = publicKey.export({ type: 'spki', format: 'der' }).toString('base64')
    return [200, { PublicKey, SigningAlgorithms: ['RSASSA_PKCS1_V1_5_SHA_256'] }]
  })
  const { PATH, calls } = command('aws', {
    [exporting]: `[ "$AWS_PROFILE" = release ] && echo '${JSON.stringify(credentials)}'`,
    'configure get region': 'echo eu-north-1',
    ...answers,
  })
  const env = { PATH, AWS_ENDPOINT_URL: kms.url, AWS_PROFILE: 'release' }
  return { key: 'awskms:///alias/apple', publicKey, env, calls }
}

describe('aws', () => {
  test.each([
    ['a session', session],
    ['lasting keys', { ...session, SessionToken: undefined }],
  ])('gives a profile’s region and %s, and sees none of our secrets', async (_, credentials) => {
    const place = await awsPlace(credentials)
    const identity = await openPlace(place, { env: { MACHSEAL_API_KEY: 'ours' } })
    expect(await signs(identity)).toBe(true)
    expect(place.calls()).toEqual(['configure get region', exporting])
    expect(identity.context.secrets).toContain(session.SecretAccessKey)
  })

  test('is asked again before the session ends', async () => {
    let time = Date.now()
    const Expiration = new Date(time + 3_600_000).toISOString().replace(/\..*/, '+00:00')
    const place = await awsPlace({ ...session, Expiration })
    const identity = await openPlace(place, {
      env: { AWS_REGION: 'eu-north-1' },
      context: { now: () => new Date(time) },
    })
    expect([await signs(identity), place.calls().length]).toEqual([true, 1])
    time += 3_000_000
    expect([await signs(identity), place.calls().length]).toEqual([true, 2])
  })

  test('is not run if the variables suffice', async () => {
    const place = await awsPlace()
    const env = {
      AWS_REGION: 'eu-north-1',
      AWS_ACCESS_KEY_ID: 'ASIAEXAMPLE',
      AWS_SECRET_ACCESS_KEY: 'a',
      AWS_SESSION_TOKEN: 'the-session',
    }
    expect([await signs(await openPlace(place, { env })), place.calls()]).toEqual([true, []])
  })

  test.each([
    [
      'echo "Token has expired and refresh failed" >&2; exit 255',
      /no AWS credentials.*Token has expired/,
    ],
    [`echo '{"SecretAccessKey": "the-secret-key"'`, /aws printed something else/],
  ])('has its errors quoted, but never its output: %s', async (code, expected) => {
    const place = await awsPlace(session, { [exporting]: code })
    const { text } = await failureOf(() => openPlace(place))
    expect(text).toMatch(expected)
    expect(text).not.toContain('the-secret-key')
  })

  test('is not taken from a relative folder of the PATH', async () => {
    const place = await awsPlace()
    const env = { PATH: relative(process.cwd(), place.env.PATH) }
    expect((await failureOf(() => openPlace(place, { env }))).text).toContain(
      'aws is not on the PATH',
    )
    expect(place.calls()).toEqual([])
  })

  test('an ARN cannot name another service as its region', async () => {
    const place = await awsPlace()
    const key = 'awskms:///arn:aws:kms:s3:1:key/a'
    expect((await failureOf(() => openPlace(place, { key }))).text).toContain('its ARN names none')
  })
})

const byDefault = 'auth application-default print-access-token'
const byAccount = 'auth print-access-token'
const noDefault = 'echo "ERROR: Your default credentials were not found." >&2; exit 1'

async function googlePlace(answersFor = (print) => ({ [byDefault]: print })) {
  const place = await googleKey({ versions: [[key, 'RSA_SIGN_PKCS1_2048_SHA256']] })
  const { CLOUDSDK_AUTH_ACCESS_TOKEN: token, ...env } = place.env
  const { PATH, calls } = command(
    'gcloud',
    answersFor(`echo "WARNING: impersonating" >&2; echo ${token}`),
  )
  return { ...place, env: { ...env, PATH }, token, calls }
}

describe('gcloud', () => {
  test('gives the default credentials', async () => {
    const place = await googlePlace()
    const identity = await openPlace(place)
    expect([await signs(identity), place.calls()]).toEqual([true, [byDefault]])
    expect(identity.context.secrets).toContain(place.token)
  })

  test('gives its own account if there are none', async () => {
    const place = await googlePlace((print) => ({ [byDefault]: noDefault, [byAccount]: print }))
    expect(await signs(await openPlace(place))).toBe(true)
  })

  test.each([
    { type: 'impersonated_service_account', source_credentials: { type: 'authorized_user' } },
    { type: 'external_account', credential_source: { executable: { command: 'a' } } },
  ])('reads a file of the type $type, and no other account stands in for it', async (file) => {
    const env = { GOOGLE_APPLICATION_CREDENTIALS: save(JSON.stringify(file)) }
    const place = await googlePlace((print) => ({
      [byDefault]: `[ -f "$GOOGLE_APPLICATION_CREDENTIALS" ] && ${print}`,
    }))
    expect(await signs(await openPlace(place, { env }))).toBe(true)
    const other = await googlePlace((print) => ({ [byDefault]: noDefault, [byAccount]: print }))
    expect((await failureOf(() => openPlace(other, { env }))).text).toContain('were not found')
  })
})

firstIsQuick([
  ['aws', awsPlace],
  ['gcloud', googlePlace],
])('a config file that was only found cannot have %s run', async ([, placeOf]) => {
  const { key, env, calls } = await placeOf()
  const cwd = addFiles(tempFolder(), { 'machseal.yml': `key: ${key}` })
  const show = (...args) => runCli(['identity', 'show', ...args], { cwd, env })
  expect(await show()).toMatchObject({ status: 2, stderr: expect.stringContaining('only found') })
  expect((await runCli(['sign', demoTool()], { cwd, env })).stderr).toContain('only found')
  expect(calls()).toEqual([])
  expect(await show('--config', 'machseal.yml')).toMatchObject({ status: 0 })
  expect(await show('--key', key)).toMatchObject({ status: 0 })
})

test('a program that a test starts finds no real cloud command', acceptance, async () => {
  const folders = (await runNode(['-p', 'process.env.PATH'])).stdout.trim().split(':')
  for (const name of ['aws', 'az', 'gcloud']) {
    const first = folders.map((folder) => join(folder, name)).find(existsSync)
    expect(readFileSync(first, 'utf8')).toContain('Tests hide this command')
  }
})

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { readRequest, splitArguments } from '../../src/frontends/cli/arguments.js'
import { objectLayer } from '../../src/options/layers.js'
import { resolveSettings } from '../../src/options/resolve.js'
import { allOptions } from '../../src/options/settings.js'
import { verbs } from '../../src/verbs/verbs.js'
import { tempFolder } from '../support/context.js'
import { sweep } from '../support/sweeps.js'

const pem = `-----BEGIN PRIVATE KEY-----\n${'QUJD'.repeat(16)}\nREVG\n-----END PRIVATE KEY-----\n`
const wrapped = `MIIK${'QUJD'.repeat(18)}\r\n${'REVG'.repeat(19)}\r\nQQ==\r\n`

async function resolve(args, env = {}, secrets = []) {
  const { verb, given } = readRequest(splitArguments([args].flat().flatMap(wordsOf)))
  const secret = (value) => secrets.push(value)
  const { namedFiles: _, ...settings } = await resolveSettings(verb, given, { env, secret })
  return settings
}

/** A string is split at spaces, and `[word]` is one argument. */
function wordsOf(part) {
  return Array.isArray(part) ? part : part.split(' ')
}

function file(content, name = 'machseal.yml') {
  const path = join(tempFolder(), name)
  writeFileSync(path, content)
  return path
}

async function fromConfig(content, verb = 'release') {
  const { config: _, ...settings } = await resolve([verb, '--config', [file(content)]])
  return settings
}

function failure(promise) {
  return promise.then(
    () => expect.unreachable(),
    (error) => error,
  )
}

test('a root that is given as PEM keeps its double slashes', async () => {
  const pem = `-----BEGIN CERTIFICATE-----\n${'QU//'.repeat(16)}\n-----END CERTIFICATE-----\n`
  const layer = objectLayer({ appleRoot: pem })
  const host = { cwd: '/', env: {}, secret: () => {} }
  expect((await resolveSettings(verbs.verify, layer, host)).appleRoot).toEqual([pem])
})

describe('levels', () => {
  test('nothing given is nothing set', async () => {
    expect(await resolve('release')).toEqual({})
  })

  test('flags win over variables, and variables over the file', async () => {
    const config = file('identifier: file\nteamId: file\njobs: 3\nshallow: true')
    const env = { MACHSEAL_CONFIG: config, MACHSEAL_IDENTIFIER: 'env', MACHSEAL_TEAM_ID: 'env' }
    expect(await resolve('sign --identifier flag --no-shallow', env)).toEqual({
      config,
      identifier: 'flag',
      teamId: 'env',
      jobs: 3,
      shallow: false,
    })
  })

  test('empty, unused and overridden variables are not judged', async () => {
    const env = { MACHSEAL_JOBS: 'x', MACHSEAL_PAGE_SIZE: 'x', MACHSEAL_TEAM_ID: ' \n' }
    expect(await resolve('verify --jobs 2', env)).toEqual({ jobs: 2 })
  })

  test('an empty flag is an error, unless a missing secret may be the cause', async () => {
    await expect(resolve('sign --output=')).rejects.toThrow('--output is empty')
    await expect(resolve('verify --team-id=')).rejects.toThrow('--team-id is empty')
    expect(await resolve('release --certificate= --api-key= --api-issuer=')).toEqual({})
  })

  test('a rehearsal ignores identity, notary and services, and still hides their secrets', async () => {
    const env = { MACHSEAL_API_KEY: pem, MACHSEAL_NOTARY_URL: 'x' }
    const secrets = []
    const args = 'release --rehearse --ad-hoc --certificate a.p12 --certificate-password-file gone'
    expect(await resolve(args, env, secrets)).toEqual({ rehearse: true })
    expect(secrets).toEqual([pem])
  })
})

describe('identity', () => {
  test('a higher level wins, in either direction', async () => {
    const env = { MACHSEAL_CERTIFICATE: 'a.p12', MACHSEAL_CERTIFICATE_PASSWORD_FILE: 'gone' }
    expect(await resolve('sign --ad-hoc', env)).toEqual({ adHoc: true })
    expect(await resolve('sign --certificate a.p12', { MACHSEAL_AD_HOC: 'true' })).toEqual({
      certificate: ['a.p12'],
    })
  })

  test('both at one level is an error', async () => {
    await expect(resolve('sign --ad-hoc --key k.pem')).rejects.toThrow('--ad-hoc and --key')
    const env = { MACHSEAL_CERTIFICATE: 'a.p12', MACHSEAL_AD_HOC: '1' }
    await expect(resolve('sign', env)).rejects.toMatchObject({ code: 'usage' })
  })

  test('an empty certificate never falls through to ad hoc', async () => {
    const config = file('adHoc: true')
    expect(await resolve('sign', { MACHSEAL_CONFIG: config, MACHSEAL_CERTIFICATE: '' })).toEqual({
      config,
    })
    expect(await resolve('sign --certificate=', { MACHSEAL_AD_HOC: 'true' })).toEqual({})
    expect(await resolve('sign --certificate= --ad-hoc')).toEqual({ adHoc: true })
  })

  test.each([
    ['paths', 'a.p12\r\n\r\n  my certs/b.cer \n', ['a.p12', 'my certs/b.cer'], []],
    ['PEM', pem, [pem], [pem]],
    ['wrapped base64', wrapped, [wrapped], [wrapped]],
  ])('a certificate variable of %s', async (_, value, certificate, hidden) => {
    const secrets = []
    expect(await resolve('sign', { MACHSEAL_CERTIFICATE: value }, secrets)).toEqual({ certificate })
    expect(secrets).toEqual(hidden)
  })

  test('PEM works as the value of a flag', async () => {
    expect(await resolve(['sign --key', [pem], [`--certificate=${pem}`]])).toEqual({
      key: pem,
      certificate: [pem],
    })
  })

  test.each([
    ['LF', ' pä;ss \n', ' pä;ss '],
    ['a BOM and CRLF', '\ufeff-abc\r\n', '-abc'],
    ['UTF-16', Buffer.from('\ufeffpäss\r\n', 'utf16le'), 'päss'],
    ['two line breaks', 'a\n\n', 'a\n'],
    ['nothing', '', ''],
  ])('a password file with %s', async (_, content, certificatePassword) => {
    const secrets = []
    const args = ['sign --certificate-password-file', [file(content, 'password')]]
    const settings = await resolve(args, { MACHSEAL_CERTIFICATE_PASSWORD: 'lower' }, secrets)
    expect(settings).toEqual({ certificatePassword })
    expect(secrets).toEqual(['lower', certificatePassword])
  })

  test('the installer’s password follows the same rule', async () => {
    const secrets = []
    const args = ['sign --installer-certificate-password-file', [file('second\n', 'password')]]
    expect(await resolve(args, { MACHSEAL_CERTIFICATE_PASSWORD: 'first' }, secrets)).toEqual({
      certificatePassword: 'first',
      installerCertificatePassword: 'second',
    })
    expect(secrets).toEqual(['first', 'second'])
    await expect(resolve('sign --installer-certificate-password x')).rejects.toThrow(/not a flag/)
    await expect(resolve('sign --ad-hoc --installer-certificate a.p12')).rejects.toThrow(/both/)
  })

  test('a password variable is not trimmed', async () => {
    const settings = await resolve('sign', { MACHSEAL_CERTIFICATE_PASSWORD: ' a \n' })
    expect(settings.certificatePassword).toBe(' a \n')
  })

  test.each([
    'sign --certificate-password hunter2',
    'sign --certificate-password=hunter2',
    '--certificate-password hunter2 sign',
    'sign --certificate-password -hunter2',
    'sign --certificate-password-file hunter2',
    'sign --pasword=hunter2',
    'sign --jobs hunter2',
    'sign --notary-url ftp://me:hunter2@localhost',
    'sign -----BEGINhunter2',
  ])('no error echoes the secret in %s', async (args) => {
    const { code, message, hint, path } = await failure(resolve(args))
    expect(['usage', 'not-found']).toContain(code)
    expect(`${message} ${hint} ${path}`).not.toContain('hunter2')
  })
})

describe('values', () => {
  test.each([
    ['--flags runtime,kill --flags library', { flags: ['runtime', 'kill', 'library'] }],
    ['--flags none --preserve none', { flags: [], preserve: [] }],
    ['--digest SHA1,sha256,sha1', { digest: ['sha1', 'sha256'] }],
    ['--exclude {a,b} --exclude c', { exclude: ['{a,b}', 'c'] }],
    ['--no-wait --poll-interval .05 --timeout 0', { wait: false, pollInterval: 0.05, timeout: 0 }],
    [
      '--timestamp-url none -o out/ -qj2',
      { timestampUrl: 'none', output: 'out/', quiet: true, jobs: 2 },
    ],
    ['--signing-time 86400', { signingTime: new Date('1970-01-02T00:00:00Z') }],
    ['--signing-time 2026-01-31T12:00+0100', { signingTime: new Date('2026-01-31T11:00:00Z') }],
  ])('%s', async (args, settings) => {
    expect(await resolve(`release ${args}`)).toEqual(settings)
  })

  test('lists in variables take spaces and lines, and text keeps its last line break', async () => {
    const env = { MACHSEAL_FLAGS: 'runtime, kill\nhard host', MACHSEAL_ENTITLEMENTS: '<plist/>\n' }
    expect(await resolve('sign', env)).toEqual({
      flags: ['runtime', 'kill', 'hard', 'host'],
      entitlements: '<plist/>\n',
    })
  })

  test('SOURCE_DATE_EPOCH is the last resort', async () => {
    const env = { SOURCE_DATE_EPOCH: '5' }
    expect(await resolve('sign', env)).toEqual({ signingTime: new Date(5000) })
    expect(await resolve('sign --signing-time 7', env)).toEqual({ signingTime: new Date(7000) })
  })

  test.each([
    ['--signing-time 2026-01-31T12:00:00', 'has no time zone'],
    ['--signing-time 2026-01-31', 'has no time zone'],
    ['--signing-time 2026-02-30T00:00Z', 'is not a time'],
    ['--signing-time 1769860800000', 'is not a time'],
    ['--flags none,runtime', 'beside other values'],
    ['--flags runtme', 'unknown flag "runtme"'],
    ['--digest md5', 'unknown value "md5"'],
    ['--preset none,auto', 'takes only one value'],
    ['--page-size 4000', 'power of two'],
    ['--runtime-version 14.256', 'a version'],
    ['--poll-interval 0', 'above 0'],
    ['--jobs 1.5', 'whole number'],
    ['--shallow=maybe', 'true or false'],
    ['--identifier --json', 'needs a value'],
    ['--identifier a --identifier b', 'given twice'],
    ['--stapled', 'release has no option --stapled'],
    ['--rules x', 'is not a flag'],
  ])('refuses %s', async (args, message) => {
    const error = await failure(resolve(`release ${args}`))
    expect(error.code).toBe('usage')
    expect(error.message).toContain(message)
  })

  sweep('any value of any option is taken, or refused with our error', 1000, async (numRuns) => {
    const names = allOptions.map(({ name }) => name)
    const values = fc.anything({ withDate: true, withBigInt: true, withNullPrototype: true })
    const property = fc.asyncProperty(fc.constantFrom(...names), values, async (name, value) => {
      const host = { env: {}, secret() {} }
      await resolveSettings(verbs.release, objectLayer({ [name]: value }), host).catch((error) => {
        expect(error).toBeInstanceOf(MachsealError)
      })
    })
    await fc.assert(property, { seed: 1, numRuns })
  })
})

describe('config file', () => {
  test('paths are relative to the file, and content is left alone', async () => {
    const folder = join(tempFolder(), 'ci')
    mkdirSync(folder)
    const config = join(folder, 'a.yml')
    const requirements = 'designated => anchor apple'
    const rules = [{ match: 'a/*', entitlements: 'b.plist' }]
    const content = { certificate: ['id.p12', pem], output: '../out/', requirements, rules }
    writeFileSync(config, JSON.stringify(content))
    expect(await resolve(['sign --config', [config]])).toEqual({
      config,
      certificate: [join(folder, 'id.p12'), pem],
      output: join(folder, '../out/'),
      requirements,
      rules: [{ match: 'a/*', entitlements: join(folder, 'b.plist') }],
    })
  })

  test('scalars keep their text, except in entitlements', async () => {
    const text = `runtimeVersion: 14.10
teamId: 0123456789
certificatePassword: true
identifier:
pageSize: 4096
rules:
  - match: 1e3
    runtimeVersion: 11.0
    flags: []
    entitlements: { a: true, b: 2, c: [x, 'yes'], d: yes }
`
    const entitlements = { a: true, b: 2, c: ['x', 'yes'], d: true }
    const settings = {
      runtimeVersion: '14.10',
      teamId: '0123456789',
      certificatePassword: 'true',
      pageSize: 4096,
      rules: [{ match: '1e3', runtimeVersion: '11.0', flags: [], entitlements }],
    }
    expect(await fromConfig(text)).toEqual(settings)
    const fromWindows = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')
    expect(await fromConfig(fromWindows)).toEqual(settings)
    expect(await fromConfig(`# Old Mac\n${text}`.replaceAll('\n', '\r'))).toEqual(settings)
  })

  test('a file of comments sets nothing', async () => {
    expect(await fromConfig('# nothing yet\n')).toEqual({})
  })

  test.each([
    ['entitlement: a', 'unknown key "entitlement"', 'Did you mean "entitlements"?'],
    ['team-id: a', 'unknown key "team-id"', 'Did you mean "teamId"?'],
    ['rules: [{ match: a, flag: kill }]', 'rules[0] has an unknown key', 'Did you mean "flags"?'],
    ['rules: [{ flags: kill }]', 'rules[0] has no "match"', 'A rule is'],
    ['rules: [{ match: a, pageSize: 3 }]', 'rules[0].pageSize must be', '4096'],
    ['entitlements: { a: }', 'entitlements must be', 'Give each key a value'],
    ['entitlements: &a { a: *a }', 'entitlements must be', 'Give each key a value'],
    ['jobs: 1\nteamId:\u00a0a\nshallow: true', 'Line 2 has a no-break space', 'spaces'],
    ['- a', 'must map option names', 'adHoc'],
    ['jobs: 1\njobs: 2', 'Line 2 has a key that is given twice', 'once'],
    ['jobs: 1\ncertificatePassword: "hunter2', 'Line 2', 'quotes'],
    ['jobs: 1\ncertificatePassword: *hunter2', 'Line 2', 'quotes'],
    ['jobs: 1\ncertificatePassword: !hunter2 x', 'Line 2', 'quotes'],
    ['jobs: 1\ncertificatePassword: |hunter2', 'Line 2', 'quotes'],
    ['jobs: 1\ncertificatePassword: &hunter2', 'Line 2', 'quotes'],
  ])('refuses %j', async (text, message, hint) => {
    const error = await failure(fromConfig(text))
    expect(error).toMatchObject({
      code: 'bad-config',
      path: expect.stringMatching(/machseal.yml$/),
    })
    expect(error.message).toContain(message)
    expect(error.hint).toContain(hint)
    expect(error.stack).not.toContain('hunter2')
  })

  test('a named file must exist', async () => {
    await expect(resolve('sign --config gone.yml')).rejects.toMatchObject({ code: 'not-found' })
  })

  sweep('damaged YAML is read, or refused with our error', 300, async (numRuns) => {
    const pieces = [...'[]{}:,-?&*!|>"\'#%\t\n a1', 'rules', 'match', 'entitlements', ': ', '\n  ']
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: 'max' })
    const config = file('')
    const property = fc.asyncProperty(texts, async (parts) => {
      writeFileSync(config, parts.join(''))
      await resolve(['sign --config', [config]]).catch((error) => {
        expect(error).toMatchObject({ code: 'bad-config' })
      })
    })
    await fc.assert(property, { seed: 1, numRuns })
    await expect(fromConfig('['.repeat(10_000))).rejects.toMatchObject({ code: 'bad-config' })
  })
})

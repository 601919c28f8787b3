import { join, resolve } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { objectLayer } from '../../src/options/layers.js'
import { resolveSettings } from '../../src/options/resolve.js'
import { allOptions, isFor } from '../../src/options/settings.js'
import { verbs } from '../../src/verbs/verbs.js'
import { addFiles, link } from '../support/builds.js'
import { tempFolder } from '../support/context.js'

const pem = `-----BEGIN PRIVATE KEY-----\n${'QUJD'.repeat(16)}\n-----END PRIVATE KEY-----\n`

/** A working directory, with a folder `outside` beside it. */
function project(files = {}) {
  const root = addFiles(tempFolder(), { 'outside/file': 'x', 'outside/deep/file': 'x' })
  return addFiles(join(root, 'work'), { 'art/file': 'x', ...files })
}

function settings(verb, cwd, options = {}, env = {}) {
  return resolveSettings(verbs[verb], objectLayer(options), { cwd, env, secret: () => {} })
}

describe('the list of named files', () => {
  const secret =
    /^(certificate|installerCertificate|key|installerKey|(api|pairing|sparkle|tauri)Key|tls\w+|(?!extra)\w+File)$/
  const named = allOptions
    .filter(({ type }) => /FILE|DIR|KEY|PATH/.test(type.placeholder ?? ''))
    .map(({ name }) => name)
    .filter(
      (name) => !['config', 'output', 'checksums', 'nested', 'pkgInstallLocation'].includes(name),
    )

  test.each(named)('holds %s, even for a verb that has no use for it', async (option) => {
    const cwd = project()
    const { namedFiles } = await settings('diff', cwd, { [option]: 'a.bin', output: 'out' })
    expect(namedFiles).toEqual([
      { option, path: join(cwd, 'a.bin'), isSecret: secret.test(option) },
    ])
  })

  test.each([{ rehearse: true }, { adHoc: true }, { certificate: 'flag.p12' }])(
    'holds every level under %j',
    async (options) => {
      const cwd = project({
        'machseal.yml':
          'certificate: file.p12\ncredentialsFrom: quill\nrules: [{ match: a, profile: [p] }]',
      })
      const env = { MACHSEAL_CERTIFICATE: 'a.p12\nb.p12', QUILL_SIGN_P12: 'env:HELD', HELD: pem }
      const { namedFiles } = await settings('release', cwd, options, env)
      expect(namedFiles).toEqual(
        expect.arrayContaining([
          { option: 'config', path: join(cwd, 'machseal.yml'), isSecret: false },
          { option: 'rules', path: join(cwd, 'p'), isSecret: false },
          { option: 'certificate', content: pem.trim(), isSecret: true },
          ...['a.p12', 'b.p12', 'file.p12'].map((name) => ({
            option: 'certificate',
            path: join(cwd, name),
            isSecret: true,
          })),
        ]),
      )
    },
  )

  test.each([
    [{ certificate: '"art/file"' }, true],
    [{ key: 'pkcs11:?pin-source=file:art%2Ffile' }, true],
    [{ key: 'exec:art/file' }, false],
    [{ requirements: '=art/file' }, false],
  ])('finds the file in %j', async (options, isSecret) => {
    const cwd = project()
    const { namedFiles } = await settings('sign', cwd, options)
    expect(namedFiles).toMatchObject([{ path: join(cwd, 'art/file'), isSecret }])
  })

  test.each([{ keyPin: '1234' }, { apiKey: pem }, { key: 'pkcs11:?pin-value=1234' }])(
    'marks a config file that holds %j',
    async (values) => {
      const cwd = project({ 'c.json': JSON.stringify(values) })
      const { namedFiles } = await settings('verify', cwd, { config: 'c.json' })
      expect(namedFiles.filter(({ option }) => option === 'config')).toEqual([
        { option: 'config', path: join(cwd, 'c.json'), isSecret: true },
      ])
    },
  )

  test('no unused value makes it throw', async () => {
    const cwd = project()
    const unused = allOptions.filter((option) => !isFor(option, verbs.diff))
    const values = fc.dictionary(fc.constantFrom(...unused.map(({ name }) => name)), fc.jsonValue())
    await fc.assert(
      fc.asyncProperty(values, async (options) => {
        const { namedFiles = [] } = await settings('diff', cwd, options)
        for (const { path } of namedFiles) expect(path).toBe(path && resolve(path))
      }),
      { seed: 1, numRuns: 200 },
    )
  })
})

describe('a config file that was only found', () => {
  const links = {
    away: link('../outside'),
    deep: link('../outside/deep'),
    dangling: link('../outside/new'),
    loop: link('loop'),
    near: link('art'),
  }
  const found = (values) => project({ ...links, 'machseal.yml': JSON.stringify(values) })

  const keys = [
    'exec:./sign.sh',
    'EXEC:sign',
    ' "exec:sign" ',
    "' exec:sign'",
    'pkcs11:?module-path=a.so',
    'PKCS11:token=a;module-name=b',
    'awskms://127.0.0.1:1/alias/a',
    'azurekms://127.0.0.1:1/a',
    'wss://127.0.0.1:1',
    'http://127.0.0.1:1',
  ]
  const places = [
    '../outside/file',
    '/outside',
    'art/../../x',
    'away/file',
    'away/new/x',
    'dangling',
    'loop',
  ]
  const refused = [
    ...keys.flatMap((key) => [{ key }, { installerKey: key }]),
    ...['timestampUrl', 'notaryUrl', 's3Url', 'ticketUrl', 'relay'].map((name) => ({
      [name]: 'HTTP://127.0.0.1:1',
    })),
    { appleRoot: 'art/file' },
    { yes: 'on' },
    { replace: true },
    { policy: 'art/file' },
    ...places.flatMap((path) => [{ output: path }, { extraFile: ['art/file', path] }]),
    ...`receipt auditLog volumeIcon background pkgScripts pkgLicense pkgWelcome pkgReadme
      dmgLicense pkgDistribution
      pkgConclusion entitlements requirements profile launchConstraintSelf libraryConstraint`
      .split(/\s+/)
      .map((name) => ({ [name]: 'away/file' })),
    { requirements: '=../outside/file' },
    { rules: [{ match: 'a' }, { match: 'b', entitlements: '../outside/file' }] },
  ]

  test.each(refused)('may not hold %j, though a named one may', async (values) => {
    const cwd = found(values)
    for (const verb of ['release', 'verify']) {
      await expect(settings(verb, cwd, {}, { MACHSEAL_CONFIG: '' })).rejects.toMatchObject({
        code: 'bad-config',
        path: 'machseal.yml',
        message: expect.stringMatching(`^${Object.keys(values)[0]} names `),
        hint: expect.stringContaining('--config machseal.yml'),
      })
    }
    const config = join(cwd, 'machseal.yml')
    expect(await settings('release', cwd, { config })).toMatchObject({ config })
    expect(await settings('release', cwd, {}, { MACHSEAL_CONFIG: config })).toMatchObject({
      config,
    })
  })

  test.each([
    ...[
      'awskms:///alias/a',
      'gcpkms://projects/a',
      'hashivault://a',
      'keychain:A',
      'pkcs11:piv-slot=9c',
      '../outside/file',
      pem,
    ].map((key) => ({ key })),
    { certificate: '../outside/file', certificatePasswordFile: 'away/file', apiKey: 'away/file' },
    { credentialsFrom: 'tauri', timestampUrl: 'none', yes: false, appleRoot: [] },
    { output: '.', receipt: 'new/receipt.json', extraFile: ['near/file', '..dots', '../work/art'] },
    { entitlements: '<plist><dict/></plist>', requirements: 'designated => anchor apple' },
  ])('may hold %j', async (values) => {
    expect(await settings('release', found(values))).toMatchObject({ config: 'machseal.yml' })
  })

  test('an absolute path counts by where it leads', async () => {
    const cwd = found({})
    const holding = (path) =>
      addFiles(cwd, { 'machseal.yml': JSON.stringify({ background: path }) })
    const inside = join(cwd, 'art/file')
    expect(await settings('package', holding(inside))).toMatchObject({ background: inside })
    await expect(settings('package', holding(`${cwd}/deep/../file`))).rejects.toThrow('outside')
  })

  test('gains nothing from being a symlink', async () => {
    const cwd = project({
      '../outside/c.yml': 'extraFile: ../outside/file',
      'machseal.yaml': link('../outside/c.yml'),
    })
    await expect(settings('package', cwd)).rejects.toThrow('outside its folder')
  })
})

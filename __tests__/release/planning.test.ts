// All that can be known to fail does so before the key is used, and a dry run fails alike.
import { generateKeyPairSync } from 'node:crypto'
import { chmodSync, chownSync, cpSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  extract,
  notarize,
  package as pack,
  release,
  sign,
  staple,
  universal,
  unsign,
  verify,
} from '../../src/index.js'
import { withFault } from '../faults/scene.js'
import { adHoc, codesOf, developerId, offline } from '../support/apple.js'
import { addFiles, appBundle, binary, demoApp, link, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { releaseSetup } from '../support/releasing.js'
import { distFolder, runCli } from '../support/run.js'
import { firstIsQuick } from '../support/sweeps.js'

/** Runs it dry and for real. Both must throw the same, and leave no trace anywhere. */
async function expectRefusal({ folder, notary }, run, expected) {
  const [before, requests] = [snapshot(folder), []]
  notary.onRequest = (request) => void requests.push(request)
  for (const dryRun of [true, false]) await expect(run({ dryRun })).rejects.toMatchObject(expected)
  expect([snapshot(folder), requests]).toEqual([before, []])
}

async function contentsOf(archive) {
  const output = tempFolder()
  await extract(archive, { ...offline, output })
  return output
}

describe('a dry run', () => {
  test('lists the whole release, with no API key, no request and no write', async () => {
    const { options, app, folder, at, notary } = await releaseSetup()
    const [before, requests] = [snapshot(folder), []]
    notary.onRequest = (request) => void requests.push(request)
    const { apiKey: _, apiKeyId: __, apiIssuer: ___, ...noApiKey } = options
    const more = { package: 'dmg,pkg,zip', output: at('out'), receipt: at('r.json'), dryRun: true }
    const { ok, plan } = await release(app, { ...noApiKey, ...more })
    const short = ({ action, paths, after }) =>
      `${action} ${paths.map((path) => path.slice(folder.length + 1))} ${after}`
    expect(plan.tasks.map(short)).toEqual([
      'sign Demo.app ',
      'check Demo.app 1',
      'notarize Demo.app 2',
      'staple Demo.app 3',
      'verify Demo.app 4',
      'build out/Demo.dmg 5',
      'build out/Demo.pkg 5',
      'build out/Demo.zip 5',
      'verify out/Demo.zip 8',
      'sign out/Demo.dmg,out/Demo.pkg 5,6,7,8,9',
      'check out/Demo.dmg,out/Demo.pkg 10',
      'notarize out/Demo.dmg 11',
      'staple out/Demo.dmg 12',
      'verify out/Demo.dmg 13',
      'notarize out/Demo.pkg 11',
      'staple out/Demo.pkg 15',
      'verify out/Demo.pkg 16',
      'place out/Demo.app,out/Demo.dmg,out/Demo.pkg,out/Demo.zip 14,17',
    ])
    expect([ok, plan.steps.length, snapshot(folder), requests]).toEqual([true, 2, before, []])
  })

  test('of notarize, staple and package changes nothing, and judges the input', async () => {
    const { keyless, signing, app, folder, notary } = await releaseSetup()
    const dry = { ...keyless, dryRun: true }
    expect([(await notarize(app, dry)).ok, (await staple(app, dry)).ok]).toEqual([false, false])
    await sign(app, signing)
    const [before, requests] = [snapshot(folder), []]
    notary.onRequest = (request) => void requests.push(request)
    const results = [
      await notarize(app, dry),
      await staple(app, dry),
      await pack(app, { ...dry, format: 'dmg' }),
    ]
    expect(
      results.map(({ ok, plan }) => [ok, plan.tasks.map(({ action }) => action).join()]),
    ).toEqual([
      [true, 'check,notarize,staple,verify,place'],
      [true, 'staple,verify,place'],
      [true, 'build,place'],
    ])
    expect([snapshot(folder), requests]).toEqual([before, []])
  })

  test('does not contact an Installer key that is held elsewhere', async () => {
    const { options, app } = await releaseSetup()
    const more = { package: 'pkg', installerKey: 'exec:/nowhere/program', dryRun: true }
    expect((await release(app, { ...options, ...more })).ok).toBe(true)
  })
})

describe('while planning', () => {
  test.for([
    [
      'no Installer certificate',
      () => ({ package: 'pkg', installerCertificate: undefined }),
      'unfit-certificate',
    ],
    [
      'an icon that is none',
      ({ app }) => ({ package: 'dmg', volumeIcon: `${app}/Contents/Info.plist` }),
      'usage',
    ],
    ['an output below a file', ({ at }) => ({ output: at('file/out/') }), 'io'],
    [
      'an output with too long a name',
      ({ at }) => ({ output: at(`${'x'.repeat(300)}.app`) }),
      'io',
    ],
    ['a receipt in the bundle', ({ app }) => ({ receipt: `${app}/Contents/r.json` }), 'usage'],
    [
      'a damaged API key',
      () => ({ apiKey: '-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----' }),
      'bad-credentials',
    ],
  ])('%s is refused', async ([, more, code]) => {
    const setup = await releaseSetup()
    addFiles(setup.folder, { file: 'text' })
    await expectRefusal(
      setup,
      (dry) => release(setup.app, { ...setup.options, ...more(setup), ...dry }),
      { code },
    )
  })

  test('an extra file that could not start is refused', async () => {
    const { options, signing, app, uploaded } = await releaseSetup()
    const extraFile = join(
      addFiles(tempFolder(), { 'Helper.app': appBundle('Helper') }),
      'Helper.app',
    )
    await sign(extraFile, signing)
    chmodSync(`${extraFile}/Contents/MacOS/Helper`, 0o644)
    const result = await release(app, { ...options, package: 'dmg', extraFile })
    expect([codesOf(result), uploaded()]).toEqual([['not-executable'], []])
  })

  test('a name that the disk could not hold decomposed reaches the image', acceptance, async () => {
    const files = { [`Contents/Resources/${'\u00e9'.repeat(100)}`]: 'text' }
    const { options, app, at, trusting } = await releaseSetup({ files })
    const { outputs } = await release(app, { ...options, package: 'dmg', receipt: at('r.json') })
    expect((await verify(outputs[1], { ...trusting, stapled: true })).ok).toBe(true)
  })

  test('a name that an image could not hold decomposed is refused', async () => {
    const setup = await releaseSetup({
      files: { [`Contents/Resources/${'\u01d6'.repeat(100)}`]: 'text' },
    })
    await expectRefusal(
      setup,
      (dry) => release(setup.app, { ...setup.options, package: 'dmg', ...dry }),
      { message: expect.stringMatching(/long/) },
    )
  })

  test.skipIf(process.platform === 'win32')(
    'a read-only app is refused in place, and released to an output',
    async () => {
      const { env, app, folder, services } = await releaseSetup()
      // Root may write anywhere, so the command gives that up.
      const user = process.getuid() === 0 ? 65534 : undefined
      const paths = [
        folder,
        ...readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
      ]
      for (const path of user ? paths : []) chownSync(path, user, user)
      chmodSync(`${app}/Contents`, 0o555)
      const { MACHSEAL_APPLE_ROOT, ...others } = env
      addFiles(folder, { 'root.pem': readFileSync(MACHSEAL_APPLE_ROOT) })
      const dist = join(folder, 'machseal/dist')
      cpSync(distFolder, dist, { recursive: true })
      addFiles(folder, { 'machseal/package.json': '{ "type": "module" }' })
      const run = (...more) =>
        runCli(['release', 'Demo.app', '--apple-root', 'root.pem', '--json', ...more], {
          cwd: folder,
          entry: join(dist, 'cli.js'),
          env: { ...others, ...withFault({ user }).env },
        })
      for (const more of [[], ['--dry-run']])
        expect((await run(...more)).json.error).toMatchObject({
          code: 'io',
          path: `${app}/Contents`,
        })
      expect([services.submissions.length, (await run('-o', 'out/')).status]).toEqual([0, 0])
      for (const top of ['.', 'out']) chmodSync(join(folder, top, 'Demo.app/Contents'), 0o755)
    },
  )
})

describe('the run’s own keys are never shipped', () => {
  const refused = { code: 'usage', message: expect.stringContaining('private key') }

  test.for([
    ['packed beside the app', 'id.pem', ({ folder }) => [folder, { package: 'zip,dmg' }]],
    ['copied with its folder', 'id.pem', ({ folder }) => [folder, { output: tempFolder() }]],
    ['sealed in the app', 'Demo.app/Contents/Resources/data.bin', ({ app }) => [app, {}]],
    [
      'as an extra file',
      'notes/a',
      ({ app, at }) => [app, { package: 'dmg', extraFile: at('notes') }],
    ],
    [
      'as a licence',
      'LICENSE',
      ({ app, at }) => [app, { package: 'pkg', pkgLicense: at('LICENSE') }],
    ],
    ['in a rehearsal', 'id.pem', ({ folder }) => [folder, { package: 'zip', rehearse: true }]],
  ])('%s', async ([, path, call]) => {
    const setup = await releaseSetup()
    addFiles(setup.folder, { [path]: setup.options.certificate[0] })
    const [input, more] = call(setup)
    await expectRefusal(
      setup,
      (dry) => release(input, { ...setup.options, ...more, ...dry }),
      refused,
    )
  })

  test.for([
    ['sign', sign],
    ['notarize', notarize],
    ['release', release],
  ])('%s finds the API key in an archive with the app', async ([, verb]) => {
    const setup = await releaseSetup()
    const { options, signing, app, folder, at } = setup
    await sign(app, signing)
    const zip = join(tempFolder(), 'Demo.zip')
    await pack(addFiles(folder, { '.env': `KEY="${options.apiKey.replaceAll('\n', '\\n')}"` }), {
      ...offline,
      output: zip,
    })
    renameSync(zip, at('Demo.zip'))
    await expectRefusal(setup, (dry) => verb(at('Demo.zip'), { ...options, ...dry }), refused)
  })

  test.for(['zip', 'tar.gz', 'dmg'])('one is found inside an app in a %s', async (format) => {
    const { app, signing, at } = await releaseSetup()
    addFiles(app, { 'Contents/Resources/data.bin': signing.certificate[0] })
    const output = at(`Demo.${format}`)
    await pack(app, { ...offline, output })
    await expect(sign(output, signing)).rejects.toMatchObject({
      ...refused,
      path: expect.stringContaining('Resources/data.bin'),
    })
  })

  test.for([
    ['staple', staple],
    ['unsign', unsign],
  ])('%s does not copy one to its output', async ([, verb]) => {
    const setup = await releaseSetup()
    const { options, folder } = setup
    await release(addFiles(folder, { 'AuthKey.p8': options.apiKey }), options)
    await expectRefusal(
      setup,
      (dry) => verb(folder, { ...options, output: tempFolder(), ...dry }),
      refused,
    )
  })

  test('one is found in a large source map that an asar holds as base64', async () => {
    const setup = await releaseSetup()
    const filler = 'const é = 1\n'.repeat(5e4)
    const map = JSON.stringify([filler, setup.options.certificate[0], filler])
    addFiles(setup.app, {
      'Contents/Resources/app.asar': `,${Buffer.from(map).toString('base64')}`,
    })
    await expect(sign(setup.app, setup.options)).rejects.toThrow(/private key or password/)
  })

  test('one is found anywhere in a large asar', async () => {
    const setup = await releaseSetup()
    for (const before of [0, 239 * 1024, 255 * 1024, 1e6]) {
      const asar = `${' '.repeat(before)}${setup.options.certificate[0]}${' '.repeat(3e5)}`
      addFiles(setup.app, { 'Contents/Resources/app.asar': asar })
      await expect(sign(setup.app, setup.signing)).rejects.toMatchObject(refused)
    }
  })

  test('package finds one in an archive that holds no code', async () => {
    const setup = await releaseSetup()
    const { options, folder, at } = setup
    await pack(addFiles(tempFolder(), { key: options.certificate[0] }), {
      ...offline,
      output: at('backup.zip'),
    })
    await expectRefusal(
      setup,
      (dry) => pack(folder, { ...options, output: join(tempFolder(), 'A.dmg'), ...dry }),
      refused,
    )
  })

  test('a key that only lies beside the code, and another key inside it, are let be', async () => {
    const { options, folder, at } = await releaseSetup()
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
    addFiles(folder, {
      'id.pem': options.certificate[0],
      'Demo.app/Contents/Resources/test.pem': privateKey.export({ type: 'pkcs8', format: 'pem' }),
    })
    expect((await release(folder, { ...options, certificate: at('id.pem') })).ok).toBe(true)
  })
})

describe('symlinks', () => {
  test.for([
    ['leaves the folder', () => '../store/tool'],
    ['leads to the build machine', ({ at }) => at('store/tool')],
    ['leads nowhere', () => 'missing'],
  ])('one that %s is not packed or copied', async ([, target]) => {
    const setup = await releaseSetup()
    const { options, folder, at } = setup
    addFiles(folder, {
      'store/tool': binary('tool-arm64'),
      'dist/other': binary('tool-arm64'),
      'dist/tool': link(target(setup)),
    })
    for (const more of [{ package: 'zip' }, { output: at('out/') }]) {
      await expectRefusal(setup, (dry) => release(at('dist'), { ...options, ...more, ...dry }), {
        code: 'unsafe-path',
        path: at('dist/tool'),
      })
    }
  })

  test('one to code elsewhere does not pass for released', async () => {
    const setup = await releaseSetup()
    const { options, folder, at } = setup
    addFiles(folder, { 'dist/Demo.app': link('../Demo.app'), 'dist/other': binary('tool-arm64') })
    await expectRefusal(setup, (dry) => release(at('dist'), { ...options, ...dry }), {
      code: 'unsafe-path',
    })
  })

  test('those within the folder, and to a place on the Mac, are shipped', async () => {
    const files = {
      'lib/tool-1.0': binary('tool-arm64'),
      'bin/tool': link('../lib/tool-1.0'),
      Applications: link('/Applications'),
    }
    const folder = addFiles(join(tempFolder(), 'Kit'), files)
    const { outputs } = await pack(folder, { ...offline, format: 'zip' })
    expect(snapshot(join(await contentsOf(outputs[0]), 'Kit'))).toEqual(snapshot(folder))
  })

  firstIsQuick([
    ['tool', 'tool-1.0', binary('tool-arm64'), 'tool'],
    ['New.app', 'Old.app', appBundle('Old'), 'New.app'],
    ['current', 'Old.app', appBundle('Old'), 'current.app'],
  ])('%s -> %s ships under the name given', async ([name, target, content, shipped]) => {
    const { options, folder, at, trusting } = await releaseSetup()
    addFiles(folder, {
      [target]: content,
      [name]: link(target),
      NOTES: link('Demo.app/Contents/Info.plist'),
    })
    const { outputs } = await release(at(name), {
      ...options,
      package: 'zip,dmg',
      extraFile: at('NOTES'),
    })
    const [zip, dmg] = [await contentsOf(outputs[1]), await contentsOf(outputs[2])]
    expect([readdirSync(zip), readdirSync(dmg)]).toEqual([
      [shipped],
      expect.arrayContaining([shipped, 'NOTES']),
    ])
    expect((await verify(join(zip, shipped), trusting)).ok).toBe(true)
  })
})

test('nested code that could not meet its requirement is refused', async () => {
  const { signing } = await developerId()
  const app = demoApp()
  const before = snapshot(app)
  const rules = [{ match: 'libgreet.dylib', requirements: 'designated => identifier "other"' }]
  for (const identity of [signing, adHoc]) {
    await expect(sign(app, { ...identity, rules })).rejects.toMatchObject({
      code: 'bad-requirement',
    })
  }
  expect(snapshot(app)).toEqual(before)
})

test('universal says when its result must be signed', async () => {
  const folder = addFiles(tempFolder(), {
    'a/tool': binary('tool-arm64'),
    'b/tool': binary('tool-x86_64'),
  })
  const paths = ['a/tool', 'b/tool'].map((path) => join(folder, path))
  const joined = () => universal(paths, { ...offline, output: join(folder, 'tool') })
  const mustBeSigned = [{ severity: 'warning', message: expect.stringContaining('must be signed') }]
  await sign(paths[0], { ...adHoc, identifier: 'tool' })
  expect((await joined()).findings).toMatchObject(mustBeSigned)
  await sign(paths[1], { ...adHoc, identifier: 'other' })
  expect((await joined()).findings).toMatchObject(mustBeSigned)
  await sign(paths[1], { ...adHoc, identifier: 'tool' })
  expect(codesOf(await joined(), 'warning')).toEqual([])
})

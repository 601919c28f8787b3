import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { decodeSeal } from '../../src/formats/seal/seal.js'
import { sign, verify } from '../../src/index.js'
import { adHoc, codesOf, developerId, identityPem, sliceOf } from '../support/apple.js'
import {
  addFiles,
  appBundle,
  binary,
  copyOf,
  demoApp,
  fileWith,
  flatBundle,
  framework,
  frameworkVersion,
  link,
  plist,
  snapshot,
} from '../support/builds.js'
import { authority } from '../support/notary.js'
import { acceptance, program, sample } from '../support/outside.js'
import { cleanEnvironment, distFolder } from '../support/run.js'

const jit = 'com.apple.security.cs.allow-jit'
const sealOf = (root) => decodeSeal(readFileSync(join(root, '_CodeSignature/CodeResources')))

/** The result of `verify`, which must find nothing, with the warnings of `sign`. */
async function signed(path, options) {
  const warnings = codesOf(await sign(path, options), 'warning').filter(
    (code) => code !== 'no-timestamp',
  )
  const result = await verify(path, options)
  expect(result.findings).toEqual([])
  return { ...result, warnings }
}

async function refusal(path, options = adHoc) {
  const before = snapshot(dirname(path))
  const error = await sign(path, options).then(
    () => undefined,
    (thrown) => thrown,
  )
  expect(snapshot(dirname(path))).toEqual(before)
  return `${error?.code}: ${error?.path?.slice(path.length)}: ${error?.message} ${error?.hint}`
}

const everyKind = {
  'Contents/Frameworks/Kit.framework': framework('Kit', {
    'Versions/A/XPCServices/Fetch.xpc': appBundle('Fetch'),
    'Versions/A/Libraries/libextra.dylib': binary('libgreet.dylib'),
  }),
  'Contents/Frameworks/Flat.framework': flatBundle('Flat', 'libgreet.dylib'),
  'Contents/PlugIns/Share.appex': appBundle('Share'),
  'Contents/PlugIns/Art.bundle/Contents/Info.plist': plist({
    CFBundleIdentifier: 'com.example.art',
  }),
  'Contents/Library/SystemExtensions/Net.systemextension': appBundle('Net'),
  'Contents/Helpers/Script.app': appBundle('Script', {
    'Contents/MacOS/Script': { bytes: '#!/bin/sh\n', mode: 0o755 },
  }),
  'Contents/Resources/bin/tool': binary('tool-x86_64'),
}

describe('nested code', () => {
  test('every kind is signed from the inside out, and every executable is hardened', async () => {
    const { signing, teamId } = await developerId()
    const { items, warnings } = await signed(demoApp(everyKind), signing)
    expect(warnings).toEqual([])
    expect(items.flatMap(({ slices }) => slices).every((slice) => slice.teamId === teamId)).toBe(
      true,
    )
    const hardened = items
      .filter(({ slices }) => slices[0].flags.includes('runtime'))
      .map(({ path }) => path.split('/').at(-1))
    expect([items.length, hardened.sort()]).toEqual([
      11,
      ['Demo.app', 'Fetch.xpc', 'Net.systemextension', 'Share.appex', 'tool'],
    ])
  })

  test('ad hoc, the seal names each slice’s cdhash, the native one first', async () => {
    const app = demoApp(everyKind)
    const { items } = await signed(app, adHoc)
    const [intel, arm] = ['x86_64', 'arm64'].map(
      (wanted) =>
        items.find(({ path }) => path.endsWith('.appex')).slices.find(({ arch }) => arch === wanted)
          .cdhash,
    )
    expect(sealOf(`${app}/Contents`).files2.get('PlugIns/Share.appex').requirement).toBe(
      `cdhash H"${arm}" or cdhash H"${intel}"`,
    )
  })

  test('a bundle without Mach-O keeps its signature in files', async () => {
    const app = demoApp(everyKind)
    await signed(app, adHoc)
    const names = readdirSync(`${app}/Contents/Helpers/Script.app/Contents/_CodeSignature`)
    expect(names).toEqual(['CodeDirectory', 'CodeRequirements', 'CodeResources', 'CodeSignature'])
  })

  test('an xcframework', acceptance, async (context) => {
    const path = copyOf(
      sample(context, 'talsec-xcframework', 'package/ios/TalsecRuntime.xcframework'),
    )
    expect((await signed(path, adHoc)).items.map(({ slices }) => slices[0].signature)).toEqual([
      'ad-hoc',
      'ad-hoc',
      'ad-hoc',
    ])
  })

  test('the top item’s settings stay at the top, and nested code keeps its own', async () => {
    const app = demoApp(everyKind)
    const sandbox = { 'com.apple.security.app-sandbox': true }
    await sign(app, { ...adHoc, rules: [{ match: '**/*.xpc', entitlements: sandbox }] })
    const result = await signed(app, {
      ...(await developerId()).signing,
      identifier: 'top',
      entitlements: { [jit]: true },
    })
    expect(sliceOf(result, 'Demo.app')).toMatchObject({
      identifier: 'top',
      entitlements: { [jit]: true },
    })
    expect(sliceOf(result, '.xpc')).toMatchObject({
      identifier: 'com.example.Fetch',
      entitlements: sandbox,
    })
    expect(sliceOf(result, 'bin/tool').entitlements).toBeUndefined()
  })

  test('Electron’s helpers get JIT, and its other tools do not', acceptance, async (context) => {
    const app = copyOf(sample(context, 'fiftyone-electron', 'FiftyOne.app'))
    const result = await signed(app, (await developerId()).signing)
    expect([result.items.length, result.warnings]).toEqual([15, ['missing-usage-entitlement']])
    for (const name of ['FiftyOne', 'Helper', '(GPU)', '(Renderer)']) {
      expect(sliceOf(result, `${name}.app`).entitlements).toEqual({ [jit]: true })
    }
    expect(Object.keys(sliceOf(result, '(Plugin).app').entitlements)).toHaveLength(3)
    expect(sliceOf(result, 'ShipIt')).toMatchObject({ flags: ['runtime'], entitlements: undefined })
  })

  test('a path to the main executable means the bundle', async () => {
    const app = demoApp()
    expect((await sign(`${app}/Contents/MacOS/Demo`, adHoc)).outputs).toEqual([app])
    expect((await verify(app, adHoc)).ok).toBe(true)
  })

  test('the old ticket and stale signature files go', async () => {
    const app = demoApp({
      'Contents/CodeResources': 's8ch',
      'Contents/_CodeSignature/CodeDirectory': 'stale',
    })
    await signed(app, adHoc)
    expect(existsSync(`${app}/Contents/CodeResources`)).toBe(false)
  })
})

describe('rules, --exclude and --shallow', () => {
  test('a rule takes parentheses literally, and a later one wins', async () => {
    const app = demoApp({ 'Contents/Frameworks/Helper (GPU).app': appBundle('gpu') })
    const rules = [
      { match: '*.app', flags: 'kill', identifier: 'first' },
      { match: 'Contents/*/* (GPU).app', identifier: 'second' },
    ]
    expect(sliceOf(await signed(app, { ...adHoc, rules }), '(GPU).app')).toMatchObject({
      identifier: 'second',
      flags: ['adhoc', 'kill'],
    })
  })

  test('a glob that matches nothing is an error', async () => {
    expect(
      await refusal(demoApp(), {
        ...adHoc,
        rules: [{ match: 'Contents/MacOS/helpr', flags: 'kill' }],
      }),
    ).toMatch(/^bad-config.*helpr/)
    expect(await refusal(demoApp(), { ...adHoc, exclude: 'Contents/Framewrks' })).toMatch(
      /^usage.*Framewrks/,
    )
  })

  test('excluded code is left as it is but sealed, and its team is warned of', async () => {
    const app = demoApp()
    const library = `${app}/Contents/Frameworks/libgreet.dylib`
    await sign(library, adHoc)
    const before = snapshot(library)
    const { warnings } = await signed(app, {
      ...(await developerId()).signing,
      exclude: 'Contents/Frameworks',
    })
    expect([snapshot(library), warnings]).toEqual([
      before,
      ['library-validation', 'not-developer-id'],
    ])
  })

  test('excluded code that is unsigned is sealed as data', async () => {
    const app = demoApp({ 'Contents/MacOS/helper': binary('tool-x86_64') })
    expect(codesOf(await sign(app, { ...adHoc, exclude: 'helper' }), 'warning')).toEqual([
      'data-in-code-folder',
      'unsigned',
    ])
    expect((await verify(app, adHoc)).ok).toBe(true)
  })

  test('--shallow refuses unsigned nested code', async () => {
    const app = demoApp({ 'Contents/MacOS/helper': binary('tool-x86_64') })
    expect(await refusal(app, { ...adHoc, shallow: true })).toMatch(/^not-signed.*--shallow/)
  })

  test('--dry-run gives the plan, inside out, and changes nothing', async () => {
    const app = demoApp()
    const before = snapshot(dirname(app))
    const { plan } = await sign(app, { ...(await developerId()).signing, dryRun: true })
    const library = `${app}/Contents/Frameworks/libgreet.dylib`
    expect(plan.steps).toMatchObject([
      { path: library, action: 'sign', settings: { identifier: 'libgreet', flags: [] } },
      {
        path: app,
        after: [library],
        settings: { flags: ['runtime'] },
        reasons: [expect.stringContaining('hardened')],
      },
    ])
    expect(snapshot(dirname(app))).toEqual(before)
  })
})

describe('what is not code', () => {
  test('data in a code folder is sealed through added rules', async () => {
    const app = demoApp({
      'Contents/MacOS/x (1).dll': 'MZ',
      'Contents/MacOS/python3.12/os.py': 'pass',
      'Contents/MacOS/python3.12/_ssl.so': binary('plugin.bundle'),
      'Contents/notes.txt': 'hello',
    })
    const result = await signed(app, adHoc)
    expect([result.warnings, sliceOf(result, '_ssl.so').signature]).toEqual([
      ['data-in-code-folder'],
      'ad-hoc',
    ])
    const { files2, rules2 } = sealOf(`${app}/Contents`)
    expect([...rules2.keys()]).toEqual(
      expect.arrayContaining(['^MacOS/x \\(1\\)\\.dll$', '^MacOS/python3\\.12($|/)']),
    )
    expect(files2.get('MacOS/python3.12/os.py').sha256).toMatch(/^[\w+/]{43}=$/)
  })

  test('lookalikes are plain resources', async () => {
    const resources = {
      'A.class': Buffer.concat([Buffer.from('cafebabe00000034', 'hex'), Buffer.alloc(200, 7)]),
      'object.o': binary('object.o'),
      'node_modules/kit/Info.plist': plist({ CFBundleExecutable: '$(EXECUTABLE_NAME)' }),
      'node_modules/kit/Template.app/Contents/Info.plist': '{{ not a plist',
      'Headers.framework/Headers/a.h': '',
    }
    const app = demoApp({ 'Contents/Resources': (path) => addFiles(path, resources) })
    const before = snapshot(`${app}/Contents/Resources`)
    expect((await signed(app, adHoc)).items).toHaveLength(2)
    expect(snapshot(`${app}/Contents/Resources`)).toEqual(before)
  })

  test('names are sealed as they are on disk, with a warning of composed accents', async () => {
    const names = [
      'Resources/Caf\u00e9.txt',
      'Resources/Nai\u0308ve.txt',
      'Resources/a&b<c>"\n.txt',
      'Resources/10',
      'Resources/__proto__',
    ]
    const app = demoApp(Object.fromEntries(names.map((name) => [`Contents/${name}`, name])))
    expect((await sign(app, adHoc)).findings).toMatchObject([
      { code: 'unstable-name', path: `${app}/Contents/${names[0]}` },
    ])
    expect([...sealOf(`${app}/Contents`).files2.keys()]).toEqual(expect.arrayContaining(names))
    expect((await verify(app, adHoc)).ok).toBe(true)
  })

  test('5,000 resources sign with 256 descriptors', acceptance, async (context) => {
    const app = demoApp(
      Object.fromEntries(
        Array.from({ length: 5000 }, (_, at) => [`Contents/Resources/${at}`, `${at}`]),
      ),
    )
    const args = [
      '-c',
      'ulimit -n 256 && exec "$@"',
      'sh',
      process.execPath,
      join(distFolder, 'cli.js'),
      'sign',
      app,
      '--ad-hoc',
      '--quiet',
    ]
    execFileSync(program(context, 'sh'), args, { env: cleanEnvironment() })
    expect(sealOf(`${app}/Contents`).files2.size).toBe(5003)
  })
})

describe('strays are refused by name', () => {
  test.for([
    ['Contents/Resources/dangling', link('nowhere'), 'dangles'],
    ['Contents/Resources/absolute', link('/etc/hosts'), 'is absolute'],
    ['Contents/Resources/sneaky', link('/System/../etc/hosts'), 'is absolute'],
    ['Contents/Resources/outside', link('../../..'), 'leaves the bundle'],
    ['Contents/Resources/loop', link('loop'), 'dangles'],
    ['Contents/Resources/unsealed', link('../Info.plist'), 'unsealed'],
    ['Contents/Resources/._note.txt', 'x', 'find BUNDLE'],
    ['Contents/Resources/greeting.TXT', 'x', 'cannot tell'],
    ['README.txt', 'x', 'beside the Contents'],
    ['Contents/Resources/pipe', (path) => execFileSync('mkfifo', [path]), 'pipe'],
  ])('%s', acceptance, async ([path, content, words]) => {
    const message = await refusal(demoApp({ [path]: content }))
    expect(message.toLowerCase()).toContain(`bad-bundle: /${path}`.toLowerCase())
    expect(message).toContain(words)
  })

  test('links within the bundle and into /System are sealed', async () => {
    const links = {
      'Contents/MacOS/data': link('../Resources'),
      'Contents/Resources/font': link('/System/Library/Fonts/Menlo.ttc'),
    }
    expect((await signed(demoApp(links), adHoc)).warnings).toEqual([])
  })
})

describe('odd frameworks', () => {
  const kit = 'Contents/Frameworks/Kit.framework'
  const withKit = (files) => demoApp({ [kit]: framework('Kit', files) })

  test.for([[{}], [{ CFBundleExecutable: 'Wrong' }]])(
    'one whose Info.plist is %o is named',
    async ([info]) => {
      const app = withKit({ 'Versions/A/Resources/Info.plist': plist(info) })
      expect(await refusal(app)).toMatch(/Kit.framework: .*Set CFBundleExecutable to Kit/)
    },
  )

  test('one with no Info.plist is named', async () => {
    const app = withKit()
    rmSync(`${app}/${kit}/Versions/A/Resources/Info.plist`)
    expect(await refusal(app)).toMatch(/Kit.framework: .*Info.plist/)
  })

  test('one with no Versions is read by its Resources folder', async () => {
    const app = demoApp({ [kit]: frameworkVersion('Kit') })
    expect(sliceOf(await signed(app, adHoc), 'Kit.framework').identifier).toBe('com.example.Kit')
  })

  test('two versions are both signed, which takes a certificate', async () => {
    const app = withKit({ 'Versions/B': frameworkVersion('Other') })
    expect(await refusal(app)).toMatch(/Kit.framework: Every version/)
    const { signing, trusting } = await developerId()
    expect(sliceOf(await signed(app, signing), 'Versions/B').identifier).toBe('com.example.Kit')
    await sign(`${app}/${kit}/Versions/B`, adHoc)
    expect((await verify(app, trusting)).findings).toMatchObject([
      { severity: 'error', path: `${app}/${kit}/Versions/B` },
    ])
  })

  test('--shallow refuses versions that are signed unlike each other', async () => {
    const app = withKit({ 'Versions/B': frameworkVersion('Other') })
    await sign(`${app}/Contents/Frameworks`, adHoc)
    expect(await refusal(app, { ...adHoc, shallow: true })).toMatch(
      /Versions\/B: It is not the code/,
    )
  })

  test('with no preset, an executable in another letter case is named', async () => {
    const app = demoApp()
    renameSync(`${app}/Contents/MacOS/Demo`, `${app}/Contents/MacOS/demo`)
    expect(await refusal(app, { ...adHoc, preset: 'none' })).toContain('letter for letter')
  })

  test('a flat app with a folder named resources is named', async () => {
    const app = fileWith('Phone.app', flatBundle('Phone', 'tool-ios', { 'resources/a.txt': 'a' }))
    expect(await refusal(app)).toContain('“resources”')
  })
})

describe('damage from passing a build between jobs', () => {
  test('with no preset, lost symlinks are named', acceptance, async (context) => {
    const copy = fileWith('Demo.app', (path) =>
      execFileSync(program(context, 'cp'), ['-RL', demoApp(everyKind), path]),
    )
    expect(await refusal(copy, { ...adHoc, preset: 'none' })).toMatch(
      /Kit.framework: .*symlinks were probably lost.*repair that/,
    )
  })

  test('a lost execute permission is named', async () => {
    const app = demoApp()
    chmodSync(`${app}/Contents/MacOS/Demo`, 0o644)
    expect((await sign(app, { ...adHoc, preset: 'none' })).findings).toMatchObject([
      { code: 'not-executable', hint: expect.stringContaining('archive') },
    ])
    expect(codesOf(await verify(app, adHoc), 'warning')).toEqual(['not-executable'])
  })
})

describe('provisioning profiles', () => {
  async function profileFor(context, bundleId) {
    const signer = fileWith('signer.pem', identityPem((await authority()).application))
    const input = plist({
      Entitlements: { 'com.apple.application-identifier': `TEAM.${bundleId}` },
    })
    const args = ['cms', '-sign', '-nodetach', '-binary', '-outform', 'DER', '-signer', signer]
    return fileWith(
      'app.provisionprofile',
      execFileSync(program(context, 'openssl'), args, { input }),
    )
  }

  test('each goes, unchanged, into the bundle that it is for', acceptance, async (context) => {
    const app = demoApp(everyKind)
    const profile = [
      await profileFor(context, 'com.example.Share'),
      await profileFor(context, 'com.example.demo'),
    ]
    await signed(app, { ...adHoc, profile })
    const embedded = [`${app}/Contents/PlugIns/Share.appex`, app].map((path) =>
      readFileSync(`${path}/Contents/embedded.provisionprofile`),
    )
    expect(embedded).toEqual(profile.map((path) => readFileSync(path)))
  })

  test(
    'one that no bundle takes, or that is no profile, is an error',
    acceptance,
    async (context) => {
      const profile = [
        await profileFor(context, 'com.example.demo'),
        await profileFor(context, 'com.other'),
      ]
      expect(await refusal(demoApp(), { ...adHoc, profile })).toMatch(/^bad-profile.*com.other/)
      expect(await refusal(demoApp(), { ...adHoc, profile: fileWith('p', 'hello') })).toMatch(
        /^bad-profile/,
      )
    },
  )
})

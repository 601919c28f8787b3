import { appendFileSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { release, sign, verify } from '../../src/index.js'
import { adHoc, codesOf, offline, standIns } from '../support/apple.js'
import { addFiles, copyOf, demoApp, flipBit } from '../support/builds.js'
import { acceptance, sample } from '../support/outside.js'

describe('what Apple’s tools signed is accepted', () => {
  test.for([
    ['node-arm64', 'package/bin/node', 'developer-id-application'],
    ['node-x64', 'package/bin/node', 'developer-id-application'],
    ['bun-arm64', 'package/bin/bun', 'developer-id-application'],
    ['sentry-cli', 'package/bin/sentry-cli', 'developer-id-application'],
    ['vsce-sign', 'package/bin/vsce-sign', 'ad-hoc'],
    ['esbuild-arm64', 'package/bin/esbuild', 'linker'],
    ['rollup-arm64', 'package/rollup.darwin-arm64.node', 'linker'],
    ['sparkle-fw', 'sparklehelper-0.1.2.data/purelib/sparklehelper/bin', 'ad-hoc'],
    ['talsec-xcframework', 'package/ios/TalsecRuntime.xcframework', 'distribution'],
    ['qviple-app', 'Qviple.app', 'developer-id-application'],
    ['qviple-app', 'qviple_desktop/Qviple-macos.zip', 'developer-id-application'],
  ])('%s %s', acceptance, async ([id, path, signature], context) => {
    const { findings, items } = await verify(sample(context, id, path), offline)
    expect(findings).toEqual([])
    expect(new Set(items.flatMap(({ slices }) => slices.map((slice) => slice.signature)))).toEqual(
      new Set([signature]),
    )
  })

  test(
    'osxfuse: PowerPC slices, signatures in files, and a leaf that has since expired',
    acceptance,
    async (context) => {
      const bundle = dirname(copyOf(sample(context, 'osxfuse', 'Contents')))
      const result = await verify(bundle, offline)
      expect([codesOf(result), result.items[0].slices[0].timestamp]).toEqual([
        [],
        expect.stringMatching(/^2019/),
      ])
    },
  )

  test('a requirement, a team and a ticket can be demanded', acceptance, async (context) => {
    const path = sample(context, 'node-arm64', 'package/bin/node')
    const { teamId } = (await verify(path, offline)).items[0].slices[0]
    const requirement = `anchor apple generic and certificate leaf[subject.OU] = "${teamId}"`
    expect((await verify(path, { ...offline, requirement, teamId })).ok).toBe(true)
    for (const demand of [
      { requirement: 'identifier other' },
      { teamId: 'OTHER00000' },
      { requirement: 'anchor trusted' },
    ]) {
      expect(codesOf(await verify(path, { ...offline, ...demand }))).toEqual(['requirement-failed'])
    }
    expect(codesOf(await verify(path, { ...offline, stapled: true }))).toEqual(['not-stapled'])
  })
})

describe('what was shipped broken is refused', () => {
  test.for([
    ['osxfuse', 'package/osxfuse/libosxfuse.dylib', 'invalid-signature'],
    [
      'sparkle-fw',
      'sparklehelper-0.1.2.data/purelib/sparklehelper/Sparkle.framework',
      'bad-layout',
    ],
    ['esbuild-x64', 'package/bin/esbuild', 'unsigned'],
    ['fiftyone-electron', 'FiftyOne.app', 'invalid-signature'],
  ])('%s', acceptance, async ([id, path, code], context) => {
    expect(codesOf(await verify(sample(context, id, path), offline))).toEqual([code])
  })
})

describe('a change to a notarized app is refused', () => {
  const main = 'Contents/MacOS/Qviple'
  const nested = 'Contents/Frameworks/App.framework'
  const sliceStart = (bytes, index) => bytes.readUInt32BE(16 + 20 * index)
  const timestampAttribute = Buffer.from('060b2a864886f70d010910020e', 'hex')
  const flipAt = (file, find) => (app) =>
    flipBit(`${app}/${file}`, find(readFileSync(`${app}/${file}`)))

  test.for([
    [
      'the first slice',
      flipAt(main, (bytes) => sliceStart(bytes, 0) + 9000),
      'invalid-signature',
      '',
    ],
    [
      'the second slice',
      flipAt(main, (bytes) => sliceStart(bytes, 1) + 9000),
      'invalid-signature',
      '',
    ],
    [
      'the padding between slices',
      flipAt(main, (bytes) => sliceStart(bytes, 0) - 1),
      'invalid-signature',
      '',
    ],
    [
      'data after the slices',
      (app) => appendFileSync(`${app}/${main}`, '\0'),
      'invalid-signature',
      '',
    ],
    [
      'nested code',
      flipAt(`${nested}/Versions/A/App`, (bytes) => sliceStart(bytes, 1) + 9000),
      'invalid-signature',
      `/${nested}`,
    ],
    [
      'nested code signed again',
      (app) => sign(`${app}/${nested}`, adHoc),
      'file-modified',
      `/${nested}`,
    ],
    [
      'Info.plist',
      (app) => appendFileSync(`${app}/Contents/Info.plist`, '\n'),
      'invalid-signature',
      '',
    ],
    [
      'the seal',
      (app) => appendFileSync(`${app}/Contents/_CodeSignature/CodeResources`, '\n'),
      'invalid-signature',
      '',
    ],
    [
      'a resource',
      flipAt('Contents/Resources/AppIcon.icns', () => 100),
      'file-modified',
      '/Contents/Resources/AppIcon.icns',
    ],
    [
      'the requirements',
      flipAt(main, (bytes) => bytes.lastIndexOf(Buffer.from('fade0c00', 'hex')) + 26),
      'invalid-signature',
      '',
    ],
    [
      'the entitlements',
      flipAt(main, (bytes) => bytes.lastIndexOf(Buffer.from('fade7171', 'hex')) + 20),
      'invalid-signature',
      '',
    ],
    [
      'the timestamp',
      flipAt(main, (bytes) => bytes.lastIndexOf(timestampAttribute) + 150),
      'invalid-signature',
      '',
    ],
    [
      'the ticket',
      flipAt('Contents/CodeResources', (bytes) => bytes.length - 100),
      'invalid-ticket',
      '',
    ],
    [
      'an added file',
      (app) => writeFileSync(`${app}/Contents/Resources/new`, ''),
      'file-added',
      '/Contents/Resources/new',
    ],
    [
      'a file beside the seal',
      (app) => writeFileSync(`${app}/Contents/_CodeSignature/new`, ''),
      'file-added',
      '/Contents/_CodeSignature/new',
    ],
  ])('%s', acceptance, async ([, change, code, where], context) => {
    const app = copyOf(sample(context, 'qviple-app', 'Qviple.app'))
    await change(app)
    const { ok, findings } = await verify(app, offline)
    rmSync(app, { recursive: true })
    expect([ok, findings[0]]).toMatchObject([false, { code, path: app + where }])
  })

  test('its ticket does not pass for another app’s', acceptance, async (context) => {
    const app = demoApp()
    const { options, trusting } = await standIns()
    await release(app, options)
    const qviple = sample(context, 'qviple-app', 'Qviple.app')
    expect((await verify([app, qviple], { ...trusting, stapled: true })).ok).toBe(true)
    writeFileSync(`${app}/Contents/CodeResources`, readFileSync(`${qviple}/Contents/CodeResources`))
    expect((await verify(app, trusting)).findings).toMatchObject([
      { code: 'invalid-ticket', message: expect.stringContaining('other code') },
    ])
  })
})

test('every changed, added and missing file is listed, and a localization may be missing', async () => {
  const app = demoApp({
    'Contents/Resources/a': 'a',
    'Contents/Resources/b': 'b',
    'Contents/Resources/c': 'c',
  })
  await sign(app, adHoc)
  const resources = `${app}/Contents/Resources`
  for (const name of ['a', 'b', 'en.lproj']) rmSync(`${resources}/${name}`, { recursive: true })
  symlinkSync('c', `${resources}/b`)
  addFiles(resources, { c: 'changed', d: 'new', '.DS_Store': 'never sealed' })
  const listed = (await verify(app, offline)).findings.map(
    ({ code, path }) => `${code} ${path.slice(resources.length + 1)}`,
  )
  expect(listed.sort()).toEqual([
    'file-added d',
    'file-missing a',
    'file-modified b',
    'file-modified c',
  ])
})

test('a ._ file beside nested Mach-O code is an added file', async () => {
  const app = demoApp()
  await sign(app, adHoc)
  addFiles(app, { 'Contents/Frameworks/._libgreet.dylib': 'junk' })
  expect(codesOf(await verify(app, offline))).toEqual(['file-added'])
})

test('a team that no certificate of Apple’s vouches for does not meet --team-id', async () => {
  const claiming = { ...adHoc, teamId: 'HX7739G8FX' }
  const app = demoApp()
  await sign(app, claiming)
  expect(codesOf(await verify(app, claiming))).toEqual(['requirement-failed'])
})

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { check, package as pack, release, sign } from '../../src/index.js'
import { adHoc, developerId, offline } from '../support/apple.js'
import { binary, demoTool, fileWith, framework } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { tauriKeyPair } from '../support/feeds.js'
import { programWith } from '../support/programs.js'
import { releaseSetup } from '../support/releasing.js'
import { sparkleKeys, versionedApp } from '../support/sparkle.js'

const { signing, trusting } = await developerId()
/** The requirement of an app that another team has signed. */
const otherTeam = {
  ...signing,
  requirements: 'designated => anchor apple generic and certificate leaf[subject.OU] = OTHER00001',
}
const [oldKey, newKey] = [0, 1].map(() => ({ SUPublicEDKey: sparkleKeys().publicKey }))
const squirrel = { 'Contents/Frameworks/Squirrel.framework': framework('Squirrel') }
const thin = (arch) => ({ 'Contents/MacOS/Demo': binary(`tool-${arch}`) })
const named = (version) => ({ CFBundleVersion: version, CFBundleShortVersionString: version })

async function signed(version, { info, files, by = signing } = {}) {
  const app = versionedApp(version, info, files)
  await sign(app, by)
  return app
}

const ours =
  /^(identifier-changed|previous-|version-not|update-key|architecture-dropped|minimum-os-r)/
const verdictOf = ({ findings }) => [
  ...new Set(
    findings.flatMap(({ code, severity }) => (ours.test(code) ? `${severity} ${code}` : [])),
  ),
]

describe('check', () => {
  test.each([
    ['a plain update', {}, {}],
    ['another identifier', {}, { info: { CFBundleIdentifier: 'a.b' } }, 'error identifier-changed'],
    [
      'another signing identifier',
      {},
      { by: { ...signing, identifier: 'a.b' } },
      'error previous-requirement',
    ],
    ['another team', { by: otherTeam }, {}, 'error previous-requirement'],
    ['no certificate any more', {}, { by: adHoc }, 'error previous-requirement'],
    ['a first certificate', { by: adHoc }, {}, 'warning previous-requirement'],
    [
      'a first certificate, for Squirrel',
      { by: adHoc, files: squirrel },
      {},
      'error previous-requirement',
    ],
    [
      'the same version',
      {},
      { info: { CFBundleVersion: '1', CFBundleShortVersionString: '1.1' } },
      'error version-not-higher',
    ],
    [
      'a lower version',
      {},
      { info: { CFBundleShortVersionString: '1.0' } },
      'error version-not-higher',
    ],
    ['only a higher build', {}, { info: { CFBundleShortVersionString: '1.1' } }],
    [
      'only a higher build, for Squirrel',
      { files: squirrel },
      { info: { CFBundleShortVersionString: '1.1' } },
      'error version-not-higher',
    ],
    ['the same build', {}, { info: { CFBundleVersion: '1' } }, 'warning version-not-higher'],
    [
      'the same build, for Sparkle',
      { info: oldKey },
      { info: { ...oldKey, CFBundleVersion: '1' } },
      'error version-not-higher',
    ],
    ['a later beta', { info: named('2.0.0-beta.9') }, { info: named('2.0.0-beta.10') }],
    ['the release after a beta', { info: named('2.0.0-beta.9') }, { info: named('2.0.0') }],
    [
      'the same, for Sparkle',
      { info: { ...oldKey, ...named('2.0.0-beta.9') } },
      { info: { ...oldKey, ...named('2.0.0') } },
      'error version-not-higher',
    ],
    ['a first key', {}, { info: newKey }],
    ['no key any more', { info: oldKey }, {}, 'error update-key-changed'],
    ['another key', { info: oldKey }, { info: newKey }, 'warning update-key-changed'],
    [
      'another team with the same key',
      { info: oldKey, by: otherTeam },
      { info: oldKey },
      'warning previous-requirement',
    ],
    [
      'the same key, and no signature',
      { info: oldKey },
      { info: oldKey, by: null },
      'error previous-requirement',
    ],
    [
      'another team and key',
      { info: oldKey, by: otherTeam },
      { info: newKey },
      'error previous-requirement',
      'error update-key-changed',
    ],
    [
      'another key for a signed feed',
      { info: { ...oldKey, SURequireSignedFeed: true } },
      { info: newKey },
      'error update-key-changed',
    ],
    [
      'another key with no image',
      { info: { ...oldKey, SUVerifyUpdateBeforeExtraction: 'YES' } },
      { info: newKey },
      'error update-key-changed',
    ],
    ['a lost architecture', {}, { files: thin('arm64') }, 'warning architecture-dropped'],
    ['a later macOS', {}, { info: { LSMinimumSystemVersion: '12' } }, 'warning minimum-os-raised'],
    [
      'the first macOS for arm64',
      { files: thin('arm64'), info: { LSMinimumSystemVersion: '10.13' } },
      {},
    ],
  ])('judges %s', async (_, old, next, ...expected) => {
    const previous = await signed(1, old)
    const app = next.by === null ? versionedApp(2, next.info) : await signed(2, next)
    expect(verdictOf(await check(app, { ...trusting, previous }))).toEqual(expected)
  })

  test.each(['zip', 'tar.gz', 'dmg', 'pkg'])('looks into a %s, on either side', async (format) => {
    const [one, two] = ['1', '2'].map((name) => join(tempFolder(), `${name}.${format}`))
    await pack(await signed(1), { ...offline, output: one })
    await pack(await signed(2), { ...offline, output: two })
    expect(verdictOf(await check(two, { ...trusting, previous: one }))).toEqual([])
    const result = await check(one, { ...trusting, previous: two })
    expect(verdictOf(result)).toEqual(['error version-not-higher'])
  })

  test('takes a build for each architecture as one release', async () => {
    const builds = [
      await signed(2, { files: thin('arm64') }),
      await signed(2, { files: thin('x86_64') }),
    ]
    expect(verdictOf(await check(builds, { ...trusting, previous: await signed(1) }))).toEqual([])
  })

  test('compares programs, and refuses a last release with no code', async () => {
    const [previous, tool] = [demoTool('tool-universal'), demoTool()]
    await sign([previous, tool], signing)
    const result = await check(tool, { ...trusting, previous })
    expect(verdictOf(result)).toEqual(['warning architecture-dropped'])
    for (const wrong of [fileWith('Demo.zip', 'Not Found'), fileWith('a.txt', 'a'), 'missing'])
      await expect(check(tool, { ...trusting, previous: wrong })).rejects.toMatchObject({
        path: expect.stringContaining(wrong),
      })
  })
})

describe('release', () => {
  test('judges the signature that it plans, before it uploads', async () => {
    const { options, at, uploaded } = await releaseSetup()
    const run = async (by, more) =>
      release(versionedApp(2), {
        ...options,
        output: at('out/'),
        previous: await signed(1, { by }),
        ...more,
      })
    expect(verdictOf(await run(otherTeam))).toEqual(['error previous-requirement'])
    expect(verdictOf(await run(signing, { bundleId: 'a.b' }))).toEqual(['error identifier-changed'])
    expect([uploaded(), existsSync(at('out'))]).toEqual([[], false])
    expect(await run(signing)).toMatchObject({ ok: true, findings: [] })
    expect(await run(otherTeam, { allow: ['previous-requirement'] })).toMatchObject({ ok: true })
  })

  test('wants the Tauri key that the last release trusts', async () => {
    const { options, at } = await releaseSetup()
    const [old, other] = [tauriKeyPair(), tauriKeyPair()]
    const files = { 'Contents/MacOS/Demo': programWith({ strings: [old.publicText] }) }
    const previous = await signed(1, { files })
    const tauri = { feed: ['tauri'], package: ['tar.gz'], downloadUrl: 'https://example.com' }
    const all = { ...options, ...tauri, previous, output: at('out/'), dryRun: true }
    const run = ({ secretText }) =>
      release(versionedApp(2, named('2.0.0')), { ...all, tauriKey: secretText })
    expect(await run(old)).toMatchObject({ ok: true, findings: [] })
    expect(verdictOf(await run(other))).toEqual(['error update-key-changed'])
  })

  test('does not hold its throwaway certificate against a rehearsal', async () => {
    const options = { ...offline, rehearse: true, dryRun: true, previous: await signed(1) }
    expect(await release(versionedApp(2), options)).toMatchObject({ ok: true, findings: [] })
    const result = await release(versionedApp(1), { ...options, identifier: 'a.b' })
    expect(verdictOf(result)).toEqual(['error previous-requirement', 'error version-not-higher'])
  })
})

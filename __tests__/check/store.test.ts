// `check --for store`: a build that the store's known rules accept, and each rule broken once.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import { check, package as pack, sign } from '../../src/index.js'
import { offline } from '../support/apple.js'
import { addFiles, appBundle, binary, flatBundle, plist } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { member, profileFor } from '../support/profiles.js'

const icns = (type) => Buffer.from(`icns\0\0\0\x10${type}\0\0\0\x08`, 'latin1')
const versions = { CFBundleShortVersionString: '1.2', CFBundleVersion: '3' }

async function signAs(kind, path, more = {}) {
  await sign(path, { ...(await member(kind)).options, timestampUrl: 'none', ...more })
  return path
}

/** Each finding as its severity and Apple's number, or our code where it has none. */
async function verdict(path, options = { for: 'store' }) {
  const { certificate: _, ...trusting } = (await member('distribution')).options
  const { findings } = await check(path, { ...trusting, ...options })
  const named = ({ code, message }) => /ITMS-(\d+)/.exec(message)?.[1] ?? code
  return [...new Set(findings.map((found) => `${found.severity} ${named(found)}`))]
}

describe('a Mac app', () => {
  const noProfile = 'warning 90889'

  function macApp({ files, info, kind = 'distribution', isSandboxed = true } = {}) {
    const path = appBundle(
      'A',
      { 'Contents/Resources/A.icns': icns('ic10'), ...files },
      {
        ...versions,
        LSApplicationCategoryType: 'public.app-category.utilities',
        LSMinimumSystemVersion: '11.0',
        CFBundleIconFile: 'A',
        ...info,
      },
    )(join(tempFolder(), 'A.app'))
    return signAs(kind, path, { entitlements: { 'com.apple.security.app-sandbox': isSandboxed } })
  }

  test.for([
    ['that is in order', {}, []],
    ['with a Developer ID', { kind: 'developer-id-application' }, ['error 90034']],
    ['with no sandbox', { isSandboxed: false }, ['error 90296']],
    ['with no category', { info: { LSApplicationCategoryType: '' } }, ['error 90242']],
    ['with small icons', { files: { 'Contents/Resources/A.icns': icns('ic09') } }, ['error 90236']],
    ['for arm64 on 11', { files: { 'Contents/MacOS/A': binary('tool-arm64') } }, ['error 90869']],
    ['with an odd version', { info: { CFBundleVersion: '3-beta' } }, ['warning 90060']],
  ])('%s', async ([, change, expected]) => {
    expect((await verdict(await macApp(change))).sort()).toEqual([...expected, noProfile].sort())
  })

  test('with a store certificate is judged for the store unasked', async () => {
    expect(await verdict(await macApp(), {})).toEqual([noProfile])
  })

  test('that is judged for the notary is pointed to the store’s rules', async () => {
    const { certificate: _, ...trusting } = (await member('distribution')).options
    const { findings } = await check(await macApp(), { ...trusting, for: 'notary' })
    expect(findings.find(({ code }) => code === 'not-developer-id').hint).toContain('--for store')
  })

  test.for([
    ['that is in order', 'app-store-installer', {}, []],
    ['with a Developer ID', 'developer-id-installer', {}, ['error 90237']],
    ['of another version', 'app-store-installer', { pkgVersion: '9' }, ['error 90230']],
    ['with scripts', 'app-store-installer', { hasScripts: true }, ['error store-package']],
  ])('in a package %s', async ([, kind, { hasScripts, ...options }, expected]) => {
    const output = join(tempFolder(), 'A.pkg')
    const postinstall = { bytes: '#!/bin/sh\n', mode: 0o755 }
    const pkgScripts = hasScripts ? addFiles(tempFolder(), { postinstall }) : undefined
    await pack(await macApp(), { ...offline, ...options, pkgScripts, format: 'pkg', output })
    await signAs(kind, output, { shallow: true })
    expect((await verdict(output)).sort()).toEqual([...expected, 'warning 90270', noProfile].sort())
  })
})

describe('an app for iOS', acceptance, () => {
  async function iosApp(t, { files, info, sdk = 26, kind = 'distribution' } = {}) {
    const path = flatBundle('A', 'tool-ios', {
      'Assets.car': 'BOMStore',
      'Info.plist': plist({
        ...versions,
        CFBundleIdentifier: 'com.example.A',
        CFBundleExecutable: 'A',
        CFBundleIcons: { CFBundlePrimaryIcon: { CFBundleIconName: 'AppIcon' } },
        DTXcode: '2600',
        DTSDKName: 'iphoneos26.0',
        ...info,
      }),
      ...files,
    })(join(tempFolder(), 'A.app'))
    const bytes = readFileSync(`${path}/A`)
    const { commands } = parseMachO(bytesSource(bytes)).slices[0]
    bytes.writeUInt32LE(sdk << 16, commands.find(({ type }) => type === 0x32).offset + 16)
    writeFileSync(`${path}/A`, bytes)
    const terms = { platform: 'iOS' }
    const profile = await profileFor(t, await member(kind), 'com.example.A', terms)
    return signAs(kind, path, { profile })
  }

  const portraitIpad = { UIDeviceFamily: [1, 2], UISupportedInterfaceOrientations: ['Portrait'] }

  test.for([
    ['that is in order', {}, []],
    ['signed for development', { kind: 'development' }, ['error 90034']],
    ['of an old SDK', { sdk: 18 }, ['error 90725']],
    ['with no icon name', { info: { CFBundleIcons: {} } }, ['error 90713']],
    ['with the store’s own file', { files: { 'iTunesMetadata.plist': '' } }, ['error 90047']],
    ['with a loose binary', { files: { helper: binary('tool-ios') } }, ['warning 90171']],
    ['that does not turn on an iPad', { info: portraitIpad }, ['warning 90474']],
  ])('%s is judged for the store unasked', async ([, change, expected], t) => {
    expect(await verdict(await iosApp(t, change), {})).toEqual(expected)
  })
})

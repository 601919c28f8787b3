// The hooks, called as their tools call them, in the cases that a real build is too slow for or
// that need a Mac.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { afterPack, postPackage, verify } from '../../src/index.js'
import { adHoc, offline, standIns } from '../support/apple.js'
import { fixture } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { failureOf } from '../support/notary.js'

const host = process.platform
const onHost = (value) => Object.defineProperty(process, 'platform', { value })

let printed = ''
beforeEach(() => {
  printed = ''
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => {
    printed += text
    return true
  })
})
afterEach(() => {
  vi.restoreAllMocks()
  onHost(host)
})

/** The brackets must not be taken for a glob. */
function packed(name) {
  const folder = join(tempFolder(), '[out]', name)
  const app = join(folder, 'Demo.app')
  cpSync(fixture('Demo.app'), app, { recursive: true })
  return { folder, app }
}

function builderContext(appOutDir, electronPlatformName, config = { mac: { identity: null } }) {
  const appInfo = { productFilename: 'Demo' }
  const packager = { appInfo, config, buildResourcesDir: appOutDir }
  return { appOutDir, electronPlatformName, packager }
}

async function isSigned(app) {
  return (await verify(app, offline)).ok
}

describe.each([
  [
    'afterPack',
    (folder, platform, options) => afterPack(builderContext(folder, platform), options),
  ],
  ['postPackage', (folder, _, options) => postPackage({}, { outputPaths: [folder] }, options)],
])('%s', (_, hook) => {
  function build(platform = 'darwin') {
    const { folder, app } = packed(`Demo-${platform}-arm64`)
    return { app, call: (options) => hook(folder, platform, options) }
  }

  test('staples the app in place, with its disk image beside it', async () => {
    const { options, trusting } = await standIns()
    const { app, call } = build()
    await call({ ...options, package: 'dmg' })
    const both = [app, app.replace(/app$/, 'dmg')]
    expect((await verify(both, { ...trusting, stapled: true })).ok).toBe(true)
    expect(printed).toMatch(/^machseal: Submissions +\S+, \S+ +Accepted/m)
  })

  test.each(['linux', 'win32'])('leaves a build for %s alone', async (platform) => {
    const { app, call } = build(platform)
    await call(adHoc)
    expect([await isSigned(app), printed]).toEqual([false, ''])
  })

  test('only signs for the App Store', async () => {
    const { options, trusting, services } = await standIns()
    const { app, call } = build('mas')
    await call(options)
    expect((await verify(app, trusting)).ok).toBe(true)
    expect(services.submissions).toEqual([])
  })

  test('throws findings that are errors, and prints those that are warnings', async () => {
    const { options, signing } = await standIns()
    const { app, call } = build()
    cpSync(fixture('bin/tool-ancient'), join(app, 'Contents/MacOS/ancient'))
    expect((await failureOf(call(options))).message).toMatch(
      /MacOS\/ancient\n +error: .*\[old-sdk\].*hint \(old-sdk\)/s,
    )
    const store = build('mas')
    cpSync(fixture('bin/tool-ancient'), join(store.app, 'Contents/MacOS/ancient'))
    await store.call(signing)
    expect(printed).toMatch(/^machseal: +warning: .*\[old-sdk\]/m)
  })

  test('fails without credentials, with the hint in the message', async () => {
    const error = await failureOf(build().call(offline))
    expect(error.name).toBe('MachsealError')
    expect(error.message).toContain(`\nhint: ${error.hint}`)
  })

  test('refuses an output, wherever it is given', async () => {
    const output = tempFolder()
    const config = join(output, 'machseal.yml')
    writeFileSync(config, 'output: elsewhere\n')
    for (const given of [{ output }, { config }, { env: { MACHSEAL_OUTPUT: output } }]) {
      await expect(build().call({ ...adHoc, ...given })).rejects.toThrow('the unsigned app')
    }
  })

  test('refuses not to wait for the notary', async () => {
    const { options, services } = await standIns()
    await expect(build().call({ ...options, wait: false })).rejects.toThrow('with no verdict')
    expect(services.submissions).toEqual([])
  })

  test('says that a rehearsal leaves the app unsigned', async () => {
    const { app, call } = build()
    await call({ ...offline, rehearse: true, output: tempFolder() })
    expect(await isSigned(app)).toBe(false)
    expect(printed).toContain('goes on with the app unsigned')
  })
})

test.each([
  ['mac-universal-x64-temp', false],
  ['mac-universal-arm64-temp', false],
  ['mac-universal', true],
])('of a universal build, %s is signed: %s', async (name, expected) => {
  const { folder, app } = packed(name)
  await afterPack(builderContext(folder, 'darwin'), adHoc)
  expect(await isSigned(app)).toBe(expected)
})

test.each([
  ['linux', 'darwin', { electronFuses: { resetAdHocDarwinSignature: true } }, 'resetAdHoc'],
  ['darwin', 'darwin', {}, 'mac.identity to null'],
  ['darwin', 'mas', { mac: { identity: null }, mas: { identity: 'A' } }, 'mas.identity'],
])('on %s for %s, electron-builder may not sign afterwards', async (on, platform, config, hint) => {
  const context = builderContext(packed('mac').folder, platform, config)
  onHost(on)
  await expect(afterPack(context, adHoc)).rejects.toThrow(hint)
})

test('Forge’s hook takes each Mac folder of several, and fails on one with no app', async () => {
  const builds = ['a-linux-x64', 'a-darwin-x64', 'a-darwin-universal'].map(packed)
  await postPackage({}, { outputPaths: builds.map(({ folder }) => folder) }, adHoc)
  expect(await Promise.all(builds.map(({ app }) => isSigned(app)))).toEqual([false, true, true])
  const empty = join(tempFolder(), 'a-darwin-arm64')
  mkdirSync(empty)
  await expect(postPackage({}, { outputPaths: [empty] }, adHoc)).rejects.toThrow('holds no app')
})

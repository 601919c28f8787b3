// The hook reads electron-builder's own signing settings, where versions 26 and 27 keep them.
import { join } from 'node:path'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { afterPack, inspect, sign } from '../../src/index.js'
import { adHoc, offline, standIns } from '../support/apple.js'
import { addFiles, appBundle, binary, plist } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { member, profileFor } from '../support/profiles.js'

const key = (name) => `com.apple.security.personal-information.${name}`
const granting = (name) => plist({ [key(name)]: true })
const defaults = ['allow-jit', 'allow-unsigned-executable-memory', 'disable-library-validation']
const places = {
  app: 'Demo.app',
  helper: 'Demo.app/Contents/Frameworks/Helper (GPU).app',
  tool: 'Demo.app/Contents/Resources/[bin]/tool',
  login: 'Demo.app/Contents/Library/LoginItems/Login.app',
  plugin: 'Demo.app/Contents/PlugIns/Share.appex',
}

beforeEach(() => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  return () => write.mockRestore()
})

/** Resolves to the first slice of each of `places`, and the last words of its entitlements. */
async function build(config, { files = {}, target = 'mac', options = adHoc } = {}) {
  const projectDir = addFiles(tempFolder(), {
    ...Object.fromEntries(
      ['location', 'calendars', 'addressbook'].map((name) => [`${name}.plist`, granting(name)]),
    ),
    ...files,
  })
  const appOutDir = addFiles(join(projectDir, `${target}-arm64`), {
    [places.app]: appBundle('Demo'),
    [places.helper]: appBundle('Helper'),
    [places.tool]: binary('tool-arm64'),
    [places.login]: appBundle('Login'),
    [places.plugin]: appBundle('Share'),
  })
  const entitlements = { [key('photos-library')]: true }
  await sign(join(appOutDir, places.plugin), { ...adHoc, entitlements })
  const packager = {
    appInfo: { productFilename: 'Demo' },
    config,
    projectDir,
    buildResourcesDir: join(projectDir, 'build'),
  }
  const electronPlatformName = target === 'mac' ? 'darwin' : 'mas'
  await afterPack({ appOutDir, electronPlatformName, packager }, options)
  const { items } = await inspect(join(appOutDir, places.app), offline)
  const each = (valueIn) =>
    Object.fromEntries(
      Object.entries(places).map(([name, place]) => [
        name,
        valueIn(items.find(({ path }) => path.endsWith(place)).slices[0]),
      ]),
    )
  const lastWords = ({ entitlements = {} }) =>
    Object.keys(entitlements).map((name) => name.split('.').at(-1))
  return { slices: each((slice) => slice), granted: each(lastWords) }
}

describe.each([
  [26, (settings) => settings],
  [27, ({ signIgnore, ...settings }) => ({ sign: { ...settings, ignore: signIgnore } })],
])('version %i', (_, level) => {
  const mac = (settings) => level({ identity: null, ...settings })
  const all = {
    entitlements: 'location.plist',
    entitlementsInherit: 'calendars.plist',
    entitlementsLoginHelper: 'addressbook.plist',
  }

  test('gives each file to its own code, and leaves plug-ins theirs', async () => {
    expect((await build({ mac: mac(all) })).granted).toEqual({
      app: ['location'],
      helper: ['calendars'],
      tool: ['calendars'],
      login: ['addressbook'],
      plugin: ['photos-library'],
    })
  })

  test('gives nothing to what it is told to ignore', async () => {
    const { granted } = await build({ mac: mac({ ...all, signIgnore: ['/tool$'] }) })
    expect(granted).toMatchObject({ helper: ['calendars'], tool: [] })
  })

  test.each([
    ['mac', 'location'],
    ['mas', 'addressbook'],
    ['mas-dev', 'calendars'],
  ])('for %s, the overrides give %s', async (target, name) => {
    const config = {
      mac: mac(all),
      mas: level({ entitlements: 'addressbook.plist' }),
      masDev: level({ entitlements: 'calendars.plist' }),
    }
    const { granted } = await build(config, { target })
    expect(granted).toMatchObject({ app: [name], helper: ['calendars'] })
  })

  test('takes the requirements from build/', async () => {
    const files = { 'build/app.req': 'designated => identifier "com.example.Demo" or identifier b' }
    const { slices } = await build({ mac: mac({ requirements: 'app.req' }) }, { files })
    expect(JSON.stringify(slices.app)).toContain('or identifier')
  })

  test('fails on a file that is missing', async () => {
    const config = { mac: mac({ entitlementsInherit: 'lost.plist' }) }
    await expect(build(config)).rejects.toThrow('lost.plist')
  })
})

const plainConfig = { mac: { identity: null } }

test.each(['mac', 'mas'])('finds the files of %s by their names in build/', async (target) => {
  const files = {
    [`build/entitlements.${target}.plist`]: granting('location'),
    [`build/entitlements.${target}.inherit.plist`]: granting('calendars'),
  }
  const { granted } = await build(plainConfig, { files, target })
  expect(granted).toMatchObject({ app: ['location'], helper: ['calendars'], login: [] })
})

test('with no file, gives electron-builder’s defaults, unless the preset is off', async () => {
  expect((await build(plainConfig)).granted).toMatchObject({ app: defaults, tool: defaults })
  const options = { ...adHoc, preset: 'none' }
  expect((await build(plainConfig, { options })).granted).toMatchObject({ app: [], tool: [] })
})

test('our own options win', async () => {
  const entitlements = { [key('addressbook')]: true }
  const rules = [{ match: 'tool', entitlements }]
  const options = { ...adHoc, entitlements, rules, exclude: ['Contents/PlugIns'] }
  const { granted } = await build(plainConfig, { options })
  expect(granted).toMatchObject({ app: ['addressbook'], tool: ['addressbook'], helper: defaults })
})

test.each([
  [undefined, []],
  [true, ['runtime']],
])('for the store, hardenedRuntime: %s gives the flags %j', async (hardenedRuntime, flags) => {
  const { options } = await standIns()
  const config = { ...plainConfig, mas: { hardenedRuntime } }
  expect((await build(config, { target: 'mas', options })).slices.app.flags).toEqual(flags)
})

test('embeds the profile, and ties the app to it', acceptance, async (t) => {
  const holder = await member('developer-id-application')
  const provisioningProfile = await profileFor(t, holder, 'com.example.Demo')
  const options = { ...(await standIns()).options, ...holder.options }
  const config = { mac: { identity: null, entitlements: 'location.plist', provisioningProfile } }
  expect((await build(config, { options })).slices.app.entitlements).toEqual({
    [key('location')]: true,
    'com.apple.application-identifier': 'TEAM000001.com.example.Demo',
    'com.apple.developer.team-identifier': 'TEAM000001',
  })
})

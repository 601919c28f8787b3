import { lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sign } from '../../src/index.js'
import { codesOf, sliceOf, standIns } from '../support/apple.js'
import { binary, link, plist, snapshot } from '../support/builds.js'
import { acceptance, sample } from '../support/outside.js'
import { programWith } from '../support/programs.js'
import { image } from './images.js'
import { bundleId, containing, png, workshop } from './making.js'

const demo = binary('tool-universal')

test('a program becomes a stapled app with its icon and resources', async () => {
  const shop = workshop({ demo, 'icon.png': png(64), 'data/words.txt': 'words' })
  const before = snapshot(shop.at('demo'))
  const options = {
    appName: 'Q&A <Demo>',
    appVersion: 'v1.2.3',
    icon: 'icon.png',
    resource: ['data'],
  }
  expect((await shop.release(options)).findings).toEqual([])
  expect(readdirSync(shop.at('out'))).toEqual(['Q&A <Demo>.app'])
  expect(shop.info()).toEqual({
    CFBundleDevelopmentRegion: 'en',
    CFBundleDisplayName: 'Q&A <Demo>',
    CFBundleExecutable: 'demo',
    CFBundleIconFile: 'AppIcon.icns',
    CFBundleIdentifier: bundleId,
    CFBundleInfoDictionaryVersion: '6.0',
    CFBundleName: 'Q&A <Demo>',
    CFBundlePackageType: 'APPL',
    CFBundleShortVersionString: '1.2.3',
    CFBundleVersion: '1.2.3',
    LSMinimumSystemVersion: expect.stringMatching(/^1\d\.\d+$/),
    NSHighResolutionCapable: true,
  })
  expect(readFileSync(shop.inApp('Resources/AppIcon.icns'), 'latin1')).toMatch(/^icns/)
  expect(readFileSync(shop.inApp('Resources/data/words.txt'), 'utf8')).toBe('words')
  expect(snapshot(shop.at('demo'))).toBe(before)
})

test('the program gets its execute permission, and gives the app its oldest system', async () => {
  const shop = workshop({ 'demo-2.5.1': { ...image({ minOs: 13 }), mode: 0o600 } })
  await shop.make({ input: 'demo-2.5.1', executable: 'demo' })
  expect(lstatSync(shop.at('out/demo.app/Contents/MacOS/demo')).mode & 0o777).toBe(0o755)
  expect(shop.info()).toMatchObject({ LSMinimumSystemVersion: '13.0', CFBundleVersion: '2.5.1' })
})

test('a given property list is merged over the generated keys, however it was saved', async () => {
  const keys = {
    CFBundleIdentifier: 'com.example.given',
    CFBundleName: '$(PRODUCT_NAME)',
    CFBundleDisplayName: 'Démo',
    CFBundleExecutable: 'start',
    CFBundleIconFile: 'Face',
    CFBundleVersion: '42',
    CFBundleURLTypes: [{ CFBundleURLSchemes: ['demo'] }],
    NSHighResolutionCapable: false,
  }
  const text = `\ufeff${plist(keys).toString().replaceAll('\n', '\r\n')}`
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le')]) {
    const shop = workshop({ demo, 'more.plist': bytes, 'icon.png': png(16) })
    const options = { infoPlist: 'more.plist', icon: 'icon.png', appVersion: '2.0' }
    await shop.make({ ...options, bundleId: undefined })
    expect(shop.info()).toMatchObject({
      ...keys,
      CFBundleName: 'demo',
      CFBundleIconFile: 'Face.icns',
      CFBundleShortVersionString: '2.0',
    })
    expect(readdirSync(shop.inApp('MacOS'))).toEqual(['start'])
  }
})

test('a version in the property list that overrides the option is a warning', async () => {
  const shop = workshop({ demo, 'more.plist': plist({ CFBundleShortVersionString: '1.0' }) })
  const result = await shop.make({ infoPlist: 'more.plist', appVersion: '2.0' })
  expect(codesOf(result, 'warning')).toEqual(['ignored-options'])
})

test('the property list inside a program gives its keys, and the options win', async () => {
  const shop = workshop({ demo: binary('tool-plist') })
  const [, embedded] = /CFBundleIdentifier<\/key>\s*<string>([^<]+)/.exec(
    readFileSync(shop.at('demo'), 'latin1'),
  )
  await shop.release({ bundleId: undefined })
  expect(shop.info().CFBundleIdentifier).toBe(embedded)
  const other = workshop({ demo: binary('tool-plist') })
  await other.make({ bundleId: 'com.example.other' })
  expect(other.info().CFBundleIdentifier).toBe('com.example.other')
})

const published = {
  'demo/demo': image({ loads: ['@loader_path/libhostfxr.dylib'] }),
  'demo/createdump': image({ minOs: 12 }),
  'demo/libhostfxr.dylib': image({ id: '@rpath/libhostfxr.dylib' }),
  'demo/libalias.dylib': link('libhostfxr.dylib'),
  'demo/demo.dll': 'MZ',
  'demo/de/demo.resources.dll': 'MZ',
  'demo/runtimes/osx/native/libnative.dylib': image({ id: 'libnative.dylib' }),
}

test('a folder has its code in MacOS and its data in Resources, and looks whole from both', async () => {
  const shop = workshop({ ...published, 'demo/Info.plist': plist({ LSUIElement: true }) })
  const result = await shop.release()
  expect(result.findings).toEqual([])
  expect(sliceOf(result, 'demo.app').entitlements).toEqual({
    'com.apple.security.cs.allow-jit': true,
  })
  expect(sliceOf(result, 'libnative.dylib').signature).toBe('developer-id-application')
  expect(shop.info()).toMatchObject({ CFBundleExecutable: 'demo', LSUIElement: true })
  for (const name of Object.keys(published).map((path) => path.slice('demo/'.length))) {
    const home = /^(de\/|runtimes|demo\.dll)/.test(name) ? 'Resources' : 'MacOS'
    const real = shop.inApp(`${home}/${name.replace('alias', 'hostfxr')}`)
    expect(realpathSync(shop.inApp(`MacOS/${name}`))).toBe(real)
    expect(realpathSync(shop.inApp(`Resources/${name}`))).toBe(real)
  }
})

test('a .NET app that needs the user’s runtime may load it', async () => {
  const shop = workshop({
    'demo/demo': programWith({ strings: ['hostfxr_main'], imports: ['_dlopen'] }),
    'demo/demo.runtimeconfig.json': '{ "runtimeOptions": { "framework": {} } }',
  })
  await shop.make()
  const { signing } = await standIns()
  const { entitlements } = sliceOf(await sign(shop.at('out/demo.app'), signing), 'demo.app')
  expect(entitlements).toHaveProperty(['com.apple.security.cs.disable-library-validation'], true)
})

test('of several programs, the one that is named starts', async () => {
  const shop = workshop({ 'demo/one': image(), 'demo/two': image() })
  expect(await shop.refusal()).toMatchObject({ hint: containing('--executable: one or two') })
  await shop.make({ appName: 'Two' })
  expect(shop.info().CFBundleExecutable).toBe('two')
})

test.for([
  ['no identifier', { demo }, { bundleId: undefined }, 'demo', '--bundle-id'],
  ['a program for Linux', { demo: '\x7fELF'.padEnd(64) }, {}, 'demo', 'built for macOS'],
  ['a program for iOS', { demo: binary('tool-ios') }, {}, 'demo', 'built for macOS'],
  ['a library', { demo: binary('libgreet.dylib') }, {}, 'demo', 'Name a program'],
  ['a folder with no program', { 'demo/a/b/tool': demo }, {}, 'demo', 'directly holds it'],
  ['an absent executable', { 'demo/tool': demo }, { executable: 'x' }, 'demo', ': tool'],
  ['an oblong icon', { demo, 'a.png': png(32, 16) }, { icon: 'a.png' }, 'a.png', 'square PNG'],
  ['a JPEG', { demo, 'a.png': '\xff\xd8\xff\xe0' }, { icon: 'a.png' }, 'a.png', 'square PNG'],
  [
    'two resources of one name',
    { demo, 'a/x': '', 'b/X': '' },
    { resource: ['a/x', 'b/X'] },
    'b/X',
    'Rename',
  ],
  [
    'a variable of Xcode',
    { demo, p: plist({ A: '$(TEAM)' }) },
    { infoPlist: 'p' },
    'p',
    'Write the value',
  ],
  [
    'a version that is a number',
    { demo, p: plist({ CFBundleVersion: 4 }) },
    { infoPlist: 'p' },
    'p',
    '<string>',
  ],
])('%s is refused with the file and the remedy', async ([, files, options, path, hint]) => {
  const shop = workshop(files)
  expect(await shop.refusal(options)).toMatchObject({ path: shop.at(path), hint: containing(hint) })
})

test('an Assets.car that cannot be read is shipped, and names no icon', async () => {
  const shop = workshop({ demo, 'Assets.car': 'of another kind' })
  await shop.make({ resource: ['Assets.car'] })
  expect(shop.info()).not.toHaveProperty('CFBundleIconName')
  expect(readdirSync(shop.inApp('Resources'))).toEqual(['Assets.car'])
})

test('an Assets.car from Xcode names the icon as Xcode does', acceptance, async (t) => {
  const inSample = (path) => readFileSync(sample(t, 'qviple-app', `Qviple.app/Contents/${path}`))
  const shop = workshop({ demo, 'Assets.car': inSample('Resources/Assets.car') })
  await shop.make({ resource: ['Assets.car'] })
  const [, name] = /CFBundleIconName<\/key>\s*<string>(\w+)/.exec(inSample('Info.plist').toString())
  expect(shop.info().CFBundleIconName).toBe(name)
})

test(
  '.NET’s launcher is refused alone, unless its files are packed into it',
  acceptance,
  async (t) => {
    const bytes = readFileSync(sample(t, 'azure-mcp', 'package/dist/azmcp'))
    await workshop({ demo: bytes }).make({ dryRun: true })
    const marker = bytes.indexOf(Buffer.from('8b1202b96a612038', 'hex'))
    const bare = workshop({ demo: bytes.fill(0, marker - 8, marker) })
    await expect(bare.make()).rejects.toMatchObject({ hint: containing('whole folder') })
  },
)

import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { check, sign } from '../../src/index.js'
import { adHoc, codesOf, offline } from '../support/apple.js'
import { appBundle, link, plist, snapshot } from '../support/builds.js'
import { image, linkageOf, slicesIn, universalImage } from './images.js'
import { containing, workshop } from './making.js'

const toFrameworks = '@executable_path/../Frameworks'
const lib = { libraryPath: ['lib'] }
const library = (name, more) => image({ id: `/opt/lib/${name}`, ...more })
const frameworksOf = (shop) => readdirSync(shop.inApp('Frameworks'))

test('imports are followed to the end, through a cycle, and nothing else is copied', async () => {
  const shop = workshop({
    demo: image({ loads: ['/opt/lib/liba.dylib'], rpaths: ['/home/me/lib', '/usr/lib/swift'] }),
    'lib/liba.dylib': library('liba.dylib', {
      loads: ['@rpath/libb.dylib'],
      rpaths: ['@loader_path/../deep', '@loader_path', '@loader_path/', '@loader_path'],
    }),
    'deep/libb.dylib': { ...library('libb.dylib', { loads: ['liba.dylib'] }), mode: 0o444 },
    'lib/libunused.dylib': library('libunused.dylib'),
  })
  const before = snapshot(shop.at('lib'))
  expect((await shop.release(lib)).findings).toEqual([])
  expect(frameworksOf(shop)).toEqual(['liba.dylib', 'libb.dylib'])
  expect(linkageOf(shop.inApp('MacOS/demo'))).toMatchObject({
    loads: ['@rpath/liba.dylib'],
    rpaths: ['/usr/lib/swift', toFrameworks],
  })
  for (const [name, other] of ['ab', 'ba']) {
    expect(linkageOf(shop.inApp(`Frameworks/lib${name}.dylib`))).toMatchObject({
      id: `@rpath/lib${name}.dylib`,
      loads: [`@rpath/lib${other}.dylib`],
      rpaths: ['@loader_path'],
    })
  }
  expect(lstatSync(shop.inApp('Frameworks/libb.dylib')).mode & 0o777).toBe(0o755)
  expect(snapshot(shop.at('lib'))).toEqual(before)
})

test.for(['root', 'root/opt/homebrew', 'root/opt/homebrew/lib'])(
  'Homebrew’s library is found from %s, through its symlinks',
  async (folder) => {
    const name = '/opt/homebrew/opt/z/lib/libz.1.dylib'
    const shop = workshop({
      demo: image({ loads: [name] }),
      'root/opt/homebrew/Cellar/z/1.3/lib/libz.1.3.dylib': image({ id: name }),
      'root/opt/homebrew/Cellar/z/1.3/lib/libz.1.dylib': link('libz.1.3.dylib'),
      'root/opt/homebrew/opt/z': link('../Cellar/z/1.3'),
      'root/opt/homebrew/lib/libz.1.dylib': link('../Cellar/z/1.3/lib/libz.1.dylib'),
    })
    await shop.make({ libraryPath: [folder] })
    expect(lstatSync(shop.inApp('Frameworks/libz.1.dylib')).isFile()).toBe(true)
  },
)

test('one library under several names is copied once, and no import is repeated', async () => {
  const shop = workshop({
    demo: image({
      loads: [
        '/opt/lib/libz.1.dylib',
        '/opt/lib/libz.dylib',
        '@rpath/libz.1.dylib',
        'libcopy.dylib',
      ],
    }),
    'lib/libz.1.dylib': library('libz.1.dylib'),
    'lib/libcopy.dylib': library('libz.1.dylib'),
    'lib/libz.dylib': link('libz.1.dylib'),
  })
  expect((await shop.release(lib)).findings).toEqual([])
  expect(frameworksOf(shop)).toEqual(['libz.1.dylib'])
  expect(new Set(linkageOf(shop.inApp('MacOS/demo')).loads).size).toBe(4)
})

test('a folder for each architecture gives universal libraries', async () => {
  const shop = workshop({
    demo: universalImage({ loads: ['/opt/lib/liba.dylib'] }),
    'arm/liba.dylib': library('liba.dylib'),
    'intel/liba.dylib': library('liba.dylib', { arch: 'x86_64', loads: ['/opt/lib/libsse.dylib'] }),
    'intel/libsse.dylib': universalImage({ id: 'libsse.dylib', loads: [] }),
  })
  await shop.release({ libraryPath: ['arm', 'intel'] })
  const archsOf = (name) => Object.keys(slicesIn(shop.inApp(`Frameworks/${name}`)))
  expect(archsOf('liba.dylib')).toEqual(['x86_64', 'arm64'])
  expect(archsOf('libsse.dylib')).toEqual(['x86_64'])
  expect(linkageOf(shop.inApp('Frameworks/liba.dylib'), 'x86_64').loads).toEqual([
    '@rpath/libsse.dylib',
  ])
})

const kit = 'Kit.framework/Versions/5/Kit'
const kitInfo = plist({ CFBundleIdentifier: 'com.example.kit', CFBundleExecutable: 'Kit' })

test.for([
  [
    'with its symlinks',
    (folder) => ({
      [`${folder}/Versions/5/Resources/Info.plist`]: kitInfo,
      [`${folder}/Versions/5/Headers/Kit.h`]: '',
      [`${folder}/Versions/4/Kit`]: 'old',
      [`${folder}/Versions/Current`]: link('5'),
      [`${folder}/Headers`]: link('Versions/Current/Headers'),
    }),
  ],
  ['from a wheel', (folder) => ({ [`${folder}/Resources/Info.plist`]: kitInfo })],
])('a framework %s is copied whole, with what its helper loads', async ([, rest]) => {
  const filesFor = (arch) => ({
    [`${arch}/${kit}`]: image({ arch, id: `/Library/Frameworks/${kit}` }),
    [`${arch}/Kit.framework/Versions/5/Helpers/helper`]: image({
      arch,
      loads: ['/opt/lib/liba.dylib'],
    }),
    [`${arch}/liba.dylib`]: library('liba.dylib', { arch }),
    ...rest(`${arch}/Kit.framework`),
  })
  const shop = workshop({
    demo: universalImage({ loads: [`/Library/Frameworks/${kit}`] }),
    ...filesFor('arm64'),
    ...filesFor('x86_64'),
  })
  expect((await shop.release({ libraryPath: ['arm64', 'x86_64'] })).findings).toEqual([])
  const copy = snapshot(shop.inApp('Frameworks/Kit.framework'))
  expect(copy).toEqual({
    Kit: '-> Versions/Current/Kit',
    Resources: '-> Versions/Current/Resources',
    Versions: { 5: expect.anything(), Current: '-> 5' },
  })
  expect(Object.keys(copy.Versions[5])).toEqual(['Helpers', 'Kit', 'Resources', '_CodeSignature'])
  for (const arch of ['arm64', 'x86_64']) {
    const helper = shop.inApp('Frameworks/Kit.framework/Versions/5/Helpers/helper')
    expect(linkageOf(helper, arch).rpaths).toEqual(['@executable_path/../../../..'])
    expect(linkageOf(shop.inApp(`Frameworks/${kit}`), arch).id).toBe(`@rpath/${kit}`)
  }
})

test('a weak import is brought in if it is there, and left alone if not', async () => {
  const shop = workshop({
    demo: image({ weak: ['/opt/lib/liba.dylib', '/Library/Driver/libgone.dylib'] }),
    'lib/liba.dylib': library('liba.dylib'),
  })
  await shop.release(lib)
  const { weak } = linkageOf(shop.inApp('MacOS/demo'))
  expect(weak).toEqual(['@rpath/liba.dylib', '/Library/Driver/libgone.dylib'])
})

test('what macOS has is not copied, even if the folder has it too', async () => {
  const loads = ['/usr/lib/libz.1.dylib', '@rpath/libswiftCore.dylib']
  const shop = workshop({
    demo: image({ loads, rpaths: ['/usr/lib/swift'] }),
    'lib/libz.1.dylib': library('libz.1.dylib'),
    'lib/libswiftCore.dylib': library('libswiftCore.dylib'),
  })
  await shop.make(lib)
  expect(existsSync(shop.inApp('Frameworks'))).toBe(false)
  expect(readFileSync(shop.inApp('MacOS/demo'))).toEqual(readFileSync(shop.at('demo')))
})

test('a header with no room for an rpath gets paths from the loader', async () => {
  const files = { 'lib/liba.dylib': image({ id: 'liba.dylib', room: 16 }) }
  const shop = workshop({ demo: image({ loads: ['/opt/lib/liba.dylib'], room: 32 }), ...files })
  await shop.release(lib)
  expect(linkageOf(shop.inApp('MacOS/demo'))).toMatchObject({
    loads: ['@loader_path/../Frameworks/liba.dylib'],
    rpaths: [],
  })
  expect(readFileSync(shop.inApp('MacOS/demo')).includes('code')).toBe(true)
})

test('an existing app gets the libraries of its plug-ins, and keeps those that it ships', async () => {
  const shop = workshop({
    'Demo.app': appBundle('Demo', {
      'Contents/MacOS/Demo': image({ loads: ['/build/libown.dylib'] }),
      'Contents/Frameworks/libown.dylib': image({ id: '/build/libown.dylib' }),
      'Contents/PlugIns/sql/libsql.dylib': image({
        id: 'libsql.dylib',
        loads: ['/opt/lib/libpq.dylib'],
      }),
      'Contents/PlugIns/sql/libodbc.dylib': image({
        id: 'libodbc.dylib',
        loads: ['/opt/lib/libgone.dylib'],
      }),
    }),
    'lib/libown.dylib': library('libown.dylib', { loads: ['/opt/lib/libgone.dylib'] }),
    'lib/libpq.dylib': library('libpq.dylib'),
  })
  const { findings } = await check(shop.at('Demo.app'), offline)
  expect(findings.find(({ code }) => code === 'missing-library').hint).toContain('--library-path')
  await sign(shop.at('Demo.app'), adHoc)
  const options = { ...lib, input: 'Demo.app', package: undefined, bundleId: undefined }
  expect(codesOf(await shop.release(options), 'warning')).toEqual(['missing-library'])
  expect(frameworksOf(shop)).toEqual(['libown.dylib', 'libpq.dylib'])
  expect(linkageOf(shop.inApp('PlugIns/sql/libsql.dylib'))).toMatchObject({
    loads: ['@rpath/libpq.dylib'],
    rpaths: ['@loader_path/../../Frameworks'],
  })
})

test('an rpath that is right but for its letter case stays, as a Mac finds it', async () => {
  const rpaths = ['@executable_path/LIBS']
  const shop = workshop({
    'demo/demo': image({ loads: ['@rpath/liba.dylib'], rpaths }),
    'demo/libs/liba.dylib': library('liba.dylib'),
    'lib/readme': '',
  })
  await shop.make(lib)
  expect(linkageOf(shop.inApp('MacOS/demo')).rpaths).toEqual(rpaths)
})

test('a library beside the program does not hide its namesake in Frameworks', async () => {
  const shop = workshop({
    'demo/demo': image({ loads: ['/opt/lib/liba.dylib'], rpaths: ['@executable_path/own'] }),
    'demo/own/liba.dylib': image({ id: 'another' }),
    'lib/liba.dylib': library('liba.dylib'),
  })
  await shop.make(lib)
  expect(linkageOf(shop.inApp('MacOS/demo')).loads).toEqual([
    '@loader_path/../Frameworks/liba.dylib',
  ])
})

test('a library for a newer macOS than the program is a warning', async () => {
  const shop = workshop({
    demo: image({ loads: ['liba.dylib'] }),
    'lib/liba.dylib': library('liba.dylib', { minOs: 15 }),
  })
  expect(codesOf(await shop.make(lib), 'warning')).toEqual(['newer-library', 'unsigned'])
  writeFileSync(shop.at('more.plist'), plist({ LSMinimumSystemVersion: '15.0' }))
  const remade = await shop.make({ ...lib, infoPlist: 'more.plist' })
  expect(codesOf(remade, 'warning')).toEqual(['unsigned'])
})

const loadsA = { loads: ['/opt/lib/liba.dylib'] }

test.for([
  [
    'a library that is not found',
    {
      demo: image(loadsA),
      'lib/liba.dylib': library('liba.dylib', { loads: ['@rpath/libb.dylib'] }),
    },
    ['lib/liba.dylib', '@rpath/libb.dylib', '--library-path'],
  ],
  [
    'a library that lacks a slice',
    { demo: universalImage(loadsA), 'lib/liba.dylib': library('liba.dylib') },
    ['demo.app/Contents/MacOS/demo', 'lib/liba.dylib has no x86_64 slice', 'x86_64'],
  ],
  [
    'a library for Linux',
    { demo: image(loadsA), 'lib/liba.dylib': '\x7fELF'.padEnd(64) },
    ['demo.app/Contents/MacOS/demo', 'is not a Mach-O library', 'built for macOS'],
  ],
  [
    'a full header',
    { demo: image({ ...loadsA, room: 24 }), 'lib/liba.dylib': library('liba.dylib') },
    ['demo.app/Contents/MacOS/demo', 'no room', '-headerpad_max_install_names'],
  ],
  [
    'two libraries of one name',
    {
      demo: image({ loads: ['/a/libx.dylib', '/b/libx.dylib'] }),
      'lib/a/libx.dylib': image({ id: '/a/libx.dylib' }),
      'lib/b/libx.dylib': image({ id: '/b/libx.dylib' }),
    },
    ['lib/b/libx.dylib', 'lib/a/libx.dylib', 'one of them'],
  ],
])('%s is refused with the file and the remedy', async ([, files, [path, message, hint]]) => {
  const shop = workshop(files)
  expect(await shop.refusal(lib)).toMatchObject({
    path: shop.at(path),
    message: containing(message),
    hint: containing(hint),
  })
})

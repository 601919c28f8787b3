import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { release, sign } from '../../src/index.js'
import { assembleInputs } from '../../src/release/assembling/builds.js'
import { findAnyInputs } from '../../src/release/inputs.js'
import { standIns } from '../support/apple.js'
import { addFiles, appBundle, framework, link, snapshot } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { image, linkageOf, slicesIn, universalImage } from './images.js'
import { bundleId, containing, workshop } from './making.js'

const lib = { libraryPath: ['lib'] }
const codesOf = ({ findings }) => findings.map(({ code }) => code)
const library = (name, more) => image({ id: `/opt/lib/${name}`, ...more })

/** An app that needs a library, with a vendor's signed library in it. */
async function withVendor(vendor) {
  const shop = workshop({
    'Demo.app': appBundle('Demo', {
      'Contents/MacOS/Demo': image({ loads: ['/opt/lib/liba.dylib'] }),
      'Contents/Frameworks/libv.dylib': image({ id: '@rpath/libv.dylib', ...vendor }),
    }),
    'lib/liba.dylib': library('liba.dylib'),
  })
  const { options } = await standIns()
  const path = shop.at('Demo.app/Contents/Frameworks/libv.dylib')
  await sign(path, options)
  const all = { ...options, libraryPath: [shop.at('lib')], exclude: ['**/libv.dylib'] }
  return { ...shop, path, run: () => release(shop.at('Demo.app'), all) }
}

test('excluded code keeps its bytes, dead rpath and all', async () => {
  const { path, run, at } = await withVendor({ rpaths: ['/home/vendor/lib'] })
  const before = readFileSync(path)
  expect((await run()).ok).toBe(true)
  expect(readFileSync(path).equals(before)).toBe(true)
  expect(linkageOf(at('Demo.app/Contents/MacOS/Demo')).loads).toEqual(['@rpath/liba.dylib'])
})

test('excluded code whose import must change is refused by name', async () => {
  const { path, run, at } = await withVendor({ loads: ['/opt/lib/liba.dylib'] })
  const before = snapshot(at(''))
  await expect(run()).rejects.toMatchObject({ path, message: containing('/opt/lib/liba.dylib') })
  expect(snapshot(at(''))).toEqual(before)
})

test('one file for imports from two places is a warning, unless the folder has both', async () => {
  const files = {
    demo: image({ loads: ['/opt/v1/libssl.dylib', '/opt/v2/libssl.dylib'] }),
    'lib/v1/libssl.dylib': image({ id: '/opt/v1/libssl.dylib' }),
    'lib/v2': link('v1'),
  }
  const { findings } = await workshop(files).make({ libraryPath: ['lib/v1'] })
  expect(findings).toContainEqual(
    expect.objectContaining({
      code: 'ambiguous-library',
      message: 'It is taken for both /opt/v1/libssl.dylib and /opt/v2/libssl.dylib',
    }),
  )
  expect(codesOf(await workshop(files).make(lib))).not.toContain('ambiguous-library')
})

test('a library that is older than its importer asks for is passed over, or refused', async () => {
  const shop = workshop({
    demo: image({ loads: ['/opt/lib/liba.dylib'], version: 3 }),
    'lib/liba.dylib': library('liba.dylib', { version: 1 }),
    'new/liba.dylib': library('liba.dylib', { version: 3, loads: ['/usr/lib/libnew.dylib'] }),
  })
  expect((await shop.refusal(lib)).message).toContain('version 1.0.0, and 3.0.0 is needed')
  await shop.make({ libraryPath: ['lib', 'new'] })
  expect(linkageOf(shop.inApp('Frameworks/liba.dylib')).loads).toEqual(['/usr/lib/libnew.dylib'])
})

test.for(['arm64', 'x86_64'])('a universal framework may hold %s code alone', async (arch) => {
  const id = '@rpath/Kit.framework/Versions/A/Kit'
  const shop = workshop({
    demo: universalImage({ loads: [id] }),
    'lib/Kit.framework': framework('Kit'),
  })
  addFiles(shop.at('lib/Kit.framework/Versions/A'), {
    Kit: universalImage({ id }),
    'Libraries/libone.dylib': image({ id: 'libone.dylib', arch }),
  })
  await shop.make(lib)
  const archsOf = (path) => Object.keys(slicesIn(shop.inApp(`Frameworks/Kit.framework/${path}`)))
  expect(archsOf('Kit')).toEqual(['x86_64', 'arm64'])
  expect(archsOf('Versions/A/Libraries/libone.dylib')).toEqual([arch])
})

test('a plug-in that lacks a library is a warning, and Qt’s platform plug-in a refusal', async () => {
  const withPlugIn = (path) =>
    workshop({
      'demo/demo': image(),
      [`demo/${path}`]: image({
        id: 'p',
        loads: ['/opt/libgone.dylib'],
        weak: ['/opt/libw.dylib'],
      }),
      'lib/none': '',
    })
  const { findings } = await withPlugIn('formats/libqgif.dylib').make(lib)
  expect(findings.filter(({ code }) => code === 'missing-library')).toMatchObject([
    { severity: 'warning', path: containing('libqgif'), message: containing('libgone') },
  ])
  expect(await withPlugIn('platforms/libqcocoa.dylib').refusal(lib)).toMatchObject({
    path: containing('libqcocoa'),
    message: containing('libgone'),
  })
})

test('Qt’s windows need a platform plug-in', async () => {
  const files = {
    'demo/demo': image({ loads: ['/opt/lib/libQt6Gui.6.dylib'] }),
    'lib/libQt6Gui.6.dylib': library('libQt6Gui.6.dylib'),
  }
  expect(codesOf(await workshop(files).make(lib))).toContain('missing-plugin')
  const whole = workshop({ ...files, 'demo/platforms/libqcocoa.dylib': image({ id: 'cocoa' }) })
  expect(codesOf(await whole.make(lib))).not.toContain('missing-plugin')
})

test('an app that stays unsigned has warnings for missing libraries and for edited code', async () => {
  const { at } = workshop({
    demo: image({ loads: ['/opt/lib/liba.dylib'] }),
    'lib/liba.dylib': library('liba.dylib'),
  })
  const context = testContext()
  const inputs = await findAnyInputs([at('demo')], context)
  async function codesWith(more) {
    const options = { bundleId, wantsApp: true, staysUnsigned: true, ...more }
    return codesOf((await assembleInputs(inputs, options, context))[0].build)
  }
  expect(await codesWith({})).toEqual(['missing-library'])
  expect(await codesWith({ libraryPath: [at('lib')] })).toEqual(['unsigned'])
})

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { pendingSuffix } from '../../src/release/inputs.js'
import { plist } from '../support/builds.js'
import { image } from './images.js'
import { containing, workshop } from './making.js'

test.for([
  [0o644, 0o755],
  [0o755, 0o644],
])('scripts and helpers get their modes only if the program lost its own', async ([own, mode]) => {
  const script = { bytes: '#!/bin/sh\n', mode: 0o644 }
  const shop = workshop({
    'demo/demo': { ...image(), mode: own },
    'demo/helper': { ...image({ room: 512 }), mode: 0o644 },
    'demo/run.sh': script,
    'demo/bin/run.sh': script,
    'demo/templates/new.sh': script,
  })
  await shop.make()
  const modeOf = (path) => statSync(shop.inApp(`MacOS/${path}`)).mode & 0o777
  expect(['helper', 'run.sh', 'bin/run.sh'].map(modeOf)).toEqual([mode, mode, mode])
  expect(modeOf('templates/new.sh')).toBe(0o644)
})

test('a variable of Xcode’s is refused at any depth', async () => {
  const shop = workshop({
    demo: image(),
    'given.plist': plist({
      CFBundleURLTypes: [{ CFBundleURLName: '$(PRODUCT_BUNDLE_IDENTIFIER)' }],
    }),
  })
  const { message } = await shop.refusal({ infoPlist: 'given.plist' })
  expect(message).toContain('CFBundleURLTypes holds $(PRODUCT_BUNDLE_IDENTIFIER)')
})

test('a folder’s own Info.plist chooses among its programs', async () => {
  const shop = workshop({
    'demo/one': image(),
    'demo/two': image(),
    'demo/Info.plist': plist({ CFBundleExecutable: 'two' }),
  })
  await shop.make()
  expect(shop.info().CFBundleExecutable).toBe('two')
})

test('a program in bin still finds its libraries and data', async () => {
  const shop = workshop({
    'demo/bin/tool': image({ loads: ['@executable_path/../lib/liba.dylib'] }),
    'demo/bin/tool.conf': 'conf',
    'demo/lib/liba.dylib': image({ id: 'liba.dylib' }),
    'demo/share/words': 'words',
  })
  await shop.release()
  expect(shop.info().CFBundleExecutable).toBe('tool')
  expect(readFileSync(`${shop.inApp('MacOS')}/../share/words`, 'utf8')).toBe('words')
  expect(readFileSync(shop.inApp('MacOS/tool.conf'), 'utf8')).toBe('conf')
  const back = realpathSync.native(`${shop.inApp('lib')}/../bin/tool`)
  expect(back).toBe(realpathSync.native(shop.inApp('MacOS/tool')))
})

test('what an earlier run left in the folder is not packed', async () => {
  const shop = workshop({ 'demo/demo': image(), [`demo/demo${pendingSuffix}/kept`]: 'x' })
  await shop.make()
  expect(readdirSync(shop.inApp('MacOS'))).toEqual(['demo'])
  expect(existsSync(shop.inApp('Resources'))).toBe(false)
})

test('the version and the architecture in a name are not part of the app’s', async () => {
  const shop = workshop({ 'demo-1.2.3-arm64': image() })
  await shop.make({ input: 'demo-1.2.3-arm64' })
  expect(readdirSync(shop.at('out'))).toEqual(['demo.app'])
  expect(shop.info()).toMatchObject({ CFBundleExecutable: 'demo', CFBundleVersion: '1.2.3' })
})

test('names that differ only in case are both given', async () => {
  const shop = workshop({ 'demo/ninja': image(), 'demo/Ninja/a': 'a' })
  expect(await shop.refusal()).toMatchObject({
    message: containing('demo/ninja'),
    hint: containing('letter case'),
  })
})

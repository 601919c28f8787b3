import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { package as pack, sign, unsign, verify } from '../../src/index.js'
import { filesUnder, signaturesIn } from '../formats/signed-parts.js'
import { adHoc, offline, sliceOf } from '../support/apple.js'
import {
  addFiles,
  binary,
  copyOf,
  demoApp,
  demoTool,
  fileWith,
  fixture,
  snapshot,
} from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, program, sample } from '../support/outside.js'

const library = 'Contents/Frameworks/libgreet.dylib'

async function signedApp() {
  const app = demoApp()
  await sign(app, adHoc)
  return app
}

test(
  'takes every signature, seal and the ticket out of an app that Apple’s tools made',
  acceptance,
  async (t) => {
    const output = join(tempFolder(), 'Qviple.app')
    const { items } = await unsign(sample(t, 'qviple-app', 'Qviple.app'), { ...offline, output })
    expect(items.length).toBeGreaterThan(20)
    expect(items.every(({ path }) => path.startsWith(output))).toBe(true)
    const files = filesUnder(output)
    expect(files.filter((path) => /_CodeSignature|CodeResources/.test(path))).toEqual([])
    expect(files.flatMap(signaturesIn)).toEqual([])
  },
)

test('signing again gives the same bytes, and unsigned code stays as it is', async () => {
  const app = await signedApp()
  const before = snapshot(app)
  await unsign(app, offline)
  await sign(app, adHoc)
  expect(snapshot(app)).toEqual(before)
  const tool = demoTool('tool-x86_64')
  await unsign(tool, offline)
  expect(readFileSync(tool)).toEqual(readFileSync(fixture('bin/tool-x86_64')))
})

test.for([{ shallow: true }, { exclude: ['*.dylib'] }])(
  '%j spares nested code',
  async (options) => {
    const app = await signedApp()
    const before = snapshot(app)
    const { plan } = await unsign(app, { ...offline, ...options, dryRun: true })
    expect(plan.steps.map(({ action }) => action)).toEqual(['keep', 'unsign'])
    expect(snapshot(app)).toEqual(before)
    const result = await unsign(app, { ...offline, ...options })
    expect(sliceOf(result, library).signature).toBe('ad-hoc')
    expect((await verify(join(app, library), offline)).ok).toBe(true)
    expect(existsSync(join(app, 'Contents/_CodeSignature'))).toBe(false)
  },
)

test('reaches into a zip', async () => {
  const output = join(tempFolder(), 'Demo.zip')
  await pack(await signedApp(), { ...offline, format: 'zip', output })
  await unsign(output, offline)
  const { items } = await verify(output, offline)
  expect(items.flatMap(({ slices }) => slices.map(({ signature }) => signature))).toEqual(
    Array(4).fill(undefined),
  )
})

test('a signed jar is changed only if its own signature may go', acceptance, async (t) => {
  const folder = addFiles(tempFolder(), {
    tool: binary('tool-arm64'),
    'META-INF/MANIFEST.MF': 'Manifest-Version: 1.0\r\n\r\n',
    'META-INF/A.SF': '',
    'META-INF/A.RSA': '',
  })
  const jar = join(tempFolder(), 'a.jar')
  execFileSync(program(t, 'zip'), ['-qr', jar, '.'], { cwd: folder })
  await expect(unsign(jar, offline)).rejects.toMatchObject({ code: 'signed-archive' })
  await unsign(jar, { ...offline, unsignArchives: true })
  expect(readFileSync(jar).includes('A.SF')).toBe(false)
  expect(sliceOf(await verify(jar, offline), 'tool').signature).toBeUndefined()
})

test('a disk image is again as it was built', async () => {
  const output = join(tempFolder(), 'Demo.dmg')
  await pack(await signedApp(), { ...offline, format: 'dmg', output })
  const before = snapshot(output)
  await sign(output, { ...adHoc, shallow: true })
  expect(snapshot(output)).not.toBe(before)
  await unsign(output, offline)
  expect(snapshot(output)).toBe(before)
})

test('a package loses its signature and ticket, and keeps its members', acceptance, async (t) => {
  const original = sample(t, 'dwt-pkg', 'package/dist/dist/DynamicWebTWAINServiceSetup.pkg')
  const copy = copyOf(original)
  await unsign(copy, offline)
  const members = (path) => {
    const folder = tempFolder()
    execFileSync(program(t, 'bsdtar'), ['-xf', path, '-C', folder])
    return snapshot(folder)
  }
  expect(members(copy)).toEqual(members(original))
  const marks = (path) =>
    ['t8lr', 'Developer ID Installer'].map((mark) => readFileSync(path).includes(mark))
  expect([marks(original), marks(copy)]).toEqual([
    [true, true],
    [false, false],
  ])
})

test('refuses a file that is not code, and an exclusion that matches nothing', async () => {
  await expect(unsign(fileWith('a', 'text'), offline)).rejects.toMatchObject({ code: 'no-code' })
  const typo = unsign(demoApp(), { ...offline, exclude: ['nope'] })
  await expect(typo).rejects.toMatchObject({ code: 'usage' })
})

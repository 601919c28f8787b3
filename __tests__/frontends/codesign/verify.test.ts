import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import {
  addFiles,
  copyOf,
  demoApp,
  demoTool,
  fileWith,
  flipBit,
  framework,
  link,
} from '../../support/builds.js'
import { codesign, done, linesOf } from '../../support/codesign.js'
import { acceptance, sample } from '../../support/outside.js'
import { firstIsQuick } from '../../support/sweeps.js'

const nested = 'Contents/Frameworks/F.framework'
const badResource = 'a sealed resource is missing or invalid'
const badSignature = 'invalid signature (code or signature have been modified)'

let signed = ''
beforeAll(async () => {
  signed = demoApp({ [nested]: framework('F'), 'Contents/Resources/out': link('/etc') })
  await done('-s-', '--deep', signed)
})

/** The lines of a verification of a changed copy, with its path written as APP. */
async function verdict(change, ...args) {
  const app = copyOf(signed)
  await change(app)
  const { status, stdout, stderr } = await codesign('--verify', ...args, app)
  const lines = (text) => linesOf(text.replaceAll(app, 'APP'))
  return { status, out: lines(stdout), err: lines(stderr) }
}

const append = (path) => (app) => appendFileSync(join(app, path), '\n')

test('says nothing of valid code unless it is verbose', async () => {
  expect(await verdict(() => {})).toEqual({ status: 0, out: [], err: [] })
  expect((await verdict(() => {}, '-v')).err).toEqual([
    'APP: valid on disk',
    'APP: satisfies its Designated Requirement',
  ])
})

firstIsQuick([
  [
    'Info.plist',
    append('Contents/Info.plist'),
    ['APP: invalid Info.plist (plist or signature have been modified)', 'In architecture: arm64'],
  ],
  [
    'seal',
    append('Contents/_CodeSignature/CodeResources'),
    ['APP: invalid resource directory (directory or signature have been modified)'],
  ],
  [
    'missing seal',
    (app) => rmSync(join(app, 'Contents/_CodeSignature'), { recursive: true }),
    ['APP: code has no resources but signature indicates they must be present'],
  ],
  [
    'executable',
    (app) => flipBit(join(app, 'Contents/MacOS/Demo'), 16384 + 5000),
    [`APP: ${badSignature}`, 'In architecture: x86_64'],
  ],
  [
    'nested signature',
    (app) => done('--remove-signature', join(app, nested)),
    [
      'APP: code object is not signed at all',
      `In subcomponent: APP/${nested}`,
      'In architecture: arm64',
    ],
  ],
])('names a changed %s', async ([, change, err]) => {
  expect(await verdict(change)).toEqual({ status: 1, out: [], err })
})

test('lists the changed files on standard output when it is verbose', acceptance, async () => {
  const change = (app) => {
    rmSync(join(app, 'Contents/Resources/greeting.txt'))
    addFiles(app, { 'Contents/Resources/new': '' })
  }
  expect(await verdict(change, '-v')).toEqual({
    status: 1,
    err: [`APP: ${badResource}`],
    out: [
      'file added: APP/Contents/Resources/new',
      'file missing: APP/Contents/Resources/greeting.txt',
    ],
  })
  expect((await verdict(change, '--ignore-resources')).status).toBe(0)
  expect(await verdict((app) => done('-fs-', '-ix', join(app, nested)), '-v')).toEqual({
    status: 1,
    err: ['APP: nested code is modified or invalid'],
    out: [`file modified: APP/${nested}`],
  })
})

test('looks at the resources of nested code only with --deep', async () => {
  const change = (app) => addFiles(app, { [`${nested}/Versions/A/Resources/new`]: '' })
  expect((await verdict(change)).status).toBe(0)
  expect((await verdict(change, '--deep')).err).toEqual([
    `APP: ${badResource}`,
    `In subcomponent: APP/${nested}`,
  ])
})

test('looks at where symlinks lead only with --strict', acceptance, async () => {
  expect((await verdict(() => {}, '--strict=sideband')).status).toBe(0)
  expect((await verdict(() => {}, '--strict')).err).toEqual([
    'APP: invalid destination for symbolic link in bundle',
  ])
})

test('--no-strict passes a bad layout, but never changed code', acceptance, async () => {
  const stray = (app) => addFiles(app, { stray: '' })
  expect((await verdict(stray)).err).toEqual(['APP: unsealed contents present in the bundle root'])
  expect((await verdict(stray, '--no-strict')).status).toBe(0)
  const tool = demoTool()
  appendFileSync(tool, 'payload')
  expect((await codesign('-v', tool)).stderr).toContain('main executable failed strict validation')
  await done('-v', '--no-strict', tool)
  flipBit(tool, 5000)
  expect((await codesign('-v', '--no-strict', tool)).stderr).toContain(badSignature)
})

test('-a looks at one slice, and every path is looked at', acceptance, async () => {
  const tool = demoTool('tool-universal')
  await done('-v', '-a', 'arm64', tool)
  expect((await codesign('-v', '--arch=i386', tool)).stderr).toContain('object file format')
  const text = fileWith('text', '')
  expect(linesOf((await codesign('-v', text, tool)).stderr)).toEqual([
    `${text}: code object is not signed at all`,
    `${tool}: code object is not signed at all`,
    'In architecture: x86_64',
  ])
})

test('intact code that fails a requirement gives 3', async () => {
  const tool = demoTool()
  await done('-s-', '-ia.b', '-r=designated => identifier other', tool)
  await done('-v', '-R', fileWith('requirement', 'identifier "a.b"\n'), tool)
  expect(await codesign('-v', '-R=anchor apple', tool)).toMatchObject({
    status: 3,
    stderr: 'test-requirement: code failed to satisfy specified code requirement(s)\n',
  })
  expect(await codesign('-vv', tool)).toMatchObject({
    status: 3,
    stderr: `${tool}: valid on disk\n${tool}: does not satisfy its designated Requirement\n`,
  })
})

test('passes what Apple’s tools signed and stapled', acceptance, async (t) => {
  const requirement = '-R=notarized and anchor apple generic'
  const app = sample(t, 'qviple-app', 'Qviple.app')
  const { stderr } = await done('-vv', '--deep', '--strict', requirement, app)
  expect(linesOf(stderr).at(-1)).toBe(`${app}: explicit requirement satisfied`)
})

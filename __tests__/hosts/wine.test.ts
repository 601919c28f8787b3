// @module-tag acceptance
// The built command on the Windows build of Node, under Wine. That is Node's own Windows code, but
// Wine is not Windows: docs/evidence.md lists what this cannot show. Results are judged on this host.
import { execFile, execFileSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { extract, sign, verify } from '../../src/index.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { adHoc, codesOf, identityPem, offline, standIns } from '../support/apple.js'
import { addFiles, appBundle, binary, framework, snapshot } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { authority } from '../support/notary.js'
import { program } from '../support/outside.js'
import { cleanEnvironment, distFolder } from '../support/run.js'
import { bytesOf, file, link, pythonList, treeOf } from '../support/zip.js'

const onDriveZ = (path) => `Z:${path.replaceAll('/', '\\')}`
const preload = onDriveZ(join(import.meta.dirname, 'wine-preload.cjs'))
const cli = onDriveZ(join(distFolder, 'cli.js'))

/** Resolves to the JSON result, with the exit `status` and `stderr`. */
function onWindows(t, cwd, args, env = {}) {
  const node = program(t, 'windows-node')
  return new Promise((resolve, reject) => {
    const line = ['--require', preload, cli, ...args, '--json']
    execFile(node, line, { cwd, env: cleanEnvironment(env) }, (error, stdout, stderr) => {
      if (stdout) resolve({ ...JSON.parse(stdout), status: error?.code ?? 0, stderr })
      else reject(error ?? new Error(stderr))
    })
  })
}

const folderWith = (files) => addFiles(tempFolder(), files)
const script = { bytes: '#!/bin/sh\n', mode: 0o755 }

/** Holds all that a Windows disk cannot: links, odd modes and forbidden names. */
function zippedApp(t) {
  const source = folderWith({
    'A.app': appBundle('A', {
      'Contents/Frameworks/Kit.framework': framework('Kit'),
      'Contents/Resources/what?: a\\b*.': 'name',
      'Contents/Resources/caf\u00e9': 'decomposed for an image',
      'Contents/Resources/marked': { bytes: 'no program', mode: 0o755 },
      'Contents/Resources/fixed': { bytes: 'read-only', mode: 0o444 },
    }),
  })
  const folder = tempFolder()
  execFileSync(program(t, 'zip'), ['-qry', join(folder, 'A.zip'), 'A.app'], { cwd: source })
  return { folder, app: join(source, 'A.app') }
}

async function extracted(container) {
  const output = tempFolder()
  await extract(container, { ...offline, output })
  return output
}

async function expectSameResources(container, below, app) {
  const copy = join(await extracted(container), below)
  const resources = (bundle) =>
    JSON.parse(JSON.stringify(snapshot(join(bundle, 'Contents/Resources'))).normalize())
  expect(resources(copy)).toEqual(resources(app))
  expect(snapshot(join(copy, 'Contents/Frameworks/Kit.framework/Versions/Current'))).toBe('-> A')
}

describe('a zip', () => {
  test('is signed to the same bytes as on this host', async (t) => {
    const { folder } = zippedApp(t)
    const signingTime = '2024-01-02T03:04:05Z'
    await sign(join(folder, 'A.zip'), { ...adHoc, signingTime, output: join(folder, 'here.zip') })
    const args = ['sign', 'A.zip', '--ad-hoc', '--signing-time', signingTime]
    expect(await onWindows(t, folder, args)).toMatchObject({ status: 0, outputs: ['A.zip'] })
    expect(readFileSync(join(folder, 'A.zip'))).toEqual(readFileSync(join(folder, 'here.zip')))
  })

  test('is released and packed with its links, modes and names', async (t) => {
    const { folder, app } = zippedApp(t)
    const { env, trusting } = await standIns()
    const args = ['release', 'A.zip', '--package', 'dmg,pkg', '--output', 'out\\']
    const result = await onWindows(t, folder, args, {
      ...env,
      MACHSEAL_APPLE_ROOT: onDriveZ(env.MACHSEAL_APPLE_ROOT),
      MACHSEAL_INSTALLER_CERTIFICATE: identityPem((await authority()).installer),
    })
    expect(result.error).toBeUndefined()
    expect(result).toMatchObject({ status: 0, outputs: ['out/A.zip', 'out/A.dmg', 'out/A.pkg'] })
    const outputs = result.outputs.map((output) => join(folder, output))
    expect(codesOf(await verify(outputs, { ...trusting, stapled: true }))).toEqual([])
    await expectSameResources(outputs[0], 'A.app', app)
    await expectSameResources(outputs[1], 'A.app', app)
    await expectSameResources(outputs[2], 'com.example.A.pkg/Payload/A.app', app)
  })
})

describe('a folder', () => {
  const app = (files = {}) =>
    folderWith({
      'A.app': appBundle('A', {
        'Contents/Resources/run.sh': script,
        'Contents/Resources/notes.txt': 'text',
        ...files,
      }),
    })

  test('is released, and packed with the modes that a Mac needs', async (t) => {
    const folder = app()
    const args = ['release', 'A.app', '--rehearse', '--package', 'zip,dmg', '--output', 'out']
    const result = await onWindows(t, folder, args)
    expect([result.status, result.findings]).toEqual([0, []])
    expect(result.stderr).toContain('Windows keeps no execute permissions')
    const members = pythonList(t, readFileSync(join(folder, 'out/A.zip')))
    expect(Object.fromEntries(members.map(({ name, mode }) => [name, mode]))).toMatchObject({
      'A.app/Contents/': 0o40755,
      'A.app/Contents/MacOS/A': 0o100755,
      'A.app/Contents/Resources/run.sh': 0o100755,
      'A.app/Contents/Resources/notes.txt': 0o100644,
      'A.app/Contents/_CodeSignature/CodeResources': 0o100644,
    })
    const copy = join(await extracted(join(folder, 'out/A.dmg')), 'A.app/Contents')
    expect(['', 'MacOS/A', 'Info.plist'].map((path) => statSync(join(copy, path)).mode)).toEqual([
      0o40755, 0o100755, 0o100644,
    ])
  })

  test('is signed in place, read-only files too', async (t) => {
    const folder = app()
    const executable = join(folder, 'A.app/Contents/MacOS/A')
    chmodSync(executable, 0o555)
    const result = await onWindows(t, folder, ['sign', '.\\a.APP\\', '--ad-hoc'])
    expect([result.status, result.findings, readdirSync(folder)]).toEqual([0, [], ['A.app']])
    expect(statSync(executable).mode & 0o222).toBe(0)
    expect(codesOf(await verify(join(folder, 'A.app'), offline))).toEqual([])
  })

  test('stays whole if one of its files is held open', async (t) => {
    const folder = app({ 'Contents/Frameworks/libgreet.dylib': binary('libgreet.dylib') })
    const withoutModes = () => JSON.stringify(snapshot(folder)).replace(/"100\d+ /g, '"')
    const before = withoutModes()
    const env = { HELD_OPEN: 'A.app\\Contents\\MacOS\\A' }
    const { status, error } = await onWindows(t, folder, ['sign', 'A.app', '--ad-hoc'], env)
    expect([status, error.code, withoutModes()]).toEqual([2, 'io', before])
    expect(error.hint).toContain('close whatever has it open')
  })

  test('a framework whose symlinks Git checked out as text is repaired in a zip', async (t) => {
    const kit = framework('Kit', {
      'Versions/Current': 'A',
      Kit: 'Versions/Current/Kit',
      Resources: 'Versions/Current/Resources',
    })
    const folder = app({ 'Contents/Frameworks/Kit.framework': kit })
    const { error } = await onWindows(t, folder, ['sign', 'A.app', '--ad-hoc', '--dry-run'])
    expect(error).toMatchObject({ code: 'io', hint: expect.stringContaining('machseal package') })
    await onWindows(t, folder, ['package', 'A.app', '--output', 'A.zip'])
    expect((await onWindows(t, folder, ['sign', 'A.zip', '--ad-hoc'])).status).toBe(0)
    expect(codesOf(await verify(join(folder, 'A.zip'), adHoc))).toEqual([])
  })
})

describe('paths', () => {
  const tool = binary('tool-x86_64')

  test('a glob may have a drive, backslashes and parentheses', async (t) => {
    const folder = folderWith({ 'Program Files (x86)/a': tool, 'Program Files (x86)/b': tool })
    const pattern = onDriveZ(join(folder, 'Program Files (x86)/*'))
    const { outputs } = await onWindows(t, tempFolder(), ['sign', pattern, '--ad-hoc'])
    expect(outputs).toEqual(['a', 'b'].map((name) => `Z:${folder}/Program Files (x86)/${name}`))
  })

  test.for([
    ['a drive that is not there', ['a\\tool', '--output', 'Q:\\x\\y'], 'no such file or folder'],
    ['the top of a drive', ['C:\\'], 'top of a drive'],
    ['results that differ only in case', ['a\\tool', 'b\\TOOL', '--output', 'out'], 'Two results'],
  ])('refuses %s', async ([, args, words], t) => {
    const folder = folderWith({ 'a/tool': tool, 'b/TOOL': tool })
    const { status, error } = await onWindows(t, folder, ['sign', ...args, '--ad-hoc'])
    expect([status, error.message]).toEqual([2, expect.stringContaining(words)])
    expect(readdirSync(folder)).toEqual(['a', 'b'])
  })
})

test.for([
  ['a way out by backslashes', { '..\\..\\out': file('') }, 'cannot hold a file of that name'],
  ['a stream', { 'a:b': file('') }, 'cannot hold a file of that name'],
  ['a control character', { 'Icon\r': file('') }, 'cannot hold a file of that name'],
  ['names that differ only in case', { 'd/a': file('1'), 'd/A': file('2') }, 'only in case'],
  ['a symlink, without the privilege', { a: file(''), b: link('a') }, 'Developer Mode'],
])('extract refuses %s, and writes nothing', async ([, entries, words], t) => {
  const folder = folderWith({ 'A.zip': bytesOf(await writeZip(treeOf(entries), testContext())) })
  const { status, error } = await onWindows(t, folder, ['extract', 'A.zip', '--output', 'x\\y'])
  expect([status, readdirSync(folder)]).toEqual([2, ['A.zip']])
  expect(`${error.message} ${error.hint}`).toContain(words)
})

test('extract names the links and modes that it leaves out', async (t) => {
  const entries = { Applications: link('/Applications'), tool: file('', { mode: 0o755 }) }
  const folder = folderWith({ 'A.zip': bytesOf(await writeZip(treeOf(entries), testContext())) })
  const { findings } = await onWindows(t, folder, ['extract', 'A.zip', '--output', 'x'])
  expect([readdirSync(join(folder, 'x')), findings.map(({ message }) => message)]).toEqual([
    ['tool'],
    [
      'Symlinks that Windows would change are not written: Applications',
      'Windows keeps no execute permissions: tool',
    ],
  ])
})

import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'rolldown'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { patchPackages } from '../scripts/bundle/patches.mjs'
import { standIns } from './support/apple.js'
import { tempFolder } from './support/context.js'
import { distFolder, runAction, runCli, runNode } from './support/run.js'

const root = join(distFolder, '..')
const read = (path) => readFileSync(join(root, path), 'utf8')

/** A project that has the package, and nothing else, in node_modules. */
function consumer() {
  const cwd = tempFolder()
  for (const name of ['dist', 'package.json']) {
    cpSync(join(root, name), join(cwd, 'node_modules/machseal', name), { recursive: true })
  }
  return cwd
}

test('the command is executable and knows its version', async () => {
  expect(read('dist/cli.js')).toMatch(/^#!\/usr\/bin\/env node\n/)
  if (process.platform !== 'win32') expect(statSync(join(distFolder, 'cli.js')).mode & 1).toBe(1)
  const { version } = JSON.parse(read('package.json'))
  expect((await runCli(['--version'])).stdout).toBe(`${version}\n`)
})

test('holds one undici, and none of the XML code that `plist` depends on', () => {
  const chunksWith = (text) =>
    readdirSync(distFolder).filter(
      (name) => name.endsWith('.js') && read(`dist/${name}`).includes(text),
    )
  expect(chunksWith('undici.globalDispatcher')).toEqual(['undici.js'])
  expect(read('dist/licenses.txt').match(/^(undici|plist|xmlbuilder)(?= \d)/gm)).toEqual([
    'plist',
    'undici',
  ])
})

test('a patch whose file is not in the bundle fails the build', async () => {
  const input = join(root, 'src/core/bytes.ts')
  await expect(build({ input, write: false, plugins: [patchPackages()] })).rejects.toThrow(
    'found no such file',
  )
})

test('action.yml has no default but the command, and names the outputs that are set', async () => {
  const { inputs, outputs, runs } = parse(read('action.yml'))
  expect(Object.keys(inputs).filter((name) => 'default' in inputs[name])).toEqual(['command'])
  expect(runs).toEqual({ using: 'node24', main: 'dist/action.js' })
  const run = await runAction({})
  expect(run.status).toBe(2)
  expect(Object.keys(run.outputs)).toEqual(Object.keys(outputs))
})

test.each([
  ['module', "import * as machseal from 'machseal'"],
  ['commonjs', "const machseal = require('machseal')"],
])('the library loads as %s, exports little and prints nothing', async (type, load) => {
  const program = `${load}
    machseal.notaryList({ job: 1 }).catch((error) => console.log(
      JSON.stringify([Object.keys(machseal), error instanceof machseal.MachsealError, error.code])))`
  const { json } = await runNode([`--input-type=${type}`, '-e', program], { cwd: consumer() })
  const names =
    'MachsealError afterPack check diff extract feed identityExport identityGenerate identityImport identityList identityRequest identityShow identitySparkle inspect notarize notaryList notaryLog notaryStatus package postPackage release sign staple universal unsign verify'
  expect(json).toEqual([names.split(' '), true, 'usage'])
})

test('the types stand alone, and refuse wrong options', async () => {
  const cwd = consumer()
  const program = `import { type Options, type Result, type OptionsOf, MachsealError, sign, verify } from 'machseal'
    const options: Options = { digest: ['sha256'], rules: [{ match: 'a', flags: 'none' }] }
    const result: Result = await sign(['a'], { ...options, signingTime: new Date(), certificate: undefined })
    export const code: string = new MachsealError('usage', String(result.ok)).code
    const narrow: OptionsOf<'verify'> = { stapled: true, jobs: 1, env: {} }
    export const count: number = (await verify('a', narrow)).items.length
    export const wide: Result = await verify('a', { ...options, adHoc: true })
    // @ts-expect-error
    export const unused: OptionsOf<'verify'> = { adHoc: true }
    // @ts-expect-error
    sign('a', { digest: ['md5'] })
    // @ts-expect-error
    sign('a', { adhoc: true })
    // @ts-expect-error
    sign('a', { rules: [{ match: 'a', jobs: 1 }] })`
  writeFileSync(join(cwd, 'use.mts'), program)
  const flags = ['--noEmit', '--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext']
  const tsc = join(root, 'node_modules/typescript/bin/tsc')
  expect(await runNode([tsc, ...flags, 'use.mts'], { cwd })).toMatchObject({
    status: 0,
    stdout: '',
  })
  expect(read('dist/types/options/settings.d.ts')).toMatch(/\*\/\n +adHoc:/)
})

test('the library leaves the `fetch` of its host alone', async () => {
  const { env } = await standIns()
  // Node 20's fetch doubles this header, which a newer undici's dispatcher refuses.
  const program = `import { notaryList } from 'machseal'
    const { ok } = await notaryList()
    const request = { method: 'POST', body: 'a', headers: { 'content-length': '1' } }
    const answer = await fetch(new URL('/nothing', process.env.MACHSEAL_NOTARY_URL), request)
    console.log(JSON.stringify([ok, answer.ok]))`
  const { json } = await runNode(['--input-type=module', '-e', program], { cwd: consumer(), env })
  expect(json).toEqual([true, false])
})

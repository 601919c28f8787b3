// Assembling as a part of a release: its tasks, where its results go, and that its parts stay.
import { readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { package as pack, release, sign, verify } from '../../src/index.js'
import { adHoc, codesOf, offline } from '../support/apple.js'
import { addFiles, appBundle, binary, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { releaseSetup } from '../support/releasing.js'

const thinApp = (arch) => appBundle('Demo', { 'Contents/MacOS/Demo': binary(`tool-${arch}`) })
const halves = () =>
  addFiles(tempFolder(), { 'a/Demo.app': thinApp('arm64'), 'i/Demo.app': thinApp('x86_64') })
const slices = () =>
  addFiles(tempFolder(), { 'a/demo': binary('tool-arm64'), 'i/demo': binary('tool-x86_64') })
const factsIn = (folder, { artifacts }) =>
  artifacts.map(({ path, arch, stapled }) => [relative(folder, path), arch, stapled])
const bundleId = 'com.example.demo'

test('two apps are merged beside their folders, and the same glob works again', async () => {
  const { options } = await releaseSetup()
  const folder = halves()
  const before = snapshot(folder)
  for (const _ of [1, 2]) {
    const all = { ...options, universal: true, package: 'zip' }
    expect(factsIn(folder, await release(join(folder, '*/Demo.app'), all))).toEqual([
      ['universal/Demo.app', 'universal', true],
      ['universal/Demo.zip', 'universal', true],
    ])
  }
  expect(snapshot(folder)).toMatchObject(before)
})

test('archives of two apps are merged into the app that the output names', async () => {
  const { options } = await releaseSetup()
  const folder = halves()
  const archives = []
  for (const [half, format] of Object.entries({ a: 'zip', i: 'tar.gz' }))
    archives.push(...(await pack(join(folder, half, 'Demo.app'), { ...offline, format })).outputs)
  const output = join(folder, 'Both.app')
  const result = await release(archives, { ...options, universal: true, output })
  expect(factsIn(folder, result)).toEqual([['Both.app', 'universal', true]])
})

test('halves in two formats are merged twice into their own folder', async () => {
  const { options } = await releaseSetup()
  const [folder, dist] = [halves(), tempFolder()]
  for (const [half, name] of Object.entries({ a: 'arm.zip', i: 'intel.tar.gz' }))
    await pack(join(folder, half, 'Demo.app'), { ...offline, output: join(dist, name) })
  const all = { ...options, universal: true, package: 'tar.gz', output: dist }
  for (const _ of [1, 2]) {
    const { outputs } = await release(join(dist, '*'), all)
    expect(outputs).toEqual([join(dist, 'Demo.app'), join(dist, 'Demo.tar.gz')])
  }
})

test.for([
  ['another app', { bundleId: 'org.other' }, 'a', /its identifier is org.other/],
  ['another architecture', { bundleId }, 'i', /it has x86_64 code/],
])('%s at a place that nobody named is kept', async ([, ofOld, half, reason]) => {
  const folder = slices()
  const output = join(folder, 'a/demo.app')
  await pack(join(folder, half, 'demo'), { ...offline, ...ofOld, output })
  await sign(output, adHoc)
  const again = pack(join(folder, 'a/demo'), { ...offline, bundleId, format: 'app' })
  await expect(again).rejects.toThrow(reason)
})

test('so is an app that the user keeps by hand', async () => {
  const folder = slices()
  const make = (more) =>
    pack(join(folder, 'a/demo'), { ...offline, bundleId, format: 'app', ...more })
  await make()
  await make()
  addFiles(folder, { 'a/demo.app/Contents/Resources/mine.txt': 'text' })
  await expect(make()).rejects.toThrow(/holds Contents.Resources/)
  const output = join(folder, 'new')
  expect((await make({ output })).outputs).toEqual([join(output, 'demo.app')])
})

test('sign merges too, but packs nothing', async () => {
  const folder = halves()
  const run = (name) =>
    sign(join(folder, '?/Demo.app'), { ...adHoc, universal: true, output: join(folder, name) })
  const { outputs } = await run('Both.app')
  const { ok, items } = await verify(outputs, offline)
  expect([ok, items[0].slices.map(({ arch }) => arch)]).toEqual([true, ['x86_64', 'arm64']])
  await expect(run('Both.dmg')).rejects.toThrow(/sign builds no dmg/)
})

test('the result may not replace one of its parts', async () => {
  const { options } = await releaseSetup()
  const folder = halves()
  const before = snapshot(folder)
  const paths = ['a', 'i'].map((half) => join(folder, half, 'Demo.app'))
  for (const output of paths) {
    await expect(release(paths, { ...options, universal: true, output })).rejects.toThrow(
      /would replace an input/,
    )
  }
  expect(snapshot(folder)).toEqual(before)
})

test('slices become an app in an image, and a dry run lists each step', async () => {
  const { options } = await releaseSetup()
  const folder = slices()
  const all = { ...options, package: 'app,dmg', bundleId, appName: 'Demo' }
  const { plan } = await release(join(folder, '*/demo'), { ...all, dryRun: true })
  expect(plan.tasks.slice(0, 3).map(({ action }) => action)).toEqual(['merge', 'bundle', 'sign'])
  expect(readdirSync(folder)).toEqual(['a', 'i'])
  expect(factsIn(folder, await release(join(folder, '*/demo'), all))).toEqual([
    ['Demo.app', 'universal', true],
    ['Demo.dmg', 'universal', true],
  ])
})

test('a glob passes over the app and the image of the last run', async () => {
  const { options, at, uploaded } = await releaseSetup()
  const folder = addFiles(tempFolder(), { demo: binary('tool-arm64') })
  const all = { ...options, package: 'app,dmg', bundleId, appName: 'Other', receipt: at('r.json') }
  const run = () => release(join(folder, '*'), all)
  expect((await run()).outputs).toEqual((await run()).outputs)
  expect(uploaded()).toEqual(['Other.dmg', 'Other.zip'])
})

test('package makes an unsigned app, and warns of options that reach none', async () => {
  const folder = slices()
  const [program, output] = [join(folder, 'a/demo'), join(folder, 'Demo.app')]
  const made = await pack(program, { ...offline, bundleId, output })
  expect(factsIn(folder, made)).toEqual([['Demo.app', 'arm64', undefined]])
  const zipped = await pack(program, { ...offline, format: 'zip', appName: 'Demo' })
  expect(codesOf(zipped, 'warning')).toEqual(['unused-option'])
})

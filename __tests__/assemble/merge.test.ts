import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import { parseDictionary } from '../../src/formats/plist/plist.js'
import { plistToJson } from '../../src/formats/plist/value.js'
import { extract, package as pack, sign, universal, verify } from '../../src/index.js'
import { adHoc, offline } from '../support/apple.js'
import { addFiles, binary, flipBit, framework, link, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { halves, tool } from '../support/halves.js'
import { failureOf } from '../support/notary.js'

const slicesOf = (path) => parseMachO(bytesSource(readFileSync(path))).slices
const archsOf = (path) => slicesOf(path).map(({ arch }) => arch)
const infoOf = (app) => plistToJson(parseDictionary(readFileSync(join(app, 'Contents/Info.plist'))))
const codesOf = ({ findings }) => findings.map(({ code }) => code)
const isIntel = (arch) => arch === 'x86_64'
const vendor = 'Contents/Frameworks/Vendor.framework'

test('joins every program, keeps the rest, and gives the same in either order', async () => {
  const { folder, apps, output } = await halves((arch) => ({
    'Contents/Helpers/helper': tool(arch),
    'Contents/Resources/text': 'same',
    'Contents/Resources/link': link('text'),
    [`Contents/Resources/data.${arch}.bin`]: arch,
    'Contents/Resources/.DS_Store': arch,
  }))
  const before = apps.map(snapshot)
  expect(codesOf(await universal(apps, { ...offline, output }))).toEqual(['unsigned'])
  for (const program of ['MacOS/Demo', 'Helpers/helper']) {
    expect(archsOf(join(output, 'Contents', program))).toEqual(['x86_64', 'arm64'])
  }
  const resources = snapshot(join(output, 'Contents/Resources'))
  expect(Object.keys(resources)).toEqual(['data.arm64.bin', 'data.x86_64.bin', 'link', 'text'])
  expect(resources.link).toBe('-> text')
  await universal(apps.toReversed(), { ...offline, output: join(folder, 'other/') })
  expect(snapshot(join(folder, 'other/Demo.app'))).toEqual(snapshot(output))
  expect(apps.map(snapshot)).toEqual(before)
  await sign(output, adHoc)
  expect((await verify(output, offline)).ok).toBe(true)
})

test('drops the seals and tickets that merging breaks, and keeps a vendor’s', async () => {
  const { apps, output } = await halves(() => ({ [vendor]: framework('Vendor') }))
  for (const app of apps) {
    await sign(app, adHoc)
    addFiles(app, { 'Contents/CodeResources': `the ticket of ${app}` })
  }
  await universal(apps, { ...offline, output })
  expect(readdirSync(join(output, 'Contents'))).toEqual(['Frameworks', 'Info.plist', 'MacOS'])
  expect((await verify(join(output, vendor), offline)).ok).toBe(true)
})

test('takes one thin program that each half has signed in its own way, and warns', async () => {
  const helper = 'Contents/Helpers/helper'
  const { apps, output } = await halves(() => ({ [helper]: tool('x86_64') }))
  await sign(join(apps[1], helper), { ...adHoc, identifier: 'other' })
  const { findings } = await universal(apps, { ...offline, output })
  expect(archsOf(join(output, helper))).toEqual(['x86_64'])
  expect(findings[0]).toMatchObject({ code: 'not-universal', message: /no arm64 code/ })
})

test('of a universal file that differs, each Mac gets the slice that its half had', async () => {
  const helper = 'Contents/Helpers/helper'
  const { apps, output } = await halves(() => ({ [helper]: binary('tool-universal') }))
  await sign(join(apps[1], helper), { ...adHoc, identifier: 'other' })
  await universal(apps, { ...offline, output })
  const sizes = (app) => slicesOf(join(app, helper)).map(({ source }) => source.size)
  expect(sizes(apps[0])).not.toEqual(sizes(apps[1]))
  expect(sizes(output)).toEqual([sizes(apps[0])[0], sizes(apps[1])[1]])
})

test('an Info.plist may differ in what belongs to the architecture or the machine', async () => {
  const { apps, output } = await halves(undefined, (arch) => ({
    LSMinimumSystemVersion: isIntel(arch) ? '10.13' : '10.9',
    LSArchitecturePriority: [arch],
    BuildMachineOSBuild: arch,
  }))
  await universal(apps, { ...offline, output })
  expect(infoOf(output)).toMatchObject({ LSMinimumSystemVersion: '10.9' })
  expect(infoOf(output)).not.toHaveProperty('LSArchitecturePriority')
})

test('files that Xcode compiles anew each time are taken from the Intel half', async () => {
  const menu = 'Contents/Frameworks/Electron Framework.framework/Resources/MainMenu.nib/a.nib'
  const catalog = 'Contents/Resources/Assets.car'
  const { apps, output } = await halves((arch) => ({ [menu]: arch, [catalog]: arch[0] }))
  await universal(apps.toReversed(), { ...offline, output })
  const texts = [menu, catalog].map((path) => readFileSync(join(output, path), 'utf8'))
  expect(texts).toEqual(['x86_64', 'x'])
  addFiles(apps[0], { [catalog]: 'another icon' })
  await expect(universal(apps, { ...offline, output })).rejects.toThrow('It differs')
})

test('merges plain folders, and apps whose main program is a script', async () => {
  const { folder, apps, output } = await halves((arch) => ({
    'Contents/MacOS/Demo': { bytes: '#!/bin/sh\n', mode: 0o755 },
    'Contents/MacOS/real': tool(arch),
  }))
  await universal(apps, { ...offline, output })
  expect(archsOf(join(output, 'Contents/MacOS/real'))).toEqual(['x86_64', 'arm64'])
  const both = join(folder, 'both')
  await universal([join(folder, 'arm64'), join(folder, 'x86_64')], { ...offline, output: both })
  expect(snapshot(join(both, 'Demo.app'))).toEqual(snapshot(output))
})

test('takes archives, and writes one', async () => {
  const { folder, apps, output } = await halves(() => ({ [vendor]: framework('Vendor') }))
  const archives = ['a.zip', 'b.tar.gz'].map((name) => join(folder, name))
  for (const [index, app] of apps.entries())
    await pack(app, { ...offline, output: archives[index] })
  await universal(apps, { ...offline, output })
  for (const name of ['Demo.zip', 'Demo.tar.gz']) {
    const unpacked = join(tempFolder(), 'out')
    await universal(archives, { ...offline, output: join(folder, name) })
    await extract(join(folder, name), { ...offline, output: unpacked })
    expect(snapshot(join(unpacked, 'Demo.app'))).toEqual(snapshot(output))
  }
})

test('repairs a half that has lost its symlinks and modes', async () => {
  const { folder, apps, output } = await halves((arch) => ({
    'Contents/MacOS/Demo': { ...tool(arch), mode: isIntel(arch) ? 0o644 : 0o755 },
    [vendor]: framework('Vendor'),
  }))
  const flat = join(folder, 'flat/Demo.app')
  const filter = (path) => !/Vendor\.framework\/(Vendor|Resources|Versions\/Current)$/.test(path)
  cpSync(apps[0], flat, { recursive: true, filter })
  await universal([flat, apps[1]], { ...offline, output })
  expect(snapshot(join(output, vendor))).toEqual(snapshot(join(apps[1], vendor)))
  expect(statSync(join(output, 'Contents/MacOS/Demo')).mode & 0o111).toBe(0o111)
})

test('a glob passes over the last result', async () => {
  const { folder, output } = await halves()
  const pattern = join(folder, '*/Demo.app')
  await universal(pattern, { ...offline, output })
  expect((await universal(pattern, { ...offline, output })).outputs).toEqual([output])
})

const data = 'Contents/Resources/data'
const info = 'Contents/Info.plist'

test.for([
  ['another app', info, /different apps/, {}, { CFBundleIdentifier: 'com.example.other' }],
  ['another version', info, /different versions.*"2"/, { [data]: 'b' }, { CFBundleVersion: '2' }],
  ['another key', info, /LSUIElement is not set here, but true/, {}, { LSUIElement: true }],
  ['a file that differs', data, /differs from the one in .*arm64/, { [data]: 'b' }],
  [
    'a file on one side',
    'Contents/more/file',
    /missing from .*x86_64/,
    { 'Contents/more/file': '' },
  ],
  ['a link for a file', data, /a file, but a symlink to other/, { [data]: link('other') }],
  ['code for data', data, /differs/, { [data]: tool('arm64') }],
  [
    'code for iOS',
    'Contents/MacOS/Demo',
    /another system/,
    { 'Contents/MacOS/Demo': binary('tool-ios') },
  ],
  ['one architecture', 'Demo.app', /holds x86_64 too/, { 'Contents/MacOS/Demo': tool('x86_64') }],
])('refuses %s, names the file and writes nothing', async ([, path, words, files, keys = {}]) => {
  const { folder, apps, output } = await halves(
    (arch) => ({ [data]: 'a', ...(isIntel(arch) ? {} : files) }),
    (arch) => (isIntel(arch) ? {} : keys),
  )
  const error = await failureOf(universal(apps, { ...offline, output }))
  expect(error.message).toMatch(words)
  expect(error.path.endsWith(path), error.path).toBe(true)
  expect(error.hint).toBeTruthy()
  expect(readdirSync(folder)).toEqual(['arm64', 'x86_64'])
})

test('refuses thin code of one architecture that differs, and an input as the output', async () => {
  const helper = 'Contents/Helpers/helper'
  const { apps, output } = await halves(() => ({ [helper]: tool('x86_64') }))
  await expect(universal(apps, { ...offline, output: apps[1] })).rejects.toThrow('replace an input')
  flipBit(join(apps[1], helper), 4000)
  await expect(universal(apps, { ...offline, output })).rejects.toThrow('x86_64 code differs')
})

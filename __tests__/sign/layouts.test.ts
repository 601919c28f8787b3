// Whatever lies where in an app, signing either refuses it clearly or gives a result that verifies.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { parseDictionary } from '../../src/formats/plist/plist.js'
import { defaultRules } from '../../src/formats/seal/rules.js'
import { check, sign, verify } from '../../src/index.js'
import { adHoc, codesOf, offline } from '../support/apple.js'
import {
  addFiles,
  appBundle,
  binary,
  flatBundle,
  framework,
  frameworkVersion,
  link,
  plist,
} from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'

const app = (files = {}) => appBundle('A', files)(join(tempFolder(), 'A.app'))
const many = (count, nameOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [nameOf(index), 'data']))

async function addedRules(files) {
  const path = app(files)
  const { findings } = await sign(path, adHoc)
  expect(codesOf(await verify(path, offline))).toEqual([])
  const seal = parseDictionary(readFileSync(`${path}/Contents/_CodeSignature/CodeResources`))
  const usual = defaultRules('Resources/').rules2
  return [[...seal.get('rules2').keys()].filter((pattern) => !usual.has(pattern)), findings.length]
}

test('a folder of data takes one rule and one finding, even with some code in it', async () => {
  const files = many(40, (index) => `Contents/MacOS/lib/${index % 4}/m${index}.pyc`)
  const code = { 'Contents/MacOS/lib/0/_ssl.so': binary('plugin.bundle') }
  expect(await addedRules({ ...files, ...code })).toEqual([['^MacOS/lib($|/)'], 1])
})

test('many files of one extension take one rule, unless code has that extension too', async () => {
  const files = many(5, (index) => `Contents/MacOS/Part${index}.dll`)
  expect(await addedRules(files)).toEqual([['^MacOS/[^/]*\\.dll$'], 1])
  const [rules] = await addedRules({ ...files, 'Contents/MacOS/n.dll': binary('plugin.bundle') })
  expect(rules).toHaveLength(5)
})

test('a bundle whose name has no dot is signed, and sealed by its files', async () => {
  const runtime = appBundle('java', { 'Contents/Home/lib/libjvm.dylib': binary('libgreet.dylib') })
  expect(await addedRules({ 'Contents/PlugIns/jre': runtime })).toEqual([['^PlugIns/jre($|/)'], 1])
})

test('a folder that is only named like an app is a plain folder', async () => {
  const library = 'Microsoft.NETCore.App/8.0.0/libcoreclr.dylib'
  const files = { [`Contents/Resources/${library}`]: binary('libgreet.dylib') }
  expect(await addedRules(files)).toEqual([[], 0])
})

const folders = [
  ...['', 'MacOS', 'Frameworks', 'PlugIns', 'Resources', 'Helpers', 'Library', 'LoginItems'],
  ...['lib', 'v1.2', 'Contents', 'Versions', 'A', '_CodeSignature', 'x.dSYM', 'en.lproj', 'B.app'],
]
const names = [
  ...['jre', 'B', 'B.app', 'B.framework', 'B.bundle', 'b.dll', 'a+(b', 'Info.plist', 'Current'],
  ...['CodeResources', '_CodeSignature', '.DS_Store', 'PkgInfo', 'MacOS', 'PlugIns', 'Resources'],
]
const things = {
  data: 'data',
  script: { bytes: '#!/bin/sh\n', mode: 0o755 },
  tool: binary('tool-arm64'),
  library: binary('libgreet.dylib'),
  link: link('.'),
  plist: plist({ CFBundleExecutable: 'B' }),
  app: appBundle('B'),
  scriptApp: appBundle('B', { 'Contents/MacOS/B': '#!/bin/sh\n' }),
  flat: flatBundle('B', 'tool-arm64'),
  framework: framework('B'),
  version: frameworkVersion('B'),
  resources: (path) => addFiles(path, { 'Contents/Info.plist': plist({}) }),
}
const placed = fc.tuple(
  fc.array(fc.constantFrom(...folders), { maxLength: 3 }),
  fc.constantFrom(...names),
  fc.constantFrom(...Object.keys(things)),
)

async function expectSignedOrRefused(layout) {
  const path = app()
  for (const [above, name, thing] of layout) {
    try {
      addFiles(path, { [join('Contents', ...above, name)]: things[thing] })
    } catch (error) {
      // Two things may want one place.
      if (!/^E(EXIST|NOTDIR|ISDIR|LOOP|NOENT)$/.test(error.code)) throw error
    }
  }
  const refusal = (error) => {
    if (!(error instanceof MachsealError) || error.code === 'internal') throw error
  }
  await check(path, offline).catch(refusal)
  // The second run meets the signatures and seals that the first has left.
  for (const _ of [1, 2]) {
    if (!(await sign(path, adHoc).catch(refusal))) return
    const { findings } = await verify(path, offline)
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([])
  }
}

const anyLayout = fc.asyncProperty(
  fc.array(placed, { minLength: 1, maxLength: 4 }),
  expectSignedOrRefused,
)

test('any layout is signed validly or refused', () =>
  fc.assert(anyLayout, { seed: 1, numRuns: 15 }))

test('many more layouts are too', { ...acceptance, timeout: 600_000 }, () =>
  fc.assert(anyLayout, { seed: 2, numRuns: 200 }),
)

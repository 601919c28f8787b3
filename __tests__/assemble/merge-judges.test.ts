// @module-tag acceptance
// Merged apps, judged by @electron/universal, @electron/asar and Apple's lipo.
import { execFileSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { parseDictionary } from '../../src/formats/plist/plist.js'
import { plistToJson } from '../../src/formats/plist/value.js'
import { check, release, universal } from '../../src/index.js'
import { tool as installed } from '../recipes/project.js'
import { offline, standIns } from '../support/apple.js'
import { addFiles } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { halves, sha256, tool } from '../support/halves.js'
import { program, sample } from '../support/outside.js'

const judge = (name) => installed(`npm/node_modules/app-builder-lib/node_modules/@electron/${name}`)
const asar = () => createRequire(import.meta.url)(judge('asar'))

/** It refuses to run off a Mac, though `lipo` is all that it needs of one. */
function mergedByElectron(t, [x64AppPath, arm64AppPath], more = {}) {
  const folder = tempFolder()
  symlinkSync(program(t, 'apple-lipo'), join(folder, 'lipo'))
  const options = { x64AppPath, arm64AppPath, outAppPath: join(folder, 'Out.app'), ...more }
  const script = `const { makeUniversalApp } = require(process.argv[1])
    Object.defineProperty(process, 'platform', { value: 'darwin' })
    makeUniversalApp(JSON.parse(process.argv[2]))`
  execFileSync(process.execPath, ['-e', script, judge('universal'), JSON.stringify(options)], {
    env: { PATH: folder + delimiter + process.env.PATH, TMPDIR: folder },
  })
  return options.outAppPath
}

function slicesByLipo(t, path) {
  const lipo = (...args) => execFileSync(program(t, 'apple-lipo'), [path, ...args]).toString()
  const thin = join(tempFolder(), 'thin')
  const archs = lipo('-archs').trim().split(' ')
  return archs.map((arch) => {
    lipo('-thin', arch, '-output', thin)
    return `${arch} ${sha256(readFileSync(thin))}`
  })
}

/**
 * Two differences are left out. lipo starts an Intel slice at 4 KiB, where we do at 16 KiB as
 * codesign does. And the judge writes every Info.plist anew, each with the table of integrity.
 */
function describeTree(t, app, below = '') {
  const path = join(app, below)
  const stats = lstatSync(path)
  if (stats.isSymbolicLink()) return { [below]: `-> ${readlinkSync(path)}` }
  if (stats.isDirectory()) {
    const inner = readdirSync(path).map((name) => describeTree(t, app, join(below, name)))
    return Object.assign({ [below]: 'folder' }, ...inner)
  }
  const bytes = readFileSync(path)
  let content = sha256(bytes)
  if (bytes.toString('hex', 0, 4) === 'cafebabe') content = slicesByLipo(t, path)
  if (below.endsWith('Info.plist')) {
    content = plistToJson(parseDictionary(bytes))
    if (below !== 'Contents/Info.plist') delete content.ElectronAsarIntegrity
  }
  return { [below]: { content, isExecutable: (stats.mode & 0o100) !== 0 } }
}

test('FiftyOne merges as @electron/universal merges it, and is released', {
  timeout: 600_000,
}, async (t) => {
  const apps = ['fiftyone-x64', 'fiftyone-electron'].map((name) => sample(t, name, 'FiftyOne.app'))
  const output = join(tempFolder(), 'FiftyOne.app')
  const { findings } = await universal(apps, { ...offline, output })
  expect(findings.map(({ code }) => code)).toEqual(['unsigned'])
  expect(describeTree(t, output)).toEqual(describeTree(t, mergedByElectron(t, apps)))
  const { options, trusting } = await standIns()
  expect((await release(output, options)).ok).toBe(true)
  expect((await check(output, trusting)).ok).toBe(true)
})

/** Halves whose archives @electron/asar has packed. */
function packedHalves(filesOf) {
  return halves(async (arch) => {
    const source = addFiles(tempFolder(), {
      'package.json': JSON.stringify({ name: 'demo', main: 'main.js' }),
      'lib/unpacked.node': tool(arch),
      'lib/inside.so': tool(arch),
      // One whole block, and one that is not.
      'blocks.data': Buffer.alloc(4 << 20, 1),
      ...filesOf(arch),
    })
    const resources = tempFolder()
    await asar().createPackageWithOptions(source, join(resources, 'app.asar'), { unpack: '*.node' })
    const inner = ['app.asar', 'app.asar.unpacked/lib/unpacked.node']
    return Object.fromEntries(
      inner.map((name) => [`Contents/Resources/${name}`, readFileSync(join(resources, name))]),
    )
  })
}

test('archives that must stay apart get the same files as from @electron/universal', async (t) => {
  const { apps, output } = await packedHalves((arch) => ({ 'main.js': `'${arch}'` }))
  await universal(apps, { ...offline, output })
  const [ours, theirs] = [output, mergedByElectron(t, apps)].map((app) => {
    const tree = describeTree(t, app)
    const entry = join(app, 'Contents/Resources/app.asar')
    const { ElectronAsarIntegrity: table } = tree['Contents/Info.plist'].content
    expect(table['Resources/app.asar'].hash).toBe(sha256(asar().getRawHeader(entry).headerString))
    // The entry script is our own.
    delete table['Resources/app.asar']
    tree['Contents/Resources/app.asar'] = JSON.parse(asar().extractFile(entry, 'package.json'))
    return tree
  })
  // The judge also joins the unpacked modules of the Intel half, which only Intel code loads.
  const module = 'Contents/Resources/app-x64.asar.unpacked/lib/unpacked.node'
  expect(theirs[module].content[0]).toBe(`x86_64 ${ours[module].content}`)
  theirs[module] = ours[module]
  expect(ours).toEqual(theirs)
})

test('@electron/asar unpacks a merged archive, and describes its files as we do', async (t) => {
  const { apps, output } = await packedHalves(() => ({ 'main.js': 'same' }))
  await universal(apps, { ...offline, output })
  const archive = join(output, 'Contents/Resources/app.asar')
  const [files, repacked] = [tempFolder(), join(tempFolder(), 'app.asar')]
  asar().extractAll(archive, files)
  for (const name of ['lib/unpacked.node', 'lib/inside.so']) {
    const expected = ['x86_64', 'arm64'].map((arch) => `${arch} ${sha256(tool(arch).bytes)}`)
    expect(slicesByLipo(t, join(files, name))).toEqual(expected)
  }
  await asar().createPackageWithOptions(files, repacked, { unpack: '*.node' })
  expect(asar().getRawHeader(archive).header).toEqual(asar().getRawHeader(repacked).header)
})

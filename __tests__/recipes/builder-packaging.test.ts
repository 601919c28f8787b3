// What the hooks build: images by electron-builder's settings, and one universal app from two.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { withImageSettings } from '../../src/frontends/hooks/builder-image.js'
import { afterPack, postPackage, verify } from '../../src/index.js'
import { adHoc, offline, standIns } from '../support/apple.js'
import { addFiles, appBundle } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { sha256, tool } from '../support/halves.js'

beforeEach(() => void vi.spyOn(process.stderr, 'write').mockImplementation(() => true))
afterEach(() => void vi.restoreAllMocks())

function imageSettings(config, files = {}, own = {}) {
  const projectDir = addFiles(tempFolder(), files)
  const build = { path: 'dist/Demo.app', projectDir, buildResourcesDir: join(projectDir, 'build') }
  const notices = []
  const context = { report: ({ message }) => notices.push(message) }
  const macros = { productName: 'Demo', version: '1.2.3' }
  const settings = withImageSettings(build, config, macros, { package: ['dmg'], ...own }, context)
  return { settings, notices, at: (path) => join(projectDir, path) }
}

test('takes the dmg settings, and lists those that it cannot', () => {
  const config = {
    title: ['$', '{productName} $', '{version}'].join(''),
    icon: 'volume.icns',
    background: 'art/back.png',
    window: { width: 600, height: 400 },
    iconSize: 100,
    iconTextSize: 14,
    license: { de_DE: 'de.txt', en_US: 'en.txt' },
    contents: [
      { x: 1, y: 2 },
      { x: 3, y: 4, type: 'link', path: '/Applications' },
      { x: 5, y: 6, type: 'file', path: 'README.md' },
      { x: 900, y: 900, type: 'file', path: '.background' },
    ],
  }
  const files = { 'build/volume.icns': '', 'art/back.png': '', 'build/en.txt': '' }
  const { settings, notices, at } = imageSettings(config, files)
  expect(settings).toEqual({
    package: ['dmg'],
    volumeName: 'Demo 1.2.3',
    volumeIcon: at('build/volume.icns'),
    background: at('art/back.png'),
    windowSize: { width: 600, height: 400 },
    iconSize: 100,
    iconPosition: [
      ['Demo.app', { x: 1, y: 2 }],
      ['Applications', { x: 3, y: 4 }],
      ['README.md', { x: 5, y: 6 }],
    ],
    extraFile: [at('README.md')],
    dmgLicense: at('build/en.txt'),
  })
  expect(notices).toEqual([expect.stringMatching(/without de\.txt, iconTextSize$/)])
})

test('finds the files in build/ by their names, and lets our own options win', () => {
  const files = { 'build/background.png': '', 'build/icon.icns': '', 'build/license_en.rtf': '' }
  const { settings, at } = imageSettings({}, files)
  expect(settings).toMatchObject({
    background: at('build/background.png'),
    volumeIcon: at('build/icon.icns'),
    dmgLicense: at('build/license_en.rtf'),
    windowSize: undefined,
    iconSize: 80,
    iconPosition: [
      ['Demo.app', { x: 130, y: 220 }],
      ['Applications', { x: 410, y: 220 }],
    ],
  })
  const own = { volumeName: 'Own', background: 'own.png' }
  const off = { title: 'Theirs', icon: null, license: null }
  expect(imageSettings(off, files, own).settings).toEqual({ package: ['dmg'], ...own })
  expect(imageSettings({}).settings).toEqual({ package: ['dmg'] })
  expect(imageSettings({}, files, { package: ['zip'] }).settings).toEqual({ package: ['zip'] })
})

const builds = { x64: [1, 'x86_64', 'mac'], arm64: [3, 'arm64', 'mac-arm64'] }
const appFor = (arch) =>
  appBundle('Demo', { 'Contents/MacOS/Demo': tool(arch) }, { CFBundleShortVersionString: '1.0' })

/** electron-builder, as far as the hook sees it. Its zip target only records what it is given. */
async function runBuilder(names, options, dmg = {}) {
  const outDir = join(tempFolder(), '[dist]')
  const zipped = []
  const zip = { name: 'zip', build: async (...given) => zipped.push(given) }
  const packager = {
    appInfo: { productFilename: 'Demo' },
    config: { mac: { identity: null }, dmg },
    buildResourcesDir: outDir,
    platform: 'mac',
    packagerOptions: {
      targets: new Map([['mac', new Map(names.map((name) => [builds[name][0], []]))]]),
    },
  }
  for (const [arch, cpu, folder] of names.map((name) => builds[name])) {
    const appOutDir = addFiles(join(outDir, folder), { 'Demo.app': appFor(cpu) })
    const context = { appOutDir, outDir, arch, targets: [zip], packager }
    await afterPack({ ...context, electronPlatformName: 'darwin' }, options)
    await zip.build(join(appOutDir, 'Demo.app'), arch)
  }
  return { outDir, zipped }
}

test('named images lie beside electron-builder’s zip, which is left to it', async () => {
  const { options, trusting } = await standIns()
  const checksums = join(tempFolder(), 'SHA256SUMS')
  const artifactName = '{name}-{version}-{arch}'
  const asked = { ...options, package: ['dmg', 'zip'], feed: 'electron', artifactName, checksums }
  const { outDir } = await runBuilder(['x64', 'arm64'], asked, { contents: [{ x: 99, y: 99 }] })
  const images = ['Demo-1.0-arm64.dmg', 'Demo-1.0-x86_64.dmg']
  expect(readdirSync(outDir)).toEqual([...images, 'mac', 'mac-arm64'])
  expect(readdirSync(join(outDir, 'mac'))).toEqual(['Demo.app'])
  for (const image of images) {
    const line = `${sha256(readFileSync(join(outDir, image)))}  .*${image}`
    expect(readFileSync(checksums, 'utf8')).toMatch(new RegExp(line))
  }
  const stapled = [...images, 'mac/Demo.app'].map((name) => join(outDir, name))
  expect((await verify(stapled, { ...trusting, stapled: true })).ok).toBe(true)
})

const archsOf = ({ ok, items }) => ok && items[0].slices.map(({ arch }) => arch)

test('with `universal`, electron-builder’s targets get only the merged app', async () => {
  const { outDir, zipped } = await runBuilder(['arm64', 'x64'], { ...adHoc, universal: true })
  const app = join(outDir, 'mac-universal/Demo.app')
  expect(zipped).toEqual([[app, 4]])
  expect(archsOf(await verify(app, offline))).toEqual(['x86_64', 'arm64'])
})

function forgeFolders(names) {
  const out = tempFolder()
  return names.map((name) =>
    addFiles(join(out, `Demo-darwin-${name}`), { 'Demo.app': appFor(builds[name][1]) }),
  )
}

test('with `universal`, Forge’s makers find only the merged app', async () => {
  const outputPaths = forgeFolders(['x64', 'arm64'])
  await postPackage({}, { outputPaths }, { ...adHoc, universal: true })
  const out = dirname(outputPaths[0])
  expect(readdirSync(out)).toEqual(['Demo-darwin-universal'])
  const verified = await verify(join(out, 'Demo-darwin-universal/Demo.app'), offline)
  expect(archsOf(verified)).toEqual(['x86_64', 'arm64'])
})

test('with `universal`, a build of one architecture fails', async () => {
  const options = { ...adHoc, universal: true }
  await expect(runBuilder(['arm64'], options)).rejects.toThrow('--x64 --arm64')
  const outputPaths = forgeFolders(['arm64'])
  await expect(postPackage({}, { outputPaths }, options)).rejects.toThrow('--arch x64,arm64')
  expect(existsSync(outputPaths[0])).toBe(true)
})

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { mergedName, programNameIn, versionInName } from '../../src/assemble/names.js'
import {
  package as buildPackage,
  extract,
  postPackage,
  release,
  universal,
} from '../../src/index.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { adHoc, offline, standIns } from '../support/apple.js'
import { addFiles, appBundle } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { archs, asarAt, halves, nodeArch, tool } from '../support/halves.js'
import { bytesOf, file, treeOf } from '../support/zip.js'
import { slicesIn } from './images.js'
import { bundleId, containing, infoAt } from './making.js'

test.for([
  ['tool-1.2-arm64', 'tool-1.2', 'tool', '1.2'],
  ['tool_v2.0.1_darwin_x86_64', 'tool_v2.0.1_darwin', 'tool', '2.0.1'],
  ['Demo-x64.app', 'Demo.app', 'Demo.app', undefined],
  ['arm64', 'universal', 'arm64', undefined],
  ['robot-arm', 'robot', 'robot-arm', undefined],
  ['python3.12-arm64', 'python3.12', 'python3.12', undefined],
  ['tool-macos-10.15-x64', 'tool-macos-10.15', 'tool-macos-10.15', undefined],
])('the name %s', ([name, merged, program, version]) => {
  expect(mergedName(name, [name, 'other'])).toBe(merged)
  expect(mergedName(name, [name, name])).toBe(name)
  expect([programNameIn(name), versionInName(name)]).toEqual([program, version])
})

/** Archives as GoReleaser makes them. */
async function archives() {
  const folder = tempFolder()
  const paths = []
  for (const arch of archs) {
    const tree = treeOf({ tool: file(tool(arch).bytes, { mode: 0o755 }), README: file('read') })
    const name = `tool-1.2-${arch}.zip`
    addFiles(folder, { [name]: bytesOf(await writeZip(tree, testContext())) })
    paths.push(join(folder, name))
  }
  return { paths, out: join(folder, 'out/') }
}

test('archives of several files give a folder and an archive, named for neither half', async () => {
  const { paths, out } = await archives()
  const { options } = await standIns()
  const all = { ...options, universal: true, package: ['tar.gz'], output: out }
  expect((await release(paths, all)).ok).toBe(true)
  expect(readdirSync(out)).toEqual(expect.arrayContaining(['tool-1.2', 'tool-1.2.tar.gz']))
  expect(Object.keys(slicesIn(`${out}tool-1.2/tool`))).toEqual(archs)
})

test('their files are at the top of a merged archive too', async () => {
  const { paths, out } = await archives()
  await universal(paths, { ...offline, output: `${out}tool.zip` })
  await extract(`${out}tool.zip`, { ...offline, output: `${out}files` })
  expect(readdirSync(`${out}files`)).toEqual(['README', 'tool'])
})

test('such an archive gives an app its name and version', async () => {
  const { paths, out } = await archives()
  await buildPackage(paths[0], { ...offline, format: 'app', bundleId, output: out })
  expect(infoAt(`${out}tool.app/Contents/Info.plist`).CFBundleVersion).toBe('1.2')
})

test('the output’s extension decides what two programs become', async () => {
  const folder = addFiles(tempFolder(), { 'n-arm64': tool('arm64'), 'n-x64': tool('x86_64') })
  const merge = (name) =>
    universal([`${folder}/n-arm64`, `${folder}/n-x64`], { ...offline, output: join(folder, name) })
  await merge('n.zip')
  expect(readFileSync(`${folder}/n.zip`).toString('latin1', 0, 2)).toBe('PK')
  await expect(merge('n.app')).rejects.toMatchObject({ hint: containing('machseal package') })
})

test('programs whose names have different versions are refused', async () => {
  const files = { 'n-1.0-arm64': tool('arm64'), 'n-2.0-x64': tool('x86_64') }
  const folder = addFiles(tempFolder(), files)
  const paths = Object.keys(files).map((name) => join(folder, name))
  for (const name of ['n', 'n.zip']) {
    const merging = universal(paths, { ...offline, output: join(folder, name) })
    await expect(merging).rejects.toMatchObject({ code: 'builds-differ' })
  }
})

test('an output with no extension is a folder for the app', async () => {
  const { apps, folder } = await halves()
  await universal(apps, { ...offline, output: `${folder}/out` })
  expect(readdirSync(`${folder}/out`)).toEqual(['Demo.app'])
})

test('the log says whose Assets.car was kept', async () => {
  const { apps, output } = await halves((arch) => ({ 'Contents/Resources/Assets.car': arch[0] }))
  const lines = []
  await universal(apps, { ...offline, output, onProgress: ({ message }) => lines.push(message) })
  expect(lines).toContainEqual(containing(`Assets.car, and that of ${apps[0]} was kept`))
})

test.for(
  ['folder', 'archive', 'unpacked'].flatMap((form) => [
    [form, true],
    [form, false],
  ]),
)(
  'an Intel module in both halves is a warning: in %s, with split code %s',
  async ([form, isSplit]) => {
    const { apps, output } = await halves((arch) => {
      const files = {
        'package.json': '{"name":"demo","main":"main.js"}',
        'config.gypi': isSplit ? arch : '',
        'n.node': tool('x86_64'),
        'good.node': tool(arch),
        'prebuilds/darwin-x64/p.node': tool('x86_64'),
      }
      if (form === 'folder') return { 'Contents/Resources/app': (path) => addFiles(path, files) }
      return asarAt('Contents/Resources/app.asar', files, form === 'archive' ? [] : ['n.node'])
    })
    const { findings } = await universal(apps, { ...offline, output })
    expect(findings.filter(({ code }) => code === 'not-universal')).toMatchObject([
      { path: expect.stringMatching(/\/n\.node$/), message: containing('no arm64 code') },
    ])
  },
)

test.for([
  ['a release', adHoc, false],
  ['a dry run', { ...adHoc, dryRun: true }, true],
  ['a failure', { ...adHoc, entitlements: 'no-such-file' }, true],
])(
  'Forge’s licences are kept, and its halves go only on success: %s',
  async ([, options, isKept]) => {
    const folder = tempFolder()
    const outputPaths = archs.map((arch) =>
      addFiles(join(folder, `Demo-darwin-${nodeArch[arch]}`), {
        'Demo.app': appBundle('Demo', { 'Contents/MacOS/Demo': tool(arch) }),
        LICENSE: 'terms',
      }),
    )
    const hook = postPackage({}, { outputPaths }, { ...options, universal: true })
    await (options.entitlements ? expect(hook).rejects.toThrow('no-such-file') : hook)
    expect(readFileSync(`${folder}/Demo-darwin-universal/LICENSE`, 'utf8')).toBe('terms')
    expect(outputPaths.map((path) => existsSync(path))).toEqual([isKept, isKept])
  },
)

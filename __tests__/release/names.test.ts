// What a release's files are called, where they go, and what the result says of them.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { package as pack, release, verify } from '../../src/index.js'
import { codesOf, offline } from '../support/apple.js'
import { addFiles, appBundle, binary, framework, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, program } from '../support/outside.js'
import { releaseSetup } from '../support/releasing.js'

const thinApp = (arch, info = {}) =>
  appBundle(
    'Demo',
    { 'Contents/MacOS/Demo': binary(`tool-${arch}`) },
    { CFBundleShortVersionString: '1.2.0', CFBundleVersion: '7', ...info },
  )
const twoBuilds = () =>
  addFiles(tempFolder(), { 'a/Demo.app': thinApp('arm64'), 'i/Demo.app': thinApp('x86_64') })
const artifactName = '{name}-{version}-{arch}'
const below = (folder, { outputs }) => outputs.map((path) => relative(folder, path)).sort()

describe('artifact-name', () => {
  test('two architectures share a folder, and the result has the facts of each file', async () => {
    const { options } = await releaseSetup()
    const folder = twoBuilds()
    const output = join(folder, 'out')
    const all = { ...options, output, artifactName, package: ['dmg', 'tar.gz'] }
    const result = await release(join(folder, '?/Demo.app'), all)
    expect(below(output, result)).toEqual([
      'Demo-1.2.0-arm64.dmg',
      'Demo-1.2.0-arm64.tar.gz',
      'Demo-1.2.0-x86_64.dmg',
      'Demo-1.2.0-x86_64.tar.gz',
      'arm64/Demo.app',
      'x86_64/Demo.app',
    ])
    expect(result.artifacts.map(({ path }) => path)).toEqual(result.outputs)
    for (const { path, format, ...facts } of result.artifacts) {
      const bytes = format === 'app' ? undefined : readFileSync(path)
      expect(path.endsWith(`.${format}`)).toBe(true)
      expect(facts).toEqual({
        name: 'Demo',
        version: '1.2.0',
        arch: path.includes('arm64') ? 'arm64' : 'x86_64',
        stapled: true,
        ...(bytes && {
          size: bytes.length,
          sha256: createHash('sha256').update(bytes).digest('hex'),
        }),
      })
    }
  })

  test('a second run for another architecture leaves the first one’s app', async () => {
    const { options } = await releaseSetup()
    const folder = twoBuilds()
    const output = join(folder, 'out')
    const run = (build) =>
      release(join(folder, build, 'Demo.app'), { ...options, output, artifactName, package: 'zip' })
    await run('a')
    const first = snapshot(join(output, 'Demo.app'))
    expect(below(output, await run('i'))).toEqual(['Demo-1.2.0-x86_64.zip', 'x86_64/Demo.app'])
    expect(snapshot(join(output, 'Demo.app'))).toEqual(first)
    expect(below(output, await run('a'))).toEqual(['Demo-1.2.0-arm64.zip', 'Demo.app'])
  })

  test('a name with no architecture does not replace the other one’s download', async () => {
    const folder = twoBuilds()
    const options = { ...offline, format: 'zip', artifactName: '{name}', output: `${folder}/` }
    const run = (build) => pack(join(folder, build, 'Demo.app'), options)
    await run('a')
    await expect(run('i')).rejects.toThrow(/arm64 download, which the x86_64 one would replace/)
    expect((await run('a')).ok).toBe(true)
  })

  test('nor does a release with checksums and no template', async () => {
    const { options } = await releaseSetup()
    const folder = twoBuilds()
    const all = { ...options, package: 'zip', output: folder, checksums: join(folder, 'SUMS') }
    await release(join(folder, 'i/Demo.app'), all)
    await expect(release(join(folder, 'a/Demo.app'), all)).rejects.toThrow(/x86_64 download/)
  })

  test('a folder of tools is not named after a helper app in it', async () => {
    const files = { acme: binary('tool-arm64'), 'share/Helper.app': thinApp('x86_64') }
    const folder = addFiles(join(tempFolder(), 'acme-3.0.0'), files)
    const { outputs } = await pack(folder, { ...offline, format: 'zip', artifactName })
    expect(outputs).toEqual([`${folder}-arm64.zip`])
  })

  test('a glob passes over the named results of the last run', async () => {
    const { options } = await releaseSetup()
    const folder = addFiles(tempFolder(), { 'Demo.app': thinApp('arm64') })
    const run = () => release(join(folder, '*'), { ...options, artifactName, package: 'zip,dmg' })
    expect((await run()).outputs).toEqual((await run()).outputs)
    expect(readdirSync(folder)).toHaveLength(3)
  })

  test('a version cannot lead the file out of its folder', async () => {
    const app = thinApp('arm64', { CFBundleShortVersionString: '../../1' })
    const folder = addFiles(tempFolder(), { 'Demo.app': app })
    const options = { ...offline, format: 'zip', artifactName: '{version}' }
    expect(below(folder, await pack(join(folder, 'Demo.app'), options))).toEqual(['--..-1.zip'])
  })

  test.for(['{nme}', 'out/{name}', '$' + '{name}', '{name'])('%s is refused', async (template) => {
    const options = { ...offline, format: 'zip', artifactName: template }
    await expect(pack('Demo.app', options)).rejects.toThrow(/must be a file name/)
  })

  test('a program needs its version stated', async () => {
    const tool = join(addFiles(tempFolder(), { tool: binary('tool-universal') }), 'tool')
    const options = { ...offline, format: 'tar.gz', artifactName }
    await expect(pack(tool, options)).rejects.toThrow(/has \{version\}, and this has none/)
    const { outputs } = await pack(tool, { ...options, appVersion: '2.0' })
    expect(outputs).toEqual([`${tool}-2.0-universal.tar.gz`])
  })
})

describe('an output that names one distributable', () => {
  test.for([
    ['A.dmg', { package: 'dmg' }],
    ['A.zip', {}],
  ])('%s is that file, and nothing else changes', async ([name, more]) => {
    const { options, app, at, folder, keyless } = await releaseSetup()
    const before = snapshot(app)
    const result = await release(app, { ...options, ...more, output: at(name) })
    expect(result.outputs).toEqual([at(name)])
    expect(result.items.every(({ path }) => path.startsWith(at(name)))).toBe(true)
    expect(readdirSync(folder).sort()).toEqual([name, 'Demo.app'])
    expect(snapshot(app)).toEqual(before)
    expect(codesOf(await verify(at(name), { ...keyless, stapled: true }))).toEqual([])
  })

  test('it can be resumed', async () => {
    const { options, app, at, folder, notary, uploaded } = await releaseSetup()
    const all = { ...options, output: at('A.dmg') }
    notary.waits = true
    const { result } = await release(app, { ...all, timeout: 0 }).catch((error) => error)
    notary.waits = false
    const submission = result.submissions[0].id
    expect((await release(app, { ...all, submission })).ok).toBe(true)
    expect(uploaded()).toEqual(['A.dmg', 'Demo.zip'])
    expect(readdirSync(folder).sort()).toEqual(['A.dmg', 'Demo.app'])
  })

  test('it cannot hold two', async () => {
    const { options, app, at } = await releaseSetup()
    await expect(
      release(app, { ...options, package: 'dmg,zip', output: at('A.dmg') }),
    ).rejects.toThrow(/names one file/)
  })
})

test('GNU tar unpacks a tarball to the same app', acceptance, async (context) => {
  const long = `Contents/Resources/${'é'.repeat(90)}/${'x'.repeat(200)}`
  const files = { 'Contents/Frameworks/F.framework': framework('F'), [long]: 'text' }
  const { options, app, at } = await releaseSetup({ files })
  await release(app, { ...options, package: 'tar.gz' })
  const into = tempFolder()
  const tar = program(context, 'tar')
  const listed = execFileSync(tar, ['-xvf', at('Demo.tar.gz'), '-C', into], { encoding: 'utf8' })
  expect(listed.split('\n')[0]).toBe('Demo.app/')
  expect(snapshot(join(into, 'Demo.app'))).toEqual(snapshot(app))
  expect(lstatSync(join(into, 'Demo.app/Contents/Frameworks/F.framework/F')).isFile()).toBe(false)
})

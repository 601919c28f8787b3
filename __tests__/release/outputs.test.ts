// --output replaces only an earlier result, and a command that worked once works again.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { extract, inspect, package as pack, release, sign, universal } from '../../src/index.js'
import { adHoc, developerId, offline } from '../support/apple.js'
import {
  addFiles,
  appBundle,
  binary,
  demoApp,
  demoTool,
  link,
  plist,
  snapshot,
} from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { releaseSetup } from '../support/releasing.js'
import { runCli } from '../support/run.js'
import { firstIsQuick } from '../support/sweeps.js'

describe('what is no earlier result stays', () => {
  const sources = {
    'Info.plist': plist({ CFBundleIdentifier: 'com.example.demo' }),
    'main.m': 'int main;',
  }

  test.for([
    [
      'a source folder with an app’s name',
      demoApp,
      'com.example.app',
      (path) => addFiles(path, { 'Main.java': '' }),
    ],
    ['one with an Info.plist', demoApp, 'Demo.app', (path) => addFiles(path, sources)],
    ['another app that nobody signed', demoApp, 'Other.app', appBundle('Other')],
    ['a file in the place of a bundle', demoApp, 'Out.app', 'text'],
    ['a text file in the place of a tool', demoTool, 'main.c', 'int main;'],
    ['a symlink to a tool', demoTool, 'latest', link('store/tool')],
    ['a symlink that leads nowhere', demoTool, 'latest', link('store/missing')],
  ])('%s', async ([, input, name, content]) => {
    const folder = addFiles(tempFolder(), { 'store/tool': binary('tool-x86_64'), [name]: content })
    const before = snapshot(folder)
    for (const dryRun of [true, false]) {
      await expect(
        sign(input(), { ...adHoc, dryRun, output: join(folder, name) }),
      ).rejects.toMatchObject({ code: 'usage' })
    }
    expect(snapshot(folder)).toEqual(before)
  })

  test('a file that an option names, whichever command writes', async () => {
    const { signing } = await developerId()
    const folder = addFiles(tempFolder(), {
      'id.zip': signing.certificate[0],
      'config.yml': 'jobs: 2',
    })
    const before = snapshot(folder)
    const tool = demoTool()
    const named = {
      ...signing,
      certificate: join(folder, 'id.zip'),
      config: join(folder, 'config.yml'),
    }
    for (const output of [named.certificate, named.config]) {
      const options = { ...named, output }
      for (const run of [
        () => sign(tool, options),
        () => pack(tool, { ...options, format: 'zip' }),
        () => inspect(tool, { ...options, part: 'code-directory' }),
        () => universal([tool, demoTool('tool-x86_64')], options),
      ])
        await expect(run()).rejects.toThrow('that this run reads')
    }
    expect(snapshot(folder)).toEqual(before)
  })

  test('a signed tool, when inspect writes a part', async () => {
    const [tool, output] = [demoTool(), join(tempFolder(), 'signed')]
    await sign(tool, { ...adHoc, output })
    const before = snapshot(output)
    await expect(inspect(tool, { ...offline, output, part: 'code-directory' })).rejects.toThrow(
      'no earlier result',
    )
    expect(snapshot(output)).toEqual(before)
  })

  test('a folder that has gained a file since it was a result', async () => {
    const [dist, output] = [dirname(demoApp()), `${tempFolder()}/`]
    await sign(dist, { ...adHoc, output })
    addFiles(join(output, basename(dist)), { 'notes.txt': 'mine' })
    await expect(sign(dist, { ...adHoc, output })).rejects.toThrow('notes.txt')
  })

  test('a folder that shares only a document with the input', async () => {
    const dist = addFiles(dirname(demoApp()), { 'README.md': 'theirs' })
    const output = addFiles(tempFolder(), { 'README.md': 'mine' })
    const { outputs } = await sign(dist, { ...adHoc, output })
    expect([outputs, readFileSync(`${output}/README.md`, 'utf8')]).toEqual([
      [join(output, basename(dist))],
      'mine',
    ])
  })

  test('a released app of another identifier, and a zip of something else', async () => {
    const { options, app, at, folder } = await releaseSetup()
    await release(addFiles(folder, { 'Other.app': appBundle('Other') }), options)
    await pack(addFiles(tempFolder(), { 'notes.txt': 'notes' }), {
      ...offline,
      output: at('Demo.zip'),
    })
    await expect(sign(app, { ...adHoc, output: at('Other.app') })).rejects.toThrow(
      'no earlier result',
    )
    await expect(release(app, { ...options, package: 'zip' })).rejects.toThrow('no earlier result')
  })

  test('a universal file that a glob finds, if it has a slice that no other supplies', async () => {
    const folder = addFiles(tempFolder(), {
      tool: binary('tool-universal'),
      thin: binary('tool-arm64'),
    })
    await expect(
      universal(`${folder}/*`, { ...offline, output: `${folder}/tool` }),
    ).rejects.toThrow('holds arm64 too')
  })

  test('an input that the shell’s glob put beside the app', async () => {
    const { options, app, at } = await releaseSetup()
    await pack(app, { ...offline, format: 'zip' })
    await expect(
      release([app, at('Demo.zip')], { ...options, package: 'zip' }),
    ).rejects.toMatchObject({ code: 'usage' })
  })
})

describe('the same command works again, and as a rehearsal', () => {
  firstIsQuick([
    ['dist -o out/', ['out/dist']],
    ['dist -o signed', ['signed']],
    ['dist/* --package zip,dmg', ['dist/A.app', 'dist/A.zip', 'dist/A.dmg']],
    ['**/A.app -o out/', ['out/A.app']],
    ['dist/* -o dist/out/', ['dist/out/A.app']],
    [
      'x64/B.app arm64/B.app --package zip',
      ['x64/B.app', 'arm64/B.app', 'x64/B.zip', 'arm64/B.zip'],
    ],
  ])('release %s', async ([line, outputs]) => {
    const { env } = await releaseSetup()
    const apps = {
      'dist/A.app': appBundle('A'),
      'x64/B.app': appBundle('B'),
      'arm64/B.app': appBundle('B'),
    }
    const [cwd, TMPDIR] = [
      addFiles(tempFolder(), { ...apps, 'dist/notes.txt': 'notes' }),
      tempFolder(),
    ]
    const run = (...more) =>
      runCli(['release', ...line.split(' '), '--json', ...more], { env: { ...env, TMPDIR }, cwd })
    for (const _ of ['first', 'again'])
      expect((await run()).json).toMatchObject({ ok: true, outputs })
    const released = snapshot(cwd)
    const { json } = await run('--rehearse')
    expect([json.ok, new Set(json.outputs).size, snapshot(cwd)]).toEqual([
      true,
      outputs.length,
      released,
    ])
  })

  test('package and universal with a glob', async () => {
    const folder = dirname(demoApp())
    const slices = addFiles(tempFolder(), {
      'tool-a': binary('tool-arm64'),
      'tool-b': binary('tool-x86_64'),
    })
    for (const _ of ['first', 'again']) {
      expect((await pack(`${folder}/*`, { ...offline, format: 'zip' })).ok).toBe(true)
      expect(
        (await universal(`${slices}/tool*`, { ...offline, output: `${slices}/tool` })).ok,
      ).toBe(true)
    }
  })

  test('extract, when only some of its files had arrived', async () => {
    const image = join(tempFolder(), 'Kit.dmg')
    const kit = addFiles(join(tempFolder(), 'Kit'), {
      'A.app': appBundle('A'),
      note: 'text',
      latest: link('A.app'),
    })
    await pack(kit, { ...offline, output: image })
    const options = { ...offline, output: tempFolder() }
    const run = () => extract(image, options)
    await run()
    const whole = snapshot(options.output)
    rmSync(join(options.output, 'note'))
    await run()
    expect(snapshot(options.output)).toEqual(whole)
    mkdirSync(join(options.output, 'A.app/mine'))
    await expect(run()).rejects.toThrow('there already')
  })
})

describe('a rehearsal', () => {
  test('replaces its own earlier result', acceptance, async () => {
    const output = tempFolder()
    for (const _ of ['first', 'again']) {
      const { outputs } = await release(demoApp(), {
        ...offline,
        rehearse: true,
        package: 'zip',
        output,
      })
      expect(outputs).toEqual([`${output}/Demo.app`, `${output}/Demo.zip`])
    }
    expect(readdirSync(output)).toEqual(['Demo.app', 'Demo.zip'])
  })

  test('keeps package and universal from replacing a real result or an input', async () => {
    const { options, app, at, folder } = await releaseSetup()
    await release(app, { ...options, package: 'dmg' })
    addFiles(folder, { a: binary('tool-arm64'), b: binary('tool-x86_64') })
    const [before, rehearsing] = [snapshot(folder), { ...offline, rehearse: true }]
    await expect(pack(app, { ...rehearsing, format: 'dmg' })).rejects.toThrow('never replaces')
    await expect(universal([at('a'), at('b')], { ...rehearsing, output: at('a') })).rejects.toThrow(
      'never replaces',
    )
    expect(snapshot(folder)).toEqual(before)
    for (const _ of ['first', 'again']) {
      expect((await universal([at('a'), at('b')], { ...rehearsing, output: at('c') })).ok).toBe(
        true,
      )
      expect((await pack(at('c'), { ...rehearsing, format: 'zip' })).ok).toBe(true)
    }
  })
})

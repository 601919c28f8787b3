import { execFileSync } from 'node:child_process'
import { readdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { sign, verify } from '../../src/index.js'
import { adHoc } from '../support/apple.js'
import { addFiles, appBundle, binary, demoApp, demoTool, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, program } from '../support/outside.js'

const build = () =>
  addFiles(tempFolder(), {
    'a [1]': binary('tool-x86_64'),
    'sub/b': binary('tool-x86_64'),
    'C.app': appBundle('C'),
    'notes.txt': 'hello',
  })

describe('inputs', () => {
  test('two paths are both signed: the second is no output', async () => {
    const paths = [demoTool('tool-x86_64'), demoTool('tool-x86_64')]
    expect((await sign(paths, adHoc)).outputs).toEqual(paths)
    expect((await verify(paths, adHoc)).ok).toBe(true)
  })

  test('a folder is searched, and nothing else in it changes', async () => {
    const folder = build()
    const names = readdirSync(folder)
    expect((await sign(folder, adHoc)).items.map(({ path }) => path.slice(folder.length))).toEqual([
      '/C.app',
      '/a [1]',
      '/sub/b',
    ])
    expect([(await verify(folder, adHoc)).ok, readdirSync(folder)]).toEqual([true, names])
  })

  test.each(['Program (x86)/a*', 'dist/!old*'])(
    'the glob %s takes signs in names as text',
    async (glob) => {
      const name = glob.replace('*', '1')
      const folder = addFiles(tempFolder(), { [name]: binary('tool-x86_64') })
      expect((await sign(join(folder, glob), adHoc)).outputs).toEqual([join(folder, name)])
    },
  )

  test('a glob passes over what holds no code, and takes nothing twice', async () => {
    const folder = build()
    const notices = []
    const { outputs } = await sign([`${folder}/**/*`, `${folder}/a [1]`], {
      ...adHoc,
      onProgress: ({ message }) => notices.push(message),
    })
    expect(outputs.map((path) => path.slice(folder.length))).toEqual(['/C.app', '/a [1]', '/sub'])
    expect(notices.join()).toContain('notes.txt, which holds no code')
  })

  test('a folder that exists is no pattern, and a globstar matches it too', async () => {
    const folder = join(addFiles(tempFolder(), { 'x (86)/a': binary('tool-x86_64') }), 'x (86)')
    expect((await sign(`${folder}/*`, adHoc)).outputs).toEqual([`${folder}/a`])
    expect((await sign(`${folder}/**`, adHoc)).outputs).toEqual([folder])
  })

  test('a pattern that matches nothing fails, and so does a folder with no code', async () => {
    await expect(sign(`${build()}/*.dmg`, adHoc)).rejects.toMatchObject({ code: 'not-found' })
    await expect(sign(tempFolder(), adHoc)).rejects.toMatchObject({ code: 'no-code' })
  })

  test('one bad input leaves all as they were', async () => {
    const folder = addFiles(build(), { z: binary('tool-no-headerpad') })
    const before = snapshot(folder)
    await expect(sign(`${folder}/*`, adHoc)).rejects.toMatchObject({ code: 'no-header-room' })
    expect(snapshot(folder)).toEqual(before)
  })

  test('a symlink stays one, and its target is signed', async () => {
    const tool = demoTool('tool-x86_64')
    symlinkSync('tool', `${tool}.link`)
    await sign(`${tool}.link`, adHoc)
    expect([snapshot(`${tool}.link`), (await verify(tool, adHoc)).ok]).toEqual(['-> tool', true])
  })
})

describe('--output', () => {
  test('is the result’s own path, or a folder to write into', async () => {
    const [tool, out] = [demoTool(), tempFolder()]
    const before = snapshot(tool)
    const outputsOf = async (paths, output) => (await sign(paths, { ...adHoc, output })).outputs
    expect(await outputsOf(tool, `${out}/new/name`)).toEqual([`${out}/new/name`])
    expect(await outputsOf(tool, out)).toEqual([`${out}/tool`])
    expect(await outputsOf(tool, `${out}/slash/`)).toEqual([`${out}/slash/tool`])
    expect(await outputsOf([tool, demoApp()], `${out}/many`)).toEqual([
      `${out}/many/tool`,
      `${out}/many/Demo.app`,
    ])
    expect([snapshot(tool), (await verify(out, adHoc)).ok]).toEqual([before, true])
  })

  test('replaces a bundle whole', async () => {
    const output = demoApp({ 'Contents/Resources/stale': 'old' })
    await sign(demoApp(), { ...adHoc, output })
    expect(readdirSync(`${output}/Contents/Resources`)).not.toContain('stale')
  })

  test('never replaces a plain folder, an input or another result', async () => {
    const [app, out] = [demoApp(), tempFolder()]
    const folder = build()
    addFiles(join(out, folder.split('/').at(-1)), { 'mine.txt': 'mine' })
    const before = [snapshot(dirname(app)), snapshot(out)]
    for (const [paths, output] of [
      [folder, out],
      [app, `${app}/Contents/Resources`],
      [`${app}/Contents/Frameworks/libgreet.dylib`, app],
      [demoTool(), app],
      [[demoTool(), demoTool()], out],
    ]) {
      await expect(sign(paths, { ...adHoc, output })).rejects.toMatchObject({ code: 'usage' })
    }
    expect([snapshot(dirname(app)), snapshot(out)]).toEqual(before)
  })
})

describe('the inside of a bundle is never signed as loose files', () => {
  test.for(['Contents', 'Contents/MacOS'])('%s stands for the bundle', async (inner) => {
    const app = demoApp()
    expect((await sign(`${app}/${inner}`, adHoc)).outputs).toEqual([app])
  })

  test('a zip made from inside one is refused', acceptance, async (context) => {
    const app = demoApp()
    execFileSync(program(context, 'zip'), ['-qry', '../Demo.zip', '.'], { cwd: app })
    await expect(sign(join(app, '../Demo.zip'), adHoc)).rejects.toThrow('not the bundle itself')
  })
})

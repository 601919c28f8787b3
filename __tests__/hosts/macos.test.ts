// What macOS does differently, as far as another host can show it.
import { readdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sign } from '../../src/index.js'
import { adHoc } from '../support/apple.js'
import { addFiles, appBundle, binary, demoApp, demoTool, fileWith } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { runCli } from '../support/run.js'

// The kernel remembers a signature by its file, and kills a program that was changed under it.
test('signed code is a new file, never the old one written again', async () => {
  const [tool, app] = [demoTool(), demoApp()]
  const files = [tool, join(app, 'Contents/MacOS/Demo')]
  const before = files.map((path) => statSync(path).ino)
  await sign([tool, app], adHoc)
  expect(files.filter((path, index) => statSync(path).ino === before[index])).toEqual([])
})

test(
  'a symlink on the way, as /tmp is, hides neither an input nor an overlap',
  acceptance,
  async () => {
    const top = addFiles(tempFolder(), { 'private/tmp/A.app': appBundle('A') })
    const tmp = join(top, 'tmp')
    symlinkSync('private/tmp', tmp)
    const args = ['release', `${tmp}/*.app`, '--rehearse', '--package', 'dmg', '--json']
    const { json } = await runCli(args, { cwd: tmp, env: { TMPDIR: tmp } })
    expect(json.outputs.map((path) => path.replace(/rehearsal-\w+/, ''))).toEqual([
      `${tmp}/machseal-/A.app`,
      `${tmp}/machseal-/A.dmg`,
    ])
    const output = join(top, 'private/tmp/A.app/Contents/copy.app')
    await expect(sign(`${tmp}/A.app`, { ...adHoc, output })).rejects.toThrow('lie inside one')
  },
)

test.for([
  ['case', 'tool', 'Tool'],
  ['the form of an accent', 'caf\u00e9', 'cafe\u0301'],
])('on a Mac, two results may not differ only in %s', async ([, first, second]) => {
  const tool = binary('tool-x86_64')
  const cwd = addFiles(tempFolder(), { [`a/${first}`]: tool, [`b/${second}`]: tool })
  const asMac = fileWith(
    'mac.cjs',
    "Object.defineProperty(process, 'platform', { value: 'darwin' })",
  )
  const env = { NODE_OPTIONS: `--require ${asMac}` }
  const { json } = await runCli(['sign', '*/*', '--ad-hoc', '--output', 'out', '--json'], {
    cwd,
    env,
  })
  expect(json.error.message).toBe('Two results would have this path')
  expect(readdirSync(cwd)).toEqual(['a', 'b'])
})

import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { signaturesIn } from '../../formats/signed-parts.js'
import { addFiles, demoTool, fileWith } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { acceptance } from '../../support/outside.js'
import { cleanEnvironment, distFolder, runAction } from '../../support/run.js'

const runner = () => ({ RUNNER_TOOL_CACHE: tempFolder(), GITHUB_PATH: fileWith('path', '') })

test('later steps find both commands, even once the action’s own files are gone', async () => {
  const env = runner()
  const action = addFiles(tempFolder(), { 'package.json': '{ "type": "module" }' })
  cpSync(distFolder, join(action, 'dist'), { recursive: true })
  const entry = join(action, 'dist/action.js')
  const { status, outputs } = await runAction({ install: true, command: 'release' }, { env, entry })
  expect([status, JSON.parse(outputs.result).ok]).toEqual([0, true])
  rmSync(action, { recursive: true })

  const PATH = readFileSync(env.GITHUB_PATH, 'utf8').trim()
  expect(PATH.startsWith(env.RUNNER_TOOL_CACHE)).toBe(true)
  const tool = demoTool('tool-x86_64')
  const options = { env: cleanEnvironment({ PATH }), encoding: 'utf8' }
  execFileSync('codesign', ['-s', '-', tool], options)
  expect(execFileSync('machseal', ['verify', '-q', tool], options)).toBe('')
})

test(
  'with a path it also does the work, and a second step uses the cache',
  acceptance,
  async () => {
    const env = runner()
    const path = demoTool('tool-x86_64')
    await runAction({ install: true }, { env })
    const run = await runAction({ install: true, command: 'sign', path, 'ad-hoc': true }, { env })
    expect([run.status, signaturesIn(path).length]).toEqual([0, 1])
    expect(readdirSync(join(env.RUNNER_TOOL_CACHE, 'machseal'))).toHaveLength(1)
    expect(readFileSync(env.GITHUB_PATH, 'utf8').trim().split('\n')).toHaveLength(2)
  },
)

test.for([
  [{ install: 'perhaps' }, runner, 'install must be true or false'],
  [{ install: false }, runner, 'release needs the path input'],
  [{ install: true, command: 'sign' }, runner, 'sign needs the path input'],
  [{ install: true }, () => ({}), 'needs a runner’s tool cache'],
])('refuses %j', async ([inputs, env, words]) => {
  const { status, stdout } = await runAction(inputs, { env: env() })
  expect([status, stdout]).toEqual([2, expect.stringContaining(words)])
})

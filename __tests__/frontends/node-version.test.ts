import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { nodeVersionProblem } from '../../src/frontends/common/node-version.js'
import { tool } from '../recipes/project.js'
import { demoApp } from '../support/builds.js'
import { acceptance } from '../support/outside.js'
import { cleanEnvironment, distFolder } from '../support/run.js'

function runOn(name, ...args) {
  const node = tool(`nodes/node_modules/${name}/bin/node`)
  const env = cleanEnvironment()
  const { status, stdout, stderr } = spawnSync(node, args, { env, encoding: 'utf8' })
  return { status, output: stdout + stderr }
}

test('the versions that are let in are those of package.json', () => {
  const { engines } = JSON.parse(readFileSync(join(distFolder, '../package.json'), 'utf8'))
  expect(engines.node).toBe('^20.19.0 || >=22.2.0')
  const versions = '18.20.8 20.18.3 20.19.0 21.7.3 22.1.0 22.2.0 23.0.0 100.0.0'.split(' ')
  expect(versions.filter((version) => !nodeVersionProblem(version))).toEqual([
    '20.19.0',
    '22.2.0',
    '23.0.0',
    '100.0.0',
  ])
})

test.for([
  ['node16', '16.20.2'],
  ['node21', '21.7.3'],
])('%s gets one line from each front end', acceptance, ([name, version]) => {
  const line = `machseal cannot run on Node ${version}: use Node 20 from 20.19, or 22.2 or later\n`
  expect(runOn(name, join(distFolder, 'cli.js'), 'verify', 'A.app')).toEqual({
    status: 2,
    output: `error: ${line}`,
  })
  expect(runOn(name, join(distFolder, 'action.js'))).toEqual({
    status: 2,
    output: `::error title=machseal::${line}`,
  })
  const library = JSON.stringify(pathToFileURL(join(distFolder, 'index.js')))
  const call = `import(${library}).then(({ verify }) => verify('A.app').catch((error) => console.log(error.code, error.message)))`
  expect(runOn(name, '-e', call).output).toBe(`unsupported ${line}`)
})

test('the first Node 22 of the range makes a whole release', acceptance, () => {
  const app = demoApp()
  const args = ['release', app, '--package', 'dmg,pkg,zip', '--rehearse', '-o', `${app}-out`]
  const { status, output } = runOn('node22', join(distFolder, 'cli.js'), ...args)
  expect(status, output).toBe(0)
})

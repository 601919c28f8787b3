import { readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { readInputs } from '../../../src/frontends/action/inputs.js'
import { addFiles, demoApp } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { hashOf, tauriKeyPair } from '../../support/feeds.js'
import { releaseSetup } from '../../support/releasing.js'
import { runAction } from '../../support/run.js'
import { annotationsIn, shownBy } from '../../support/workflow.js'

test('has an output for each format, and lists each file with its size and hash', async () => {
  const cwd = dirname(demoApp())
  const { secretText } = tauriKeyPair()
  const inputs = {
    path: 'Demo.app',
    output: 'out',
    rehearse: true,
    package: 'dmg, zip, tar.gz',
    feed: 'electron, tauri, homebrew',
    checksums: 'out/SHA256SUMS',
    'download-url': 'https://example.com/',
    'tauri-key': secretText,
  }
  const RUNNER_TEMP = tempFolder()
  const run = await runAction(inputs, { cwd, env: { RUNNER_TEMP } })
  const { outputs, summary } = run
  expect(run.status, run.stdout).toBe(0)
  expect(outputs).toMatchObject({
    app: 'out/Demo.app',
    dmg: 'out/Demo.dmg',
    pkg: '',
    zip: 'out/Demo.zip',
    'tar-gz': 'out/Demo.tar.gz',
  })
  expect(outputs['result-file'].startsWith(RUNNER_TEMP)).toBe(true)
  expect(readFileSync(outputs['result-file'], 'utf8')).toBe(`${outputs.result}\n`)
  expect(JSON.parse(outputs.artifacts)).toEqual(JSON.parse(outputs.result).artifacts)
  for (const path of [outputs.dmg, outputs.zip, 'out/latest.json', 'out/demo.rb']) {
    const [size, sha256] = [statSync(join(cwd, path)).size, hashOf('sha256', join(cwd, path))]
    expect(summary).toContain(
      `<td>${path}</td><td>${size.toLocaleString('en')}</td><td>${sha256}</td>`,
    )
  }
  // The list is of the final bytes, so it is written after the image is stapled.
  expect(readFileSync(join(cwd, 'out/SHA256SUMS'), 'utf8')).toContain(
    `${hashOf('sha256', join(cwd, outputs.dmg))}  Demo.dmg\n`,
  )
  expect(annotationsIn(run, 'warning').join()).not.toContain('made no')
  expect(shownBy(run)).not.toContain(secretText)
})

test('says so if it made no image, wherever the image was asked for', async () => {
  const { inputs, folder } = await releaseSetup()
  addFiles(folder, { 'machseal.yml': 'package: dmg\n' })
  const run = await runAction({ ...inputs, path: 'Demo.app', wait: false }, { cwd: folder })
  expect([run.status, run.outputs.dmg]).toEqual([0, ''])
  expect(annotationsIn(run, 'warning')).toContainEqual(
    expect.stringMatching(/made no dmg.*`wait: false`/),
  )
})

test('names the input that gives the format, and writes the result of a failure', async () => {
  const run = await runAction(
    { path: 'nowhere', format: 'dmg' },
    { env: { RUNNER_TEMP: tempFolder() } },
  )
  expect(annotationsIn(run, 'warning')).toEqual([
    'The command release has no use for `format`: it takes the format from `package`',
  ])
  expect(run.outputs.artifacts).toBe('[]')
  expect(JSON.parse(readFileSync(run.outputs['result-file'], 'utf8')).ok).toBe(false)
})

test('a package of only scripts needs no path', () => {
  const env = { INPUT_COMMAND: 'package', 'INPUT_PKG-SCRIPTS': 'scripts' }
  expect(readInputs(env, () => {}).operands).toEqual([])
})

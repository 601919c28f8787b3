// @module-tag acceptance
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { addFiles, appBundle, binary, framework, snapshot } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { runAction } from '../../support/run.js'
import { annotationsIn, password, repositorySecrets, shownBy } from '../../support/workflow.js'

const readme = readFileSync(new URL('../../../README.md', import.meta.url), 'utf8')
const steps = parse(/```yaml\n(.*?)```/s.exec(readme)[1])
const written = steps.find(({ uses }) => uses?.includes('machseal')).with

const helpers = {
  'Contents/MacOS/one': binary('tool-arm64'),
  'Contents/MacOS/two': binary('tool-arm64'),
}
const withKit = { ...helpers, 'Contents/Frameworks/Kit.framework': framework('Kit') }
const workspace = (files) => addFiles(tempFolder(), { 'dist/Demo.app': appBundle('Demo', files) })

/** As upload-artifact and download-artifact leave it: links are copies, and every file is 644. */
function throughArtifact(from, to = tempFolder()) {
  for (const name of readdirSync(from)) {
    const [source, target] = [join(from, name), join(to, name)]
    if (statSync(source).isDirectory()) {
      mkdirSync(target)
      throughArtifact(source, target)
    } else {
      writeFileSync(target, readFileSync(source))
      chmodSync(target, 0o644)
    }
  }
  return to
}

/** The README's step, with its secrets filled in, and then with `changes`. */
async function runStep(context, cwd, changes = {}) {
  const { base64, apiKey, apiKeyId, apiIssuer, env } = await repositorySecrets(context)
  const secrets = {
    certificate: base64,
    'certificate-password': password,
    'api-key': apiKey,
    'api-key-id': apiKeyId,
    'api-issuer': apiIssuer,
  }
  const filled = Object.entries(written).map(([name, value]) => [
    name,
    String(value).includes('secrets.') ? secrets[name] : value,
  ])
  return runAction({ ...Object.fromEntries(filled), ...changes }, { cwd, env })
}

/** The one message of a step that failed, changed nothing, and spoke of no flag or variable. */
async function messageOf(context, cwd, changes) {
  const before = snapshot(cwd)
  const run = await runStep(context, cwd, changes)
  const [message, ...others] = annotationsIn(run)
  expect(run.status).toBeGreaterThan(0)
  expect([...others, ...annotationsIn(run, 'warning')]).toEqual([])
  const log = shownBy({ stdout: run.stdout, stderr: run.stderr })
  expect(log.replace(/^::error.*\n|^Failed.*\n/gm, '').trim()).toBe('')
  expect(log + run.summary).not.toMatch(/--[a-z]|MACHSEAL_/)
  expect(snapshot(cwd)).toEqual(before)
  return message
}

test('with no mistake, the step gives a notarized image', async (context) => {
  const run = await runStep(context, workspace(withKit))
  expect(annotationsIn(run)).toEqual([])
  expect(run.outputs).toMatchObject({ status: 'Accepted', paths: expect.stringContaining('.dmg') })
})

test('an empty secret', async (context) => {
  expect(await messageOf(context, workspace(), { certificate: '' })).toMatch(
    /No signing certificate was given\nSet `certificate`\. .* secret is empty: check its name/,
  )
})

test('an empty secret for the password', async (context) => {
  expect(await messageOf(context, workspace(), { 'certificate-password': '' })).toMatch(
    /^`certificate`: .*no password was given\nSet `certificate-password`\. .*the secret is set/,
  )
})

test('a wrong password', async (context) => {
  expect(await messageOf(context, workspace(), { 'certificate-password': 'Tr0ub4dor' })).toMatch(
    /^`certificate`: Wrong password\nSet `certificate-password` to the one that was chosen/,
  )
})

test('a path that matches nothing', async (context) => {
  const cwd = tempFolder()
  const message = await messageOf(context, cwd)
  expect(message).toMatch(/^dist\/\*\.app: Nothing matches.*download what `path` names/s)
  expect(message).toContain(cwd)
})

test('no API key', async (context) => {
  const changes = { 'api-key': '', 'api-key-id': '', 'api-issuer': '' }
  expect(await messageOf(context, workspace(), changes)).toMatch(
    /^No API key.*\nSet `api-key`, `api-key-id` and `api-issuer`, from App Store Connect/,
  )
})

test('an app that lost its links and modes in an artifact is repaired', async (context) => {
  const run = await runStep(context, throughArtifact(workspace(withKit)))
  expect([run.status, annotationsIn(run)]).toEqual([0, []])
  expect(run.stderr).toContain('Repaired dist/Demo.app: restored 3 symlinks')
})

test('an app with no links, which lost its modes, gets them back', async (context) => {
  const run = await runStep(context, throughArtifact(workspace(helpers)))
  expect([run.status, annotationsIn(run)]).toEqual([0, []])
})

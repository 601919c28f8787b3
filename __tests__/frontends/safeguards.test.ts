import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { kebabName, variableName } from '../../src/core/phrase.js'
import { readInputs } from '../../src/frontends/action/inputs.js'
import { readRequest, splitArguments } from '../../src/frontends/cli/arguments.js'
import { afterPack, sign } from '../../src/index.js'
import { objectLayer } from '../../src/options/layers.js'
import { resolveSettings } from '../../src/options/resolve.js'
import { verbs } from '../../src/verbs/verbs.js'
import { adHoc, developerId } from '../support/apple.js'
import { addFiles, demoTool, fileWith, snapshot } from '../support/builds.js'
import { codesign, done } from '../support/codesign.js'
import { tempFolder } from '../support/context.js'
import { runAction, runCli } from '../support/run.js'

const secret = () => {}
const resolve = (verb, given, env = {}) => resolveSettings(verbs[verb], given, { env, secret })
const flags = (line) => readRequest(splitArguments(line.split(' '))).given

/** Each gives the label of the safeguard, the explicit level, and the variables. */
const sources = [
  (name) => [name, objectLayer({ [name]: true })],
  (name) => [variableName(name), [], { [variableName(name)]: 'Yes' }],
  (name) => [name, [], { MACHSEAL_CONFIG: fileWith('c.yml', `${name}: true`) }],
  (name) => {
    const inputs = { INPUT_PATH: 'a', [`INPUT_${kebabName(name).toUpperCase()}`]: 'true' }
    return [kebabName(name), readInputs(inputs, secret).given]
  },
]

// What becomes of rehearse, and of dryRun.
const cases = [
  ['release', {}, 'kept', 'kept'],
  ['package', {}, 'kept', 'kept'],
  ...['sign', 'unsign', 'notarize', 'staple', 'feed'].map((verb) => [verb, {}, 'refused', 'kept']),
  ['universal', {}, 'kept', 'refused'],
  ['inspect', {}, 'kept', 'ignored'],
  ['inspect', { part: 'cms', output: 'a' }, 'kept', 'refused'],
  ['extract', {}, 'ignored', 'refused'],
  ['identityGenerate', { output: 'a' }, 'ignored', 'refused'],
  ['identitySparkle', { output: 'a' }, 'ignored', 'refused'],
  ['identityGenerate', { key: 'pkcs11:' }, 'refused', 'refused'],
  ['identityShow', { key: 'exec:a' }, 'refused', 'refused'],
  ['identityList', { key: 'EXEC:a' }, 'refused', 'refused'],
  ...['identityRequest', 'identityImport', 'identityExport', 'remoteSign', 'remoteServe'].map(
    (verb) => [verb, {}, 'refused', 'refused'],
  ),
  ...'verify check diff notaryStatus notaryLog notaryList remoteRelay identityShow identityList'
    .split(' ')
    .map((verb) => [verb, {}, 'ignored', 'ignored']),
]

test('the cases cover every verb', () => {
  expect(new Set(cases.map(([verb]) => verb))).toEqual(new Set(Object.keys(verbs)))
})

test.each(cases)('%s %j: rehearse is %s, and dry-run %s', async (verb, options, ...fates) => {
  for (const [index, name] of ['rehearse', 'dryRun'].entries()) {
    for (const source of sources) {
      const [label, given, env] = source(name)
      const run = resolve(verb, [...given, ...objectLayer(options)], env)
      if (fates[index] === 'refused') {
        await expect(run).rejects.toMatchObject({
          message: expect.stringMatching(`^${label} asks for`),
          hint: expect.stringContaining(`remove ${label}`),
        })
      } else {
        expect((await run)[name]).toBe(fates[index] === 'kept' ? true : undefined)
      }
    }
    const off = [
      ...flags(`${verbs[verb].command} --no-${kebabName(name)}`),
      ...objectLayer(options),
    ]
    expect((await resolve(verb, off, { [variableName(name)]: 'true' }))[name]).toBeFalsy()
  }
})

test('a wish that is misspelt is no licence to run', async () => {
  await expect(resolve('sign', [], { MACHSEAL_REHEARSE: 'ture' })).rejects.toThrow('true or false')
})

test('package keeps its other options in a rehearsal', async () => {
  const options = { rehearse: true, format: 'zip', timestampUrl: 'none' }
  expect(await resolve('package', objectLayer(options))).toEqual(options)
})

describe.each([
  ['rehearse: true', /rehearse asks for a rehearsal/],
  ['key: exec:./sign.sh', /key names a program to run/],
])('with %j in machseal.yml', (config, message) => {
  test.each([
    ['the command', (tool, cwd) => runCli(['sign', tool, '--ad-hoc'], { cwd })],
    ['the action', (path, cwd) => runAction({ command: 'sign', path, 'ad-hoc': true }, { cwd })],
    ['codesign -s', (tool, cwd) => codesign('-fs-', tool, { cwd })],
    ['codesign --remove', (tool, cwd) => codesign('--remove-signature', tool, { cwd })],
  ])('%s refuses, and changes nothing', async (_, run) => {
    const tool = demoTool()
    const before = snapshot(tool)
    const { status, stdout, stderr } = await run(
      tool,
      addFiles(tempFolder(), { 'machseal.yml': config }),
    )
    expect(stdout + stderr).toMatch(message)
    expect(status).not.toBe(0)
    expect(snapshot(tool)).toBe(before)
  })
})

test.each(['./exec:sign', 'a/../https://127.0.0.1:1'])(
  'a found config cannot spell a key URI as the path %s',
  async (key) => {
    const cwd = addFiles(tempFolder(), { 'machseal.yml': `key: ${key}` })
    expect((await runCli(['sign', demoTool()], { cwd })).stderr).toContain('only found')
  },
)

test('a hook refuses a found config too, in the folder of the call', async () => {
  const home = process.cwd()
  const packager = {
    appInfo: { productFilename: 'A' },
    buildResourcesDir: 'b',
    config: { mac: { identity: null } },
  }
  process.chdir(addFiles(tempFolder(), { 'machseal.yml': 'key: exec:./sign.sh' }))
  const run = afterPack({ electronPlatformName: 'darwin', appOutDir: 'out', packager }, adHoc)
  process.chdir(home)
  await expect(run).rejects.toThrow('key names a program to run')
})

test('the log names the config file that was read', async () => {
  const cwd = addFiles(tempFolder(), { 'machseal.yaml': 'adHoc: true' })
  const { status, stderr } = await runCli(['sign', demoTool()], { cwd })
  expect(stderr).toContain('Read the config file machseal.yaml')
  expect(status).toBe(0)
})

describe('codesign under dry-run', () => {
  const env = { MACHSEAL_DRY_RUN: 'true' }

  test('writes no file beside the code', async () => {
    const [tool, cwd] = [demoTool(), tempFolder()]
    await sign(tool, adHoc)
    for (const args of [
      ['-d', '-r', 'out', tool],
      ['-d', '--extract-certificates', tool],
      ['--install', 'out'],
    ]) {
      const { status, stderr } = await codesign(...args, { env, cwd })
      expect(stderr).toContain('MACHSEAL_DRY_RUN asks for a dry run')
      expect(status).toBe(1)
    }
    await done('-fs-', '--file-list', 'out', tool, { env, cwd })
    expect(existsSync(join(cwd, 'out'))).toBe(false)
    expect((await done('-d', '-r-', tool, { env })).stdout).toContain('designated')
  })

  test('does not use the key', async () => {
    const [identity] = (await developerId()).signing.certificate
    const keyed = {
      MACHSEAL_CERTIFICATE: identity.slice(identity.indexOf('-----BEGIN CERTIFICATE')),
      MACHSEAL_KEY: `exec:${join(tempFolder(), 'missing-signer')}`,
    }
    const args = ['-fs', 'Developer ID', '--timestamp=none', demoTool()]
    expect((await codesign(...args, { env: keyed })).stderr).toContain('missing-signer')
    expect(await codesign(...args, { env: { ...keyed, ...env } })).toMatchObject({ status: 0 })
  })
})

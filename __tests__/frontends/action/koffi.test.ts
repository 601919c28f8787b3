import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { koffiHashes } from '../../../src/frontends/action/koffi.js'
import { npmSettings, registryFor } from '../../../src/frontends/action/npm-registry.js'
import { koffiVersion } from '../../../src/system/koffi.js'
import { addFiles, fileWith, link } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { serve } from '../../support/keys/servers.js'
import { tokenKey } from '../../support/keys/token.js'
import { acceptance, program } from '../../support/outside.js'
import { distFolder, runAction, runCli } from '../../support/run.js'

const readJson = (name) => JSON.parse(readFileSync(join(distFolder, '..', name), 'utf8'))

/** As a runner checks the action out: with no node_modules. */
function checkout() {
  const folder = tempFolder()
  for (const name of ['dist', 'package.json'])
    cpSync(join(distFolder, '..', name), join(folder, name), { recursive: true })
  return join(folder, 'dist')
}

const token = 'the-token-of-the-registry'

/**
 * A runner with no npm, whose registry wants a login. It serves the archives that installing this
 * project left in npm's cache.
 */
async function runner(t, alter = (bytes) => bytes) {
  const cache = String(
    execFileSync('npm', ['config', 'get', 'cache', '--no-update-notifier']),
  ).trim()
  const registry = await serve(({ url, headers }) => {
    if (headers.authorization !== `Bearer ${token}`) return [401, '']
    const name = Object.keys(koffiHashes).find(
      (one) => url.pathname === `/npm/${one}/-/${one.split('/').at(-1)}-${koffiVersion}.tgz`,
    )
    if (!name) return [404, '']
    const hex = Buffer.from(koffiHashes[name], 'base64').toString('hex')
    return [
      200,
      alter(
        readFileSync(join(cache, '_cacache/content-v2/sha512', hex.replace(/^(..)(..)/, '$1/$2/'))),
        name,
      ),
    ]
  })
  const { key, env } = tokenKey(t)
  const folders = { RUNNER_TEMP: tempFolder(), RUNNER_TOOL_CACHE: tempFolder() }
  const options = {
    entry: join(checkout(), 'action.js'),
    env: {
      ...env,
      ...folders,
      PATH: addFiles(tempFolder(), {
        tar: link(program(t, 'tar')),
        gzip: link(program(t, 'gzip')),
      }),
      NODE_AUTH_TOKEN: token,
      NPM_CONFIG_USERCONFIG: fileWith(
        'npmrc',
        `registry=${registry.url}/npm/\n//${registry.host}/npm/:_authToken=\${NODE_AUTH_TOKEN}\n`,
      ),
    },
  }
  const step = (inputs) => runAction({ command: 'identity request', key, ...inputs }, options)
  return { registry, step, ...folders }
}

test('the pins are those of package.json and package-lock.json', () => {
  expect(readJson('package.json').optionalDependencies).toEqual({ koffi: koffiVersion })
  const { packages } = readJson('package-lock.json')
  for (const [name, hash] of Object.entries(koffiHashes)) {
    expect(packages[`node_modules/${name}`]).toMatchObject({
      version: koffiVersion,
      integrity: `sha512-${hash}`,
    })
  }
})

const base64 = (text) => Buffer.from(text).toString('base64')

// These only read settings: nothing is sent.
test.each([
  ['', {}, 'https://registry.npmjs.org', undefined],
  [
    'registry = "https://a.test/npm/"\r\n; a comment\r\n//a.test/:_authToken=wide # why',
    {},
    'https://a.test/npm',
    'Bearer wide',
  ],
  [
    'registry=https://a.test/npm\n//a.test/:_authToken=wide\n//a.test/npm/:_auth=YTpi==',
    {},
    'https://a.test/npm',
    'Basic YTpi==',
  ],
  [
    `registry=https://a.test\n//a.test/:username=me\n//a.test/:_password=${base64('pw')}`,
    {},
    'https://a.test',
    `Basic ${base64('me:pw')}`,
  ],
  ['registry=https://me:p%40w@a.test/', {}, 'https://a.test', `Basic ${base64('me:p@w')}`],
  [
    'registry=https://a.test\n//a.test/:_authToken=a',
    { NPM_CONFIG_REGISTRY: 'https://b.test' },
    'https://b.test',
    undefined,
  ],
  [
    'registry=https://a.test/npm2\n//a.test/npm/:_authToken=a\n//a.test:8/:_authToken=b',
    {},
    'https://a.test/npm2',
    undefined,
  ],
  [
    'registry=https://a.test\n@koromix:registry=https://b.test',
    { 'npm_config_//b.test/:_authToken': 'b' },
    'https://b.test',
    'Bearer b',
  ],
])('reads the registry and its login from %j and %j', (npmrc, variables, url, authorization) => {
  const HOME = addFiles(tempFolder(), { '.npmrc': npmrc })
  const cwd = addFiles(tempFolder(), { '.npmrc': 'registry=https://workspace.test' })
  const env = { HOME, npm_config_globalconfig: join(HOME, 'none'), ...variables }
  const secrets = []
  const secret = (value) => secrets.push(value)
  expect(registryFor('@koromix/koffi', npmSettings({ env, cwd }), { secret })).toEqual({
    url,
    authorization,
  })
  expect(secrets.at(-1)).toBe(authorization?.split(' ')[1])
})

test('reads the machine’s settings below the prefix of the PATH’s Node', () => {
  const prefix = addFiles(tempFolder(), {
    'bin/node': { bytes: '', mode: 0o755 },
    'etc/npmrc': 'registry=https://machine.test',
  })
  const env = { HOME: tempFolder(), PATH: join(prefix, 'bin') }
  expect(npmSettings({ env, cwd: prefix }).get('registry')).toBe('https://machine.test')
})

test('fetches koffi on first need, and then finds it in the tool cache', acceptance, async (t) => {
  const { registry, step } = await runner(t)
  const output = join(tempFolder(), 'key.pem')
  expect(await step({ command: 'identity generate', key: '', output })).toMatchObject({ status: 0 })
  expect(registry.requests).toHaveLength(0)
  for (const _ of ['first', 'second']) {
    const run = await step()
    expect(run).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('BEGIN CERTIFICATE REQUEST'),
    })
    expect(registry.requests).toHaveLength(2)
    expect(run.stdout.replaceAll(`::add-mask::${token}`, '')).not.toContain(token)
  }
})

test('unpacks nothing if an archive is not the pinned one', acceptance, async (t) => {
  const altered = (bytes, name) => (name === 'koffi' ? bytes : Buffer.concat([bytes, Buffer.of(0)]))
  const { step, RUNNER_TOOL_CACHE, RUNNER_TEMP } = await runner(t, altered)
  expect(await step()).toMatchObject({ status: 3, stdout: expect.stringContaining('pinned hash') })
  expect(readdirSync(RUNNER_TOOL_CACHE)).toEqual([])
  expect(
    readdirSync(RUNNER_TEMP, { withFileTypes: true }).filter((one) => one.isDirectory()),
  ).toEqual([])
})

test('the command fetches nothing, and says how to install it', acceptance, async (t) => {
  const { key, env } = tokenKey(t)
  const run = await runCli(['identity', 'list', '--key', key], {
    entry: join(checkout(), 'cli.js'),
    env,
  })
  expect(run).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`npm install koffi@${koffiVersion}`),
  })
})

import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { koffiHashes } from '../../../src/frontends/action/koffi.js'
import { koffiVersion } from '../../../src/system/koffi.js'
import { fileWith } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { serve } from '../../support/keys/servers.js'
import { tokenKey } from '../../support/keys/token.js'
import { acceptance } from '../../support/outside.js'
import { distFolder, runAction, runCli } from '../../support/run.js'

const readJson = (name) => JSON.parse(readFileSync(join(distFolder, '..', name), 'utf8'))

/** As a runner checks the action out: with no node_modules. */
function checkout() {
  const folder = tempFolder()
  for (const name of ['dist', 'package.json'])
    cpSync(join(distFolder, '..', name), join(folder, name), { recursive: true })
  return join(folder, 'dist')
}

/** Serves the archives that installing this project left in npm's cache. */
async function runner(t, alter = (bytes) => bytes) {
  const cache = String(
    execFileSync('npm', ['config', 'get', 'cache', '--no-update-notifier']),
  ).trim()
  const registry = await serve(({ url }) => {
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
      NPM_CONFIG_USERCONFIG: fileWith(
        'npmrc',
        `registry=${registry.url}/npm/\nupdate-notifier=false\n`,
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

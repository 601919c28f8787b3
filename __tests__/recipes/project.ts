// A user's project, in which the blocks of docs/recipes.md are run as they stand.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect } from 'vitest'
import { cacheFolder } from '../../scripts/cache.mjs'
import { check, verify } from '../../src/index.js'
import { standIns } from '../support/apple.js'
import { tempFolder } from '../support/context.js'
import { program } from '../support/outside.js'
import { cleanEnvironment, distFolder } from '../support/run.js'

const page = readFileSync(join(distFolder, '../docs/recipes.md'), 'utf8')

/** A path in what .ci/install-recipe-tools installs. */
export function tool(path) {
  const location = join(cacheFolder, 'recipes', path)
  if (existsSync(location)) return location
  throw new Error(`${path} is missing: run .ci/install-recipe-tools`)
}

/** A section's commands, and its files by the names in their first lines. */
export function recipe(title) {
  const section = page.split(/^## /m).find((part) => part.startsWith(`${title}\n`))
  const blocks = [...section.matchAll(/^```(\w+)\n(.*?)^```$/gms)]
  const files = blocks
    .filter(([, language]) => language !== 'sh')
    .map(([, , body]) => /^(?:#|\/\/) (\S+)\n(.*)/s.exec(body).slice(1))
  const commands = blocks.find(([, language]) => language === 'sh')[2]
  return { files: Object.fromEntries(files), commands }
}

const nowhere = 'http://127.0.0.1:1'

/** No tool may download, look for updates or report home. */
const isolated = {
  HTTP_PROXY: nowhere,
  HTTPS_PROXY: nowhere,
  NO_PROXY: '127.0.0.1',
  npm_config_offline: 'true',
  npm_config_yes: 'false',
  npm_config_update_notifier: 'false',
  NO_UPDATE_NOTIFIER: '1',
  DO_NOT_TRACK: '1',
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
  CARGO_NET_OFFLINE: 'true',
  NO_COLOR: '1',
}

/** It has machseal in node_modules, and credentials for the stand-ins in its environment. */
export async function project(test, { files, programs = [], env = {} }) {
  const folder = tempFolder()
  const at = (path) => join(folder, path)
  const place = (path) => {
    mkdirSync(dirname(at(path)), { recursive: true })
    return at(path)
  }
  const write = (path, content) => writeFileSync(place(path), content)
  const link = (path, target) => symlinkSync(target, place(path))
  for (const [path, content] of Object.entries(files)) write(path, content)
  for (const name of ['dist', 'package.json']) {
    cpSync(join(distFolder, '..', name), at(`node_modules/machseal/${name}`), { recursive: true })
  }
  link('node_modules/.bin/machseal', '../machseal/dist/cli.js')

  const apple = await standIns()
  const PATH = [at('node_modules/.bin'), ...programs.map(dirname), process.env.PATH].join(delimiter)
  const bash = program(test, 'bash')

  async function attempt(commands, more = {}) {
    const child = spawn(bash, ['--norc', '-ec', `exec 2>&1\n${commands}`], {
      cwd: folder,
      env: cleanEnvironment({ ...isolated, ...apple.env, PATH, ...env, ...more }),
      stdio: ['ignore', 'pipe', 'ignore'],
      detached: true,
    })
    // A test that times out ends the tool too, and not only the shell.
    const stop = () => process.kill(-child.pid, 'SIGKILL')
    test.signal.addEventListener('abort', stop)
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')])
    test.signal.removeEventListener('abort', stop)
    return { status, output }
  }

  async function run(commands, more) {
    const { status, output } = await attempt(commands, more)
    expect(status, output).toBe(0)
    return output
  }

  /** Intact, fit for the notary and able to start. Resolves to its items. */
  async function shipped(path, demands = {}) {
    const verified = await verify(at(path), { ...apple.trusting, ...demands })
    expect(verified).toMatchObject({ ok: true, findings: [] })
    const checked = await check(at(path), apple.trusting)
    expect(checked.findings.filter(({ severity }) => severity === 'error')).toEqual([])
    return verified.items
  }

  const verdicts = () =>
    Promise.all(apple.services.submissions.map(async ({ verdict }) => (await verdict).status))
  return { at, write, link, attempt, run, shipped, verdicts }
}

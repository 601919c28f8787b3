import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect } from 'vitest'
import { package as pack, sign } from '../../src/index.js'
import { adHoc, standIns } from '../support/apple.js'
import { copyOf, demoApp, demoTool, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { runCli } from '../support/run.js'

/** The variables that bring about `fault`, as preload.cjs describes it, and what the run then did. */
export function withFault(fault = {}) {
  const trace = join(tempFolder(), 'trace')
  writeFileSync(trace, '')
  const env = {
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'preload.cjs'))}`,
    FAULT: JSON.stringify({ ...fault, trace }),
  }
  const entries = () =>
    readFileSync(trace, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
  return { env, entries }
}

export async function runWithFault(args, fault, options) {
  const { env, entries } = withFault(fault)
  const run = await runCli([...args, '--json'], { ...options, env: { ...options.env, ...env } })
  const trace = entries()
  return {
    ...run,
    calls: trace.filter(({ call }) => call),
    other: trace.find(({ other }) => other)?.other,
  }
}

/** `wanted` of the calls' numbers, picked by `seed`. FAULTS_EVERYWHERE=1 takes them all. */
export function moments(calls, wanted, seed) {
  const rank = (at) => createHash('sha256').update(`${seed}:${at}`).digest().readUInt32BE()
  const shuffled = calls.map((_, index) => index + 1).sort((a, b) => rank(a) - rank(b))
  return process.env.FAULTS_EVERYWHERE ? shuffled : shuffled.slice(0, wanted)
}

/** Each file below a folder by its path, leaving out what is being staged. */
export function filesIn(folder) {
  const flatten = (node, path) =>
    typeof node === 'string'
      ? [[path, node]]
      : Object.entries(node)
          .filter(([name]) => !name.endsWith('.machseal-staging'))
          .flatMap(([name, child]) => flatten(child, `${path}/${name}`))
  return Object.fromEntries(flatten(snapshot(folder), ''))
}

const fixedTime = ['--signing-time', '2026-01-01T00:00:00Z']
const unsignedApp = async () => ({ folder: dirname(demoApp()) })

async function signedApp() {
  const app = demoApp()
  await sign(app, adHoc)
  return { folder: dirname(app) }
}

async function diskImage() {
  const folder = tempFolder()
  await pack(demoApp(), { ...adHoc, output: join(folder, 'Demo.dmg') })
  return { folder }
}

async function notarizedApp() {
  const { env } = await standIns()
  const app = demoApp()
  const { json } = await runCli(['release', app, '--no-wait', '--json'], { env })
  const status = () => runCli(['notary', 'status', json.submissions[0].id, '--json'], { env })
  await expect
    .poll(async () => (await status()).json.submissions[0].status, { timeout: 60_000 })
    .toBe('Accepted')
  return { folder: dirname(app), env }
}

/** Each command that replaces files, with what makes the folder that it runs in. */
export const jobs = [
  ['sign Demo.app --ad-hoc', unsignedApp],
  ['sign Demo.app --ad-hoc --output Out.app', unsignedApp],
  ['sign tool --ad-hoc', async () => ({ folder: dirname(demoTool('tool-universal')) })],
  ['staple Demo.app', notarizedApp],
  ['package Demo.app --output Demo.zip', signedApp],
  ['package Demo.app --output Demo.dmg', signedApp],
  ['package Demo.app --output Demo.pkg', signedApp],
  ['extract Demo.dmg --output files', diskImage],
]

/** Runs a job once undisturbed. `fresh` gives a new copy of its folder to run it in again. */
export async function rehearsed(line, prepare) {
  const { folder, env } = await prepare()
  const args = [...line.split(' '), ...(line.startsWith('package') ? fixedTime : [])]
  function fresh() {
    const [cwd, TMPDIR] = [copyOf(folder), tempFolder()]
    return {
      cwd,
      run: (fault) => runWithFault(args, fault, { cwd, env: { ...env, TMPDIR } }),
      litter: () => [
        ...readdirSync(TMPDIR),
        ...readdirSync(cwd, { recursive: true }).filter((path) => path.includes('.machseal-')),
      ],
    }
  }
  const first = fresh()
  const { calls, status, stdout } = await first.run()
  expect(status, stdout).toBe(0)
  return { calls, fresh, before: filesIn(folder), after: filesIn(first.cwd) }
}

// @module-tag acceptance
// A whole release fails at each of its tasks in turn, over an earlier release in the same folder.
// FAULTS_ON_ELECTRON=1 takes a real Electron app in the place of the small fixture.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { release, verify } from '../../src/index.js'
import { addFiles, fixture, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { sample } from '../support/outside.js'
import { releaseSetup } from '../support/releasing.js'
import { runAction, runCli } from '../support/run.js'

const tasks = 18
const faults = [{}, { signal: 'SIGKILL' }, { signal: 'SIGTERM' }]
const copy = (from, to) => cpSync(from, to, { recursive: true, verbatimSymlinks: true })
const isOurs = (name) => /\.machseal-(pending|staging)$/.test(name)

const frontEnds = {
  async command({ env }, settings, options) {
    const { path, ...flags } = settings
    const words = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value])
    const args = ['release', path, ...words, '--verbose', '--json']
    return runCli(args, { ...options, env: { ...env, ...options.env } })
  },
  async action({ inputs }, settings, options) {
    const run = await runAction({ ...inputs, ...settings, verbose: true }, options)
    return { ...run, json: run.outputs.result && JSON.parse(run.outputs.result) }
  },
}

let earlier = null
/** A folder with a new build of the app, and the release of the build before it in `out`. */
async function earlierRelease(context, { options }) {
  const source = process.env.FAULTS_ON_ELECTRON
    ? sample(context, 'fiftyone-electron', 'FiftyOne.app')
    : fixture('Demo.app')
  const folder = tempFolder()
  const app = join(folder, basename(source))
  copy(source, app)
  const all = { ...options, package: 'dmg,pkg,zip', output: join(folder, 'out') }
  expect((await release(app, { ...all, dryRun: true })).plan.tasks).toHaveLength(tasks)
  expect((await release(app, all)).ok).toBe(true)
  addFiles(app, { 'Contents/Resources/new.txt': 'new' })
  return { folder, path: basename(source), before: snapshot(folder) }
}

describe.each(Object.keys(frontEnds))('the %s', (name) => {
  // The two front ends meet different faults at each task, with a receipt and without.
  const shift = name === 'action' ? 1 : 0
  const points = Array.from({ length: tasks }, (_, index) => ({
    task: index + 1,
    signal: faults[(index + shift) % faults.length].signal,
    hasReceipt: (index + shift) % 2 === 0,
  }))

  test.for(points)(
    'at task $task: signal $signal, receipt $hasReceipt',
    { timeout: 1_800_000 },
    async ({ hasReceipt, ...fault }, context) => {
      const setup = await releaseSetup()
      earlier ??= earlierRelease(context, setup)
      const { folder, path, before } = await earlier
      const [cwd, TMPDIR] = [tempFolder(), tempFolder()]
      onTestFinished(() => rmSync(cwd, { recursive: true }))
      copy(folder, cwd)
      const settings = {
        path,
        package: 'dmg,pkg,zip',
        output: 'out/',
        ...(hasReceipt && { receipt: 'receipt.json' }),
      }
      const run = (env) => frontEnds[name](setup, settings, { cwd, env: { TMPDIR, ...env } })

      const failed = await run({
        NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'task-preload.cjs'))}`,
        TASK_FAULT: JSON.stringify(fault),
      })
      expect(failed.signal ?? failed.status).toBe(
        { SIGKILL: 'SIGKILL', SIGTERM: 143 }[fault.signal] ?? 2,
      )
      const { out, [path]: input } = snapshot(cwd)
      const results = Object.fromEntries(Object.entries(out).filter(([name]) => !isOurs(name)))
      expect([input, results]).toEqual([before[path], before.out])
      // Without a receipt, signed files stay only for a submission that the message tells how to resume.
      const canResume = failed.json?.error.hint.includes('--submission') ?? false
      if (!hasReceipt)
        expect(Object.keys(out).some((name) => name.endsWith('-pending'))).toBe(canResume)

      const receipt = join(cwd, 'receipt.json')
      const entries = existsSync(receipt) ? JSON.parse(readFileSync(receipt)).uploads : []
      const uploaded = entries.flatMap(({ uploaded, submissionId }) =>
        uploaded ? submissionId : [],
      )
      const { status, json } = await run()
      expect([status, json.submissions.map(({ id }) => id)]).toEqual([
        0,
        expect.arrayContaining(uploaded),
      ])
      expect([readdirSync(join(cwd, 'out')), readdirSync(TMPDIR)]).toEqual([
        Object.keys(before.out),
        [],
      ])
      const outputs = json.outputs.map((output) => join(cwd, output))
      const { ok, items } = await verify(outputs, { ...setup.trusting, stapled: true })
      const cdhashes = items.flatMap((item) =>
        item.path.endsWith(`/${path}`) ? item.slices[0].cdhash : [],
      )
      expect([ok, cdhashes.length, new Set(cdhashes).size]).toEqual([true, 4, 1])
      expect([
        existsSync(`${outputs[0]}/Contents/Resources/new.txt`),
        snapshot(join(cwd, path)),
      ]).toEqual([true, input])
    },
  )
})

// @module-tag acceptance
import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { sign, verify } from '../../src/index.js'
import { adHoc, offline, standIns } from '../support/apple.js'
import { addFiles, binary, demoApp, fixture, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { distFolder, runAction, runCli } from '../support/run.js'
import { filesIn, jobs, moments, rehearsed, runWithFault } from './scene.js'

describe.each(jobs)('%s', (line, prepare) => {
  test('a kill leaves whole files for a second run to finish, and a signal no litter', async () => {
    const { calls, fresh, before, after } = await rehearsed(line, prepare)
    const lastRename = calls.findLastIndex(({ call }) => call === 'rename') + 1
    for (const at of new Set([lastRename, ...moments(calls, 1, line)])) {
      const { cwd, run, litter } = fresh()
      expect((await run({ at, signal: 'SIGKILL' })).signal).toBe('SIGKILL')
      const found = filesIn(cwd)
      for (const path of Object.keys({ ...before, ...after, ...found })) {
        expect([before[path], after[path]], `${path} at call ${at}`).toContain(found[path])
      }
      expect([at, (await run()).status, filesIn(cwd), litter()]).toEqual([at, 0, after, []])
    }
    for (const at of moments(calls, 1, `${line} signal`)) {
      const { cwd, run, litter } = fresh()
      const [signal, stopped] = at % 2 ? ['SIGINT', 130] : ['SIGTERM', 143]
      const { status } = await run({ at, signal })
      expect([
        [stopped, before],
        [stopped, after],
        [0, after],
      ]).toContainEqual([status, filesIn(cwd)])
      expect([at, litter()]).toEqual([at, []])
    }
  })
})

describe('a signal once there is a submission', () => {
  /** Stand-ins that leave the first request matching `pattern` unanswered, and send the signal. */
  async function stoppingAt(pattern, signal) {
    let child = null
    const intercept = ({ method, url }) =>
      pattern.test(`${method} ${url}`) && !child.killed && child.kill(signal)
    const onStart = (started) => {
      child = started
    }
    return { ...(await standIns({ intercept })), onStart }
  }
  const poll = /^GET .*submissions\/[\w-]+$/
  const commandsIn = (text) =>
    [...text.matchAll(/machseal (notarize [^;\n]+)/g)].map(([, line]) => line.split(' '))

  test.each([
    ['the wait', 'SIGINT', 130, poll],
    ['the log', 'SIGINT', 130, /logs/],
    ['the ticket', 'SIGTERM', 143, /lookup/],
  ])('during %s, %s prints a command that finishes', async (_, signal, expected, pattern) => {
    const { env, onStart, services, trusting } = await stoppingAt(pattern, signal)
    const [app, TMPDIR] = [demoApp(), tempFolder()]
    const run = await runCli(['release', app, '--json'], { env: { ...env, TMPDIR }, onStart })
    const [{ id }] = services.submissions
    expect(run).toMatchObject({
      status: expected,
      json: { error: { code: 'interrupted' }, submissions: [{ id }], outputs: [app] },
    })
    expect([readdirSync(TMPDIR), readdirSync(dirname(app))]).toEqual([[], ['Demo.app']])
    expect((await runCli(commandsIn(run.stderr)[0], { env })).status).toBe(0)
    expect((await verify(app, { ...trusting, stapled: true })).ok).toBe(true)
    expect(services.submissions).toHaveLength(1)
  })

  test('the command keeps --output, so that resuming leaves the input alone', async () => {
    const { env, onStart, signing } = await stoppingAt(poll, 'SIGINT')
    const [app, output] = [demoApp(), join(tempFolder(), 'Out.app')]
    await sign(app, signing)
    const before = snapshot(app)
    const { stderr } = await runCli(['notarize', app, '--output', output], { env, onStart })
    const { json } = await runCli([...commandsIn(stderr)[0], '--json'], { env })
    expect([json.outputs, snapshot(app)]).toEqual([[output], before])
  })

  test('each input that is pending gets its command', async () => {
    const { env, services } = await standIns({ pollsBeforeVerdict: () => Infinity })
    const cwd = addFiles(tempFolder(), { a: binary('tool-arm64'), b: binary('tool-x86_64') })
    const { stderr } = await runCli(['release', 'a', 'b', '--timeout', '0'], { env, cwd })
    expect(
      commandsIn(stderr)
        .map((words) => words.at(-1))
        .sort(),
    ).toEqual(services.submissions.map(({ id }) => id).sort())
  })

  test('an upload that was cut short is not offered for resuming', async () => {
    const { env, onStart, services } = await stoppingAt(/^PUT/, 'SIGINT')
    const { json } = await runCli(['release', demoApp(), '--json'], { env, onStart })
    expect(json).toMatchObject({
      submissions: [{ id: services.submissions[0].id }],
      error: { hint: 'Run the command again to finish.' },
    })
  })

  test('the action sets its outputs', async () => {
    const { inputs, onStart, services } = await stoppingAt(poll, 'SIGTERM')
    const path = demoApp()
    const { status, outputs, summary } = await runAction({ ...inputs, path }, { onStart })
    const [{ id }] = services.submissions
    expect([status, outputs]).toMatchObject([
      143,
      { path, 'submission-id': id, status: 'In Progress' },
    ])
    expect(summary.replaceAll('\\', '')).toContain(`--submission ${id}`)
  })

  test('while the image is signed, the accepted submission of its app is reported', async () => {
    let child = null
    const intercept = ({ url }) =>
      url === '/ts01' && services.submissions.length > 0 && child.kill('SIGTERM')
    const { env, services } = await standIns({ intercept })
    const onStart = (started) => {
      child = started
    }
    const args = ['release', demoApp(), '--package', 'dmg', '--json']
    expect(await runCli(args, { env, onStart })).toMatchObject({
      status: 143,
      json: { submissions: [{ id: services.submissions[0].id, status: 'Accepted' }] },
    })
  })
})

describe('two runs at once', () => {
  const [folder, app, library] = ['.', 'Demo.app', 'Demo.app/Contents/Frameworks/libgreet.dylib']
  const signing = (path, flags) => ['sign', path, '--ad-hoc', '--flags', flags]

  test.each([
    [app, app],
    [folder, app],
    [app, folder],
    [app, library],
    [library, app],
    [folder, library],
  ])('while %s is being renamed in, a run on %s gives way', async (first, second) => {
    const [cwd, alone] = [dirname(demoApp()), dirname(demoApp())]
    await sign(join(alone, first), { ...adHoc, flags: 'runtime' })
    const run = [join(distFolder, 'cli.js'), ...signing(second, 'kill'), '--json']
    const { status, other } = await runWithFault(
      signing(first, 'runtime'),
      { at: first === library ? 'rename' : 'link', run },
      { cwd },
    )
    expect([status, JSON.parse(other.stdout).error?.code]).toEqual([0, 'busy'])
    expect(snapshot(cwd)).toEqual(snapshot(alone))
  })

  test.each(['sign Demo.app --ad-hoc', 'package Demo.app --output Demo.zip'])(
    'what a killed run left inside an app is cleared by %s',
    async (line) => {
      const cwd = dirname(demoApp())
      await sign(join(cwd, app), adHoc)
      await runWithFault(signing(library, 'kill'), { at: 'rename', signal: 'SIGKILL' }, { cwd })
      const frameworks = () => readdirSync(join(cwd, dirname(library)))
      expect(frameworks()).toHaveLength(2)
      expect((await runCli(line.split(' '), { cwd })).status).toBe(0)
      expect(frameworks()).toEqual(['libgreet.dylib'])
      expect((await verify(join(cwd, app), offline)).ok).toBe(true)
    },
  )
})

// Each with a call that it makes while it writes its result out.
describe.each([
  ['sign Demo.app --ad-hoc', 'chmod'],
  ['package Demo.app --output Demo.zip', 'writeFile'],
])('%s', (line, at) => {
  test.each([
    ['edited', `writeFileSync('Demo.app/Contents/Resources/greeting.txt', 'other')`],
    ['added', `writeFileSync('Demo.app/Contents/Resources/new', '')`],
    ['removed', `rmSync('Demo.app/Contents/Resources/greeting.txt')`],
  ])('notices a file that is %s meanwhile', async (_, change) => {
    const cwd = dirname(demoApp())
    await sign(join(cwd, 'Demo.app'), { ...adHoc, identifier: 'earlier' })
    const code = () => snapshot(join(cwd, 'Demo.app/Contents/MacOS'))
    const before = code()
    const fault = { at, run: ['-e', `require('node:fs').${change}`] }
    const { json } = await runWithFault(line.split(' '), fault, { cwd })
    expect([json.error?.code, code(), readdirSync(cwd)]).toEqual([
      'input-changed',
      before,
      ['Demo.app'],
    ])
  })
})

test.each([
  ['a signal', { signal: 'SIGINT' }, 130],
  ['a full disk', { errno: 'ENOSPC', lasts: true }, 2],
])('a rehearsal that ends by %s leaves nothing behind', async (_, fault, expected) => {
  const TMPDIR = tempFolder()
  const args = ['release', fixture('Demo.app'), '--rehearse']
  // The first chmod comes when the finished app is being written out.
  const { status, json } = await runWithFault(args, { ...fault, at: 'chmod' }, { env: { TMPDIR } })
  expect([status, json.outputs, readdirSync(TMPDIR)]).toEqual([expected, undefined, []])
  expect(json.error.hint).not.toContain('--submission')
})

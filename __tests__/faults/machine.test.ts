// @module-tag acceptance
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { verify } from '../../src/index.js'
import { offline, standIns } from '../support/apple.js'
import { addFiles, binary, copyOf, demoApp, link, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { program } from '../support/outside.js'
import { cleanEnvironment, distFolder, runCli } from '../support/run.js'
import { filesIn, jobs, moments, rehearsed, runWithFault } from './scene.js'

const writing = [
  'sign Demo.app --ad-hoc',
  'sign Demo.app --ad-hoc --output Out.app',
  'package Demo.app --output Demo.zip',
  'package Demo.app --output Demo.dmg',
  'package Demo.app --output Demo.pkg',
]

/** Runs the command as `"$@"` in a line of shell. */
function inShell(t, script, line, cwd) {
  const command = [process.execPath, join(distFolder, 'cli.js'), ...line.split(' ')]
  const options = { cwd, env: cleanEnvironment({ TMPDIR: tempFolder() }), encoding: 'utf8' }
  return spawnSync(program(t, 'sh'), ['-c', script, 'sh', ...command], options)
}

test.each(jobs)(
  'a disk that fills or fails during %s changes all or nothing',
  async (line, prepare) => {
    const { calls, fresh, before, after } = await rehearsed(line, prepare)
    const lastRename = calls.findLastIndex(({ call }) => call === 'rename') + 1
    const faults = [{ errno: 'ENOSPC', lasts: true }, { errno: 'EIO' }]
    for (const fault of faults) {
      for (const at of moments(calls, 1, `${line} ${fault.errno}`)) {
        const { cwd, run, litter } = fresh()
        const { status, json } = await run({ ...fault, at })
        const place = `${fault.errno} at call ${at}, ${calls[at - 1].call}: ${json?.error?.message}`
        // A failure in the clearing up comes after the result is in its place.
        const files = status === 0 || at > lastRename ? after : before
        expect
          .soft([status, json?.error?.code, filesIn(cwd)], place)
          .toEqual(status === 0 ? [0, undefined, files] : [2, 'io', files])
        // Only a failure of the clearing up itself may leave something for the next run.
        if (!fault.lasts && litter().length > 0) await run()
        expect.soft(litter(), place).toEqual([])
      }
    }
  },
)

test('128 descriptors are enough to release 140 libraries', (t) => {
  const libraries = Array.from({ length: 140 }, (_, at) => [
    `Contents/Frameworks/lib${at}.dylib`,
    binary('libgreet.dylib'),
  ])
  const cwd = dirname(demoApp(Object.fromEntries(libraries)))
  const line = 'release Demo.app --rehearse --package zip --output out'
  const { status, stderr } = inShell(t, 'ulimit -n 128 && exec "$@"', line, cwd)
  expect(status, stderr).toBe(0)
  expect(readdirSync(join(cwd, 'out'))).toEqual(['Demo.app', 'Demo.zip'])
})

test('the output may be on another file system than the input and the temporary folder', async (t) => {
  const cwd = dirname(demoApp())
  const shared = statSync('/dev/shm', { throwIfNoEntry: false })
  if (!shared || shared.dev === statSync(cwd).dev) t.skip('There is no second file system')
  const other = mkdtempSync('/dev/shm/machseal-test-')
  onTestFinished(() => rmSync(other, { recursive: true }))
  const { env } = await standIns()
  const args = ['release', 'Demo.app', '--package', 'dmg', '--output', other]
  expect((await runCli(args, { cwd, env })).status).toBe(0)
  expect(readdirSync(other)).toEqual(['Demo.app', 'Demo.dmg'])
})

describe('without the right to write', () => {
  const nobody = 65534

  /** Permissions do not bind root, so under root the command runs as nobody. */
  async function runUnprivileged(line, cwd) {
    const [dist, TMPDIR] = [copyOf(distFolder), tempFolder()]
    addFiles(dirname(dist), { 'package.json': '{ "type": "module" }' })
    if (process.getuid() === 0)
      execFileSync('chown', ['-hR', `${nobody}`, cwd, dirname(dist), TMPDIR])
    const options = { cwd, entry: join(dist, 'cli.js'), env: { TMPDIR } }
    const run = await runWithFault(line.split(' '), { user: nobody }, options)
    execFileSync('chmod', ['-R', 'u+w', cwd])
    return run
  }

  test.each([
    ['sign Demo.app --ad-hoc', '.'],
    ['sign Demo.app --ad-hoc', 'Demo.app/Contents/MacOS'],
    ['package Demo.app --output Demo.zip', '.'],
  ])('%s changes nothing if %s is read-only', async (line, folder) => {
    const cwd = dirname(demoApp())
    const before = snapshot(cwd)
    chmodSync(join(cwd, folder), 0o555)
    const { status, json } = await runUnprivileged(line, cwd)
    expect([status, json.error.code, snapshot(cwd)]).toEqual([2, 'io', before])
  })

  test('a read-only build is signed into another place', async () => {
    const cwd = dirname(demoApp())
    execFileSync('chmod', ['-R', 'a-w', join(cwd, 'Demo.app')])
    expect((await runUnprivileged(writing[1], cwd)).status).toBe(0)
    expect((await verify(join(cwd, 'Out.app'), offline)).ok).toBe(true)
  })
})

describe('what is no ordinary file', () => {
  const fifo = (t) => (path) => execFileSync(program(t, 'mkfifo'), [path])

  test.for(writing)('%s names a FIFO in the bundle, and does not wait for it', async (line, t) => {
    const cwd = dirname(demoApp({ 'Contents/Resources/pipe': fifo(t) }))
    const before = snapshot(cwd)
    const { status, stdout } = await runCli([...line.split(' '), '--json'], { cwd })
    expect([status, stdout, snapshot(cwd)]).toEqual([
      2,
      expect.stringContaining('Resources/pipe'),
      before,
    ])
  })

  test.for([
    'sign loop --ad-hoc',
    'sign loop/tool --ad-hoc',
    'sign l* --ad-hoc',
    'sign pipe --ad-hoc',
    'sign Demo.app --ad-hoc --output loop/Out.app',
    'sign Demo.app --ad-hoc --output pipe',
    'sign Demo.app --ad-hoc --entitlements loop',
    'package Demo.app --output loop/Demo.zip',
    'package pipe --output Demo.zip',
  ])('%s is refused', async (line, t) => {
    const cwd = addFiles(dirname(demoApp()), { loop: link('loop'), pipe: fifo(t) })
    const before = snapshot(cwd)
    const { status, stderr } = await runCli(line.split(' '), { cwd })
    expect([status, snapshot(cwd)], stderr).toEqual([2, before])
  })

  test('symlink loops in a bundle are never followed', async () => {
    const loops = { 'Contents/Resources/a': link('b'), 'Contents/Resources/b': link('a') }
    const app = demoApp({ ...loops, 'Contents/Resources/up': link('..') })
    const before = snapshot(`${app}/Contents/Resources`)
    for (const line of writing) {
      const { status, stderr } = await runCli(line.split(' '), { cwd: dirname(app) })
      expect([0, 1, 2], stderr).toContain(status)
    }
    expect(snapshot(`${app}/Contents/Resources`)).toEqual(before)
  })
})

test.for([
  ['exec "$@" >&-', 0],
  ['exec "$@" <&- >&- 2>&-', 0],
  ['exec "$@" >/dev/full', 2],
  ['exec "$@" 2>/dev/full', 0],
])('with %s the app is signed all the same', async ([script, expected], t) => {
  if (script.includes('full') && process.platform !== 'linux') t.skip('Only Linux has /dev/full')
  const app = demoApp()
  const { status } = inShell(t, script, 'sign Demo.app --ad-hoc --verbose', dirname(app))
  expect([status, (await verify(app, offline)).ok]).toEqual([expected, true])
})

import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { finding } from '../../src/core/finding.js'
import { chooseAnnotations } from '../../src/frontends/action/annotations.js'
import { outputLines } from '../../src/frontends/common/outcome.js'
import { logDisplay } from '../../src/frontends/common/progress.js'
import { plain } from '../../src/frontends/common/streams.js'
import { verbs } from '../../src/verbs/verbs.js'
import { addFiles, binary, demoApp } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { runAction, runCli } from '../support/run.js'

/** As a reader sees them: the runner hides masks, and shows each line of an annotation. */
const linesOf = ({ stdout, stderr }) =>
  (stderr + stdout)
    .split(/\n|%0A/)
    .filter((line) => line !== '' && !line.startsWith('::add-mask::'))

function manyTools() {
  const tools = Array.from({ length: 30 }, (_, n) => [`tools/bin/t${n}`, binary('tool-arm64')])
  return `${addFiles(tempFolder(), Object.fromEntries(tools))}/tools`
}

const render = (report, style = {}) =>
  outputLines({ report: { ok: true, findings: [], ...report }, style, verb: verbs.release }, plain)

test.each([
  ['command', (path) => runCli(['release', path, '--package', 'dmg,pkg,zip', '--rehearse'])],
  ['action', (path) => runAction({ path, package: 'dmg,pkg,zip', rehearse: true })],
])('a release with three distributables fits one screen of the %s', async (_, run) => {
  const result = await run(demoApp())
  const lines = linesOf(result)
  expect(result.status).toBe(0)
  expect(lines.length, lines.join('\n')).toBeLessThanOrEqual(25)
  expect(lines.filter((line) => line.startsWith('The submission id of'))).toHaveLength(3)
  expect(lines.filter((line) => line.startsWith('Output: '))).toHaveLength(4)
  expect(lines.filter((line) => line.startsWith('Took the identifier'))).toHaveLength(1)
})

test(
  'a folder of tools is told once that it has no ticket, and not at all in an image',
  acceptance,
  async () => {
    const path = manyTools()
    const release = async (...more) =>
      linesOf(await runCli(['release', path, '--rehearse', ...more], { cwd: dirname(path) }))
    const bare = await release()
    expect(bare.length, bare.join('\n')).toBeLessThanOrEqual(25)
    expect(bare.filter((line) => line.endsWith('[cannot-staple]'))).toEqual([
      expect.stringContaining('the same in 29 more files'),
    ])
    expect(bare).toContain('OK: 1 warning')
    const packed = await release('--package', 'dmg')
    expect(packed).toContain('OK')
    expect(packed.join()).not.toContain('cannot-staple')
  },
)

test('a warning is said for each input, but not for its copies, unless verbose', () => {
  const outputs = ['o/A.app', 'o/A.2.app', 'o/A.dmg', 'o/A.2.dmg']
  const paths = ['o/A.app/x', 'o/A.2.app/x', 'o/A.dmg/A.app/x', 'o/A.2.dmg/A.2.app/x']
  const findings = [
    ...paths.map((path) => finding('unstable-name', path, 'Accents', { hint: 'Rename it.' })),
    finding('unstable-name', 'o/A.dmg/extra', 'Others', { hint: 'Rename it.' }),
  ]
  const artifacts = outputs.map((path) => ({
    path,
    name: path.slice(2, -4),
    format: path.slice(-3),
  }))
  expect(render({ outputs, artifacts, findings }, { quiet: true })).toEqual([
    'o/A.app',
    '  warning: x: Accents [unstable-name]',
    'o/A.dmg',
    '  warning: extra: Others [unstable-name]',
    'o/A.2.app',
    '  warning: x: Accents [unstable-name]',
    'hint (unstable-name): Rename it.',
  ])
  expect(render({ outputs, findings }, { verbose: true })).toContain('OK: 5 warnings')
})

test('a failed run names no output, but what it kept and every submission', () => {
  const submissions = [
    { id: 'one', status: 'Accepted' },
    { id: 'two', status: 'In Progress' },
  ]
  const error = { code: 'pending', message: 'Still waiting' }
  expect(render({ ok: false, error, outputs: ['A.app'], submissions })).toEqual([
    'Kept: A.app',
    'Submission  one  Accepted',
    'Submission  two  In Progress',
  ])
})

test('a long upload shows in the log ever more rarely, under its name', () => {
  const lines = []
  let now = 0
  const { report } = logDisplay(
    { hasManySteps: true },
    (line) => lines.push(line),
    () => now,
  )
  report({ type: 'step', message: 'Uploading A.zip' })
  for (; now <= 300_000; now += 1000) {
    report({ type: 'progress', done: now * 1000, total: 300e6, unit: 'bytes' })
  }
  expect(lines).toEqual([30, 120].map((done) => `Uploading A.zip  ${done}.0 of 300.0 MB`))
})

test('the ten annotations of each type have every kind, and leave room for the step’s own', () => {
  const many = (code, severity) =>
    Array.from({ length: 30 }, (_, n) => finding(code, `A/${n}`, `Number ${n}`, { severity }))
  const findings = [
    ...many('file-added', 'error'),
    finding('old-sdk', 'A/old', 'Old', { severity: 'error' }),
    ...many('unstable-name', 'warning'),
    finding('code-in-asar', 'A/asar', 'Packed', { severity: 'warning' }),
  ]
  const report = { ok: false, findings, rehearsal: true, error: { code: 'io', message: 'Full' } }
  const chosen = chooseAnnotations({ report, verb: verbs.verify, style: {} }, 2)
  expect(chosen.findings.map(({ code }) => code)).toEqual([
    ...['file-added', 'old-sdk', ...Array(7).fill('file-added')],
    ...['unstable-name', 'code-in-asar', ...Array(5).fill('unstable-name')],
  ])
  expect(chosen.unlisted).toBe(46)
})

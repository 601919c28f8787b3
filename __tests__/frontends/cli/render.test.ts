import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finding } from '../../../src/core/finding.js'
import { outputLines } from '../../../src/frontends/common/outcome.js'
import { logDisplay } from '../../../src/frontends/common/progress.js'
import { plain } from '../../../src/frontends/common/streams.js'
import { safeJson, safeLines } from '../../../src/verbs/render/safe-text.js'
import { verbs } from '../../../src/verbs/verbs.js'

function render(report, style = {}) {
  const whole = { ok: true, findings: [], ...report }
  return outputLines({ report: whole, style, verb: verbs.verify, status: 0 }, plain)
}

const inFiles = (code, length) =>
  Array.from({ length }, (_, n) =>
    finding(code, `A.app/${code}-${n}`, 'Same', { hint: 'Mend it.' }),
  )

test('groups findings by file, joins slices, and gives each hint once', () => {
  const findings = [
    finding('unstable-name', 'a', 'Accents', { hint: 'Rename it.' }),
    finding('no-timestamp', 'a', 'No timestamp', { arch: 'arm64', hint: 'Sign again.' }),
    finding('unsigned', 'b', 'Not signed', { hint: 'Sign again.' }),
    finding('no-timestamp', 'a', 'No timestamp', { arch: 'x86_64', hint: 'Sign again.' }),
  ]
  expect(render({ ok: false, findings })).toEqual([
    'a',
    '  error: No timestamp (arm64, x86_64) [no-timestamp]',
    '  warning: Accents [unstable-name]',
    'b',
    '  error: Not signed [unsigned]',
    'hint (unstable-name): Rename it.',
    'hint (no-timestamp, unsigned): Sign again.',
    'Failed: 2 errors, 1 warning',
  ])
})

test('folds alike findings, but lists every changed, added and missing file', () => {
  const codes = ['unsigned', 'file-added', 'file-modified', 'file-missing']
  const findings = codes.flatMap((code) => inFiles(code, 30))
  const listed = (lines) => codes.map((c) => lines.filter((l) => l.startsWith(`A.app/${c}`)).length)
  const lines = render({ findings })
  expect(listed(lines)).toEqual([5, 30, 30, 30])
  expect(lines).toContain('  error: Same; the same in 25 more files [unsigned]')
  expect(listed(render({ findings }, { verbose: true }))).toEqual([30, 30, 30, 30])
})

test('says who signed each top item', () => {
  const apple = { signature: 'developer-id-application', authorities: ['ID'], timestamp: 'then' }
  const linked = [{ arch: 'arm64', signature: 'linker' }, { arch: 'x86_64' }]
  const items = [
    { path: 'A.zip', kind: 'archive', slices: [] },
    { path: 'A.zip/A.app', kind: 'bundle', parent: 'A.zip', slices: [apple, apple], stapled: true },
    { path: 'A.zip/A.app/x', kind: 'mach-o', parent: 'A.zip/A.app', slices: [apple] },
    { path: 'b', kind: 'mach-o', slices: [{ signature: 'ad-hoc' }] },
    { path: 'c', kind: 'bundle', slices: [{ signature: 'self-signed', authorities: ['Me'] }] },
    { path: 'd', kind: 'mach-o', slices: linked },
  ]
  expect(render({ items, findings: [finding('file-added', 'c/new', 'New')] }).slice(3, -1)).toEqual(
    [
      'A.zip: archive',
      'A.zip/A.app: signed by ID, timestamped, stapled',
      'b: signed ad hoc',
      'c: self-signed by Me (its root is not Apple’s), with errors',
      'd: arm64 signed ad hoc by the linker, x86_64 not signed',
    ],
  )
  expect(render({ items }, { quiet: true })).toEqual([])
})

test('labels a rehearsal even when quiet', () => {
  expect(render({ rehearsal: true }, { quiet: true }).join()).toContain('not for distribution')
})

test('prints a plan', () => {
  const entitlements = { jit: true, groups: ['g'] }
  const settings = {
    identifier: 'a',
    flags: [],
    digests: ['sha256'],
    timestamp: true,
    slices: [
      { arch: 'arm64', pageSize: 16384, runtimeVersion: '14.0.0' },
      { arch: 'x86_64', pageSize: 4096, runtimeVersion: '14.0.0' },
    ],
    entitlements,
  }
  const steps = [
    { path: 'A.app/b', action: 'keep', reasons: ['Excluded'] },
    { path: 'A.app', action: 'sign', settings, reasons: [] },
  ]
  const tasks = [{ action: 'sign', paths: ['A.app'], after: [] }]
  expect(render({ plan: { steps, tasks } })).toEqual([
    'keep A.app/b',
    '  why           Excluded',
    'sign A.app',
    '  identifier    a',
    '  flags         none',
    '  runtime       14.0.0',
    '  digests       sha256',
    '  page size     16384 (arm64), 4096 (x86_64)',
    '  timestamp     yes',
    '  entitlements  jit',
    '                groups = ["g"]',
    'tasks',
    '  1. sign     A.app',
    'Dry run, nothing was changed',
  ])
})

test('no text makes a control sequence or a workflow command, and JSON keeps its value', () => {
  const marks = [...':#[ \n\r\t\x1b\x9b\x7f\u202e\u0085\u00a0\\"a', '::', '##[', '\ud800']
  const texts = fc.array(fc.constantFrom(...marks), { maxLength: 12 }).map((m) => m.join(''))
  const property = fc.property(texts, (text) => {
    for (const line of `${safeLines(text)}\n${safeJson({ text }, 2)}`.split('\n')) {
      expect(line).not.toMatch(/^\s*::|##\[|[\p{Cc}\u202e]/u)
    }
    expect(JSON.parse(safeJson({ text }, 2))).toEqual({ text })
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('a log gets a line of progress only now and then', () => {
  const lines = []
  let now = 0
  const { report } = logDisplay(
    {},
    (line) => lines.push(line),
    () => now,
  )
  for (; now <= 25_000; now += 1000) {
    report({ type: 'progress', done: now * 1000, total: 25e6, unit: 'bytes' })
  }
  expect(lines).toEqual(['  10.0 of 25.0 MB', '  20.0 of 25.0 MB'])
})

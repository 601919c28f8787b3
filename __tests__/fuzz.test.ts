// @module-tag acceptance
import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { fuzz } from '../bench/fuzz/engine.js'
import { damaged } from '../src/core/error.js'

test('every parser withstands a short run of the fuzzer', async () => {
  const script = fileURLToPath(new URL('../bench/fuzz.mjs', import.meta.url))
  const { stdout } = await promisify(execFile)(process.execPath, [script, '--runs', '60'])
  const rows = stdout.trim().split('\n').slice(2)
  expect(rows.length).toBeGreaterThan(40)
  for (const row of rows) expect(row).toMatch(/^\| [\w-]+ \| 60 \| \d+ \| 0 \|/)
})

const kept = []
function spin() {
  const start = process.cpuUsage()
  while (process.cpuUsage(start).user + process.cpuUsage(start).system < 1_050_000);
}
function refuse() {
  throw damaged('It is damaged')
}

test.each([
  ['a foreign error', (bytes) => bytes.readUInt32BE(1e6), [/^RangeError/]],
  ['a large allocation', () => kept.push(Buffer.alloc(200 << 20)), [/allocates too much/]],
  ['a slow case', spin, [/is slow/]],
  ['nothing in our own error', refuse, []],
])('the fuzzer finds %s', async (_, fault, expected) => {
  const seed = Buffer.from('a sound file')
  const target = { seeds: [seed], run: (bytes) => bytes.equals(seed) || fault(bytes) }
  const problems = []
  await fuzz({ target }, { runs: 1, seed: 1, onFind: ({ problem }) => problems.push(problem) })
  expect(problems).toEqual(expected.map((pattern) => expect.stringMatching(pattern)))
})

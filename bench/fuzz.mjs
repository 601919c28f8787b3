// node bench/fuzz.mjs [TARGET…] [--runs N] [--seed N] [--seconds N]
// Gives every parser mutations of small files of our own. fuzz/targets.ts is the table of parsers,
// and fuzz/engine.ts says what fails. The input of each find is kept in a temporary folder.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { Worker } from 'node:worker_threads'
import { build } from 'rolldown'
import { sourceWorker } from '../scripts/source-worker.mjs'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
    seconds: { type: 'string', default: 'Infinity' },
  },
})
const here = (path) => fileURLToPath(new URL(path, import.meta.url))

// Node 20 cannot import TypeScript.
const dir = mkdtempSync(join(tmpdir(), 'machseal-fuzz-'))
process.once('exit', () => rmSync(dir, { recursive: true, force: true }))
await build({
  input: [here('fuzz/engine.ts'), here('fuzz/targets.ts')],
  platform: 'node',
  external: ['koffi'],
  logLevel: 'silent',
  plugins: [sourceWorker()],
  output: { dir, entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
})
const load = (name) => import(pathToFileURL(join(dir, `${name}.mjs`)))
const [{ fuzz }, { makeTargets }] = await Promise.all([load('engine'), load('targets')])

const all = await makeTargets(here('../fixtures'), dir)
const names = positionals.length > 0 ? positionals : Object.keys(all)
if (!names.every((name) => all[name])) throw new Error(`The targets: ${Object.keys(all).join(' ')}`)

const position = new Int32Array(new SharedArrayBuffer(8))
new Worker(here('fuzz/watchdog.mjs'), { workerData: { names, position } }).unref()

let kept
const tallies = await fuzz(Object.fromEntries(names.map((name) => [name, all[name]])), {
  runs: Number(values.runs),
  seed: Number(values.seed),
  seconds: Number(values.seconds),
  onCase: (target, index) => position.set([target, index]),
  onFind({ name, index, problem, bytes }) {
    kept ??= mkdtempSync(join(tmpdir(), 'machseal-finds-'))
    const path = join(kept, `${name}-${index}`)
    writeFileSync(path, bytes)
    console.error(`${path}: ${problem}`)
    process.exitCode = 1
  },
})
console.log('| Target | Mutations | Refused | Failed | Seconds |\n|---|--:|--:|--:|--:|')
for (const { name, tried, refused, failed, seconds } of tallies) {
  console.log(`| ${[name, tried, refused, failed, seconds.toFixed(1)].join(' | ')} |`)
}

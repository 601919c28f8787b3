import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))
export const work = mkdtempSync(join(tmpdir(), 'machseal-bench-'))
process.on('exit', () => rmSync(work, { recursive: true, force: true }))

const nowhere = 'http://127.0.0.1:1'
const services = ['TIMESTAMP', 'NOTARY', 'S3', 'TICKET'].map((name) => [
  `MACHSEAL_${name}_URL`,
  nowhere,
])
const env = { PATH: process.env.PATH, HOME: work, ...Object.fromEntries(services) }

export const machseal = (...args) => [process.execPath, join(root, 'dist/cli.js'), ...args]
export const shell = (line, ...args) => ['bash', '-o', 'pipefail', '-c', line, 'bash', ...args]

/** One whole process, under GNU time. `lines` has each line of its log, and when it came. */
export async function measure(command, cwd = work) {
  const report = join(work, 'time')
  const start = performance.now()
  const seconds = () => (performance.now() - start) / 1000
  const child = spawn('/usr/bin/time', ['-f', '%M %U %S', '-o', report, ...command], { cwd, env })
  const lines = []
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) =>
      lines.push(
        ...String(chunk)
          .trim()
          .split('\n')
          .map((text) => ({ text, at: seconds() })),
      ),
    )
  }
  const [status] = await once(child, 'close')
  if (status !== 0)
    throw new Error(
      `${command.join(' ')}\n${lines
        .slice(-20)
        .map(({ text }) => text)
        .join('\n')}`,
    )
  const [kibibytes, user, system] = readFileSync(report, 'utf8').split(' ').map(Number)
  return { seconds: seconds(), processor: user + system, mebibytes: kibibytes / 1024, lines }
}

function median(values) {
  return values.toSorted((left, right) => left - right)[values.length >> 1]
}

/** The contenders take turns, so that a slow minute falls on all alike. Gives each one's medians. */
export async function compare(contenders, runs) {
  const taken = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]))
  for (let run = 0; run < runs; run++) {
    for (const [name, once] of Object.entries(contenders)) taken[name].push(await once())
  }
  const medians = (all) => ({
    seconds: median(all.map(({ seconds }) => seconds)),
    mebibytes: median(all.map(({ mebibytes }) => mebibytes)),
  })
  return Object.fromEntries(Object.entries(taken).map(([name, all]) => [name, medians(all)]))
}

/** A copy that is already on disk, so that writing it back is no part of the next measurement. */
export async function freshCopy(path) {
  const folder = join(work, 'copy')
  await measure(shell('rm -rf "$2" && mkdir "$2" && cp -a "$1" "$2" && sync -f "$2"', path, folder))
  return join(folder, path.split('/').at(-1))
}

export const cell = (taken) =>
  taken ? `${taken.seconds.toFixed(2)} / ${Math.round(taken.mebibytes)}` : ''
export const ratio = (ours, theirs) => (theirs ? (ours.seconds / theirs.seconds).toFixed(2) : '')

export function table(title, ...headings) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)
  console.log(`\n${title}\n`)
  row(...headings)
  row(...headings.map(() => '---'))
  return row
}

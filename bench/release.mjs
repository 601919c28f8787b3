// A whole `release --package dmg,pkg,zip`, with the stand-ins for Apple in another process.
// `--only` takes electron, scratch, files or huge.
import { randomFillSync } from 'node:crypto'
import {
  closeSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { appWithBytes, appWithFiles, MiB, samples } from './inputs.mjs'
import { machseal, measure, shell, table, work } from './measure.mjs'
import { load } from './source.mjs'

const formats = ['dmg', 'pkg', 'zip']
const [released, scratch] = [join(work, 'released'), join(work, 'scratch')]
const resultOf = (app, format) => join(released, `${basename(app, '.app')}.${format}`)
const cost = ({ processor, mebibytes }) => `${processor.toFixed(1)} / ${Math.round(mebibytes)}`

function save(name, content) {
  writeFileSync(join(work, name), content)
  return join(work, name)
}

async function release(app) {
  const { withStandIns } = await load('../bench/stand-ins.ts')
  rmSync(released, { recursive: true, force: true })
  mkdirSync(scratch, { recursive: true })
  const options = ['--package', formats.join(), '--output', `${released}/`]
  return withStandIns(save, (flags) =>
    measure(['env', `TMPDIR=${scratch}`, ...machseal('release', app, ...options, ...flags)]),
  )
}

async function tarAndGzip(app) {
  const to = join(work, 'app.tgz')
  const line = 'tar -C "$1" -c "$2" | gzip -6 > "$3"'
  const taken = await measure(shell(line, dirname(app), basename(app), to))
  return { ...taken, size: statSync(to).size }
}

/** An app with one resource. Each MiB of it is 8 KiB of noise and then a hole. */
function appWithSparseFile(bytes) {
  const app = appWithBytes(1)
  const file = join(app, 'Contents/Resources/data')
  const descriptor = openSync(file, 'w')
  const noise = Buffer.alloc(8192)
  for (let at = 0; at < bytes; at += MiB) writeSync(descriptor, randomFillSync(noise), 0, 8192, at)
  ftruncateSync(descriptor, bytes)
  closeSync(descriptor)
  return { app, file }
}

/** A file may be removed between listing it and asking for its size. */
function bytesBelow(folder) {
  try {
    return readdirSync(folder, { recursive: true })
      .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
      .reduce((sum, size) => sum + size, 0)
  } catch (error) {
    if (error.code !== 'ENOENT') throw error
    return 0
  }
}

const workloads = {
  async electron(row) {
    const app = samples.electron
    const [baseline, ours] = [await tarAndGzip(app), await release(app)]
    const sizes = formats.map(
      (format) => `${format} ${(statSync(resultOf(app, format)).size / baseline.size).toFixed(3)}`,
    )
    const ratio = (ours.processor / baseline.processor).toFixed(2)
    const result = `${ratio} times the time; sizes ${sizes.join(', ')}`
    row('electron', cost(ours), `\`tar \\| gzip -6\`: ${cost(baseline)}`, result)
  },

  async scratch(row) {
    const { app } = appWithSparseFile(300 * MiB)
    let most = 0
    const timer = setInterval(() => {
      most = Math.max(most, bytesBelow(scratch))
    }, 20)
    const ours = await release(app).finally(() => clearInterval(timer))
    const result = `${Math.ceil(most / MiB)} MiB of scratch space`
    row('a 300 MiB resource', cost(ours), 'unpacked once: 300 MiB', result)
  },

  async files(row) {
    const baseline = await release(appWithFiles(30_000))
    const ours = await release(appWithFiles(300_000))
    const result = `${(ours.processor / baseline.processor).toFixed(1)} times the time`
    row('300,000 files', cost(ours), `30,000 files: ${cost(baseline)}`, result)
  },

  async huge(row) {
    const { app, file } = appWithSparseFile(5120 * MiB)
    const ours = await release(app)
    const inner = 'Demo.app/Contents/Resources/data'
    const readers = [
      ['dmg', `7zz x -so "$1" 'Demo/${inner}'`],
      ['pkg', `bsdtar -xOf "$1" '*/Payload' | bsdtar -xOf - './${inner}'`],
      ['zip', `7zz x -so "$1" '${inner}'`],
      ['zip', `bsdtar -xOf "$1" '${inner}'`],
    ]
    for (const [format, line] of readers) {
      await measure(shell(`${line} | cmp - "$2"`, resultOf(app, format), file))
    }
    row('a 5 GiB file', cost(ours), '', '7-Zip and bsdtar read it back')
  },
}

export async function wholeReleaseTable({ only }) {
  const row = table(
    '`release --package dmg,pkg,zip`, in seconds of processor time / peak MiB',
    'Input',
    'Release',
    'Baseline',
    'Result',
  )
  for (const [name, run] of Object.entries(workloads)) if (name.includes(only)) await run(row)
}

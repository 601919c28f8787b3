import { rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { signing, slowTimestampUrl, trusting } from './identity.mjs'
import { appWithBytes, MiB, samples } from './inputs.mjs'
import {
  cell,
  compare,
  freshCopy,
  machseal,
  measure,
  ratio,
  shell,
  table,
  work,
} from './measure.mjs'

const output = (name) => join(work, name)

function writing(name, command) {
  return () => {
    rmSync(output(name), { recursive: true, force: true })
    return measure(command(output(name)))
  }
}

const packing = (app, format) =>
  writing(`app.${format}`, (to) => machseal('package', app, '--format', format, '--output', to))
const extracting = (format) =>
  writing('extracted', (to) => machseal('extract', output(`app.${format}`), '--output', to))

export async function packingTable({ runs }) {
  const row = table(
    'Packing, in seconds / peak MiB',
    'Input',
    'Format',
    'Build',
    'Time to `tar \\| gzip -6`',
    'Size to it',
    'Extract',
  )
  for (const [name, app] of [
    ['electron', samples.electron],
    ['1 GiB', appWithBytes(1024 * MiB)],
  ]) {
    const formats = ['dmg', 'pkg', 'zip']
    const taken = await compare(
      {
        tar: writing('app.tgz', (to) =>
          shell('tar -C "$1" -c "$2" | gzip -6 > "$3"', dirname(app), basename(app), to),
        ),
        ...Object.fromEntries(
          formats.flatMap((format) => [
            [format, packing(app, format)],
            [`${format} out`, extracting(format)],
          ]),
        ),
      },
      name === 'electron' ? runs : 1,
    )
    for (const format of formats) {
      const size = statSync(output(`app.${format}`)).size / statSync(output('app.tgz')).size
      row(
        name,
        format,
        cell(taken[format]),
        ratio(taken[format], taken.tar),
        size.toFixed(3),
        cell(taken[`${format} out`]),
      )
    }
  }
}

/** A stage lasts from its line in the log to the next stage's. */
export async function releaseTable() {
  rmSync(output('released'), { recursive: true, force: true })
  const run = await measure(
    machseal(
      'release',
      samples.electron,
      '--rehearse',
      '--verbose',
      '--package',
      'dmg',
      '--output',
      output('released'),
    ),
  )
  const stages = run.lines.filter(({ text }) => /^\w+ing /.test(text))
  const row = table('`release --rehearse --package dmg` of electron', 'Stage', 'Seconds')
  for (const [index, { text, at }] of stages.entries()) {
    const name = text.replace(/ as .*/, '').replace(/\/\S*\//, '')
    row(name, ((stages[index + 1]?.at ?? run.seconds) - at).toFixed(2))
  }
  row('All, and peak MiB', cell(run))
}

export async function checkTable({ runs }) {
  const app = await freshCopy(samples.electron)
  await measure(machseal('sign', app, ...signing(slowTimestampUrl)))
  const running = (verb) => () => measure(machseal(verb, app, ...trusting))
  const { verify, check } = await compare(
    { verify: running('verify'), check: running('check') },
    runs,
  )
  table(
    'The signed electron, in seconds / peak MiB',
    '`verify`',
    '`check`',
    'Ratio',
  )(cell(verify), cell(check), ratio(check, verify))
}

import { join } from 'node:path'
import { samplesFolder } from '../scripts/cache.mjs'
import { signing, trusting } from './identity.mjs'
import { samples } from './inputs.mjs'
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

/** Merges the two Electron apps and signs the result, beside the signing of one of them in place. */
export async function mergingTable({ runs }) {
  const row = table(
    'Merging, in seconds / peak MiB',
    'Workload',
    '`universal`, then `sign`',
    '`sign` of one half',
    'Ratio',
    'Target',
  )
  const halves = [samples.electron, join(samplesFolder, 'fiftyone-x64/FiftyOne.app')]
  const output = join(work, 'merged/FiftyOne.app')
  const { both, one } = await compare(
    {
      async both() {
        await measure(shell('rm -rf "$1" && sync -f "$2"', output, work))
        const steps = [
          await measure(machseal('universal', ...halves, '--output', output)),
          await measure(machseal('sign', output, ...signing('none'))),
        ]
        await measure(machseal('verify', output, ...trusting))
        return {
          seconds: steps.reduce((sum, { seconds }) => sum + seconds, 0),
          mebibytes: Math.max(...steps.map(({ mebibytes }) => mebibytes)),
        }
      },
      one: async () =>
        measure(machseal('sign', await freshCopy(samples.electron), ...signing('none'))),
    },
    runs,
  )
  row('electron', cell(both), cell(one), ratio(both, one), '3.00 / 200')
}

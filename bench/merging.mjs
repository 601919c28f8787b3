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
  const row = table('Merging, in seconds / peak MiB', 'Commands', 'Time', 'Ratio', 'Target')
  const halves = [samples.electron, join(samplesFolder, 'fiftyone-x64/FiftyOne.app')]
  const output = join(work, 'merged/FiftyOne.app')
  const merging =
    (...commands) =>
    async () => {
      await measure(shell('rm -rf "$1" && sync -f "$2"', output, work))
      const steps = []
      for (const command of commands) steps.push(await measure(machseal(...command)))
      await measure(machseal('verify', output, ...trusting))
      return {
        seconds: steps.reduce((sum, { seconds }) => sum + seconds, 0),
        mebibytes: Math.max(...steps.map(({ mebibytes }) => mebibytes)),
      }
    }
  const { half, together, apart } = await compare(
    {
      half: async () =>
        measure(machseal('sign', await freshCopy(samples.electron), ...signing('none'))),
      together: merging(['sign', ...halves, '--universal', '--output', output, ...signing('none')]),
      apart: merging(
        ['universal', ...halves, '--output', output],
        ['sign', output, ...signing('none')],
      ),
    },
    runs,
  )
  row('`sign` of one half', cell(half), '', '')
  row('`sign --universal`', cell(together), ratio(together, half), '3.00 / 200')
  row('`universal`, then `sign`', cell(apart), ratio(apart, half), '')
}

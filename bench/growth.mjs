// Ten times the work should cost at most twelve times the time, and more bytes no more memory.
import { rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { signing } from './identity.mjs'
import { appWithBytes, appWithFiles, appWithLibraries, executable, MiB } from './inputs.mjs'
import { cell, machseal, measure, ratio, shell, table, work } from './measure.mjs'

const signed = (path) => measure(machseal('sign', path, ...signing()))

async function signedInZip(app) {
  await measure(shell('zip -qry "$1.zip" "$1"', basename(app)), dirname(app))
  return signed(`${app}.zip`)
}

const packed = (format) => (app) => measure(machseal('package', app, '--format', format))

const jobs = [
  ['sign, 100 MiB and 1 GiB', 102 * MiB, executable, signed],
  [
    'sign, 10,000 and 100,000 files in one folder',
    10_000,
    (count) => appWithFiles(count, count),
    signed,
  ],
  ['sign, 200 and 2,000 libraries', 200, appWithLibraries, signed],
  ['sign a zip, 10,000 and 100,000 entries', 10_000, appWithFiles, signedInZip],
  ['build an image, 512 MiB and 5 GiB', 512 * MiB, appWithBytes, packed('dmg')],
  ['build a zip, 512 MiB and 5 GiB', 512 * MiB, appWithBytes, packed('zip')],
]

export async function growthTable({ only }) {
  const row = table('Growth, in seconds / peak MiB', 'Job', 'Once', 'Ten times', 'Ratio')
  for (const [name, size, make, run] of jobs.filter(([name]) => name.includes(only))) {
    const taken = []
    for (const amount of [size, 10 * size]) {
      const input = make(amount)
      await measure(['sync', '-f', input])
      taken.push(await run(input))
      rmSync(join(work, basename(dirname(input))), { recursive: true })
    }
    row(name, ...taken.map(cell), ratio(taken[1], taken[0]))
  }
}

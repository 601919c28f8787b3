// npm run bench -- [TABLE…] [--runs N] [--only WORKLOAD] [--chart FILE.svg]
// It needs Linux, GNU time, `npm run samples` and a fresh dist/, and talks to loopback only.
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { feedsTable } from './feeds.mjs'
import { growthTable } from './growth.mjs'
import { mergingTable } from './merging.mjs'
import { checkTable, packingTable, releaseTable } from './packing.mjs'
import { wholeReleaseTable } from './release.mjs'
import { signingTable } from './signing.mjs'
import { xipTable } from './xip.mjs'

const tables = {
  whole: wholeReleaseTable,
  signing: signingTable,
  packing: packingTable,
  check: checkTable,
  release: releaseTable,
  feeds: feedsTable,
  merging: mergingTable,
  growth: growthTable,
  xip: xipTable,
}
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    chart: { type: 'string' },
  },
})

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`)
for (const name of positionals.length > 0 ? positionals : Object.keys(tables)) {
  if (!tables[name]) throw new Error(`The tables are: ${Object.keys(tables).join(', ')}`)
  await tables[name]({ ...values, runs: Number(values.runs) })
}

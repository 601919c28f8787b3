// npm run bench -- [TABLE…] [--runs N] [--only WORKLOAD]
// It needs Linux, GNU time, `npm run samples` and a fresh dist/, and talks to loopback only.
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { growthTable } from './growth.mjs'
import { checkTable, packingTable, releaseTable } from './packing.mjs'
import { signingTable } from './signing.mjs'

const tables = {
  signing: signingTable,
  packing: packingTable,
  check: checkTable,
  release: releaseTable,
  growth: growthTable,
}
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, only: { type: 'string', default: '' } },
})

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`)
for (const name of positionals.length > 0 ? positionals : Object.keys(tables)) {
  if (!tables[name]) throw new Error(`The tables are: ${Object.keys(tables).join(', ')}`)
  await tables[name]({ runs: Number(values.runs), only: values.only })
}

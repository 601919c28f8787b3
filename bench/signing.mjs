import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chart } from './chart.mjs'
import { identityFile, signing, slowTimestampUrl, trusting } from './identity.mjs'
import { appWithFiles, appWithLibraries, executable, MiB, samples } from './inputs.mjs'
import { cell, compare, freshCopy, machseal, measure, ratio, root, table } from './measure.mjs'

const workloads = [
  { name: 'small tool', input: () => samples.esbuild, target: 2 },
  { name: 'node', input: () => samples.node, target: 0.45 },
  { name: 'electron', input: () => samples.electron, target: 0.4 },
  { name: '1 GiB', input: () => executable(1024 * MiB), target: 0.4 },
  { name: '50,000 files', input: () => appWithFiles(50_000), target: 0.6 },
  {
    name: '200 libraries',
    input: () => appWithLibraries(200),
    target: 0.12,
    url: slowTimestampUrl,
  },
]

const hasPeer = process.env.PATH.split(delimiter).some((folder) =>
  existsSync(join(folder, 'rcodesign')),
)

/** Signs each workload in place, beside the floor and rcodesign, and verifies each result of ours. */
export async function signingTable({ runs, only, chart: chartFile }) {
  const row = table(
    'Signing, in seconds / peak MiB',
    'Workload',
    'machseal',
    'Floor',
    'rcodesign',
    'Ratio',
    'Target',
    '`verify`',
  )
  const results = []
  for (const { name, input, target, url = 'none' } of workloads.filter(({ name }) =>
    name.includes(only),
  )) {
    const original = input()
    const onCopy = (command) => async () => measure(command(await freshCopy(original)))
    let signed
    const taken = await compare(
      {
        ours: onCopy((path) => {
          signed = path
          return machseal('sign', path, ...signing(url))
        }),
        verify: () => measure(machseal('verify', signed, ...trusting)),
        floor: onCopy((path) => [process.execPath, join(root, 'bench/floor.mjs'), path]),
        ...(hasPeer && {
          peer: onCopy((path) => [
            'rcodesign',
            'sign',
            '--pem-file',
            identityFile,
            '--timestamp-url',
            url,
            path,
          ]),
        }),
      },
      runs,
    )
    const { ours, floor, peer, verify } = taken
    row(
      name,
      cell(ours),
      cell(floor),
      cell(peer),
      ratio(ours, peer),
      target.toFixed(2),
      cell(verify),
    )
    results.push({ name, ours, floor, peer, verify })
  }
  if (chartFile) writeFileSync(chartFile, chart(results))
  await printThroughput(results.find(({ name }) => name === '1 GiB')?.verify)
}

async function printThroughput(verifying) {
  if (!verifying) return
  const { lines } = await measure(
    'openssl speed -mr -seconds 1 -bytes 16384 -evp sha256'.split(' '),
  )
  const peer =
    Number(
      lines
        .find(({ text }) => text.startsWith('+F:'))
        .text.split(':')
        .at(-1),
    ) / MiB
  console.log(
    `\nSHA-256: ${Math.round(1024 / verifying.seconds)} MiB/s in \`verify\` of 1 GiB, and ${Math.round(peer)} MiB/s in OpenSSL on one core.`,
  )
}

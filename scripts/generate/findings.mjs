import { findingKinds } from '../../src/core/finding-kinds.js'
import { code, page, table } from './markdown.mjs'

function kindsTable(wanted) {
  const rows = Object.entries(findingKinds)
    .filter(([, { severity }]) => severity === wanted)
    .map(([name, { cause, fix }]) => [code(name), cause, fix])
  return table(['Code', 'Cause', 'Fix'], rows)
}

export function findingsPage() {
  return page('Findings', 'src/core/finding-kinds.ts', [
    'A finding is a defect in your files, or something worth knowing about them. Its code is stable. Its path runs through containers, as in `A.zip/A.app/Contents/MacOS/A`.',
    '## Errors',
    'An error gives exit code 1. `sign` only warns of those that leave the signature intact.',
    kindsTable('error'),
    '## Warnings',
    'A warning leaves the exit code at 0.',
    kindsTable('warning'),
  ])
}

import { macWordings, wordings } from '../../src/apple/messages.js'
import { findingKinds } from '../../src/core/finding-kinds.js'
import { code, page, table } from './markdown.mjs'

function appleWords(name) {
  const ofNotary = wordings.filter(({ codes }) => codes.includes(name)).map(({ text }) => text)
  return [...ofNotary, macWordings[name] ?? []]
    .flat()
    .map((text) => code(text.replace('*', '…')))
    .join('<br>')
}

function kindsTable(wanted) {
  const rows = Object.entries(findingKinds)
    .filter(([, { severity }]) => severity === wanted)
    .map(([name, { cause, fix }]) => [code(name), cause, String(fix), appleWords(name)])
  return table(['Code', 'Cause', 'Fix', 'Apple’s words'], rows)
}

export function findingsPage() {
  return page('Findings', 'src/core/finding-kinds.ts', [
    'A finding is a defect in your files, or something worth knowing about them. Its code is stable. Its path runs through containers, as in `A.zip/A.app/Contents/MacOS/A`. Entries of the notary’s log get the same codes. [Checking](notarizing.md#checking) says how to allow one.',
    '## Errors',
    'An error gives exit code 1. Where the defect is only a guess, the same code is a warning. `sign` only warns of those that leave the signature intact.',
    kindsTable('error'),
    '## Warnings',
    'A warning leaves the exit code at 0.',
    kindsTable('warning'),
  ])
}

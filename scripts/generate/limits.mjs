import { limits } from '../../src/core/limits.js'
import { page, table } from './markdown.mjs'

const units = { GiB: 2 ** 30, MiB: 2 ** 20, KiB: 2 ** 10 }

const notDone = [
  'Notarize with an Apple ID and password. The notary’s API takes only an [API key](credentials.md#the-api-key).',
  'Upload to an [App Store](signing.md#the-mac-app-store).',
  'See [what only Apple or a running Mac knows](notarizing.md#what-it-cannot-know), such as a revoked certificate.',
  'Staple [a bare tool or a framework](notarizing.md), which has no place for a ticket.',
  'Keep a signature in extended attributes, as Apple does for [scripts and other plain files](codesign.md#where-it-differs).',
  'Open every kind of [archive](packaging.md#what-cannot-be-opened), or of [disk image and package](packaging.md#extracting).',
  'Build an APFS image, or give an image a licence in several languages.',
  'Pack Installer plug-ins, or programs for a Distribution’s `system.run`.',
]

function row({ most, of }) {
  const [unit, size] = Object.entries(units).find(([, size]) => most % size === 0) ?? []
  if (!unit || !of.startsWith('bytes ')) return [most.toLocaleString('en'), of]
  return [`${most / size} ${unit}`, of.slice('bytes '.length)]
}

export function limitsPage() {
  return page('Limits', 'src/core/limits.ts', [
    '## What machseal does not do',
    notDone.map((line) => `- ${line}`).join('\n'),
    '## Sizes',
    'Input past one of these limits is refused, with a message that names the limit.',
    table(['At most', 'What'], Object.values(limits).map(row)),
  ])
}

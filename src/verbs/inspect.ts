import { isUtf8 } from 'node:buffer'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { mayReplaceFiles, onlyReads } from '../options/safeguards.js'
import { findingLines } from './render/findings.js'
import { inspectionLines, notVerified } from './render/inspection.js'
import type { View } from './render/result.js'
import { summaryLines, verdictOf } from './render/result.js'
import { safeLine } from './render/safe-text.js'
import { verb } from './verb.js'

/** It has `items`. With the option `part` it has `part` instead, or `outputs` if that was written. */
export interface InspectResult extends Result {
  readonly verified: false
}

/** A part may hold any bytes. The command writes them as they are only to a pipe or a file. */
function partLines(hex: string): string[] {
  const bytes = Buffer.from(hex, 'hex')
  if (isUtf8(bytes) && !bytes.includes(0)) {
    return bytes.toString().trimEnd().replaceAll('\t', '  ').split(/\r?\n/).map(safeLine)
  }
  return [
    `The part is ${bytes.length} bytes of binary data. Write it to a file with ${flag('output')}.`,
  ]
}

function render(result: InspectResult, view: View): string[] {
  const { items, part, findings } = result
  const { verbose, paint } = view
  const damage = findingLines(findings, verbose, paint)
  if (items) return [...inspectionLines(items, verbose, paint), ...damage, notVerified]
  return [...(part === undefined ? summaryLines(result, verbose) : partLines(part)), ...damage]
}

export const inspect = verb({
  command: 'inspect',
  operand: 'PATHS',
  summary: 'Show what signatures say, without verifying them',
  examples: [
    'Demo.app',
    'Demo.dmg --nested Helper.app --verbose',
    'tool --part cms --arch x86_64 --output cms.der',
  ],
  options: ['output', 'nested', 'part', 'arch'],
  help: {
    output: phrase`The file that takes ${flag('part')}. Default: standard output.`,
  },
  safeguards: ({ output, part }) =>
    output && part ? mayReplaceFiles : { ...onlyReads, rehearse: 'note' },
  load: async () => (await import('./work/inspecting.js')).inspect,
  render,
  verdict: (result) => verdictOf(result, 'Not verified', 'Damaged'),
})

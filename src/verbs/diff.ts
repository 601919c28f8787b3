import type { Difference, Item, Result } from '../core/result.js'
import { onlyReads } from '../options/safeguards.js'
import { differenceLines, diffVerdict } from './render/differences.js'
import { findingLines } from './render/findings.js'
import type { View } from './render/result.js'
import { verb } from './verb.js'

export interface DiffResult extends Result {
  readonly verified: false
  /** The two things that were compared. */
  readonly items: readonly Item[]
  readonly differences: readonly Difference[]
}

function verdict({ differences, ok }: DiffResult): string {
  return diffVerdict(differences, ok)
}

function render(result: DiffResult, { verbose, paint }: View): string[] {
  return [
    ...differenceLines(result, paint),
    ...findingLines(result.findings, verbose, paint),
    paint(result.ok ? 'green' : 'red', verdict(result)),
  ]
}

export const diff = verb({
  command: 'diff',
  operand: 'A B',
  summary: 'List what differs between two signatures, and exit 1 if anything does',
  examples: ['old/Demo.app new/Demo.app', 'Demo.dmg Demo.app --times'],
  options: ['times'],
  safeguards: onlyReads,
  load: async () => (await import('./work/inspecting.js')).diff,
  render,
  verdict,
})

import type { Item, Result } from '../core/result.js'
import { onlyReads } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { verb } from './verb.js'

export interface CheckResult extends Result {
  readonly items: readonly Item[]
}

export const check = verb({
  command: 'check',
  operand: 'PATHS',
  summary: 'Tell, offline, whether the notary will accept it and whether it will start',
  examples: ['Demo.app', "Demo.dmg --allow 'library-validation:PlugIns/*'"],
  options: ['allow'],
  safeguards: onlyReads,
  load: async () => (await import('./work/verifying.js')).check,
  render: withVerdict,
})

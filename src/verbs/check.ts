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
  summary:
    'Tell, offline, whether the notary or the store will accept it and whether it will start',
  examples: ['Demo.app', 'Demo.pkg --for store', "Demo.dmg --allow 'library-validation:PlugIns/*'"],
  options: ['for', 'previous', 'allow'],
  safeguards: onlyReads,
  load: async () => (await import('./work/verifying.js')).check,
  render: withVerdict,
})

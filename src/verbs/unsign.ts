import { namesOf } from '../options/option.js'
import { hasDryRun } from '../options/safeguards.js'
import { scopeOptions } from '../options/signing.js'
import { withVerdict } from './render/result.js'
import { rewrittenOutputHelp, verb } from './verb.js'

export const unsign = verb({
  command: 'unsign',
  operand: 'PATHS',
  summary: 'Remove signatures, seals and tickets',
  writes: true,
  examples: ['Demo.app', 'Demo.app --exclude Sparkle.framework --dry-run'],
  options: ['output', ...namesOf(scopeOptions), 'dryRun'],
  help: {
    output: rewrittenOutputHelp,
  },
  safeguards: hasDryRun,
  load: async () => (await import('../release/signing.js')).unsign,
  render: withVerdict,
})

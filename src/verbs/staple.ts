import { defaults } from '../core/defaults.js'
import { pollingOptions } from '../options/notary.js'
import { namesOf } from '../options/option.js'
import { hasDryRun } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { rewrittenOutputHelp, verb } from './verb.js'

export const staple = verb({
  command: 'staple',
  operand: 'PATHS',
  summary: 'Attach the ticket of code that is already notarized',
  writes: true,
  examples: ['Demo.app'],
  options: ['output', 'dryRun', ...namesOf(pollingOptions)],
  help: {
    output: rewrittenOutputHelp,
    timeout: `How long to wait for a ticket that is late. Default: ${defaults.staplePolls} poll intervals.`,
  },
  safeguards: hasDryRun,
  load: async () => (await import('../release/stapling.js')).staple,
  render: withVerdict,
})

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
  options: ['output', ...namesOf(scopeOptions), 'signingTime', 'dryRun'],
  help: {
    output: rewrittenOutputHelp,
    signingTime:
      'The time that changed files get in an archive: ISO 8601 with a zone, or seconds since 1970. Default: SOURCE_DATE_EPOCH, or now.',
  },
  safeguards: hasDryRun,
  load: async () => (await import('../release/signing.js')).unsign,
  render: withVerdict,
})

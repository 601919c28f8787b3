import type { Item, Result } from '../core/result.js'
import { verifyOptions } from '../options/examining.js'
import { namesOf } from '../options/option.js'
import { onlyReads } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { verb } from './verb.js'

export interface VerifyResult extends Result {
  readonly items: readonly Item[]
}

export const verify = verb({
  command: 'verify',
  operand: 'PATHS',
  summary: 'Check every signature, seal and stapled ticket; on request, ask Apple too',
  examples: ['Demo.app', 'Demo.zip --stapled --team-id ABCDE12345', 'tool --online'],
  options: [...namesOf(verifyOptions), 'teamId'],
  safeguards: onlyReads,
  load: async () => (await import('./work/verifying.js')).verify,
  render: withVerdict,
})

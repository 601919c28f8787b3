import { checkOptions } from '../options/examining.js'
import { apiKeyOptions, pollingOptions, submissionOptions } from '../options/notary.js'
import { namesOf } from '../options/option.js'
import { hasDryRun } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { exampleApiKey, exampleSubmission, rewrittenOutputHelp, verb } from './verb.js'

export const notarize = verb({
  command: 'notarize',
  operand: 'PATHS',
  summary: 'Upload signed code to Apple, wait for the verdict and staple',
  writes: true,
  examples: [
    `Demo.app ${exampleApiKey}`,
    'Demo.app --no-wait',
    `Demo.app --submission ${exampleSubmission}`,
  ],
  options: [
    'output',
    'credentialsFrom',
    'dryRun',
    ...namesOf(apiKeyOptions),
    ...namesOf(submissionOptions),
    ...namesOf(pollingOptions),
    ...namesOf(checkOptions),
    'receipt',
  ],
  help: {
    output: rewrittenOutputHelp,
  },
  safeguards: hasDryRun,
  load: async () => (await import('../release/notarizing.js')).notarize,
  render: withVerdict,
})

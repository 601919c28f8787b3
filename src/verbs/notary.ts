import type { Json, Result, Submission } from '../core/result.js'
import { apiKeyOptions } from '../options/notary.js'
import { namesOf } from '../options/option.js'
import { onlyReads } from '../options/safeguards.js'
import { resultLines } from './render/result.js'
import { safeJson } from './render/safe-text.js'
import { exampleApiKey, exampleSubmission, verb } from './verb.js'

export interface NotaryResult extends Result {
  readonly submissions: readonly Submission[]
}

export interface NotaryLogResult extends NotaryResult {
  /** Apple's log as it came. */
  readonly log: Json
}

export const notaryStatus = verb({
  command: 'notary status',
  operand: 'ID',
  summary: 'Show the status of a submission',
  examples: [`${exampleSubmission} ${exampleApiKey}`],
  options: [...namesOf(apiKeyOptions), 'credentialsFrom'],
  safeguards: onlyReads,
  load: async () => (await import('./work/notary.js')).notaryStatus,
  render: resultLines,
})

export const notaryLog = verb({
  command: 'notary log',
  operand: 'ID',
  summary: 'Show Apple’s log of a submission',
  examples: [`${exampleSubmission} ${exampleApiKey}`],
  options: [...namesOf(apiKeyOptions), 'credentialsFrom'],
  safeguards: onlyReads,
  load: async () => (await import('./work/notary.js')).notaryLog,
  render: (result, view) => [safeJson(result.log, 2), ...resultLines(result, view)],
})

export const notaryList = verb({
  command: 'notary list',
  summary: 'List the latest submissions',
  examples: [exampleApiKey],
  options: [...namesOf(apiKeyOptions), 'credentialsFrom'],
  safeguards: onlyReads,
  load: async () => (await import('./work/notary.js')).notaryList,
  render: (result, view) =>
    result.submissions.length === 0 && !view.quiet
      ? ['There are no submissions.']
      : resultLines(result, view),
})

import type { Submission } from '../../core/result.js'
import { safeJson } from '../../verbs/render/safe-text.js'
import type { Report } from '../shared/run.js'

interface Output {
  readonly description: string
  valueIn(report: Report): string | undefined
}

/** The first submission that is not accepted, since a later step must act on it, or else the first. */
function mainSubmission({ submissions = [] }: Report): Submission | undefined {
  return submissions.find(({ status }) => status !== 'Accepted') ?? submissions[0]
}

export const outputs: Readonly<Record<string, Output>> = {
  path: {
    description: 'The path of the first result.',
    valueIn: (report) => report.outputs?.[0],
  },
  paths: {
    description: 'The paths of all results, one a line.',
    valueIn: (report) => report.outputs?.join('\n'),
  },
  'submission-id': {
    description: 'The id of the notary submission. Of several, the first that is not accepted.',
    valueIn: (report) => mainSubmission(report)?.id,
  },
  status: {
    description: 'The status of that submission: Accepted, In Progress, Invalid or Rejected.',
    valueIn: (report) => mainSubmission(report)?.status,
  },
  result: {
    description: 'The whole result, as the JSON that `machseal COMMAND --json` prints.',
    valueIn: (report) => safeJson(report),
  },
}

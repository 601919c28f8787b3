// The lines that the results of most verbs share.

import type { Result, Submission } from '../../core/result.js'
import { count, findingLines, foldFindings } from './findings.js'
import { itemDescriber, topItems } from './items.js'
import { planLines } from './plan.js'
import { type Paint, safeLine } from './safe-text.js'

/** How a front end wants a result shown. */
export interface View {
  readonly quiet: boolean
  readonly verbose: boolean
  readonly paint: Paint
  /** False if the front end shows the findings in another way, as the action's annotations do. */
  readonly listsFindings: boolean
}

function submissionLine({ id, status, name, createdDate }: Submission): string {
  return safeLine(['Submission', id, status, createdDate, name].filter(Boolean).join('  '))
}

/** "Failed: 2 errors, 1 warning" */
export function verdictOf({ ok, findings, plan }: Result, yes = 'OK', no = 'Failed'): string {
  // As in the list above it, the slices of one file count once.
  const listed = foldFindings(findings, true)
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const number = listed.filter((one) => one.severity === severity).length
    return number > 0 ? [count(number, severity)] : []
  })
  const word = ok ? (plan ? 'Dry run, nothing was changed' : yes) : no
  return counts.length > 0 ? `${word}: ${counts.join(', ')}` : word
}

export function summaryLines(result: Result, verbose: boolean): string[] {
  const { items = [], outputs = [] } = result
  const describe = itemDescriber(result)
  return [
    ...(verbose ? items : topItems(items)).map((item) => `${item.path}: ${describe(item)}`),
    ...outputs.map((path) => `Output: ${path}`),
  ].map(safeLine)
}

/** The plan, the findings, the items, the outputs and the submissions, as far as there are any. */
export function resultLines(result: Result, view: View): string[] {
  const { plan, findings, submissions = [] } = result
  const { quiet, verbose, paint, listsFindings } = view
  return [
    ...(plan ? planLines(plan, paint) : []),
    ...(listsFindings ? findingLines(findings, verbose, paint) : []),
    ...(quiet ? [] : summaryLines(result, verbose)),
    ...submissions.map(submissionLine),
  ]
}

/** `resultLines`, and then a line that says whether all is well. */
export function withVerdict(result: Result, view: View): string[] {
  const verdict = view.paint(result.ok ? 'green' : 'red', verdictOf(result))
  return [...resultLines(result, view), ...(view.quiet ? [] : [verdict])]
}

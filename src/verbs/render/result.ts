// The lines that the results of most verbs share.

import type { Result, Submission } from '../../core/result.js'
import { briefFindings, outputFinder } from './brief.js'
import { count, findingLines, foldedLines, foldFindings, groupBy } from './findings.js'
import { itemDescriber, topItems } from './items.js'
import { planLines } from './plan.js'
import { type Paint, safeLine } from './safe-text.js'

/** How a front end wants a result shown. */
export interface View {
  readonly quiet: boolean
  readonly verbose: boolean
  /** Says each thing once for its input. It is for commands that change files. */
  readonly isBrief: boolean
  readonly paint: Paint
  /** False if the front end shows the findings in another way, as the action's annotations do. */
  readonly listsFindings: boolean
}

function submissionLine({ id, status, name, createdDate }: Submission): string {
  return safeLine(['Submission', id, status, createdDate, name].filter(Boolean).join('  '))
}

/** Those of a finished run need no more attention, and each id was announced when it was made. */
function submissionLines({ ok, submissions = [] }: Result, { isBrief, quiet }: View): string[] {
  const isDone = ok && submissions.every(({ status }) => status === 'Accepted')
  if (!isBrief || quiet || !isDone || submissions.length < 2) return submissions.map(submissionLine)
  return [safeLine(`Submissions  ${submissions.map(({ id }) => id).join(', ')}  Accepted`)]
}

/** "Failed: 2 errors, 1 warning" */
export function verdictOf(result: Result, yes = 'OK', no = 'Failed', isBrief = false): string {
  const { ok, findings, plan } = result
  // As in the list above it, the slices of one file count once.
  const all = foldFindings(findings, true)
  const listed = { error: all, warning: isBrief ? briefFindings(result) : all }
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const number = listed[severity].filter((one) => one.severity === severity).length
    return number > 0 ? [count(number, severity)] : []
  })
  const word = ok ? (plan ? 'Dry run, nothing was changed' : yes) : no
  return counts.length > 0 ? `${word}: ${counts.join(', ')}` : word
}

/** The files that a stopped run keeps for resuming are no results. */
export function outputHeading({ ok }: Result): string {
  return ok ? 'Output' : 'Kept'
}

/** One line for all the top items that are signed alike. */
function briefItemLines(result: Result): string[] {
  const describe = itemDescriber(result)
  const outputOf = outputFinder(result)
  const tops = topItems(result.items ?? [])
  const code = tops.filter(({ kind }) => kind !== 'archive')
  return groupBy(code.length > 0 ? code : tops, describe).map((alike) => {
    const places = groupBy(alike, ({ path }) => outputOf(path) ?? path).map(([first, ...rest]) =>
      rest.length > 0 ? `${outputOf(first.path)} (${rest.length + 1} items)` : first.path,
    )
    const others = places.length > 2 ? [`${places.length - 1} more`] : places.slice(1)
    return `${[places[0], ...others].join(' and ')}: ${describe(alike[0])}`
  })
}

export function summaryLines(result: Result, verbose: boolean, isBrief = false): string[] {
  const { items = [], outputs = [] } = result
  const describe = itemDescriber(result)
  return [
    ...(isBrief
      ? briefItemLines(result)
      : (verbose ? items : topItems(items)).map((item) => `${item.path}: ${describe(item)}`)),
    ...outputs.map((path) => `${outputHeading(result)}: ${path}`),
  ].map(safeLine)
}

/** The plan, the findings, the items, the outputs and the submissions, as far as there are any. */
export function resultLines(result: Result, view: View): string[] {
  const { plan, findings } = result
  const { quiet, verbose, isBrief, paint, listsFindings } = view
  const listed = (): string[] =>
    isBrief ? foldedLines(briefFindings(result), paint) : findingLines(findings, verbose, paint)
  return [
    ...(plan ? planLines(plan, paint) : []),
    ...(listsFindings ? listed() : []),
    ...(quiet ? [] : summaryLines(result, verbose, isBrief)),
    ...submissionLines(result, view),
  ]
}

/** `resultLines`, and then a line that says whether all is well. */
export function withVerdict(result: Result, view: View): string[] {
  const words = verdictOf(result, 'OK', 'Failed', view.isBrief)
  const verdict = view.paint(result.ok ? 'green' : 'red', words)
  return [...resultLines(result, view), ...(view.quiet ? [] : [verdict])]
}

import type { Submission } from '../../core/result.js'
import { differenceLines, diffVerdict } from '../../verbs/render/differences.js'
import { count, findingLines, foldFindings } from '../../verbs/render/findings.js'
import { identityLines } from '../../verbs/render/identities.js'
import { inspectionLines, notVerified } from '../../verbs/render/inspection.js'
import { itemDescriber, topItems } from '../../verbs/render/items.js'
import { partLines } from '../cli/part.js'
import { planLines } from '../../verbs/render/plan.js'
import { safeJson, safeLine, safeLines } from '../../verbs/render/safe-text.js'
import type { Outcome, Report } from './run.js'
import { type Paint, paintFor, print } from './streams.js'

export const rehearsalLabel =
  'Rehearsal: stand-ins took the place of Apple, so the result is not for distribution.'

function submissionLine({ id, status, name, createdDate }: Submission): string {
  return safeLine(['Submission', id, status, createdDate, name].filter(Boolean).join('  '))
}

/** "Failed: 2 errors, 1 warning" */
export function verdictOf({ ok, findings, plan, differences, verified }: Report): string {
  if (differences) return diffVerdict(differences, ok)
  // As in the list above it, the slices of one file count once.
  const listed = foldFindings(findings, true)
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const number = listed.filter((one) => one.severity === severity).length
    return number > 0 ? [count(number, severity)] : []
  })
  const [yes, no] = verified === false ? ['Not verified', 'Damaged'] : ['OK', 'Failed']
  const word = ok ? (plan ? 'Dry run, nothing was changed' : yes) : no
  return counts.length > 0 ? `${word}: ${counts.join(', ')}` : word
}

function summaryLines(report: Report, verbose: boolean): string[] {
  const { items = [], outputs = [] } = report
  const describe = itemDescriber(report)
  return [
    ...(verbose ? items : topItems(items)).map((item) => `${item.path}: ${describe(item)}`),
    ...outputs.map((path) => `Output: ${path}`),
  ].map(safeLine)
}

/** Of `inspect` and `diff`, where the description is what was asked for. */
function describedLines(report: Report, verbose: boolean, paint: Paint): string[] {
  const { ok, items, differences, part, findings } = report
  const damage = findingLines(findings, verbose, paint)
  if (differences) {
    const verdict = paint(ok ? 'green' : 'red', verdictOf(report))
    return [...differenceLines(report, paint), ...damage, verdict]
  }
  if (items) return [...inspectionLines(items, verbose, paint), ...damage, notVerified]
  return [...(part === undefined ? summaryLines(report, verbose) : partLines(part)), ...damage]
}

/** For standard output. The action may show the findings as annotations instead. */
export function resultLines(
  { report, style, verb }: Outcome,
  paint: Paint,
  listsFindings = true,
): string[] {
  if (style.json) return [safeJson(report, 2)]
  const { quiet = false, verbose = false } = style
  if (report.verified === false) return describedLines(report, verbose, paint)
  const { ok, plan, log, findings, submissions = [], rehearsal, error } = report
  const hasVerdict = !quiet && !error && verb?.operand?.startsWith('PATH')
  const isEmptyList = !quiet && report.submissions?.length === 0 && verb?.operand === undefined
  return [
    ...(plan ? planLines(plan, paint) : []),
    ...(log === undefined ? [] : [safeJson(log, 2)]),
    ...(report.identities ? identityLines(report.identities) : []),
    ...(report.request && !report.outputs ? [report.request.trimEnd()] : []),
    ...(listsFindings ? findingLines(findings, verbose, paint) : []),
    ...(quiet ? [] : summaryLines(report, verbose)),
    ...submissions.map(submissionLine),
    ...(isEmptyList ? ['There are no submissions.'] : []),
    ...(hasVerdict ? [paint(ok ? 'green' : 'red', verdictOf(report))] : []),
    ...(rehearsal ? [paint('yellow', rehearsalLabel)] : []),
  ]
}

/** For standard error. */
export function errorLines({ report, style, stack }: Outcome, paint: Paint): string[] {
  const { error, rehearsal } = report
  const place = error?.path === undefined ? '' : `${safeLine(error.path)}: `
  return [
    ...(rehearsal && style.json ? [paint('yellow', rehearsalLabel)] : []),
    ...(error ? [`${paint('red', 'error:')} ${place}${safeLines(error.message)}`] : []),
    ...(error?.hint ? [`hint: ${safeLines(error.hint)}`] : []),
    ...(stack ? [safeLines(stack, '')] : []),
  ]
}

export function printOutcome(outcome: Outcome): void {
  print(process.stdout, resultLines(outcome, paintFor(process.stdout)))
  print(process.stderr, errorLines(outcome, paintFor(process.stderr)))
}

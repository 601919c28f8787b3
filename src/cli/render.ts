import type { Submission } from '../core/result.js'
import { count, findingLines } from './findings.js'
import { identityLines } from './identities.js'
import { itemDescriber, topItems } from './items.js'
import { planLines } from './plan.js'
import { safeJson, safeLine, safeLines } from './safe-text.js'
import type { Outcome, Report } from './session.js'
import { type Paint, paintFor, print } from './streams.js'

export const rehearsalLabel =
  'Rehearsal: stand-ins took the place of Apple, so the result is not for distribution.'

function submissionLine({ id, status, name, createdDate }: Submission): string {
  return safeLine(['Submission', id, status, createdDate, name].filter(Boolean).join('  '))
}

/** "Failed: 2 errors, 1 warning" */
export function verdictOf({ ok, findings, plan }: Report): string {
  const counts = (['error', 'warning'] as const).flatMap((severity) => {
    const number = findings.filter((one) => one.severity === severity).length
    return number > 0 ? [count(number, severity)] : []
  })
  const word = ok ? (plan ? 'Dry run, nothing was changed' : 'OK') : 'Failed'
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

/** For standard output. */
export function resultLines({ report, style, verb }: Outcome, paint: Paint): string[] {
  if (style.json) return [safeJson(report, 2)]
  const { quiet = false, verbose = false } = style
  const { ok, plan, log, findings, submissions = [], rehearsal, error } = report
  const hasVerdict = !quiet && !error && verb?.operand?.startsWith('PATH')
  const isEmptyList = !quiet && report.submissions?.length === 0 && verb?.operand === undefined
  return [
    ...(plan ? planLines(plan.steps, paint) : []),
    ...(log === undefined ? [] : [safeJson(log, 2)]),
    ...(report.identities ? identityLines(report.identities) : []),
    ...(report.request && !report.outputs ? [report.request.trimEnd()] : []),
    ...findingLines(findings, verbose, paint),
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

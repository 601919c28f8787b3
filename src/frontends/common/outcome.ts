// How the end of a run is printed, by the command, the action and the hooks alike.

import { briefFindings } from '../../verbs/render/brief.js'
import { type Folded, foldFindings } from '../../verbs/render/findings.js'
import { identityLines } from '../../verbs/render/identities.js'
import { resultLines, verdictOf } from '../../verbs/render/result.js'
import { type Paint, safeJson, safeLine, safeLines } from '../../verbs/render/safe-text.js'
import type { Outcome } from './run.js'

export const rehearsalLabel =
  'Rehearsal: stand-ins took the place of Apple, so the result is not for distribution.'

/** A command that only examines is run for its findings, so it lists more of them. */
function isBrief({ verb, style }: Pick<Outcome, 'verb' | 'style'>): boolean {
  return verb?.writes === true && !style.verbose
}

/** The findings as the command lists them without `--verbose`. */
export function listedFindings({ report, verb }: Pick<Outcome, 'report' | 'verb'>): Folded[] {
  return verb?.writes ? briefFindings(report) : foldFindings(report.findings)
}

/** How the run ended, in a few words. */
export function verdictLine({ report, verb }: Outcome): string {
  if (verb?.verdict && !report.error) return verb.verdict(report)
  return verdictOf(report, 'OK', 'Failed', verb?.writes)
}

/** For standard output. The action may show the findings as annotations instead. */
export function outputLines(
  { report, style, verb }: Outcome,
  paint: Paint,
  listsFindings = true,
): string[] {
  if (style.json) return [safeJson(report, 2)]
  const { quiet = false, verbose = false } = style
  const view = { quiet, verbose, isBrief: isBrief({ verb, style }), paint, listsFindings }
  // An error carries only what was done or found before it, which is not the verb's whole result.
  const lines =
    verb && !report.error
      ? verb.render(report, view)
      : [
          ...(report.identities ? identityLines(report.identities) : []),
          ...resultLines(report, view),
        ]
  return report.rehearsal ? [...lines, paint('yellow', rehearsalLabel)] : lines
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

import { error, warning } from '@actions/core'
import { type Finding, hasErrors } from '../../core/finding.js'
import { foldFindings, withMore } from '../../verbs/render/findings.js'
import { safeLine, safeLines } from '../../verbs/render/safe-text.js'
import { rehearsalLabel, verdictLine } from '../shared/outcome.js'
import type { Outcome, Report } from '../shared/run.js'

/** GitHub shows only this many for a job. If there are more findings, the log lists them all. */
const mostAnnotations = 50

function textOf(path: string | undefined, ...lines: (string | undefined)[]): string {
  const place = path === undefined ? '' : `${safeLine(path)}: `
  return place + safeLines(lines.filter(Boolean).join('\n'), '')
}

/** Leaves out the finding that is also the run's error, so that it is not shown twice. */
export function findingsBesideError({ error, findings }: Report): readonly Finding[] {
  return findings.filter(({ path, message }) => path !== error?.path || message !== error.message)
}

/** The log shows annotations too, so it need not list these again. */
export function areAllAnnotated(report: Report): boolean {
  return foldFindings(findingsBesideError(report)).length <= mostAnnotations
}

export function annotate(outcome: Outcome): void {
  const { report, verb } = outcome
  const { ok, error: failure, findings, submissions, rehearsal } = report
  if (rehearsal) warning(rehearsalLabel, { title: 'machseal: rehearsal' })
  if (failure) {
    const { code, path, message, hint } = failure
    error(textOf(path, message, hint), { title: `machseal: ${code}` })
  } else if (!ok && !hasErrors(findings)) {
    const refused = submissions?.find(({ status }) => status !== 'Accepted')
    const otherwise = verb?.verdict ? verdictLine(outcome) : 'The step failed'
    const message = refused ? `Submission ${refused.id} is ${refused.status}` : otherwise
    error(safeLine(message), { title: 'machseal' })
  }
  for (const finding of foldFindings(findingsBesideError(report)).slice(0, mostAnnotations)) {
    const { severity, code, path, hint, appleMessage } = finding
    const quoted = appleMessage && `Apple’s words: ${appleMessage}`
    const post = severity === 'error' ? error : warning
    post(textOf(path, withMore(finding), quoted, hint), { title: `machseal: ${code}` })
  }
}

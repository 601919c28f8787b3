import { error, warning } from '@actions/core'
import { type Finding, hasErrors } from '../../core/finding.js'
import { foldFindings, withMore } from '../../verbs/render/findings.js'
import { safeLine, safeLines } from '../../verbs/render/safe-text.js'
import { rehearsalLabel, verdictLine } from '../shared/outcome.js'
import type { Outcome, Report } from '../shared/run.js'

/** GitHub shows no more of a job. The log then has all the findings. */
const mostAnnotations = 50

function textOf(path: string | undefined, ...lines: (string | undefined)[]): string {
  const place = path === undefined ? '' : `${safeLine(path)}: `
  return place + safeLines(lines.filter(Boolean).join('\n'), '')
}

/** A run that stops at a finding has it as its error too, and it is told once. */
export function findingsBeside({ error, findings }: Report): readonly Finding[] {
  return findings.filter(({ path, message }) => path !== error?.path || message !== error.message)
}

/** The log shows annotations too, so it need not list these again. */
export function areAllAnnotated(report: Report): boolean {
  return foldFindings(findingsBeside(report)).length <= mostAnnotations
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
  for (const finding of foldFindings(findingsBeside(report)).slice(0, mostAnnotations)) {
    const { severity, code, path, hint, appleMessage } = finding
    const quoted = appleMessage && `Apple’s words: ${appleMessage}`
    const post = severity === 'error' ? error : warning
    post(textOf(path, withMore(finding), quoted, hint), { title: `machseal: ${code}` })
  }
}

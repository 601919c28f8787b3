import { error, warning } from '@actions/core'
import { hasErrors } from '../../core/finding.js'
import { count, type Folded, groupBy, withMore } from '../../verbs/render/findings.js'
import { safeLine, safeLines } from '../../verbs/render/safe-text.js'
import { listedFindings, rehearsalLabel, verdictLine } from '../common/outcome.js'
import type { Outcome } from '../common/run.js'

/** The runner shows this many errors for a step, and as many warnings. It drops the rest. */
const mostOfType = 10

function textOf(path: string | undefined, ...lines: (string | undefined)[]): string {
  const place = path === undefined ? '' : `${safeLine(path)}: `
  return place + safeLines(lines.filter(Boolean).join('\n'), '')
}

/** Leaves out the finding that is also the run's error, so that it is not shown twice. */
export function findingsBesideError({ report, verb }: Outcome): Folded[] {
  const { error } = report
  const findings = report.findings.filter(
    ({ path, message }) => path !== error?.path || message !== error.message,
  )
  return listedFindings({ report: { ...report, findings }, verb })
}

/** Every kind comes before a second of any, and every message before a second file with it. */
function mostTelling(findings: readonly Folded[], room: number): Folded[] {
  const inTurns = (groups: readonly (readonly Folded[])[]): Folded[] =>
    groups
      .flatMap((group) => group.map((one, turn) => ({ one, turn })))
      .sort((left, right) => left.turn - right.turn)
      .map(({ one }) => one)
  const kinds = groupBy(findings, ({ code }) => code)
  const ordered = inTurns(kinds.map((kind) => inTurns(groupBy(kind, ({ message }) => message))))
  return ordered.slice(0, Math.max(0, room))
}

/** The findings that get an annotation, and how many do not. The log must then list them all. */
export interface Annotated {
  readonly findings: readonly Folded[]
  readonly unlisted: number
}

/** `earlierWarnings` counts those that the step has posted already. */
export function chooseAnnotations(outcome: Outcome, earlierWarnings: number): Annotated {
  const { error, rehearsal } = outcome.report
  const all = findingsBesideError(outcome)
  const taken = { error: error ? 1 : 0, warning: earlierWarnings + (rehearsal ? 1 : 0) }
  const findings = (['error', 'warning'] as const).flatMap((type) =>
    mostTelling(
      all.filter(({ severity }) => severity === type),
      mostOfType - taken[type],
    ),
  )
  return { findings, unlisted: all.length - findings.length }
}

export function annotate(outcome: Outcome, chosen: Annotated): void {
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
  for (const finding of chosen.findings) {
    const { severity, code, path, hint, appleMessage } = finding
    const quoted = appleMessage && `Apple’s words: ${appleMessage}`
    const isLast = finding === chosen.findings.at(-1) && chosen.unlisted > 0
    const rest = isLast ? `The log lists ${count(chosen.unlisted, 'more finding')}.` : undefined
    // Each error must stand alone on the run's page, but the warnings of one kind share their hint.
    const first = chosen.findings.find((one) => one.code === code && one.hint === hint)
    const advice = severity === 'error' || finding === first ? hint : undefined
    const post = severity === 'error' ? error : warning
    post(textOf(path, withMore(finding), quoted, advice, rest), { title: `machseal: ${code}` })
  }
}

import { error, warning } from '@actions/core'
import { foldFindings, withMore } from '../cli/findings.js'
import { rehearsalLabel, verdictOf } from '../cli/render.js'
import { safeLine, safeLines } from '../cli/safe-text.js'
import type { Report } from '../cli/session.js'
import { kebabName } from '../commands/options/names.js'
import { allOptions } from '../commands/options/settings.js'
import { hasErrors } from '../core/finding.js'

/** GitHub shows no more of a job. The log has all the findings. */
const mostAnnotations = 50

const flags = new Set(allOptions.map(({ name }) => `--${kebabName(name)}`))

/** A workflow has inputs where the command has flags. A whole command to run stays as it is. */
function withInputNames(text: string): string {
  if (/\bmachseal [a-z]/.test(text)) return text
  return text.replace(/(?<![\w/.-])--[a-z][a-z3-]*/g, (flag) =>
    flags.has(flag) ? flag.slice(2) : flag,
  )
}

function textOf(path: string | undefined, message: string, hint?: string): string {
  const place = path === undefined ? '' : `${safeLine(path)}: `
  return place + safeLines([message, ...(hint ? [hint] : [])].map(withInputNames).join('\n'), '')
}

export function annotate(report: Report): void {
  const { ok, error: failure, findings, submissions, rehearsal, differences } = report
  if (rehearsal) warning(rehearsalLabel, { title: 'machseal: rehearsal' })
  if (failure) {
    const { code, path, message, hint } = failure
    error(textOf(path, message, hint), { title: `machseal: ${code}` })
  } else if (!ok && !hasErrors(findings)) {
    const refused = submissions?.find(({ status }) => status !== 'Accepted')
    const otherwise = differences ? verdictOf(report) : 'The step failed'
    const message = refused ? `Submission ${refused.id} is ${refused.status}` : otherwise
    error(safeLine(message), { title: 'machseal' })
  }
  for (const finding of foldFindings(findings).slice(0, mostAnnotations)) {
    const { severity, code, path, hint } = finding
    const post = severity === 'error' ? error : warning
    post(textOf(path, withMore(finding), hint), { title: `machseal: ${code}` })
  }
}

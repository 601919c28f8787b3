// The summary is HTML blocks with no blank line inside, where Markdown has no effect.

import { valueText } from '../../verbs/render/differences.js'
import { hintsOf, withMore } from '../../verbs/render/findings.js'
import { itemDescriber, topItems } from '../../verbs/render/items.js'
import { outputHeading } from '../../verbs/render/result.js'
import { safeLine } from '../../verbs/render/safe-text.js'
import { rehearsalLabel, verdictLine } from '../common/outcome.js'
import type { Outcome, Report } from '../common/run.js'
import { findingsBesideError } from './annotations.js'

/** GitHub drops a summary of more than 1 MiB. */
const mostRows = 100
const mostCharacters = 500

function html(text: string, most: number = mostCharacters): string {
  const short = text.length > most ? `${text.slice(0, most)}…` : text
  return safeLine(short.replace(/\r?\n/g, ' ')).replace(
    /[&<>"`*[\]|]/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  )
}

/** Our own sentences mark inputs and commands with backticks, and may have several lines. */
function prose(text: string): string {
  const lines = text.split(/\r?\n/, mostRows).map((line) => html(line))
  return lines.join('<br>').replace(/&#96;(.+?)&#96;/g, '<code>$1</code>')
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return []
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${html(cell)}</${tag}>`).join('')}</tr>`
  const listed = rows.slice(0, mostRows).map((cells) => row('td', cells))
  const rest = rows.length - listed.length
  return [
    ['<table>', row('th', headings), ...listed, '</table>'].join('\n'),
    ...(rest > 0 ? [`<p>The log has ${rest} more.</p>`] : []),
  ]
}

export function commandSummary(command: string): string {
  const whole = html(command, command.length)
  return `<p>To lend this job a key, run this where the key is:</p>\n\n<pre>${whole}</pre>\n\n`
}

/** The results, with the size and hash of each file. A folder has neither. */
function outputTable(report: Report): string[] {
  const { items = [], outputs = [], artifacts = [] } = report
  const files = new Map(artifacts.flatMap((one) => (one.sha256 ? [[one.path, one] as const] : [])))
  if (files.size > 0) {
    const rows = outputs.map((path) => {
      const { size, sha256 = '' } = files.get(path) ?? {}
      return [path, size?.toLocaleString('en') ?? '', sha256]
    })
    return table([outputHeading(report), 'Bytes', 'SHA-256'], rows)
  }
  const listed = topItems(items).map(({ path }) => path)
  const saysMore = outputs.join('\n') !== listed.join('\n')
  return table([outputHeading(report)], saysMore ? outputs.map((path) => [path]) : [])
}

export function jobSummary(outcome: Outcome): string {
  const { report, verb } = outcome
  const { error, items = [], submissions = [], plan } = report
  const findings = findingsBesideError(outcome)
  const listed = topItems(items)
  const describe = itemDescriber(report)
  const title = verb ? `machseal ${verb.command}` : 'machseal'
  const verdict = error?.code === 'pending' ? 'Pending' : verdictLine(outcome)
  const place = error?.path ? `${html(error.path)}: ` : ''
  const blocks = [
    `<h3>${title}: ${verdict}</h3>`,
    ...(report.rehearsal ? [`<p><strong>${rehearsalLabel}</strong></p>`] : []),
    ...(error ? [`<p><strong>${place}${prose(error.message)}</strong></p>`] : []),
    ...(error?.hint ? [`<p>${prose(error.hint)}</p>`] : []),
    ...table(
      ['Item', 'Signature'],
      listed.map((item) => [item.path, describe(item)]),
    ),
    ...table(
      ['Path', 'Slice', 'Field', 'A', 'B'],
      (report.differences ?? []).map(({ path, arch = '', field, a, b }) => [
        path,
        arch,
        field,
        valueText(a),
        valueText(b),
      ]),
    ),
    ...outputTable(report),
    ...table(
      ['Submission', 'Status', 'Name'],
      submissions.map(({ id, status, name = '' }) => [id, status, name]),
    ),
    ...table(
      ['Step', 'Path', 'Why'],
      (plan?.steps ?? []).map(({ action, path, reasons }) => [action, path, reasons.join('; ')]),
    ),
    ...table(
      ['Severity', 'Code', 'Path', 'Finding'],
      findings.map((one) => [one.severity, one.code, one.path, withMore(one)]),
    ),
    ...hintsOf(findings)
      .slice(0, mostRows)
      .map(({ codes, hint }) => `<p><strong>${html(codes)}:</strong> ${prose(hint)}</p>`),
  ]
  return `${blocks.join('\n\n')}\n`
}

// A workflow has inputs where the command has flags.

import { renameOptions, reworded, type Told } from '../../options/mentions.js'
import { kebabName } from '../../options/names.js'
import type { Report } from '../cli/session.js'

export function withInputNames(text: string): string {
  return renameOptions(text, ({ option, value }) => {
    const given = value ?? (option.type.placeholder ? undefined : 'true')
    return `\`${kebabName(option.name)}${given ? `: ${given}` : ''}\``
  })
}

function inInputNames<T extends Told>(told: T): T {
  return { ...told, ...reworded(told, withInputNames) }
}

const emptyJob =
  'A job starts with no files: build or download what `path` names in an earlier step. An artifact holds what is in the uploaded folder, and not the folder itself.'

/** `paths` are the lines of the path input. */
export function inActionWords(report: Report, paths: readonly string[]): Report {
  const error = report.error && inInputNames(report.error)
  const isPathMissing = error?.code === 'not-found' && paths.includes(error.path ?? '')
  return {
    ...report,
    error: isPathMissing ? { ...error, hint: `${error.hint} ${emptyJob}` } : error,
    findings: report.findings.map(inInputNames),
  }
}

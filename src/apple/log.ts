import * as v from 'valibot'
import { type Finding, finding, hasErrors } from '../core/finding.js'
import type { Json } from '../core/result.js'
import { readJson } from '../system/replies.js'
import { meaningOf } from './messages.js'

// Apple does not document the log, and writes null for whatever does not apply.
const text = v.nullish(v.string(), '')
const issue = v.object({
  severity: text,
  path: text,
  message: v.string(),
  docUrl: text,
  architecture: text,
})
const developerLog = v.object({
  jobId: text,
  status: v.string(),
  statusSummary: text,
  archiveFilename: text,
  sha256: text,
  ticketContents: v.nullish(v.array(v.object({ cdhash: text })), []),
  issues: v.nullish(v.array(issue), []),
})

export interface NotaryLog {
  /** The whole log, as Apple sent it. */
  readonly raw: Json
  readonly id: string
  /** The name of the upload. */
  readonly name: string
  readonly status: string
  readonly summary: string
  /**
   * The hash of the bytes that Apple judged, in lower-case hex. Apple may not compare it with the
   * hash that we announced.
   */
  readonly sha256?: string
  /** The cdhashes that the ticket covers, in lower-case hex. */
  readonly cdhashes: readonly string[]
  readonly issues: readonly v.InferOutput<typeof issue>[]
}

/** Undefined unless the bytes are a log. */
export function readLog(bytes: Uint8Array): NotaryLog | undefined {
  const raw = readJson(v.unknown(), bytes)
  const { success, output: log } = v.safeParse(developerLog, raw)
  if (!success) return undefined
  return {
    raw: raw as Json,
    id: log.jobId,
    name: log.archiveFilename,
    status: log.status,
    summary: log.statusSummary,
    sha256: log.sha256.toLowerCase() || undefined,
    cdhashes: [...new Set(log.ticketContents.map(({ cdhash }) => cdhash.toLowerCase()))],
    issues: log.issues,
  }
}

/**
 * The log's issues as findings, grouped by file. A refused submission always gives at least one
 * error, even if Apple lists no issue.
 */
export function logFindings(log: NotaryLog): Finding[] {
  const byFile = new Map<string, Finding[]>()
  for (const { severity, path, message, docUrl, architecture } of log.issues) {
    const { code, hint } = meaningOf(message)
    const found = finding(code, path || log.name, message, {
      severity: severity === 'warning' ? 'warning' : 'error',
      arch: architecture,
      hint: code === 'notary-issue' && docUrl ? `See ${docUrl}` : hint,
    })
    const group = byFile.get(found.path) ?? []
    group.push(found)
    byFile.set(found.path, group)
  }
  const findings = [...byFile.values()].flat()
  if (hasErrors(findings) || !['Invalid', 'Rejected'].includes(log.status)) return findings
  const code = log.status === 'Rejected' ? 'notary-account' : 'notary-issue'
  return [finding(code, log.name, log.summary || log.status), ...findings]
}

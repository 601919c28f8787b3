import { wordingOf } from '../apple/messages.js'
import { toHex } from '../core/bytes.js'
import { digestSource } from '../core/digest.js'
import { type Finding, finding, hasErrors } from '../core/finding.js'
import type { Source } from '../core/source.js'
import { type TicketHash, ticketRecordName } from '../formats/ticket/ticket.js'
import type { Authority } from './authority.js'

interface Judgement {
  readonly findings: readonly Finding[]
  /** The code that a ticket would cover. */
  readonly tickets: readonly {
    readonly path: string
    readonly arch?: string
    readonly hash: TicketHash
  }[]
}

/** Looks into an upload in Apple's place. Any error among the findings makes it Invalid. */
export type Judge = (upload: { name: string; content: Source }) => Promise<Judgement>

/** What a submission said of itself. */
export interface Announcement {
  readonly id: string
  readonly name: string
  readonly sha256: string
  readonly createdDate: string
}

export interface Verdict {
  readonly status: string
  /** The developer log, in Apple's shape. */
  readonly log: object
  readonly ticket?: { readonly bytes: Uint8Array; readonly recordNames: ReadonlySet<string> }
}

export interface Examiner {
  readonly judge: Judge
  readonly authority: Authority
  readonly signal: AbortSignal
}

const outcomes = {
  accepted: { status: 'Accepted', statusSummary: 'Ready for distribution', statusCode: 0 },
  invalid: {
    status: 'Invalid',
    statusSummary: 'Archive contains critical validation errors',
    statusCode: 4000,
  },
  rejected: {
    status: 'Rejected',
    statusSummary: 'Team is not yet configured for notarization.',
    statusCode: 7000,
  },
} as const

export async function reachVerdict(
  { id, name, sha256, createdDate }: Announcement,
  content: Source,
  { judge, authority, signal }: Examiner,
): Promise<Verdict> {
  const received = toHex((await digestSource(content, ['sha256'], signal))[0])
  const mismatch = finding('notary-issue', name, 'The upload does not have the announced SHA-256.')
  const { findings, tickets } =
    received === sha256.toLowerCase()
      ? await judge({ name, content })
      : { findings: [mismatch], tickets: [] }
  const rejected = findings.some(({ code }) => code === 'notary-account')
  const outcome = outcomes[rejected ? 'rejected' : hasErrors(findings) ? 'invalid' : 'accepted']
  const hashes = tickets.map(({ hash }) => hash)
  const ticketed = outcome === outcomes.accepted && hashes.length > 0
  return {
    status: outcome.status,
    log: {
      logFormatVersion: 1,
      jobId: id,
      ...outcome,
      archiveFilename: name,
      uploadDate: createdDate,
      sha256: received,
      ticketContents: ticketed ? tickets.map(ticketContent) : null,
      issues: findings.length > 0 && !rejected ? issuesOf(findings) : null,
    },
    ticket: ticketed
      ? { bytes: authority.issueTicket(hashes), recordNames: new Set(hashes.map(ticketRecordName)) }
      : undefined,
  }
}

function ticketContent({ path, arch, hash }: Judgement['tickets'][number]): object {
  const digestAlgorithm = hash.hashType === 1 ? 'SHA-1' : 'SHA-256'
  return { path, digestAlgorithm, cdhash: toHex(hash.hash), arch }
}

/** One issue for each file, slice and message, though several findings may share a message. */
function issuesOf(findings: readonly Finding[]): object[] {
  const issues = findings.map((found) => ({
    severity: found.severity,
    code: null,
    path: found.path,
    message: wordingOf(found),
    docUrl: null,
    architecture: found.arch ?? null,
  }))
  return [...new Map(issues.map((issue) => [JSON.stringify(issue), issue])).values()]
}

// The submissions of the stand-in notary, and how it reaches a verdict on each.

import { randomUUID } from 'node:crypto'
import { wordingOf } from '../apple/messages.js'
import { fitnessFindings } from '../check/fitness.js'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digestSource } from '../core/digest.js'
import { draftOfFile } from '../core/draft.js'
import { type Finding, finding, hasErrors } from '../core/finding.js'
import type { Source } from '../core/source.js'
import { type TicketHash, ticketRecordName } from '../formats/ticket.js'
import { openCode } from '../kinds/discover.js'
import { examineAll, flatten } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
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

/** Examines an upload in Apple's place. Any error among the findings makes it Invalid. */
export type Judge = (upload: { name: string; content: Source }) => Promise<Judgement>

/** What is known of a submission before its upload arrives. */
interface SubmissionDetails {
  readonly id: string
  readonly name: string
  readonly sha256: string
  readonly createdDate: string
}

interface Verdict {
  readonly status: string
  /** The developer log, in Apple's shape. */
  readonly log: object
  readonly ticket?: { readonly bytes: Uint8Array; readonly recordNames: ReadonlySet<string> }
}

interface VerdictContext {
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

async function reachVerdict(
  { id, name, sha256, createdDate }: SubmissionDetails,
  content: Source,
  { judge, authority, signal }: VerdictContext,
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

/** A submission as the stand-in notary keeps it. */
export interface ReceivedSubmission extends SubmissionDetails {
  /** Each whole object that arrived. Only the first is judged. */
  readonly uploads: Source[]
  /** How often its status has been asked for. */
  polls: number
  /** Set by the first request that comes after the upload and the required number of polls. */
  verdict?: Promise<Verdict>
}

/** What the stand-ins for the notary and for ticket delivery share. */
export interface NotaryState extends VerdictContext {
  /** The oldest first. */
  readonly submissions: ReceivedSubmission[]
  now(): Date
  pollsBeforeVerdict(): number
}

export function openSubmission(
  name: string,
  sha256: string,
  state: NotaryState,
): ReceivedSubmission {
  const createdDate = state.now().toISOString()
  const submission = { id: randomUUID(), name, sha256, createdDate, uploads: [], polls: 0 }
  state.submissions.push(submission)
  return submission
}

/** Undefined while the submission is in progress. One that is never uploaded stays in progress. */
export async function verdictOf(
  submission: ReceivedSubmission,
  state: NotaryState,
): Promise<Verdict | undefined> {
  const [content] = submission.uploads
  if (content && submission.polls >= state.pollsBeforeVerdict()) {
    submission.verdict ??= reachVerdict(submission, content, state)
  }
  return submission.verdict
}

/** Judges an upload by the same rules as the check that comes before an upload. */
export function notaryJudge(options: VerifyOptions, context: Context): Judge {
  const silent: Context = { ...context, report: () => undefined }
  return async ({ name, content }) => {
    const tree = draftOfFile('upload', { content })
    const codes = await openCode({ tree, path: 'upload', label: name }, silent)
    if (codes.some(({ kind }) => kind === 'mach-o')) {
      return {
        findings: [finding('no-code', name, 'It is no archive of signed code')],
        tickets: [],
      }
    }
    const examinations = await examineAll(codes, options, silent)
    const tickets = flatten(examinations).flatMap(({ code, parts }) =>
      parts.flatMap(({ slice, ticketHash: hash }) =>
        hash ? [{ path: code.label, arch: slice?.arch, hash }] : [],
      ),
    )
    const findings = await fitnessFindings(examinations, ['notary'], options, silent)
    return { findings: findings.filter(({ severity }) => severity === 'error'), tickets }
  }
}

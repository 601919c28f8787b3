import { randomUUID } from 'node:crypto'
import type { Source } from '../core/source.js'
import { type Announcement, type Examiner, reachVerdict, type Verdict } from './verdict.js'

/** A submission as the stand-in notary keeps it. */
export interface ReceivedSubmission extends Announcement {
  /** Each whole object that arrived. Only the first is judged. */
  readonly uploads: Source[]
  /** How often its status has been asked for. */
  polls: number
  /** The judging, begun by the first request that finds it due. */
  verdict?: Promise<Verdict>
}

/** What the stand-ins for the notary and for ticket delivery share. */
export interface Ledger extends Examiner {
  /** The oldest first. */
  readonly submissions: ReceivedSubmission[]
  now(): Date
  pollsBeforeVerdict(): number
}

export function openSubmission(name: string, sha256: string, ledger: Ledger): ReceivedSubmission {
  const createdDate = ledger.now().toISOString()
  const submission = { id: randomUUID(), name, sha256, createdDate, uploads: [], polls: 0 }
  ledger.submissions.push(submission)
  return submission
}

/** Undefined while the submission is in progress, which one with no upload is for ever. */
export async function verdictOf(
  submission: ReceivedSubmission,
  ledger: Ledger,
): Promise<Verdict | undefined> {
  const [content] = submission.uploads
  if (content && submission.polls >= ledger.pollsBeforeVerdict()) {
    submission.verdict ??= reachVerdict(submission, content, ledger)
  }
  return submission.verdict
}

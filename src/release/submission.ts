// One input's way through the notary: upload or resume, wait, read the log, staple.

import type { Notary, Upload } from '../apple/client.js'
import { logFindings, type NotaryLog } from '../apple/log.js'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { Submission } from '../core/result.js'
import { topItems } from '../kinds/code.js'
import { ticketParts } from '../kinds/ticket-place.js'
import type { Settings } from '../options/settings.js'
import { isRefusal } from '../verbs/notary.js'
import type { VerifyOptions } from '../verify/options.js'
import { signedFingerprint } from './fingerprints.js'
import { type OpenInput, openInput } from './inputs.js'
import type { Receipt, ReceiptEntry } from './receipt.js'
import { review } from './review.js'
import { stapleTarget } from './staple.js'
import type { Target } from './targets.js'
import { prepareUpload } from './upload.js'

/** What all the submissions of a run share. */
export interface Desk {
  readonly settings: Settings
  readonly notary: Notary
  readonly verifying: VerifyOptions
  readonly receipt: Receipt
  /** What each signed path was made from, for the receipt. */
  readonly origins: Map<string, ReceiptEntry['origin']>
}

/** `submission` and `findings` are kept up to date, so that a failure can report them. */
export interface Errand {
  readonly target: Target
  readonly input: OpenInput
  readonly fingerprint: string
  /** Absent if an earlier submission is being resumed. */
  readonly upload?: Upload
  submission?: Submission
  /** Whether the notary has the whole upload, without which no verdict will come. */
  isUploaded: boolean
  readonly findings: Finding[]
}

const inProgress = 'In Progress'
const defaultTimeoutSeconds = 3600
/** A ticket can lag minutes behind its verdict: five, at the default poll interval. */
const ticketPolls = 60

export async function prepareErrand(target: Target, desk: Desk, context: Context): Promise<Errand> {
  const input = await openInput(target.input, context, 'outsides')
  const fingerprint = await signedFingerprint(input)
  const resuming = (id: string): Errand => {
    context.report({ type: 'notice', message: `Going on with submission ${id} of ${input.label}` })
    const submission = { id, status: inProgress }
    return { target, input, fingerprint, submission, isUploaded: true, findings: [] }
  }
  if (desk.settings.submission !== undefined) return resuming(desk.settings.submission)
  const earlier = desk.receipt.find(fingerprint)
  if (earlier?.uploaded && !isRefusal(earlier.status)) return resuming(earlier.submissionId)
  const { upload, findings } = await prepareUpload(input, desk.verifying, context)
  // The same bytes would be found invalid again. A rejected account may have been mended.
  if (earlier?.status === 'Invalid' && earlier.sha256 === upload.sha256)
    return resuming(earlier.submissionId)
  return {
    target,
    input,
    fingerprint,
    upload,
    isUploaded: false,
    findings: review(findings, desk.settings, context),
  }
}

export async function runErrand(errand: Errand, desk: Desk, context: Context): Promise<void> {
  const { notary, settings, verifying } = desk
  const { target, input, upload, findings } = errand
  const note = (submission: Submission, uploaded: boolean): void => {
    errand.submission = submission
    errand.isUploaded = uploaded
    record(errand, submission, uploaded, desk)
  }
  if (upload) {
    const onCreated = (id: string): void =>
      note({ id, status: inProgress, name: upload.name }, false)
    context.report({ type: 'step', message: `Uploading ${upload.name}` })
    note(await notary.submit(upload, onCreated), true)
  }
  if (!errand.submission || settings.wait === false) return
  const deadline = new Date(
    context.now().getTime() + (settings.timeout ?? defaultTimeoutSeconds) * 1000,
  )
  context.report({ type: 'step', message: `Waiting for the notary’s verdict on ${input.label}` })
  const verdict = await notary.wait(errand.submission.id, {
    deadline,
    pollSeconds: settings.pollInterval,
  })
  note(verdict, true)
  if (verdict.status === inProgress) return
  const log = await readLog(errand, verdict, notary)
  for (const found of log ? logFindings(log) : []) findings.push(found)
  if (isRefusal(verdict.status)) return
  if (log) await requireVerdictOnOurCode(log, errand)
  const patienceSeconds = ticketPolls * (settings.pollInterval ?? 5)
  findings.push(
    ...(await stapleTarget(target, input, { ...settings, ...verifying, patienceSeconds }, context)),
  )
}

function record(
  { input, fingerprint, upload }: Errand,
  { id, status }: Submission,
  uploaded: boolean,
  desk: Desk,
): void {
  const earlier = desk.receipt.find(fingerprint)
  const known = upload ?? (earlier?.submissionId === id ? earlier : undefined)
  if (!known) return
  const origin = desk.origins.get(input.path) ?? earlier?.origin
  desk.receipt.record({
    name: known.name,
    sha256: known.sha256,
    fingerprint,
    origin,
    submissionId: id,
    uploaded,
    status,
  })
}

/** The verdict stands even if its log cannot be had. */
async function readLog(
  { input, findings }: Errand,
  { id, status }: Submission,
  notary: Notary,
): Promise<NotaryLog | undefined> {
  try {
    return await notary.log(id)
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    const message = `The verdict is ${status}, but its log could not be read. ${error.message}`
    findings.push(
      finding('notary-issue', input.label, message, {
        severity: isRefusal(status) ? 'error' : 'warning',
      }),
    )
    return undefined
  }
}

async function requireVerdictOnOurCode(log: NotaryLog, { input, upload }: Errand): Promise<void> {
  if (upload && log.sha256 !== undefined && log.sha256 !== upload.sha256) {
    throw new MachsealError('service-failed', 'The notary judged other bytes than were uploaded', {
      path: input.label,
      hint: 'Notarize it again, with a new receipt if you use one.',
    })
  }
  const listed = new Set(log.cdhashes)
  for (const item of upload || listed.size === 0 ? [] : topItems(input.codes)) {
    const parts = await ticketParts(item)
    if (parts.some(({ ticketHash }) => ticketHash && listed.has(toHex(ticketHash.hash)))) continue
    throw new MachsealError(
      'usage',
      `Submission ${log.id} was accepted, but it does not cover this code`,
      {
        path: item.label,
        hint: 'Use the very files that were uploaded. Code that was signed again must be notarized again.',
      },
    )
  }
}

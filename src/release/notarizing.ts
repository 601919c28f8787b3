// One round at the notary, as tasks: check, notarize, staple and verify. And the plan of `notarize`.

import { resolve } from 'node:path'
import pLimit, { type LimitFunction } from 'p-limit'
import { inProgress, type Notary, notaryClient, type Upload } from '../apple/client.js'
import { logFindings, type NotaryLog } from '../apple/log.js'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { defaults } from '../core/defaults.js'
import { digestSource } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { asWarning, type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result, Submission } from '../core/result.js'
import { fileAt } from '../core/tree.js'
import { openApiKey } from '../keys/api-key.js'
import { topItems } from '../kinds/code.js'
import { ticketParts } from '../kinds/stored-signature.js'
import type { VerifyOptions } from '../verify/signature.js'
import type { Artifact, Notarization } from './artifact.js'
import { factsOfInputs } from './facts.js'
import { findTargets, type OutputOptions, realPath, type Target } from './outputs.js'
import { signedFingerprint } from './resuming/fingerprints.js'
import { destinationOfPendingCopy, noteSubmission, savePendingCopy } from './resuming/pending.js'
import { type Origin, openReceipt, type Receipt, type ReceiptEntry } from './resuming/receipt.js'
import { isRefusal, resumableEntry, resumeSubmission } from './resuming/resuming.js'
import { runPlan, type Task } from './runner.js'
import { findCodeAndRefuseSecrets } from './signing.js'
import type { SigningSettings } from './signing-options.js'
import { requireStapleable, type StapleOptions, stapleTask } from './stapling.js'
import { prepareUpload, privateFileFindings } from './upload.js'
import {
  applyAllowances,
  faultsBeforeStapling,
  type ReviewOptions,
  verifyOptionsOf,
  verifyTask,
} from './verifying.js'

interface NotarySettings {
  readonly apiKey?: string
  readonly apiKeyId?: string
  readonly apiIssuer?: string
  readonly notaryUrl?: string
  readonly s3Url?: string
}

export interface NotarizeOptions
  extends StapleOptions,
    NotarySettings,
    ReviewOptions,
    Pick<OutputOptions, 'package'>,
    Pick<SigningSettings, 'preset' | 'rules'> {
  readonly wait?: boolean
  readonly submission?: string
  readonly notaryRounds?: number
}

/** What all the submissions of one run share. */
export interface NotarizingRun {
  readonly options: NotarizeOptions
  readonly verifyOptions: VerifyOptions
  readonly receipt: Receipt
  notary(): Notary
  /** Each upload holds parts of its file in memory, so only a few run at once. */
  readonly inUploadTurn: LimitFunction
}

/** A ticket can lag minutes behind its verdict: five, at the default poll interval. */
const ticketPolls = 60

/** A submission that the user names has had its round, so the images and packages need a second. */
export function isOneRound({ notaryRounds, submission }: NotarizeOptions): boolean {
  return (notaryRounds ?? defaults.notaryRounds) === 1 && submission === undefined
}

export function notaryOf(settings: NotarySettings, context: Context): Notary {
  const { notaryUrl, s3Url } = settings
  return notaryClient({ apiKey: openApiKey(settings, context), notaryUrl, s3Url }, context)
}

/** Reads the API key and the receipt, and sends nothing. A dry run may go without the key. */
export function openNotarizing(
  targets: readonly Target[],
  options: NotarizeOptions,
  verifyOptions: VerifyOptions,
  context: Context,
): NotarizingRun {
  const { submission, receipt, dryRun, apiKey } = options
  if (submission !== undefined && targets.filter(({ format }) => !format).length > 1) {
    throw new MachsealError('usage', 'A submission belongs to one input, and several were given', {
      hint: phrase`Name one input, or resume them all with ${flag('receipt')}.`,
    })
  }
  const client = dryRun && !apiKey?.trim() ? undefined : notaryOf(options, context)
  return {
    options,
    verifyOptions,
    receipt: openReceipt(receipt && realPath(resolve(context.cwd, receipt))),
    inUploadTurn: pLimit(4),
    notary: () => client ?? notaryOf(options, context),
  }
}

/**
 * The tasks that take signed artifacts through the notary, once `after` is done. One task checks
 * them all, so that none is uploaded unless all are fit. They then wait together. `holders` gives, for
 * an input that is not uploaded itself, the artifact that holds it and whose submission it shares.
 */
export function notaryRound(
  artifacts: readonly Artifact[],
  after: readonly Task[],
  notarizing: NotarizingRun,
  context: Context,
  holders: ReadonlyMap<Artifact, Artifact> = new Map(),
): Task[] {
  if (artifacts.length === 0) return []
  const { options, verifyOptions } = notarizing
  const uploads = new Map<Artifact, Upload>()
  const reviewed = (findings: readonly Finding[]): Finding[] =>
    applyAllowances(findings, options, context)

  async function findingsOf(artifact: Artifact): Promise<Finding[]> {
    // What was uploaded before has passed the rules, and must only be intact still.
    if (artifact.notarization)
      return faultsBeforeStapling(await artifact.examine(verifyOptions, context))
    const { upload, findings } = await prepareUpload(artifact, verifyOptions, context)
    uploads.set(artifact, upload)
    const ofModes = await privateFileFindings(artifact, options, context)
    return reviewed([...honouringOptOut(findings, options), ...ofModes])
  }
  const checking: Task = {
    action: 'check',
    artifacts,
    after,
    async run() {
      const findings: Finding[][] = []
      for (const artifact of artifacts) findings.push(await findingsOf(artifact))
      return { findings: findings.flat() }
    },
  }

  const plainNote = options.wait === false ? 'uploads, and does not wait' : 'uploads, and waits'
  const rest = artifacts.flatMap((artifact): Task[] => {
    const resumed = artifact.notarization?.submission.id
    const covered = [...holders].flatMap(([input, holder]) => (holder === artifact ? input : []))
    const submitting: Task = {
      action: 'notarize',
      artifacts: [artifact],
      after: [checking],
      note: resumed ? `goes on with submission ${resumed}` : plainNote,
      run: async () => ({
        findings: await notarizeOne(artifact, uploads.get(artifact), covered, notarizing, context),
      }),
    }
    if (options.wait === false) return [submitting]
    return [submitting, ...ticketTasks(artifact, [submitting], notarizing, context)]
  })
  return [checking, ...rest]
}

/** The tasks that staple and verify an artifact, once `after` has got the notary to accept it. */
export function ticketTasks(
  artifact: Artifact,
  after: readonly Task[],
  { options, verifyOptions }: NotarizingRun,
  context: Context,
): Task[] {
  const waitSeconds = ticketPolls * (options.pollInterval ?? defaults.pollSeconds)
  const stapling = stapleTask(artifact, after, { options, verifyOptions, waitSeconds }, context)
  const reviewed = (findings: readonly Finding[]): Finding[] =>
    applyAllowances(findings, options, context)
  return [stapling, verifyTask(artifact, stapling, verifyOptions, reviewed, context)]
}

/** Uploads or resumes, waits for the verdict, and resolves to what its log says. */
async function notarizeOne(
  artifact: Artifact,
  upload: Upload | undefined,
  covered: readonly Artifact[],
  { options, receipt, notary, inUploadTurn }: NotarizingRun,
  context: Context,
): Promise<Finding[]> {
  const { label, origin } = artifact
  // With a receipt, even a run that is killed can be resumed.
  const fingerprints = new Map<Artifact, string>()
  for (const one of [artifact, ...covered]) {
    if (options.receipt !== undefined) await savePendingCopy(one, context)
    fingerprints.set(one, await signedFingerprint(await one.codes(context), context.signal))
  }
  const entries = receipt.find(fingerprints.get(artifact) ?? '')
  const earlierId =
    artifact.notarization?.submission.id ??
    (upload && (await earlierSubmission(artifact, upload, entries, notary())))
  const earlier = entries.find(({ submissionId }) => submissionId === earlierId)
  // A submission from the receipt was matched by cdhash. Only one that the user names can be for
  // other code.
  const known = earlierId === undefined ? upload : earlier

  function note(submission: Submission, stage: Notarization['stage']): Submission {
    for (const [one, fingerprint] of fingerprints) {
      one.notarization = { submission, stage }
      if (!known) continue
      noteSubmission(one, submission.id)
      receipt.record({
        name: known.name,
        sha256: known.sha256,
        fingerprint,
        origin: one === artifact ? (origin ?? earlier?.origin) : one.origin,
        submissionId: submission.id,
        uploaded: stage !== 'created',
        status: submission.status,
      })
    }
    return submission
  }

  let submission: Submission
  if (earlierId !== undefined) {
    context.report({ type: 'notice', message: `Going on with submission ${earlierId} of ${label}` })
    submission = { id: earlierId, status: inProgress }
    artifact.notarization = { submission, stage: 'live' }
  } else if (upload) {
    context.report({ type: 'step', message: `Uploading ${upload.name}` })
    const onCreated = (id: string): unknown =>
      note({ id, status: inProgress, name: upload.name }, 'created')
    submission = await inUploadTurn(() => notary().submit(upload, onCreated))
  } else throw new Error(`${label} was not checked`)
  note(earlier ? { ...submission, status: earlier.status } : submission, 'live')
  if (options.wait === false) return []

  context.report({ type: 'step', message: `Waiting for the notary’s verdict on ${label}` })
  const seconds = options.timeout ?? defaults.notaryTimeoutSeconds
  const deadline = new Date(context.now().getTime() + seconds * 1000)
  const verdict = await notary().wait(submission.id, {
    deadline,
    pollSeconds: options.pollInterval,
  })
  note(verdict, isRefusal(verdict.status) ? 'failed' : 'live')
  if (verdict.status === inProgress) {
    throw new MachsealError('pending', `The notary is still at work on submission ${verdict.id}`, {
      path: label,
    })
  }
  const log = await notary()
    .log(verdict.id)
    .catch((error: unknown) => {
      // Without the log, nothing would show that a submission which the user named is of this code.
      if (!(error instanceof MachsealError) || !(known || isRefusal(verdict.status))) throw error
      return error
    })
  if (log instanceof MachsealError) {
    const message = `The verdict is ${verdict.status}, but its log could not be read. ${log.message}`
    return [
      finding('notary-issue', label, message, {
        severity: isRefusal(verdict.status) ? 'error' : 'warning',
      }),
    ]
  }
  const mismatch = isRefusal(verdict.status)
    ? undefined
    : known
      ? otherBytes(log, known, label)
      : await otherCode(log, artifact, context)
  if (!mismatch) return logFindings(log)
  for (const one of fingerprints.keys()) one.notarization = { submission: verdict, stage: 'failed' }
  throw mismatch
}

/** The id of a submission in the receipt that makes this upload needless. */
async function earlierSubmission(
  { origin }: Artifact,
  upload: Upload,
  entries: readonly ReceiptEntry[],
  notary: Notary,
): Promise<string | undefined> {
  // A cdhash covers neither the certificate nor the timestamp, and the notary judges both.
  const signatureOf = (one: Origin): string => JSON.stringify([one.signers, one.signing])
  const ours = entries.filter(
    (entry) =>
      entry.sha256 === upload.sha256 ||
      !origin ||
      !entry.origin ||
      signatureOf(entry.origin) === signatureOf(origin),
  )
  // The same bytes would be found invalid again. A rejected account may have been mended.
  const settled =
    resumableEntry(ours) ??
    ours.find(({ status, sha256 }) => status === 'Invalid' && sha256 === upload.sha256)
  const [latest] = ours
  if (settled || !latest || latest.uploaded) return settled?.submissionId
  // A run may have been killed after its upload and before it could note that.
  const answer = await notary.status(latest.submissionId).catch((error: unknown) => {
    if (error instanceof MachsealError && error.code === 'not-found') return undefined
    throw error
  })
  return answer?.status === 'Accepted' ? latest.submissionId : undefined
}

function otherBytes(
  log: NotaryLog,
  { sha256 }: { sha256: string },
  path: string,
): MachsealError | undefined {
  if (log.sha256 === undefined || log.sha256 === sha256) return undefined
  return new MachsealError('service-failed', 'The notary judged other bytes than were uploaded', {
    path,
    hint: 'Notarize it again, with a new receipt if you use one.',
  })
}

/** The notary lists the cdhash of each slice that a Mac of today can run. */
async function otherCode(
  log: NotaryLog,
  artifact: Artifact,
  context: Context,
): Promise<MachsealError | undefined> {
  const listed = new Set(log.cdhashes)
  for (const item of topItems(await artifact.codes(context))) {
    const all = await ticketParts(item)
    const modern = all.filter(({ slice }) => !slice || /^(arm64|x86_64)/.test(slice.arch))
    const parts = modern.length > 0 ? modern : all
    if (parts.every(({ ticketHash }) => ticketHash && listed.has(toHex(ticketHash.hash)))) continue
    // A disk image that is not signed has no cdhash, but is uploaded as it is.
    const file = fileAt(artifact.files.tree, artifact.files.name)
    const [sha256] = file ? await digestSource(file.content, ['sha256'], context.signal) : []
    if (sha256 && toHex(sha256) === log.sha256) return undefined
    return new MachsealError(
      'usage',
      `Submission ${log.id} was accepted, but it does not cover this code`,
      {
        path: item.label,
        hint: 'Use the very files that were uploaded. Code that was signed again must be notarized again.',
      },
    )
  }
  return undefined
}

export async function notarize(
  paths: readonly string[],
  options: NotarizeOptions,
  context: Context,
): Promise<Result> {
  const isResuming = options.submission !== undefined || options.receipt !== undefined
  const named: string[] = []
  for (const path of paths)
    named.push(isResuming && !options.output ? await destinationOfPendingCopy(path, context) : path)
  const found = await findTargets(named, options, context)
  // With no verdict there is no ticket, and so nothing to write.
  const placesNothing = options.wait === false
  const targets = placesNothing ? found.map(({ input }) => ({ input, output: input })) : found
  const verifyOptions = await verifyOptionsOf(options, context)
  const notarizing = openNotarizing(targets, options, verifyOptions, context)
  return runPlan(targets, { ...options, placesNothing }, context, async (placer, guard) => {
    const artifacts = targets.map(placer.open)
    for (const artifact of artifacts) {
      await resumeSubmission(artifact, notarizing, context)
      if (!placesNothing) await requireStapleable(artifact, context)
    }
    await findCodeAndRefuseSecrets(artifacts, guard, context)
    const facts = await factsOfInputs(artifacts, context)
    return { tasks: notaryRound(artifacts, [], notarizing, context), results: artifacts, facts }
  })
}

/**
 * A finished signature does not show that its preset was turned off. The signing plan knew, and has
 * already refused any other engine that lacks its entitlement.
 */
function honouringOptOut(findings: Finding[], { preset, rules = [] }: NotarizeOptions): Finding[] {
  if (preset !== 'none' && !rules.some((rule) => rule.preset === 'none')) return findings
  return findings.map((found) =>
    found.code === 'missing-jit-entitlement' ? asWarning(found) : found,
  )
}

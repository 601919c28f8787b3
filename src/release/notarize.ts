import type { Context } from '../core/context.js'
import { MachsealError, withDetails } from '../core/error.js'
import { distinct, type Finding, hasErrors } from '../core/finding.js'
import type { Result, Submission } from '../core/result.js'
import type { Settings } from '../options/settings.js'
import { isRefusal, notaryOf } from '../verbs/notary.js'
import { verifyInputs } from '../verbs/verify.js'
import { findInputs } from './inputs.js'
import { openReceipt } from './receipt.js'
import { keepSubmissions, resumeHint, stillPending } from './resume.js'
import { review } from './review.js'
import { type Desk, type Errand, prepareErrand, runErrand } from './submission.js'
import { type Target, targetsOf } from './targets.js'
import { verifyOptionsOf } from './verify-options.js'

export async function notarize(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const targets = targetsOf(await findInputs(paths, context), settings.output)
  return notarizeTargets(targets, await openDesk(targets, settings, context), context)
}

/** Fails on whatever can be known before any work is done. */
export async function openDesk(
  targets: readonly Target[],
  settings: Settings,
  context: Context,
): Promise<Desk> {
  if (settings.submission !== undefined && targets.length > 1) {
    throw new MachsealError('usage', 'A submission belongs to one input, and several were given', {
      hint: 'Name one input, or resume them all with --receipt.',
    })
  }
  return {
    settings,
    notary: notaryOf(settings, context),
    verifying: await verifyOptionsOf(settings, context),
    receipt: openReceipt(settings.dryRun ? undefined : settings.receipt),
    origins: new Map(),
  }
}

/** Checks every input before any is uploaded. They then wait for the notary together. */
export async function notarizeTargets(
  targets: readonly Target[],
  desk: Desk,
  context: Context,
): Promise<Result> {
  const errands: Errand[] = []
  for (const target of targets) errands.push(await prepareErrand(target, desk, context))
  const findings = (): Finding[] => distinct(errands.flatMap((errand) => errand.findings))
  if (hasErrors(findings())) return { ok: false, findings: findings() }

  const outcomes = await Promise.allSettled(
    errands.map((errand) => runErrand(errand, desk, context)),
  )
  const submissions = errands.flatMap(({ submission }): Submission[] =>
    submission ? [submission] : [],
  )
  const sofar = { findings: findings(), submissions }
  const failure = outcomes.find((outcome) => outcome.status === 'rejected')
  const failed = (error: unknown): never => {
    const hint = resumeHint(errands, desk.settings)
    throw withDetails(keepSubmissions(error, sofar, context, hint), { result: sofar })
  }
  if (failure) failed(failure.reason)
  if (submissions.some(({ status }) => isRefusal(status))) return { ok: false, ...sofar }
  if (desk.settings.wait === false) {
    return { ok: true, ...sofar, outputs: targets.map(({ input }) => input.label) }
  }
  const pending = errands.filter(({ submission }) => submission?.status !== 'Accepted')
  if (pending.length > 0) throw stillPending(pending, desk.settings, sofar)

  const outputs = targets.map(({ output }) => output)
  // The signature of an image or package covers its contents, which were checked for the upload.
  const verified = await verifyInputs(outputs, {}, desk.verifying, context, 'outsides').catch(
    failed,
  )
  // The notary accepts an image that is not signed, and the check has warned of it.
  const images = verified.items?.flatMap(({ kind, path }) => (kind === 'disk-image' ? [path] : []))
  const defects = review(
    verified.findings.filter(({ code, path }) => code !== 'unsigned' || !images?.includes(path)),
    desk.settings,
    context,
  )
  return {
    ...verified,
    ok: !hasErrors(defects),
    findings: distinct([...sofar.findings, ...defects]),
    submissions,
    outputs: outputs.map(({ label }) => label),
  }
}

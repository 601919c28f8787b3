// One round at the notary, and how a receipt lets a later run skip what an earlier one did.
import { existsSync } from 'node:fs'
import type { Context } from '../core/context.js'
import { amended, MachsealError, withDetails } from '../core/error.js'
import { distinct, hasErrors } from '../core/finding.js'
import type { Result } from '../core/result.js'
import { examineAll, verdictFindings } from '../verify/examine.js'
import { contentFingerprint, settingsFingerprint, signedFingerprint } from './fingerprints.js'
import { type Input, openInput } from './inputs.js'
import { notarizeTargets } from './notarize.js'
import type { ReceiptEntry } from './receipt.js'
import { keepSubmissions } from './resume.js'
import { type Signing, signTargets } from './sign.js'
import { readSigningOptions } from './signing-options.js'
import type { Desk } from './submission.js'
import type { Target } from './targets.js'

export type ReleaseDesk = Desk & Signing

function joined(first: Partial<Result>, second: Partial<Result> = {}): Omit<Result, 'ok'> {
  const both = <T>(left?: readonly T[], right?: readonly T[]): T[] | undefined =>
    (left || right) && [...(left ?? []), ...(right ?? [])]
  const outputs = both(first.outputs, second.outputs)
  return {
    findings: distinct(both(first.findings, second.findings) ?? []),
    outputs: outputs && [...new Set(outputs)],
    submissions: both(first.submissions, second.submissions),
    items: both(first.items, second.items),
  }
}

/** Goes on if all is well so far. What was done is reported however the rest ends. */
export async function andThen(
  sofar: Result,
  next: () => Promise<Result>,
  context: Context,
): Promise<Result> {
  if (!sofar.ok) return sofar
  try {
    const result = await next()
    return { ok: result.ok, ...joined(sofar, result) }
  } catch (error) {
    if (!(error instanceof MachsealError)) throw keepSubmissions(error, joined(sofar), context)
    throw amended(error, { result: joined(sofar, error.result) })
  }
}

/** Once signed, the files stay whatever happens, since resuming needs those very bytes. */
export async function releaseRound(
  targets: readonly Target[],
  unsigned: readonly Target[],
  desk: ReleaseDesk,
  context: Context,
): Promise<Result> {
  const { ok, findings } =
    unsigned.length > 0 ? await signTargets(unsigned, desk, context) : { ok: true, findings: [] }
  if (!ok) return { ok, findings }
  const signed = targets.map(({ input, output }) => ({
    input: existsSync(output.path) ? output : input,
    output,
  }))
  const outputs = signed.map(({ input }) => input.label)
  const result = await andThen(
    { ok, findings },
    () =>
      notarizeTargets(signed, desk, context).catch((error: unknown) => {
        throw withDetails(error, { result: { outputs } })
      }),
    context,
  )
  return { ...result, outputs: result.outputs ?? outputs }
}

/** Whether the receipt knows `output` as made from this origin. If not, the origin is noted. */
export async function isReceipted(
  output: Input,
  origin: NonNullable<ReceiptEntry['origin']>,
  { receipt, origins, verifying }: Desk,
  context: Context,
): Promise<boolean> {
  const opened =
    existsSync(output.path) && (await openInput(output, context, 'outsides').catch(ifNoCode))
  const earlier = opened ? receipt.find(await signedFingerprint(opened)) : undefined
  const isSameInput = origin.input === undefined || origin.input === earlier?.origin?.input
  const isSameSettings = (earlier?.origin?.settings ?? origin.settings) === origin.settings
  if (opened && earlier && isSameInput && isSameSettings) {
    // A build that changes only resources leaves the old signature, and so the old fingerprint.
    const examinations = await examineAll(opened.codes, verifying, context)
    const isIntact = !hasErrors(examinations.flatMap(verdictFindings))
    const message = isIntact
      ? `The receipt shows that ${output.label} is signed already`
      : `${output.label} has changed since it was signed, so it is signed afresh`
    context.report({ type: 'info', message })
    if (isIntact) return true
  }
  origins.set(output.path, origin)
  return false
}

function ifNoCode(error: unknown): undefined {
  if (error instanceof MachsealError && error.code === 'no-code') return undefined
  throw error
}

/** All but those that are signed already, from the same build and with the same settings. */
export async function stillToSign(
  targets: readonly Target[],
  desk: Desk,
  context: Context,
): Promise<readonly Target[]> {
  if (desk.settings.submission !== undefined) return []
  if (desk.settings.receipt === undefined) return targets
  const settings = settingsFingerprint(await readSigningOptions(desk.settings, desk.verifying))
  const unsigned: Target[] = []
  for (const target of targets) {
    const { input, output } = target
    const build =
      input.path === output.path ? undefined : await contentFingerprint(input, context.signal)
    if (!(await isReceipted(output, { input: build, settings }, desk, context)))
      unsigned.push(target)
  }
  return unsigned
}

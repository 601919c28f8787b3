import { stapleTickets } from '../apple/staple.js'
import { fetchTicket } from '../apple/tickets.js'
import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { Result } from '../core/result.js'
import { type Signable, topItems } from '../kinds/code.js'
import { nativePart } from '../kinds/designated.js'
import { Edits } from '../kinds/edits.js'
import { canHoldTicket, ticketParts } from '../kinds/ticket-place.js'
import type { Settings } from '../options/settings.js'
import { inputChanged } from '../system/files.js'
import { verifyInputs } from '../verbs/verify.js'
import { examineAll, verdictFindings } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import { ticketProblems } from '../verify/ticket.js'
import { signedFingerprint } from './fingerprints.js'
import { findInputs, type OpenInput, openInput } from './inputs.js'
import { commitEdits, type Target, targetsOf, withStagedTargets } from './targets.js'
import { verifyOptionsOf } from './verify-options.js'

/** Someone who staples by hand has usually waited already, and wants to hear of a mistake soon. */
const defaultPolls = 4

export async function staple(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const targets = targetsOf(await findInputs(paths, context), settings.output)
  const verifying = await verifyOptionsOf(settings, context)
  const opened: { target: Target; input: OpenInput }[] = []
  for (const target of targets)
    opened.push({ target, input: await openInput(target.input, context, 'outsides') })
  const examinations = await examineAll(
    opened.flatMap(({ input }) => input.codes),
    verifying,
    context,
  )
  const faults = examinations
    .flatMap(verdictFindings)
    .filter(({ code, severity }) => severity === 'error' && code !== 'invalid-ticket')
  if (faults.length > 0) return { ok: false, findings: faults }
  const patienceSeconds = settings.timeout ?? defaultPolls * (settings.pollInterval ?? 5)
  const findings: Finding[] = []
  for (const { target, input } of opened) {
    findings.push(
      ...(await stapleTarget(
        target,
        input,
        { ...settings, ...verifying, patienceSeconds },
        context,
      )),
    )
  }
  const outputs = targets.map(({ output }) => output)
  const verified = await verifyInputs(outputs, {}, verifying, context, 'outsides')
  return {
    ...verified,
    findings: [...findings, ...verified.findings],
    outputs: outputs.map(({ label }) => label),
  }
}

type StapleOptions = Omit<Settings, 'hostArch'> &
  VerifyOptions & { readonly patienceSeconds: number }

/** `input` is the target as it was notarized. The result names what has no place for a ticket. */
export async function stapleTarget(
  target: Target,
  input: OpenInput,
  options: StapleOptions,
  context: Context,
): Promise<Finding[]> {
  const fingerprint = await signedFingerprint(input)
  const tickets = new Map<string, Uint8Array>()
  const findings: Finding[] = []
  for (const item of topItems(input.codes)) {
    const obstacle = await stapleObstacle(item)
    if (obstacle) findings.push(obstacle)
    else tickets.set(item.label, await inFile(item.label, () => ticketFor(item, options, context)))
  }
  if (tickets.size === 0 && target.output.path === target.input.path) return findings
  await withStagedTargets(
    [target],
    context,
    async (staged) => {
      const edits = new Edits(options.signingTime ?? context.now())
      for (const { input: now } of staged) {
        if ((await signedFingerprint(now)) !== fingerprint) throw inputChanged(now.label)
        await stapleTickets(now.codes, tickets, edits, context)
      }
      await commitEdits(staged, edits)
    },
    'outsides',
  )
  return findings
}

async function stapleObstacle(item: Signable): Promise<Finding | undefined> {
  const { kind, label } = item
  if (!canHoldTicket(item)) {
    return finding('cannot-staple', label, 'It has no place for a ticket, so it is not stapled')
  }
  if (kind !== 'disk-image' || (await ticketParts(item))[0]?.ticketHash) return undefined
  return finding('cannot-staple', label, 'It has no signature to hold a ticket', {
    hint: 'Use `machseal release`, which signs the image first.',
  })
}

async function ticketFor(
  item: Signable,
  options: StapleOptions,
  context: Context,
): Promise<Uint8Array> {
  const { ticketUrl, patienceSeconds, pollInterval: pollSeconds, hostArch } = options
  context.report({ type: 'step', message: `Stapling ${item.label}` })
  const parts = await ticketParts(item)
  const { ticketHash } = nativePart(item, parts, hostArch)
  if (!ticketHash)
    throw new MachsealError('not-signed', 'It is not signed', { hint: 'Run `machseal release`.' })
  const ticket = await fetchTicket(ticketHash, { ticketUrl, patienceSeconds, pollSeconds }, context)
  const [problem] = await ticketProblems(ticket, parts, options)
  if (problem === undefined) return ticket
  throw new MachsealError(
    'service-failed',
    `The ticket service sent a ticket that cannot be used. ${problem}`,
    {
      hint: 'Check --ticket-url and --apple-root, then run `machseal staple`.',
    },
  )
}

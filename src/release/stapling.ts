// The task that staples, and the plan of `staple`.

import { fetchTicket, stapleTickets } from '../apple/tickets.js'
import type { Context } from '../core/context.js'
import { defaults } from '../core/defaults.js'
import { inFile, MachsealError } from '../core/error.js'
import { asWarning, type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { type Signable, topItems } from '../kinds/code.js'
import { nativePart } from '../kinds/description.js'
import { Edits } from '../kinds/edits.js'
import { canHoldTicket, signatureStoreOf, ticketParts } from '../kinds/stored-signature.js'
import { verdictFindings } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import { ticketProblems } from '../verify/signature.js'
import type { Artifact } from './artifact.js'
import { factsOfInputs } from './facts.js'
import { findTargets } from './outputs.js'
import { requireChangeable } from './placing.js'
import { type RunOptions, runPlan, type Task } from './runner.js'
import { type TrustSettings, verifyOptionsOf, verifyTask } from './verifying.js'

export interface StapleOptions extends RunOptions, TrustSettings {
  readonly ticketUrl?: string
  readonly timeout?: number
  readonly pollInterval?: number
  readonly signingTime?: Date
}

/** `waitSeconds` is how long to go on asking for a ticket that is not there yet. */
export function stapleTask(
  artifact: Artifact,
  after: readonly Task[],
  {
    options,
    verifyOptions,
    waitSeconds,
  }: { options: StapleOptions; verifyOptions: VerifyOptions; waitSeconds: number },
  context: Context,
): Task {
  async function ticketFor(item: Signable): Promise<Uint8Array> {
    context.report({ type: 'step', message: `Stapling ${item.label}` })
    const parts = await ticketParts(item)
    const { ticketHash } = nativePart(item, parts, verifyOptions.hostArch)
    if (!ticketHash)
      throw new MachsealError('not-signed', 'It is not signed', { hint: 'Run `machseal release`.' })
    const { ticketUrl, pollInterval: pollSeconds } = options
    const ticket = await fetchTicket(
      ticketHash,
      { ticketUrl, patienceSeconds: waitSeconds, pollSeconds },
      context,
    )
    const [problem] = await ticketProblems(ticket, parts, verifyOptions)
    if (problem === undefined) return ticket
    throw new MachsealError(
      'service-failed',
      `The ticket service sent a ticket that cannot be used. ${problem}`,
      {
        hint: phrase`Check ${flag('ticketUrl')} and ${flag('appleRoot')}, then run \`machseal staple\`.`,
      },
    )
  }

  async function run(): ReturnType<Task['run']> {
    const codes = await artifact.codes(context)
    const tickets = new Map<string, Uint8Array>()
    const findings: Finding[] = []
    for (const item of topItems(codes)) {
      const obstacle = await obstacleTo(item)
      if (obstacle) findings.push(obstacle)
      else tickets.set(item.label, await inFile(item.label, () => ticketFor(item)))
    }
    const edits = new Edits(options.signingTime ?? context.now())
    await stapleTickets(codes, tickets, edits, context)
    artifact.apply(edits)
    artifact.notarization &&= { ...artifact.notarization, stage: 'stapled' }
    return { findings }
  }
  return { action: 'staple', artifacts: [artifact], after, run }
}

async function obstacleTo(item: Signable): Promise<Finding | undefined> {
  const { label } = item
  if (!canHoldTicket(item)) {
    return finding('cannot-staple', label, 'It has no place for a ticket, so it is not stapled')
  }
  if (!signatureStoreOf(item).isOptional || (await ticketParts(item))[0]?.ticketHash)
    return undefined
  return finding('cannot-staple', label, 'It has no signature to hold a ticket', {
    hint: 'Use `machseal release`, which signs the image first.',
  })
}

/** Fails unless the tickets can be written where the artifact lies. */
export async function requireStapleable(artifact: Artifact, context: Context): Promise<void> {
  const codes = await artifact.codes(context)
  requireChangeable(
    artifact,
    codes.filter((code) => topItems([code]).some(canHoldTicket)),
  )
}

export async function staple(
  paths: readonly string[],
  options: StapleOptions,
  context: Context,
): Promise<Result> {
  const targets = await findTargets(paths, options, context)
  const verifyOptions = await verifyOptionsOf(options, context)
  const waitSeconds =
    options.timeout ?? defaults.staplePolls * (options.pollInterval ?? defaults.pollSeconds)
  return runPlan(targets, options, context, async (placer) => {
    const artifacts = targets.map(placer.open)
    const findings: Finding[] = []
    for (const artifact of artifacts) {
      await requireStapleable(artifact, context)
      // The new ticket will take the place of any old one.
      for (const found of (await artifact.examine(verifyOptions, context)).flatMap(
        verdictFindings,
      )) {
        if (found.severity === 'error' && found.code !== 'invalid-ticket') findings.push(found)
      }
    }
    const tasks = artifacts.flatMap((artifact) => {
      const stapling = stapleTask(artifact, [], { options, verifyOptions, waitSeconds }, context)
      return [
        stapling,
        verifyTask(artifact, stapling, verifyOptions, (found) => found.map(asWarning), context),
      ]
    })
    return { tasks, results: artifacts, findings, facts: await factsOfInputs(artifacts, context) }
  })
}

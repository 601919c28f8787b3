import {
  type Forecast,
  forecastFindings,
  integrityFindings,
  isFitToShip,
} from '../check/fitness.js'
import { isDeveloperId, type Signer } from '../core/certificate.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { asWarning, type Finding, hasErrors } from '../core/finding.js'
import type { Item, Result } from '../core/result.js'
import { joinPath, pathBelow } from '../core/tree.js'
import { type Code, isSignable } from '../kinds/code.js'
import type { Descriptions } from '../kinds/description.js'
import type { Reach } from '../kinds/discover.js'
import { Edits } from '../kinds/edits.js'
import { itemsOf } from '../kinds/summary.js'
import type { Settings } from '../options/settings.js'
import { executePlan } from '../sign/execute.js'
import { type Plan, type PlanOptions, planSigning } from '../sign/plan.js'
import { printablePlan } from '../sign/printable-plan.js'
import { allSteps, forecast, type Step } from '../sign/step.js'
import { flatten } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import { findInputs, type OpenInput, openInput } from './inputs.js'
import { type RunKeyring, withKeyring } from './keyring.js'
import { review } from './review.js'
import { readSigningOptions } from './signing-options.js'
import {
  commitEdits,
  type StagedTarget,
  type Target,
  targetsOf,
  withStagedTargets,
} from './targets.js'
import { verifyOptionsOf } from './verify-options.js'

export async function sign(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const targets = targetsOf(await findInputs(paths, context), settings.output)
  const verifying = await verifyOptionsOf(settings, context)
  return withKeyring(settings, { ...verifying, isForNotary: false }, context, (keyring) =>
    signTargets(targets, { settings, verifying, keyring }, context),
  )
}

export interface Signing {
  readonly settings: Settings
  readonly verifying: VerifyOptions
  readonly keyring: RunKeyring
  readonly reach?: Reach
}

/** For the notary, what would be unfit to ship is refused before the key is used. Else it warns. */
export async function signTargets(
  targets: readonly Target[],
  { settings, verifying, keyring, reach }: Signing,
  context: Context,
): Promise<Result> {
  const asked = await readSigningOptions(settings, verifying)

  async function plan(inputs: readonly OpenInput[]): Promise<Plan> {
    const isFit: PlanOptions['isFit'] = (examination, key) =>
      isFitToShip(examination, isDeveloperId(key?.signer))
    const { steps, findings } = await planSigning(
      inputs,
      { ...asked, ...verifying, keyring, isFit },
      context,
    )
    requireValidResult(findings)
    const codes = inputs.flatMap((input) => input.codes)
    const unfit = await forecastFindings(forecastOf(codes, steps), verifying, context)
    const noted = [...keyring.findings, ...findings]
    if (!keyring.isForNotary) return { steps, findings: [...noted, ...unfit.map(asWarning)] }
    return {
      steps,
      findings: review([...withKeptFaults(noted, steps), ...unfit], settings, context),
    }
  }

  if (settings.dryRun) {
    const inputs: OpenInput[] = []
    for (const { input } of targets) inputs.push(await openInput(input, context, reach))
    const { steps, findings } = await plan(inputs)
    return { ok: !hasErrors(findings), findings, plan: printablePlan(steps) }
  }
  return withStagedTargets(targets, context, signStaged, reach)

  async function signStaged(staged: readonly StagedTarget[]): Promise<Result> {
    const { steps, findings } = await plan(staged.map(({ input }) => input))
    if (hasErrors(findings)) return { ok: false, findings }
    announce(steps, staged, context)
    for (const target of staged) startCopies(target, steps)
    const edits = new Edits(settings.signingTime ?? context.now())
    const signed = await executePlan(steps, { ...verifying, context, edits, jobs: settings.jobs })
    await commitEdits(staged, edits)
    const move = (path: string): string => outputLabel(path, targets)
    return {
      ok: true,
      findings: findings.map((found) => ({ ...found, path: move(found.path) })),
      outputs: targets.map(({ output }) => output.label),
      items: outputItems(staged, signed),
    }
  }
}

function signersOf(steps: readonly Step[]): Set<Signer | undefined> {
  return new Set(
    allSteps(steps).flatMap((step) => (step.action === 'sign' ? [step.settings.key?.signer] : [])),
  )
}

function requireValidResult(findings: readonly Finding[]): void {
  const errors = findings.filter(({ severity }) => severity === 'error')
  const [first] = errors
  if (!first) return
  const { path, message, hint } = first
  const code = first.code === 'unsigned' ? 'not-signed' : 'bad-bundle'
  throw new MachsealError(code, message, { path, hint, result: { findings } })
}

function forecastOf(codes: readonly Code[], steps: readonly Step[]): Forecast {
  const signing = allSteps(steps).filter((step) => step.action === 'sign')
  return {
    codes,
    descriptions: forecast(steps),
    planned: new Map(signing.map((step) => [step.code, step])),
    isForNotary: [...signersOf(steps)].some(isDeveloperId),
  }
}

/** A plan only warns of Mach-O code that it leaves broken or unsigned. The notary refuses it. */
function withKeptFaults(findings: readonly Finding[], steps: readonly Step[]): Finding[] {
  const kept = allSteps(steps).flatMap((step) => (step.action === 'keep' ? [step.examination] : []))
  const faults = flatten(kept)
    .filter(({ code }) => isSignable(code) && (code.machO || code.kind === 'package'))
    .flatMap(integrityFindings)
  const byWarning = new Map(faults.map((fault) => [JSON.stringify(asWarning(fault)), fault]))
  return findings.map((found) => byWarning.get(JSON.stringify(found)) ?? found)
}

/** Says each choice once, however many files it was made for. */
function announce(steps: readonly Step[], staged: readonly StagedTarget[], context: Context): void {
  const what = staged.length === 1 ? staged[0]?.input.label : `${staged.length} inputs`
  const how = [...signersOf(steps)].map((signer) => (signer ? `as ${signer.name}` : 'ad hoc'))
  context.report({
    type: 'step',
    message: `Signing ${what} ${[...new Set(how)].join(' and ')}`,
  })
  const choices = new Map<string, { label: string; count: number }>()
  for (const { code, action, reasons } of allSteps(steps)) {
    for (const reason of action === 'sign' ? reasons : []) {
      choices.set(reason, { label: code.label, count: (choices.get(reason)?.count ?? 0) + 1 })
    }
  }
  for (const [reason, { label, count }] of choices) {
    context.report({
      type: 'info',
      message: `${reason} (${label}${count > 1 ? ` and ${count - 1} more` : ''})`,
    })
  }
}

/** The kernel copies each thin file while it is hashed. A universal file's slices all move. */
function startCopies({ input, staging }: StagedTarget, steps: readonly Step[]): void {
  const thin = allSteps(steps).flatMap((step) => {
    const machO =
      step.action === 'sign' && step.code.tree === input.tree ? step.code.machO : undefined
    return machO && !machO.fatEntries ? [machO.source] : []
  })
  staging.precopy(thin)
}

export function outputItems(staged: readonly StagedTarget[], descriptions: Descriptions): Item[] {
  return staged.flatMap((target) =>
    itemsOf(target.input.codes, descriptions).map((item) => ({
      ...item,
      path: outputLabel(item.path, [target]),
      parent: item.parent && outputLabel(item.parent, [target]),
    })),
  )
}

/** Once the result is written, paths name it rather than the input. */
function outputLabel(label: string, targets: readonly Target[]): string {
  for (const { input, output } of targets) {
    const below = input === output ? undefined : pathBelow(input.label, label)
    if (below !== undefined) return joinPath(output.label, below)
  }
  return label
}

import { rejectionFindings, startFindings } from '../check/fitness.js'
import type { Code } from '../code/code.js'
import { Edits } from '../code/edits.js'
import { itemsOf } from '../code/summary.js'
import type { Signer } from '../core/certificate.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { asWarning, type Finding, hasErrors } from '../core/finding.js'
import type { Item, Result } from '../core/result.js'
import { executePlan } from '../sign/execute.js'
import { type Plan, planSigning } from '../sign/plan.js'
import { printablePlan } from '../sign/printable-plan.js'
import { allSteps, forecast, type Step } from '../sign/step.js'
import { findInputs, type Input, type OpenInput, openInput } from './inputs.js'
import type { Settings } from './options/settings.js'
import { type SigningKey, withSigningKey } from './signing-key.js'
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
  return signTargets(targets, 'any', settings, context)
}

/** For the notary, what would be unfit to ship is refused before the key is used. Else it warns. */
export async function signTargets(
  targets: readonly Target[],
  audience: 'any' | 'notary',
  settings: Settings,
  context: Context,
): Promise<Result> {
  const verifying = await verifyOptionsOf(settings, context)
  const asked = await readSigningOptions(settings, verifying)
  return withSigningKey(settings, verifying, context, async (key) => {
    if (audience === 'notary') requireDeveloperId(key.signer)

    async function plan(inputs: readonly OpenInput[]): Promise<Plan> {
      const options = { ...asked, ...verifying, signer: key.signer, timestamp: key.timestamp }
      const { steps, findings } = await planSigning(inputs, options, context)
      requireValidResult(findings)
      const unfit = fitnessFindings(
        inputs.flatMap(({ codes }) => codes),
        steps,
        key,
      )
      return {
        steps,
        findings: [
          ...key.findings,
          ...findings,
          ...(audience === 'notary' ? unfit : unfit.map(asWarning)),
        ],
      }
    }

    if (settings.dryRun) {
      const inputs: OpenInput[] = []
      for (const { input } of targets) inputs.push(await openInput(input, context))
      const { steps, findings } = await plan(inputs)
      return { ok: !hasErrors(findings), findings, plan: printablePlan(steps) }
    }
    return withStagedTargets(targets, context, async (staged) => {
      const { steps, findings } = await plan(staged.map(({ input }) => input))
      if (hasErrors(findings)) return { ok: false, findings }
      announce(steps, staged, key.signer, context)
      for (const target of staged) startCopies(target, steps)
      const edits = new Edits(settings.signingTime ?? context.now())
      const { signCms } = key
      const signed = await executePlan(steps, {
        ...verifying,
        context,
        signCms,
        edits,
        jobs: settings.jobs,
      })
      await commitEdits(staged, edits)
      return {
        ok: true,
        findings,
        outputs: targets.map(({ output }) => output.label),
        items: staged.flatMap(({ input, output }) =>
          movedTo(output, input, itemsOf(input.codes, signed)),
        ),
      }
    })
  })
}

function requireDeveloperId(signer: Signer | undefined): void {
  if (signer?.kind === 'developer-id-application') return
  const what = signer ? `“${signer.name}”` : 'an ad hoc signature'
  throw new MachsealError(
    'unfit-certificate',
    `The notary takes only a Developer ID Application certificate from Apple, not ${what}`,
    {
      hint: 'Give one with --certificate. To try a release without one, use --rehearse; to sign only, use `machseal sign`.',
    },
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

function fitnessFindings(
  codes: readonly Code[],
  steps: readonly Step[],
  { signer }: SigningKey,
): Finding[] {
  const descriptions = forecast(steps)
  const gettingProfile = allSteps(steps).flatMap((step) =>
    step.action === 'sign' && step.profile ? [step.code] : [],
  )
  // Whoever signs with anything but a Developer ID is not on the way to the notary.
  const matters = ({ code }: Finding): boolean =>
    signer?.kind === 'developer-id-application' || code === 'old-sdk'
  return [
    ...rejectionFindings(codes, descriptions).filter(matters),
    ...startFindings(codes, descriptions, new Set(gettingProfile)),
  ]
}

/** Says each choice once, however many files it was made for. */
function announce(
  steps: readonly Step[],
  staged: readonly StagedTarget[],
  signer: Signer | undefined,
  context: Context,
): void {
  const what = staged.length === 1 ? staged[0]?.input.label : `${staged.length} inputs`
  context.report({
    type: 'step',
    message: `Signing ${what} ${signer ? `as ${signer.name}` : 'ad hoc'}`,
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
export function startCopies({ input, staging }: StagedTarget, steps: readonly Step[]): void {
  const thin = allSteps(steps).flatMap((step) => {
    const machO =
      step.action === 'sign' && step.code.tree === input.tree ? step.code.machO : undefined
    return machO && !machO.fatEntries ? [machO.source] : []
  })
  staging.precopy(thin)
}

export function movedTo(output: Input, input: Input, items: readonly Item[]): Item[] {
  const move = (label: string): string => output.label + label.slice(input.label.length)
  return items.map((item) => ({
    ...item,
    path: move(item.path),
    parent: item.parent && move(item.parent),
  }))
}

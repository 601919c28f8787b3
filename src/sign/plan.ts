// Decides every signature before any is made. All that can be known to fail, fails here.
import { type Bundle, type Code, type Signable, topItems } from '../code/code.js'
import { bundleScope } from '../code/strictness.js'
import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { breathe, isTurnOver } from '../core/pace.js'
import { requireSignable } from '../formats/macho/signature-room.js'
import { encodeRequirementSet } from '../formats/requirement/binary.js'
import { defaultRules } from '../formats/seal/rules.js'
import type { Scope } from '../formats/seal/scan.js'
import { constraintKinds } from '../formats/signature/constraint.js'
import { examine, verdictFindings } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import { nameFindings } from './names.js'
import type { PathOptions, SigningOptions } from './options.js'
import { chooseProfile, requireProfilesUsed } from './profiles.js'
import { planSeal } from './seal-plan.js'
import { Selection } from './selection.js'
import { resolveSettings } from './settings.js'
import type { SignStep, Step } from './step.js'

export interface Plan {
  /** One for each piece of code that lies in no other. */
  readonly steps: readonly Step[]
  /** An error means that the result would not be valid. */
  readonly findings: readonly Finding[]
}

interface Planner {
  readonly options: SigningOptions & VerifyOptions
  readonly context: Context
  readonly selection: Selection
  readonly findings: Finding[]
}

interface Position {
  /** The label of the input. */
  readonly input: string
  /** Absent for a top item itself. */
  readonly top?: Signable
  readonly scopes: readonly Scope[]
  /** What a framework's other versions must share with the current one. */
  readonly shared?: PathOptions
}

const topOnly = ['identifier', 'entitlements', 'requirements', ...constraintKinds]

export async function planSigning(
  inputs: readonly { readonly label: string; readonly codes: readonly Code[] }[],
  options: SigningOptions & VerifyOptions,
  context: Context,
): Promise<Plan> {
  const planner: Planner = { options, context, selection: new Selection(options), findings: [] }
  const steps: Step[] = []
  for (const { label, codes } of inputs) {
    for (const step of await planAll(codes, { input: label, scopes: [] }, planner)) steps.push(step)
  }
  planner.selection.requireAllUsed(inputs.flatMap(({ codes }) => topItems(codes)))
  requireProfilesUsed(options, steps)
  return { steps, findings: planner.findings }
}

async function planAll(
  codes: readonly Code[],
  position: Position,
  planner: Planner,
): Promise<Step[]> {
  const steps: Step[] = []
  for (const code of codes) {
    if (isTurnOver()) await breathe(planner.context.signal)
    steps.push(await inFile(code.label, () => planCode(code, position, planner)))
  }
  return steps
}

async function planCode(code: Code, position: Position, planner: Planner): Promise<Step> {
  const { options, selection, context } = planner
  const { input, top } = position
  const isInput = code.label === input
  const isExcluded = !isInput && selection.isExcluded(code, top ? [input, top.label] : [input])
  if (isExcluded || (top && (options.shallow || options.keeps?.(code)))) {
    const examination = await examine(code, options, context, position.scopes)
    for (const found of verdictFindings({ ...examination, sealedAsData: true }))
      planner.findings.push(found)
    const reasons = [isExcluded ? 'It is excluded' : 'Only the top item is signed']
    return { action: 'keep', code, isExcluded, examination, reasons, after: [] }
  }
  if (code.kind === 'unreadable') throw code.error
  if (code.kind === 'archive') {
    return {
      action: 'repack',
      code,
      reasons: [],
      after: await planAll(code.children, position, planner),
    }
  }
  const { detached } = options.general
  if (code.kind === 'file' && !detached) {
    throw new MachsealError('no-code', 'This is not Mach-O code, nor an archive that holds any', {
      hint: 'Scripts, data and static libraries are signed as part of a bundle. Name the bundle.',
    })
  }
  if (code.machO && !detached) requireSignable(code.machO)
  const asked = askedOf(code, position, planner)
  const step: SignStep = {
    action: 'sign',
    code,
    isTop: !top,
    after: [],
    ...resolveSettings(code, asked, options),
  }
  if (asked.entitlements && !step.settings.entitlements) {
    const message = 'It is no Mach-O executable, so it gets no entitlements'
    planner.findings.push(finding('ignored-entitlements', code.label, message))
  }
  return code.kind === 'bundle' ? planBundle(code, step, asked, position, planner) : step
}

function askedOf(code: Signable, { input, top, shared }: Position, planner: Planner): PathOptions {
  const { general, nested } = planner.options
  const part = (isForTop: boolean): PathOptions =>
    Object.fromEntries(
      Object.entries(general).filter(
        ([name, value]) => value !== undefined && topOnly.includes(name) === isForTop,
      ),
    )
  const ruled = planner.selection.optionsFor(code, [input, (top ?? code).label])
  return top
    ? { ...(nested ?? part(false)), ...ruled, ...shared }
    : { ...part(false), ...ruled, ...part(true) }
}

async function planBundle(
  bundle: Bundle,
  step: SignStep,
  asked: PathOptions,
  position: Position,
  planner: Planner,
): Promise<Step> {
  const { input, top = bundle, scopes } = position
  const ownScope = bundleScope(bundle, defaultRules(bundle.layout.resources).rules2)
  const inner = await planAll(
    bundle.children,
    { input, top, scopes: [ownScope, ...scopes] },
    planner,
  )
  const { identifier, requirements } = step.settings
  const shared = { identifier, requirements: encodeRequirementSet(requirements) }
  const versions = await planAll(bundle.otherVersions, { input, top, scopes, shared }, planner)
  const { rules, findings } = planSeal(bundle, inner, scopes, planner.options)
  for (const found of [...findings, ...(step.isTop ? nameFindings(bundle) : [])])
    planner.findings.push(found)
  const profile = chooseProfile(step, asked.profiles ?? [], inner, planner.findings)
  return { ...step, rules, profile, after: [...inner, ...versions] }
}

// Decides every signature before any is made. All that can be known to fail, fails here.
import { archiveSignatureFiles, requireNoArchiveSignature } from '../code/archive-signature.js'
import { type Archive, type Bundle, type Code, type Signable, topItems } from '../code/code.js'
import { appSandbox } from '../code/entitlement-kinds.js'
import { bundleScope } from '../code/strictness.js'
import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { breathe, isTurnOver } from '../core/pace.js'
import { requireSignable } from '../formats/macho/signature-room.js'
import { encodeRequirementSet } from '../formats/requirement/binary.js'
import { defaultRules } from '../formats/seal/rules.js'
import type { Scope } from '../formats/seal/scan.js'
import { examine, verdictFindings } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import { requireOneBundle } from './bundle-info.js'
import { codeBesidePayload, requireUnencrypted } from './ipa.js'
import { nameFindings } from './names.js'
import type { PathOptions, SigningOptions } from './options.js'
import { placementOf } from './placement.js'
import { requireProfilesUsed } from './profiles.js'
import { planSeal } from './seal-plan.js'
import { Selection } from './selection.js'
import { resolveSettings } from './settings.js'
import { allSteps, type SignStep, type Step } from './step.js'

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
  readonly isInSandbox?: boolean
}

export async function planSigning(
  inputs: readonly { readonly label: string; readonly codes: readonly Code[] }[],
  options: SigningOptions & VerifyOptions,
  context: Context,
): Promise<Plan> {
  const planner: Planner = { options, context, selection: new Selection(options), findings: [] }
  const tops = inputs.flatMap(({ codes }) => topItems(codes))
  if (options.bundleId !== undefined) requireOneBundle(tops)
  const steps: Step[] = []
  for (const { label, codes } of inputs) {
    for (const step of await planAll(codes, { input: label, scopes: [] }, planner)) steps.push(step)
  }
  planner.selection.requireAllUsed(tops)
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
  const { options, selection } = planner
  const { input, top } = position
  const isInput = code.label === input
  const isExcluded = !isInput && selection.isExcluded(code, top ? [input, top.label] : [input])
  if (isExcluded) return keep(code, 'It is excluded', position, planner)
  if (top && options.shallow) return keep(code, 'Only the top item is signed', position, planner)
  if (code.kind === 'unreadable') {
    if (code.isData) return keep(code, 'It cannot be read', position, planner)
    throw code.error
  }
  if (code.kind === 'archive') return planArchive(code, position, planner)
  if (code.kind === 'file') {
    throw new MachsealError('no-code', 'This is not Mach-O code, nor an archive that holds any', {
      hint: 'Scripts, data and static libraries are signed as part of a bundle. Name the bundle.',
    })
  }
  if (code.machO) requireSignable(code.machO)
  requireUnencrypted(code)
  const asked = askedOf(code, position, planner)
  const { placement, profile } = await placementOf(code, position, asked, options)
  const step: SignStep = {
    action: 'sign',
    code,
    isTop: !top,
    after: [],
    profile,
    ...resolveSettings(code, asked, options, placement),
  }
  if (asked.entitlements && !step.settings.entitlements) {
    const message = 'It is no Mach-O executable, so it gets no entitlements'
    planner.findings.push(finding('ignored-entitlements', code.label, message))
  }
  return code.kind === 'bundle' ? planBundle(code, step, position, planner) : step
}

async function keep(
  code: Code,
  reason: string,
  { scopes }: Position,
  { options, context, findings }: Planner,
): Promise<Step> {
  const examination = await examine(code, options, context, scopes)
  for (const found of verdictFindings({ ...examination, sealedAsData: true })) findings.push(found)
  return { action: 'keep', code, examination, reasons: [reason], after: [] }
}

async function planArchive(archive: Archive, outer: Position, planner: Planner): Promise<Step> {
  const { container, children, label } = archive
  // No seal outside the archive reaches into it, and an app unpacks it to who knows where.
  const position = { input: outer.input, top: outer.top, scopes: [] }
  const beside = new Set(codeBesidePayload(archive))
  const after = await planAll(
    children.filter((code) => !beside.has(code)),
    position,
    planner,
  )
  for (const code of beside)
    after.push(await keep(code, 'It is no part of the app', position, planner))
  const changes = allSteps(after).some(({ action }) => action === 'sign')
  if (changes && !planner.options.unsignArchives) requireNoArchiveSignature(container.tree, label)
  const files = changes ? archiveSignatureFiles(container.tree) : []
  if (files.length > 0) {
    const message = `Its own signature is removed: ${files.join(', ')}`
    planner.findings.push(finding('archive-unsigned', label, message))
  }
  return { action: 'repack', code: archive, unsigns: files.length > 0, reasons: [], after }
}

function askedOf(code: Signable, { input, top, shared }: Position, planner: Planner): PathOptions {
  const { identifier, entitlements, requirements, ...inherited } = planner.options.general
  const ruled = planner.selection.optionsFor(code, [input, (top ?? code).label])
  const asked = { ...inherited, ...ruled, ...shared }
  if (top) return asked
  return {
    ...asked,
    identifier: identifier ?? asked.identifier,
    entitlements: entitlements ?? asked.entitlements,
    requirements: requirements ?? asked.requirements,
  }
}

async function planBundle(
  bundle: Bundle,
  step: SignStep,
  position: Position,
  planner: Planner,
): Promise<Step> {
  const { input, top = bundle, scopes } = position
  const ownScope = bundleScope(bundle, defaultRules(bundle.layout.resources).rules2)
  const isInSandbox =
    position.isInSandbox || step.settings.entitlements?.values.get(appSandbox) === true
  const inner = await planAll(
    bundle.children,
    { input, top, isInSandbox, scopes: [ownScope, ...scopes] },
    planner,
  )
  const { identifier, requirements } = step.settings
  const shared = { identifier, requirements: encodeRequirementSet(requirements) }
  const versions = await planAll(bundle.otherVersions, { input, top, scopes, shared }, planner)
  const { rules, findings } = planSeal(bundle, inner, scopes, planner.options)
  for (const found of [...findings, ...(step.isTop ? nameFindings(bundle) : [])])
    planner.findings.push(found)
  return { ...step, rules, after: [...inner, ...versions] }
}

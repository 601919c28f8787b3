// Decides every signature before any is made. All that can be known to fail, fails here.

import { integrityFindings } from '../check/fitness.js'
import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { inFile } from '../core/error.js'
import { asWarning, type Finding, finding } from '../core/finding.js'
import { foldersBelow, joinPath, nameOf, parentOf } from '../core/tree.js'
import { requireSignable } from '../formats/macho/signature-room.js'
import { encodeRequirementSet } from '../formats/requirement/binary.js'
import type { SealScope } from '../formats/seal/rules.js'
import { defaultRules } from '../formats/seal/rules.js'
import { mendedMode } from '../kinds/bundle/program.js'
import { bundleScope, miscasedFindings, nameFindings } from '../kinds/bundle/strictness.js'
import {
  type Archive,
  type Bundle,
  type Code,
  isSignable,
  isSignedContainer,
  outerItems,
  type Signable,
  type SignedContainer,
  topItems,
} from '../kinds/code.js'
import { appSandbox } from '../kinds/macho/entitlements.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import { type Examination, examine, examineAll, flatten } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import {
  requireOneBundle,
  requireProfilesUsed,
  resolveForPosition,
  type Surroundings,
} from './bundle-settings.js'
import {
  codeBesidePayload,
  missingKeyFindings,
  notCode,
  rebuildFindings,
  requireOpened,
  requireUnencrypted,
  unsignFindings,
  unusedOptionFindings,
  whyNotSignable,
} from './contents.js'
import {
  containerOptions,
  executableOnlyOptions,
  inheritedOptions,
  type Keyring,
  type PathOptions,
  pickOptions,
  type SigningKey,
  type SigningOptions,
  topItemOptions,
} from './options.js'
import { planSeal } from './seal.js'
import { Selection } from './selection.js'
import { packageSettings, resolveSignature } from './settings.js'
import { type KeepStep, keepStep, type SignStep, type Step } from './step.js'

interface SigningPlan {
  /** One for each piece of code that lies in no other. */
  readonly steps: readonly Step[]
  /** An error means that the result would not be valid. */
  readonly findings: readonly Finding[]
  /** What the notary would refuse in the code that is kept as it is. Only with `isForNotary`. */
  readonly rejections: readonly Finding[]
}

interface PlanOptions extends SigningOptions, VerifyOptions {
  readonly keyring: Keyring
  readonly isForNotary?: boolean
  /** The options are meant for other inputs too, so a rule or profile may fit none of these. */
  readonly isPartial?: boolean
  /** True if code may keep its signature, in a container that is signed with `key`. */
  isFit(examination: Examination, key: SigningKey | undefined): boolean
}

interface SigningPlanner {
  readonly options: PlanOptions
  readonly context: Context
  readonly selection: Selection
  readonly findings: Finding[]
  readonly rejections: Finding[]
}

interface CodePosition extends Surroundings {
  /** The label of the input. */
  readonly input: string
  readonly scopes: readonly SealScope[]
  /** Whether it lies in a disk image or package, which then takes the identifier and requirements. */
  readonly isPacked?: boolean
  /** What a framework's other versions must share with the current one. */
  readonly shared?: PathOptions
}

const modeIsMended = 'Gave it the execute permission, which it had lost'
const nameIsMended = 'Gave CFBundleExecutable the letter case of the executable’s name'
const onlyTheTop = 'Only the top item is signed'
const noApplicationKey = 'There is no Application certificate to sign it with'

export async function planSigning(
  inputs: readonly { readonly label: string; readonly codes: readonly Code[] }[],
  options: PlanOptions,
  context: Context,
): Promise<SigningPlan> {
  const planner: SigningPlanner = {
    options,
    context,
    selection: new Selection(options),
    findings: [],
    rejections: [],
  }
  const all = inputs.flatMap(({ codes }) => codes)
  if (options.bundleId !== undefined) requireOneBundle(topItems(all))
  const steps: Step[] = []
  for (const { label, codes } of inputs) {
    for (const step of await planAll(codes, { input: label, scopes: [] }, planner)) steps.push(step)
  }
  if (!options.isPartial) {
    planner.selection.requireAllUsed(outerItems(all))
    requireProfilesUsed(options, steps)
  }
  return { steps, findings: planner.findings, rejections: planner.rejections }
}

async function planAll(
  codes: readonly Code[],
  position: CodePosition,
  planner: SigningPlanner,
): Promise<Step[]> {
  const steps: Step[] = []
  for (const code of codes) {
    if (shouldYield()) await yieldToEventLoop(planner.context.signal)
    steps.push(await inFile(code.label, () => planCode(code, position, planner)))
  }
  return steps
}

async function planCode(
  code: Code,
  position: CodePosition,
  planner: SigningPlanner,
): Promise<Step> {
  const { options, selection, context } = planner
  const { input, top } = position
  const isExcluded = selection.isExcluded(code, input, top)
  if (isExcluded || (top && (options.shallow || options.keeps?.(code)))) {
    const examination = await examine(code, options, context, position.scopes)
    return { ...keep(examination, isExcluded ? 'It is excluded' : onlyTheTop, planner), isExcluded }
  }
  if (code.kind === 'unreadable') {
    if (code.isData)
      return keep(await examine(code, options, context), 'It cannot be read', planner)
    throw code.error
  }
  if (code.kind === 'archive') return planArchive(code, position, planner)
  const { detached } = options.general
  if (code.kind === 'file' && !detached) {
    throw notCode(
      code,
      'Scripts, data and static libraries are signed as part of a bundle. Name the bundle.',
    )
  }
  if (isSignedContainer(code)) {
    const kept = code.isBundled && (await keepBundled(code, position, planner))
    return kept || planSignedContainer(code, position, planner)
  }
  if (code.machO && !detached) requireSignable(code.machO)
  requireUnencrypted(code)
  const pathOptions = optionsAskedFor(code, position, planner)
  const key = await options.keyring.forCode()
  const resolved = await resolveForPosition(code, position, pathOptions, key, options)
  // An app sets the modes of what it unpacks from its own archives.
  const isMendable = pathOptions.preset !== 'none' && (!top || top.tree === code.tree)
  const mode = isMendable ? mendedMode(code) : undefined
  const step: SignStep = {
    action: 'sign',
    code,
    isTop: !top,
    after: [],
    ...resolved,
    mode,
    reasons: [...resolved.reasons, ...(mode === undefined ? [] : [modeIsMended])],
  }
  if (pathOptions.entitlements && !step.settings.entitlements) {
    const message = 'It is no Mach-O executable, so it gets no entitlements'
    planner.findings.push(finding('ignored-entitlements', code.label, message))
  }
  if (code.kind !== 'bundle') return step
  const canRename = pathOptions.preset !== 'none' && code.layout.infoPlist !== undefined
  if (!canRename) planner.findings.push(...miscasedFindings(code))
  return planBundle(code, canRename ? withExactName(code, step) : step, position, planner)
}

/** The Info.plist gives way, since other code may load the executable by the name that it has. */
function withExactName({ layout }: Bundle, step: SignStep): SignStep {
  if (layout.miscasedName === undefined) return step
  const exact = joinPath(parentOf(layout.miscasedName), nameOf(layout.executable))
  return {
    ...step,
    info: new Map(step.info ?? layout.info).set('CFBundleExecutable', exact),
    reasons: [...step.reasons, nameIsMended],
  }
}

async function planArchive(
  archive: Archive,
  outer: CodePosition,
  planner: SigningPlanner,
): Promise<Step> {
  const { options, context } = planner
  // No seal or sandbox outside the archive reaches into it.
  const position = { input: outer.input, top: outer.top, isPacked: outer.isPacked, scopes: [] }
  const beside = new Set(codeBesidePayload(archive))
  const ours = archive.children.filter((code) => !beside.has(code))
  const after = await planAll(ours, position, planner)
  for (const examination of await examineAll([...beside], options, context))
    after.push(keep(examination, 'It is no part of the app', planner))
  const findings = unsignFindings(archive, after, options)
  planner.findings.push(...findings)
  return { action: 'repack', code: archive, unsigns: findings.length > 0, reasons: [], after }
}

/** A fault in code that the user wants kept is only a warning, unless the notary will verify it. */
function keep(examination: Examination, reason: string, planner: SigningPlanner): KeepStep {
  for (const examined of flatten([examination])) {
    const { code, findings } = examined
    const isVerified =
      planner.options.isForNotary &&
      isSignable(code) &&
      (code.machO || signatureStoreOf(code).form === 'xar')
    const refused = new Set(isVerified ? integrityFindings(examined) : [])
    for (const found of findings) {
      if (refused.has(found)) planner.rejections.push(found)
      else planner.findings.push(asWarning(found))
    }
  }
  return keepStep(examination, reason)
}

/**
 * An image or package inside an app is often someone else's installer, so it is kept as it is if
 * possible.
 */
async function keepBundled(
  code: SignedContainer,
  { input }: CodePosition,
  planner: SigningPlanner,
): Promise<KeepStep | undefined> {
  const { options, context, selection } = planner
  const key = await options.keyring.forCode()
  const examination = await examine(code, options, context)
  const reason = options.isFit(examination, key)
    ? 'It is fit to ship'
    : await whyNotSignable(code, key, options.keyring)
  if (reason === undefined) return undefined
  selection.passOver(code, input)
  return keep(examination, reason, planner)
}

async function planSignedContainer(
  code: SignedContainer,
  position: CodePosition,
  planner: SigningPlanner,
): Promise<SignStep> {
  const { options, findings } = planner
  findings.push(...requireOpened(code, options.shallow))
  let own: Pick<SignStep, 'settings' | 'reasons'>
  if (signatureStoreOf(code).purpose === 'package') {
    const key = await options.keyring.forPackages()
    own = { settings: packageSettings(key), reasons: [] }
    if (!key.identity.hashes.includes('sha1')) {
      findings.push(finding('sha256-package', code.label, 'The key cannot sign with SHA-1'))
    }
  } else {
    const all = optionsAskedFor(code, position, planner)
    // If the image was not searched for code, all options are for its own signature. Otherwise most
    // are for the code inside.
    const isOutsideOnly = !code.container && !code.unopened
    const pathOptions = isOutsideOnly ? all : pickOptions(all, containerOptions)
    own = resolveSignature(code, pathOptions, await options.keyring.forCode(), options.hostArch)
  }
  const after = await planContents(code, own.settings.key, position.input, planner)
  if (after.some(({ action }) => action !== 'keep')) findings.push(...rebuildFindings(code))
  return { action: 'sign', code, isTop: !position.top, after, ...own }
}

/** Only what is unfit to ship is signed again, so that tickets and other teams' signatures stay. */
async function planContents(
  holder: SignedContainer,
  key: SigningKey | undefined,
  input: string,
  planner: SigningPlanner,
): Promise<Step[]> {
  const { options, context, selection, findings } = planner
  const examinations = await examineAll(holder.children, options, context)
  const unfit = new Set(examinations.filter((examination) => !options.isFit(examination, key)))
  const obstacles =
    unfit.size === 0
      ? []
      : options.shallow
        ? [
            finding(
              'unfit-contents',
              holder.label,
              'The code inside is not fit to ship, and stays so',
            ),
          ]
        : await missingKeyFindings(holder, options.keyring)
  findings.push(...obstacles)
  const whyUnsigned = options.shallow ? onlyTheTop : noApplicationKey
  const steps: Step[] = []
  for (const examination of examinations) {
    const { code } = examination
    if (unfit.has(examination) && obstacles.length === 0) {
      steps.push(...(await planAll([code], { input, scopes: [], isPacked: true }, planner)))
      continue
    }
    selection.passOver(code, input)
    if (!unfit.has(examination)) findings.push(...unusedOptionFindings(code, options))
    steps.push(
      keep(examination, unfit.has(examination) ? whyUnsigned : 'It is fit to ship', planner),
    )
  }
  return steps
}

function optionsAskedFor(
  code: Signable,
  { input, top, shared, isPacked }: CodePosition,
  planner: SigningPlanner,
): PathOptions {
  const { general, nested } = planner.options
  const own = top ? [] : isPacked ? executableOnlyOptions : topItemOptions
  const ruled = planner.selection.optionsFor(code, [input, (top ?? code).label])
  // Later lines win. So for the outermost code, the run's own `entitlements` override a rule's.
  return {
    ...((top && nested) ?? pickOptions(general, inheritedOptions)),
    ...ruled,
    ...shared,
    ...pickOptions(general, own),
  }
}

async function planBundle(
  bundle: Bundle,
  step: SignStep,
  position: CodePosition,
  planner: SigningPlanner,
): Promise<Step> {
  const { input, top = bundle, scopes } = position
  const ownScope = bundleScope(bundle, defaultRules(bundle.layout.resources).rules2)
  const appEntitlements = step.settings.entitlements?.values
  const isInSandbox = position.isInSandbox || appEntitlements?.get(appSandbox) === true
  const inner = await planAll(
    bundle.children,
    { input, top, isInSandbox, appEntitlements, scopes: [ownScope, ...scopes] },
    planner,
  )
  const { identifier, requirements } = step.settings
  const shared = { identifier, requirements: encodeRequirementSet(requirements) }
  const versions = await planAll(bundle.otherVersions, { input, top, scopes, shared }, planner)
  const { rules, findings } = planSeal(bundle, { ...step, after: inner }, scopes, planner.options)
  for (const found of [...findings, ...(step.isTop ? nameFindings(bundle) : [])])
    planner.findings.push(found)
  const reasons = [
    ...step.reasons,
    ...(step.isTop && hasAttributes(bundle) ? [attributesAreDropped] : []),
  ]
  return { ...step, rules, reasons, after: [...inner, ...versions] }
}

const attributesAreDropped =
  'Dropped the extended attributes in the bundle, since some fail verification'

function hasAttributes({ tree, path }: Bundle): boolean {
  return [...foldersBelow(tree, path)].some(([, listing]) =>
    [...listing.values()].some(({ attributes }) => attributes),
  )
}

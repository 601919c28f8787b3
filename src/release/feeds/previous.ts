// Can the users of the last release update to this one? The updater that decides is the one in the
// app that they have, so its rules are taken from that app.

import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { distinct, type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { entryAt, nameOf } from '../../core/tree.js'
import { compareBundleVersions } from '../../formats/bundle-version.js'
import { familyOf } from '../../formats/macho/platform.js'
import { type PlistDictionary, stringAt } from '../../formats/plist/value.js'
import { compareReleaseVersions, firstArmOs } from '../../formats/release-version.js'
import { printRequirement } from '../../formats/requirement/print.js'
import { type Code, isExecutable, outerItems, type Signable } from '../../kinds/code.js'
import { type Descriptions, designatedRequirement, type Part } from '../../kinds/description.js'
import { allSteps, forecast, type Step } from '../../sign/step.js'
import { examine } from '../../verify/examine.js'
import { meetsRequirement } from '../../verify/requirement.js'
import type { VerifyOptions } from '../../verify/signature.js'
import type { Artifact } from '../artifact.js'
import { factsOf } from '../facts.js'
import { findInputs, openInput } from '../inputs.js'
import type { Format } from '../products/product.js'
import type { FeedOptions } from './feed.js'
import { isSwitchedOn, sparklePublicKey, usesSparkle } from './sparkle-app.js'

export interface PreviousOptions
  extends Pick<FeedOptions, 'feed' | 'tauriKey' | 'tauriKeyPassword'> {
  readonly previous?: string
  readonly package?: readonly (Format | 'app')[]
}

/** The code of the new release, as it is or as a plan will leave it. */
export interface NewRelease {
  readonly codes: readonly Code[]
  /** Code that is not among these has its signature read. */
  readonly descriptions: Descriptions
  /** Each Info.plist that signing will change. */
  readonly infos?: ReadonlyMap<Code, PlistDictionary>
}

/** An app, or a program where a release has no app. */
interface Shipped {
  readonly code: Signable
  readonly parts: readonly Part[]
  /** Empty for a program. */
  readonly info: PlistDictionary
  readonly identifier?: string
}

interface Comparison {
  readonly verifyOptions: VerifyOptions
  /** Whether the new release comes as a disk image. */
  readonly hasImage: boolean
}

export async function previousFindingsOfPlan(
  inputs: readonly Artifact[],
  steps: readonly Step[],
  options: PreviousOptions,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<Finding[]> {
  const codes: Code[] = []
  for (const input of inputs) codes.push(...(await input.codesWithContents(context)))
  const infos = new Map(
    allSteps(steps).flatMap((step) =>
      step.action === 'sign' && step.info ? [[step.code, step.info] as const] : [],
    ),
  )
  const planned = { codes, descriptions: forecast(steps), infos }
  return previousFindings(planned, options, verifyOptions, context)
}

export async function previousFindings(
  release: NewRelease,
  options: PreviousOptions,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<Finding[]> {
  const { previous, package: formats = [] } = options
  if (previous === undefined) return []
  context.report({ type: 'step', message: `Comparing with ${previous}` })
  const codes: Code[] = []
  for (const input of await findInputs([previous], context))
    codes.push(...(await openInput(input, context)).codes)
  const olds = await shippedIn({ codes, descriptions: new Map() }, verifyOptions, context)
  const news = await shippedIn(release, verifyOptions, context)
  const [[firstOld], [firstNew]] = [olds, news]
  if (!firstOld || !firstNew) {
    const message = phrase`There is no app or program here for ${flag('previous')} to compare`
    throw new MachsealError('no-code', message, {
      path: firstOld ? release.codes[0]?.label : previous,
      hint: 'Name an app, or an archive, disk image or package with one. `machseal verify` says if it is damaged.',
    })
  }
  if (verifyOptions.isRehearsal) {
    const message = 'A rehearsal cannot tell whether your certificate fits the last release'
    context.report({ type: 'info', message })
  }
  const hasImage =
    formats.includes('dmg') || outerItems(release.codes).some(({ kind }) => kind === 'disk-image')
  const pairs = olds
    .map((old) => ({ old, successors: successorsOf(old, news) }))
    .filter(({ successors }) => successors.length > 0)
  if (pairs.length === 0) pairs.push({ old: firstOld, successors: [firstNew] })
  const findings: Finding[] = []
  for (const { old, successors } of pairs) {
    findings.push(
      ...successors.flatMap((next) => updateFindings(old, next, { verifyOptions, hasImage })),
      ...reachFindings(old, successors),
      ...(await tauriKeyFindings(old, options, context)),
    )
  }
  return distinct(findings)
}

/** Tauri's updater takes only what is signed with the key that was compiled into it. */
async function tauriKeyFindings(
  { code }: Shipped,
  options: PreviousOptions,
  context: Context,
): Promise<Finding[]> {
  if (!options.feed?.includes('tauri') || options.tauriKey === undefined) return []
  const { trustsOtherKey } = await import('./tauri.js')
  if (!(await trustsOtherKey(code.file.content, options, context))) return []
  const message = phrase`The last release trusts another key than ${flag('tauriKey')}`
  const hint =
    'Sign with the old key. To change keys, first release the new public key under the old one.'
  return [finding('update-key-changed', code.label, message, { hint })]
}

async function shippedIn(
  { codes, descriptions, infos }: NewRelease,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<Shipped[]> {
  const items = outerItems(codes)
  const choices = [
    items.filter((code) => code.kind === 'bundle' && isExecutable(code)),
    items.filter(({ kind }) => kind === 'bundle'),
    items.filter(isExecutable),
  ]
  const shipped: Shipped[] = []
  for (const found of choices.find(({ length }) => length > 0) ?? []) {
    const parts =
      descriptions.get(found) ??
      (await examine(found, { ...verifyOptions, depth: 'signature' }, context)).parts
    const info = infos?.get(found) ?? (found.kind === 'bundle' ? found.layout.info : new Map())
    const code = found.kind === 'bundle' ? { ...found, layout: { ...found.layout, info } } : found
    const identifier = stringAt(info, 'CFBundleIdentifier') ?? parts[0]?.claims?.identifier
    shipped.push({ code, parts, info, identifier })
  }
  return shipped
}

/** There are several where each architecture has a build, or where one app is in several formats. */
function successorsOf(old: Shipped, news: readonly Shipped[]): Shipped[] {
  return news.filter(
    ({ identifier, code }) =>
      (identifier !== undefined && identifier === old.identifier) ||
      nameOf(code.path) === nameOf(old.code.path),
  )
}

function updateFindings(old: Shipped, next: Shipped, comparison: Comparison): Finding[] {
  const { label } = next.code
  if (old.identifier !== undefined && old.identifier !== next.identifier) {
    const message = `Its identifier is ${next.identifier ?? 'missing'}, and that of the last release is ${old.identifier}`
    return [finding('identifier-changed', label, message), ...versionFindings(old, next)]
  }
  const unmet = unmetRequirement(old, next, comparison.verifyOptions)
  const oldKey = sparklePublicKey(old.info)
  const keepsKey = oldKey !== undefined && oldKey === sparklePublicKey(next.info)
  // Sparkle takes a signed app on the word of its key, and most other updaters check no signature of
  // an app that had no certificate. Squirrel always does.
  const isPassable =
    !usesSquirrel(old) &&
    ((keepsKey && next.parts[0]?.claims !== undefined) || !old.parts[0]?.claims?.signer)
  const severity = isPassable ? 'warning' : 'error'
  return [
    ...(unmet ? [finding('previous-requirement', label, unmet, { severity })] : []),
    ...versionFindings(old, next),
    ...(oldKey === undefined || keepsKey ? [] : [keyFinding(old, next, !unmet, comparison)]),
  ]
}

/** Electron has it, and electron-updater installs through it. */
function usesSquirrel({ code }: Shipped): boolean {
  return entryAt(code.tree, `${code.path}/Contents/Frameworks/Squirrel.framework`) !== undefined
}

/** Why the new code is not the old code's successor to macOS, if it is not. */
function unmetRequirement(
  old: Shipped,
  next: Shipped,
  { hostArch, isRehearsal }: VerifyOptions,
): string | undefined {
  const requirement = designatedRequirement(old.code, old.parts, hostArch)
  const signer = old.parts[0]?.claims?.signer
  // The throwaway certificate stands for the one that signed the last release.
  const parts = next.parts.map((part): Part => {
    if (!isRehearsal || !signer || !part.claims) return part
    const standIn = { ...signer, kind: 'developer-id-application' } as const
    return { ...part, claims: { ...part.claims, signer: standIn } }
  })
  if (requirement && meetsRequirement(next.code, parts, requirement) !== false) return undefined
  if (!requirement || !signer)
    return 'The last release has no certificate, so macOS takes this one for other code'
  return `It does not meet the designated requirement of the last release: ${printRequirement(requirement)}`
}

function keyFinding(
  old: Shipped,
  next: Shipped,
  meetsOldRequirement: boolean,
  { hasImage }: Comparison,
): Finding {
  const refused = (message: string): Finding =>
    finding('update-key-changed', next.code.label, message)
  if (sparklePublicKey(next.info) === undefined)
    return refused('The last release has an SUPublicEDKey, and this one has none')
  const changed = 'SUPublicEDKey is not that of the last release'
  if (!meetsOldRequirement) return refused(`${changed}, and neither is the signing identity`)
  if (isSwitchedOn(old.info, 'SURequireSignedFeed'))
    return refused(`${changed}, which wants its feed signed with the old key`)
  if (isSwitchedOn(old.info, 'SUVerifyUpdateBeforeExtraction') && !hasImage)
    return refused(`${changed}, which takes a new key only from a disk image`)
  const message = `${changed}. Sparkle will take the update only on the word of its code signature`
  return { ...refused(message), severity: 'warning' }
}

function versionFindings(old: Shipped, next: Shipped): Finding[] {
  const compared = (
    key: string,
    order: typeof compareBundleVersions,
  ): { rise: number; found: Finding } | undefined => {
    const [was, is] = [stringAt(old.info, key)?.trim(), stringAt(next.info, key)?.trim()]
    if (!was) return undefined
    const message = `Its ${key} is ${is || 'missing'}, and that of the last release is ${was}`
    const found = finding('version-not-higher', next.code.label, message)
    return { rise: is ? order(is, was) : -1, found }
  }
  const isSparkle = usesSparkle({ tree: old.code.tree, name: old.code.path }, old.info)
  const build = compared(
    'CFBundleVersion',
    isSparkle ? compareBundleVersions : compareReleaseVersions,
  )
  const shown = isSparkle
    ? undefined
    : compared('CFBundleShortVersionString', compareReleaseVersions)
  // The other updaters go by the version that people see. Squirrel looks at nothing else.
  if (shown && (shown.rise < 0 || (shown.rise === 0 && (!build || usesSquirrel(old)))))
    return [shown.found]
  if (!build || build.rise > 0) return []
  return [shown && shown.rise > 0 ? { ...build.found, severity: 'warning' } : build.found]
}

function shippedArchitectures({ code }: Shipped): string[] {
  const families = code.machO?.slices.map(familyOf) ?? []
  return ['arm64', 'x86_64'].filter((family) => families.includes(family))
}

function minimumOsOn({ code }: Shipped, arch: string): string | undefined {
  const { minimumOs } = factsOf({ tree: code.tree, name: code.path })
  const isBelowFirst = arch === 'arm64' && compareBundleVersions(minimumOs ?? '0', firstArmOs) < 0
  return isBelowFirst ? firstArmOs : minimumOs
}

/** The Macs that ran the last release and cannot run this one. */
function reachFindings(old: Shipped, successors: readonly Shipped[]): Finding[] {
  return shippedArchitectures(old).flatMap((arch) => {
    const next = successors.find((one) => shippedArchitectures(one).includes(arch))
    if (!next) {
      const message = `The last release has code for ${arch}, and this one has none`
      return successors.map(({ code }) => finding('architecture-dropped', code.label, message))
    }
    const [was, is] = [minimumOsOn(old, arch), minimumOsOn(next, arch)]
    if (!was || !is || compareBundleVersions(is, was) <= 0) return []
    const message = `It needs macOS ${is}, and the last release ran on ${was}`
    return finding('minimum-os-raised', next.code.label, message, { arch })
  })
}

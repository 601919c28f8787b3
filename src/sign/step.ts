// The steps of a signing plan, what they will result in, and how a dry run prints them.

import type { PlannedSettings, PlanStep } from '../core/result.js'
import { formatVersion } from '../formats/macho/platform.js'
import { type PlistDictionary, plistToJson } from '../formats/plist/value.js'
import { printRequirementSet } from '../formats/requirement/print.js'
import type { SealRules } from '../formats/seal/rules.js'
import { slots } from '../formats/signature/blob.js'
import { flagNames } from '../formats/signature/code-directory.js'
import { constraintKinds, decodeConstraint } from '../formats/signature/signature.js'
import type { Profile } from '../kinds/bundle/profile.js'
import type { Archive, Code, Signable } from '../kinds/code.js'
import { itemKindOf, type Part } from '../kinds/description.js'
import { slicesOf } from '../kinds/stored-signature.js'
import { type Examination, flatten } from '../verify/examine.js'
import { defaultPageSize } from './defaults.js'
import { claimsFrom, type SignatureSettings } from './settings.js'

interface StepBase {
  readonly reasons: readonly string[]
  /** The steps that must finish first. */
  readonly after: readonly Step[]
}

export interface SignStep extends StepBase {
  readonly action: 'sign'
  readonly code: Signable
  readonly isTop: boolean
  readonly settings: SignatureSettings
  /** For a bundle. */
  readonly rules?: SealRules
  readonly profile?: Profile
  /** Set if the Info.plist is to change. */
  readonly info?: PlistDictionary
  /** Set if the executable is to get another mode. */
  readonly mode?: number
}

export interface KeepStep extends StepBase {
  readonly action: 'keep'
  readonly code: Code
  /** True if the user excluded it. It is then sealed as data if its signature is not valid. */
  readonly isExcluded?: boolean
  readonly examination: Examination
}

interface RepackStep extends StepBase {
  readonly action: 'repack'
  readonly code: Archive
  /** Its own signature is to be removed. */
  readonly unsigns: boolean
}

interface UnsignStep extends StepBase {
  readonly action: 'unsign'
  readonly code: Signable
}

export type Step = SignStep | UnsignStep | KeepStep | RepackStep

/** In the order that they can run: from the inside out. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [...allSteps(step.after), step])
}

export function expectedParts(step: Step): readonly Part[] {
  if (step.action === 'unsign') return slicesOf(step.code).map((slice) => ({ slice }))
  if (step.action !== 'sign') return step.action === 'keep' ? step.examination.parts : []
  const claims = claimsFrom(step.settings)
  return slicesOf(step.code).map((slice) => ({ slice, claims }))
}

/** What every signature will say once the steps have run. */
export function forecast(steps: readonly Step[]): Map<Code, readonly Part[]> {
  return new Map(
    allSteps(steps).flatMap((step) =>
      step.action === 'keep'
        ? flatten([step.examination]).map(({ code, parts }) => [code, parts] as const)
        : [[step.code, expectedParts(step)] as const],
    ),
  )
}

export function printablePlan(steps: readonly Step[]): PlanStep[] {
  return allSteps(steps).map((step) => ({
    path: step.code.label,
    kind: itemKindOf(step.code),
    action: step.action,
    settings: step.action === 'sign' ? printableSettings(step) : undefined,
    reasons: step.reasons,
    after: step.after.map(({ code }) => code.label),
  }))
}

function printableSettings({ code, settings, profile }: SignStep): PlannedSettings {
  const { identifier, teamId, digests, entitlements, requirements, key } = settings
  const constraints = constraintKinds.flatMap((kind) => {
    const blob = settings.constraints.get(slots[kind])
    return blob ? [[kind, plistToJson(decodeConstraint(blob)).reqs]] : []
  })
  return {
    identifier,
    teamId,
    flags: flagNames(settings.flags),
    digests,
    entitlements: entitlements && plistToJson(entitlements.values),
    requirements: printRequirementSet(requirements).trim() || undefined,
    constraints: constraints.length > 0 ? Object.fromEntries(constraints) : undefined,
    profile: profile?.label,
    timestamp: key?.timestamp !== undefined,
    slices: slicesOf(code).map((slice) => {
      const version = settings.runtimeVersions.get(slice?.arch)
      return {
        arch: slice?.arch,
        pageSize: settings.pageSize ?? defaultPageSize(slice),
        runtimeVersion: version ? formatVersion(version) : undefined,
      }
    }),
  }
}

export function keepStep(examination: Examination, reason: string): KeepStep {
  return { action: 'keep', code: examination.code, examination, reasons: [reason], after: [] }
}

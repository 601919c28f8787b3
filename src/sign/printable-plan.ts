import type { PlannedSettings, PlanStep } from '../core/result.js'
import { formatVersion } from '../formats/macho/platform.js'
import { plistToJson } from '../formats/plist/value.js'
import { printRequirementSet } from '../formats/requirement/print.js'
import { slots } from '../formats/signature/blob.js'
import { flagNames } from '../formats/signature/code-directory.js'
import { constraintKinds, decodeConstraint } from '../formats/signature/signature.js'
import { slicesOf } from '../kinds/stored-signature.js'
import { itemKindOf } from '../kinds/summary.js'
import { defaultPageSize } from './defaults.js'
import { allSteps, type SignStep, type Step } from './step.js'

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

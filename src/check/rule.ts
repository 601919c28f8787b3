// What a rule looks at. That is the same for a plan and for finished signatures.

import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { PlistDictionary } from '../formats/plist/value.js'
import { codeFlags } from '../formats/signature/code-directory.js'
import type { Profile } from '../kinds/bundle/profile.js'
import { type Code, childrenOf, isSignable, type Signable } from '../kinds/code.js'
import type { Claims, Descriptions, Part } from '../kinds/description.js'
import type { VerifyOptions } from '../verify/signature.js'

/** What a plan will put into a bundle, in the place of what it has now. */
export interface PlannedChanges {
  readonly profile?: Profile
  readonly info?: PlistDictionary
  /** The executable's. */
  readonly mode?: number
}

export interface CheckedCode {
  readonly code: Signable
  readonly parts: readonly Part[]
  /** The bundles and containers that it lies in, the outermost first. */
  readonly holders: readonly Code[]
  /** Set if it has yet to be signed. */
  readonly plan?: PlannedChanges
}

export interface RuleInput extends VerifyOptions {
  readonly codes: readonly Code[]
  /** Parents first. */
  readonly subjects: readonly CheckedCode[]
  readonly descriptions: Descriptions
  readonly now: Date
}

export type CheckRule = (input: RuleInput) => Finding[] | Promise<Finding[]>

export function subjectsOf(
  codes: readonly Code[],
  descriptions: Descriptions,
  planned?: ReadonlyMap<Code, PlannedChanges>,
  holders: readonly Code[] = [],
): CheckedCode[] {
  return codes.flatMap((code) => [
    ...(isSignable(code)
      ? [{ code, holders, parts: descriptions.get(code) ?? [], plan: planned?.get(code) }]
      : []),
    ...subjectsOf(childrenOf(code), descriptions, planned, [...holders, code]),
  ])
}

/** A rule that looks at one piece of code at a time. What it cannot read is a finding too. */
export function forEachCode(
  judge: (subject: CheckedCode, input: RuleInput) => Finding[] | Promise<Finding[]>,
): (input: RuleInput) => Promise<Finding[]> {
  return async (input) => {
    const findings: Finding[][] = []
    for (const subject of input.subjects) {
      try {
        findings.push(await judge(subject, input))
      } catch (error) {
        findings.push([finding('damaged-file', subject.code.label, defectOf(error).message)])
      }
    }
    return findings.flat()
  }
}

/**
 * True unless it is nested in a bundle. What lies directly in a disk image or package is not
 * nested.
 */
export function isOuter({ holders }: CheckedCode): boolean {
  return holders.findLast(({ kind }) => kind !== 'archive')?.kind !== 'bundle'
}

/** Gatekeeper assesses the package, not what it installs, and its scripts may move things. */
export function isInPackage({ holders }: CheckedCode): boolean {
  return holders.some(({ kind }) => kind === 'package')
}

/** Slices that were signed apart and then joined need not say the same. */
export function allClaims({ parts }: CheckedCode): Claims[] {
  return parts.flatMap(({ claims }) => claims ?? [])
}

export function isHardened(claims: Claims | undefined): claims is Claims {
  return claims !== undefined && (claims.flags & codeFlags.runtime) !== 0
}

export function grants(claims: Claims | undefined, entitlement: string): boolean {
  return claims?.entitlements?.get(entitlement) === true
}

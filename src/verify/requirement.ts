// Does code meet a requirement? It may be its own, or one that the user gives to `verify`.

import { defectOf } from '../core/error.js'
import { asWarning, type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import { embeddedInfoPlist } from '../formats/macho/slice.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { decodeRequirement } from '../formats/requirement/binary.js'
import { evaluateRequirement, type RequirementSubject } from '../formats/requirement/evaluate.js'
import type { Expression } from '../formats/requirement/expression.js'
import { cdhashOf } from '../formats/signature/code-directory.js'
import { isSignable, type Signable } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'
import { canHoldTicket } from '../kinds/stored-signature.js'
import type { Examination } from './examine.js'

/** Whether every slice meets it. Undefined if only a Mac's databases could tell. */
export function meetsRequirement(
  code: Signable,
  parts: readonly Part[],
  requirement: Expression,
  notarized?: boolean,
): boolean | undefined {
  const verdicts = parts.map(({ slice, claims, signature }) => {
    if (!claims) return false
    const { identifier, entitlements, signer } = claims
    const subject: RequirementSubject = {
      identifier,
      entitlements,
      notarized,
      cdhash: signature ? cdhashOf(signature.best) : new Uint8Array(),
      chain: signer?.chain ?? [],
      appleAnchored: signer !== undefined && signer.kind !== 'self-signed',
      platform: signature?.best.platform,
      // Parsed only if the requirement asks.
      get info() {
        if (code.kind === 'bundle') return code.layout.info
        const embedded = slice && embeddedInfoPlist(slice)
        return embedded && parseDictionary(embedded)
      },
    }
    return evaluateRequirement(requirement, subject)
  })
  if (verdicts.includes(false)) return false
  return verdicts.includes(undefined) ? undefined : true
}

/** macOS starts such code, but a parent's seal, the Keychain and privacy grants all refuse it. */
export function ownRequirementFindings(code: Signable, parts: readonly Part[]): Finding[] {
  return parts.flatMap((part) => {
    const unmet = (message: string): Finding[] => [
      finding('unmet-requirement', code.label, message, { arch: part.slice?.arch }),
    ]
    try {
      const own = part.claims?.designated
      const isUnmet = own && meetsRequirement(code, [part], decodeRequirement(own)) === false
      return isUnmet ? unmet('It does not meet its own designated requirement') : []
    } catch (error) {
      return unmet(defectOf(error).message)
    }
  })
}

interface Demands {
  readonly requirement?: Expression
  readonly teamId?: string
  readonly stapled?: boolean
  /** What Apple answered for each item, by its label, if it was asked. */
  readonly notarized?: ReadonlyMap<string, boolean>
}

/** Demands apply to the items that the user ships, not to the code nested in them. */
export function demandFindings(examination: Examination, demands: Demands): Finding[] {
  const { code, parts, stapled, children } = examination
  if (!isSignable(code)) return children.flatMap((child) => demandFindings(child, demands))
  const findings: Finding[] = []
  const fail = (message: string): number =>
    findings.push(finding('requirement-failed', code.label, message))
  const notarized = demands.notarized?.get(code.label) ?? stapled
  const verdict =
    demands.requirement && meetsRequirement(code, parts, demands.requirement, notarized)
  if (demands.requirement && !verdict) {
    fail(
      verdict === false
        ? 'It does not meet the requirement'
        : 'Only a Mac can tell whether it meets the requirement',
    )
  }
  // Anyone can write a team into a signature. Only Apple's certificate vouches for it.
  const teams = parts.map(({ claims }) =>
    claims?.signer && claims.signer.kind !== 'self-signed'
      ? claims.signer.chain[0]?.subject.OU
      : undefined,
  )
  const stranger = demands.teamId ? teams.findIndex((team) => team !== demands.teamId) : -1
  if (stranger >= 0) {
    fail(
      teams[stranger]
        ? `Its team is ${teams[stranger]}, not ${demands.teamId}`
        : 'It has no certificate of Apple’s that names a team',
    )
  }
  if (demands.stapled && stapled === undefined) {
    const hint = canHoldTicket(code)
      ? undefined
      : phrase`It has no place for a ticket: leave out ${flag('stapled')}.`
    findings.push(finding('not-stapled', code.label, 'No ticket is stapled to it', { hint }))
  }
  return [...findings, ...ownRequirementFindings(code, parts).map(asWarning)]
}

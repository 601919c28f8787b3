// What `verify` can be asked to demand beyond an intact signature.

import { asWarning, type Finding, finding } from '../core/finding.js'
import type { Expression } from '../formats/requirement/expression.js'
import { isSignable } from '../kinds/code.js'
import { canHoldTicket } from '../kinds/ticket-place.js'
import type { Examination } from './examine.js'
import { meetsRequirement, ownRequirementFindings } from './requirement.js'

export interface Demands {
  readonly requirement?: Expression
  readonly teamId?: string
  readonly stapled?: boolean
}

/** Demands apply to the items that the user ships, not to the code nested in them. */
export function demandFindings(examination: Examination, demands: Demands): Finding[] {
  const { code, parts, stapled, children } = examination
  if (!isSignable(code)) return children.flatMap((child) => demandFindings(child, demands))
  const findings: Finding[] = []
  const fail = (message: string): number =>
    findings.push(finding('requirement-failed', code.label, message))
  const verdict = demands.requirement && meetsRequirement(code, parts, demands.requirement, stapled)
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
      : 'It has no place for a ticket: leave out --stapled.'
    findings.push(finding('not-stapled', code.label, 'No ticket is stapled to it', { hint }))
  }
  return [...findings, ...ownRequirementFindings(code, parts).map(asWarning)]
}

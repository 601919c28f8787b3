// Is intact code fit to ship? The same rules judge a plan and a finished signature.
import { allCode, type Code, isSignable, outerItems, type Signable } from '../code/code.js'
import type { Descriptions } from '../code/description.js'
import { profilePath } from '../code/profile.js'
import { asWarning, type Finding, hasErrors } from '../core/finding.js'
import { fileAt } from '../core/tree.js'
import { descriptionsOf, type Examination, flatten } from '../verify/examine.js'
import { ownRequirementFindings } from '../verify/requirement.js'
import { launchFindings } from './launch-rules.js'
import { notaryFindings } from './notary-rules.js'

/** The notary looks at every Mach-O file, and at the items that it is to give tickets. */
function judgedByNotary(codes: readonly Code[]): Signable[] {
  const tops = new Set(outerItems(codes))
  return allCode(codes)
    .filter(isSignable)
    .filter((code) => code.machO || tops.has(code))
}

export function rejectionFindings(codes: readonly Code[], descriptions: Descriptions): Finding[] {
  return judgedByNotary(codes).flatMap((code) =>
    (descriptions.get(code) ?? []).flatMap((part) => notaryFindings(code, part)),
  )
}

/** `gettingProfile` holds the bundles that a plan will put a profile in. */
export function startFindings(
  codes: readonly Code[],
  descriptions: Descriptions,
  gettingProfile: ReadonlySet<Code> = new Set(),
): Finding[] {
  const hasProfile = (code: Signable): boolean =>
    gettingProfile.has(code) ||
    (code.kind === 'bundle' && fileAt(code.tree, profilePath(code)) !== undefined)
  return allCode(codes)
    .filter(isSignable)
    .flatMap((code) => [
      ...ownRequirementFindings(code, descriptions.get(code) ?? []),
      ...launchFindings(code, { descriptions, hasProfile }),
    ])
}

/** Unlike macOS, the notary verifies Mach-O code wherever it lies. An old ticket is no matter. */
export function integrityFindings(examinations: readonly Examination[]): Finding[] {
  return flatten(examinations).flatMap(({ code, findings, sealedAsData }) => {
    const isIgnored = sealedAsData && isSignable(code) && !code.machO
    return findings
      .filter((found) => found.code !== 'invalid-ticket')
      .map((found) => (isIgnored ? asWarning(found) : found))
  })
}

/** Whether signing again could not improve it. Less than a Developer ID cannot aim at the notary. */
export function isFitToShip(examination: Examination, isForNotary: boolean): boolean {
  const descriptions = descriptionsOf([examination])
  if (hasErrors(integrityFindings([examination]))) return false
  const rejections = rejectionFindings([examination.code], descriptions)
  if (isForNotary) return rejections.every(({ code }) => code === 'old-sdk')
  return [...descriptions.values()].flat().every(({ claims }) => claims?.signer)
}

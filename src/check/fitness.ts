// Is intact code fit to ship? The same rules judge a plan and a finished signature.
import { allCode, type Code, isSignable, outerItems, type Signable } from '../code/code.js'
import type { Descriptions } from '../code/description.js'
import { bundleIdOf, embeddedProfile, type Profile } from '../code/profile.js'
import type { Context } from '../core/context.js'
import { asWarning, type Finding, hasErrors } from '../core/finding.js'
import type { PlistDictionary } from '../formats/plist/value.js'
import { descriptionsOf, type Examination, flatten } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import { ownRequirementFindings } from '../verify/requirement.js'
import { launchFindings } from './launch-rules.js'
import { notaryFindings } from './notary-rules.js'
import { profileFindings, storeFindings } from './profile-rules.js'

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

/** What a plan will put into a bundle, in the place of what it has now. */
interface Planned {
  readonly profile?: Profile
  readonly info?: PlistDictionary
}

export async function startFindings(
  codes: readonly Code[],
  descriptions: Descriptions,
  { trust, isRehearsal }: VerifyOptions,
  context: Context,
  planned: ReadonlyMap<Code, Planned> = new Map(),
): Promise<Finding[]> {
  const packed = packedInBundles(codes)
  const findings: Finding[] = []
  for (const code of allCode(codes).filter(isSignable)) {
    const parts = descriptions.get(code) ?? []
    const [claims, plan] = [parts[0]?.claims, planned.get(code)]
    const ofBundle = code.kind === 'bundle' && {
      profile: plan?.profile ?? (await embeddedProfile(code, trust)),
      bundleId: bundleIdOf(plan?.info ?? code.layout.info),
    }
    const provisioning = { ...ofBundle, now: context.now(), isRehearsal }
    const found = [
      ...ownRequirementFindings(code, parts),
      ...launchFindings(code, { descriptions }),
      ...(claims ? profileFindings(code, claims, provisioning) : []),
      ...(claims ? storeFindings(code, claims) : []),
    ]
    // The app unpacks such code if it ever needs it, and sets the modes that a jar cannot hold.
    const ofPacked = found.filter(({ code }) => code !== 'not-executable').map(asWarning)
    findings.push(...(packed.has(code) ? ofPacked : found))
  }
  return findings
}

function packedInBundles(codes: readonly Code[]): Set<Code> {
  const bundled = allCode(allCode(codes).filter(({ kind }) => kind === 'bundle'))
  return new Set(allCode(bundled.filter(({ kind }) => kind === 'archive')))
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

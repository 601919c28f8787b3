// Do the signature, the bundle and its provisioning profile agree? If not, the code cannot start.

import { sameBytes } from '../core/bytes.js'
import type { Signer } from '../core/certificate.js'
import { MachsealError } from '../core/error.js'
import { asWarning, type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import { plistToJson } from '../formats/plist/value.js'
import { allows, matchesWildcard, type Profile } from '../kinds/bundle/profile.js'
import { isExecutable, type Signable } from '../kinds/code.js'
import type { Claims } from '../kinds/description.js'
import { appSandbox, restrictedEntitlements } from '../kinds/macho/entitlements.js'
import { isDeviceApp, isForMac } from '../kinds/macho/kind.js'

interface Provisioning {
  /** The bundle's profile, or the error that says why it cannot be read. */
  readonly profile?: Profile | MachsealError
  readonly bundleId?: string
  readonly now: Date
  /** A rehearsal's certificate is in no profile, and its roots are not the user's. */
  readonly isRehearsal?: boolean
}

export function profileFindings(code: Signable, claims: Claims, given: Provisioning): Finding[] {
  const { profile } = given
  const keys = keysNeedingProfile(code, claims)
  const isNeeded = isDeviceApp(code) ? claims.signer !== undefined : keys.length > 0
  if (!profile) return isNeeded ? [missingProfile(code, keys)] : []
  const findings =
    profile instanceof MachsealError
      ? [finding('unfit-profile', code.label, 'Its provisioning profile cannot be read')]
      : [
          ...(given.isRehearsal ? [] : originProblems(profile, claims.signer)),
          ...scopeProblems(code, profile, given),
        ]
          .map((problem) => finding('unfit-profile', code.label, `Its profile ${problem}`))
          .concat(entitlementFindings(code, claims, keys, profile))
  // Apps do ship with a stale profile that none of their entitlements calls for.
  return isNeeded ? findings : findings.map(asWarning)
}

export function storeFindings(code: Signable, { signer, entitlements }: Claims): Finding[] {
  const isForStore = signer?.kind === 'distribution' && isExecutable(code) && isForMac(code)
  if (!isForStore || entitlements?.get(appSandbox) === true) return []
  return [finding('no-sandbox', code.label, 'It is signed for the App Store, but not sandboxed')]
}

function keysNeedingProfile(code: Signable, { entitlements }: Claims): string[] {
  if (!entitlements || !isExecutable(code)) return []
  return isDeviceApp(code) ? [...entitlements.keys()] : restrictedEntitlements(entitlements)
}

function missingProfile(code: Signable, keys: readonly string[]): Finding {
  if (isDeviceApp(code)) {
    const message = 'It has no provisioning profile, so no device will run it'
    const hint = phrase`Give ${flag('profile')} once for the app and once for each extension.`
    return finding('missing-profile', code.label, message, { hint })
  }
  const hint =
    code.kind === 'bundle'
      ? undefined
      : 'A bare tool has no place for one: put it in a bundle, or remove the entitlement.'
  const message = `It has no provisioning profile for ${keys.join(', ')}`
  return finding('missing-profile', code.label, message, { hint })
}

/** Problems with who issued the profile, and with whom it was issued to. */
function originProblems(profile: Profile, signer: Signer | undefined): string[] {
  const { signatureProblem, teamId, certificates } = profile
  const problems = signatureProblem ? [`does not have Apple’s signature. ${signatureProblem}`] : []
  const leaf = signer?.chain[0]
  if (signer?.teamId && signer.teamId !== teamId) {
    problems.push(`is of the team ${teamId}, and its certificate of ${signer.teamId}`)
  } else if (!leaf) {
    problems.push(`is of the team ${teamId}, and cannot cover an ad hoc signature`)
  } else if (!certificates.some((der) => sameBytes(der, leaf.der))) {
    problems.push(`does not list the certificate “${signer.name}”`)
  }
  return problems
}

/** Problems with the profile's expiry date, platforms and app. */
function scopeProblems(code: Signable, profile: Profile, given: Provisioning): string[] {
  const { expires, platforms } = profile
  const { bundleId = '', now } = given
  const problems: string[] = []
  if (expires && expires < now) problems.push(`expired on ${expires.toISOString().slice(0, 10)}`)
  const isMac = isForMac(code)
  if (code.machO && platforms.length > 0 && !platforms.some((name) => (name === 'OSX') === isMac)) {
    problems.push(`is for ${platforms.join(', ')}, and the code is not`)
  }
  if (!matchesWildcard(profile.bundleId, bundleId)) {
    problems.push(`is for ${profile.bundleId}, not for ${bundleId}`)
  }
  return problems
}

function entitlementFindings(
  code: Signable,
  { entitlements }: Claims,
  keys: readonly string[],
  profile: Profile,
): Finding[] {
  const hint =
    'Turn the capability on for the app ID and make the profile again, or remove the entitlement.'
  return [...(entitlements ?? [])]
    .filter(([key, value]) => keys.includes(key) && !allows(profile.entitlements.get(key), value))
    .map(([key, value]) => `${key} = ${JSON.stringify(plistToJson(value))}`)
    .map((claim) =>
      finding('missing-profile', code.label, `Its profile does not allow ${claim}`, { hint }),
    )
}

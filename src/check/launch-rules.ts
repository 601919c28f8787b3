// What the notary accepts, and macOS then kills at launch or denies later.

import { distinct, type Finding, finding } from '../core/finding.js'
import { phrase, quotedFlag, type Text } from '../core/phrase.js'
import { familyOf } from '../formats/macho/platform.js'
import { isDictionary } from '../formats/plist/value.js'
import { codeFlags } from '../formats/signature/code-directory.js'
import { bundleIdOf, embeddedProfile } from '../kinds/bundle/profile.js'
import { executablePath, isExecutable, placeAt } from '../kinds/code.js'
import type { Claims } from '../kinds/description.js'
import {
  allowDyldVariables,
  allowJit,
  disableLibraryValidation,
  engineOf,
  isPyInstallerOneFile,
  unknownEntitlements,
} from '../kinds/macho/entitlements.js'
import { isForMac } from '../kinds/macho/kind.js'
import { profileFindings, storeFindings } from './profile-rules.js'
import {
  allClaims,
  type CheckedCode,
  grants,
  isHardened,
  isInPackage,
  type RuleInput,
} from './rule.js'

/** What the hardened runtime demands before macOS will even ask the user. */
const usageEntitlements: Readonly<Record<string, string>> = {
  NSCameraUsageDescription: 'com.apple.security.device.camera',
  NSMicrophoneUsageDescription: 'com.apple.security.device.audio-input',
  NSAppleEventsUsageDescription: 'com.apple.security.automation.apple-events',
}

export function modeFindings({ code }: Pick<CheckedCode, 'code'>): Finding[] {
  if (!isExecutable(code) || code.file.mode & 0o111) return []
  const { label } = placeAt(code, executablePath(code))
  // A loose tool may be made executable by whatever installs it.
  const severity = code.kind === 'bundle' ? 'error' : 'warning'
  return [finding('not-executable', label, 'It has lost its execute permission', { severity })]
}

/** The kernel takes hashes of 4 KiB, or of its own page size (cs_validate_codedirectory). */
export function pageSizeFindings({ code, parts }: CheckedCode): Finding[] {
  return parts.flatMap(({ slice, claims }) => {
    const size = claims?.pageSize
    if (!slice || size === undefined || size === 4096) return []
    if (size === 16384 && familyOf(slice).startsWith('arm64')) return []
    const message = size ? `It is hashed in pages of ${size} bytes` : 'It is hashed as one page'
    return [finding('bad-page-size', code.label, message, { arch: slice.arch })]
  })
}

export async function provisioningFindings(
  subject: CheckedCode,
  { trust, now, isRehearsal }: RuleInput,
): Promise<Finding[]> {
  const { code, plan } = subject
  const all = allClaims(subject)
  if (all.length === 0) return []
  const { profile, bundleId } =
    code.kind === 'bundle'
      ? {
          profile: plan?.profile ?? (await embeddedProfile(code, trust)),
          bundleId: bundleIdOf(plan?.info ?? code.layout.info),
        }
      : {}
  const isUncovered = !profile && isExecutable(code) && isForMac(code)
  const findings = all.flatMap((claims) => {
    const { entitlements } = claims
    const unknown = isUncovered && entitlements ? unknownEntitlements(entitlements) : []
    return [
      ...profileFindings(code, claims, { profile, bundleId, now, isRehearsal }),
      ...storeFindings(code, claims),
      ...unknown.map((key) =>
        finding('unknown-entitlement', code.label, `It has ${key}, and no provisioning profile`),
      ),
    ]
  })
  return distinct(findings)
}

/** True if any slice is hardened and lacks the entitlement. */
function isDenied(subject: CheckedCode, entitlement: string): boolean {
  return allClaims(subject).some((claims) => isHardened(claims) && !grants(claims, entitlement))
}

export function runtimeFindings(subject: CheckedCode): Finding[] {
  const { code } = subject
  if (!isExecutable(code)) return []
  const findings: Finding[] = []
  const runtime = isDenied(subject, allowJit) ? engineOf(code) : undefined
  if (runtime) {
    const message = `It runs ${runtime.name}, and is hardened without ${allowJit}`
    findings.push(finding('missing-jit-entitlement', code.label, message))
  }
  if (
    allClaims(subject).some(validatesLibraries) &&
    code.machO?.slices.some(isPyInstallerOneFile)
  ) {
    const message =
      'It is a PyInstaller one-file program, and the libraries packed in it are not signed with it'
    findings.push(finding('library-validation', code.label, message, { severity: 'warning' }))
  }
  return findings
}

/** What an Info.plist asks for, and the hardened runtime withholds. */
export function infoFindings(subject: CheckedCode): Finding[] {
  const { code } = subject
  if (code.kind !== 'bundle' || !isExecutable(code)) return []
  const { info } = code.layout
  const environment = isDenied(subject, allowDyldVariables) ? info.get('LSEnvironment') : undefined
  const variables = isDictionary(environment) ? [...environment.keys()] : []
  return [
    ...Object.entries(usageEntitlements)
      .filter(([usage, entitlement]) => info.has(usage) && isDenied(subject, entitlement))
      .map(([usage, entitlement]) =>
        finding('missing-usage-entitlement', code.label, `It has ${usage}, but not ${entitlement}`),
      ),
    ...variables
      .filter((name) => name.startsWith('DYLD_'))
      .map((name) => finding('ignored-environment', code.label, `Its LSEnvironment sets ${name}`)),
  ]
}

export function bareToolFindings(subject: CheckedCode): Finding[] {
  const { code, holders } = subject
  const isBare = code.kind === 'mach-o' && !holders.some(({ kind }) => kind === 'bundle')
  if (!isBare || !isExecutable(code) || isInPackage(subject)) return []
  return [finding('bare-tool', code.label, 'Gatekeeper blocks it if it is opened from the Finder')]
}

export function validatesLibraries(claims: Claims | undefined): claims is Claims {
  if (!claims || grants(claims, disableLibraryValidation)) return false
  return (claims.flags & codeFlags['library-validation']) !== 0 || isHardened(claims)
}

/** Anyone can write a team into a signature. macOS believes it only under Apple's certificate. */
export function believedTeam({ signer, teamId }: Claims): string | undefined {
  return signer && signer.kind !== 'self-signed' ? teamId : undefined
}

/** Why `host` cannot load `library`, if it cannot. */
export function validationProblem(
  host: Claims | undefined,
  library: Claims | undefined,
): { message: string; hint?: Text } | undefined {
  if (!library || !validatesLibraries(host) || library.signer?.kind === 'other-apple') return
  const [ours, theirs] = [believedTeam(host), believedTeam(library)]
  if (ours === undefined) {
    return {
      message: `${host.identifier} validates its libraries, and has no team that macOS believes`,
      hint: phrase`Only a certificate from Apple gives code a team, so signing both alike does not help. Use a Developer ID, or sign with ${quotedFlag('flags', 'none')}, or give the executable ${disableLibraryValidation}.`,
    }
  }
  if (ours === theirs) return undefined
  return {
    message: `Its team is ${theirs ?? 'not set'}, so ${host.identifier}, of ${ours}, cannot load it`,
  }
}

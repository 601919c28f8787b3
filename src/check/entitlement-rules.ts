// Does code have the entitlements that it needs, and a profile for those that take one?

import { distinct, type Finding, finding } from '../core/finding.js'
import { isDictionary } from '../formats/plist/value.js'
import { bundleIdOf, embeddedProfile } from '../kinds/bundle/profile.js'
import { isExecutable } from '../kinds/code.js'
import {
  allowDyldVariables,
  allowJit,
  engineOf,
  isPyInstallerOneFile,
  unknownEntitlements,
} from '../kinds/macho/entitlements.js'
import { isForMac } from '../kinds/macho/kind.js'
import { validatesLibraries } from './launch-rules.js'
import { profileFindings, storeFindings } from './profile-rules.js'
import { allClaims, type CheckedCode, grants, isHardened, type RuleInput } from './rule.js'

/** What the hardened runtime demands before macOS will even ask the user. */
const usageEntitlements: Readonly<Record<string, string>> = {
  NSCameraUsageDescription: 'com.apple.security.device.camera',
  NSMicrophoneUsageDescription: 'com.apple.security.device.audio-input',
  NSAppleEventsUsageDescription: 'com.apple.security.automation.apple-events',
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

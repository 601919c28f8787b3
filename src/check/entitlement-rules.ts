// Does code have the entitlements that it needs, and a profile for those that take one?

import { distinct, type Finding, finding } from '../core/finding.js'
import { embeddedInfoPlist } from '../formats/macho/slice.js'
import { isDictionary, type PlistDictionary, plistToJson } from '../formats/plist/value.js'
import { bundleIdOf, embeddedProfile } from '../kinds/bundle/profile.js'
import { isExecutable, isSignedContainer, type Signable } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'
import { enginesOf, isPyInstallerOneFile } from '../kinds/macho/engines.js'
import {
  allowDyldVariables,
  allowJit,
  allowUnsignedMemory,
  disablePageProtection,
  unknownEntitlements,
  usageEntitlements,
  xcodeVariable,
} from '../kinds/macho/entitlements.js'
import { fileNameOf, remembered } from '../kinds/macho/evidence.js'
import { isForMac, parseEmbeddedInfo } from '../kinds/macho/kind.js'
import type { Engine } from '../kinds/macho/known-engines.js'
import { validatesLibraries } from './launch-rules.js'
import { profileFindings, storeFindings } from './profile-rules.js'
import { allClaims, type CheckedCode, grants, isHardened, type RuleInput } from './rule.js'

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
      ...variableFindings(code, entitlements),
      ...unknown.map((key) =>
        finding('unknown-entitlement', code.label, `It has ${key}, and no provisioning profile`),
      ),
    ]
  })
  return distinct(findings)
}

function variableFindings(code: Signable, entitlements: PlistDictionary | undefined): Finding[] {
  const [variable] =
    JSON.stringify(plistToJson(entitlements ?? new Map())).match(xcodeVariable) ?? []
  if (!variable) return []
  const message = `Its entitlements hold ${variable}, which macOS does not expand`
  const hint = 'Write the value in its place, and sign it again.'
  return [finding('bad-entitlements', code.label, message, { severity: 'warning', hint })]
}

/** True if any slice is hardened and lacks the entitlement. */
function isDenied(subject: CheckedCode, entitlement: string): boolean {
  return allClaims(subject).some((claims) => isHardened(claims) && !grants(claims, entitlement))
}

export function runtimeFindings(subject: CheckedCode, input: RuleInput): Finding[] {
  const { code } = subject
  if (!isExecutable(code)) return []
  const findings = [...engineFindings(subject), ...launcherFindings(subject, input)]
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

function enginesIn({ code, holders }: CheckedCode): readonly Engine[] {
  const app = holders
    .slice(holders.findLastIndex(isSignedContainer) + 1)
    .find((holder) => holder.kind === 'bundle')
  return enginesOf(code, app)
}

const libraryNames = remembered(({ subjects }: RuleInput) =>
  subjects.flatMap(({ code }) => (code.machO && !isExecutable(code) ? [fileNameOf(code)] : [])),
)

/** Outside an app, a launcher's own runtime is among the other files that are signed with it. */
function launcherFindings(subject: CheckedCode, input: RuleInput): Finding[] {
  if (!allClaims(subject).some(validatesLibraries)) return []
  return enginesIn(subject).flatMap(({ name, absentRuntime, isGuess }) => {
    if (!absentRuntime || libraryNames(input).some((file) => absentRuntime.test(file))) return []
    const message = `It ${isGuess ? 'may load' : 'loads'} ${name}, which is neither built in nor shipped with it, and macOS will refuse an installed copy that another team signed`
    return [finding('library-validation', subject.code.label, message, { severity: 'warning' })]
  })
}

function engineFindings(subject: CheckedCode): Finding[] {
  const { code, parts } = subject
  const hardened = parts.filter(({ claims }) => isHardened(claims))
  if (hardened.length === 0) return []
  return enginesIn(subject).flatMap((engine) => {
    const { name, needs, alternatives = [], isGuess } = engine
    const denied = hardened.filter(
      ({ claims }) => ![needs[0], ...alternatives].some((key) => grants(claims, key)),
    )
    if (denied.length === 0) return []
    const message = `It ${isGuess ? 'may run' : 'runs'} ${name}, and is hardened without ${needs[0]}`
    const severity = denied.some((part) => willCrash(engine, part)) ? 'error' : 'warning'
    return [finding('missing-jit-entitlement', code.label, message, { severity })]
  })
}

/** False for a guess, and where the user has opted out: the engine may be run without its JIT. */
function willCrash({ needs: [needed], isGuess }: Engine, { slice, claims }: Part): boolean {
  if (isGuess || claims?.isPresetOff || claims?.entitlements?.get(needed) === false) return false
  // On Apple silicon, nothing takes the place of allow-jit. Elsewhere another of these keys may.
  if (needed === allowJit && slice?.arch.startsWith('arm64')) return true
  return ![allowJit, allowUnsignedMemory, disablePageProtection].some((key) => grants(claims, key))
}

function infoOf(code: Signable): PlistDictionary | undefined {
  if (code.kind === 'bundle') return code.layout.info
  const section = code.machO && embeddedInfoPlist(code.machO.slices[0])
  return section && parseEmbeddedInfo(section)
}

/** What an Info.plist asks for, and the hardened runtime withholds. */
export function infoFindings(subject: CheckedCode): Finding[] {
  const { code } = subject
  const info = isExecutable(code) && allClaims(subject).some(isHardened) && infoOf(code)
  if (!info) return []
  const environment = isDenied(subject, allowDyldVariables) ? info.get('LSEnvironment') : undefined
  const variables = isDictionary(environment) ? [...environment.keys()] : []
  return [
    ...usageEntitlements(info)
      .filter(({ entitlement }) => isDenied(subject, entitlement))
      .map(({ usage, entitlement }) =>
        finding('missing-usage-entitlement', code.label, `It has ${usage}, but not ${entitlement}`),
      ),
    ...variables
      .filter((name) => name.startsWith('DYLD_'))
      .map((name) => finding('ignored-environment', code.label, `Its LSEnvironment sets ${name}`)),
  ]
}

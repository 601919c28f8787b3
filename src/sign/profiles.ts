// Which provisioning profile goes into which bundle.
import { isExecutable } from '../code/code.js'
import { matchesWildcard, type Profile } from '../code/profile.js'
import { MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { stringAt } from '../formats/plist/value.js'
import type { SigningOptions } from './options.js'
import { allSteps, type SignStep, type Step } from './step.js'

function profilesUsed(steps: readonly Step[]): Set<Profile | undefined> {
  return new Set(allSteps(steps).map((step) => (step.action === 'sign' ? step.profile : undefined)))
}

/** The closest match for the bundle's identifier. A wildcard reaches only apps and extensions. */
export function chooseProfile(
  { code, isTop }: SignStep,
  profiles: readonly Profile[],
  inner: readonly Step[],
  findings: Finding[],
): Profile | undefined {
  if (code.kind !== 'bundle' || !(isTop || isExecutable(code))) return undefined
  const bundleId = stringAt(code.layout.info, 'CFBundleIdentifier') ?? ''
  const takesWildcard = isTop || code.path.endsWith('.appex') || code.layout.style === 'flat'
  const [widest] = profiles
    .filter((profile) => takesWildcard && matchesWildcard(profile.bundleId, bundleId))
    .sort((left, right) => right.bundleId.length - left.bundleId.length)
  const matching = profiles.find((profile) => profile.bundleId === bundleId) ?? widest
  const [only, ...others] = profiles
  if (matching || !isTop || !only || others.length > 0 || profilesUsed(inner).has(only))
    return matching
  const message = `Its profile is for ${only.bundleId}, not for ${bundleId}`
  findings.push(finding('missing-profile', code.label, message, { severity: 'warning' }))
  return only
}

export function requireProfilesUsed(
  { general, rules }: SigningOptions,
  steps: readonly Step[],
): void {
  const used = profilesUsed(steps)
  const unused = [general, ...rules.map(({ options }) => options)]
    .flatMap(({ profiles }) => profiles ?? [])
    .find((profile) => !used.has(profile))
  if (!unused) return
  throw new MachsealError(
    'bad-profile',
    `The profile is for ${unused.bundleId}, and no bundle takes it`,
    {
      path: unused.label,
      hint: 'Give the profile that was made for the app’s CFBundleIdentifier. A bare tool has no place for one.',
    },
  )
}

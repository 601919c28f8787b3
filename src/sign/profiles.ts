// Which provisioning profile goes into which bundle.

import { MachsealError } from '../core/error.js'
import { bundleIdOf, matchesWildcard, type Profile } from '../kinds/bundle/profile.js'
import { allCode, type Bundle, isExecutable } from '../kinds/code.js'
import type { SigningOptions } from './options.js'
import { allSteps, type Step } from './step.js'

/** The closest match for the bundle's identifier. A wildcard reaches only apps and extensions. */
export function chooseProfile(
  bundle: Bundle,
  { bundleId, isTop }: { readonly bundleId: string; readonly isTop: boolean },
  profiles: readonly Profile[],
): Profile | undefined {
  if (!isTop && !isExecutable(bundle)) return undefined
  const takesWildcard = isTop || /\.appex$/i.test(bundle.path) || bundle.layout.style === 'flat'
  const [widest] = profiles
    .filter((profile) => takesWildcard && matchesWildcard(profile.bundleId, bundleId))
    .sort((left, right) => right.bundleId.length - left.bundleId.length)
  const matching = profiles.find((profile) => profile.bundleId === bundleId) ?? widest
  const [only, ...others] = profiles
  if (matching || !isTop || !only || others.length > 0) return matching
  // A lone profile that fits nothing was meant for the app, and is reported there.
  const fitsInside = allCode(bundle.children).some(
    (code) =>
      code.kind === 'bundle' && matchesWildcard(only.bundleId, bundleIdOf(code.layout.info)),
  )
  return fitsInside ? undefined : only
}

export function requireProfilesUsed(
  { general, rules }: SigningOptions,
  steps: readonly Step[],
): void {
  const used = new Set(allSteps(steps).map((step) => step.action === 'sign' && step.profile))
  const unused = [general, ...rules.map(({ options }) => options)]
    .flatMap(({ profiles }) => profiles ?? [])
    .find((profile) => !used.has(profile))
  if (!unused) return
  throw new MachsealError(
    'bad-profile',
    `The profile is for ${unused.bundleId}, and no bundle takes it`,
    {
      path: unused.label,
      hint: 'Give the profile that was made for the app’s CFBundleIdentifier, or change that with --bundle-id. A bare tool has no place for one.',
    },
  )
}

// What a signature takes from its bundle's new identity, and from the app around it.
import type { Bundle, Signable } from '../code/code.js'
import { isDeviceApp } from '../code/platform.js'
import { bundleIdOf, embeddedProfile, type Profile } from '../code/profile.js'
import type { VerifyOptions } from '../verify/options.js'
import { renamedInfo } from './bundle-info.js'
import type { PathOptions, SigningOptions } from './options.js'
import { chooseProfile } from './profiles.js'
import type { Placement } from './settings.js'

/** `profile` is the one to embed. */
export async function placementOf(
  code: Signable,
  { top = code, isInSandbox }: { readonly top?: Signable; readonly isInSandbox?: boolean },
  { profiles = [] }: PathOptions,
  options: SigningOptions & VerifyOptions,
): Promise<{ placement: Placement; profile?: Profile }> {
  const around = { isInSandbox, isInDeviceApp: isDeviceApp(top) }
  if (code.kind !== 'bundle') return { placement: around }
  const info =
    options.bundleId !== undefined && top.kind === 'bundle'
      ? renamedInfo(code, top, options.bundleId)
      : code.layout.info
  const profile = chooseProfile(code, { bundleId: bundleIdOf(info), isTop: code === top }, profiles)
  const inForce = profile ?? (await ownProfile(code, options))
  return { profile, placement: { ...around, info, profile: inForce } }
}

/** A device app that stays with its team goes on under the profile that it has. */
async function ownProfile(
  bundle: Bundle,
  { signer, trust }: SigningOptions & VerifyOptions,
): Promise<Profile | undefined> {
  const profile = signer && isDeviceApp(bundle) ? await embeddedProfile(bundle, trust) : undefined
  return profile instanceof Error || profile?.teamId !== signer?.teamId ? undefined : profile
}

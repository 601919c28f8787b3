// A signature's settings where it lies: under its bundle's profile, and inside the app around it.

import { isDeveloperId } from '../core/certificate.js'
import { bundleIdOf, embeddedProfile, type Profile } from '../kinds/bundle/profile.js'
import type { Bundle, Signable } from '../kinds/code.js'
import { isDeviceApp } from '../kinds/macho/platform.js'
import type { VerifyOptions } from '../verify/options.js'
import { renamedInfo } from './bundle-info.js'
import type { SigningKey } from './key.js'
import type { PathOptions, SigningOptions } from './options.js'
import { chooseProfile } from './profiles.js'
import { resolveSettings } from './settings.js'
import type { SignStep } from './step.js'

export async function resolveInPlace(
  code: Signable,
  { top = code, isInSandbox }: { readonly top?: Signable; readonly isInSandbox?: boolean },
  asked: PathOptions,
  given: SigningKey | undefined,
  options: SigningOptions & VerifyOptions,
): Promise<Pick<SignStep, 'settings' | 'reasons' | 'profile' | 'info'>> {
  const { bundleId, hostArch } = options
  const key = given && isDeviceApp(top) ? forDevice(given) : given
  if (code.kind !== 'bundle') return resolveSettings(code, asked, key, hostArch, { isInSandbox })
  const isRenamed = bundleId !== undefined && top.kind === 'bundle'
  const info = isRenamed ? renamedInfo(code, top, bundleId) : code.layout.info
  const identity = { bundleId: bundleIdOf(info), isTop: code === top }
  const profile = chooseProfile(code, identity, asked.profiles ?? [])
  const placement = {
    isInSandbox,
    info,
    profile: profile ?? (await ownProfile(code, key, options)),
  }
  return { ...resolveSettings(code, asked, key, hostArch, placement), profile }
}

/** Xcode gives a device's code no timestamp. The notary demands one of all that it sees. */
function forDevice(key: SigningKey): SigningKey {
  return key.isTimestampAsked || isDeveloperId(key.signer) ? key : { ...key, timestamp: undefined }
}

/** A device app that stays with its team goes on under the profile that it has. */
async function ownProfile(
  bundle: Bundle,
  key: SigningKey | undefined,
  { trust }: VerifyOptions,
): Promise<Profile | undefined> {
  const profile = key && isDeviceApp(bundle) ? await embeddedProfile(bundle, trust) : undefined
  return profile instanceof Error || profile?.teamId !== key?.signer.teamId ? undefined : profile
}

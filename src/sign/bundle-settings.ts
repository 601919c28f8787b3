// The settings that depend on where code lies: which profile goes into which bundle, and how a new
// bundle identifier reaches the bundles inside.

import { isDeveloperId } from '../core/certificate.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { isDictionary, type PlistDictionary, type PlistValue } from '../formats/plist/value.js'
import {
  bundleIdOf,
  embeddedProfile,
  matchesWildcard,
  type Profile,
} from '../kinds/bundle/profile.js'
import { allCode, type Bundle, isExecutable, type Signable } from '../kinds/code.js'
import { isDeviceApp } from '../kinds/macho/kind.js'
import type { VerifyOptions } from '../verify/signature.js'
import type { PathOptions, SigningKey, SigningOptions } from './options.js'
import { resolveSignature } from './settings.js'
import { allSteps, type SignStep, type Step } from './step.js'

/** What the code around a piece of code means for its settings. */
export interface Surroundings {
  /** The top item that it lies in. Absent for a top item itself. */
  readonly top?: Signable
  readonly isInSandbox?: boolean
  /** The entitlements of the bundle that it lies directly in. */
  readonly appEntitlements?: PlistDictionary
}

export async function resolveForPosition(
  code: Signable,
  { top = code, isInSandbox, appEntitlements }: Surroundings,
  pathOptions: PathOptions,
  given: SigningKey | undefined,
  options: SigningOptions & VerifyOptions,
): Promise<Pick<SignStep, 'settings' | 'reasons' | 'profile' | 'info'>> {
  const { bundleId, hostArch } = options
  const key = given && isDeviceApp(top) ? forDevice(given) : given
  const around = { app: top, isInSandbox, appEntitlements }
  if (code.kind !== 'bundle') return resolveSignature(code, pathOptions, key, hostArch, around)
  const isRenamed = bundleId !== undefined && top.kind === 'bundle'
  const info = isRenamed ? renamedInfo(code, top, bundleId) : code.layout.info
  const identity = { bundleId: bundleIdOf(info), isTop: code === top }
  const profile = chooseProfile(code, identity, pathOptions.profiles ?? [])
  const bundleFacts = {
    ...around,
    info,
    profile: profile ?? (await ownProfile(code, key, options)),
  }
  return { ...resolveSignature(code, pathOptions, key, hostArch, bundleFacts), profile }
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

/** The closest match for the bundle's identifier. A wildcard reaches only apps and extensions. */
function chooseProfile(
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
  // A single profile that fits no bundle was surely meant for the app, so the mismatch is reported
  // there.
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
      hint: phrase`Give the profile that was made for the app’s CFBundleIdentifier, or change that with ${flag('bundleId')}. A bare tool has no place for one.`,
    },
  )
}

/** A bundle's own identifier, and those by which a watch app and its kin name one another. */
const identifierKeys = [
  'CFBundleIdentifier',
  'WKCompanionAppBundleIdentifier',
  'WKAppBundleIdentifier',
]

export function requireOneBundle(tops: readonly Signable[]): void {
  const bundles = tops.filter((code) => code.kind === 'bundle')
  const [only] = bundles
  if (only && bundles.length === 1 && isExecutable(only) && bundleIdOf(only.layout.info)) return
  throw new MachsealError(
    'usage',
    phrase`${flag('bundleId')} needs exactly one app that has an identifier`,
    {
      hint:
        bundles.length > 0
          ? 'Name one app or .ipa at a time.'
          : phrase`To make an app of a program, release it with ${flag('package', 'app')}.`,
    },
  )
}

/** An extension's identifier must extend its app's, so it follows. A framework keeps its own. */
function renamedInfo(bundle: Bundle, top: Bundle, to: string): PlistDictionary {
  const from = bundleIdOf(top.layout.info)
  const rename = (info: PlistDictionary): PlistDictionary =>
    new Map(
      [...info].map(([key, value]): [string, PlistValue] => {
        if (isDictionary(value)) return [key, rename(value)]
        const isOurs = typeof value === 'string' && `${value}.`.startsWith(`${from}.`)
        return [key, isOurs && identifierKeys.includes(key) ? to + value.slice(from.length) : value]
      }),
    )
  return isExecutable(bundle) ? rename(bundle.layout.info) : bundle.layout.info
}

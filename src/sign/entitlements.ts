// Adjusts an executable's entitlements: drops those that cannot ship, and adds those for its engine,
// its provisioning profile and the App Store.

import type { Signer } from '../core/certificate.js'
import { isArray, type PlistDictionary, type PlistValue, stringAt } from '../formats/plist/value.js'
import { allows, listOf, type Profile } from '../kinds/bundle/profile.js'
import type { Signable } from '../kinds/code.js'
import { enginesOf, helperRole, isElectron } from '../kinds/macho/engines.js'
import {
  applicationIdentifier,
  appSandbox,
  debugEntitlement,
  deviceApplicationIdentifier,
  isDeviceEntitlement,
  restrictedEntitlements,
  sparkleEntitlements,
  teamIdentifier,
} from '../kinds/macho/entitlements.js'
import { isDeviceApp, isForMac } from '../kinds/macho/kind.js'

/** The old signature's entitlements, without those that cannot ship. */
export function withoutUnshippable(
  kept: PlistDictionary,
  provision: ProvisioningInput,
): PlistDictionary {
  const { code, signer, explain } = provision
  const values = new Map(kept)
  const drop = (keys: readonly string[], why: string): void => {
    const present = keys.filter((key) => values.delete(key))
    if (present.length > 0) explain(`Dropped ${present.join(', ')}: ${why}`)
  }
  if (signer?.kind === 'developer-id-application') {
    drop([debugEntitlement, 'get-task-allow'], 'the notary refuses debuggable code')
  }
  if (signer?.kind === 'distribution') drop([debugEntitlement], 'the store refuses debuggable code')
  drop(sparkleEntitlements(values), 'Sparkle’s own recipe for signing leaves it out')
  if (code.kind !== 'bundle') {
    drop(restrictedEntitlements(values), 'a bare tool has no place for the profile that it takes')
  }
  return values
}

/**
 * Adds what the hardened runtime would otherwise deny the program. A key that is there already
 * stays as it is, so `false` opts out.
 */
export function withRuntimeNeeds(
  before: PlistDictionary,
  provision: ProvisioningInput,
  origin: 'given' | 'kept',
): PlistDictionary {
  const { code, app, appEntitlements, isInSandbox, explain } = provision
  const values = new Map(before)
  const add = (keys: readonly string[], why: string): void => {
    const lacking = keys.filter((key) => !values.has(key))
    for (const key of lacking) values.set(key, true)
    if (lacking.length > 0) explain(`Added ${lacking.join(', ')}, ${why}`)
  }
  for (const { name, needs, alternatives = [] } of enginesOf(code, app)) {
    // If the maker's signature lets the engine make code, we trust that the rest is as intended.
    const isSettled = before.has(needs[0]) || alternatives.some((key) => before.get(key) === true)
    if (origin === 'given' || !isSettled) add(needs, `for ${name}, which makes code as it runs`)
  }
  // Electron opens devices in its plain helper. In the sandbox, that inherits the app's access.
  if (appEntitlements && !isInSandbox && isElectron(code) && !helperRole(code)) {
    const granted = [...appEntitlements].flatMap(([key, value]) => (value === true ? [key] : []))
    add(granted.filter(isDeviceEntitlement), 'since this helper opens devices for the app')
  }
  return values
}

const inherit = 'com.apple.security.inherit'
const applicationGroups = 'com.apple.security.application-groups'
/** These tell a build for development from one for TestFlight, so the profile decides them. */
const decidedByProfile = ['get-task-allow', 'beta-reports-active']

export interface ProvisioningInput {
  readonly code: Signable
  readonly bundleId: string
  readonly signer?: Signer
  readonly profile?: Profile
  /** It lies in an app that is sandboxed. */
  readonly isInSandbox?: boolean
  /** The outermost bundle that it lies in. */
  readonly app?: Signable
  /** The entitlements of the bundle that it lies directly in. */
  readonly appEntitlements?: PlistDictionary
  explain(reason: string): void
}

/**
 * True for the App Store's certificate, and for the development certificate with which store builds
 * are tested.
 */
function isForStore({ signer }: Pick<ProvisioningInput, 'signer'>): boolean {
  return signer?.kind === 'distribution' || signer?.kind === 'development'
}

/**
 * The old signature's entitlements, adapted to the profile's team and to what the profile allows.
 */
export function adaptedToProfile(
  old: PlistDictionary,
  provision: ProvisioningInput,
): PlistDictionary {
  const { code, profile, explain } = provision
  if (!profile) return old
  const isDevice = isDeviceApp(code)
  const oldPrefix = stringAt(old, appIdKey(code))?.split('.')[0] ?? stringAt(old, teamIdentifier)
  const identity = identityOf(profile, provision)
  const values = new Map<string, PlistValue>()
  for (const [key, value] of old) {
    const moved = oldPrefix ? withPrefix(value, oldPrefix, profile.prefix) : value
    const granted = profile.entitlements.get(key)
    // A Mac app's profile is its author's own, so what that lacks is reported, not dropped.
    const isAllowed = !isDevice || allows(granted, moved)
    const next = identity.get(key) ?? (isAllowed ? moved : nearestGranted(granted, moved))
    if (next === undefined) explain(`Dropped ${key}: the profile does not allow it`)
    else values.set(key, next)
    if (next !== undefined && !isAllowed) explain(`Changed ${key} to what the profile allows`)
  }
  for (const key of isDevice ? decidedByProfile : []) {
    const granted = profile.entitlements.get(key)
    if (granted !== undefined) values.set(key, granted)
  }
  return values
}

/** Adds what a device or the store demands, and what nobody should have to write by hand. */
export function withRequiredEntitlements(
  given: PlistDictionary,
  provision: ProvisioningInput,
): PlistDictionary {
  const { code, profile, explain } = provision
  const values = new Map(given)
  const add = (entries: PlistDictionary, why: string): void => {
    const lacking = [...entries].filter(([key]) => !values.has(key))
    for (const [key, value] of lacking) values.set(key, value)
    if (lacking.length > 0) explain(`Added ${lacking.map(([key]) => key).join(', ')}: ${why}`)
  }
  if (profile && (isDeviceApp(code) || isForStore(provision))) {
    add(identityOf(profile, provision), 'they tie the code to its profile')
  }
  if (provision.isInSandbox && isForStore(provision) && isForMac(code) && !given.has(appSandbox)) {
    add(helperSandbox(code), 'every executable of a sandboxed app must be sandboxed')
  }
  const team = electronTeam(given, provision)
  if (team) {
    const group = [`${team}.${provision.bundleId}`]
    add(new Map([[applicationGroups, group]]), 'Electron reaches its helpers through that group')
  }
  return values
}

/** Set for a sandboxed Electron app, which looks for it in its Info.plist as ElectronTeamID. */
export function electronTeam(
  entitlements: PlistDictionary | undefined,
  provision: Omit<ProvisioningInput, 'explain'>,
): string | undefined {
  const { code, signer, isInSandbox } = provision
  const isApp = code.kind === 'bundle' && !isInSandbox && entitlements?.get(appSandbox) === true
  return isApp && isForStore(provision) && isElectron(code) ? signer?.teamId : undefined
}

/** A child process inherits its parent's sandbox. What macOS itself starts needs its own. */
function helperSandbox(code: Signable): PlistDictionary {
  const isLoginItem = code.path.includes('/Library/LoginItems/')
  const isChild = code.kind !== 'bundle' || isElectron(code)
  const keys = isLoginItem ? [appSandbox] : isChild ? [appSandbox, inherit] : []
  return new Map(keys.map((key) => [key, true]))
}

function appIdKey(code: Signable): string {
  return isDeviceApp(code) ? deviceApplicationIdentifier : applicationIdentifier
}

function identityOf(profile: Profile, { code, bundleId }: ProvisioningInput): PlistDictionary {
  const name = profile.bundleId.endsWith('*') ? bundleId : profile.bundleId
  const identity = new Map([[appIdKey(code), `${profile.prefix}.${name}`]])
  return profile.entitlements.has(teamIdentifier)
    ? identity.set(teamIdentifier, profile.teamId)
    : identity
}

function withPrefix(value: PlistValue, from: string, to: string): PlistValue {
  if (isArray(value)) return value.map((item) => withPrefix(item, from, to))
  const hasPrefix = typeof value === 'string' && value.startsWith(`${from}.`)
  return hasPrefix ? to + value.slice(from.length) : value
}

/**
 * For a list, those of its values that the profile allows. If there are none, the values that the
 * profile lists by name, such as its groups.
 */
function nearestGranted(
  granted: PlistValue | undefined,
  claimed: PlistValue,
): PlistValue | undefined {
  const named = listOf(granted).filter((item) => typeof item !== 'string' || !item.endsWith('*'))
  if (!isArray(claimed)) return named[0]
  const allowed = claimed.filter((item) => allows(granted, item))
  return [allowed, named].find(({ length }) => length > 0)
}

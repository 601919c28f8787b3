// The entitlements that have a special meaning to signing.

import { type PlistDictionary, stringAt } from '../../formats/plist/value.js'

export const debugEntitlement = 'com.apple.security.get-task-allow'
export const applicationIdentifier = 'com.apple.application-identifier'
export const deviceApplicationIdentifier = 'application-identifier'
export const teamIdentifier = 'com.apple.developer.team-identifier'
export const appSandbox = 'com.apple.security.app-sandbox'
export const allowDyldVariables = 'com.apple.security.cs.allow-dyld-environment-variables'
export const allowJit = 'com.apple.security.cs.allow-jit'
export const allowUnsignedMemory = 'com.apple.security.cs.allow-unsigned-executable-memory'
export const disablePageProtection = 'com.apple.security.cs.disable-executable-page-protection'
export const disableLibraryValidation = 'com.apple.security.cs.disable-library-validation'

/** A build setting as Xcode writes it, in parentheses or in braces. */
export const xcodeVariable = /\$(?:\([^()]*\)|\{[^{}]*\})/g

const restricted = /^(com\.apple\.(developer|vm)\.|keychain-access-groups$)/

/**
 * The keys that macOS honours only with a provisioning profile; without one it kills the process.
 * The application identifier counts only beside others: Sparkle ships a bare tool with it alone.
 */
export function restrictedEntitlements(entitlements: PlistDictionary): string[] {
  const keys = [...entitlements.keys()].filter((key) => restricted.test(key))
  const hasIdentifier = keys.length > 0 && entitlements.has(applicationIdentifier)
  return hasIdentifier ? [applicationIdentifier, ...keys] : keys
}

/** The keys that are known neither to be free to all, nor to need a profile. */
export function unknownEntitlements(entitlements: PlistDictionary): string[] {
  const known = [...restrictedEntitlements(entitlements), ...sparkleEntitlements(entitlements)]
  return [...entitlements.keys()].filter(
    (key) => !key.startsWith('com.apple.security.') && !known.includes(key),
  )
}

/**
 * Sparkle's Autoupdate comes with an application identifier of no team. Sparkle's own recipe for
 * signing drops it, while Xcode keeps it, and the tool runs either way.
 */
export function sparkleEntitlements(entitlements: PlistDictionary): string[] {
  const isSparkle = stringAt(entitlements, applicationIdentifier)?.startsWith(
    'org.sparkle-project.',
  )
  return isSparkle ? [applicationIdentifier] : []
}

const resources = 'com.apple.security.personal-information'

/**
 * What the hardened runtime demands before macOS will even ask the user, each with the names of its
 * usage strings: `Camera` stands for NSCameraUsageDescription.
 */
const usagesByEntitlement: Readonly<Record<string, readonly string[]>> = {
  'com.apple.security.device.camera': ['Camera'],
  'com.apple.security.device.audio-input': ['Microphone'],
  'com.apple.security.automation.apple-events': ['AppleEvents'],
  [`${resources}.addressbook`]: ['Contacts'],
  [`${resources}.calendars`]: [
    'Calendars',
    'CalendarsFullAccess',
    'CalendarsWriteOnlyAccess',
    'Reminders',
    'RemindersFullAccess',
  ],
  [`${resources}.location`]: [
    'Location',
    'LocationWhenInUse',
    'LocationAlways',
    'LocationAlwaysAndWhenInUse',
  ],
  [`${resources}.photos-library`]: ['PhotoLibrary', 'PhotoLibraryAdd'],
}

/** The entitlements that the usage strings of an Info.plist call for, each with one such string. */
export function usageEntitlements(info: PlistDictionary): { entitlement: string; usage: string }[] {
  return Object.entries(usagesByEntitlement).flatMap(([entitlement, names]) => {
    const usage = names.map((name) => `NS${name}UsageDescription`).find((key) => info.has(key))
    return usage ? [{ entitlement, usage }] : []
  })
}

/** True for the keys that open a device, or the user's private data. */
export function isDeviceEntitlement(key: string): boolean {
  return key.startsWith('com.apple.security.device.') || key.startsWith(`${resources}.`)
}

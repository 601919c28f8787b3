import type { PlistDictionary } from '../../formats/plist/value.js'

export const debugEntitlement = 'com.apple.security.get-task-allow'
export const applicationIdentifier = 'com.apple.application-identifier'
export const deviceApplicationIdentifier = 'application-identifier'
export const teamIdentifier = 'com.apple.developer.team-identifier'
export const appSandbox = 'com.apple.security.app-sandbox'
export const allowDyldVariables = 'com.apple.security.cs.allow-dyld-environment-variables'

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
  const known = restrictedEntitlements(entitlements)
  return [...entitlements.keys()].filter(
    (key) => !key.startsWith('com.apple.security.') && !known.includes(key),
  )
}

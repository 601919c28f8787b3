// A provisioning profile: a property list inside a CMS signature of Apple's.
import { MachsealError } from '../core/error.js'
import { parseDictionary } from '../formats/plist/parse.js'
import { isDictionary, type PlistDictionary, stringAt } from '../formats/plist/value.js'
import type { Trust } from '../pki/trust.js'
import type { Bundle } from './code.js'
import { applicationIdentifier } from './entitlement-kinds.js'

export interface Profile {
  readonly label: string
  readonly bytes: Uint8Array
  readonly values: PlistDictionary
  /** The bundle identifier that it is for. It may end in `*`. */
  readonly bundleId: string
}

export function profilePath({ layout }: Bundle): string {
  const name = layout.style === 'flat' ? 'embedded.mobileprovision' : 'embedded.provisionprofile'
  return `${layout.root}/${name}`
}

export async function parseProfile(
  label: string,
  bytes: Uint8Array,
  trust: Trust,
): Promise<Profile> {
  const { openSignedContent } = await import('../pki/cms-verify.js')
  try {
    const values = parseDictionary(openSignedContent(bytes, trust).content)
    const allowed = values.get('Entitlements')
    const appId = isDictionary(allowed)
      ? (stringAt(allowed, applicationIdentifier) ?? stringAt(allowed, 'application-identifier'))
      : undefined
    return { label, bytes, values, bundleId: appId?.replace(/^[^.]*\./, '') ?? '*' }
  } catch (cause) {
    if (!(cause instanceof MachsealError)) throw cause
    throw new MachsealError('bad-profile', 'This is not a provisioning profile', {
      path: label,
      hint: 'Download it again from Apple’s developer site, and pass the file as it is.',
      cause,
    })
  }
}

export function matchesWildcard(pattern: string, value: string): boolean {
  return pattern.endsWith('*') ? value.startsWith(pattern.slice(0, -1)) : value === pattern
}

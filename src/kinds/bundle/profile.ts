// A provisioning profile: a property list inside a CMS signature of Apple's.
import { isDeepStrictEqual } from 'node:util'
import { defectOf, inFile, MachsealError } from '../../core/error.js'
import { readWhole } from '../../core/source.js'
import { fileAt } from '../../core/tree.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import {
  isArray,
  isDictionary,
  type PlistDictionary,
  type PlistValue,
  stringAt,
} from '../../formats/plist/value.js'
import type { SignedContent } from '../../pki/cms-verify.js'
import type { Trust } from '../../pki/trust.js'
import { type Bundle, placeAt } from '../code.js'
import { applicationIdentifier, deviceApplicationIdentifier } from '../macho/entitlements.js'

export interface Profile {
  readonly label: string
  readonly bytes: Uint8Array
  /** Why its signature is not Apple's. All the rest is then only what it claims. */
  readonly signatureProblem?: string
  /** The bundle identifier that it is for. It may end in `*`. */
  readonly bundleId: string
  /** What stands before the bundle identifier in an app ID: the team, except in old accounts. */
  readonly prefix: string
  readonly teamId: string
  readonly platforms: readonly string[]
  readonly expires?: Date
  /** True if it lists devices or is for all of them. A profile for the App Store is neither. */
  readonly namesDevices: boolean
  /** DER. */
  readonly certificates: readonly Uint8Array[]
  /** The most that code may claim. */
  readonly entitlements: PlistDictionary
}

export function profilePath({ layout }: Bundle): string {
  const name = layout.style === 'flat' ? 'embedded.mobileprovision' : 'embedded.provisionprofile'
  return `${layout.root}/${name}`
}

export function bundleIdOf(info: PlistDictionary): string {
  return stringAt(info, 'CFBundleIdentifier') ?? ''
}

export async function parseProfile(
  label: string,
  bytes: Uint8Array,
  trust: Trust,
): Promise<Profile> {
  const { openSignedContent } = await import('../../pki/cms-verify.js')
  const signed = openSignedContent(bytes, trust)
  const values = contentOf(signed)
  const entitlements = values?.get('Entitlements')
  if (!values || !isDictionary(entitlements)) {
    throw new MachsealError('bad-profile', 'This is not a provisioning profile', {
      path: label,
      hint: 'Download it again from Apple’s developer site, and pass the file as it is.',
    })
  }
  const appId =
    stringAt(entitlements, applicationIdentifier) ??
    stringAt(entitlements, deviceApplicationIdentifier)
  const [, prefix = '', bundleId = '*'] = /^([^.]*)\.(.*)/s.exec(appId ?? '') ?? []
  const expires = values.get('ExpirationDate')
  return {
    label,
    bytes,
    signatureProblem: signatureProblemOf(signed),
    bundleId,
    prefix,
    teamId: String(listOf(values.get('TeamIdentifier'))[0] ?? prefix),
    platforms: listOf(values.get('Platform')).map(String),
    expires: expires instanceof Date ? expires : undefined,
    namesDevices: values.has('ProvisionedDevices') || values.get('ProvisionsAllDevices') === true,
    certificates: listOf(values.get('DeveloperCertificates')).filter(
      (item) => item instanceof Uint8Array,
    ),
    entitlements,
  }
}

/** The profile that a bundle has now, or why it cannot be read. */
export async function embeddedProfile(
  bundle: Bundle,
  trust: () => Promise<Trust>,
): Promise<Profile | MachsealError | undefined> {
  const { tree, path, label } = placeAt(bundle, profilePath(bundle))
  const file = fileAt(tree, path)
  if (!file) return undefined
  const bytes = inFile(label, () => readWhole(file.content, 'settingsBytes'))
  return parseProfile(label, bytes, await trust()).catch(defectOf)
}

export function matchesWildcard(pattern: string, value: string): boolean {
  return pattern.endsWith('*') ? value.startsWith(pattern.slice(0, -1)) : value === pattern
}

/** Whether a profile's value for an entitlement covers the value that code claims. */
export function allows(granted: PlistValue | undefined, claimed: PlistValue): boolean {
  if (granted === undefined) return false
  if (granted === '*' || claimed === false) return true
  if (isArray(claimed)) return claimed.every((item) => allows(granted, item))
  if (isArray(granted)) return granted.some((item) => allows(item, claimed))
  if (isDictionary(granted) && isDictionary(claimed)) {
    return [...claimed].every(([key, item]) => allows(granted.get(key), item))
  }
  return typeof granted === 'string' && typeof claimed === 'string'
    ? matchesWildcard(granted, claimed)
    : isDeepStrictEqual(granted, claimed)
}

export function listOf(value: PlistValue | undefined): readonly PlistValue[] {
  if (value === undefined) return []
  return isArray(value) ? value : [value]
}

function contentOf({ content }: SignedContent): PlistDictionary | undefined {
  try {
    return parseDictionary(content)
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

/** A developer's certificate leads to Apple's root too, but cannot vouch for a profile. */
function signatureProblemOf({ problems: [problem], signer }: SignedContent): string | undefined {
  if (problem || signer?.kind === 'other-apple') return problem
  return `It is signed by “${signer?.name}”`
}

// What a bundle has beside its signatures: an Info.plist, a seal and a provisioning profile.

import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { fileAt, pathBelow, resolvePath } from '../core/tree.js'
import { plistToJson, stringAt } from '../formats/plist/value.js'
import type { Rule } from '../formats/seal/rules.js'
import { decodeSeal, type SealEntries, type SealEntry } from '../formats/seal/seal.js'
import { embeddedProfile } from '../kinds/bundle/profile.js'
import { type Bundle, type Code, childrenOf, placeAt } from '../kinds/code.js'
import type { VerifyOptions } from '../verify/signature.js'
import { sealBytes } from '../verify/signature.js'
import type { DamageLog, Details } from './inspection.js'

/** Version 1 is obsolete, and has no other field. */
export type SealDetails = {
  readonly version: 1 | 2
  readonly files?: number
  readonly symlinks?: number
  readonly nested?: number
  readonly rules?: Readonly<Record<string, string>>
}

export function bundleDetails({ path, layout }: Bundle): Details {
  return {
    identifier: stringAt(layout.info, 'CFBundleIdentifier'),
    version: stringAt(layout.info, 'CFBundleShortVersionString'),
    build: stringAt(layout.info, 'CFBundleVersion'),
    executable: pathBelow(path, layout.executable),
  }
}

function ruleText({ weight = 1, ...marks }: Rule): string {
  const set = Object.entries(marks).flatMap(([name, isSet]) => (isSet ? [name] : []))
  return [...set, `weight ${weight}`].join(', ')
}

export function inspectSeal(
  bundle: Bundle,
  damage: DamageLog,
): { bytes?: Buffer; details?: SealDetails; entries?: SealEntries } {
  const bytes = sealBytes(bundle)
  const read = bytes && damage.attempt('The resource seal', () => ({ seal: decodeSeal(bytes) }))
  if (!read?.seal) return { bytes, details: read && { version: 1 } }
  const { files2, rules2 } = read.seal
  const countOf = (field: keyof SealEntry): number =>
    [...files2.values()].filter((entry) => entry[field] !== undefined).length
  const [symlinks, nested] = [countOf('symlink'), countOf('requirement')]
  const rules = Object.fromEntries([...rules2].map(([pattern, rule]) => [pattern, ruleText(rule)]))
  const files = files2.size - symlinks - nested
  return { bytes, entries: files2, details: { version: 2, files, symlinks, nested, rules } }
}

/** Files that are sealed as code though they are not Mach-O, so that no search finds them. */
export function sealedPlainFiles(bundle: Bundle, entries: SealEntries = new Map()): Code[] {
  const { tree, layout } = bundle
  const known = new Set([layout.executable, ...childrenOf(bundle).map(({ path }) => path)])
  return [...entries].flatMap(([name, { requirement }]) => {
    const path = `${layout.root}/${name}`
    const isNew = requirement !== undefined && !known.has(path) && resolvePath(tree, path) === path
    const file = isNew && fileAt(tree, path)
    return file ? [{ ...placeAt(bundle, path), kind: 'file', file }] : []
  })
}

export async function profileDetails(
  bundle: Bundle,
  { trust }: VerifyOptions,
  damage: DamageLog,
): Promise<Details | undefined> {
  const profile = await embeddedProfile(bundle, trust)
  if (profile instanceof MachsealError) {
    return void damage.note(`The provisioning profile cannot be read. ${profile.message}`)
  }
  return (
    profile && {
      bundleId: profile.bundleId,
      teamId: profile.teamId,
      platforms: profile.platforms,
      expires: profile.expires?.toISOString(),
      certificates: profile.certificates.map((der) => toHex(digest('sha256', der))),
      entitlements: plistToJson(profile.entitlements),
    }
  )
}

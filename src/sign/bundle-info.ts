// The changes that signing makes to an Info.plist, where they are asked for or the store needs them.

import { MachsealError } from '../core/error.js'
import { isDictionary, type PlistDictionary, type PlistValue } from '../formats/plist/value.js'
import { bundleIdOf } from '../kinds/bundle/profile.js'
import { type Bundle, isExecutable, type Signable } from '../kinds/code.js'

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
  throw new MachsealError('usage', '--bundle-id needs exactly one app that has an identifier', {
    hint: 'Name one app or .ipa at a time.',
  })
}

/** An extension's identifier must extend its app's, so it follows. A framework keeps its own. */
export function renamedInfo(bundle: Bundle, top: Bundle, to: string): PlistDictionary {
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

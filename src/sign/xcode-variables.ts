// Xcode expands build settings such as $(PRODUCT_BUNDLE_IDENTIFIER) in an entitlements file before
// it calls `codesign`. A signature that holds one unexpanded grants a name that nothing has.

import { MachsealError } from '../core/error.js'
import { nameOf } from '../core/tree.js'
import {
  isArray,
  isDictionary,
  type PlistDictionary,
  type PlistValue,
} from '../formats/plist/value.js'
import { executablePath, type Signable } from '../kinds/code.js'
import { xcodeVariable } from '../kinds/macho/entitlements.js'

interface BuildFacts {
  readonly code: Signable
  readonly bundleId: string
  readonly teamId?: string
  /** What a provisioning profile puts before the bundle identifier. */
  readonly appIdPrefix?: string
}

const modifiers: ReadonlyMap<string, (value: string) => string> = new Map([
  ['lower', (value: string) => value.toLowerCase()],
  ['upper', (value: string) => value.toUpperCase()],
  ['rfc1034identifier', (value: string) => value.replace(/[^A-Za-z\d.-]/g, '-')],
  ['identifier', (value: string) => value.replace(/\W/g, '_')],
  ['c99extidentifier', (value: string) => value.replace(/[^\p{L}\p{N}_]/gu, '_')],
])

function settingsOf(facts: BuildFacts): ReadonlyMap<string, string | undefined> {
  const { code, bundleId, teamId, appIdPrefix = teamId } = facts
  const name = nameOf(code.path)
  return new Map([
    ['PRODUCT_BUNDLE_IDENTIFIER', bundleId],
    ['CFBundleIdentifier', bundleId],
    ['PRODUCT_NAME', code.kind === 'bundle' ? name.replace(/\.[^.]*$/, '') : name],
    ['EXECUTABLE_NAME', nameOf(executablePath(code))],
    ['DEVELOPMENT_TEAM', teamId],
    // Each prefix ends in a dot, and is empty in a build that has no team.
    ['TeamIdentifierPrefix', teamId ? `${teamId}.` : ''],
    ['AppIdentifierPrefix', appIdPrefix ? `${appIdPrefix}.` : ''],
  ])
}

export function expandVariables(entitlements: PlistDictionary, facts: BuildFacts): PlistDictionary {
  const settings = settingsOf(facts)

  function settingFor(variable: string): string {
    const [name = '', ...changes] = variable.slice(2, -1).split(':')
    let value = settings.get(name)
    for (const change of changes) value = value && modifiers.get(change)?.(value)
    if (value !== undefined) return value
    const known = [...settings].flatMap(([key, text]) => (text === undefined ? [] : [key]))
    const message = `The entitlements hold ${variable}, whose value only Xcode knows`
    throw new MachsealError('bad-entitlements', message, {
      hint: `Write the value in its place. These are expanded here: ${known.join(', ')}.`,
    })
  }

  // The second pass is for a variable whose name was made from another.
  const expandText = (text: string): string =>
    text.replace(xcodeVariable, settingFor).replace(xcodeVariable, settingFor)
  const expandAll = (values: PlistDictionary): PlistDictionary =>
    new Map([...values].map(([key, value]) => [expandText(key), expand(value)]))

  function expand(value: PlistValue): PlistValue {
    if (isDictionary(value)) return expandAll(value)
    if (isArray(value)) return value.map(expand)
    return typeof value === 'string' ? expandText(value) : value
  }

  return expandAll(entitlements)
}

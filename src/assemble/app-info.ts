// The Info.plist of an app that is made from a program. Its keys come in layers, each over the one
// before: the defaults, the program's own property list, the options, and the given property list.

import { defaults } from '../core/defaults.js'
import { defectOf, inFile, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import { readWhole, type Source } from '../core/source.js'
import { type Entry, nameOf } from '../core/tree.js'
import { appIconNames } from '../formats/asset-catalog.js'
import { upToNul } from '../formats/fields.js'
import { formatVersion } from '../formats/macho/platform.js'
import { embeddedInfoPlist, type Slice } from '../formats/macho/slice.js'
import { parseDictionary } from '../formats/plist/plist.js'
import {
  isDictionary,
  type PlistDictionary,
  type PlistValue,
  stringAt,
} from '../formats/plist/value.js'
import type { LabelledItem } from '../kinds/item.js'
import { versionInName } from './names.js'

export interface LabelledFile {
  readonly label: string
  readonly content: Source
}

export interface InfoSettings {
  readonly appName?: string
  readonly appVersion?: string
  readonly bundleId?: string
  readonly infoPlist?: LabelledFile
}

interface AppFacts {
  readonly source: LabelledItem
  /** Without `.app`. */
  readonly name: string
  readonly executable: string
  readonly slices: readonly Slice[]
  readonly iconFile?: string
  readonly resources: ReadonlyMap<string, Entry>
  /** The Info.plist that lies beside the program. */
  readonly own?: PlistDictionary
  readonly given?: PlistDictionary
}

type Keys = Readonly<Record<string, PlistValue | undefined>>

const xcodeVariable = /\$[({][A-Z_][^$)}]*[)}]/

export function readInfo({ label, content }: LabelledFile): PlistDictionary {
  return inFile(label, () => parseDictionary(readWhole(content, 'plistBytes')))
}

export function appInfo(
  facts: AppFacts,
  settings: InfoSettings,
): { readonly info: PlistDictionary; readonly notes: string[]; readonly findings: Finding[] } {
  const { source, name, slices, given } = facts
  const info = new Map<string, PlistValue>()
  const set = (keys: Keys): void => {
    for (const [key, value] of Object.entries(keys)) if (value !== undefined) info.set(key, value)
  }
  const merge = (keys: PlistDictionary = new Map()): void => {
    for (const [key, value] of keys) {
      // A template from Xcode has variables for the very keys that are generated here.
      const isVariable = typeof value === 'string' && xcodeVariable.test(value)
      if (!isVariable || !info.has(key)) info.set(key, value)
    }
  }
  const names = { CFBundleName: name, CFBundleDisplayName: name }
  const version = settings.appVersion?.replace(/^v/, '')
  set({
    ...names,
    CFBundleDevelopmentRegion: 'en',
    CFBundleInfoDictionaryVersion: '6.0',
    CFBundlePackageType: 'APPL',
    LSMinimumSystemVersion: minimumSystem(slices),
    NSHighResolutionCapable: true,
  })
  merge(inFile(source.label, () => embeddedInfo(slices)))
  merge(facts.own)
  // A tool's own property list may call it something else, which Gatekeeper would not open.
  set({ CFBundlePackageType: 'APPL', ...(settings.appName && names) })
  set({ CFBundleShortVersionString: version, CFBundleVersion: version })
  merge(given)
  set({
    CFBundleIdentifier: settings.bundleId,
    CFBundleExecutable: facts.executable,
    CFBundleIconFile: facts.iconFile,
  })

  const label = settings.infoPlist?.label ?? source.label
  requireIdentifier(info, source.label)
  requireUsableValues(info, label)
  const notes = []
  const stated = stringAt(info, 'CFBundleShortVersionString') ?? stringAt(info, 'CFBundleVersion')
  const named = versionInName(nameOf(source.name)) ?? versionInName(source.archiveName ?? '')
  const shown = stated ?? named ?? defaults.appVersion
  set({ CFBundleShortVersionString: shown, CFBundleVersion: info.get('CFBundleVersion') ?? shown })
  if (stated === undefined) notes.push(`No version was given, so it has ${shown}`)
  const catalog = facts.resources.get('Assets.car')
  if (catalog?.kind === 'file' && !info.has('CFBundleIconName')) {
    const icon = iconNameIn(catalog.content)
    set({ CFBundleIconName: icon })
    notes.push(
      icon
        ? `Its icon is ${icon}, from Assets.car`
        : 'No one icon was found in Assets.car. If it has one, name it in CFBundleIconName',
    )
  }
  const findings = []
  if (version !== undefined && shown !== version) {
    const message = phrase`Its CFBundleShortVersionString, ${shown}, overrides ${flag('appVersion')}`
    findings.push(finding('ignored-options', label, message, { hint: 'Remove one of the two.' }))
  }
  return { info, notes, findings }
}

/** Beside Xcode's AppIcon there may be others, which the app can switch to. */
function iconNameIn(catalog: Source): string | undefined {
  try {
    const names = appIconNames(readWhole(catalog, 'assetCatalogBytes'))
    return names.length === 1 ? names[0] : names.find((name) => name === 'AppIcon')
  } catch (error) {
    // The format is private, so a catalog that we cannot read may be a good one of a newer kind.
    defectOf(error)
    return undefined
  }
}

/** Apple silicon starts at macOS 11, so the Intel slice may run on older systems than the other. */
function minimumSystem(slices: readonly Slice[]): string | undefined {
  const versions = slices.map(({ minOs }) => minOs).filter(Boolean)
  return versions.length > 0 ? formatVersion(Math.min(...versions)).replace(/\.0$/, '') : undefined
}

function embeddedInfo(slices: readonly Slice[]): PlistDictionary | undefined {
  const bytes = slices.map(embeddedInfoPlist).find((found) => found?.some(Boolean))
  if (!bytes) return undefined
  // Some linkers pad the text with zeros.
  return parseDictionary(bytes.toString('latin1', 0, 1) === '<' ? upToNul(bytes) : bytes)
}

function requireIdentifier(info: PlistDictionary, path: string): void {
  const id = stringAt(info, 'CFBundleIdentifier')
  if (id !== undefined && /^[\w-]+(\.[\w-]+)*$/.test(id)) return
  const message = id ? `“${id}” is no bundle identifier` : 'An app needs a bundle identifier'
  throw new MachsealError('usage', message, {
    path,
    hint: phrase`Pass ${flag('bundleId')}, such as com.example.demo, and keep it in every release. macOS ties settings, permissions and updates to it.`,
  })
}

/** macOS reads these as text, and a number in their place can crash whatever reads it. */
const textKeys = ['CFBundleShortVersionString', 'CFBundleVersion', 'LSMinimumSystemVersion']

function variableIn(value: PlistValue): string | undefined {
  if (typeof value === 'string') return xcodeVariable.exec(value)?.[0]
  const inner = isDictionary(value) ? [...value].flat() : Array.isArray(value) ? value : []
  return inner.map(variableIn).find(Boolean)
}

function requireUsableValues(info: PlistDictionary, path: string): void {
  const refuse = (message: string, hint: string): never => {
    throw new MachsealError('bad-plist', message, { path, hint })
  }
  for (const [key, value] of info) {
    const variable = variableIn(value)
    if (variable)
      refuse(`${key} holds ${variable}, which only Xcode fills in`, 'Write the value out.')
    if (textKeys.includes(key) && typeof value !== 'string') {
      refuse(`${key} is not a string`, 'Put its value between <string> and </string>.')
    }
  }
}

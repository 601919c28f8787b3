// What App Store Connect refuses in an app, as far as that can be seen offline. Apple publishes no
// list, so each rule comes from public reports of an ITMS code. A rule with few reports is a
// warning, and so is one that applies only to TestFlight.

import { MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'
import { readBytes, type Source } from '../core/source.js'
import { fileAt, nameOf, resolvePath, walk } from '../core/tree.js'
import {
  familyOf,
  formatVersion,
  PLATFORM_IOS,
  packVersion,
  parseVersion,
} from '../formats/macho/platform.js'
import { isDictionary, type PlistDictionary, stringAt } from '../formats/plist/value.js'
import { embeddedProfile, listOf } from '../kinds/bundle/profile.js'
import { isLaunched } from '../kinds/bundle/program.js'
import { allCode, type Bundle, type Code, isExecutable, placeAt } from '../kinds/code.js'
import {
  applicationIdentifier,
  appSandbox,
  deviceApplicationIdentifier,
} from '../kinds/macho/entitlements.js'
import { isDeviceApp, isForMac } from '../kinds/macho/kind.js'
import {
  allClaims,
  type CheckedCode,
  forEachCode,
  grants,
  isOuter,
  type RuleInput,
} from './rule.js'
import { storePackageFindings } from './store-package-rules.js'

/** The finding, Apple's number for it, the message, and the severity if that is no error. */
type Refusal = readonly [FindingCode, number, string, Finding['severity']?]

/** Since this day, an app for iOS or its kin must be built with SDK 26. */
const sdk26Deadline = new Date('2026-04-28')
const simulators = [7, 8, 9, 12]
const versionKeys = ['CFBundleShortVersionString', 'CFBundleVersion']

function isApp(code: Code): code is Bundle {
  return code.kind === 'bundle' && /\.app$/i.test(code.path)
}

export async function appStoreFindings(input: RuleInput): Promise<Finding[]> {
  const apps = input.subjects.flatMap((subject) =>
    isApp(subject.code) && isOuter(subject) ? [subject.code] : [],
  )
  const withoutApp = input.codes.filter(
    (code) => !allCode([code]).some((inner) => isApp(inner) || inner.kind === 'unreadable'),
  )
  // An .ipa has more code beside its app, such as SwiftSupport, which stays as Apple signed it.
  const ofApps = forEachCode(async (subject) => {
    const { code, holders } = subject
    const app = apps.find((one) => one === code || holders.includes(one))
    if (!app) return []
    const isMac = isForMac(app) || app.layout.style !== 'flat'
    const refusals = [
      ...(await signatureRefusals(subject, isMac, input)),
      ...(code.kind === 'bundle' && isLaunched(code) ? versionRefusals(code, app) : []),
      ...(isMac ? macRefusals(subject, app) : deviceRefusals(subject, app, input.now)),
    ]
    return refusals.map(([kind, number, message, severity]) =>
      finding(kind, code.label, `${message} (ITMS-${number})`, { severity }),
    )
  })
  return [
    ...withoutApp.map(({ label }) =>
      finding('store-contents', label, 'It holds no app', {
        hint: 'Give an app, an .ipa, or the package of a Mac app.',
      }),
    ),
    ...(await ofApps(input)),
    ...apps.flatMap(quarantineFindings),
    ...(await forEachCode(storePackageFindings)(input)),
  ]
}

async function signatureRefusals(
  subject: CheckedCode,
  isMac: boolean,
  { trust }: RuleInput,
): Promise<Refusal[]> {
  const { code } = subject
  const claims = code.machO ? allClaims(subject) : []
  const refusals: Refusal[] = []
  const other = claims.find(({ signer }) => signer?.kind !== 'distribution')
  if (other) {
    const how = other.signer ? `by “${other.signer.name}”` : 'ad hoc'
    // For the Mac, the public reports name only executables, so other code is not judged.
    const severity = isMac && !isExecutable(code) ? 'warning' : 'error'
    refusals.push(['store-signature', 90034, `It is signed ${how}, not for the store`, severity])
  }
  if (code.kind !== 'bundle' || !isExecutable(code)) return refusals
  const profile = await embeddedProfile(code, trust)
  if (profile && !(profile instanceof MachsealError) && profile.namesDevices) {
    refusals.push(['store-signature', 90161, 'Its profile is not one for the App Store'])
  }
  if (!isMac || claims.length === 0) return refusals
  const hasId = claims.every(({ entitlements }) => entitlements?.has(applicationIdentifier))
  const barsTestFlight = (number: number, fault: string): number =>
    refusals.push(['store-signature', number, `${fault}, which bars TestFlight`, 'warning'])
  if (profile && !hasId) barsTestFlight(90886, `It has a profile, but no ${applicationIdentifier}`)
  if (!profile && isOuter(subject)) barsTestFlight(90889, 'It has no provisioning profile')
  else if (!profile && hasId) barsTestFlight(90885, 'It has an app ID, but no profile')
  return refusals
}

function versionRefusals(bundle: Bundle, app: Bundle): Refusal[] {
  const isExtension = /\.appex$/i.test(bundle.path)
  if (bundle !== app && !isExtension) return []
  return versionKeys.flatMap((key): Refusal[] => {
    const [own = '', apps = ''] = [bundle, app].map(({ layout }) => stringAt(layout.info, key))
    if (own !== apps) {
      return [['store-info', 90473, `Its ${key} is “${own}”, and the app’s “${apps}”`, 'warning']]
    }
    if (isExtension || /^\d+(\.\d+){0,2}$/.test(own)) return []
    return [['store-info', 90060, `Its ${key} “${own}” is not one to three integers`, 'warning']]
  })
}

function macRefusals(subject: CheckedCode, app: Bundle): Refusal[] {
  const { code } = subject
  const claims = isExecutable(code) ? allClaims(subject) : []
  const refusals: Refusal[] = []
  if (claims.some((one) => !grants(one, appSandbox))) {
    refusals.push(['no-sandbox', 90296, 'It is not sandboxed', 'error'])
  }
  if (claims.some(({ entitlements }) => entitlements?.has(deviceApplicationIdentifier))) {
    const message = `It has the entitlement ${deviceApplicationIdentifier}, which is for iOS`
    refusals.push(['store-signature', 90285, message, 'warning'])
  }
  if (code !== app) return refusals
  const { info } = app.layout
  if (!stringAt(info, 'LSApplicationCategoryType')?.startsWith('public.app-category.')) {
    refusals.push(['store-info', 90242, 'It has no valid LSApplicationCategoryType'])
  }
  if (!mayHaveLargeIcon(app)) {
    refusals.push(['store-contents', 90236, 'It has no icon of 512 by 512 points at 2x'])
  }
  const minimum = parseVersion(stringAt(info, 'LSMinimumSystemVersion') ?? '')
  const slices = app.machO?.slices ?? []
  const isArmOnly = slices.length > 0 && slices.every((slice) => familyOf(slice) === 'arm64')
  if (isArmOnly && (minimum ?? slices[0]?.minOs ?? 0) < packVersion(12)) {
    const message = 'It is only for arm64, so its LSMinimumSystemVersion must be 12.0 or later'
    refusals.push(['store-info', 90869, message])
  }
  return refusals
}

function resource({ tree, layout }: Bundle, name: string): Source | undefined {
  const path = resolvePath(tree, `${layout.root}/${layout.resources}${name}`)
  return path === undefined ? undefined : fileAt(tree, path)?.content
}

/** An asset catalog is not looked into. An .icns file is a list of a type, a size and an image. */
function mayHaveLargeIcon(app: Bundle): boolean {
  const { info } = app.layout
  if (info.has('CFBundleIconName') && resource(app, 'Assets.car')) return true
  const name = stringAt(info, 'CFBundleIconFile')
  const icons = name && (resource(app, `${name}.icns`) ?? resource(app, name))
  if (!icons) return false
  const mostIcons = 64
  for (let at = 8, count = 0; at + 8 <= icons.size && count < mostIcons; count++) {
    const header = readBytes(icons, at, 8)
    if (header.toString('latin1', 0, 4) === 'ic10') return true
    at += header.readUInt32BE(4)
  }
  return false
}

function deviceRefusals({ code, holders }: CheckedCode, app: Bundle, now: Date): Refusal[] {
  const refusals: Refusal[] = []
  if (code.machO?.slices.some(({ platform }) => simulators.includes(platform))) {
    refusals.push(['store-contents', 90087, 'It has a slice for a simulator', 'warning'])
  }
  if (code.kind === 'mach-o' && !nameOf(code.path).startsWith('libswift')) {
    refusals.push(['store-contents', 90171, 'It is code that lies in no framework', 'warning'])
  }
  if (code.kind !== 'bundle') return refusals
  // An extension of a watch app does keep its own frameworks.
  const isForIos = code.machO?.slices.some(({ platform }) => platform === PLATFORM_IOS) ?? false
  if (isForIos && /\.appex$/i.test(code.path) && code.tree.list(code.path).has('Frameworks')) {
    refusals.push(['store-contents', 90206, 'It is an extension, and has a Frameworks folder'])
  }
  const parent = holders.at(-1)
  if (isForIos && parent && /\.appex$/i.test(parent.path)) {
    refusals.push(['store-contents', 90205, 'It is a bundle inside an extension'])
  }
  if (code !== app) return refusals
  return [...refusals, ...buildRefusals(app, now), ...(isForIos ? iosRefusals(app) : [])]
}

function buildRefusals(app: Bundle, now: Date): Refusal[] {
  const refusals: Refusal[] = []
  const absent = ['DTXcode', 'DTSDKName'].filter((key) => !app.layout.info.has(key))
  if (absent.length > 0) refusals.push(['store-info', 90534, `It has no ${absent.join(' or ')}`])
  const old = app.machO?.slices.find(({ sdk }) => sdk < packVersion(26))
  if (old && now >= sdk26Deadline && isDeviceApp(app)) {
    const message = `It was built with the ${formatVersion(old.sdk)} SDK, not with 26 or later`
    refusals.push(['store-contents', 90725, message])
  }
  if (app.tree.list(app.path).has('iTunesMetadata.plist')) {
    refusals.push(['store-contents', 90047, 'It holds an iTunesMetadata.plist'])
  }
  return refusals
}

function namesIcon(info: PlistDictionary): boolean {
  const primaries = ['CFBundleIcons', 'CFBundleIcons~ipad'].map((key) => {
    const icons = info.get(key)
    return isDictionary(icons) ? icons.get('CFBundlePrimaryIcon') : undefined
  })
  return [info, ...primaries].some((one) => isDictionary(one) && one.has('CFBundleIconName'))
}

function iosRefusals(app: Bundle): Refusal[] {
  const { info } = app.layout
  const refusals: Refusal[] = []
  if (!namesIcon(info)) refusals.push(['store-info', 90713, 'It has no CFBundleIconName'])
  if (!resource(app, 'Assets.car')) refusals.push(['store-contents', 90546, 'It has no Assets.car'])
  const isForIpad = listOf(info.get('UIDeviceFamily')).some((family) => String(family) === '2')
  const key = 'UISupportedInterfaceOrientations'
  const orientations = new Set(listOf(info.get(`${key}~ipad`) ?? info.get(key)))
  const isResizable = isForIpad && info.get('UIRequiresFullScreen') !== true
  if (isResizable && orientations.size > 0 && orientations.size < 4) {
    refusals.push(['store-info', 90474, 'It lacks some of the iPad’s orientations', 'warning'])
  }
  return refusals
}

function quarantineFindings(app: Bundle): Finding[] {
  for (const [path, { attributes }] of walk(app.tree, app.path)) {
    if (!attributes?.has('com.apple.quarantine')) continue
    const message = 'It has the attribute com.apple.quarantine (ITMS-91109)'
    const hint = 'Sign the app again, which drops its extended attributes.'
    return [finding('store-contents', placeAt(app, path).label, message, { hint })]
  }
  return []
}

// electron-builder's own signing settings, as options of ours. It chooses the entitlements of each
// file in `MacTargetHelper.getOptionsForFile` of app-builder-lib, and we make the same choices.

import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { inFile } from '../../core/error.js'
import { pathBelow } from '../../core/tree.js'
import { parseEntitlements } from '../../formats/plist/entitlements.js'
import { type PlistDictionary, plistFromJson, stringAt } from '../../formats/plist/value.js'
import { encodeXmlPlist } from '../../formats/plist/xml.js'
import { bundleIdOf, parseProfile } from '../../kinds/bundle/profile.js'
import { type Bundle, type Code, isExecutable, isSignable } from '../../kinds/code.js'
import { openCode } from '../../kinds/discover.js'
import {
  applicationIdentifier,
  appSandbox,
  teamIdentifier,
} from '../../kinds/macho/entitlements.js'
import type { Settings } from '../../options/settings.js'
import type { SigningRule } from '../../options/signing.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { Selection } from '../../sign/selection.js'
import { diskTree } from '../../system/disk-tree.js'
import { readSettingsFile } from '../../system/files.js'

type Patterns = string | readonly string[] | ((path: string) => boolean) | null

/** Version 26 has these directly under `mac`, `mas` and `masDev`, and version 27 under their `sign`. */
export interface SignConfig {
  readonly identity?: string | null
  readonly entitlements?: string | null
  readonly entitlementsInherit?: string | null
  readonly entitlementsLoginHelper?: string | null
  readonly requirements?: string | null
  readonly provisioningProfile?: string | null
  readonly hardenedRuntime?: boolean | null
  readonly preAutoEntitlements?: boolean | null
  /** Version 27 calls it `ignore`. */
  readonly signIgnore?: Patterns
  readonly ignore?: Patterns
}

type PlatformConfig = (SignConfig & { readonly sign?: unknown }) | null

export interface BuilderConfig {
  readonly mac?: PlatformConfig
  readonly mas?: PlatformConfig
  readonly masDev?: PlatformConfig
}

/** One app, as electron-builder would sign it. */
export interface Build {
  readonly path: string
  readonly isForAppStore: boolean
  readonly config: SignConfig
  readonly projectDir: string
  readonly buildResourcesDir: string
}

type Entitlements = NonNullable<Settings['entitlements']>

/** What electron-builder gives every executable for which the project has no file. */
const builderDefaults: Entitlements = {
  'com.apple.security.cs.allow-jit': true,
  'com.apple.security.cs.allow-unsigned-executable-memory': true,
  'com.apple.security.cs.disable-library-validation': true,
}

/** electron-builder never signs these, so they keep the entitlements that they came with. */
const neverSigned =
  /^Contents\/PlugIns|\.kext(\/|$)|\/node_modules\/(puppeteer\/\.local-chromium|playwright(-firefox)?\/\.local-browsers)/

/** `mas` overrides `mac`, and `masDev` overrides both. The output folder is named for the target. */
export function signConfigOf(
  { mac, mas, masDev }: BuilderConfig,
  appOutDir: string,
  isForAppStore: boolean,
): SignConfig {
  const isDevelopment = isForAppStore && basename(appOutDir).startsWith('mas-dev')
  const levels = [mac, isForAppStore && mas, isDevelopment && masDev]
  // In both versions `sign` may also be a function, or the path of one.
  const entries = levels
    .flatMap((level) => (level ? [level, typeof level.sign === 'object' ? level.sign : null] : []))
    .flatMap((level) => Object.entries(level ?? {}))
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** The file in the first folder that has it. If none has, reading it will say so. */
export function findFile(
  name: string | null | undefined,
  ...folders: string[]
): string | undefined {
  if (!name) return undefined
  const paths = folders.map((folder) => resolve(folder, name))
  return paths.find(existsSync) ?? paths[0]
}

function foundByName(build: Build, ending: string): string | undefined {
  const name = `entitlements.${build.isForAppStore ? 'mas' : 'mac'}${ending}`
  return [resolve(build.buildResourcesDir, name)].find(existsSync)
}

function isIgnored({ config, path }: Build, below: string): boolean {
  const given = config.ignore ?? config.signIgnore ?? []
  const file = join(path, below)
  if (neverSigned.test(below)) return true
  if (typeof given === 'function') return given(file)
  return [given].flat().some((pattern) => pattern !== '' && new RegExp(pattern).test(file))
}

/** The code in a bundle and in its bundles. electron-builder looks into no archive. */
function nestedCode(bundle: Bundle): Code[] {
  return bundle.children.flatMap((code) =>
    code.kind === 'bundle' ? [code, ...nestedCode(code)] : [code],
  )
}

/** A rule for each nested executable. One glob could not leave out all that must be left out. */
function nestedRules(
  app: Bundle,
  build: Build,
  entitlementsFor: (below: string) => Entitlements | undefined,
  { exclude = [], shallow }: Settings,
): SigningRule[] {
  if (shallow) return []
  const selection = new Selection({ rules: [], exclude })
  return nestedCode(app).flatMap((code) => {
    const below = pathBelow(app.label, code.label) ?? ''
    if (!isSignable(code) || !isExecutable(code) || isIgnored(build, below)) return []
    if (selection.isExcluded(code, app.label, app)) return []
    const entitlements = entitlementsFor(below)
    return entitlements ? [{ match: below.replace(/[\\*?[\]{}!+@|]/g, '\\$&'), entitlements }] : []
  })
}

/** A profile grants nothing to an app that does not name it, so @electron/osx-sign adds the names. */
async function tiedToProfile(
  given: Entitlements | undefined,
  path: string,
  app: Bundle,
  settings: Settings,
  context: Context,
): Promise<string> {
  const { trust } = await verifyOptionsOf(settings, context)
  const profile = await parseProfile(path, readSettingsFile(path), await trust())
  const values =
    typeof given === 'string'
      ? inFile(given, () => parseEntitlements(readSettingsFile(given))).values
      : (plistFromJson(given ?? {}) as PlistDictionary)
  const team = stringAt(profile.entitlements, teamIdentifier)
  const tied = new Map(values)
  if (!tied.has(applicationIdentifier)) {
    const bundleId = settings.bundleId ?? bundleIdOf(app.layout.info)
    tied.set(applicationIdentifier, `${profile.prefix}.${bundleId}`)
  }
  if (team && !tied.has(teamIdentifier)) tied.set(teamIdentifier, team)
  return Buffer.from(encodeXmlPlist(tied)).toString()
}

/** Our own settings win over electron-builder's, option by option, and our rules over its rules. */
export async function withBuilderSettings(
  build: Build,
  settings: Settings,
  context: Context,
): Promise<Settings> {
  const { config, isForAppStore, projectDir, buildResourcesDir } = build
  const tree = diskTree(build.path)
  const [app] = await openCode({ tree, path: tree.name, label: tree.name }, context)
  if (app?.kind !== 'bundle') return settings

  const named = (name: string | null | undefined): string | undefined =>
    findFile(name, context.cwd, projectDir, buildResourcesDir)
  // Those defaults have no sandbox, so the store would refuse them.
  const defaults = isForAppStore || settings.preset === 'none' ? undefined : builderDefaults
  const inherited =
    named(config.entitlementsInherit) ?? foundByName(build, '.inherit.plist') ?? defaults
  const entitlementsFor = (below: string): Entitlements | undefined =>
    below.includes('Library/LoginItems') ? named(config.entitlementsLoginHelper) : inherited
  const ofApp =
    named(config.entitlements) ??
    foundByName(build, '.plist') ??
    (isForAppStore && inherited ? { [appSandbox]: true } : defaults)
  // An ad hoc signature cannot hold a profile's entitlements.
  const profile = settings.profile || settings.adHoc ? undefined : named(config.provisioningProfile)
  const isTied = profile !== undefined && config.preAutoEntitlements !== false
  const requirements = isForAppStore
    ? undefined
    : findFile(config.requirements, buildResourcesDir, projectDir)
  if (config.hardenedRuntime === false && !isForAppStore && !settings.adHoc) {
    const message = 'warning: hardenedRuntime is false, but the notary demands it, so it is enabled'
    context.report({ type: 'notice', message })
  }
  return {
    ...settings,
    entitlements:
      settings.entitlements ??
      (isTied ? await tiedToProfile(ofApp, profile, app, settings, context) : ofApp),
    requirements: settings.requirements ?? requirements,
    profile: profile ? [profile] : settings.profile,
    // For the store, electron-builder hardens only on request.
    flags: settings.flags ?? (isForAppStore && config.hardenedRuntime !== true ? [] : undefined),
    rules: [...nestedRules(app, build, entitlementsFor, settings), ...(settings.rules ?? [])],
  }
}

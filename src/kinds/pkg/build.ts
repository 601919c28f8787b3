// Builds a product package with one component, as `pkgbuild` and `productbuild` do.

import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { inFile, MachsealError } from '../../core/error.js'
import { flag, phrase, type Text } from '../../core/phrase.js'
import { bytesSource, readStart, readWhole, type Source } from '../../core/source.js'
import { decodeText } from '../../core/text.js'
import { fileAt, joinPath, pathBelow, resolvePath } from '../../core/tree.js'
import { type Bom, encodeBom, nameOnlyFolder } from '../../formats/bom/bom.js'
import { writeCpio } from '../../formats/cpio.js'
import { type Component, encodeDistribution, encodePackageInfo } from '../../formats/installer.js'
import { isMachOCode } from '../../formats/macho/macho.js'
import { familyOf, parseVersion } from '../../formats/macho/platform.js'
import { writeXar } from '../../formats/xar/members.js'
import { entryOf, slug, type Times, type TreeItem } from '../item.js'
import { factsOf, type ItemFacts, installedModes } from './component.js'
import {
  compressPayload,
  describePayload,
  listInstalled,
  listScripts,
  type PayloadItem,
  totalsOf,
} from './payload.js'
import { firstOnSystemVolume, installedPath } from './places.js'

/** RTF or HTML by the extension of its name, and otherwise plain text. */
interface InstallerText {
  readonly name: string
  readonly content: Source
}

export interface PackPackageOptions extends Times {
  readonly identifier?: string
  readonly version?: string
  readonly title?: string
  readonly installLocation?: string
  /** A folder with `preinstall`, `postinstall` or both, and anything that they need. */
  readonly scripts?: TreeItem
  readonly welcome?: InstallerText
  readonly readme?: InstallerText
  readonly license?: InstallerText
  readonly conclusion?: InstallerText
  readonly minimumOs?: string
}

const textRoles = ['welcome', 'readme', 'license', 'conclusion'] as const
const macArchitectures = ['arm64', 'x86_64']

function usage(message: string, hint: Text): never {
  throw new MachsealError('usage', message, { hint })
}

function resolveComponent(
  facts: ItemFacts,
  options: PackPackageOptions,
): Pick<Component, 'identifier' | 'version' | 'installLocation'> & { minimumOs?: string } {
  const identifier =
    options.identifier ||
    facts.identifier ||
    usage(
      'Nothing gives the package an identifier',
      phrase`Pass ${flag('pkgIdentifier', 'com.example.name')}.`,
    )
  const installLocation =
    options.installLocation ||
    facts.installLocation ||
    usage(
      'A bundle that is not an app has no usual place',
      phrase`Pass ${flag('pkgInstallLocation')}.`,
    )
  if (!installLocation.startsWith('/') || installLocation.split('/').includes('..')) {
    usage(
      `The install location ${JSON.stringify(installLocation)} is not a full path`,
      phrase`Pass ${flag('pkgInstallLocation')} with a path such as /usr/local.`,
    )
  }
  const minimumOs = options.minimumOs || facts.minimumOs
  if (minimumOs !== undefined && parseVersion(minimumOs) === undefined) {
    usage(
      `The minimum macOS ${JSON.stringify(minimumOs)} is not a version`,
      phrase`Give one such as 11.0, in ${flag('pkgMinimumOs')} or in LSMinimumSystemVersion.`,
    )
  }
  // "0" is what pkgbuild gives a package with no version.
  return {
    identifier,
    version: options.version || facts.version || '0',
    installLocation,
    minimumOs,
  }
}

/**
 * The architectures of the main executable, or else of any code. If none are listed, Installer asks
 * for Rosetta.
 */
function architecturesOf(bom: Bom, { executable }: ItemFacts): string[] {
  const main = executable === undefined ? [] : (bom.get(`./${executable}`)?.slices ?? [])
  const slices = main.length > 0 ? main : [...bom.values()].flatMap((record) => record.slices)
  const families = new Set(slices.map(familyOf))
  const found = macArchitectures.filter((name) => families.has(name))
  return found.length > 0 ? found : macArchitectures
}

/** Installer tells the format of a text by its extension. */
export function textResource(
  role: string,
  { name, content }: InstallerText,
): { file: string; content: Source } {
  if (/\.rtf$/i.test(name)) return { file: `${role}.rtf`, content }
  if (/\.html?$/i.test(name)) return { file: `${role}.html`, content }
  const text = inFile(name, () => decodeText(readWhole(content, 'settingsBytes')))
  return { file: `${role}.txt`, content: bytesSource(Buffer.from(text)) }
}

/** All that is known of a package before its files are read. */
interface PackagePlan {
  readonly facts: ItemFacts
  readonly settings: Pick<Component, 'identifier' | 'version' | 'installLocation'>
  readonly items: readonly PayloadItem[]
  readonly scriptItems: readonly PayloadItem[] | undefined
  readonly resources: readonly { role: string; file: string; content: Source }[]
  readonly folder: string
  manifests(bom: Bom): { packageInfo: Buffer; distribution: Buffer }
}

function requireWritablePlaces(items: readonly PayloadItem[], location: string): void {
  const path = firstOnSystemVolume(
    items.map(({ name, entry }) => [installedPath(location, name), entry] as const),
  )
  if (path === undefined) return
  usage(
    `The package would install ${JSON.stringify(path)} on the system volume, which is read-only`,
    phrase`Install below /Applications, /Library, /usr/local or /opt: move the file, or pass ${flag('pkgInstallLocation')}.`,
  )
}

export function planPackage(item: TreeItem, options: PackPackageOptions): PackagePlan {
  const facts = factsOf(item, options.installLocation)
  const { minimumOs, ...settings } = resolveComponent(facts, options)
  const scripts = options.scripts ? scriptsIn(options.scripts) : []
  const resources = textRoles.flatMap((role) =>
    options[role] ? [{ role, ...textResource(role, options[role]) }] : [],
  )
  const folder = `${slug(settings.identifier)}.pkg`
  const { installLocation } = settings
  const items = listInstalled(facts.payload, installedModes(facts, installLocation), options)
  requireWritablePlaces(items, installLocation)
  return {
    facts,
    settings,
    resources,
    folder,
    items,
    scriptItems: options.scripts && listScripts(options.scripts, options),
    manifests(bom) {
      const component = { ...settings, scripts, bundles: facts.bundles, totals: totalsOf(bom) }
      const title = options.title || facts.title
      const architectures = architecturesOf(bom, facts)
      const texts = new Map(resources.map(({ role, file }) => [role, file]))
      const product = { title, component, folder, architectures, minimumOs, texts }
      return {
        packageInfo: encodePackageInfo(component),
        distribution: encodeDistribution(product),
      }
    },
  }
}

/** Refuses all that `packPackage` would, without compressing anything. */
export function checkPackage(item: TreeItem, options: PackPackageOptions): void {
  const { items, manifests } = planPackage(item, options)
  writeCpio(items)
  manifests(new Map())
}

/** An unsigned product package of an app, another bundle, a bare tool or a folder's contents. */
export async function packPackage(
  item: TreeItem,
  options: PackPackageOptions,
  context: Context,
): Promise<Source> {
  const { items, scriptItems, resources, folder, manifests } = planPackage(item, options)
  const members = new Draft()
  const add = (path: string, content: Source): void =>
    members.put(path, { kind: 'file', mode: 0o644, mtime: options.time.getTime(), content })
  for (const { file, content } of resources) add(`Resources/${file}`, content)

  const payload = await compressPayload(items, context)
  const bom = await describePayload(
    items,
    ({ name }) => (name === '.' ? nameOnlyFolder : undefined),
    context.signal,
  )
  const { packageInfo, distribution } = manifests(bom)
  add(`${folder}/Bom`, bytesSource(encodeBom(bom)))
  add(`${folder}/Payload`, payload)
  if (scriptItems) add(`${folder}/Scripts`, await compressPayload(scriptItems, context))
  add(`${folder}/PackageInfo`, bytesSource(packageInfo))
  add('Distribution', bytesSource(distribution))
  return writeXar(members.changes(), options.time, context.signal)
}

const scriptNames = ['preinstall', 'postinstall']

function firstLine(content: Source): string {
  return readStart(content, 512).toString('latin1').replace(/\n.*/s, '')
}

function requireRunnable(path: string, content: Source): void {
  if (isMachOCode(content)) return
  const refuse = (problem: string, hint: string): never => {
    throw new MachsealError('usage', `A Mac cannot run the script: ${problem}`, { path, hint })
  }
  const line = firstLine(content)
  if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(line)) {
    refuse('it starts with a byte order mark', 'Save it as UTF-8 without one.')
  }
  if (!line.startsWith('#!')) refuse('it has no #! line', 'Start it with #!/bin/sh.')
  if (line.includes('\r')) {
    refuse(
      'its #! line ends in CRLF',
      'Save it with LF line ends, and set eol=lf in .gitattributes.',
    )
  }
}

/** The scripts that Installer is to run. One that would fail on every Mac is refused. */
export function scriptsIn(folder: TreeItem): string[] {
  entryOf(folder)
  const found = scriptNames.filter((name) => {
    const path = joinPath(folder.name, name)
    const resolved = resolvePath(folder.tree, path)
    const isInside = resolved !== undefined && pathBelow(folder.name, resolved) !== undefined
    const script = isInside ? fileAt(folder.tree, resolved) : undefined
    if (script) requireRunnable(path, script.content)
    else if (folder.tree.list(folder.name).has(name)) {
      throw new MachsealError('usage', 'The script is not a file inside the scripts folder', {
        path,
        hint: 'Put the script itself there.',
      })
    }
    return script
  })
  if (found.length > 0) return found
  throw new MachsealError('usage', 'The scripts folder has no preinstall and no postinstall', {
    path: folder.name,
    hint: 'Name a folder with one of them or both, without an extension.',
  })
}

// Builds a component as `pkgbuild` does, and a product package around it.

import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase, type Text } from '../../core/phrase.js'
import { bytesSource, readStart, type Source } from '../../core/source.js'
import { fileAt, joinPath, nameOf, pathBelow, resolvePath } from '../../core/tree.js'
import { type Bom, encodeBom, nameOnlyFolder } from '../../formats/bom/bom.js'
import { writeCpio } from '../../formats/cpio.js'
import { type Component, encodePackageInfo } from '../../formats/installer.js'
import { isMachOCode } from '../../formats/macho/macho.js'
import { parseVersion } from '../../formats/macho/platform.js'
import { entryOf, slug, type TreeItem } from '../item.js'
import { type ItemFacts, installedModes, installFactsOf } from './component.js'
import {
  compressPayload,
  describePayload,
  listInstalled,
  listScripts,
  type PayloadItem,
  totalsOf,
} from './payload.js'
import { firstOnSystemVolume, installedPath } from './places.js'
import {
  architecturesOf,
  layOutProduct,
  type PackedComponent,
  type ProductOptions,
  packProduct,
} from './product.js'

export interface PackPackageOptions extends ProductOptions {
  readonly installLocation?: string
  /** A folder with `preinstall`, `postinstall` or both, and anything that they need. */
  readonly scripts?: TreeItem
  /** The component's identifier, if `identifier` gives none. */
  readonly defaultIdentifier?: string
  readonly defaultTitle?: string
}

function usage(message: string, hint: Text): never {
  throw new MachsealError('usage', message, { hint })
}

function resolveComponent(
  facts: ItemFacts,
  options: PackPackageOptions,
): Pick<Component, 'identifier' | 'version' | 'installLocation'> & { minimumOs?: string } {
  const identifier =
    options.identifier ||
    options.defaultIdentifier ||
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

/** All that is known of a package before its files are read. */
interface PackagePlan {
  readonly facts: ItemFacts
  readonly settings: Pick<Component, 'identifier' | 'version' | 'installLocation'>
  readonly items: readonly PayloadItem[]
  readonly scriptItems: readonly PayloadItem[] | undefined
  readonly product: ProductOptions
  /** The component, with its PackageInfo added to `members`. */
  describe(bom: Bom, members: Draft): PackedComponent
}

function addMember(members: Draft, name: string, content: Source): void {
  members.put(name, { kind: 'file', mode: 0o644, mtime: 0, content })
}

/** Nothing is installed, so the component has no payload, as with `pkgbuild --nopayload`. */
export function isScriptsOnly({ tree, name }: TreeItem, options: PackPackageOptions): boolean {
  const isFolder = entryOf({ tree, name }).kind === 'directory'
  return (
    !!options.scripts &&
    isFolder &&
    [...tree.list(name).keys()].every((one) => /^\.(DS_Store|(git)?keep)$/.test(one))
  )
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
  const hasPayload = !isScriptsOnly(item, options)
  const given = options.installLocation ?? (hasPayload ? undefined : '/')
  const facts = installFactsOf(item, given)
  const { minimumOs, ...settings } = resolveComponent(facts, { ...options, installLocation: given })
  const scripts = options.scripts ? scriptsIn(options.scripts) : []
  const title = options.title || options.defaultTitle || facts.title
  const { installLocation } = settings
  const items = hasPayload
    ? listInstalled(facts.payload, installedModes(facts, installLocation), options)
    : []
  requireWritablePlaces(items, installLocation)
  return {
    facts,
    settings,
    items,
    scriptItems: options.scripts && listScripts(options.scripts, options),
    // Defaults must not take the place of what the user's own Distribution says.
    product: options.distribution ? options : { ...options, ...settings, title, minimumOs },
    describe(bom, members) {
      const totals = hasPayload ? totalsOf(bom) : undefined
      const component = { ...settings, scripts, bundles: facts.bundles, totals }
      addMember(members, 'PackageInfo', bytesSource(encodePackageInfo(component)))
      return {
        ...component,
        title,
        folder: `${slug(settings.identifier)}.pkg`,
        fileName: `${facts.kind === 'bundle' ? nameOf(item.name).replace(/\.[^.]*$/, '') : facts.title}.pkg`,
        installKBytes: totals?.installKBytes ?? 0,
        architectures: architecturesOf(bom, facts.executable),
        members: { tree: members, name: '' },
      }
    },
  }
}

/** Refuses all that `packPackage` would, without compressing anything. */
export function checkPackage(item: TreeItem, options: PackPackageOptions): void {
  const { items, product, describe } = planPackage(item, options)
  writeCpio(items)
  layOutProduct([describe(new Map(), new Draft())], product)
}

/** The plan without its list of files, whose memory is then free for encoding the Bom. */
async function withPayload(
  item: TreeItem,
  options: PackPackageOptions,
  context: Context,
): Promise<Omit<PackagePlan, 'items'> & { payload: Source | undefined; bom: Bom }> {
  const { items, ...plan } = planPackage(item, options)
  const payload = items.length > 0 ? await compressPayload(items, context) : undefined
  const bom = await describePayload(
    items,
    ({ name }) => (name === '.' ? nameOnlyFolder : undefined),
    context.signal,
  )
  return { ...plan, payload, bom }
}

/** An unsigned product package of an app, another bundle, a bare tool or a folder's contents. */
export async function packPackage(
  item: TreeItem,
  options: PackPackageOptions,
  context: Context,
): Promise<Source> {
  const { payload, bom, scriptItems, product, describe } = await withPayload(item, options, context)
  const members = new Draft()
  if (payload) {
    addMember(members, 'Bom', bytesSource(encodeBom(bom)))
    addMember(members, 'Payload', payload)
  }
  if (scriptItems) addMember(members, 'Scripts', await compressPayload(scriptItems, context))
  return packProduct([describe(bom, members)], product, context)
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

// What a package installs: which files, where, with which modes, and what it says about them.

import { defectOf, inFile, MachsealError } from '../../core/error.js'
import { readWhole } from '../../core/source.js'
import {
  type Entry,
  fileAt,
  joinPath,
  nameOf,
  parentOf,
  pathBelow,
  resolvePath,
  type Tree,
  walk,
} from '../../core/tree.js'
import type { BundleVersion } from '../../formats/installer.js'
import { isMachOCode, isProgram } from '../../formats/macho/macho.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import { stringAt } from '../../formats/plist/value.js'
import { sealName, signatureFolder } from '../../formats/seal/rules.js'
import { hasBundleExtension } from '../bundle/layout.js'
import { entryOf, isSetId, openMode, slug, type TreeItem } from '../item.js'
import { parseReleaseName, releaseNameOf } from './names.js'
import { installedPath, isFilteredOut, placeFolder } from './places.js'

export interface ItemFacts {
  /** A plain folder's contents are installed; anything else is installed itself. */
  readonly kind: 'bundle' | 'tool' | 'folder'
  readonly title: string
  readonly identifier?: string
  readonly version?: string
  readonly installLocation?: string
  /** True if nothing in the item tells where it belongs. */
  readonly isGuess?: boolean
  readonly minimumOs?: string
  /** The bundles that lie in no other. Installer replaces each whole, so no stale file breaks its seal. */
  readonly bundles: readonly BundleVersion[]
  /** The path of the main executable in the payload. */
  readonly executable?: string
  /** The folder whose contents are the payload. */
  readonly payload: TreeItem
}

type BundleFacts = Omit<ItemFacts, 'payload'>

/** Undefined unless the folder is a bundle. `path` is its path in the payload. */
function bundleFacts({ tree, name }: TreeItem, path: string): BundleFacts | undefined {
  const [, base, suffix] = /^(.+)\.([^.]+)$/s.exec(nameOf(name)) ?? []
  if (!base || !suffix) return undefined
  const extension = suffix.toLowerCase()
  const place = extension === 'framework' ? 'Resources' : 'Contents'
  const infoPath = resolvePath(tree, `${name}/${place}/Info.plist`)
  const file = infoPath === undefined ? undefined : fileAt(tree, infoPath)
  if (!infoPath || !file) {
    if (extension !== 'app') return undefined
    throw new MachsealError('bad-bundle', 'The app has no Contents/Info.plist', {
      path: name,
      hint: 'Only a macOS app can be installed from a package.',
    })
  }
  const info = inFile(infoPath, () => parseDictionary(readWhole(file.content, 'plistBytes')))
  const text = (key: string): string | undefined => stringAt(info, key)?.trim() || undefined
  const id = text('CFBundleIdentifier')
  const CFBundleShortVersionString = text('CFBundleShortVersionString')
  const CFBundleVersion = text('CFBundleVersion')
  return {
    kind: 'bundle',
    title: text('CFBundleDisplayName') ?? text('CFBundleName') ?? base,
    identifier: id,
    version: CFBundleShortVersionString ?? CFBundleVersion,
    installLocation: extension === 'app' ? '/Applications' : undefined,
    minimumOs: text('LSMinimumSystemVersion'),
    bundles: id ? [{ path, id, CFBundleShortVersionString, CFBundleVersion }] : [],
    executable: `${path}/Contents/MacOS/${text('CFBundleExecutable') ?? base}`,
  }
}

function bundlesIn(payload: TreeItem, folder = ''): BundleVersion[] {
  const { tree, name: top } = payload
  return [...tree.list(joinPath(top, folder))]
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .flatMap(([name, { kind }]) => {
      if (kind !== 'directory') return []
      const path = joinPath(folder, name)
      try {
        const facts = bundleFacts({ tree, name: joinPath(top, path) }, path)
        return facts?.bundles ?? bundlesIn(payload, path)
      } catch (error) {
        // A template may look like a broken bundle. It is installed as plain files.
        defectOf(error)
        return []
      }
    })
}

/** A folder that holds only the item. */
function folderAround(item: TreeItem): TreeItem {
  const folder = parentOf(item.name)
  const itself = new Map([[nameOf(item.name), entryOf(item)]])
  const list: Tree['list'] = (directory) =>
    directory === folder ? itself : item.tree.list(directory)
  return { tree: { list }, name: folder }
}

/** Leaves out the files that `pkgbuild` leaves out, unless a bundle's seal covers them. */
function filtered({ tree, name }: TreeItem): TreeItem {
  function isSealed(directory: string, child: string): boolean {
    const seal = fileAt(tree, joinPath(directory, `${signatureFolder}/${sealName}`))
    // The usual rules omit .DS_Store, and this is how their pattern for it ends.
    const isOmitted = (): boolean =>
      !!seal && readWhole(seal.content, 'plistBytes').includes('\\.DS_Store$')
    if (seal && !(child === '.DS_Store' && isOmitted())) return true
    return directory !== name && directory !== '' && isSealed(parentOf(directory), child)
  }
  const listings = new Map<string, ReadonlyMap<string, Entry>>()
  const list: Tree['list'] = (directory) => {
    const listing =
      listings.get(directory) ??
      new Map(
        [...tree.list(directory)].filter(
          ([child, entry]) => !isFilteredOut(child, entry) || isSealed(directory, child),
        ),
      )
    listings.set(directory, listing)
    return listing
  }
  return { tree: { list }, name }
}

/** With a location from the user, a folder's contents go there as they are. */
export function installFactsOf(item: TreeItem, givenLocation?: string): ItemFacts {
  const title = nameOf(item.name)
  const { product, version } = releaseNameOf(item)
  if (entryOf(item).kind !== 'directory') {
    return {
      kind: 'tool',
      title,
      identifier: withoutVersion(slug(title)),
      version,
      installLocation: '/usr/local/bin',
      bundles: [],
      payload: folderAround(item),
    }
  }
  const bundle = bundleFacts(item, title)
  if (bundle) return { ...bundle, payload: filtered(folderAround(item)) }
  const { folder, ...place } = givenLocation ? { folder: item } : placeFolder(item)
  const payload = filtered(folder)
  const bundles = bundlesIn(payload)
  const [app, otherApp] = bundles.filter(({ path }) => /\.app$/i.test(path))
  return {
    ...place,
    kind: 'folder',
    title,
    identifier: product || slug(title),
    version: version ?? (otherApp ? undefined : app?.CFBundleShortVersionString),
    bundles,
    payload,
  }
}

/** Installer knows an upgrade by its identifier, so that must be the same in the next release. */
export function withoutVersion(identifier: string): string {
  const { product, version } = parseReleaseName(identifier)
  return version && product ? product : identifier
}

const launchdJob = /\/Launch(Daemons|Agents)\/[^/]+\.plist$/i
/** launchd and the kernel load nothing from here that a group may write. */
const onlyRootWrites = /\/(Launch(Daemons|Agents)|PrivilegedHelperTools|[^/]+\.kext)(\/|$)/i
const settingsPlace = /\/(etc|var)(\/|$)/
const publicPlace = /^\/(Applications|usr\/local)(\/|$)/i

/**
 * The paths in a plain folder that keep their modes, since they may be private on purpose. Those
 * are data files and scripts, and the folders that hold nothing else.
 */
function privatePaths({ payload, bundles }: ItemFacts, location: string): Set<string> {
  const entries = [...walk(payload.tree, payload.name)]
  // If others can read no file at all, a strict umask has closed the folders, and they are opened.
  // Nothing tells which of the files are secret, so those stay closed.
  const isUmask = entries.every(([, { kind, mode }]) => kind !== 'file' || !(mode & 0o004))
  const bundlePaths = new Set(bundles.map(({ path }) => path))
  const isInBundle = (path: string): boolean =>
    path !== '' && (bundlePaths.has(path) || hasBundleExtension(path) || isInBundle(parentOf(path)))
  function mayBePrivate(below: string, entry: Entry): boolean {
    const installed = installedPath(location, below)
    if (isInBundle(below) || launchdJob.test(installed)) return false
    if (isSetId(entry)) return true
    if (isUmask && entry.kind === 'directory') return false
    if (settingsPlace.test(installed)) return true
    if (publicPlace.test(installed)) return false
    return entry.kind !== 'file' || !isMachOCode(entry.content)
  }
  const kept = new Set<string>()
  const leadToOpen = new Set<string>()
  for (const [path, entry] of entries.reverse()) {
    const below = pathBelow(payload.name, path) ?? path
    if (!leadToOpen.has(path) && mayBePrivate(below, entry)) kept.add(path)
    else leadToOpen.add(parentOf(path))
  }
  return kept
}

/** Letting others run a script that they can read gives nothing away. */
function isReadableProgram(entry: Entry): boolean {
  return entry.kind === 'file' && (entry.mode & 0o004) !== 0 && isProgram(entry.content)
}

/** Root will own each entry, so nobody else may write it, and others must be able to use it. */
export function installedModes(
  facts: ItemFacts,
  location: string,
): (path: string, entry: Entry) => number {
  const kept = facts.kind === 'folder' ? privatePaths(facts, location) : new Set()
  return (path, entry) => {
    const isSticky = entry.kind === 'directory' && (entry.mode & 0o1000) !== 0
    if (entry.kind === 'symlink' || isSticky) return entry.mode
    const below = pathBelow(facts.payload.name, path) ?? path
    const installed = installedPath(location, below)
    if (entry.kind === 'file' && launchdJob.test(installed)) return 0o644
    const searchable = entry.kind === 'directory' ? (entry.mode & 0o444) >> 2 : 0
    const isKept = kept.has(path) && !isReadableProgram(entry)
    const mode = isKept ? entry.mode | searchable : openMode(below, entry)
    return mode & (onlyRootWrites.test(installed) ? ~0o022 : ~0o002)
  }
}

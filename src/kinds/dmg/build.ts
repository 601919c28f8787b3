// Builds a disk image as users expect one: the app beside a link to Applications, in a tidy window.

import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { defectOf, MachsealError } from '../../core/error.js'
import { bytesSource, readWhole, type Source } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  type FileEntry,
  joinPath,
  nameOf,
  parentOf,
  pathBelow,
  type Tree,
  walk,
} from '../../core/tree.js'
import { encodeAlias } from '../../formats/finder/alias.js'
import { encodeWindow, type FinderWindow } from '../../formats/finder/ds-store.js'
import {
  finderFlagsOffset,
  finderInfoBytes,
  hfsName,
  kHasCustomIcon,
} from '../../formats/hfs/layout.js'
import { checkHfs, type ItemIdentity } from '../../formats/hfs/writer.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import { type PlistDictionary, stringAt } from '../../formats/plist/value.js'
import { encodeXmlPlist } from '../../formats/plist/xml.js'
import { finderInfoName, firstUserId } from '../../formats/volume.js'
import { isUnmistakableBundle } from '../bundle/detection.js'
import { asPacked, entryOf, openMode, type Times, type TreeItem } from '../item.js'
import { iconsOutside, type LayoutOptions, layOutWindow } from './window.js'
import { type DiskImageOptions, writeDiskImage } from './writer.js'

export interface PackDiskImageOptions extends LayoutOptions, Times {
  readonly volumeName: string
  /** An .icns file. */
  readonly volumeIcon?: Source
  readonly extraFiles?: readonly TreeItem[]
  /** The resources of a licence agreement. */
  readonly license?: PlistDictionary
}

const iconFile = '.VolumeIcon.icns'
const layoutFile = '.DS_Store'
const backgroundFolder = { name: '.background', id: firstUserId }
const backgroundId = firstUserId + 1

function isApp({ tree, name }: TreeItem): boolean {
  return /\.app$/i.test(name) && entryAt(tree, name)?.kind === 'directory'
}

function isPlainFolder({ tree, name }: TreeItem): boolean {
  if (name !== '' && entryAt(tree, name)?.kind !== 'directory') return false
  return !isUnmistakableBundle(name, (below) => !!entryAt(tree, joinPath(name, below)))
}

/** The owners and the umask of a build machine mean nothing on the Mac that mounts the image. */
function copyInto(volume: Draft, item: TreeItem, latest: number): void {
  const { tree, name } = item
  const top = entryOf(item)
  const base = nameOf(name)
  if (entryAt(volume, base)) {
    throw new MachsealError('usage', `The disk image would hold ${JSON.stringify(base)} twice`, {
      hint: 'Rename the extra file, or leave it out.',
    })
  }
  const copy = (path: string, entry: Entry): void =>
    volume.put(path, asPacked(entry, openMode(path, entry), latest))
  copy(base, top)
  for (const [path, entry] of walk(tree, name)) {
    copy(joinPath(base, pathBelow(name, path) ?? path), entry)
  }
}

function customIconAttributes(): ReadonlyMap<string, Uint8Array> {
  const finderInfo = Buffer.alloc(finderInfoBytes)
  finderInfo.writeUInt16BE(kHasCustomIcon, finderFlagsOffset)
  return new Map([[finderInfoName, finderInfo]])
}

/**
 * Whether users are to drag an app from among these to Applications, and have no link for it yet.
 * An app beside a package is its uninstaller or the like.
 */
function needsApplicationsLink(
  contents: readonly TreeItem[],
  extras: readonly TreeItem[],
): boolean {
  const isLink = (item: TreeItem): boolean => {
    const entry = entryOf(item)
    const leadsThere = entry.kind === 'symlink' && /^\/Applications\/?$/.test(entry.target)
    return leadsThere || /^applications$/i.test(nameOf(item.name))
  }
  const hasPackage = contents.some(({ name }) => /\.m?pkg$/i.test(name))
  return contents.some(isApp) && !hasPackage && ![...contents, ...extras].some(isLink)
}

interface ComposedVolume {
  readonly tree: Tree
  readonly options: DiskImageOptions
  /** Absent if the files came with their own layout. */
  readonly window?: FinderWindow
}

function composeVolume(item: TreeItem, options: PackDiskImageOptions): ComposedVolume {
  const { volumeName, volumeIcon, background, time, extraFiles = [] } = options
  const mtime = time.getTime()
  const volume = new Draft()
  const copy = (copied: TreeItem): void =>
    copyInto(volume, copied, options.clampTimes ? mtime : Number.POSITIVE_INFINITY)
  const putFile = (path: string, content: Source): void =>
    volume.put(path, { kind: 'file', mode: 0o644, mtime, content })

  const { tree, name: top } = item
  const contents = isPlainFolder(item)
    ? [...tree.list(top).keys()].sort().map((name) => ({ tree, name: joinPath(top, name) }))
    : [item]
  // The window shows them in this order, so the link comes right after the apps.
  const apps = needsApplicationsLink(contents, extraFiles) ? contents.filter(isApp) : []
  for (const app of apps) copy(app)
  if (apps.length > 0) {
    volume.put('Applications', { kind: 'symlink', mode: 0o755, mtime, target: '/Applications' })
  }
  for (const other of contents) if (!apps.includes(other)) copy(other)
  for (const extra of extraFiles) copy(extra)

  if (volumeIcon) putFile(iconFile, volumeIcon)

  const identities = new Map<string, ItemIdentity>()
  let alias: Uint8Array | undefined
  if (background) {
    const file = { name: nameOf(background.name), id: backgroundId }
    const path = joinPath(backgroundFolder.name, file.name)
    putFile(path, background.content)
    identities.set(backgroundFolder.name, { id: backgroundFolder.id, created: mtime })
    identities.set(path, { id: file.id, created: mtime })
    alias = encodeAlias({ volumeName, folder: backgroundFolder, file, created: time })
  }

  // A layout that came with the files stays, unless another is asked for.
  const asksForLayout =
    background ?? options.windowSize ?? options.iconSize ?? options.iconPositions?.size
  const isOurs = asksForLayout || !entryAt(volume, layoutFile)
  const window = isOurs ? layOutWindow([...volume.list('').keys()], options) : undefined
  if (window) putFile(layoutFile, bytesSource(encodeWindow({ ...window, background: alias })))

  const attributes = entryAt(volume, iconFile) && customIconAttributes()
  const root = { mode: 0o755, mtime, attributes }
  const resources = options.license
  return {
    tree: volume.settled(),
    options: { volumeName, time, root, identities, resources },
    window,
  }
}

/** What will look wrong in the image's window. */
export function layoutProblems(item: TreeItem, options: PackDiskImageOptions): string[] {
  // Only an icon that the user has placed can lie outside.
  const window = options.iconPositions?.size ? composeVolume(item, options).window : undefined
  return [options.background?.problem ?? [], window ? iconsOutside(window) : []].flat()
}

/** The paths in the image that get another mode than they have now. */
export function reopenedPaths(item: TreeItem, extraFiles: readonly TreeItem[]): string[] {
  return [item, ...extraFiles].flatMap((one) => {
    const isSpread = one === item && isPlainFolder(item)
    const top = isSpread ? one.name : parentOf(one.name)
    const itself = isSpread ? [] : [[one.name, entryOf(one)] as const]
    return [...itself, ...walk(one.tree, one.name)]
      .map(([path, entry]) => [pathBelow(top, path) ?? path, entry] as const)
      .flatMap(([path, entry]) => (openMode(path, entry) === entry.mode ? [] : [path]))
      .sort()
  })
}

/** Refuses all that `packDiskImage` would, without reading the item's files. */
export function checkDiskImage(item: TreeItem, options: PackDiskImageOptions): void {
  const volume = composeVolume(item, options)
  checkHfs(volume.tree, volume.options)
}

/** A plain folder's contents become the volume's root; anything else is put there whole. */
export async function packDiskImage(
  item: TreeItem,
  options: PackDiskImageOptions,
  context: Context,
): Promise<Source> {
  const volume = composeVolume(item, options)
  return writeDiskImage(volume.tree, volume.options, context)
}

/** The item with its names as HFS+ stores them. Undefined if no name inside it would change. */
export function decomposedItem(item: TreeItem): TreeItem | undefined {
  const entries = [...walk(item.tree, item.name)]
  if (entries.every(([path]) => hfsName(nameOf(path)) === nameOf(path))) return undefined
  const name = hfsName(nameOf(item.name))
  const tree = new Draft()
  tree.put(name, entryOf(item))
  for (const [path, entry] of entries) {
    tree.put(joinPath(name, hfsName(pathBelow(item.name, path) ?? '')), withReferences(path, entry))
  }
  return { tree, name }
}

/** Symlinks and CFBundleExecutable name files, so they must be decomposed too. */
function withReferences(path: string, entry: Entry): Entry {
  if (entry.kind === 'symlink') return { ...entry, target: hfsName(entry.target) }
  return entry.kind === 'file' && nameOf(path) === 'Info.plist' ? withExecutable(entry) : entry
}

function withExecutable(file: FileEntry): FileEntry {
  try {
    const info = parseDictionary(readWhole(file.content, 'plistBytes'))
    const executable = stringAt(info, 'CFBundleExecutable') ?? ''
    if (hfsName(executable) === executable) return file
    const bytes = encodeXmlPlist(new Map(info).set('CFBundleExecutable', hfsName(executable)))
    return { ...file, content: bytesSource(bytes) }
  } catch (error) {
    // A template is no property list yet, and names nothing.
    defectOf(error)
    return file
  }
}

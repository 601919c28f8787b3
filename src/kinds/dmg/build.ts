// Builds a disk image as users expect one: the app beside a link to Applications, in a tidy window.

import type { Context } from '../../core/context.js'
import { defaults } from '../../core/defaults.js'
import { Draft } from '../../core/draft.js'
import { defectOf, MachsealError } from '../../core/error.js'
import { bytesSource, readStart, readWhole, type Source } from '../../core/source.js'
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
import {
  encodeWindow,
  type FinderWindow,
  type Point,
  type Size,
} from '../../formats/finder/ds-store.js'
import {
  finderFlagsOffset,
  finderInfoBytes,
  hfsName,
  kHasCustomIcon,
} from '../../formats/hfs/layout.js'
import { type ItemIdentity, layOutHfs } from '../../formats/hfs/writer.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import { stringAt } from '../../formats/plist/value.js'
import { encodeXmlPlist } from '../../formats/plist/xml.js'
import { finderInfoName, firstUserId } from '../../formats/volume.js'
import { isUnmistakableBundle } from '../bundle/detection.js'
import { entryOf, openMode, type Times, type TreeItem } from '../item.js'
import { type DiskImageOptions, writeDiskImage } from './writer.js'

export interface PackDiskImageOptions extends LayoutOptions, Times {
  readonly volumeName: string
  /** An .icns file. */
  readonly volumeIcon?: Source
  readonly extraFiles?: readonly TreeItem[]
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
    volume.put(path, {
      ...entry,
      owner: undefined,
      mode: openMode(path, entry),
      mtime: Math.min(entry.mtime, latest),
    })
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

export function requireIcon(icon: Source): void {
  if (readStart(icon, 4).toString('latin1') === 'icns') return
  throw new MachsealError('usage', "The volume's icon is not an .icns file", {
    hint: "Use the one in the app's Contents/Resources, or convert the picture to .icns.",
  })
}

function composeVolume(item: TreeItem, options: PackDiskImageOptions): [Tree, DiskImageOptions] {
  const { volumeName, volumeIcon, background, time } = options
  const mtime = time.getTime()
  const volume = new Draft()
  const copy = (copied: TreeItem): void =>
    copyInto(volume, copied, options.clampTimes ? mtime : Number.POSITIVE_INFINITY)
  const putFile = (path: string, content: Source): void =>
    volume.put(path, { kind: 'file', mode: 0o644, mtime, content })

  if (isPlainFolder(item)) {
    const names = [...item.tree.list(item.name).keys()].sort()
    for (const name of names) copy({ tree: item.tree, name: joinPath(item.name, name) })
  } else copy(item)
  if (isApp(item)) {
    volume.put('Applications', { kind: 'symlink', mode: 0o755, mtime, target: '/Applications' })
  }
  for (const extra of options.extraFiles ?? []) copy(extra)

  if (volumeIcon) {
    requireIcon(volumeIcon)
    putFile(iconFile, volumeIcon)
  }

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
  if (asksForLayout || !entryAt(volume, layoutFile)) {
    const window = layOutWindow([...volume.list('').keys()], options)
    putFile(layoutFile, bytesSource(encodeWindow({ ...window, background: alias })))
  }

  const attributes = entryAt(volume, iconFile) && customIconAttributes()
  const root = { mode: 0o755, mtime, attributes }
  return [volume, { volumeName, time, root, identities }]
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
  layOutHfs(...composeVolume(item, options))
}

/** A plain folder's contents become the volume's root; anything else is put there whole. */
export async function packDiskImage(
  item: TreeItem,
  options: PackDiskImageOptions,
  context: Context,
): Promise<Source> {
  return writeDiskImage(...composeVolume(item, options), context)
}

interface LayoutOptions {
  readonly background?: { readonly name: string; readonly content: Source }
  /** By default, that of a PNG background, or else one that fits the icons. */
  readonly windowSize?: Size
  readonly iconSize?: number
  /** By name in the volume's root. */
  readonly iconPositions?: ReadonlyMap<string, Point>
}

const mostColumns = 4
/** Finder arranges a fuller window itself. */
const mostPlacedIcons = 12
const mostPoints = 32767

function requireWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return
  throw new MachsealError('usage', `${what} cannot be ${value}`, {
    hint: `Give a whole number from ${least} to ${most}.`,
  })
}

/** In points, as Finder draws it: a picture of 144 dpi takes half as many as it has pixels. */
function pngSize(picture: Source): Size | undefined {
  const start = readStart(picture, 1 << 16)
  if (start.length < 24 || start.toString('latin1', 0, 8) !== '\x89PNG\r\n\x1a\n') return undefined
  let dpi = 72
  for (let at = 8; at + 17 <= start.length; at += 12 + start.readUInt32BE(at)) {
    const isPerMetre = start.toString('latin1', at + 4, at + 8) === 'pHYs' && start[at + 16] === 1
    if (isPerMetre) dpi = Math.round(start.readUInt32BE(at + 8) * 0.0254) || dpi
  }
  const points = (offset: number): number => Math.round((start.readUInt32BE(offset) * 72) / dpi)
  return { width: points(16), height: points(20) }
}

/** `names` is all that the volume's root holds, in the order in which to show it. */
function layOutWindow(names: readonly string[], options: LayoutOptions): FinderWindow {
  const { iconSize = defaults.iconSize, background } = options
  requireWhole('The icon size', iconSize, 16, 512)
  const visible = names.filter((name) => !name.startsWith('.'))
  const count = Math.max(1, Math.min(visible.length, mostPlacedIcons))
  const rows = Math.ceil(count / mostColumns)
  const columns = Math.ceil(count / rows)
  const size = options.windowSize ??
    (background && pngSize(background.content)) ?? {
      width: Math.max(640, columns * (iconSize + 72)),
      height: Math.max(400, rows * (iconSize + 72) + 60),
    }
  requireWhole("The window's width", size.width, 1, mostPoints)
  requireWhole("The window's height", size.height, 1, mostPoints)

  // The title bar is a part of the window's height, and a label hangs below each icon.
  const height = Math.max(0, size.height - 60)
  const icons = new Map<string, Point>()
  for (const [index, name] of (visible.length > mostPlacedIcons ? [] : visible).entries()) {
    icons.set(hfsName(name), {
      x: Math.round((((index % columns) + 0.5) * size.width) / columns),
      y: Math.round(((Math.floor(index / columns) + 0.5) * height) / rows),
    })
  }
  const present = new Set(names.map(hfsName))
  for (const [name, point] of options.iconPositions ?? []) {
    if (!present.has(hfsName(name))) {
      throw new MachsealError('usage', `The disk image has no ${JSON.stringify(name)} to place`, {
        hint: `It holds ${visible.slice(0, mostPlacedIcons).join(', ')}.`,
      })
    }
    for (const value of [point.x, point.y]) {
      requireWhole(`The position of ${JSON.stringify(name)}`, value, 0, mostPoints)
    }
    icons.set(hfsName(name), point)
  }
  return { size, iconSize, icons }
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

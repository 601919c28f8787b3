/** A disk image as users expect one: the app beside a link to Applications, in a tidy window. */

import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import { bytesSource, readStart, type Source } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  joinPath,
  nameOf,
  pathBelow,
  type Tree,
  walk,
} from '../../core/tree.js'
import { encodeAlias } from '../../formats/finder/alias.js'
import { encodeWindow } from '../../formats/finder/ds-store.js'
import { finderFlagsOffset, finderInfoBytes, kHasCustomIcon } from '../../formats/hfs/layout.js'
import type { ItemIdentity } from '../../formats/hfs/writer.js'
import { layOutHfs } from '../../formats/hfs/writer.js'
import { finderInfoName, firstUserId } from '../../formats/volume.js'
import { isUnmistakableBundle } from '../bundle/folder-role.js'
import { entryOf, type Item, type Times } from '../item.js'
import { type LayoutOptions, layOutWindow } from './layout.js'
import { type DiskImageOptions, writeDiskImage } from './writer.js'

export interface PackDiskImageOptions extends LayoutOptions, Times {
  readonly volumeName: string
  /** An .icns file. */
  readonly volumeIcon?: Source
  readonly extraFiles?: readonly Item[]
}

const iconFile = '.VolumeIcon.icns'
const layoutFile = '.DS_Store'
const backgroundFolder = { name: '.background', id: firstUserId }
const backgroundId = firstUserId + 1

function isApp({ tree, name }: Item): boolean {
  return /\.app$/i.test(name) && entryAt(tree, name)?.kind === 'directory'
}

function isPlainFolder({ tree, name }: Item): boolean {
  if (name !== '' && entryAt(tree, name)?.kind !== 'directory') return false
  return !isUnmistakableBundle(name, (below) => !!entryAt(tree, joinPath(name, below)))
}

/** The owners of a build machine mean nothing on the Mac that mounts the image. */
function copyInto(volume: Draft, item: Item, latest: number): void {
  const { tree, name } = item
  const top = entryOf(item)
  const base = nameOf(name)
  if (entryAt(volume, base)) {
    throw new MachsealError('usage', `The disk image would hold ${JSON.stringify(base)} twice`, {
      hint: 'Rename the extra file, or leave it out.',
    })
  }
  const copy = (path: string, entry: Entry): void =>
    volume.put(path, { ...entry, owner: undefined, mtime: Math.min(entry.mtime, latest) })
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

function composeVolume(item: Item, options: PackDiskImageOptions): [Tree, DiskImageOptions] {
  const { volumeName, volumeIcon, background, time } = options
  const mtime = time.getTime()
  const volume = new Draft()
  const copy = (copied: Item): void =>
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

/** Refuses all that `packDiskImage` would, without reading the item's files. */
export function checkDiskImage(item: Item, options: PackDiskImageOptions): void {
  layOutHfs(...composeVolume(item, options))
}

/** A plain folder's contents become the volume's root; anything else is put there whole. */
export async function packDiskImage(
  item: Item,
  options: PackDiskImageOptions,
  context: Context,
): Promise<Source> {
  return writeDiskImage(...composeVolume(item, options), context)
}

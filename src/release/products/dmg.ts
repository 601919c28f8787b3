import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { fileAt, joinPath, nameOf, walk } from '../../core/tree.js'
import { hfsName } from '../../formats/hfs/layout.js'
import { signatureFolder } from '../../formats/seal/rules.js'
import {
  checkDiskImage,
  decomposedItem,
  type PackDiskImageOptions,
  packDiskImage,
  reopenedPaths,
  requireIcon,
} from '../../kinds/dmg/build.js'
import type { TreeItem } from '../../kinds/item.js'
import { choicesOf, namedFile, namedItem, type Product, stemOf, timesOf } from './product.js'

/** A seal lists names byte for byte, and HFS+ decomposes their accents. */
function requireLastingSeals({ tree, name }: TreeItem): void {
  for (const [path] of walk(tree, name)) {
    if (hfsName(nameOf(path)) === nameOf(path)) continue
    const folders = path.split('/').map((_, depth, names) => names.slice(0, depth).join('/'))
    const seals = folders.map((folder) => joinPath(folder, `${signatureFolder}/CodeResources`))
    if (!seals.some((seal) => fileAt(tree, seal))) continue
    throw new MachsealError(
      'unsupported',
      'A disk image would decompose the accents of this name, and break the seal of its bundle',
      {
        path,
        hint: 'Rename it to plain ASCII or to its decomposed form (NFD) and sign again, or use `machseal release --package dmg`.',
      },
    )
  }
}

export interface DiskImageSettings extends Pick<PackDiskImageOptions, 'windowSize' | 'iconSize'> {
  readonly volumeName?: string
  readonly volumeIcon?: string
  readonly background?: string
  readonly iconPosition?: readonly (readonly [name: string, position: { x: number; y: number }])[]
  readonly extraFile?: readonly string[]
  readonly dmgLicense?: string
  readonly signingTime?: Date
}

export function diskImageProduct(settings: DiskImageSettings, context: Context): Product {
  const { volumeName, windowSize, iconSize, iconPosition } = settings
  const volumeIcon = settings.volumeIcon === undefined ? undefined : namedFile(settings.volumeIcon)
  if (volumeIcon) inFile(volumeIcon.label, () => requireIcon(volumeIcon.content))
  const background = settings.background === undefined ? undefined : namedFile(settings.background)
  const extraFile = (settings.extraFile ?? []).map(namedItem)
  extraFile.forEach(requireLastingSeals)
  const optionsFor = ({ name }: TreeItem): PackDiskImageOptions => ({
    ...timesOf(settings, context),
    volumeName: volumeName ?? stemOf(nameOf(name)),
    volumeIcon: volumeIcon?.content,
    background,
    windowSize,
    iconSize,
    iconPositions: new Map(iconPosition),
    extraFiles: extraFile,
  })
  return {
    signedWith: 'code',
    choices: choicesOf({
      volumeName,
      volumeIcon,
      background,
      windowSize,
      iconSize,
      iconPosition,
      extraFile,
    }),
    adapt(original) {
      const item = decomposedItem(original)
      return item && { item, reason: 'A disk image decomposes accents in names' }
    },
    check(item) {
      requireLastingSeals(item)
      checkDiskImage(item, optionsFor(item))
    },
    decisions: (item) => reopenedPaths(item, extraFile),
    build: (item) => packDiskImage(item, optionsFor(item), context),
  }
}

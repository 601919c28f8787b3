import { existsSync } from 'node:fs'
import { icnsFrom } from '../../assemble/icon.js'
import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { finding } from '../../core/finding.js'
import { readWhole } from '../../core/source.js'
import { retinaPair } from '../../core/text.js'
import { fileAt, joinPath, nameOf, walk } from '../../core/tree.js'
import { hfsName } from '../../formats/hfs/layout.js'
import { signatureFolder } from '../../formats/seal/rules.js'
import { backgroundOf } from '../../kinds/dmg/background.js'
import {
  checkDiskImage,
  decomposedItem,
  layoutProblems,
  type PackDiskImageOptions,
  packDiskImage,
  reopenedPaths,
} from '../../kinds/dmg/build.js'
import { licenseResources } from '../../kinds/dmg/license.js'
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

type NamedFile = ReturnType<typeof namedFile>

/** `window.png` and `window@2x.png`, as far as they exist. The user may name either. */
function backgroundFiles(given: string): [plain?: NamedFile, retina?: NamedFile] {
  const [plain, retina] = retinaPair(given)
  const open = (path: string): NamedFile | undefined =>
    path === given || existsSync(path) ? namedFile(path) : undefined
  return [open(plain), retina === plain ? undefined : open(retina)]
}

export function diskImageProduct(settings: DiskImageSettings, context: Context): Product {
  const { volumeName, windowSize, iconSize, iconPosition } = settings
  const volumeIcon = settings.volumeIcon === undefined ? undefined : namedFile(settings.volumeIcon)
  const icon = volumeIcon && inFile(volumeIcon.label, () => icnsFrom(volumeIcon.content))
  const [background, retinaBackground] =
    settings.background === undefined ? [] : backgroundFiles(settings.background)
  const picture = backgroundOf(background, retinaBackground)
  const dmgLicense = settings.dmgLicense === undefined ? undefined : namedFile(settings.dmgLicense)
  const license =
    dmgLicense &&
    inFile(dmgLicense.label, () => licenseResources(readWhole(dmgLicense.content, 'licenseBytes')))
  const extraFile = (settings.extraFile ?? []).map(namedItem)
  extraFile.forEach(requireLastingSeals)
  const optionsFor = ({ name }: TreeItem): PackDiskImageOptions => ({
    ...timesOf(settings, context),
    volumeName: volumeName ?? stemOf(nameOf(name)),
    volumeIcon: icon,
    background: picture,
    license,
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
      retinaBackground,
      dmgLicense,
    }),
    adapt(original) {
      const item = decomposedItem(original)
      return item && { item, reason: 'A disk image decomposes accents in names' }
    },
    check(item) {
      requireLastingSeals(item)
      checkDiskImage(item, optionsFor(item))
    },
    warnings: (item, label) =>
      layoutProblems(item, optionsFor(item)).map((problem) =>
        finding('doubtful-layout', label, problem),
      ),
    decisions: (item) => reopenedPaths(item, extraFile),
    build: (item) => packDiskImage(item, optionsFor(item), context),
  }
}

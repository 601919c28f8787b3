import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import type { Source } from '../../core/source.js'
import { fileAt, joinPath, nameOf, walk } from '../../core/tree.js'
import { hfsName } from '../../formats/hfs/names.js'
import { signatureFolder } from '../../formats/seal/scan.js'
import {
  checkDiskImage,
  type PackDiskImageOptions,
  packDiskImage,
  requireIcon,
} from '../../kinds/dmg/build.js'
import type { Item } from '../../kinds/item.js'
import type { Settings } from '../../options/settings.js'
import { type Builder, namedFile, namedItem, stemOf, timesOf } from './builder.js'

/** A seal lists names byte for byte, and HFS+ decomposes their accents. */
function requireLastingSeals({ tree, name }: Item): void {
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

function readIcon(path: string): Source {
  const { content } = namedFile(path)
  inFile(path, () => requireIcon(content))
  return content
}

export function diskImageBuilder(settings: Settings, context: Context): Builder {
  const { volumeIcon, background, windowSize, iconSize, extraFile = [] } = settings
  const common = {
    windowSize,
    iconSize,
    iconPositions: new Map(settings.iconPosition),
    volumeIcon: volumeIcon === undefined ? undefined : readIcon(volumeIcon),
    background: background === undefined ? undefined : namedFile(background),
    extraFiles: extraFile.map(namedItem),
  }
  common.extraFiles.forEach(requireLastingSeals)
  const optionsFor = ({ name }: Item): PackDiskImageOptions => ({
    ...common,
    ...timesOf(settings, context),
    volumeName: settings.volumeName ?? stemOf(nameOf(name)),
  })
  return {
    check: (item) => checkDiskImage(item, optionsFor(item)),
    // Only now is the seal the one that ships: a release checks first, and signs afterwards.
    build(item) {
      requireLastingSeals(item)
      return packDiskImage(item, optionsFor(item), context)
    },
  }
}

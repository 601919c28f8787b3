// The picture behind an image's window, made of the user's file and its `@2x` twin.

import { inflateSync } from 'node:zlib'
import { PNG } from 'pngjs'
import { damaged, inFile, MachsealError } from '../../core/error.js'
import { enforceLimit, limits } from '../../core/limits.js'
import { bytesSource, readWhole, type Source } from '../../core/source.js'
import type { Size } from '../../formats/finder/ds-store.js'
import {
  encodeTiff,
  inPoints,
  jpegWithDpi,
  type Picture,
  type PictureFormat,
  pictureFormatOf,
  pngChunks,
  pointsPerInch,
  readPicture,
  type TiffPage,
} from '../../formats/finder/pictures.js'

interface PictureFile {
  readonly name: string
  readonly label: string
  readonly content: Source
}

export interface Background {
  readonly name: string
  readonly content: Source
  /** In points, if its format tells. */
  readonly size?: Size
  /** Why the `@2x` file is not used. */
  readonly problem?: string
}

interface OpenPicture extends PictureFile {
  readonly bytes: Buffer
  readonly format: PictureFormat
  readonly picture?: Picture
}

const retinaDpi = 2 * pointsPerInch

function openPicture(file: PictureFile): OpenPicture {
  return inFile(file.label, () => {
    const bytes = readWhole(file.content, 'backgroundBytes')
    const format = pictureFormatOf(bytes)
    if (format) return { ...file, bytes, format, picture: readPicture(bytes, format) }
    throw new MachsealError('usage', 'The background is not a picture that Finder can show', {
      hint: 'Give a PNG, a JPEG or a TIFF. If the file is in Git LFS, check it out with LFS.',
    })
  })
}

/** A profile for grey would not fit the pixels, which become RGB. */
function colorProfileOf(png: Buffer): Buffer | undefined {
  const chunk = pngChunks(png).get('iCCP')
  const maxOutputLength = limits.settingsBytes.most
  const profile = chunk && inflateSync(chunk.subarray(chunk.indexOf(0) + 2), { maxOutputLength })
  return profile?.toString('latin1', 16, 20) === 'RGB ' ? profile : undefined
}

function pageOf({ label, bytes, picture }: OpenPicture, dpi: number): TiffPage {
  enforceLimit('backgroundBytes', picture ? 4 * picture.width * picture.height : 0, label)
  try {
    const { width, height, data } = PNG.sync.read(bytes)
    return { width, height, dpi, pixels: data, colorProfile: colorProfileOf(bytes) }
  } catch (error) {
    return inFile(label, () => {
      throw damaged(`The PNG cannot be read: ${(error as Error).message}`)
    })
  }
}

function asItIs({ name, content, picture }: OpenPicture): Background {
  return { name, content, size: picture && inPoints(picture) }
}

function tiffOf(name: string, pages: readonly [TiffPage, ...TiffPage[]]): Background {
  return {
    name: `${name.replace(/(@2x)?\.[^.]*$/, '')}.tiff`,
    content: bytesSource(encodeTiff(pages)),
    size: inPoints(pages[0]),
  }
}

/** The picture at two pixels a point. Other displays scale it down. */
function atRetinaDpi(file: OpenPicture): Background | undefined {
  const { name, bytes, format, picture } = file
  if (!picture) return undefined
  if (picture.dpi === retinaDpi) return asItIs(file)
  if (format === 'png') return tiffOf(name, [pageOf(file, retinaDpi)])
  if (format !== 'jpeg') return undefined
  const content = bytesSource(jpegWithDpi(bytes, retinaDpi))
  return { name, content, size: inPoints({ ...picture, dpi: retinaDpi }) }
}

function isTwice(large: Size, small: Size): boolean {
  // Half of an odd number of pixels is rounded either way.
  return (['width', 'height'] as const).every((side) => Math.abs(large[side] - 2 * small[side]) < 2)
}

/** Two PNGs become one TIFF with both, as `tiffutil -cathidpicheck` makes it. */
function joined(plain: OpenPicture, retina: OpenPicture): Background {
  const [small, large] = [plain.picture, retina.picture]
  const unused = (reason: string): Background => ({
    ...asItIs(plain),
    problem: `${retina.label} is not used, since ${reason}`,
  })
  if (small && large && !isTwice(large, small)) {
    return unused(
      `its ${large.width}x${large.height} pixels are not twice ${small.width}x${small.height}`,
    )
  }
  if (plain.format === 'png' && retina.format === 'png') {
    return tiffOf(plain.name, [pageOf(plain, pointsPerInch), pageOf(retina, retinaDpi)])
  }
  return atRetinaDpi(retina) ?? unused('it is neither a PNG nor a JPEG')
}

/** `retina` is the file whose name has `@2x`. Undefined if there is neither. */
export function backgroundOf(plain?: PictureFile, retina?: PictureFile): Background | undefined {
  const [small, large] = [plain && openPicture(plain), retina && openPicture(retina)]
  if (small) return large ? joined(small, large) : asItIs(small)
  return large && (atRetinaDpi(large) ?? asItIs(large))
}

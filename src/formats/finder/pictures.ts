// The pictures that Finder draws behind a window: how large they are, and how to make one for Retina
// displays. Finder does not scale a background to its window. It draws 72 points for each inch that
// the file's resolution gives, and of a TIFF with several pages it takes the one that suits the display.

import { damaged } from '../../core/error.js'
import { uint16s, uint32s } from '../fields.js'
import type { Size } from './ds-store.js'

/** Its width and height are in pixels. */
export interface Picture extends Size {
  readonly dpi: number
}

export const pointsPerInch = 72

/** The last three have sizes that are not read here. */
const magics = {
  png: /^\x89PNG\r\n.\n/s,
  jpeg: /^\xff\xd8\xff/,
  tiff: /^(II\*\0|MM\0\*)/,
  gif: /^GIF8[79]a/,
  bmp: /^BM.{4}\0{4}/s,
  pdf: /^%PDF-/,
  webp: /^RIFF.{4}WEBP/s,
  heif: /^.{4}ftyp(hei[cx]|mif1|avif)/s,
}

export type PictureFormat = keyof typeof magics

export function pictureFormatOf(bytes: Buffer): PictureFormat | undefined {
  const start = bytes.toString('latin1', 0, 16)
  return (Object.keys(magics) as PictureFormat[]).find((format) => magics[format].test(start))
}

export function inPoints({ width, height, dpi }: Picture): Size {
  const points = (pixels: number): number => Math.round((pixels * pointsPerInch) / dpi)
  return { width: points(width), height: points(height) }
}

function cutShort(): Error {
  return damaged('The picture is cut short or damaged')
}

function part(bytes: Buffer, offset: number, length: number): Buffer {
  if (length < 0 || offset + length > bytes.length) throw cutShort()
  return bytes.subarray(offset, offset + length)
}

/** The first chunk of each type. */
export function pngChunks(bytes: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>()
  for (let at = 8; !chunks.has('IEND'); ) {
    const head = part(bytes, at, 8)
    const [length, type] = [head.readUInt32BE(0), head.toString('latin1', 4)]
    const data = part(bytes, at + 8, length)
    if (!chunks.has(type)) chunks.set(type, data)
    at += 12 + length
  }
  return chunks
}

const inchesPerMetre = 1 / 0.0254
const centimetresPerInch = 2.54

function readPng(bytes: Buffer): Picture {
  const chunks = pngChunks(bytes)
  const [header, density] = [chunks.get('IHDR'), chunks.get('pHYs')]
  if (header?.length !== 13 || !chunks.has('IDAT')) throw cutShort()
  const dpi = density?.[8] === 1 ? density.readUInt32BE(0) / inchesPerMetre : 0
  return { width: header.readUInt32BE(0), height: header.readUInt32BE(4), dpi }
}

/** The fields of TIFF 6.0 that are used here. Exif has the same. */
const tags = {
  ImageWidth: 256,
  ImageLength: 257,
  BitsPerSample: 258,
  Compression: 259,
  PhotometricInterpretation: 262,
  StripOffsets: 273,
  Orientation: 274,
  SamplesPerPixel: 277,
  RowsPerStrip: 278,
  StripByteCounts: 279,
  XResolution: 282,
  YResolution: 283,
  PlanarConfiguration: 284,
  ResolutionUnit: 296,
  ExtraSamples: 338,
  InterColorProfile: 34675,
} as const

const [SHORT, LONG, RATIONAL, UNDEFINED] = [3, 4, 5, 7]

/** The first page's fields that hold one number. A field that is absent reads as 0. */
function tiffFields(bytes: Buffer): (name: keyof typeof tags) => number {
  const read = (offset: number, length: number): number =>
    part(bytes, offset, length)[bytes[0] === 0x49 ? 'readUIntLE' : 'readUIntBE'](0, length)
  const directory = read(4, 4)
  const entries = Array.from({ length: read(directory, 2) }, (_, at) => directory + 2 + 12 * at)
  return (name) => {
    const entry = entries.find((offset) => read(offset, 2) === tags[name])
    if (entry === undefined) return 0
    const type = read(entry + 2, 2)
    const value = read(entry + 8, type === SHORT ? 2 : 4)
    return type === RATIONAL ? read(value, 4) / (read(value + 4, 4) || 1) : value
  }
}

function tiffDpi(field: ReturnType<typeof tiffFields>): number {
  const unit = field('ResolutionUnit')
  return unit === 1 ? 0 : field('XResolution') * (unit === 3 ? centimetresPerInch : 1)
}

function readTiff(bytes: Buffer): Picture {
  const field = tiffFields(bytes)
  return { width: field('ImageWidth'), height: field('ImageLength'), dpi: tiffDpi(field) }
}

interface JpegSegment {
  readonly marker: number
  /** With its marker and length, which take four bytes. */
  readonly bytes: Buffer
}

const [APP0, APP1, APP13, SOS] = [0xe0, 0xe1, 0xed, 0xda]
/** The markers that start a frame. The three that are missing from the range define tables. */
const frameMarkers = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf]

/** The last one starts the first scan, and has all the rest of the file. */
function jpegSegments(bytes: Buffer): JpegSegment[] {
  const segments: JpegSegment[] = []
  for (let at = 2; ; ) {
    const head = part(bytes, at, 4)
    const marker = head.readUInt8(1)
    if (head[0] !== 0xff) throw cutShort()
    if (marker === SOS) {
      if (!bytes.includes(uint16s(0xffd9), at)) throw cutShort()
      return [...segments, { marker, bytes: bytes.subarray(at) }]
    }
    // Any number of 0xFF bytes may come before a marker.
    const length = marker === 0xff ? 1 : 2 + head.readUInt16BE(2)
    if (marker !== 0xff) segments.push({ marker, bytes: part(bytes, at, length) })
    at += length
  }
}

function readJpeg(bytes: Buffer): Picture {
  const segments = jpegSegments(bytes)
  const named = (marker: number, name: string): Buffer | undefined =>
    segments.find((one) => one.marker === marker && one.bytes.toString('latin1', 4, 8) === name)
      ?.bytes
  const frame = segments.find(({ marker }) => frameMarkers.includes(marker))
  if (!frame) throw cutShort()
  const size = part(frame.bytes, 5, 4)
  const [height, width] = [size.readUInt16BE(0), size.readUInt16BE(2)]

  const [jfif, exif] = [named(APP0, 'JFIF'), named(APP1, 'Exif')]
  const density = jfif && part(jfif, 11, 3)
  const perUnit = [0, 1, centimetresPerInch][density?.[0] ?? 0] ?? 0
  const field = exif && tiffFields(exif.subarray(10))
  const dpi = (field && tiffDpi(field)) || (density?.readUInt16BE(1) ?? 0) * perUnit
  const isOnItsSide = (field?.('Orientation') ?? 0) > 4
  return isOnItsSide ? { width: height, height: width, dpi } : { width, height, dpi }
}

function readGif(bytes: Buffer): Picture {
  const size = part(bytes, 6, 4)
  return { width: size.readUInt16LE(0), height: size.readUInt16LE(2), dpi: 0 }
}

function readBmp(bytes: Buffer): Picture {
  const header = part(bytes, 14, 40)
  const dpi = header.readUInt32LE(24) / inchesPerMetre
  return { width: header.readUInt32LE(4), height: Math.abs(header.readInt32LE(8)), dpi }
}

const readers: Partial<Record<PictureFormat, (bytes: Buffer) => Picture>> = {
  png: readPng,
  jpeg: readJpeg,
  tiff: readTiff,
  gif: readGif,
  bmp: readBmp,
}

/** Undefined for a format whose size is not read. */
export function readPicture(bytes: Buffer, format: PictureFormat): Picture | undefined {
  const picture = readers[format]?.(bytes)
  if (picture?.width === 0 || picture?.height === 0) throw cutShort()
  // Some programs write 1 where they know no resolution.
  return picture && { ...picture, dpi: picture.dpi > 1 ? Math.round(picture.dpi) : pointsPerInch }
}

/** The same pixels with another resolution. Exif and Photoshop's data go, as they state one too. */
export function jpegWithDpi(bytes: Buffer, dpi: number): Buffer {
  const kept = jpegSegments(bytes).filter(({ marker }) => ![APP0, APP1, APP13].includes(marker))
  return Buffer.concat([
    uint16s(0xffd8, 0xff00 | APP0, 16),
    // Version 1.1, in dots per inch, with no thumbnail.
    Buffer.from('JFIF\0\x01\x01\x01'),
    uint16s(dpi, dpi, 0),
    ...kept.map((segment) => segment.bytes),
  ])
}

export interface TiffPage extends Picture {
  /** Red, green, blue and alpha, a byte each. */
  readonly pixels: Buffer
  readonly colorProfile?: Buffer
}

type TiffField = readonly [name: keyof typeof tags, type: number, count: number, value: Buffer]

function fieldsOf(page: TiffPage, pixelsOffset: number): TiffField[] {
  const { width, height, dpi, pixels, colorProfile: profile } = page
  const [uncompressed, rgb, interleaved, inches, straightAlpha] = [1, 2, 1, 2, 2]
  const fields: TiffField[] = [
    ['ImageWidth', LONG, 1, uint32s(width)],
    ['ImageLength', LONG, 1, uint32s(height)],
    ['BitsPerSample', SHORT, 4, uint16s(8, 8, 8, 8)],
    ['Compression', SHORT, 1, uint16s(uncompressed)],
    ['PhotometricInterpretation', SHORT, 1, uint16s(rgb)],
    ['StripOffsets', LONG, 1, uint32s(pixelsOffset)],
    ['SamplesPerPixel', SHORT, 1, uint16s(4)],
    ['RowsPerStrip', LONG, 1, uint32s(height)],
    ['StripByteCounts', LONG, 1, uint32s(pixels.length)],
    ['XResolution', RATIONAL, 1, uint32s(dpi, 1)],
    ['YResolution', RATIONAL, 1, uint32s(dpi, 1)],
    ['PlanarConfiguration', SHORT, 1, uint16s(interleaved)],
    ['ResolutionUnit', SHORT, 1, uint16s(inches)],
    ['ExtraSamples', SHORT, 1, uint16s(straightAlpha)],
  ]
  return profile ? [...fields, ['InterColorProfile', UNDEFINED, profile.length, profile]] : fields
}

/**
 * Each page is its pixels, the values too long for a field, and a directory of fields that ends with
 * the offset of the next one. Nothing is compressed, since the disk image is.
 */
export function encodeTiff(pages: readonly TiffPage[]): Buffer {
  const parts: Buffer[] = []
  let end = 0
  function append(bytes: Buffer): number {
    const offset = end
    const padding = Buffer.alloc(bytes.length % 2)
    parts.push(bytes, padding)
    end += bytes.length + padding.length
    return offset
  }
  append(Buffer.from('MM\0*'))
  let link = uint32s(0)
  append(link)
  for (const page of pages) {
    const entries = fieldsOf(page, append(page.pixels)).map(([name, type, count, value]) => {
      const inPlace = value.length > 4 ? uint32s(append(value)) : value
      return Buffer.concat([uint16s(tags[name], type), uint32s(count), inPlace], 12)
    })
    link.writeUInt32BE(append(Buffer.concat([uint16s(entries.length), ...entries])))
    link = uint32s(0)
    append(link)
  }
  return Buffer.concat(parts)
}

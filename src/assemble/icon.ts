// An .icns file is `icns` and its length, then entries of a four-letter type, a length and data.
// Lengths are big-endian, and count the eight bytes of their own header.

import { inflateSync } from 'node:zlib'
import { PNG } from 'pngjs'
import { startsWith } from '../core/bytes.js'
import { damaged, MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { bytesSource, readBytes, readStart, readWhole, type Source } from '../core/source.js'

/** The entries that hold a PNG, by its side in pixels. These are the ones that `iconutil` writes. */
const pngTypes: ReadonlyMap<number, readonly string[]> = new Map([
  [32, ['ic11']],
  [64, ['ic12']],
  [128, ['ic07']],
  [256, ['ic08', 'ic13']],
  [512, ['ic09', 'ic14']],
  [1024, ['ic10']],
])

/** macOS draws a PNG of the two smallest sizes as noise, so they have planes of colour and alpha. */
const planeTypes: ReadonlyMap<number, readonly [colour: string, alpha: string]> = new Map([
  [16, ['is32', 's8mk']],
  [32, ['il32', 'l8mk']],
])

/** Each is half of the one before, which it is scaled from. */
const sides = [1024, 512, 256, 128, 64, 32, 16]
const pngMagic = '\x89PNG\r\n\x1a\n'
/** The PNG's magic and its IHDR chunk, which always comes first. */
const pngHeaderBytes = 33
const colourSpaceChunks = ['iCCP', 'sRGB', 'gAMA', 'cHRM', 'cICP']

/** Four bytes for each pixel: red, green, blue and alpha. */
interface Square {
  readonly side: number
  readonly pixels: Buffer
}

/** A ready .icns as it is, or one with every size that a square PNG gives without scaling up. */
export function icnsFrom(picture: Source): Source {
  const start = readStart(picture, pngHeaderBytes)
  if (startsWith(start, 'icns')) return requireWholeIcns(picture)
  if (start.toString('latin1', 0, 8) !== pngMagic) {
    throw badIcon('The icon is neither a PNG nor an .icns file')
  }
  const { square, colourSpace } = readPng(readWhole(picture, 'iconBytes'))
  const entries: Buffer[] = []
  let scaled = square
  for (const side of sides.filter((one) => one <= square.side)) {
    scaled = scaledDown(scaled, side)
    const png = encodePng(scaled, colourSpace)
    const [colour, alpha] = planeTypes.get(side) ?? []
    entries.unshift(
      ...(colour && alpha
        ? [entry(colour, colourPlanes(scaled)), entry(alpha, plane(scaled, 3))]
        : []),
      ...(pngTypes.get(side) ?? []).map((type) => entry(type, png)),
    )
  }
  return bytesSource(entry('icns', Buffer.concat(entries)))
}

function badIcon(message: string, cause?: unknown): MachsealError {
  return new MachsealError('usage', message, {
    hint: 'Save the picture as a square PNG, best of 1024 by 1024 pixels.',
    cause,
  })
}

function requireWholeIcns(icon: Source): Source {
  const length = readBytes(icon, 4, 4).readUInt32BE(0)
  if (length > icon.size) throw damaged('The .icns file is cut short')
  return icon
}

function entry(type: string, data: Buffer): Buffer {
  const header = Buffer.alloc(8, type)
  header.writeUInt32BE(8 + data.length, 4)
  return Buffer.concat([header, data])
}

/** A PNG's chunks are a length, a type, data and a checksum. Whatever follows IEND is left out. */
function chunksOf(png: Buffer): { readonly type: string; readonly bytes: Buffer }[] {
  const chunks = []
  for (let at = pngMagic.length; at + 12 <= png.length; ) {
    const type = png.toString('latin1', at + 4, at + 8)
    const bytes = png.subarray(at, at + 12 + png.readUInt32BE(at))
    chunks.push({ type, bytes })
    enforceLimit('iconChunks', chunks.length)
    if (type === 'IEND') return chunks
    at += bytes.length
  }
  throw badIcon('The PNG is cut short')
}

function readPng(png: Buffer): { readonly square: Square; readonly colourSpace: Buffer[] } {
  const chunks = chunksOf(png)
  const ofType = (...types: string[]): Buffer[] =>
    chunks.filter(({ type }) => types.includes(type)).map(({ bytes }) => bytes)
  if (chunks[0]?.type !== 'IHDR' || ofType('IHDR').length > 1 || png.length < pngHeaderBytes) {
    throw badIcon('The PNG is damaged')
  }
  const [side, height] = [png.readUInt32BE(16), png.readUInt32BE(20)]
  if (side !== height) throw badIcon(`The icon is ${side} by ${height} pixels, which is no square`)
  if (side < 16) throw badIcon(`The icon is only ${side} pixels wide, and the smallest has 16`)
  enforceLimit('iconSide', side)
  // The profile of a grey picture does not fit the colour pictures that are made from it.
  const hasColour = (png.readUInt8(25) & 2) !== 0
  try {
    // pngjs sets no bound on what an interlaced picture unpacks to, and ignores zlib's checksum.
    const packed = Buffer.concat(ofType('IDAT').map((chunk) => chunk.subarray(8, -4)))
    inflateSync(packed, { maxOutputLength: 9 * side * side })
    const whole = Buffer.concat([png.subarray(0, 8), ...chunks.map(({ bytes }) => bytes)])
    return {
      square: { side, pixels: PNG.sync.read(whole).data },
      colourSpace: hasColour ? ofType(...colourSpaceChunks) : [],
    }
  } catch (cause) {
    throw badIcon('The PNG is damaged', cause)
  }
}

function encodePng({ side, pixels }: Square, colourSpace: readonly Buffer[]): Buffer {
  const picture = Object.assign(new PNG(), { width: side, height: side, data: pixels })
  // Trying all five filters on each row takes several times as long as Paeth's alone.
  const png = PNG.sync.write(picture, { filterType: 4, deflateLevel: 6, deflateStrategy: 0 })
  return Buffer.concat([
    png.subarray(0, pngHeaderBytes),
    ...colourSpace,
    png.subarray(pngHeaderBytes),
  ])
}

/**
 * Each new pixel is the average of the area that it covers. Colours count by their alpha, since the
 * colour of a transparent pixel would otherwise show as a fringe.
 */
function scaledDown(from: Square, side: number): Square {
  if (from.side === side) return from
  const step = from.side / side
  const pixels = Buffer.alloc(4 * side * side)
  const overlap = (old: number, scaled: number): number =>
    Math.min(old + 1, (scaled + 1) * step) - Math.max(old, scaled * step)
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      let red = 0
      let green = 0
      let blue = 0
      let alpha = 0
      for (let row = Math.floor(y * step); row < (y + 1) * step; row++) {
        for (let column = Math.floor(x * step); column < (x + 1) * step; column++) {
          const at = 4 * (row * from.side + column)
          const weight = overlap(row, y) * overlap(column, x) * (from.pixels[at + 3] ?? 0)
          red += weight * (from.pixels[at] ?? 0)
          green += weight * (from.pixels[at + 1] ?? 0)
          blue += weight * (from.pixels[at + 2] ?? 0)
          alpha += weight
        }
      }
      if (alpha === 0) continue
      const at = 4 * (y * side + x)
      pixels[at] = Math.round(red / alpha)
      pixels[at + 1] = Math.round(green / alpha)
      pixels[at + 2] = Math.round(blue / alpha)
      pixels[at + 3] = Math.round(alpha / step ** 2)
    }
  }
  return { side, pixels }
}

function plane({ pixels }: Square, channel: number): Buffer {
  return Buffer.from(pixels.filter((_, index) => index % 4 === channel))
}

/**
 * The planes are run-length coded, here as literal runs of 128 bytes. A spare byte ends them, since
 * macOS on Apple silicon is reported to drop the last run.
 */
function colourPlanes(square: Square): Buffer {
  const planes = Buffer.concat([0, 1, 2].map((channel) => plane(square, channel)))
  const runs = []
  for (let at = 0; at < planes.length; at += 128) {
    runs.push(Buffer.of(127), planes.subarray(at, at + 128))
  }
  return Buffer.concat([...runs, Buffer.of(0)])
}

/** The size of a disk image's window and the places of its icons. */
import { MachsealError } from '../../core/error.js'
import { readStart, type Source } from '../../core/source.js'
import type { FinderWindow, Point, Size } from '../../formats/finder/ds-store.js'
import { hfsName } from '../../formats/hfs/layout.js'

export interface LayoutOptions {
  readonly background?: { readonly name: string; readonly content: Source }
  /** By default, that of a PNG background, or else one that fits the icons. */
  readonly windowSize?: Size
  readonly iconSize?: number
  /** By name in the volume's root. */
  readonly iconPositions?: ReadonlyMap<string, Point>
}

const defaultIconSize = 128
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
export function layOutWindow(names: readonly string[], options: LayoutOptions): FinderWindow {
  const { iconSize = defaultIconSize, background } = options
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

// The size of an image's window, and the places of its icons.

import { defaults } from '../../core/defaults.js'
import { MachsealError } from '../../core/error.js'
import type { FinderWindow, Point, Size } from '../../formats/finder/ds-store.js'
import { hfsName } from '../../formats/hfs/layout.js'
import type { Background } from './background.js'

export interface LayoutOptions {
  readonly background?: Background
  /** With its title bar. By default it fits the background, or else the icons. */
  readonly windowSize?: Size
  readonly iconSize?: number
  /** By name in the volume's root. */
  readonly iconPositions?: ReadonlyMap<string, Point>
}

const mostColumns = 4
/** Finder arranges a fuller window itself. */
const mostPlacedIcons = 12
const mostPoints = 32767
/** Finder counts it in a window's height. This is its height from macOS 11 to 15. */
const titleBarPoints = 28
/** A label hangs below each icon. */
const labelPoints = 32

function requireWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return
  throw new MachsealError('usage', `${what} cannot be ${value}`, {
    hint: `Give a whole number from ${least} to ${most}.`,
  })
}

function askedSize({ windowSize, background }: LayoutOptions): Size | undefined {
  const picture = background?.size
  const size = windowSize ?? picture
  // A window that is as high as its picture is meant to show all of it.
  if (!size || !picture || size.height < picture.height) return size
  return { width: size.width, height: Math.max(size.height, picture.height + titleBarPoints) }
}

/** `names` is all that the volume's root holds, in the order in which to show it. */
export function layOutWindow(names: readonly string[], options: LayoutOptions): FinderWindow {
  const { iconSize = defaults.iconSize } = options
  requireWhole('The icon size', iconSize, 16, 512)
  const visible = names.filter((name) => !name.startsWith('.'))
  const count = Math.max(1, Math.min(visible.length, mostPlacedIcons))
  const rows = Math.ceil(count / mostColumns)
  const columns = Math.ceil(count / rows)
  const size = askedSize(options) ?? {
    width: Math.max(640, columns * (iconSize + 72)),
    height: Math.max(400, rows * (iconSize + 72) + titleBarPoints + labelPoints),
  }
  requireWhole("The window's width", size.width, 1, mostPoints)
  requireWhole("The window's height", size.height, 1, mostPoints)

  const height = Math.max(0, size.height - titleBarPoints - labelPoints)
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

/** A message for each icon whose centre cannot be seen. Hidden files are put there on purpose. */
export function iconsOutside({ size, icons }: FinderWindow): string[] {
  const [width, height] = [size.width, size.height - titleBarPoints]
  return [...icons]
    .filter(([name, { x, y }]) => !name.startsWith('.') && (x >= width || y >= height))
    .map(
      ([name, { x, y }]) =>
        `The icon of ${JSON.stringify(name)} at ${x},${y} lies outside the window, which shows ${width}x${height} points`,
    )
}

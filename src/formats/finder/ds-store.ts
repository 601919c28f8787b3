// A .DS_Store is a B-tree of (file name, code, value) records in the blocks of a buddy allocator.
// Block 0 is the allocator's own table, block 1 the tree's header, and the nodes follow. Offsets
// count from the fifth byte of the file.

import { roundUp } from '../../core/bytes.js'
import { uint32s, utf16 } from '../fields.js'
import { compareUnits, foldName, hfsName } from '../hfs/layout.js'
import { encodeBinaryPlist } from '../plist/plist.js'
import type { PlistValue } from '../plist/value.js'

const pageBytes = 4096
const headerBytes = 32
const firstNode = 2

interface StoreRecord {
  /** `.` is the folder itself. */
  readonly name: string
  readonly code: string
  /** Bytes are stored as a `blob`, a number as a `long`, and a four-letter string as a `type`. */
  readonly value: Uint8Array | number | string
}

function encodeRecord({ name, code, value }: StoreRecord): Buffer {
  const head = [uint32s(name.length), utf16(name), Buffer.from(code)]
  if (typeof value === 'string') return Buffer.concat([...head, Buffer.from(`type${value}`)])
  if (typeof value === 'number')
    return Buffer.concat([...head, Buffer.from('long'), uint32s(value)])
  return Buffer.concat([...head, Buffer.from('blob'), uint32s(value.length), value])
}

/**
 * Builds the B-tree from the leaves up. A node holds the number of its last child (0 in a leaf), a
 * count, and its records. In a branch, each record follows the number of the child before it.
 */
function buildNodes(records: readonly Buffer[]): { nodes: Buffer[]; height: number } {
  const nodes: Buffer[] = []
  let children: number[] = []
  for (let height = 0, level = records; ; height++) {
    const entries = level.map((record, index) =>
      height === 0 ? record : Buffer.concat([uint32s(children[index] ?? 0), record]),
    )
    const promoted: Buffer[] = []
    const made: number[] = []
    for (let start = 0, end = 0; start <= entries.length; start = ++end) {
      for (let used = 8; end < entries.length; end++) {
        used += entries[end]?.length ?? 0
        if (used > pageBytes && end > start + 1) break
      }
      // The record after this node moves up to the parent. Leave one more, so that the next node is
      // not empty.
      if (end === entries.length - 1) end--
      const head = uint32s(children[end] ?? 0, end - start)
      made.push(firstNode + nodes.push(Buffer.concat([head, ...entries.slice(start, end)])) - 1)
      promoted.push(...level.slice(end, end + 1))
    }
    if (made.length === 1) return { nodes, height }
    level = promoted
    children = made
  }
}

/** The allocator's free lists: for each power of two, the free blocks of that size. */
function freeLists(gaps: readonly (readonly [start: number, end: number])[]): Buffer[] {
  const lists = Array.from({ length: 32 }, (): number[] => [])
  for (const [start, end] of gaps) {
    for (let offset = start; offset < end; ) {
      let power = 31 - Math.clz32(offset & -offset)
      while (offset + 2 ** power > end) power--
      lists[power]?.push(offset)
      offset += 2 ** power
    }
  }
  return lists.map((list) => uint32s(list.length, ...list))
}

export function encodeDsStore(records: readonly StoreRecord[]): Buffer {
  const { nodes, height } = buildNodes(
    records
      .map((record) => ({ ...record, name: hfsName(record.name) }))
      .sort(
        (a, b) => compareUnits(foldName(a.name), foldName(b.name)) || compareUnits(a.code, b.code),
      )
      .map(encodeRecord),
  )
  const blockCount = firstNode + nodes.length
  const addressBytes = 4 * roundUp(blockCount, 256)

  const gaps: [number, number][] = []
  let end = headerBytes
  function allocate(bytes: number): { offset: number; size: number; address: number } {
    const power = Math.ceil(Math.log2(bytes))
    const offset = roundUp(end, 2 ** power)
    gaps.push([end, offset])
    end = offset + 2 ** power
    return { offset, size: 2 ** power, address: offset + power }
  }
  const tree = allocate(32)
  const table = allocate(addressBytes + 1024)
  const pages = nodes.map((node) => ({ node, ...allocate(Math.max(pageBytes, node.length)) }))

  const file = Buffer.alloc(4 + end)
  const put = (offset: number, ...parts: Buffer[]): void =>
    file.set(Buffer.concat(parts), 4 + offset)
  file.writeUInt32BE(1)
  put(0, Buffer.from('Bud1'), uint32s(table.offset, table.size, table.offset))
  put(tree.offset, uint32s(blockCount - 1, height, records.length, nodes.length, pageBytes))
  const addresses = [table, tree, ...pages].map(({ address }) => uint32s(address))
  put(
    table.offset,
    uint32s(blockCount, 0),
    Buffer.concat(addresses, addressBytes),
    uint32s(1),
    Buffer.from('\x04DSDB'),
    uint32s(1),
    ...freeLists([...gaps, [end, 2 ** 31]]),
  )
  for (const { offset, node } of pages) put(offset, node)
  return file
}

// The records below make Finder show a folder with no toolbar or sidebar, and with its icons in set
// places.

export interface Size {
  readonly width: number
  readonly height: number
}

/** An icon's centre, in points from the window's top left corner. */
export interface Point {
  readonly x: number
  readonly y: number
}

export interface FinderWindow {
  readonly size: Size
  readonly iconSize: number
  readonly icons: ReadonlyMap<string, Point>
  /** An alias record that points to the background picture. */
  readonly background?: Uint8Array
}

function plist(fields: Readonly<Record<string, PlistValue>>): Buffer {
  return encodeBinaryPlist(new Map(Object.entries(fields)))
}

export function encodeWindow({ size, iconSize, icons, background }: FinderWindow): Buffer {
  const browser = plist({
    WindowBounds: `{{200, 200}, {${size.width}, ${size.height}}}`,
    ContainerShowSidebar: false,
    PreviewPaneVisibility: false,
    ShowPathbar: false,
    ShowSidebar: false,
    ShowStatusBar: false,
    ShowTabView: false,
    ShowToolbar: false,
    SidebarWidth: 180n,
  })
  const iconView = plist({
    viewOptionsVersion: 1n,
    arrangeBy: 'none',
    backgroundColorRed: 1,
    backgroundColorGreen: 1,
    backgroundColorBlue: 1,
    backgroundType: background ? 2n : 0n,
    ...(background && { backgroundImageAlias: background }),
    gridOffsetX: 0,
    gridOffsetY: 0,
    gridSpacing: 100,
    iconSize,
    labelOnBottom: true,
    scrollPositionX: 0,
    scrollPositionY: 0,
    showIconPreview: false,
    showItemInfo: false,
    textSize: 13,
  })
  return encodeDsStore([
    { name: '.', code: 'bwsp', value: browser },
    { name: '.', code: 'icvl', value: 'icnv' },
    { name: '.', code: 'icvp', value: iconView },
    { name: '.', code: 'vSrn', value: 1 },
    ...Array.from(icons, ([name, { x, y }]) => ({
      name,
      code: 'Iloc',
      value: uint32s(x, y, 0xffffffff, 0xffff0000),
    })),
  ])
}

// The pages of `inspect`. Each line is escaped as a whole, because two harmless pieces could join
// into a GitHub workflow command.
import type { Item, SliceSummary } from '../../core/result.js'
import { pathBelow } from '../../core/tree.js'
import { count, groupBy } from './findings.js'
import { bySlice, isHardened, rowsOf } from './inspection-rows.js'
import { signerText } from './items.js'
import type { Paint } from './safe-text.js'
import { safeLine } from './safe-text.js'

export const notVerified =
  'Not verified: this is what the signatures say. `machseal verify` checks that it is true.'

const nameWidth = 14
const widestPath = 60

type ChildrenOf = (item: Item) => readonly Item[]

function shortSigner(slice: SliceSummary): string {
  const isDeveloperId = slice.signature?.startsWith('developer-id') && slice.teamId
  return isDeveloperId ? `Developer ID of ${slice.teamId}` : signerText(slice)
}

/** One line about nested code. It names the signer only if that is not the one above it. */
function briefOf({ kind, slices, stapled }: Item, parent: Item): string {
  if (slices.length === 0) return kind === 'archive' ? kind : 'unreadable'
  const isSame = (slice: SliceSummary): boolean =>
    slice.authorities !== undefined &&
    parent.slices.some((above) => signerText(above) === signerText(slice))
  const ofSlices = bySlice(slices, (slice) => {
    const entitlements = Object.keys(slice.entitlements ?? {}).length
    return [
      isSame(slice) ? 'same signer' : shortSigner(slice),
      slice.damaged && 'damaged',
      slice.authorities && !slice.timestamp && 'no timestamp',
      isHardened(slice) && 'hardened',
      entitlements > 0 && count(entitlements, 'entitlement'),
    ]
      .filter(Boolean)
      .join(', ')
  })
  return ofSlices.join('; ') + (stapled ? ', stapled' : '')
}

function branches(parent: Item, childrenOf: ChildrenOf, indent = ''): [string, string][] {
  return childrenOf(parent).flatMap((child, at, all): [string, string][] => {
    const isLast = at === all.length - 1
    const name = pathBelow(parent.path, child.path) ?? child.path
    return [
      [`${indent}${isLast ? '└─' : '├─'} ${name}`, briefOf(child, parent)],
      ...branches(child, childrenOf, `${indent}${isLast ? ' ' : '│'}  `),
    ]
  })
}

function treeLines(item: Item, childrenOf: ChildrenOf): string[] {
  const tree = branches(item, childrenOf)
  const width = tree.reduce(
    (most, [{ length }]) => (length > widestPath ? most : Math.max(most, length)),
    0,
  )
  const lines = tree.map(([path, brief]) => `  ${path.padEnd(width)}  ${brief}`)
  return tree.length > 0
    ? [`  ${'Nested code'.padEnd(nameWidth)}${count(tree.length, 'item')}`, ...lines]
    : []
}

/** Most signatures of a bundle hold the same certificates, so each is shown in full only once. */
function fieldLines(name: string, value: unknown, indent: string, seen: Set<string>): string[] {
  if (value === undefined) return []
  if (typeof value !== 'object' || value === null) return [`${indent}${name}: ${value}`]
  const fields = Object.entries(value)
  if (Array.isArray(value) && value.every((one) => typeof one !== 'object')) {
    const line = `${indent}${name}: ${value.join(', ') || 'none'}`
    if (line.length <= 100) return [line]
    return [`${indent}${name}:`, ...value.map((one) => `${indent}  ${one}`)]
  }
  if ('notAfter' in value && 'name' in value && typeof value.name === 'string') {
    const whole = JSON.stringify(value)
    if (seen.has(whole)) return [`${indent}${name}: ${value.name}, as above`]
    seen.add(whole)
  }
  const lines = fields.flatMap(([key, field]) => fieldLines(key, field, `${indent}  `, seen))
  return [`${indent}${name}:${lines.length > 0 ? '' : ' none'}`, ...lines]
}

function detailLines({ slices, details }: Item, seen: Set<string>): string[] {
  return [
    ...slices.flatMap((slice) => fieldLines(slice.arch ?? 'signature', slice.details, '  ', seen)),
    ...Object.entries(details ?? {}).flatMap(([key, field]) => fieldLines(key, field, '  ', seen)),
  ]
}

/** A page for each top item, and for the only item of a container. With `verbose`, for all. */
export function inspectionLines(items: readonly Item[], verbose: boolean, paint: Paint): string[] {
  const families = new Map(
    groupBy(items, ({ parent }) => parent ?? '').map((group) => [group[0].parent, group]),
  )
  const childrenOf: ChildrenOf = ({ path }) => families.get(path) ?? []
  const seen = new Set<string>()
  function page(item: Item): string[] {
    const children = childrenOf(item)
    const isWrapped =
      item.kind !== 'bundle' && children.length === 1 && children[0]?.kind !== 'archive'
    const rows = rowsOf(item).flatMap(([name, values]) =>
      values.map((value, at) => `  ${(at ? '' : name).padEnd(nameWidth)}${value}`),
    )
    const lines = [
      ...rows,
      ...(isWrapped ? [] : treeLines(item, childrenOf)),
      ...(verbose ? detailLines(item, seen) : []),
    ]
    return [
      paint('bold', safeLine(item.path)),
      ...lines.map(safeLine),
      '',
      ...(verbose || isWrapped ? children.flatMap(page) : []),
    ]
  }
  return (families.get(undefined) ?? []).flatMap(page)
}

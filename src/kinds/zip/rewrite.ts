import { type Entry, entryAt, parentOf, type Tree, walkSorted } from '../../core/tree.js'
import type { ZipMember } from '../../formats/zip/directory.js'
import { withoutFields } from '../../formats/zip/directory.js'
import { inheritHeader, timeFields } from '../../formats/zip/metadata.js'
import { companionOf } from '../archive/companions.js'
import type { Original } from '../archive/member-tree.js'
import type { Item } from './output.js'
import { newCompanions, newItem } from './writer.js'

/** The members of the zip that holds `tree`: those that remain, in their order, then new ones. */
export function planRewrite(original: Original<ZipMember>, tree: Tree): Item[] {
  const items = new Map<ZipMember, Item>()
  const accompanied = new Set<string>()
  for (const member of original.members) {
    const { path } = member
    const [entry, owner] = [entryAt(tree, path), original.owners.get(path)]
    if (entry) items.set(member, itemFor(member, entryAt(original.tree, path), entry))
    else if (path === '') items.set(member, untouched(member))
    else if (owner !== undefined) {
      const item = companionItem(member, entryAt(original.tree, owner), entryAt(tree, owner))
      if (!item) continue
      items.set(member, item)
      accompanied.add(owner)
    }
  }

  const remaining = new Set([...items.keys()].map(({ path }) => path))
  // The folders of __MACOSX are not in the tree. They stay while they hold a companion.
  const holders = new Set([...remaining].flatMap(foldersAbove))
  const kept = original.members.flatMap(
    (member) => items.get(member) ?? (holders.has(member.path) ? untouched(member) : []),
  )

  const entries = walkSorted(tree)
  const added = entries.filter(([path, entry]) => {
    const isStillImplied = holders.has(path) && entry === entryAt(original.tree, path)
    return !remaining.has(path) && !isStillImplied
  })
  const unaccompanied = entries.filter(([path]) => !accompanied.has(path))
  const fresh = [...added, ...newCompanions(tree, unaccompanied, holders)]
  return [...kept, ...fresh.map(([path, entry]) => newItem(path, entry))]
}

function foldersAbove(path: string): string[] {
  const parent = parentOf(path)
  return parent === '' ? [] : [parent, ...foldersAbove(parent)]
}

function untouched({ header, record }: ZipMember): Item {
  return { header, bytes: record, holds: 'record' }
}

function itemFor(member: ZipMember, before: Entry | undefined, entry: Entry): Item {
  if (entry === before) return untouched(member)
  const hasSameData = before?.kind === entry.kind && dataOf(before) === dataOf(entry)
  if (hasSameData && entry.mode === member.mode && entry.mtime === member.mtime) {
    return untouched(member)
  }
  const old = member.header
  const item = newItem(member.path, entry)
  const header = inheritHeader(
    item.header,
    old,
    withoutFields(old.extra, Object.values(timeFields)),
  )
  if (!hasSameData) return { ...item, header }
  const { crc, size, compressedSize } = old
  return {
    header: { ...header, crc, size, compressedSize },
    bytes: member.compressed,
    holds: 'compressed',
  }
}

function dataOf(entry: Entry): unknown {
  return entry.kind === 'file' ? entry.content : entry.kind === 'symlink' ? entry.target : undefined
}

function companionItem(
  member: ZipMember,
  ownerBefore: Entry | undefined,
  owner: Entry | undefined,
): Item | undefined {
  if (owner?.attributes && owner.attributes === ownerBefore?.attributes) return untouched(member)
  const companion = owner && companionOf(owner)
  return companion && itemFor(member, undefined, companion)
}

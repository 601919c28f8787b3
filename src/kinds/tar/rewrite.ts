import { type Source, zeroSource } from '../../core/source.js'
import { type Entry, entryAt, parentOf, type Tree, walkSorted } from '../../core/tree.js'
import {
  attributeOf,
  encodeMember,
  type TarMember,
  type TarMetadata,
  tarTypes,
} from '../../formats/tar.js'
import { companionOf } from '../archive/companions.js'
import type { Original } from '../archive/member-tree.js'

export interface Listed extends TarMember {
  /** Absent if it stands for no file. */
  readonly path?: string
}

/** As tar unpacks it, with no leading slash. */
export function pathOf(name: string): string {
  return name
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .join('/')
}

/** The members that remain, in their order. New ones follow the last member of their folder. */
export function rewriteMembers(original: Original<Listed>, tree: Tree): Source[] {
  const lastIn = new Map<string, Listed>()
  for (const member of original.members) {
    for (let path = member.path; path !== undefined; path = path ? parentOf(path) : undefined) {
      lastIn.set(path, member)
    }
  }
  const following = new Map<Listed | undefined, Source[]>()
  for (const [path, entry] of walkSorted(tree)) {
    if (lastIn.has(path)) continue
    let folder = path
    while (folder !== '' && !lastIn.has(folder)) folder = parentOf(folder)
    const neighbour = lastIn.get(folder)
    if (!neighbour) throw new Error('An empty tar cannot gain entries')
    const parts = following.get(neighbour) ?? []
    parts.push(...encodeEntry(modelledOn(neighbour, path, entry), entry))
    following.set(neighbour, parts)
  }
  return original.members.flatMap((member) => [
    ...remainsOf(member, original, tree),
    ...(following.get(member) ?? []),
  ])
}

function remainsOf(member: Listed, original: Original<Listed>, tree: Tree): Source[] {
  const { path, record } = member
  if (!path) return [record]
  const owner = original.owners.get(path)
  const [before, entry] = [entryAt(original.tree, owner ?? path), entryAt(tree, owner ?? path)]
  if (owner !== undefined) {
    if (entry?.attributes === before?.attributes && (entry || !before)) return [record]
    const companion = entry && companionOf(entry)
    return companion ? encodeEntry(member, companion) : []
  }
  if (!entry) return before ? [] : [record]
  // Once its file has changed apart from it, a hard link must hold its own bytes.
  const isUntouched =
    member.type === tarTypes.hardLink
      ? isSameFile(entry, entryAt(tree, pathOf(member.linkName)))
      : entry === before
  return isUntouched ? [record] : encodeEntry(member, entry)
}

function isSameFile(left: Entry, right: Entry | undefined): boolean {
  if (left.kind !== 'file' || right?.kind !== 'file') return left === right
  return left.content === right.content && left.mode === right.mode
}

/** A new member has its neighbour's owner, and its way of writing names. */
function modelledOn(neighbour: TarMember, path: string, { kind }: Entry): TarMetadata {
  const lead = /^\.?\//.exec(neighbour.name)?.[0] ?? ''
  return {
    ...neighbour,
    name: `${lead}${path}${kind === 'directory' ? '/' : ''}`,
    pax: new Map([...neighbour.pax].filter(([key]) => /^[ug](id|name)$/.test(key))),
  }
}

function encodeEntry(old: TarMetadata, entry: Entry): Source[] {
  const { kind, mode, mtime, attributes } = entry
  const pax = [...old.pax].filter(([key, value]) => {
    const [name] = attributeOf(key, value) ?? []
    return name === undefined || attributes?.has(name)
  })
  const description = {
    ...old,
    type: kind === 'special' ? old.type : tarTypes[kind],
    linkName: kind === 'symlink' ? entry.target : '',
    mode,
    mtime,
    pax: new Map(pax),
  }
  return encodeMember(description, kind === 'file' ? entry.content : zeroSource(0))
}

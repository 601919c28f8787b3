// Opens a tar archive as a tree, and writes it again with every untouched member as it was.

import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { damaged } from '../../core/error.js'
import { concatSources, type Source, sliceSource, zeroSource } from '../../core/source.js'
import { type Entry, entryAt, parentOf, type Tree, walkSorted } from '../../core/tree.js'
import {
  attributeOf,
  encodeMember,
  readMember,
  type TarMember,
  type TarMetadata,
  tarTypes,
} from '../../formats/tar.js'
import {
  companionOf,
  foldAppleDoubles,
  type OpenedArchive,
  readAhead,
  treeOfMembers,
} from '../archive/members.js'
import type { Container, UnpackOptions } from '../container.js'

/**
 * The types of member that stand for no file: a global pax header, as `git archive` writes, and a
 * volume label.
 */
const namingNoFile = ['g', 'V']
const devicesAndPipes = ['3', '4', '6']

/** Nothing is unpacked: the tree's files are ranges of the source. */
export async function openTar(
  source: Source,
  context: Context,
  { budget }: Pick<UnpackOptions, 'budget'>,
): Promise<Container> {
  const tar = readAhead(source)
  const members: ListedMember[] = []
  const entries: [string, Entry][] = []
  const earlier = new Map<string, Entry>()
  let end = 0
  for (let member = readMember(tar, end); member; member = readMember(tar, end)) {
    if (shouldYield()) await yieldToEventLoop(context.signal)
    budget.spend({ entries: 1 })
    end += member.record.size
    const path = namingNoFile.includes(member.type) ? undefined : pathOf(member.name)
    members.push({ ...member, path })
    if (path === undefined) continue
    const entry = entryOf(member, earlier)
    earlier.set(path, entry)
    entries.push([path, entry])
  }
  const tree = await treeOfMembers(entries, context.signal)
  const original = { tree, members, owners: foldAppleDoubles(tree) }
  const tail = sliceSource(source, end, source.size - end)
  return {
    tree,
    rewrite: async (changed) => concatSources([...rewriteMembers(original, changed), tail]),
  }
}

/** A hard link gives the same `Entry` object as the file that it names. */
function entryOf(member: TarMember, earlier: ReadonlyMap<string, Entry>): Entry {
  const { type, name, linkName, mode, mtime, pax, data } = member
  if (type === tarTypes.hardLink) {
    const entry = earlier.get(pathOf(linkName))
    if (entry && entry.kind !== 'directory') return entry
    throw damaged(`The entry ${JSON.stringify(name)} is a hard link to no file in the tar`)
  }
  const found = [...pax].map(([key, value]) => attributeOf(key, value)).filter((pair) => !!pair)
  const metadata = { mode, mtime, ...(found.length > 0 && { attributes: new Map(found) }) }
  if (type === tarTypes.directory) return { kind: 'directory', ...metadata }
  if (type === tarTypes.symlink) return { kind: 'symlink', ...metadata, target: linkName }
  if (devicesAndPipes.includes(type)) return { kind: 'special', ...metadata }
  return { kind: 'file', ...metadata, content: data }
}

interface ListedMember extends TarMember {
  /** Absent if it stands for no file. */
  readonly path?: string
}

/** The path that tar unpacks a name to. It has no leading slash. */
export function pathOf(name: string): string {
  return name
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .join('/')
}

/** The members that remain, in their order. New ones follow the last member of their folder. */
function rewriteMembers(original: OpenedArchive<ListedMember>, tree: Tree): Source[] {
  const lastIn = new Map<string, ListedMember>()
  for (const member of original.members) {
    for (let path = member.path; path !== undefined; path = path ? parentOf(path) : undefined) {
      lastIn.set(path, member)
    }
  }
  const named = new Set(original.members.map(({ path }) => path))
  const following = new Map<ListedMember | undefined, Source[]>()
  for (const [path, entry] of walkSorted(tree)) {
    // A folder that has no member of its own needs one once a symlink takes its place.
    if (named.has(path) || (lastIn.has(path) && entry.kind === 'directory')) continue
    let folder = path
    while (folder !== '' && !lastIn.has(folder)) folder = parentOf(folder)
    const neighbour = lastIn.get(folder)
    if (!neighbour) throw new Error('An empty tar cannot gain entries')
    const parts = following.get(neighbour) ?? []
    parts.push(...encodeEntry(modelledOn(neighbour, path, entry), entry))
    following.set(neighbour, parts)
  }
  return original.members.flatMap((member) => [
    ...rewrittenMember(member, original, tree),
    ...(following.get(member) ?? []),
  ])
}

function rewrittenMember(
  member: ListedMember,
  original: OpenedArchive<ListedMember>,
  tree: Tree,
): Source[] {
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
    name: kind === 'directory' ? old.name : old.name.replace(/\/+$/, ''),
    type: kind === 'special' ? old.type : tarTypes[kind],
    linkName: kind === 'symlink' ? entry.target : '',
    mode,
    mtime,
    pax: new Map(pax),
  }
  return encodeMember(description, kind === 'file' ? entry.content : zeroSource(0))
}

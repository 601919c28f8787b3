import type { Context } from '../../core/context.js'
import { damaged } from '../../core/error.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { concatSources, type Source, sliceSource } from '../../core/source.js'
import type { Entry } from '../../core/tree.js'
import { attributeOf, readMember, type TarMember, tarTypes } from '../../formats/tar.js'
import { foldAppleDoubles } from '../archive/companions.js'
import { treeOfMembers } from '../archive/member-tree.js'
import { readAhead } from '../archive/read-ahead.js'
import type { Container, Unpacking } from '../container.js'
import { type Listed, pathOf, rewriteMembers } from './rewrite.js'

/** A global pax header, as `git archive` writes, and a volume label. */
const namingNoFile = ['g', 'V']
const devicesAndPipes = ['3', '4', '6']

/** Nothing is unpacked: the tree's files are ranges of the source. */
export async function openTar(
  source: Source,
  context: Context,
  { budget }: Pick<Unpacking, 'budget'>,
): Promise<Container> {
  const tar = readAhead(source)
  const members: Listed[] = []
  const entries: [string, Entry][] = []
  const earlier = new Map<string, Entry>()
  let end = 0
  for (let member = readMember(tar, end); member; member = readMember(tar, end)) {
    if (isTurnOver()) await breathe(context.signal)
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

/** A hard link is the very entry that it names. */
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

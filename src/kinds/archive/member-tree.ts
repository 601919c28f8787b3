import { Draft } from '../../core/draft.js'
import { damaged, MachsealError } from '../../core/error.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { type Entry, entryAt, type Placed, type Tree } from '../../core/tree.js'

/** An archive as it was opened, which is what a rewrite goes by. */
export interface Original<Member> {
  readonly tree: Tree
  readonly members: readonly Member[]
  /** By the path of each AppleDouble companion, the path that it names. */
  readonly owners: ReadonlyMap<string, string>
}

/** The tree that an archive's members make. Real jars list a folder twice, which does no harm. */
export async function treeOfMembers(
  members: Iterable<Placed>,
  signal: AbortSignal,
): Promise<Draft> {
  const tree = new Draft()
  const listed = new Map<string, Entry['kind']>()
  for (const [path, entry] of members) {
    if (isTurnOver()) await breathe(signal)
    const { kind } = entry
    const earlier = listed.get(path)
    listed.set(path, kind)
    if (earlier && (earlier !== 'directory' || kind !== 'directory')) {
      throw damaged(`The entry ${JSON.stringify(path)} is in the archive twice`)
    }
    if (path === '' && kind === 'directory') continue
    if (kind !== 'directory' && entryAt(tree, path)) {
      throw new MachsealError(
        'unsafe-path',
        `The entry ${JSON.stringify(path)} is a ${kind}, but other entries lie below it`,
        { hint: 'Make the archive again from a plain folder.' },
      )
    }
    tree.put(path, entry)
  }
  return tree
}

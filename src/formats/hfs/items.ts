/** Gives each entry of a tree the name and the catalog ID that it will have on HFS+. */
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { type Entry, joinPath, type Tree } from '../../core/tree.js'
import { firstUserId, rootId } from '../udif/volume.js'
import { kHFSRootParentID } from './layout.js'
import { compareUnits, foldName, longestName, storedName } from './names.js'

/** What a tree does not record of an item. Aliases find their target by its ID and date. */
export interface ItemIdentity {
  readonly id: number
  /** Milliseconds since 1970. */
  readonly created: number
  readonly isHidden?: boolean
}

export interface Item {
  readonly path: string
  /** As stored. */
  readonly name: string
  readonly id: number
  readonly parent: number
  readonly entry: Entry
  readonly identity: ItemIdentity | undefined
  /** In catalog order. */
  readonly children: readonly Item[]
}

export interface Naming {
  readonly volumeName: string
  readonly caseSensitive?: boolean
  /** By path. An ID that HFS+ cannot use, or that is taken, is replaced. */
  readonly identities?: ReadonlyMap<string, ItemIdentity>
}

const noChildren: readonly Item[] = []
const highestKeptId = 0x7fffffff

export function unstorable(path: string, message: string, hint: string): MachsealError {
  return new MachsealError('unsupported', message, { path, hint })
}

function checkedName(name: string, path: string): string {
  const stored = storedName(name)
  if (stored.length > longestName) {
    const message = `The name ${JSON.stringify(name)} is longer than the ${longestName} characters that HFS+ holds`
    throw unstorable(path, message, 'Shorten it. Each accent counts as a character.')
  }
  return stored
}

function idSource(identities: Naming['identities']): (wanted: number | undefined) => number {
  const reserved = new Set(Array.from(identities?.values() ?? [], ({ id }) => id))
  const unclaimed = new Set([...reserved].filter((id) => id >= firstUserId && id <= highestKeptId))
  let next = firstUserId
  return (wanted) => {
    if (wanted !== undefined && unclaimed.delete(wanted)) return wanted
    while (reserved.has(next)) next++
    return next++
  }
}

/** The root and all below it, each folder after its contents. */
export function listItems(tree: Tree, root: Entry, naming: Naming): Item[] {
  const { volumeName, caseSensitive, identities } = naming
  const takeId = idSource(identities)
  const items: Item[] = []

  function childrenOf(folder: string, parent: number, depth: number): Item[] {
    enforceLimit('folderDepth', depth, folder)
    const sorted = Array.from(tree.list(folder), ([original, entry]) => {
      const path = joinPath(folder, original)
      const name = checkedName(original, path)
      return { path, name, entry, key: caseSensitive ? name : foldName(name) }
    }).sort((left, right) => compareUnits(left.key, right.key))
    return sorted.map(({ path, name, entry, key }, index) => {
      if (key === '') throw unstorable(path, 'HFS+ takes this name to be empty', 'Rename it.')
      const previous = sorted[index - 1]
      if (previous?.key === key) {
        const message = `${JSON.stringify(previous.path)} and ${JSON.stringify(path)} are the same name on HFS+`
        throw unstorable(
          path,
          message,
          'Rename one: HFS+ ignores case and how accents are encoded.',
        )
      }
      return add(path, name, entry, parent, depth + 1)
    })
  }

  function add(path: string, name: string, entry: Entry, parent: number, depth: number): Item {
    const identity = identities?.get(path)
    const id = path === '' ? rootId : takeId(identity?.id)
    const children = entry.kind === 'directory' ? childrenOf(path, id, depth) : noChildren
    const item = { path, name, id, parent, entry, identity, children }
    enforceLimit('entries', items.push(item))
    return item
  }

  const name = storedName(volumeName)
  if (foldName(name) === '' || name.length > longestName) {
    throw new MachsealError('usage', `A volume's name must have 1 to ${longestName} characters`, {
      hint: 'Give the volume another name.',
    })
  }
  add('', name, root, kHFSRootParentID, 0)
  return items
}

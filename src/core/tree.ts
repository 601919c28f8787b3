import { enforceLimit, limits } from './limits.js'
import type { Source } from './source.js'

export interface Metadata {
  /** Permission bits only, such as 0o755. */
  readonly mode: number
  /** Milliseconds since 1970. */
  readonly mtime: number
  readonly owner?: { readonly uid: number; readonly gid: number }
  /** Extended attributes by their macOS names. Only a container's tree has them. */
  readonly attributes?: ReadonlyMap<string, Uint8Array>
}

/** Reuses the owner of the entry before, since a container may have very many with the same. */
export function ownerAfter(last: Metadata['owner'], uid: number, gid: number): Metadata['owner'] {
  return last?.uid === uid && last.gid === gid ? last : { uid, gid }
}

export type FileEntry = Metadata & { readonly kind: 'file'; readonly content: Source }

export type Entry =
  | FileEntry
  | (Metadata & { readonly kind: 'directory' })
  | (Metadata & { readonly kind: 'symlink'; readonly target: string })
  /** A device, pipe or socket. */
  | (Metadata & { readonly kind: 'special' })

/**
 * A folder on disk, or the contents of a container. Paths use `/`, the root is `''`, and symlinks
 * are never followed. An entry that has not changed is always the same object.
 */
export interface Tree {
  /** The entries of a directory by name; empty for anything that is not a directory. */
  list(directory: string): ReadonlyMap<string, Entry>
}

export type Placed = readonly [path: string, entry: Entry]

/** A new entry for a path, or its removal. */
export interface Change {
  readonly path: string
  readonly entry: Entry | undefined
}

export function joinPath(directory: string, name: string): string {
  return directory && name ? `${directory}/${name}` : directory || name
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** `path` as seen from `directory`, or undefined if it lies elsewhere. */
export function pathBelow(directory: string, path: string): string | undefined {
  if (directory === '') return path
  if (path === directory) return ''
  return path.startsWith(`${directory}/`) ? path.slice(directory.length + 1) : undefined
}

export function entryAt(tree: Tree, path: string): Entry | undefined {
  return tree.list(parentOf(path)).get(nameOf(path))
}

export function fileAt(tree: Tree, path: string): FileEntry | undefined {
  const entry = entryAt(tree, path)
  return entry?.kind === 'file' ? entry : undefined
}

/** All that lies below `directory`, parents first, in the order of the listings. */
export function* walk(tree: Tree, directory = '', depth = 0): Generator<[string, Entry]> {
  enforceLimit('folderDepth', depth, directory)
  for (const [name, entry] of tree.list(directory)) {
    const path = joinPath(directory, name)
    yield [path, entry]
    if (entry.kind === 'directory') yield* walk(tree, path, depth + 1)
  }
}

/** Sorted by name, since a Draft lists entries as they were put, which may vary from run to run. */
export function walkSorted(tree: Tree): Placed[] {
  const byName = ([left]: Placed, [right]: Placed): number => (left < right ? -1 : 1)
  return [...walk({ list: (directory) => new Map([...tree.list(directory)].sort(byName)) })]
}

/** All of `tree`, seen as the contents of one top folder. */
export function underFolder(name: string, tree: Tree, mtime: number): Tree {
  const top = new Map<string, Entry>([[name, { kind: 'directory', mode: 0o755, mtime }]])
  return {
    list: (directory) => (directory === '' ? top : tree.list(pathBelow(name, directory) ?? '..')),
  }
}

/**
 * `directory` and each folder below it, parents first. A folder is listed only when its turn comes.
 * Unlike `walk`, it makes no file's path.
 */
export function* foldersBelow(
  tree: Tree,
  directory: string,
  depth = 0,
): Generator<[string, ReadonlyMap<string, Entry>]> {
  enforceLimit('folderDepth', depth, directory)
  const listing = tree.list(directory)
  yield [directory, listing]
  for (const name of subfoldersOf(listing))
    yield* foldersBelow(tree, joinPath(directory, name), depth + 1)
}

function subfoldersOf(listing: ReadonlyMap<string, Entry>): string[] {
  const names: string[] = []
  for (const [name, { kind }] of listing) if (kind === 'directory') names.push(name)
  return names
}

/** Like realpath. Undefined if the path dangles, loops or leaves the tree. */
export function resolvePath(tree: Tree, path: string): string | undefined {
  const pending = path.split('/').reverse()
  let resolved = ''
  let links = 0
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (name === '' || name === '.') continue
    if (name === '..') {
      if (resolved === '') return undefined
      resolved = parentOf(resolved)
      continue
    }
    const entry = tree.list(resolved).get(name)
    if (!entry) return undefined
    if (entry.kind === 'symlink') {
      if (++links > limits.symlinkHops.most || entry.target.startsWith('/')) return undefined
      pending.push(...entry.target.split('/').reverse())
    } else resolved = joinPath(resolved, name)
  }
  return resolved
}

// The file or folder that is packaged, and the modes that it ships with.

import { MachsealError } from '../core/error.js'
import { type Entry, entryAt, joinPath, parentOf, pathBelow, type Tree } from '../core/tree.js'
import { isProgram } from '../formats/macho/macho.js'

/** A file or folder, at `name` in `tree`. */
export interface TreeItem {
  readonly tree: Tree
  readonly name: string
  /** The name of the zip or tarball that held only this. */
  readonly archiveName?: string
  /** True for a folder of what lay at the top of an archive, and goes there when it is packed. */
  readonly isArchiveTop?: boolean
}

export interface Times {
  readonly time: Date
  /** If set, no file is dated later than `time`. */
  readonly clampTimes?: boolean
}

export function entryOf({ tree, name }: TreeItem): Entry {
  const entry = entryAt(tree, name)
  if (entry) return entry
  throw new MachsealError('not-found', 'There is no such file or folder', {
    path: name,
    hint: 'Check the path.',
  })
}

/** The same files, as the only top entry of a tree, under `name`. */
export function renamed(item: TreeItem, name: string): TreeItem {
  if (item.name === name) return item
  const top = new Map([[name, entryOf(item)]])
  const list: Tree['list'] = (directory) => {
    const below = pathBelow(name, directory)
    return directory === ''
      ? top
      : below === undefined
        ? new Map()
        : item.tree.list(joinPath(item.name, below))
  }
  return { tree: { list }, name }
}

/** Makes the text fit to be part of an identifier or of a file name. */
export function slug(text: string): string {
  return text.replace(/[^\p{L}\p{N}._-]+/gu, '-').replace(/^\./, '-')
}

/** True for the top of what is packed, and for the folders that are meant for programs. */
export function isProgramFolder(path: string): boolean {
  return /^$|(^|\/)(MacOS|Helpers|PrivilegedHelperTools|s?bin|libexec)$/.test(path)
}

/** A setuid or setgid file. Its mode says who may act as its owner, so it is never opened up. */
export function isSetId({ kind, mode }: Entry): boolean {
  return kind === 'file' && (mode & 0o6000) !== 0
}

/**
 * The mode with which every user can read the entry, and run it if it is a program. No seal covers
 * modes. `path` counts from the top of what is packed.
 */
export function openMode(path: string, entry: Entry): number {
  if (entry.kind === 'symlink' || entry.kind === 'special' || isSetId(entry)) return entry.mode
  const runs =
    entry.kind === 'directory' ||
    (entry.mode & 0o100) !== 0 ||
    (isProgramFolder(parentOf(path)) && isProgram(entry.content))
  return entry.mode | (runs ? 0o555 : 0o444)
}

/** The entry with no owner, this mode, and a date no later than `latest`. It is copied only if need be. */
export function asPacked(entry: Entry, mode: number, latest: number): Entry {
  if (!entry.owner && entry.mode === mode && entry.mtime <= latest) return entry
  // A field added after a spread would give each entry a V8 shape of its own.
  return Object.assign({}, entry, { owner: undefined, mode, mtime: Math.min(entry.mtime, latest) })
}

/** The same tree, with every entry in its `openMode`. */
export function openToAll(tree: Tree): Tree {
  const opened = (path: string, entry: Entry): Entry => {
    const mode = openMode(path, entry)
    return mode === entry.mode ? entry : { ...entry, mode }
  }
  const listings = new Map<string, ReadonlyMap<string, Entry>>()
  return {
    list(directory) {
      const listing =
        listings.get(directory) ??
        new Map(
          Array.from(tree.list(directory), ([name, entry]) => [
            name,
            opened(joinPath(directory, name), entry),
          ]),
        )
      listings.set(directory, listing)
      return listing
    },
  }
}

/** An item, with its name in messages. */
export interface LabelledItem extends TreeItem {
  readonly label: string
}

import { MachsealError } from './error.js'
import { enforceLimit } from './limits.js'
import { ownCopy } from './text.js'
import {
  type Change,
  type Entry,
  entryAt,
  type FileEntry,
  nameOf,
  parentOf,
  type Tree,
  walk,
} from './tree.js'

const nothing: ReadonlyMap<string, Entry> = new Map()

/** A tree with changes laid over it. With no base, it is the way to build a tree in memory. */
export class Draft implements Tree {
  readonly #base: Tree
  readonly #listings = new Map<string, Map<string, Entry>>()
  readonly #touched = new Set<string>()

  constructor(base: Tree = { list: () => nothing }) {
    this.#base = base
  }

  list(directory: string): ReadonlyMap<string, Entry> {
    return this.#listings.get(directory) ?? this.#base.list(directory)
  }

  /** Missing parents are created. A directory put over a directory keeps its contents. */
  put(path: string, entry: Entry): void {
    const names = path.split('/')
    if (names.some((name) => name === '' || name === '.' || name === '..' || name.includes('\0'))) {
      throw unsafePath(path, 'does not stay inside its folder')
    }
    enforceLimit('folderDepth', names.length)
    const parent = parentOf(path)
    const parentKind = parent === '' ? 'directory' : entryAt(this, parent)?.kind
    if (!parentKind) this.put(parent, { kind: 'directory', mode: 0o755, mtime: entry.mtime })
    else if (parentKind !== 'directory') throw unsafePath(path, `lies below a ${parentKind}`)
    if (entry.kind !== 'directory') this.#empty(path)
    // With a copy of the name, `settled` frees the whole path.
    this.#own(parent).set(ownCopy(nameOf(path)), entry)
    this.#touch(path)
  }

  /** Puts what `tree` has at `from`, with all below it, at `to`. It may have nothing there. */
  copy(tree: Tree, from: string, to: string): void {
    const top = entryAt(tree, from)
    if (!top) return
    this.put(to, top)
    for (const [path, entry] of walk(tree, from)) this.put(to + path.slice(from.length), entry)
  }

  remove(path: string): void {
    if (!entryAt(this, path)) return
    this.#empty(path)
    this.#own(parentOf(path)).delete(nameOf(path))
    this.#touch(path)
  }

  /** How this differs from the base, in the order that the changes were made. */
  changes(): Change[] {
    return [...this.#touched]
      .map((path) => ({ path, entry: entryAt(this, path) }))
      .filter(({ path, entry }) => entry !== entryAt(this.#base, path))
  }

  /** The same tree without the list of its changes, which takes much memory. It ends the editing. */
  settled(): Tree {
    this.#touched.clear()
    return this
  }

  #empty(directory: string): void {
    if (entryAt(this, directory)?.kind !== 'directory') return
    for (const [path] of [...walk(this, directory)].reverse()) this.remove(path)
  }

  #own(directory: string): Map<string, Entry> {
    const listing = this.#listings.get(directory) ?? new Map(this.#base.list(directory))
    this.#listings.set(directory, listing)
    return listing
  }

  #touch(path: string): void {
    this.#touched.add(path)
    enforceLimit('entries', this.#touched.size)
  }
}

export function draftOfFile(
  name: string,
  file: Partial<FileEntry> & Pick<FileEntry, 'content'>,
): Draft {
  const draft = new Draft()
  draft.put(name, { kind: 'file', mode: 0o644, mtime: 0, ...file })
  return draft
}

function unsafePath(path: string, problem: string): MachsealError {
  return new MachsealError('unsafe-path', `The entry ${JSON.stringify(path)} ${problem}`, {
    hint: 'Make the archive again from a plain folder.',
  })
}

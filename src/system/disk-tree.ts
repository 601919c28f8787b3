// Reads a file or folder on disk as a `Tree`, and tells whether it has changed since.

import { isUtf8 } from 'node:buffer'
import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { type Entry, entryAt, joinPath, type Tree } from '../core/tree.js'
import { errnoOf, fileSource, inputChanged, ioError, withIo } from './files.js'
import { onWindows, withInferredMode, withSlashes } from './windows.js'

/** One file or folder on disk, as the only top entry of a tree. */
export interface DiskTree extends Tree {
  /** The real path of the folder that holds it. */
  readonly folder: string
  /** Its own real path. */
  readonly path: string
  /** Its name, which is its path in the tree. */
  readonly name: string
  /** What has been read so far, by directory. */
  readonly listings: ReadonlyMap<string, ReadonlyMap<string, Entry>>
  /** The names in a folder on disk that belong to the tree. */
  namesIn(location: string): string[]
}

export function notUtf8(path: string): MachsealError {
  return new MachsealError('unsupported', 'The name is not UTF-8, so a Mac cannot hold it', {
    path,
    hint: 'Rename it.',
  })
}

/**
 * A build with fixed timestamps can rewrite a file and leave its size and `mtime` as they were. No
 * program can set `ctime` back. Making or removing a hard link changes it too, so `links` counts those.
 */
type DiskEntry = Entry & { readonly ctime?: number; readonly links?: number }

export function readEntry(path: string): DiskEntry {
  return onWindows ? withInferredMode(statEntry(path)) : statEntry(path)
}

function statEntry(path: string): DiskEntry {
  try {
    const stats = lstatSync(path)
    const mode = stats.mode & 0o7777
    const mtime = stats.mtimeMs
    if (stats.isFile()) {
      const { ctimeMs: ctime, nlink: links } = stats
      return { kind: 'file', mode, mtime, ctime, links, content: fileSource(path, stats.size) }
    }
    if (stats.isDirectory()) return { kind: 'directory', mode, mtime }
    if (!stats.isSymbolicLink()) return { kind: 'special', mode, mtime }
    const target = readlinkSync(path, 'buffer')
    if (!isUtf8(target)) throw notUtf8(`${path} -> ${target}`)
    return { kind: 'symlink', mode, mtime, target: withSlashes(target.toString()) }
  } catch (error) {
    // Node lists a name that is not UTF-8 with U+FFFD in it, and then finds no file of that name.
    if (errnoOf(error) !== 'ENOENT' || !path.includes('\ufffd')) throw ioError(error, 'read', path)
    throw notUtf8(path)
  }
}

/**
 * Each directory is read once, when it is first listed. A symlink at `path` itself is followed.
 * `isLeftOut` is called with each name and the real path of its folder, and can hide that entry.
 */
export function diskTree(
  path: string,
  isLeftOut?: (folder: string, name: string) => boolean,
): DiskTree {
  const real = withIo('read', path, () => realpathSync.native(path))
  const [folder, name] = [dirname(real), basename(real)]
  if (folder === real) {
    throw new MachsealError('usage', 'It is the top of a drive or file system', {
      path,
      hint: 'Name a file or folder in it.',
    })
  }
  const listings = new Map<string, ReadonlyMap<string, Entry>>([
    ['', new Map([[name, readEntry(real)]])],
  ])
  let count = 0

  function namesIn(location: string): string[] {
    const names = withIo('read', location, () => readdirSync(location))
    return isLeftOut ? names.filter((child) => !isLeftOut(location, child)) : names
  }

  function readListing(directory: string): ReadonlyMap<string, Entry> {
    const location = join(folder, directory)
    const names = namesIn(location).sort()
    count += names.length
    enforceLimit('entries', count, path)
    const listing = new Map(names.map((child) => [child, readEntry(location + sep + child)]))
    listings.set(directory, listing)
    return listing
  }

  const tree: DiskTree = {
    folder,
    path: real,
    name,
    listings,
    namesIn,
    list: (directory) =>
      listings.get(directory) ??
      (entryAt(tree, directory)?.kind === 'directory' ? readListing(directory) : new Map()),
  }
  return tree
}

/** A folder's modification time is ignored. `assertUnchanged` compares its names instead. */
function isSameEntry(then: DiskEntry, now: DiskEntry): boolean {
  if (then.kind === 'file' && now.kind === 'file') {
    // On Windows the mode is inferred from the content, so comparing it would read every file.
    const hasSameMode = onWindows || then.mode === now.mode
    const hasSameTimes =
      then.mtime === now.mtime && (then.ctime === now.ctime || then.links !== now.links)
    return then.content.size === now.content.size && hasSameTimes && hasSameMode
  }
  if (then.kind === 'symlink' && now.kind === 'symlink') return then.target === now.target
  return then.kind === now.kind
}

/** Throws `input-changed` if the disk no longer matches what the tree has listed. */
export function assertUnchanged(
  tree: DiskTree,
  matters: (path: string) => boolean = () => true,
): void {
  try {
    for (const [directory, listing] of tree.listings) {
      const location = join(tree.folder, directory)
      for (const [name, entry] of listing) {
        if (
          matters(joinPath(directory, name)) &&
          !isSameEntry(entry, readEntry(location + sep + name))
        ) {
          throw inputChanged(join(location, name))
        }
      }
      if (directory === '' || !matters(directory)) continue
      const added = tree.namesIn(location).find((name) => !listing.has(name))
      if (added !== undefined) throw inputChanged(join(location, added))
    }
  } catch (error) {
    const isGone = error instanceof MachsealError && error.code === 'not-found'
    throw isGone ? inputChanged(error.path ?? tree.name) : error
  }
}

import { join, sep } from 'node:path'
import { MachsealError } from '../core/error.js'
import type { Entry } from '../core/tree.js'
import { type DiskTree, readEntry } from './disk-tree.js'
import { inputChanged } from './files.js'
import { onWindows } from './windows.js'

/** A folder's own time is left out: its names are compared if they were ever read. */
function isSame(then: Entry, now: Entry): boolean {
  if (then.kind === 'file' && now.kind === 'file') {
    // An inferred mode would cost a read of each file, and tells nothing more.
    const hasSameMode = onWindows || then.mode === now.mode
    return then.content.size === now.content.size && then.mtime === now.mtime && hasSameMode
  }
  if (then.kind === 'symlink' && now.kind === 'symlink') return then.target === now.target
  return then.kind === now.kind
}

/** Throws `input-changed` unless all that the tree has listed is still so on disk. */
export function assertUnchanged(tree: DiskTree): void {
  try {
    for (const [directory, listing] of tree.listings) {
      const location = join(tree.folder, directory)
      for (const [name, entry] of listing) {
        if (!isSame(entry, readEntry(location + sep + name))) {
          throw inputChanged(join(location, name))
        }
      }
      if (directory === '') continue
      const added = tree.namesIn(location).find((name) => !listing.has(name))
      if (added !== undefined) throw inputChanged(join(location, added))
    }
  } catch (error) {
    const isGone = error instanceof MachsealError && error.code === 'not-found'
    throw isGone ? inputChanged(error.path ?? tree.name) : error
  }
}

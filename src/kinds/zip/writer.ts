import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { bytesSource, type Source, zeroSource } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  type Placed,
  parentOf,
  type Tree,
  walkSorted,
} from '../../core/tree.js'
import { encodeName } from '../../formats/fields.js'
import { newHeader } from '../../formats/zip/metadata.js'
import { companionOf, companionPath } from '../archive/companions.js'
import { type Item, writeItems } from './output.js'

/** `mtime` is given to every entry, for output that is the same on each run. */
export async function writeZip(
  tree: Tree,
  context: Context,
  options: { mtime?: number; level?: number } = {},
): Promise<Source> {
  const entries = walkSorted(tree)
  const items = [...entries, ...newCompanions(tree, entries, new Set())].map(([path, entry]) =>
    newItem(path, { ...entry, mtime: options.mtime ?? entry.mtime }),
  )
  return writeItems(items, context, undefined, options.level)
}

export function newItem(path: string, entry: Entry): Item {
  if (entry.kind === 'special') {
    throw new MachsealError('unsupported', 'A zip cannot hold a device, pipe or socket', {
      path,
      hint: 'Remove it.',
    })
  }
  const bytes =
    entry.kind === 'file'
      ? entry.content
      : entry.kind === 'symlink'
        ? bytesSource(encodeName(entry.target))
        : zeroSource(0)
  return { header: newHeader(path, entry, bytes.size), bytes, holds: 'content' }
}

/** The companions of `owners`, each after those of its folders that are not in `written`. */
export function newCompanions(
  tree: Tree,
  owners: readonly Placed[],
  written: ReadonlySet<string>,
): Placed[] {
  const added = new Map<string, Entry>()
  function add(path: string, entry: Entry): void {
    const present = entryAt(tree, path)
    if (present && (present.kind !== 'directory' || entry.kind !== 'directory')) {
      throw new MachsealError('unsupported', 'It lies where a zip keeps extended attributes', {
        path,
        hint: 'Remove it.',
      })
    }
    if (path === '' || present || written.has(path) || added.has(path)) return
    add(parentOf(path), { kind: 'directory', mode: 0o755, mtime: entry.mtime })
    added.set(path, entry)
  }
  for (const [path, entry] of owners) {
    const companion = companionOf(entry)
    if (companion) add(companionPath(path), companion)
  }
  return [...added]
}

// What a package installs, with the owners, modes and times that it gets on the Mac.

import { type Entry, nameOf, parentOf, type Tree } from '../../core/tree.js'
import { isProgram } from '../../formats/macho/macho.js'
import { entryOf, type Item, type ItemFacts, type Times } from '../item.js'
import { listPayload, type PayloadItem } from './payload.js'

function runsByItself(entry: Entry): boolean {
  return entry.kind === 'file' && isProgram(entry.content)
}

/**
 * Root will own the entry, so nobody else may write it, and others must be able to use it. Only a
 * plain folder may keep something private on purpose.
 */
function installedMode(entry: Entry, kind: ItemFacts['kind']): number {
  const isSticky = entry.kind === 'directory' && (entry.mode & 0o1000) !== 0
  if (entry.kind === 'symlink' || isSticky) return entry.mode
  const mode = (kind === 'folder' ? entry.mode : entry.mode | 0o444) & ~0o002
  const runs = entry.kind === 'directory' || (kind === 'tool' && runsByItself(entry))
  const isOpened = runs || (kind !== 'folder' && (mode & 0o100) !== 0)
  return isOpened ? mode | ((mode & 0o444) >> 2) : mode
}

/** Lists `entries` and all below them in `folder`, in a fixed order and owned by root:wheel. */
function listInstalled(
  folder: Item,
  entries: ReadonlyMap<string, Entry>,
  modeOf: (entry: Entry) => number,
  { time, clampTimes }: Times,
): PayloadItem[] {
  const owner = { uid: 0, gid: 0 }
  const install = (entry: Entry): Entry => {
    const mtime = clampTimes ? Math.min(entry.mtime, time.getTime()) : entry.mtime
    // A field added after a spread would give each entry a V8 shape of its own.
    return Object.assign({}, entry, { owner, mode: modeOf(entry), mtime })
  }
  const installed: Tree = {
    list: (directory) =>
      new Map(
        [...(directory === folder.name ? entries : folder.tree.list(directory))]
          .sort(([left], [right]) => (left < right ? -1 : 1))
          .map(([name, entry]) => [name, install(entry)]),
      ),
  }
  const root: Entry = { kind: 'directory', mode: 0o755, mtime: time.getTime(), owner }
  return listPayload({ tree: installed, folder: folder.name, root })
}

export function listItem(item: Item, { kind }: ItemFacts, options: Times): PayloadItem[] {
  const modeOf = (entry: Entry): number => installedMode(entry, kind)
  if (kind === 'folder') return listInstalled(item, item.tree.list(item.name), modeOf, options)
  const itself = new Map([[nameOf(item.name), entryOf(item)]])
  return listInstalled({ ...item, name: parentOf(item.name) }, itself, modeOf, options)
}

export function listScripts(folder: Item, options: Times): PayloadItem[] {
  const modeOf = (entry: Entry): number =>
    runsByItself(entry) ? 0o755 : installedMode(entry, 'bundle')
  return listInstalled(folder, folder.tree.list(folder.name), modeOf, options)
}

// Opens the files that the options of an app name, since assembling reads only trees.

import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { AppSettings } from '../../assemble/app.js'
import type { LibraryFolder } from '../../assemble/library-search.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { entryOf } from '../../kinds/item.js'
import { type DiskTree, diskTree } from '../../system/disk-tree.js'
import { namedFile, namedItem } from '../products/product.js'

export interface AppOptions
  extends Pick<AppSettings, 'appName' | 'appVersion' | 'bundleId' | 'executable'> {
  readonly icon?: string
  readonly infoPlist?: string
  readonly resource?: readonly string[]
  readonly libraryPath?: readonly string[]
}

export interface OpenAppSettings extends AppSettings {
  readonly libraryPath: readonly LibraryFolder[]
  /** All that has been opened on disk. A library is added when the search comes upon it. */
  readonly sources: readonly DiskTree[]
}

export function openAppSettings(options: AppOptions): OpenAppSettings {
  const { appName, appVersion, bundleId, executable } = options
  const icon = options.icon === undefined ? undefined : namedFile(options.icon)
  const infoPlist = options.infoPlist === undefined ? undefined : namedFile(options.infoPlist)
  const resource = (options.resource ?? []).map(namedItem)
  const items = [icon ?? [], infoPlist ?? [], resource].flat()
  const sources = items.map(({ source }) => source)
  // Many imports try the same places.
  const opened = new Map<string, DiskTree | undefined>()
  function treeAt(location: string): DiskTree | undefined {
    if (!opened.has(location)) {
      const tree = existsSync(location) ? diskTree(location) : undefined
      opened.set(location, tree)
      if (tree) sources.push(tree)
    }
    return opened.get(location)
  }
  const libraryPath = (options.libraryPath ?? []).map((path) => {
    const tree = diskTree(path)
    if (entryOf({ tree, name: tree.name }).kind === 'directory') {
      return libraryFolder(tree.path, path, treeAt)
    }
    throw new MachsealError('usage', 'It is not a folder', {
      path,
      hint: phrase`Give ${flag('libraryPath')} the folder that holds the library.`,
    })
  })
  const names = { appName, appVersion, bundleId, executable }
  return { ...names, icon, infoPlist, resource, libraryPath, sources }
}

/**
 * Such a folder may be a whole SDK, so it is never listed. Its symlinks may lead out of it, as
 * Homebrew's do.
 */
function libraryFolder(
  folder: string,
  label: string,
  treeAt: (location: string) => DiskTree | undefined,
): LibraryFolder {
  return {
    label,
    open(path) {
      // `join` would undo a `..` that follows a symlink.
      const tree = treeAt(`${folder}/${path}`)
      if (!tree) return undefined
      const own = join(label, path)
      const beside = libraryFolder(tree.folder, dirname(own), treeAt)
      return { tree, name: tree.name, label: own, beside }
    },
  }
}

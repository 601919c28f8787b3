// What kind of thing is packaged, and what it says about itself.

import { inFile, MachsealError } from '../core/error.js'
import { readWhole } from '../core/source.js'
import {
  type Entry,
  entryAt,
  fileAt,
  joinPath,
  nameOf,
  pathBelow,
  resolvePath,
  type Tree,
} from '../core/tree.js'
import type { BundleVersion } from '../formats/installer.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { stringAt } from '../formats/plist/value.js'

/** A file or folder, at `name` in `tree`. */
export interface TreeItem {
  readonly tree: Tree
  readonly name: string
}

export interface Times {
  readonly time: Date
  /** If set, no file is dated later than `time`. */
  readonly clampTimes?: boolean
}

export interface ItemFacts {
  /** A plain folder's contents are installed; anything else is installed itself. */
  readonly kind: 'bundle' | 'tool' | 'folder'
  readonly title: string
  readonly identifier?: string
  readonly version?: string
  readonly installLocation?: string
  readonly minimumOs?: string
  readonly bundle?: BundleVersion
  /** The path of the main executable in the payload. */
  readonly executable?: string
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

function bundleFacts(
  { tree, name }: TreeItem,
  base: string,
  extension: string,
): ItemFacts | undefined {
  const place = extension === 'framework' ? 'Resources' : 'Contents'
  const path = resolvePath(tree, `${name}/${place}/Info.plist`)
  const file = path === undefined ? undefined : fileAt(tree, path)
  if (!path || !file) {
    if (extension !== 'app') return undefined
    throw new MachsealError('bad-bundle', 'The app has no Contents/Info.plist', {
      path: name,
      hint: 'Only a macOS app can be installed from a package.',
    })
  }
  const info = inFile(path, () => parseDictionary(readWhole(file.content, 'plistBytes')))
  const text = (key: string): string | undefined => stringAt(info, key)?.trim() || undefined
  const id = text('CFBundleIdentifier')
  const CFBundleShortVersionString = text('CFBundleShortVersionString')
  const CFBundleVersion = text('CFBundleVersion')
  const itself = nameOf(name)
  return {
    kind: 'bundle',
    title: text('CFBundleDisplayName') ?? text('CFBundleName') ?? base,
    identifier: id,
    version: CFBundleShortVersionString ?? CFBundleVersion,
    installLocation: extension === 'app' ? '/Applications' : undefined,
    minimumOs: text('LSMinimumSystemVersion'),
    bundle: id ? { path: itself, id, CFBundleShortVersionString, CFBundleVersion } : undefined,
    executable: `${itself}/Contents/MacOS/${text('CFBundleExecutable') ?? base}`,
  }
}

export function factsOf(item: TreeItem): ItemFacts {
  const title = nameOf(item.name)
  if (entryOf(item).kind !== 'directory') {
    return { kind: 'tool', title, identifier: slug(title), installLocation: '/usr/local/bin' }
  }
  const [, base, extension] = /^(.+)\.([^.]+)$/s.exec(title) ?? []
  const bundle = base && extension ? bundleFacts(item, base, extension.toLowerCase()) : undefined
  return (
    bundle ?? {
      kind: 'folder',
      title,
      identifier: slug(title),
      installLocation: placeForContents(item),
    }
  )
}

/** The top of a Mac's disk is read-only, so only a folder of folders can be laid over it. */
function placeForContents({ tree, name }: TreeItem): string {
  const entries = [...tree.list(name)].filter(([child]) => child !== '.DS_Store')
  if (entries.some(([child]) => /\.app$/i.test(child))) return '/Applications'
  const folders = entries.filter(([, { kind }]) => kind === 'directory').length
  if (folders === entries.length) return '/'
  return folders === 0 ? '/usr/local/bin' : `/usr/local/${slug(nameOf(name))}`
}

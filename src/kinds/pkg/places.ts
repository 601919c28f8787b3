// Where on a Mac a package can put files, and where the contents of a plain folder belong.

import { Draft } from '../../core/draft.js'
import {
  type Entry,
  entryAt,
  fileAt,
  joinPath,
  nameOf,
  pathBelow,
  resolvePath,
  walk,
} from '../../core/tree.js'
import { isMachOCode, isProgram, parseMachO } from '../../formats/macho/macho.js'
import { MH_EXECUTE } from '../../formats/macho/slice.js'
import { entryOf, slug, type TreeItem } from '../item.js'
import { isGenericName, releaseNameOf } from './names.js'

/**
 * Since macOS 10.15 the system volume is read-only. These places lead off it: those that
 * /usr/share/firmlinks lists, and the system's own symlinks into them.
 */
const writablePlaces = [
  '/AppleInternal',
  '/Applications',
  '/Library',
  '/System/Library/Assets',
  '/System/Library/AssetsV2',
  '/System/Library/Caches',
  '/System/Library/CoreServices/CoreTypes.bundle/Contents/Library',
  '/System/Library/PreinstalledAssets',
  '/System/Library/PreinstalledAssetsV2',
  '/System/Library/Speech',
  '/System/Library/User Template',
  '/System/Volumes/Data',
  '/Users',
  '/Volumes',
  '/cores',
  '/etc',
  '/opt',
  '/private',
  '/tmp',
  '/usr/X11',
  '/usr/X11R6',
  '/usr/libexec/cups',
  '/usr/local',
  '/usr/share/snmp',
  '/var',
].map((place) => `${place.toLowerCase()}/`)

/** The full path on the Mac of a name in a payload, such as `./bin/tool`. */
export function installedPath(location: string, name: string): string {
  const names: string[] = []
  for (const part of `${location}/${name}`.split('/')) {
    if (part === '..') names.pop()
    else if (part !== '' && part !== '.') names.push(part)
  }
  return `/${names.join('/')}`
}

/**
 * The first of these full paths that Installer could not write. A file is named rather than the
 * folder that holds it. The system's own folders are there already, so they need no writing.
 */
export function firstOnSystemVolume(
  installed: Iterable<readonly [path: string, entry: Entry]>,
): string | undefined {
  let folder: string | undefined
  for (const [path, { kind }] of installed) {
    const folded = path.toLowerCase()
    const inside = kind === 'directory' ? `${folded}/` : folded
    if (writablePlaces.some((place) => inside.startsWith(place))) continue
    if (kind !== 'directory') return path
    if (!/^\/(|(bin|sbin|usr|system)(\/.*)?)$/s.test(folded)) folder ??= path
  }
  return folder
}

/** `pkgbuild` leaves these out: the Finder's notes, and the folders of version control. */
export function isFilteredOut(name: string, { kind }: Entry): boolean {
  if (name === '.DS_Store') return kind === 'file'
  return kind === 'directory' && ['.svn', 'CVS', '.git', '.hg'].includes(name)
}

interface Placement {
  readonly installLocation: string
  /** The folder whose contents go there. */
  readonly folder: TreeItem
  /** True if nothing in the folder tells where it belongs. */
  readonly isGuess?: boolean
}

const prefix = '/usr/local'
const rootFolder = /^(Applications|Library|System|Users|opt|private|usr)$/
const prefixFolder = /^(bin|sbin|etc|include|lib|libexec|man|share|var|Frameworks)$/
const documentFolder =
  /^(docs?|man|manpages|licen[cs]es?|examples?|(shell[-_]|auto)?complet(e|ions?))$/i
const documentFile =
  /^(readme|(un)?licen[cs]e|copying|copyright|notice|change(s|log)|authors|credits|history|news|third[-_]?party\w*)([-_.].*)?$|^(un)?install\.sh$|\.(md|markdown|rst|adoc|pdf|[1-8](\.gz)?|bash|zsh|fish|ps1)$/i

/** The names in `folder` that a user would type as commands. */
function commandsIn({ tree }: TreeItem, folder: string): string[] {
  return [...tree.list(folder).keys()].filter((name) => {
    const path = resolvePath(tree, joinPath(folder, name))
    const file = path === undefined ? undefined : fileAt(tree, path)
    if (!file || name.startsWith('.') || !isProgram(file.content)) return false
    if (!isMachOCode(file.content)) return !isDocument(name, file)
    return parseMachO(file.content).slices[0].fileType === MH_EXECUTE
  })
}

/** A name such as `tool-1.2` or `history` may also be that of a compiled program. */
function isDocument(name: string, entry: Entry | undefined): boolean {
  if (entry?.kind !== 'file') return entry?.kind === 'directory' && documentFolder.test(name)
  return documentFile.test(name) && !isMachOCode(entry.content)
}

/** A copy of the folder, with each of its entries at the path that `placeOf` gives. */
function rearranged(item: TreeItem, placeOf: (name: string) => string): Draft {
  const { tree, name: top } = item
  const draft = new Draft()
  draft.put(top, entryOf(item))
  for (const [name, entry] of tree.list(top)) {
    if (isFilteredOut(name, entry)) continue
    const [from, to] = [joinPath(top, name), joinPath(top, placeOf(name))]
    draft.put(to, entry)
    for (const [path, inner] of walk(tree, from)) {
      draft.put(joinPath(to, pathBelow(from, path) ?? ''), inner)
    }
  }
  return draft
}

/** The default for a plain folder. No file of it is lost, and none goes where it cannot be written. */
export function placeFolder(item: TreeItem): Placement {
  const { tree, name: top } = item
  const at = (installLocation: string): Placement => ({ installLocation, folder: item })
  const entries = [...tree.list(top)].filter(([name, entry]) => !isFilteredOut(name, entry))
  const folders = entries.flatMap(([name, { kind }]) => (kind === 'directory' ? [name] : []))
  if (entries.some(([name]) => /\.app$/i.test(name))) return at('/Applications')
  // An archive of a disk's root that holds only `usr` has been taken for that folder.
  if (item.archiveName && rootFolder.test(nameOf(top))) return at(`/${nameOf(top)}`)

  const loose = commandsIn(item, top)
  const inBin = commandsIn(item, joinPath(top, 'bin')).map((name) => `bin/${name}`)
  const commands = inBin.length > 0 ? inBin : loose
  const hasOnlyFolders = folders.length === entries.length
  const isRoot = folders.some((name) => rootFolder.test(name))
    ? hasOnlyFolders || commands.length === 0
    : hasOnlyFolders && folders.every((name) => /^(etc|var|tmp)$/.test(name))
  if (isRoot) return at('/')
  if (loose.length === entries.length) return at(`${prefix}/bin`)

  const { product } = releaseNameOf(item)
  const isUnfit = isGenericName(product) || prefixFolder.test(product)
  const ownName = isUnfit ? slug(nameOf(commands[0] ?? top)) : product
  const isPrefix = folders.some((name) => name !== 'man' && prefixFolder.test(name))
  const places = new Map<string, string>()
  for (const [name, entry] of entries) {
    const asDocument = `share/doc/${ownName}/${name}`
    if (isPrefix && entry.kind === 'directory' && prefixFolder.test(name)) places.set(name, name)
    else if (!isPrefix && loose.includes(name)) places.set(name, `bin/${name}`)
    else if (isDocument(name, entry) && !entryAt(tree, joinPath(top, asDocument))) {
      places.set(name, asDocument)
    }
  }
  // A program that lies beside `lib` or `share` looks for them there, so its folder is no Unix prefix.
  if (places.size === entries.length && (isPrefix || loose.length > 0)) {
    if ([...places].every(([name, place]) => name === place)) return at(prefix)
    const moved = rearranged(item, (name) => places.get(name) ?? name)
    return { installLocation: prefix, folder: { tree: moved, name: top } }
  }
  if (commands.length === 0) return { ...at(`${prefix}/${ownName}`), isGuess: true }
  const home = prefixFolder.test(ownName) ? `libexec/${ownName}` : ownName
  return { installLocation: prefix, folder: keptTogether(item, home, commands) }
}

/** Programs may need the files around them, so all stay in `home`, and `bin` gets links to them. */
function keptTogether(item: TreeItem, home: string, commands: readonly string[]): TreeItem {
  const tree = rearranged(item, (name) => `${home}/${name}`)
  const { mtime } = entryOf(item)
  for (const command of commands) {
    const link = { kind: 'symlink', mode: 0o755, mtime, target: `../${home}/${command}` } as const
    tree.put(`${item.name}/bin/${nameOf(command)}`, link)
  }
  return { tree, name: item.name }
}

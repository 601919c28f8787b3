// Where on a Mac a package can put files, and where the contents of a plain folder belong.

import { Draft } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { bytesSource } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  fileAt,
  joinPath,
  nameOf,
  parentOf,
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
  /^(readme|(un)?licen[cs]e|copying|copyright|notice|change(s|log)|authors|credits|history|news|third[-_]?party\w*)([-_.].*)?$|^(un)?install\.sh$|\.(md|markdown|rst|adoc|pdf|[1-8](\.gz)?)$/i
/** These are usually completions, but a script may source one. */
const shellFile = /\.(bash|zsh|fish|ps1)$/i
const manualPage = /\.([1-8])(\.gz)?$/
/** launchd finds what is in these only if they are installed from the root of the disk. */
const launchdFolders = ['LaunchDaemons', 'LaunchAgents', 'PrivilegedHelperTools']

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
  return (documentFile.test(name) || shellFile.test(name)) && !isMachOCode(entry.content)
}

function isScript({ tree, name: top }: TreeItem, command: string): boolean {
  const path = resolvePath(tree, joinPath(top, command))
  const file = path === undefined ? undefined : fileAt(tree, path)
  return !!file && !isMachOCode(file.content)
}

/** Where each entry goes, with all that is below it. Both paths count from the top of the folder. */
type Places = ReadonlyMap<string, string>

/** A copy of the folder, with its entries in their places. */
function rearranged(item: TreeItem, places: Places): Draft {
  const { tree, name: top } = item
  const draft = new Draft()
  draft.put(top, entryOf(item))
  for (const [name, place] of places) {
    const [from, to] = [joinPath(top, name), joinPath(top, place)]
    draft.put(to, entryOf({ tree, name: from }))
    for (const [path, inner] of walk(tree, from)) {
      draft.put(joinPath(to, pathBelow(from, path) ?? ''), inner)
    }
  }
  return draft
}

/** True if each symlink leads to the same file in `moved` as it did before. */
function keepsLinks({ tree, name: top }: TreeItem, moved: Draft, places: Places): boolean {
  function placeOf(path: string): string {
    const below = pathBelow(top, path)
    if (!below) return path
    const place = places.get(below)
    return place ? joinPath(top, place) : joinPath(placeOf(parentOf(path)), nameOf(path))
  }
  return [...walk(tree, top)].every(([path, { kind }]) => {
    if (kind !== 'symlink' || !entryAt(moved, placeOf(path))) return true
    const target = resolvePath(tree, path)
    return target === undefined || resolvePath(moved, placeOf(path)) === placeOf(target)
  })
}

/** Sends the pages in GoReleaser's `manpages` to where `man` looks, if that folder holds only pages. */
function placeManualPages({ tree, name: top }: TreeItem, places: Map<string, string>): void {
  if (entryAt(tree, joinPath(top, 'manpages'))?.kind !== 'directory') return
  const pages = new Map<string, string>()
  for (const [name, entry] of tree.list(joinPath(top, 'manpages'))) {
    if (isFilteredOut(name, entry)) continue
    const section = manualPage.exec(name)?.[1]
    const place = `share/man/man${section}/${name}`
    if (!section || entry.kind === 'directory' || entryAt(tree, joinPath(top, place))) return
    pages.set(`manpages/${name}`, place)
  }
  // A page cannot be put below a file or a symlink.
  const folders = ['share', 'share/man', ...[...pages.values()].map(parentOf)]
  const kinds = folders.map((folder) => entryAt(tree, joinPath(top, folder))?.kind)
  if (kinds.some((kind) => kind && kind !== 'directory')) return
  places.delete('manpages')
  for (const [page, place] of pages) places.set(page, place)
}

function refuseLaunchdFolders({ tree, name: top }: TreeItem): void {
  const found = launchdFolders.find((name) => entryAt(tree, joinPath(top, `Library/${name}`)))
  if (!found) return
  throw new MachsealError(
    'usage',
    `The folder mixes Library/${found}, which belongs at /, with files that belong below ${prefix}`,
    {
      hint: phrase`Move the programs to usr/local/bin in that folder, and the documents to usr/local/share/doc. To install it all in one place, pass ${flag('pkgInstallLocation')}.`,
    },
  )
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
  refuseLaunchdFolders(item)
  if (loose.length === entries.length) return at(`${prefix}/bin`)

  const { product } = releaseNameOf(item)
  const isUnfit = isGenericName(product) || prefixFolder.test(product)
  const ownName = isUnfit ? slug(nameOf(commands[0] ?? top)) : product
  const isPrefix = folders.some((name) => name !== 'man' && prefixFolder.test(name))
  const hasScript = [...inBin, ...loose].some((command) => isScript(item, command))
  const places = new Map<string, string>()
  for (const [name, entry] of entries) {
    if (hasScript && shellFile.test(name) && !loose.includes(name)) continue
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
    placeManualPages(item, places)
    const moved = rearranged(item, places)
    if (keepsLinks(item, moved, places)) {
      return { installLocation: prefix, folder: { tree: moved, name: top } }
    }
  }
  if (commands.length === 0) return { ...at(`${prefix}/${ownName}`), isGuess: true }
  const home = prefixFolder.test(ownName) ? `libexec/${ownName}` : ownName
  const together = new Map(entries.map(([name]) => [name, `${home}/${name}`]))
  return {
    installLocation: prefix,
    folder: withCommands({ tree: rearranged(item, together), name: top }, home, commands),
    // A folder such as `Library` may have been meant for the root of the disk.
    isGuess: folders.some((name) => rootFolder.test(name)),
  }
}

/**
 * Programs may need the files around them, so all stay in `home`, and `bin` gets links to them. A
 * script finds those files by the path that started it, so it gets a wrapper and not a link.
 */
function withCommands(
  folder: TreeItem & { readonly tree: Draft },
  home: string,
  commands: readonly string[],
): TreeItem {
  const common = { mode: 0o755, mtime: entryOf(folder).mtime }
  for (const command of commands) {
    const path = `${home}/${command}`
    const quoted = `'${prefix}/${path.replaceAll("'", "'\\''")}'`
    const wrapper = bytesSource(Buffer.from(`#!/bin/sh\nexec ${quoted} "$@"\n`))
    const entry: Entry = isScript(folder, path)
      ? { ...common, kind: 'file', content: wrapper }
      : { ...common, kind: 'symlink', target: `../${path}` }
    folder.tree.put(`${folder.name}/bin/${nameOf(command)}`, entry)
  }
  return folder
}

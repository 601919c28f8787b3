// Finding code by its content.

import { Budget } from '../archive/budget.js'
import { startBytes } from '../archive/container.js'
import type { Context } from '../core/context.js'
import { defectOf, withDetails } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { breathe, isTurnOver } from '../core/pace.js'
import { bytesSource, readStart } from '../core/source.js'
import { type Entry, entryAt, type FileEntry, joinPath, nameOf, parentOf } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { defaultRules, ruleMatcher } from '../formats/seal/rules.js'
import { signatureFolder } from '../formats/seal/scan.js'
import { isStagingName } from '../system/staging/folder.js'
import {
  badBundle,
  hasBundleExtension,
  hasInfoPlist,
  type Layout,
  readLayout,
  regularFile,
} from './bundle-layout.js'
import {
  type Archive,
  allCode,
  type Code,
  isArchive,
  isSignable,
  type Place,
  placeAt,
  type Unreadable,
} from './code.js'
import { containerOpener, type Opener } from './containers.js'
import { folderRole, type Surroundings } from './folder-role.js'

interface Search {
  readonly context: Context
  readonly archiveDepth: number
  readonly budget: Budget
  readonly within?: Surroundings
  /** Some bundle lies around the place, though there may be archives between. */
  readonly isBundled?: boolean
}

function newSearch(context: Context): Search {
  return { context, archiveDepth: 0, budget: new Budget() }
}

/** The code at a place that the user named: one item, or all that a plain folder holds. */
export async function openCode(place: Place, context: Context): Promise<Code[]> {
  const search = newSearch(context)
  const entry = entryAt(place.tree, place.path)
  if (entry?.kind === 'file') {
    return [(await openFile(place, entry, search)) ?? { ...place, kind: 'file', file: entry }]
  }
  return isBundleFolder(place) ? [await openBundle(place, search)] : searchFolder(place, search)
}

export function isBundleFolder({ tree, path }: Pick<Place, 'tree' | 'path'>): boolean {
  if (entryAt(tree, path)?.kind !== 'directory') return false
  return hasBundleExtension(path) || hasInfoPlist(tree, path)
}

/** What a seal lists as nested code must be opened as code, whatever it is. */
export async function openNested(place: Place, entry: Entry, context: Context): Promise<Code> {
  if (entry.kind === 'file') return { ...place, kind: 'file', file: entry }
  return openBundle(place, newSearch(context))
}

function unreadable(place: Place, thrown: unknown): Unreadable {
  return {
    ...place,
    kind: 'unreadable',
    error: defectOf(withDetails(thrown, { path: place.label })),
  }
}

async function searchFolder(folder: Place, search: Search): Promise<Code[]> {
  enforceLimit('folderDepth', folder.path.split('/').length, folder.label)
  const { tree } = folder
  const layout = search.within?.layout
  const found: Code[] = []
  for (const [name, entry] of tree.list(folder.path)) {
    if (isTurnOver()) await breathe(search.context.signal)
    const place = { tree, path: joinPath(folder.path, name), label: `${folder.label}/${name}` }
    if (place.path === layout?.executable) continue
    if (entry.kind === 'file') {
      const code = await openFile(place, entry, search)
      if (code) found.push(code)
    } else if (entry.kind === 'directory') {
      const isOurs = layout
        ? folder.path === layout.root && name === signatureFolder
        : isStagingName(name)
      for (const code of isOurs ? [] : await openFolder(place, search)) found.push(code)
    }
  }
  return found
}

async function openFile(place: Place, file: FileEntry, search: Search): Promise<Code | undefined> {
  let open: Opener | undefined
  try {
    const start = readStart(file.content, startBytes)
    if (isMachOCode(file.content, start)) {
      return { ...place, kind: 'mach-o', file, machO: parseMachO(file.content) }
    }
    open = containerOpener(start)
    return open && (await openArchive(place, file, open, search))
  } catch (error) {
    return { ...unreadable(place, error), isData: open && isNested(search) }
  }
}

function isNested({ isBundled, archiveDepth }: Search): boolean {
  return isBundled || archiveDepth > 0
}

/** Undefined if it holds no code. */
async function openArchive(
  place: Place,
  { content }: FileEntry,
  open: Opener,
  search: Search,
): Promise<Code | undefined> {
  const { context, budget, isBundled } = search
  const archiveDepth = search.archiveDepth + 1
  enforceLimit('archiveDepth', archiveDepth)
  if (archiveDepth === 1) budget.admit(content.size)
  // An archive that is the whole input is checked to its last byte.
  const wants = isNested(search) || parentOf(place.path) !== '' ? mayBeCode : undefined
  const container = await open(content, context, { name: nameOf(place.path), budget, wants })
  if (!container) return undefined
  const inside = { tree: container.tree, path: '', label: place.label }
  const found = await searchFolder(inside, { ...search, archiveDepth, within: undefined })
  // The notary asks nothing of a bundle of scripts or resources, so an app's archive keeps its own.
  const children = isBundled ? found.filter(holdsMachO) : found
  const [first] = children
  // With nothing to sign or verify but what cannot be read, success would be a lie.
  const isLost = (code: Code): boolean => code.kind === 'unreadable' && isArchive(code)
  if (first?.kind === 'unreadable' && !isNested(search) && children.every(isLost)) throw first.error
  return first && { ...place, kind: 'archive', container, ...foldHardLinks(children) }
}

function mayBeCode(path: string, start: Buffer): boolean {
  const isArchive = containerOpener(start) !== undefined
  return isArchive || isMachOCode(bytesSource(start), start) || /\/Info\.plist$/i.test(path)
}

function holdsMachO(code: Code): boolean {
  return allCode([code]).some((inner) => !isSignable(inner) || inner.machO)
}

/** One file under several names is signed once, so that the archive can keep its links. */
function foldHardLinks(found: readonly Code[]): Pick<Archive, 'children' | 'hardLinks'> {
  const firstNames = new Map<FileEntry, string>()
  const hardLinks = new Map<string, string>()
  for (const code of found) {
    if (code.kind !== 'mach-o') continue
    const first = firstNames.get(code.file)
    if (first === undefined) firstNames.set(code.file, code.path)
    else hardLinks.set(code.path, first)
  }
  return { children: found.filter(({ path }) => !hardLinks.has(path)), hardLinks }
}

async function openFolder(place: Place, search: Search): Promise<Code[]> {
  const role = folderRole(place, search)
  if (role === 'bundle') return [await openBundle(place, search)]
  const inside = await searchFolder(place, search)
  // A template, or a framework of headers, may look like a broken bundle and hold no code.
  return role === 'broken-bundle' && inside.length > 0 ? [await openBundle(place, search)] : inside
}

async function openBundle(place: Place, search: Search): Promise<Code> {
  try {
    const layout = readLayout(place.tree, place.path, place.label)
    if (!layout) {
      throw badBundle(
        'The bundle has neither an Info.plist nor an executable where macOS looks for them',
        'An app keeps its Info.plist in Contents, and a framework in Resources.',
      )
    }
    const file = regularFile(place.tree, layout.executable)
    const machO = isMachOCode(file.content) ? parseMachO(file.content) : undefined
    const within = { layout, match: ruleMatcher(defaultRules(layout.resources).rules2) }
    const children = await searchFolder(placeAt(place, layout.root), {
      ...search,
      within,
      isBundled: true,
    })
    const otherVersions = await openOtherVersions(place, layout, search)
    return { ...place, kind: 'bundle', layout, file, machO, children, otherVersions }
  } catch (error) {
    return unreadable(place, error)
  }
}

async function openOtherVersions(place: Place, layout: Layout, search: Search): Promise<Code[]> {
  const versions = `${place.path}/Versions`
  const others: Code[] = []
  for (const [name, { kind }] of layout.style === 'versioned' ? place.tree.list(versions) : []) {
    const path = `${versions}/${name}`
    if (kind !== 'directory' || path === layout.root) continue
    others.push(await openBundle(placeAt(place, path), search))
  }
  return others
}

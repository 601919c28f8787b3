// Finds the code in a file or folder by its content, through bundles and containers.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { defectOf, withDetails } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { bytesSource, readStart } from '../core/source.js'
import { type Entry, entryAt, type FileEntry, joinPath, nameOf, parentOf } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { defaultRules, ruleMatcher, signatureFolder } from '../formats/seal/rules.js'
import { isStagingName } from '../system/staging/folder.js'
import {
  type EnclosingBundle,
  folderRole,
  isBundleFolder,
  requireRootIsNoBundle,
} from './bundle/detection.js'
import { badBundle, type Layout, readLayout, regularFile } from './bundle/layout.js'
import { ResourceCache } from './bundle/resource-digests.js'
import {
  type Archive,
  allCode,
  type Code,
  isContainer,
  isSignable,
  type Place,
  placeAt,
  type SignedContainer,
  type Unreadable,
} from './code.js'
import {
  type Container,
  type Opener,
  type PackedFile,
  startBytes,
  UnpackBudget,
} from './container.js'
import { claimedType, isPlainData, kindOfFile, refuseUnreadableContainer } from './table.js'

/**
 * How far a search goes. `outsides` opens archives, but not disk images and packages, which are slow
 * to unpack and can be stapled without it. `no-containers` opens nothing, as `codesign` does.
 */
export type SearchDepth = 'everything' | 'outsides' | 'no-containers'

interface Search {
  readonly context: Context
  readonly archiveDepth: number
  readonly budget: UnpackBudget
  readonly resourceCache: ResourceCache
  readonly within?: EnclosingBundle
  readonly depth?: SearchDepth
  /** True if the place is inside a bundle, even with archives in between. */
  readonly isBundled?: boolean
}

function newSearch(
  context: Context,
  depth?: SearchDepth,
  resourceCache = new ResourceCache(isPlainData),
): Search {
  return {
    context,
    archiveDepth: 0,
    budget: new UnpackBudget(context.packed.bytes),
    resourceCache,
    depth,
  }
}

/**
 * The code at a place that the user named: one item, or all that a plain folder holds. With the
 * cache of an earlier search of the same tree, the data files that have not changed are skipped.
 */
export async function openCode(
  place: Place,
  context: Context,
  depth?: SearchDepth,
  cache?: ResourceCache,
): Promise<Code[]> {
  const search = newSearch(context, depth, cache)
  const entry = entryAt(place.tree, place.path)
  if (entry?.kind === 'file') {
    return [(await openFile(place, entry, search)) ?? { ...place, kind: 'file', file: entry }]
  }
  const codes = isBundleFolder(place)
    ? [await openBundle(place, search)]
    : await searchFolder(place, search)
  // Only a run that goes on to seal or verify asks for everything.
  if (depth === 'everything') cache?.hashAhead(context.signal)
  return codes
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
  const { isBundled, resourceCache } = search
  const layout = search.within?.layout
  const found: Code[] = []
  for (const [name, entry] of tree.list(folder.path)) {
    if (isBundled && entry.kind === 'file' && resourceCache.isKnownData(entry.content)) continue
    if (shouldYield()) await yieldToEventLoop(search.context.signal)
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
  let countsAsData: boolean | undefined
  try {
    const { isBundled, depth, resourceCache } = search
    const { content } = file
    const start = isBundled
      ? resourceCache.startUnlessData(place.path, content)
      : readStart(content, startBytes)
    if (!start) return undefined
    const kind = kindOfFile(content, start)
    if (kind?.codeKind === 'mach-o')
      return { ...place, kind: 'mach-o', file, machO: parseMachO(content) }
    if (depth === 'no-containers' && (isBundled || kind?.codeKind === 'archive')) return undefined
    countsAsData = isBundled || kind?.codeKind === 'archive'
    if (kind?.codeKind === 'archive') return await openArchive(place, file, kind.open, search)
    if (!kind?.open) return void refuseUnreadableContainer(place.path, content)
    const outside = { ...place, kind: kind.codeKind, file, isBundled, children: [] }
    return await withContents(outside, kind.open, search)
  } catch (error) {
    const code = unreadable(place, error)
    // A bundle that was packed wrongly is known to hold code.
    return { ...code, isData: countsAsData && isNested(search) && code.error.code !== 'bad-bundle' }
  }
}

/** True inside a bundle or a container, where an archive that cannot be read is only data. */
function isNested({ isBundled, archiveDepth }: Search): boolean {
  return isBundled || archiveDepth > 0
}

/** Counts a container against the limits, before it is opened. */
function enter({ content }: FileEntry, search: Search): Search {
  const archiveDepth = search.archiveDepth + 1
  enforceLimit('archiveDepth', archiveDepth)
  if (archiveDepth === 1) search.budget.admit(content.size)
  return { ...search, archiveDepth, within: undefined }
}

function searchContainer({ label }: Place, { tree }: Container, inside: Search): Promise<Code[]> {
  return searchFolder({ tree, path: '', label }, inside)
}

/** Resolves to undefined if the archive holds no code. */
async function openArchive(
  place: Place,
  file: FileEntry,
  open: Opener,
  search: Search,
): Promise<Archive | undefined> {
  const { context, budget, isBundled } = search
  const inside = enter(file, search)
  // An archive that is the whole input is checked to its last byte.
  const wants = isNested(search) || parentOf(place.path) !== '' ? mayBeCode : undefined
  const container = await open(file.content, context, { name: nameOf(place.path), budget, wants })
  if (!container) return undefined
  const found = await searchContainer(place, container, inside)
  // The notary ignores bundles of scripts or resources, so inside an app's archive they are left
  // alone.
  const children = isBundled ? found.filter(holdsMachO) : found
  const [first] = children
  if (first || !isBundled) requireRootIsNoBundle(container.tree, place.label)
  // If all that the input holds is unreadable, it must not seem to have been signed or verified.
  const isLost = (code: Code): boolean => code.kind === 'unreadable' && isContainer(code)
  if (first?.kind === 'unreadable' && !isNested(search) && children.every(isLost)) throw first.error
  return first && { ...place, kind: 'archive', container, ...foldHardLinks(children) }
}

/** Its own signature can be made and verified even if its contents cannot be read. */
async function withContents(
  outside: SignedContainer,
  open: Opener,
  search: Search,
): Promise<SignedContainer> {
  if (search.depth === 'outsides' || search.depth === 'no-containers') return outside
  const { context, budget } = search
  context.report({ type: 'step', message: `Opening ${outside.label}` })
  try {
    const inside = enter(outside.file, search)
    const container = await open(outside.file.content, context, {
      name: nameOf(outside.path),
      budget,
    })
    if (!container) return outside
    budget.spendOn(container.tree)
    requireRootIsNoBundle(container.tree, outside.label)
    const found = await searchContainer(outside, container, inside)
    return { ...outside, container, children: outside.isBundled ? found.filter(holdsMachO) : found }
  } catch (error) {
    // Inside an app, the caller reports it as data that cannot be read. It may be some other XAR
    // file, and no package.
    if (outside.isBundled) throw error
    return { ...outside, unopened: defectOf(withDetails(error, { path: outside.label })) }
  }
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
    const { resourceCache, context } = search
    // The bundles inside this one are read with it.
    if (!search.within) await resourceCache.readSmallFiles(place.tree, place.path, context.signal)
    const children = await searchFolder(placeAt(place, layout.root), {
      ...search,
      within,
      isBundled: true,
    })
    const otherVersions = await openOtherVersions(place, layout, search)
    return { ...place, kind: 'bundle', layout, file, machO, children, otherVersions, resourceCache }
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

/** No Mach-O code is smaller than a page. Most Java classes are, and a jar has thousands. */
const pageBytes = 4096

export function mayBeCode({ path, size = pageBytes, peek }: PackedFile): boolean {
  if (size < pageBytes && path.endsWith('.class')) return false
  // The first bytes reveal neither a bundle of scripts, nor a kind that is marked at its end.
  const isHidden = /\/Info\.plist$/i.test(path) || claimedType(path)?.kind.couldBe !== undefined
  const start = isHidden ? undefined : peek()
  return !start || !isPlainData(path, start, bytesSource(start))
}

/** True if there is Mach-O code in it, or something unreadable that could hold some. */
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

// Finding code by its content.

import type { Container } from '../archive/container.js'
import type { Context } from '../core/context.js'
import { defectOf, withDetails } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { breathe, isTurnOver } from '../core/pace.js'
import { readStart } from '../core/source.js'
import { type Entry, entryAt, type FileEntry, joinPath } from '../core/tree.js'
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
import { type Archive, type Code, type Distributable, type Place, placeAt } from './code.js'
import { containerOpener } from './containers.js'
import { distributableKind, openDistributable } from './distributables.js'
import { folderRole, requireRootIsNoBundle, type Surroundings } from './folder-role.js'

/** Unpacking a disk image or package is slow, and stapling has no need of it. */
export type Reach = 'everything' | 'outsides'

interface Search {
  readonly context: Context
  readonly archiveDepth: number
  readonly within?: Surroundings
  readonly reach?: Reach
}

/** The code at a place that the user named: one item, or all that a plain folder holds. */
export async function openCode(place: Place, context: Context, reach?: Reach): Promise<Code[]> {
  const search = { context, archiveDepth: 0, reach }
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
  return openBundle(place, { context, archiveDepth: 0 })
}

function unreadable(place: Place, thrown: unknown): Code {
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
  try {
    const start = readStart(file.content, 32)
    if (isMachOCode(file.content, start)) {
      return { ...place, kind: 'mach-o', file, machO: parseMachO(file.content) }
    }
    if (search.within) return undefined
    const open = containerOpener(start)
    if (!open) {
      const kind = distributableKind(file.content, start, place.path)
      return kind && (await withContents({ ...place, kind, file, children: [] }, search))
    }
    const contents = await searchContainer(place, search, () => open(file.content, search.context))
    return contents.children.length > 0 ? { ...place, kind: 'archive', ...contents } : undefined
  } catch (error) {
    return unreadable(place, error)
  }
}

async function searchContainer(
  { label }: Place,
  search: Search,
  open: () => Promise<Container>,
): Promise<Pick<Archive, 'container' | 'children'>> {
  const archiveDepth = search.archiveDepth + 1
  enforceLimit('archiveDepth', archiveDepth)
  const container = await open()
  requireRootIsNoBundle(container.tree, label)
  const inside = { tree: container.tree, path: '', label }
  return {
    container,
    children: await searchFolder(inside, { ...search, archiveDepth, within: undefined }),
  }
}

/** Its own signature can be made and verified even if its contents cannot be read. */
async function withContents(outside: Distributable, search: Search): Promise<Distributable> {
  if (search.reach === 'outsides') return outside
  const { context } = search
  context.report({ type: 'step', message: `Opening ${outside.label}` })
  try {
    const open = (): Promise<Container> =>
      openDistributable(outside.kind, outside.file.content, context)
    return { ...outside, ...(await searchContainer(outside, search, open)) }
  } catch (error) {
    return { ...outside, unopened: defectOf(withDetails(error, { path: outside.label })) }
  }
}

async function openFolder(place: Place, search: Search): Promise<Code[]> {
  const role = folderRole(place, search.within)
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
    const children = await searchFolder(placeAt(place, layout.root), { ...search, within })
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

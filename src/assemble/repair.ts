// Gives bundles back the symlinks and execute permissions that they lost on the way: in a zip made
// without -y, an artifact, a wheel, an npm package or a checkout on Windows. This file finds the
// damage from what is listed already. The code that restores links is loaded only if some are lost.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import type { Finding } from '../core/finding.js'
import { enforceLimit, limits } from '../core/limits.js'
import { readWhole } from '../core/source.js'
import { type Entry, entryAt, fileAt, joinPath, type Tree } from '../core/tree.js'
import { isProgram } from '../formats/macho/macho.js'
import { sealName, signatureFolder } from '../formats/seal/rules.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import { type Place, placeAt } from '../kinds/code.js'
import type { LabelledItem } from '../kinds/item.js'
import type { Assembled } from './assembled.js'

export interface RepairOptions {
  /**
   * True for what must stay as it is, with all that it holds. `top` is the label of the outermost
   * bundle around it.
   */
  isLeftAlone?(label: string, top: string | undefined): boolean
  /**
   * True if signing follows. It makes every Mach-O program executable, so only scripts are mended
   * here. It also replaces the old seals, so the result need not match them.
   */
  readonly isBeforeSigning?: boolean
}

/** One repair under way: the tree that it changes, and what it has done so far. */
export interface Repair extends RepairOptions {
  readonly draft: Draft
  readonly signal: AbortSignal
  /** The name in messages of a path in the draft. */
  labelOf(path: string): string
  readonly tally: RepairTally
  /** The symlinks that it has made. */
  readonly restored: Set<Entry>
  /** The outermost bundles in which a framework's links had become text files. */
  readonly withTextLinks: Set<string>
}

export interface RepairTally {
  links: number
  /** The files and folders that were moved into a framework's version. */
  moved: number
  modes: number
  readonly findings: Finding[]
}

export function emptyTally(): RepairTally {
  return { links: 0, moved: 0, modes: 0, findings: [] }
}

/** What was done, as in "restored 9 symlinks". Undefined if nothing was. */
export function describeRepair({ links, moved, modes }: RepairTally): string | undefined {
  const counted = (count: number, noun: string): string =>
    `${count} ${noun}${count === 1 ? '' : 's'}`
  const restored = [
    ...(links > 0 ? [counted(links, 'symlink')] : []),
    ...(modes > 0 ? [counted(modes, 'execute permission')] : []),
  ]
  if (restored.length === 0) return undefined
  const moves = moved > 0 ? `, and moved ${counted(moved, 'item')} into Versions` : ''
  return `restored ${restored.join(' and ')}${moves}`
}

/** Returns the very same item if nothing needs repair. Archives in it are not opened. */
export async function repairBuild(
  item: LabelledItem,
  context: Context,
  options: RepairOptions = {},
): Promise<Assembled> {
  const draft = new Draft(item.tree)
  const tally = emptyTally()
  await repairDraft({ tree: draft, path: item.name, label: item.label }, tally, options, context)
  const { findings } = tally
  const done = describeRepair(tally)
  if (!done) return { item, notes: [], findings }
  return { item: { ...item, tree: draft }, notes: [`Repaired ${item.label}: ${done}`], findings }
}

/** Lays the repair of all that lies at `place` over its tree, and counts it in `tally`. */
export async function repairDraft(
  place: Place & { readonly tree: Draft },
  tally: RepairTally,
  options: RepairOptions,
  { signal }: Context,
): Promise<void> {
  const labelOf = (path: string): string => placeAt(place, path).label
  await repairFolder(place.path, undefined, {
    ...options,
    draft: place.tree,
    signal,
    labelOf,
    tally,
    restored: new Set(),
    withTextLinks: new Set(),
  })
}

/**
 * `top` is the outermost bundle around the folder. Resolves to true if the folder came with a
 * symlink somewhere, which shows that it was not flattened.
 */
async function repairFolder(
  folder: string,
  top: string | undefined,
  repair: Repair,
): Promise<boolean> {
  const { draft, labelOf } = repair
  enforceLimit('folderDepth', folder.split('/').length, folder)
  if (shouldYield()) await yieldToEventLoop(repair.signal)
  const isLeftAlone = (path: string): boolean =>
    repair.isLeftAlone?.(labelOf(path), top && labelOf(top)) === true
  const isBundle = hasBundleExtension(folder) || isContentsBundle(draft, folder)
  if (isBundle && isLeftAlone(folder)) return false
  const outermost = top ?? (isBundle ? folder : undefined)

  // A framework comes before what it holds, so that its copies are gone before they are searched.
  if (outermost && isBundle && hasLostFrameworkLinks(draft, folder)) {
    const { restoreFrameworkLinks } = await import('./framework-links.js')
    if (await restoreFrameworkLinks(folder, repair)) repair.withTextLinks.add(outermost)
  }

  let hasLinks = false
  const stubs: string[] = []
  for (const [name, entry] of draft.list(folder)) {
    if (entry.kind === 'directory') {
      if (await repairFolder(joinPath(folder, name), outermost, repair)) hasLinks = true
    } else if (entry.kind === 'symlink') hasLinks ||= !repair.restored.has(entry)
    else if (outermost && isLibraryStub(name, entry)) stubs.push(joinPath(folder, name))
  }
  if (!outermost) return hasLinks

  if (!hasLinks && draft.list(folder).has(signatureFolder) && sealListsLinks(draft, folder)) {
    await (await import('./lost-links.js')).restoreSealedLinks(folder, outermost, repair)
  }
  const hadTextLinks = repair.withTextLinks.has(folder)
  if (hadTextLinks || stubs.length > 0) {
    const { restoreLibraryStubs, restoreTextLinks } = await import('./lost-links.js')
    if (hadTextLinks) restoreTextLinks(folder, repair)
    restoreLibraryStubs(
      stubs.filter((path) => !isLeftAlone(path)),
      outermost,
      repair,
    )
  }
  if (folder === outermost && hasLostModes(draft, folder)) {
    await (await import('./lost-modes.js')).restoreModes(folder, repair)
  }
  return hasLinks
}

function isContentsBundle(tree: Tree, folder: string): boolean {
  return (
    tree.list(folder).has('Contents') && tree.list(joinPath(folder, 'Contents')).has('Info.plist')
  )
}

/** True if `Versions/Current` is no symlink, or the top holds a namesake of what it leads to. */
function hasLostFrameworkLinks(tree: Tree, bundle: string): boolean {
  const top = tree.list(bundle)
  if (top.get('Versions')?.kind !== 'directory' || top.has('Contents')) return false
  const current = entryAt(tree, `${bundle}/Versions/Current`)
  if (!current) return /\.framework$/i.test(bundle)
  if (current.kind !== 'symlink') return true
  const version = tree.list(`${bundle}/Versions/${current.target}`)
  return [...top].some(([name, { kind }]) => kind !== 'symlink' && version.has(name))
}

/** A file with the name of a library, and too small to be one. */
function isLibraryStub(name: string, entry: Entry): boolean {
  return (
    name.endsWith('.dylib') &&
    entry.kind === 'file' &&
    entry.content.size < limits.symlinkBytes.most
  )
}

/** Few seals list a symlink, and a large one is slow to parse, so its text is searched first. */
function sealListsLinks(tree: Tree, root: string): boolean {
  const seal = fileAt(tree, joinPath(root, `${signatureFolder}/${sealName}`))?.content
  if (!seal || seal.size > limits.plistBytes.most) return false
  return readWhole(seal, 'plistBytes').includes('<key>symlink</key>')
}

/** True if the bundle's `MacOS` folder, or a framework's version, has code and none of it may run. */
function hasLostModes(tree: Tree, bundle: string): boolean {
  const current = entryAt(tree, `${bundle}/Versions/Current`)
  const folder = current?.kind === 'symlink' ? `Versions/${current.target}` : 'Contents/MacOS'
  const files = [...tree.list(`${bundle}/${folder}`).values()].filter(
    (entry) => entry.kind === 'file',
  )
  return (
    files.every(({ mode }) => (mode & 0o111) === 0) &&
    files.some(({ content }) => isProgram(content))
  )
}

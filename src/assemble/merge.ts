// One universal build from builds for different architectures. The halves are walked side by side.
// Mach-O files are joined, and everything else must be the same in all of them, unless its path
// names an architecture.

import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import type { Source } from '../core/source.js'
import { type Entry, entryAt, fileAt, joinPath, nameOf, pathBelow, walk } from '../core/tree.js'
import { signatureFolder, ticketName } from '../formats/seal/rules.js'
import { lostLinksHint } from '../kinds/bundle/layout.js'
import type { LabelledItem } from '../kinds/item.js'
import type { Assembled } from './assembled.js'
import {
  Conflict,
  differsFrom,
  type FromHalves,
  fromHalves,
  type Half,
  halvesOf,
  oneSidedConflict,
} from './halves.js'
import { mergeAsars } from './merge-asar.js'
import { appCodeNames, isElectronContents, renewIntegrity, splitAppCode } from './merge-electron.js'
import { differingHalf, mergeContents } from './merge-files.js'
import { mayHoldCode, missingSliceFindings, type ShippedFile } from './missing-slices.js'
import { mergedName, sameAppHint } from './names.js'

/** One merge under way. Its paths count from the top of a half. */
interface Merge {
  readonly halves: readonly Half[]
  /** The name of the result, which is its path in the draft. */
  readonly name: string
  readonly draft: Draft
  readonly signal: AbortSignal
  readonly notes: string[]
  /** By path. They are gathered, since an Electron app can get around those in its own code. */
  readonly conflicts: Map<string, { readonly half: Half; readonly conflict: Conflict }>
  /** The name of the first build in messages. */
  readonly label: string
  /** The files whose slices are checked at the end. */
  readonly code: Set<ShippedFile>
}

const mostListedConflicts = 5

/** The result is named after the first build, and must be signed before it can run. */
export async function mergeBuilds(
  builds: readonly LabelledItem[],
  context: Context,
): Promise<Assembled> {
  const [first] = builds
  if (!first || builds.length < 2) {
    const details = { path: first?.label, hint: sameAppHint }
    throw new MachsealError('usage', 'There is no second build to merge it with', details)
  }
  const name = mergedName(
    first.name,
    builds.map((build) => build.name),
  )
  const halves = halvesOf(first, builds)
  const merge: Merge = {
    halves,
    name,
    draft: new Draft(),
    signal: context.signal,
    notes: [],
    conflicts: new Map(),
    label: first.label,
    code: new Set(),
  }
  await mergePath(merge, '')
  requireNoConflict(merge)
  const sources = halves.map(({ label, archs }) => `${label} (${archs.join(', ')})`)
  return {
    item: { tree: merge.draft, name },
    notes: [`Merged ${sources.join(' and ')}`, ...merge.notes],
    findings: [...merge.code].flatMap(missingSliceFindings),
  }
}

/** Resolves to whether the halves were alike there, so that a seal over it still holds. */
async function mergePath(merge: Merge, path: string): Promise<boolean> {
  const { halves, draft, conflicts } = merge
  const copies = fromHalves(halves, ({ tree, name }) => entryAt(tree, joinPath(name, path)))
  if (!copies) return true
  const [{ half, value: first }] = copies
  const place = joinPath(merge.name, path)
  const isInAll = copies.length === halves.length
  const conflict =
    kindConflict(copies) ??
    (first.kind === 'directory' ? undefined : oneSidedConflict(path, copies, halves))
  if (conflict) {
    conflicts.set(path, { half, conflict })
    return false
  }
  const entry = {
    ...first,
    // One half may have lost its execute bits on the way.
    mode: copies.reduce((mode, { value }) => mode | (value.mode & 0o111), first.mode),
    mtime: Math.max(...copies.map(({ value }) => value.mtime)),
  }
  draft.put(place, entry)
  if (entry.kind === 'directory') return (await mergeFolder(merge, path, copies)) && isInAll
  const contents = fromHalves(
    halves,
    ({ tree, name }) => fileAt(tree, joinPath(name, path))?.content,
  )
  if (entry.kind !== 'file' || !contents) return isInAll
  const differing = await differingHalf(contents, merge.signal)
  const content = differing ? await mergeFile(merge, path, contents) : entry.content
  if (content instanceof Conflict) conflicts.set(path, { half, conflict: content })
  else if (content) {
    draft.put(place, { ...entry, content })
    if (mayHoldCode(path, content)) merge.code.add({ path, label: merge.label, content, halves })
    if (differing && nameOf(path) === 'Assets.car') {
      merge.notes.push(`The builds differ in ${path}, and that of ${half.label} was kept`)
    }
  } else if (differing) conflicts.set(path, { half, conflict: differsFrom(differing) })
  return isInAll && !differing
}

function kindConflict([{ value: first }, ...others]: FromHalves<Entry>): Conflict | undefined {
  const describe = (entry: Entry): string =>
    entry.kind === 'symlink'
      ? `a symlink to ${entry.target}`
      : { file: 'a file', directory: 'a folder', special: 'a special file' }[entry.kind]
  const other = others.find(({ value }) => describe(value) !== describe(first))
  if (!other) return undefined
  const isOneALink = (first.kind === 'symlink') !== (other.value.kind === 'symlink')
  const problem = `It is ${describe(first)}, but ${describe(other.value)} in ${other.half.label}`
  return new Conflict(problem, isOneALink ? lostLinksHint : undefined)
}

function mergeFile(
  { draft, name, signal }: Merge,
  path: string,
  contents: FromHalves<Source>,
): Promise<Source | Conflict | undefined> {
  if (!path.endsWith('.asar')) return mergeContents(path, contents, signal)
  const unpackedFile = (inner: string): Source | undefined =>
    fileAt(draft, `${joinPath(name, path)}.unpacked/${inner}`)?.content
  return mergeAsars(path, contents, unpackedFile, signal)
}

/**
 * An Info.plist goes first, because different apps or versions explain every other difference. An
 * archive goes last, because its header describes the files in its `.unpacked` folder.
 */
function rankOf(name: string): number {
  if (name === 'Info.plist') return 0
  return name.endsWith('.asar') ? 2 : 1
}

async function mergeFolder(
  merge: Merge,
  path: string,
  copies: FromHalves<Entry>,
): Promise<boolean> {
  enforceLimit('folderDepth', path.split('/').length, copies[0].half.label)
  const names = new Set(
    copies.flatMap(({ half }) => [...half.tree.list(joinPath(half.name, path)).keys()]),
  )
  // What the Finder leaves behind differs from one folder to the next, and no seal covers it.
  names.delete('.DS_Store')
  const isContents = nameOf(path) === 'Contents'
  const signatureNames = [signatureFolder, ...(isContents ? [ticketName] : [])]
  for (const name of signatureNames) names.delete(name)
  let isAlike = true
  for (const name of [...names].sort().sort((left, right) => rankOf(left) - rankOf(right))) {
    if (!(await mergePath(merge, joinPath(path, name)))) isAlike = false
  }
  const [{ half: first }] = copies
  if (isAlike || copies.length === 1) {
    for (const below of signatureNames.map((name) => joinPath(path, name))) {
      merge.draft.copy(first.tree, joinPath(first.name, below), joinPath(merge.name, below))
    }
  } else if (isContents && isElectronContents(first.tree, joinPath(first.name, path))) {
    await finishElectronApp(merge, path)
  }
  return isAlike
}

async function finishElectronApp(merge: Merge, path: string): Promise<void> {
  const { draft, halves, conflicts, signal } = merge
  const app = { draft, halves, path, contents: joinPath(merge.name, path) }
  const isAppCode = (place: string): boolean =>
    appCodeNames.some((name) => pathBelow(`${path}/Resources/${name}`, place) !== undefined)
  const inAppCode = [...conflicts].filter(([place]) => isAppCode(place))
  const [first] = inAppCode
  if (first) {
    // With a conflict elsewhere the run stops anyway. The error then names only those, since
    // splitting the app's code would get around the rest.
    const isOnlyInAppCode = inAppCode.length === conflicts.size
    if (isOnlyInAppCode) {
      const isSplit = await splitAppCode(app, signal)
      if (!isSplit) return
    }
    for (const [place] of inAppCode) conflicts.delete(place)
    for (const file of merge.code) if (isAppCode(file.path)) merge.code.delete(file)
    for (const half of halves) {
      for (const [place, entry] of walk(half.tree, joinPath(half.name, `${path}/Resources`))) {
        const below = pathBelow(half.name, place) ?? place
        if (entry.kind !== 'file' || !isAppCode(below)) continue
        merge.code.add({ path: below, label: half.label, content: entry.content, halves: [half] })
      }
    }
    const [place, { conflict }] = first
    merge.notes.push(
      `Kept the app’s code once for each architecture, because ${joinPath(place, conflict.inner)} is not the same in both`,
    )
  }
  if (conflicts.size === 0) await renewIntegrity(app, signal)
}

function requireNoConflict({ conflicts }: Merge): void {
  const [first, ...others] = conflicts
  if (!first) return
  const [path, { half, conflict }] = first
  const listed = others.slice(0, mostListedConflicts).map(([other]) => other)
  if (others.length > listed.length) listed.push(`and ${others.length - listed.length} more`)
  const rest = listed.length > 0 ? `. The builds also differ in ${listed.join(', ')}` : ''
  throw new MachsealError('builds-differ', conflict.problem + rest, {
    path: joinPath(joinPath(half.label, path), conflict.inner),
    hint: conflict.hint,
  })
}

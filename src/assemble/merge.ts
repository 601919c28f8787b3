// One universal build from builds for different architectures. The halves are walked side by side.
// Mach-O files are joined, and everything else must be the same in all of them, unless its path
// names an architecture.

import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { defectOf, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { enforceLimit } from '../core/limits.js'
import type { Source } from '../core/source.js'
import { type Entry, entryAt, fileAt, joinPath, nameOf, pathBelow, walk } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { signatureFolder, ticketName } from '../formats/seal/rules.js'
import { lostLinksHint } from '../kinds/bundle/layout.js'
import type { LabelledItem } from '../kinds/item.js'
import type { Assembled } from './assembled.js'
import {
  Conflict,
  type Copies,
  copiesOf,
  differsFrom,
  type Half,
  halvesOf,
  namesArchitecture,
  oneSidedConflict,
  sameAppHint,
} from './halves.js'
import { mergeAsars } from './merge-asar.js'
import { appCodeNames, isElectronContents, renewIntegrity, splitAppCode } from './merge-electron.js'
import { differingCopy, mergeContents } from './merge-files.js'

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
  /** The Mach-O files that should serve every architecture. */
  readonly codePaths: string[]
}

const mostListedConflicts = 5

/** The result has the name of the first build, and must be signed before it can run. */
export async function mergeBuilds(
  builds: readonly LabelledItem[],
  context: Context,
): Promise<Assembled> {
  const [first] = builds
  if (!first || builds.length < 2) {
    const details = { path: first?.label, hint: sameAppHint }
    throw new MachsealError('usage', 'There is no second build to merge it with', details)
  }
  const { name } = first
  const halves = halvesOf(first, builds)
  const merge: Merge = {
    halves,
    name,
    draft: new Draft(),
    signal: context.signal,
    notes: [],
    conflicts: new Map(),
    codePaths: [],
  }
  await mergePath(merge, '')
  requireNoConflict(merge)
  const sources = halves.map(({ label, archs }) => `${label} (${archs.join(', ')})`)
  return {
    item: { tree: merge.draft, name },
    notes: [`Merged ${sources.join(' and ')}`, ...merge.notes],
    findings: merge.codePaths.flatMap((path) => missingSliceFindings(merge, path, first.label)),
  }
}

/** Resolves to whether the halves were alike there, so that a seal over it still holds. */
async function mergePath(merge: Merge, path: string): Promise<boolean> {
  const { halves, draft, conflicts } = merge
  const copies = copiesOf(halves, ({ tree, name }) => entryAt(tree, joinPath(name, path)))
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
  const contents = copiesOf(halves, ({ tree, name }) => fileAt(tree, joinPath(name, path))?.content)
  if (entry.kind !== 'file' || !contents) return isInAll
  const differing = await differingCopy(contents, merge.signal)
  const content = differing ? await mergeFile(merge, path, contents) : entry.content
  if (content instanceof Conflict) conflicts.set(path, { half, conflict: content })
  else if (content) {
    draft.put(place, { ...entry, content })
    if (!namesArchitecture(path) && isMachOCode(content)) merge.codePaths.push(path)
  } else if (differing) conflicts.set(path, { half, conflict: differsFrom(differing) })
  return isInAll && !differing
}

function kindConflict([{ value: first }, ...others]: Copies<Entry>): Conflict | undefined {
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
  contents: Copies<Source>,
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

async function mergeFolder(merge: Merge, path: string, copies: Copies<Entry>): Promise<boolean> {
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
    for (const name of signatureNames) copyFrom(first, merge, joinPath(path, name))
  } else if (isContents && isElectronContents(first.tree, joinPath(first.name, path))) {
    await finishElectronApp(merge, path)
  }
  return isAlike
}

function copyFrom({ tree, name }: Half, { draft, name: top }: Merge, path: string): void {
  const from = joinPath(name, path)
  const entry = entryAt(tree, from)
  if (entry) draft.put(joinPath(top, path), entry)
  for (const [below, inner] of walk(tree, from)) draft.put(top + below.slice(name.length), inner)
}

async function finishElectronApp(merge: Merge, path: string): Promise<void> {
  const { draft, halves, conflicts, signal } = merge
  const app = { draft, halves, path, contents: joinPath(merge.name, path) }
  const isAppCode = (place: string): boolean =>
    appCodeNames.some((name) => pathBelow(`${path}/Resources/${name}`, place) !== undefined)
  const inAppCode = [...conflicts].filter(([place]) => isAppCode(place))
  const [first] = inAppCode
  if (first) {
    // Any other conflict stops the run, and should not be hidden among those that would not.
    const isStopping = inAppCode.length < conflicts.size
    if (!isStopping && !(await splitAppCode(app, signal))) return
    for (const [place] of inAppCode) conflicts.delete(place)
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

function missingSliceFindings(merge: Merge, path: string, label: string): Finding[] {
  const file = fileAt(merge.draft, joinPath(merge.name, path))
  try {
    const present = file ? parseMachO(file.content).slices.map(({ arch }) => arch) : undefined
    const lacking = merge.halves.find(({ archs }) => !archs.some((arch) => present?.includes(arch)))
    if (!present || !lacking) return []
    const message = `It has no ${lacking.archs.join(' or ')} code, in either build`
    return [finding('not-universal', joinPath(label, path), message)]
  } catch (error) {
    // Signing reports a damaged file, or passes over it if it is excluded.
    defectOf(error)
    return []
  }
}

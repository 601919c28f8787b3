// Restores symlinks that are no part of a framework's layout: those that a bundle's seal records,
// and those that Git on Windows has checked out as text files.

import { defectOf } from '../core/error.js'
import { finding } from '../core/finding.js'
import { limits } from '../core/limits.js'
import { readWhole, type Source } from '../core/source.js'
import {
  type Entry,
  entryAt,
  fileAt,
  joinPath,
  parentOf,
  pathBelow,
  resolvePath,
  type Tree,
  walk,
} from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { sealName, signatureFolder } from '../formats/seal/rules.js'
import { decodeSeal, type SealEntries } from '../formats/seal/seal.js'
import {
  type Difference,
  describeDifference,
  firstUnequalPair,
  linkTextOf,
  putLink,
} from './link-remains.js'
import type { Repair } from './repair.js'

/** A bundle's links may lead to these, though they are not there to compare with. */
const systemPath = /^\/(System|Library)\//

/**
 * `root` holds the seal, and `top` is the outermost bundle. The seal may be older than the build,
 * so it is believed only where the files bear it out.
 */
export async function restoreSealedLinks(root: string, top: string, repair: Repair): Promise<void> {
  const { draft, labelOf } = repair
  const sealed = sealedEntries(draft, root)
  const pending = new Map<string, string>()
  const foldersWithFiles = new Set<string>()
  for (const [below, { symlink }] of sealed) {
    const path = joinPath(root, below)
    if (!symlink) foldersWithFiles.add(parentOf(path))
    else if (isPlainPath(below) && entryAt(draft, path)?.kind !== 'symlink')
      pending.set(path, symlink)
  }
  for (const path of pending.keys()) {
    // A folder of nothing but links is lost with them. One that held files was removed on purpose.
    const isRemoved = !entryAt(draft, parentOf(path)) && foldersWithFiles.has(parentOf(path))
    if (isRemoved || repair.isLeftAlone?.(labelOf(path), labelOf(top))) pending.delete(path)
  }

  const differences: Difference[] = []
  // A link may lead through another that is still missing, so each round may make more possible.
  for (let round = 0; round < limits.symlinkHops.most; round++) {
    const before = pending.size
    for (const [path, target] of pending) {
      if (!liesInFolders(draft, path)) continue
      const entry = entryAt(draft, path)
      const original = endOf(draft, path, target, top)
      const isCopy = entry !== undefined && linkTextOf(entry) !== target
      if (original === undefined && (isCopy || !systemPath.test(target))) continue
      pending.delete(path)
      const difference =
        isCopy &&
        original !== undefined &&
        (await firstUnequalPair({ copy: path, original }, repair))
      if (difference) differences.push(difference)
      else putLink(path, target, repair)
    }
    if (pending.size === before) break
  }
  for (const difference of differences) {
    const { path, message } = describeDifference(difference, repair)
    repair.tally.findings.push(finding('differing-copies', path, message))
  }
}

/**
 * True if no signing follows, and a seal around `path` lists the files there. That seal tells which
 * links there were, and any other would break it.
 */
export function mustMatchSeal(path: string, { draft, isBeforeSigning }: Repair): boolean {
  if (isBeforeSigning) return false
  for (let root = parentOf(path); root !== ''; root = parentOf(root)) {
    const sealed = sealedEntries(draft, root)
    const below = pathBelow(root, path) ?? path
    // Nested code is listed by its signature, which does not cover a framework's links.
    if (sealed.has(below) && !sealed.get(below)?.cdhash) return true
    if (foldersIn(sealed).has(below)) return true
  }
  return false
}

const sealedFolders = new WeakMap<SealEntries, Set<string>>()

/** Every folder that has a sealed file somewhere below it. */
function foldersIn(sealed: SealEntries): ReadonlySet<string> {
  const known = sealedFolders.get(sealed)
  if (known) return known
  const folders = new Set<string>()
  for (const path of sealed.keys()) {
    for (let at = parentOf(path); at !== '' && !folders.has(at); at = parentOf(at)) folders.add(at)
  }
  sealedFolders.set(sealed, folders)
  return folders
}

const parsedSeals = new WeakMap<Source, SealEntries>()

/** A seal that cannot be read tells nothing. Signing replaces it, and verifying reports it. */
function sealedEntries(tree: Tree, root: string): SealEntries {
  const seal = fileAt(tree, joinPath(root, `${signatureFolder}/${sealName}`))?.content
  if (!seal) return new Map()
  let entries = parsedSeals.get(seal)
  try {
    entries ??= decodeSeal(readWhole(seal, 'plistBytes'))?.files2
  } catch (error) {
    defectOf(error)
  }
  entries ??= new Map()
  parsedSeals.set(seal, entries)
  return entries
}

function isPlainPath(path: string): boolean {
  return path.split('/').every((name) => !/^\.{0,2}$|\0/.test(name))
}

/** False if a file or a symlink is in the place of one of the folders above `path`. */
function liesInFolders(tree: Tree, path: string): boolean {
  const parent = parentOf(path)
  if (parent === '') return true
  const kind = entryAt(tree, parent)?.kind
  return kind ? kind === 'directory' : liesInFolders(tree, parent)
}

/**
 * Where a symlink at `path` would end. Undefined unless that lies in `top`, and outside what the
 * link replaces.
 */
function endOf(tree: Tree, path: string, target: string, top: string): string | undefined {
  if (target.startsWith('/')) return undefined
  // The link's own folder may be missing too, so the steps up from it are taken by name.
  const steps = target.split('/')
  let from = parentOf(path)
  for (; steps[0] === '..' && from !== ''; steps.shift()) from = parentOf(from)
  const end = resolvePath(tree, joinPath(from, steps.join('/')))
  if (end === undefined || pathBelow(top, end) === undefined) return undefined
  return pathBelow(path, end) === undefined ? end : undefined
}

/** Each of `paths` that holds nothing but the way to a library becomes a link to it. */
export function restoreLibraryStubs(paths: readonly string[], top: string, repair: Repair): void {
  for (const path of paths) {
    const target = linkTextOf(entryAt(repair.draft, path))
    if (target && isCode(followText(repair.draft, path, top)) && !mustMatchSeal(path, repair))
      putLink(path, target, repair)
  }
}

/**
 * The same for any file in the bundle `top`, once a framework has shown that links became text. A
 * setting may name a data file, and a word may name anything beside it. So a path must lead to code
 * or a folder, and a bare name to code. The rest are kept, with a warning.
 */
export function restoreTextLinks(top: string, repair: Repair): void {
  const { draft, labelOf } = repair
  for (const [path, entry] of [...walk(draft, top)]) {
    const target = linkTextOf(entry)
    // Git adds no line ending, and an editor nearly always does.
    if (entry.kind !== 'file' || !target || Buffer.byteLength(target) < entry.content.size) continue
    const end = followText(draft, path, top)
    if (!end || repair.isLeftAlone?.(labelOf(path), labelOf(top)) || mustMatchSeal(path, repair))
      continue
    const isBareName = /^\.?\/?[^/]*\/?$/.test(target)
    if (isCode(end) || (end.kind === 'directory' && !isBareName)) putLink(path, target, repair)
    else {
      const message = `It holds only “${target}”, and may have been a symlink to that`
      repair.tally.findings.push(finding('possible-link', labelOf(path), message))
    }
  }
}

function isCode(entry: Entry | undefined): boolean {
  return entry?.kind === 'file' && isMachOCode(entry.content)
}

/** What a text file leads to as a link, through any further ones. Undefined if it leads nowhere. */
function followText(tree: Tree, start: string, top: string): Entry | undefined {
  let path = start
  for (let hops = 0; hops < limits.symlinkHops.most; hops++) {
    const entry = entryAt(tree, path)
    const target = linkTextOf(entry)
    const next = target && endOf(tree, path, target, top)
    if (!next) return path === start ? undefined : entry
    path = next
  }
  return undefined
}

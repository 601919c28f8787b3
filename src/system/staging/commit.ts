// The three ways to stage a result, and the commit that renames it into place.

import {
  chmodSync,
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  type Stats,
  symlinkSync,
} from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import { digestSource } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { type Change, type Entry, entryAt, pathBelow } from '../../core/tree.js'
import { readEntry } from '../disk-tree.js'
import { inputChanged, succeeds, withIo } from '../files.js'
import { makeReplaceable, onWindows } from '../windows.js'
import { move, statOf, tryToOwn } from './disk.js'
import type { StagingFolder } from './folder.js'
import { childOf, type PlacedEntry, type WriteJob, writeEntry, writeTrees } from './write.js'

function folderModeOf(entry: Entry): number | undefined {
  return entry.kind === 'directory' ? entry.mode : undefined
}

export async function prepareWhole(job: WriteJob, name: string): Promise<CommitStep[]> {
  const { destination: target, path: folder } = job.folder
  const entry = entryAt(job.tree, name)
  if (!entry) throw new Error(`The tree has no ${name}`)
  const staged = join(folder, 'new')
  const owner = withIo('write', target, () => statOf(target))
  await writeTrees(job, [[entry, { path: name, staged, target, owner }]])
  return [{ target, staged, folderMode: folderModeOf(entry) }]
}

/** True if `target` holds just what the tree has at `path`, as it does after a run that was killed. */
async function isWrittenAlready(
  job: WriteJob,
  path: string,
  entry: Entry,
  target: string,
): Promise<boolean> {
  if (!withIo('write', target, () => statOf(target))) return false
  const found = readEntry(target)
  if (entry.kind === 'symlink') return found.kind === 'symlink' && found.target === entry.target
  if (entry.kind === 'file') {
    const hasSameMode = onWindows || found.mode === entry.mode
    if (found.kind !== 'file' || !hasSameMode || found.content.size !== entry.content.size)
      return false
    const [ours] = await digestSource(entry.content, ['sha256'], job.signal)
    const [theirs] = await digestSource(found.content, ['sha256'], job.signal)
    return ours.equals(theirs)
  }
  const listing = job.tree.list(path)
  if (
    found.kind !== 'directory' ||
    withIo('read', target, () => readdirSync(target)).length !== listing.size
  )
    return false
  for (const [name, child] of listing) {
    if (!(await isWrittenAlready(job, `${path}/${name}`, child, childOf(target, name))))
      return false
  }
  return true
}

export async function prepareAdditions(job: WriteJob): Promise<CommitStep[]> {
  const { destination, path: folder } = job.folder
  const holder = withIo('write', destination, () => statOf(destination))
  const isOurs = holder?.uid === process.geteuid?.() && holder?.gid === process.getegid?.()
  // Where new files get the right owner anyway, giving each one away would only take time.
  const owner = holder && !isOurs ? { uid: holder.uid, gid: holder.gid } : undefined
  const top = join(folder, 'new')
  withIo('write', destination, () => mkdirSync(top))
  const tops: PlacedEntry[] = []
  const steps: CommitStep[] = []
  for (const [name, entry] of job.tree.list('')) {
    const target = childOf(destination, name)
    const folderMode = folderModeOf(entry)
    if (await isWrittenAlready(job, name, entry, target)) {
      // A folder gets its mode last, so the killed run may not have come to that.
      if (folderMode !== undefined) steps.push({ target, folderMode, keepsContents: true })
      continue
    }
    requireFree(target)
    // They are staged under their own names, so two names that this disk cannot tell apart collide
    // before the commit.
    const staged = top + sep + name
    tops.push([entry, { path: name, staged, target, owner }])
    steps.push({ target, staged, folderMode, isNew: true })
  }
  await writeTrees(job, tops)
  return steps
}

export async function prepareChanges(
  job: WriteJob,
  name: string,
  changes: readonly Change[],
): Promise<CommitStep[]> {
  const { destination, path: folder } = job.folder
  const top = withIo('write', destination, () => statOf(destination))
  if (top?.isSymbolicLink()) throw new Error(`${destination} is not the input's real path`)
  const steps: CommitStep[] = []
  for (const { path, entry } of changes) {
    if (shouldYield()) await yieldToEventLoop(job.signal)
    const below = pathBelow(name, path)
    if (below === undefined) throw new Error(`${path} lies outside ${name}`)
    const target = below === '' ? destination : below.split('/').reduce(childOf, destination)
    if (!entry) {
      steps.push({ target })
      continue
    }
    const staged = join(folder, `new-${steps.length}`)
    const owner = withIo('write', target, () => statOf(target)) ?? top
    await writeEntry(job, entry, { path, staged, target, owner })
    steps.push({ target, staged, folderMode: folderModeOf(entry), keepsContents: true })
  }
  return steps
}

/** Puts `staged` at `target`, or without it removes `target`. */
export interface CommitStep {
  readonly target: string
  readonly staged?: string
  /** Set for a folder, which is staged writable and gets its mode last. */
  readonly folderMode?: number
  /** A folder that is already there stays, with what it holds. */
  readonly keepsContents?: boolean
  /** Nothing may be at `target` yet. */
  readonly isNew?: boolean
}

type Undo = (() => void)[]

function undoableMove(from: string, to: string, undo: Undo): void {
  move(from, to)
  undo.push(() => move(to, from))
}

function undoableChmod(path: string, mode: number, undo: Undo): void {
  const old = lstatSync(path).mode & 0o7777
  if (old === mode) return
  chmodSync(path, mode)
  undo.push(() => chmodSync(path, old))
}

/** Makes a backup without moving `path`, so that there is no moment at which `path` is missing. */
function backUp(path: string, stats: Stats, backup: string): void {
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(path), backup)
  // On Windows, a second name for a file that someone holds open could not be removed again.
  else if (onWindows || !succeeds(() => linkSync(path, backup))) {
    copyFileSync(path, backup, constants.COPYFILE_FICLONE)
    tryToOwn(backup, stats)
  }
}

function liesInRealFolders(path: string, top: string): boolean {
  if (path === top) return true
  const parent = dirname(path)
  return liesInRealFolders(parent, top) && statOf(parent)?.isDirectory() === true
}

function requireFree(target: string): void {
  if (!withIo('write', target, () => statOf(target))) return
  throw new MachsealError('usage', 'It is there already, and is never replaced', {
    path: target,
    hint: phrase`Remove it, or choose another ${flag('output')}.`,
  })
}

function apply(step: CommitStep, backup: string, isOnlyStep: boolean, undo: Undo): void {
  const { target, staged } = step
  if (step.isNew) requireFree(target)
  const old = statOf(target)
  const isFolder = step.folderMode !== undefined
  if (old?.isDirectory() && isFolder && step.keepsContents) return
  // A read-only folder cannot be moved, and on Windows a read-only file cannot be replaced.
  if (old?.isDirectory() || (onWindows && old?.isFile())) {
    undoableChmod(target, (old.mode & 0o7777) | 0o200, undo)
  }
  if (old && staged && !isFolder && (old.isFile() || old.isSymbolicLink())) {
    if (!isOnlyStep) backUp(target, old, backup)
    move(staged, target)
    undo.push(() => {
      makeReplaceable(target)
      move(backup, target)
    })
    return
  }
  if (old) undoableMove(target, backup, undo)
  if (staged) undoableMove(staged, target, undo)
}

/** All or nothing, over every destination. It never yields, so no signal handler can run midway. */
export function commitSteps(
  batches: readonly { steps: readonly CommitStep[]; folder: StagingFolder }[],
): void {
  const undo: Undo = []
  const isOnlyStep = batches.length === 1 && batches[0]?.steps.length === 1
  let destination: string | undefined
  try {
    for (const { steps, folder } of batches) {
      destination = folder.destination
      applyAll(steps, folder, isOnlyStep, undo)
    }
  } catch (cause) {
    if (undo.reverse().map(succeeds).every(Boolean)) throw cause
    throw new MachsealError('io', 'Writing failed, and not every old file could be put back', {
      path: destination,
      hint: 'Each file is whole, old or new. Check the disk, then run this again.',
      cause,
    })
  }
}

function applyAll(
  steps: readonly CommitStep[],
  folder: StagingFolder,
  isOnlyStep: boolean,
  undo: Undo,
): void {
  const { destination } = folder
  for (const [index, step] of steps.entries()) {
    const { target, staged } = step
    const backup = target === destination ? folder.previous : join(folder.path, `old-${index}`)
    withIo('write', target, () => {
      if (liesInRealFolders(target, destination)) apply(step, backup, isOnlyStep, undo)
      else if (staged) throw inputChanged(dirname(target))
    })
  }
  for (const { target, folderMode } of steps.toReversed()) {
    if (folderMode === undefined) continue
    withIo('write', target, () => undoableChmod(target, folderMode, undo))
  }
}

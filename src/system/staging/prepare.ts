// The three ways to stage a result, each of which gives the steps that will rename it in.
import { mkdirSync, readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { digestSource } from '../../core/digest.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { type Change, type Entry, entryAt, type Metadata, pathBelow } from '../../core/tree.js'
import { readEntry } from '../disk-tree.js'
import { withIo } from '../io-error.js'
import { onWindows } from '../windows.js'
import { requireFree, type Step } from './commit.js'
import { statOf } from './disk.js'
import type { StagingFolder } from './folder.js'
import type { WrittenPaths } from './staging.js'
import { childOf, type Job, writeEntry } from './write-entry.js'
import { type PlacedEntry, writeTrees } from './write-tree.js'

function folderModeOf(entry: Entry): number | undefined {
  return entry.kind === 'directory' ? entry.mode : undefined
}

export async function prepareWhole(job: Job, name: string): Promise<Step[]> {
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
  job: Job,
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

/** Where the entries that will be added to the folder `destination` are staged. */
export interface AdditionsFolder {
  readonly destination: string
  readonly top: string
  /** Absent where new files get the right owner anyway. */
  readonly owner: Metadata['owner']
}

export function makeAdditionsFolder({ destination, path }: StagingFolder): AdditionsFolder {
  const holder = withIo('write', destination, () => statOf(destination))
  const isOurs = holder?.uid === process.geteuid?.() && holder?.gid === process.getegid?.()
  const top = join(path, 'new')
  withIo('write', destination, () => mkdirSync(top))
  return {
    destination,
    top,
    owner: holder && !isOurs ? { uid: holder.uid, gid: holder.gid } : undefined,
  }
}

export async function prepareAdditions(
  job: Job,
  { top, owner }: AdditionsFolder,
  written?: WrittenPaths,
): Promise<Step[]> {
  const tops: PlacedEntry[] = []
  const steps: Step[] = []
  for (const [name, entry] of job.tree.list('')) {
    const target = childOf(job.folder.destination, name)
    const folderMode = folderModeOf(entry)
    if (await isWrittenAlready(job, name, entry, target)) {
      // A folder gets its mode last, so the killed run may not have come to that.
      if (folderMode !== undefined) steps.push({ target, folderMode, keepsContents: true })
      continue
    }
    requireFree(target)
    // Side by side under their own names, two that this disk takes for one collide while staged.
    const staged = top + sep + name
    tops.push([entry, { path: name, staged, target, owner }])
    steps.push({ target, staged, folderMode, isNew: true })
  }
  await writeTrees(job, tops, written)
  return steps
}

export async function prepareChanges(
  job: Job,
  name: string,
  changes: readonly Change[],
): Promise<Step[]> {
  const { destination, path: folder } = job.folder
  const top = withIo('write', destination, () => statOf(destination))
  if (top?.isSymbolicLink()) throw new Error(`${destination} is not the input's real path`)
  const steps: Step[] = []
  for (const { path, entry } of changes) {
    if (isTurnOver()) await breathe(job.signal)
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

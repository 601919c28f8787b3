// Writes entries and whole trees into a staging folder.

import {
  chmodSync,
  constants,
  copyFileSync,
  lutimesSync,
  mkdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import pLimit from 'p-limit'
import { chunkBytes, forEachChunk, shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { readStart, type Source, sliceSource } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  joinPath,
  type Metadata,
  resolvePath,
  type Tree,
} from '../../core/tree.js'
import { notUtf8 } from '../disk-tree.js'
import { errnoOf, FileSink, inputChanged, ioError, withIo } from '../files.js'
import { canHoldLink, canHoldName, onWindows } from '../windows.js'
import { move, tryToOwn } from './disk.js'
import { FileBatches, smallFileBytes } from './file-batches.js'
import type { StagingFolder } from './folder.js'

const { COPYFILE_EXCL, COPYFILE_FICLONE } = constants

/** Has the kernel copy files. A copy can be started before it is needed. */
export class Copier {
  readonly #folder: string
  // Node may have just four threads for files, DNS and signatures together.
  readonly #limit = pLimit(2)
  readonly #ahead = new Map<string, Promise<string>>()
  readonly #started: Promise<unknown>[] = []
  #stopped = false

  constructor(folder: string) {
    this.#folder = folder
  }

  start(file: string): void {
    if (this.#ahead.has(file)) return
    const path = join(this.#folder, `copy-${this.#started.length}`)
    const copy = this.#limit(async () => {
      // Without COPYFILE_EXCL, Node truncates the new file. That makes ext4 write the copy out now, in
      // the background, and not while the main thread renames it. Nothing else can have this name,
      // since the folder is private.
      if (!this.#stopped) await copyFile(file, path, COPYFILE_FICLONE)
      return path
    })
    this.#ahead.set(file, copy)
    // A failure matters only to whoever comes for the copy.
    this.#started.push(copy.catch(() => undefined))
  }

  /** Makes the new file `path`, with the bytes of `file`, which had `size` of them when read. */
  async copy(file: string, size: number, path: string): Promise<void> {
    if (size > chunkBytes) this.start(file)
    const ahead = this.#ahead.get(file)
    this.#ahead.delete(file)
    try {
      if (ahead) {
        // Claims the name, since a rename would replace a file whose name differs only in case.
        writeFileSync(path, '', { flag: 'wx' })
        move(await ahead, path)
      } else copyFileSync(file, path, COPYFILE_EXCL | COPYFILE_FICLONE)
    } catch (error) {
      throw errnoOf(error) === 'ENOENT' ? inputChanged(file) : error
    }
    if (statSync(path).size !== size) throw inputChanged(file)
  }

  /** Drops the copies that have not begun, and waits for the rest. */
  async stop(): Promise<void> {
    this.#stopped = true
    await Promise.all(this.#started)
  }
}

/** A file of up to 1 MiB is written whole, which takes fewer system calls than copying and patching it. */
export function isWorthPatching(size: number): boolean {
  return size > chunkBytes
}

/** Makes the new file `path`, leaving as much of the work as it can to the kernel. */
async function writeContent(
  content: Source,
  path: string,
  copier: Copier,
  signal: AbortSignal,
): Promise<void> {
  const patched = isWorthPatching(content.patched?.base.size ?? 0) ? content.patched : undefined
  const { base, patches } = patched ?? { base: content, patches: [] }
  if (base.file !== undefined) {
    await copier.copy(base.file, base.size, path)
    if (patches.length === 0) return
    chmodSync(path, 0o600)
  }
  const sink = new FileSink(path, base.file === undefined ? 'wx' : 'r+')
  try {
    const moving = patches.find(({ remove, insert }) => remove !== insert.length)
    const start = base.file === undefined ? 0 : (moving?.offset ?? content.size)
    for (const { offset, insert } of patches) if (offset < start) sink.write(insert, offset)
    const rest = sliceSource(content, start, content.size - start)
    await forEachChunk(rest, signal, (chunk, offset) => sink.write(chunk, start + offset))
    sink.finish(content.size)
  } finally {
    sink.close()
  }
}

export interface WriteJob {
  readonly tree: Tree
  readonly folder: StagingFolder
  readonly copier: Copier
  readonly signal: AbortSignal
}

/** One entry: its path in the tree, where it is written, and where it will end up. */
interface EntryPaths {
  readonly path: string
  readonly staged: string
  readonly target: string
  readonly owner: Metadata['owner']
}

export function childOf(folder: string, name: string): string {
  const path = folder + sep + name
  if (!name.isWellFormed()) throw notUtf8(path)
  if (canHoldName(name)) return path
  throw new MachsealError('unsafe-path', 'This system cannot hold a file of that name', {
    path,
    hint: 'Rename it, or keep the result in an archive.',
  })
}

function writeSymlink(
  { tree }: WriteJob,
  link: string,
  { path, staged, target }: EntryPaths,
): void {
  if (!link.isWellFormed()) throw notUtf8(`${target} -> ${link}`)
  if (link === '' || link.includes('\0')) {
    throw new MachsealError('unsafe-path', 'The symlink does not hold a path', {
      path: target,
      hint: 'Remove it, or make it again.',
    })
  }
  if (!canHoldLink(link)) {
    throw new MachsealError('unsupported', `Windows cannot hold a symlink to ${link}`, {
      path: target,
      hint: 'Work on a zip, which keeps it.',
    })
  }
  // Windows has two kinds of symlink, and what this one leads to may not be written yet.
  const end = onWindows ? entryAt(tree, resolvePath(tree, path) ?? path) : undefined
  try {
    symlinkSync(link, staged, end?.kind === 'directory' ? 'dir' : 'file')
  } catch (error) {
    if (errnoOf(error) !== 'EPERM') throw error
    throw new MachsealError('io', 'A symlink cannot be made there', {
      path: target,
      hint: 'Keep the result in a zip, or on Windows turn on Developer Mode.',
    })
  }
}

/**
 * Writes one entry. A folder is made empty and writable, and gets its contents and its mode later.
 */
export async function writeEntry(job: WriteJob, entry: Entry, place: EntryPaths): Promise<void> {
  const { staged, target } = place
  if (entry.kind === 'special') {
    throw new MachsealError('unsupported', 'A device, pipe or socket cannot be written', {
      path: target,
      hint: 'Remove it from the input.',
    })
  }
  try {
    if (entry.kind === 'file') await writeContent(entry.content, staged, job.copier, job.signal)
    else if (entry.kind === 'directory') mkdirSync(staged)
    else writeSymlink(job, entry.target, place)
    // The owner comes first, since changing it clears the setuid bit.
    tryToOwn(staged, place.owner)
    if (entry.kind === 'symlink') return
    chmodSync(staged, entry.kind === 'file' ? entry.mode : entry.mode | 0o700)
  } catch (error) {
    const isOfStaged = error instanceof MachsealError && error.path === staged
    throw ioError(isOfStaged ? error.cause : error, 'write', target)
  }
}

export type PlacedEntry = readonly [Entry, EntryPaths]

function setTime({ mtime }: Entry, { staged }: EntryPaths): void {
  lutimesSync(staged, new Date(), new Date(mtime))
}

/**
 * True for content that is written in batches. Content that is a file on disk is left for the
 * kernel to copy.
 */
function isSmall(content: Source): boolean {
  return content.size <= smallFileBytes && content.file === undefined && !content.patched
}

/** Writes each of `tops` with all that it holds. */
export async function writeTrees(job: WriteJob, tops: readonly PlacedEntry[]): Promise<void> {
  const batches = new FileBatches()
  const folders: { entry: Entry; place: EntryPaths; depth: number }[] = []

  async function write(entry: Entry, place: EntryPaths, depth: number): Promise<void> {
    const { path, staged, target, owner } = place
    enforceLimit('folderDepth', depth, target)
    if (shouldYield()) await yieldToEventLoop(job.signal)
    if (entry.kind === 'directory') {
      await writeEntry(job, entry, place)
      for (const [name, child] of job.tree.list(path)) {
        const below = { path: joinPath(path, name), staged: staged + sep + name, owner }
        await write(child, { ...below, target: childOf(target, name) }, depth + 1)
      }
      folders.push({ entry, place, depth })
    } else if (entry.kind === 'file' && isSmall(entry.content)) {
      const { content, mode, mtime } = entry
      batches.add({ staged, target, owner, mode, mtime, bytes: readStart(content, content.size) })
    } else {
      await writeEntry(job, entry, place)
      const isPatched = entry.kind === 'file' && entry.content.patched
      if (!isPatched) withIo('write', target, () => setTime(entry, place))
    }
  }

  try {
    for (const [entry, place] of tops) await write(entry, place, 0)
    await batches.finish()
  } finally {
    await batches.close()
  }
  for (const { entry, place, depth } of folders) {
    withIo('write', place.target, () => {
      // A top folder stays writable for now: a read-only one cannot be moved.
      if (depth > 0) chmodSync(place.staged, entry.mode)
      setTime(entry, place)
    })
  }
}

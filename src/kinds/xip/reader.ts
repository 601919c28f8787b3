// A XIP is a signed XAR whose member Content is a cpio archive, compressed as pbzx.

import { mkdirSync } from 'node:fs'
import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import type { Source } from '../../core/source.js'
import {
  type FileEntry,
  fileAt,
  type Metadata,
  nameOf,
  parentOf,
  type Tree,
} from '../../core/tree.js'
import { memberElements } from '../../formats/xar/members.js'
import { readXar } from '../../formats/xar/toc.js'
import { withIo } from '../../system/files.js'
import { type AdditionsFolder, requireFree } from '../../system/staging/commit.js'
import { removeAll, tryToOwn } from '../../system/staging/disk.js'
import { FileBatches, smallFileBytes } from '../../system/staging/file-batches.js'
import type { Staging, WrittenPaths } from '../../system/staging/staging.js'
import { childOf } from '../../system/staging/write.js'
import { foldAppleDoubles } from '../archive/members.js'
import type { Extraction } from '../kind.js'
import { type FileListener, openMembers, UnpackedData, unpackArchive } from '../pkg/unpack.js'

/** Tells a XIP from a package. `source` must pass `looksLikeXar`. */
export function isXip(source: Source): boolean {
  const members = memberElements(readXar(source).toc)
  return members.has('Content') && !members.has('Distribution') && !members.has('PackageInfo')
}

/** Checks the checksums, but not the signature. */
export async function openXip(
  source: Source,
  context: Context,
  onFile?: FileListener,
): Promise<Tree> {
  const members = await openMembers(readXar(source), (path) => path === 'Content', context)
  const content = fileAt(members, 'Content')?.content
  if (!content) throw damaged('The XIP has no Content')
  const draft = new Draft()
  const output = new UnpackedData(context, source.size)
  await unpackArchive(content, { draft, folder: '', output, onFile }, context)
  output.finish()
  foldAppleDoubles(draft)
  return draft
}

export async function extractXip(
  source: Source,
  staging: Staging,
  context: Context,
): Promise<Extraction> {
  const early = new EarlyFiles(staging.additionsFolder())
  try {
    const tree = await openXip(source, context, (...file) => early.add(...file))
    return { tree, written: await early.keepFor(tree) }
  } finally {
    await early.close()
  }
}

const spareFolders = 1024

/**
 * A XIP holds so many small files that creating them takes as long as decoding it, so they are
 * staged while the decoding goes on. That is only a guess at the tree: if any part is wrong or
 * fails, all of it is thrown away, and the usual writing does the work and reports the faults.
 */
export class EarlyFiles {
  readonly #top: string
  readonly #owner: Metadata['owner']
  readonly #destination: string
  readonly #batches = new FileBatches()
  readonly #files = new Map<string, FileEntry>()
  /** Where each is staged. No symlink is made here, so none can lead a file astray. */
  readonly #folders = new Map<string, string>()
  #hasFailed = false

  constructor({ destination, top, owner }: AdditionsFolder) {
    this.#destination = destination
    this.#top = top
    this.#owner = owner
  }

  /** `bytes` may be reused once this returns. */
  add(path: string, entry: FileEntry, bytes: Uint8Array): void {
    // An AppleDouble file and a setuid or setgid file do not come out as they are stored.
    if (nameOf(path).startsWith('._') || entry.mode & 0o6000) return
    // One name can imply hundreds of folders, which no limit has counted yet.
    const isMostlyFolders = this.#folders.size > this.#files.size + spareFolders
    if (this.#hasFailed || isMostlyFolders || bytes.length > smallFileBytes) return
    try {
      enforceLimit('folderDepth', path.split('/').length)
      const staged = this.#placeOf(path)
      const { mode, mtime } = entry
      this.#files.set(path, entry)
      this.#batches.add({
        staged,
        target: path,
        owner: this.#owner,
        mode,
        mtime,
        bytes: Buffer.from(bytes),
      })
    } catch (error) {
      this.#fail(error)
    }
  }

  /** The paths that are written just as `tree` has them. Nothing else is left in `top`. */
  async keepFor(tree: Tree): Promise<WrittenPaths> {
    await this.#batches.finish().catch((error: unknown) => this.#fail(error))
    await this.close()
    const isRight = ([path, { content, mode, mtime }]: [string, FileEntry]): boolean => {
      const file = fileAt(tree, path)
      return file?.content === content && file.mode === mode && file.mtime === mtime
    }
    if (!this.#hasFailed && [...this.#files].every(isRight)) {
      return { has: (path) => this.#files.has(path) || this.#folders.has(path) }
    }
    withIo('write', this.#destination, () => removeAll(this.#top))
    this.#makeFolder(this.#top)
    return new Set()
  }

  close(): Promise<void> {
    return this.#batches.close()
  }

  #placeOf(path: string): string {
    const folder = parentOf(path)
    if (folder === '') requireFree(childOf(this.#destination, path))
    let staged = folder === '' ? this.#top : this.#folders.get(folder)
    if (staged === undefined) {
      staged = this.#placeOf(folder)
      this.#makeFolder(staged)
      tryToOwn(staged, this.#owner)
      this.#folders.set(folder, staged)
    }
    return childOf(staged, nameOf(path))
  }

  #makeFolder(staged: string): void {
    withIo('write', this.#destination, () => mkdirSync(staged))
  }

  #fail(error: unknown): void {
    if (!(error instanceof MachsealError)) throw error
    this.#hasFailed = true
  }
}

// An opened archive, disk image or package, and the limits on what may be unpacked.

import type { Context } from '../core/context.js'
import { enforceExpansion, enforceLimit } from '../core/limits.js'
import type { Source } from '../core/source.js'
import { type Tree, walk } from '../core/tree.js'

/** Something that writing the container again would change or lose. */
export interface Loss {
  readonly message: string
  /** False if whoever opens the result would notice nothing. */
  readonly matters: boolean
}

/** An opened archive. Its tree lasts for the run, but `rewrite` reads the original file again. */
export interface Container {
  readonly tree: Tree
  readonly losses?: readonly Loss[]
  /** A message about anything that it holds beside `tree`, such as a second volume. */
  readonly unread?: string
  /** For each cpio archive of a package, the first of its names that does not start with `./`. */
  readonly bareNames?: ReadonlyMap<string, string | undefined>
  /** The container again, holding `tree` (a Draft over the original) instead. */
  rewrite(tree: Tree, context: Context): Promise<Source>
}

/** How much of a file's start tells what it is: a tar header is the longest. */
export const startBytes = 512

/** A file in an archive that has not been unpacked. */
export interface PackedFile {
  readonly path: string
  readonly size?: number
  /** Its first bytes. Undefined if only unpacking it can tell. */
  peek(): Buffer | undefined
}

/** How a search opens the archives that it comes upon. */
export interface UnpackOptions {
  /** The archive's own file name. */
  readonly name: string
  readonly budget: UnpackBudget
  /**
   * Says which files are of interest. A compressed archive with none is left unopened. Without this
   * test, every archive is opened.
   */
  readonly wants?: (entry: PackedFile) => boolean
}

/** Resolves to undefined if it can tell, without unpacking, that nothing inside is wanted. */
export type Opener = (
  source: Source,
  context: Context,
  unpacking: UnpackOptions,
) => Promise<Container | undefined>

type Cost = Partial<Record<'bytes' | 'entries' | 'unpacked', number>>

/**
 * Counts what all the archives of one input unpack to. Each may be modest by itself while together
 * they are a bomb.
 */
export class UnpackBudget {
  #storedBytes = 0
  #expandedBytes = 0
  #entries = 0
  #unpacked = 0
  readonly #ownBytes: number

  /** `ownBytes` is as for `enforceExpansion`. */
  constructor(ownBytes = 0) {
    this.#ownBytes = ownBytes
  }

  /** Raises the limit in proportion to an archive's stored size. Only outermost archives count. */
  admit(storedBytes: number): void {
    this.#storedBytes += storedBytes
  }

  spend({ bytes = 0, entries = 0, unpacked = 0 }: Cost): void {
    this.#expandedBytes += bytes
    this.#entries += entries
    this.#unpacked += unpacked
    enforceExpansion(this.#storedBytes, this.#expandedBytes, this.#ownBytes)
    enforceLimit('archivedEntries', this.#entries)
    enforceLimit('unpackedArchives', this.#unpacked)
  }

  /** Refuses now what spending `bytes` would refuse later. */
  foresee(bytes: number): void {
    enforceExpansion(this.#storedBytes, this.#expandedBytes + bytes, this.#ownBytes)
  }

  /** Charges for a container whose reader checks only its own size. */
  spendOn(tree: Tree): void {
    let [bytes, entries] = [0, 0]
    for (const [, entry] of walk(tree)) {
      bytes += entry.kind === 'file' ? entry.content.size : 0
      entries++
    }
    this.spend({ bytes, entries, unpacked: 1 })
  }
}

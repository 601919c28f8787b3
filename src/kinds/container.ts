import type { Context } from '../core/context.js'
import type { Source } from '../core/source.js'
import type { Tree } from '../core/tree.js'
import type { Budget } from './budget.js'

/** Something that `rewrite` would change or cannot keep. */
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
  /** By each cpio archive of a package, the first of its names that does not start with `./`. */
  readonly bareNames?: ReadonlyMap<string, string | undefined>
  /** The container again, holding `tree` (a Draft over the original) instead. */
  rewrite(tree: Tree, context: Context): Promise<Source>
}

/** How much of a file's start tells what it is: a tar header is the longest. */
export const startBytes = 512

/** A file in an archive that has not been unpacked. */
export interface Glimpse {
  readonly path: string
  readonly size?: number
  /** Its first bytes. Undefined if only unpacking it can tell. */
  peek(): Buffer | undefined
}

/** How a search opens the archives that it comes upon. */
export interface Unpacking {
  /** The archive's own file name. */
  readonly name: string
  readonly budget: Budget
  /** A compressed archive with no such entry is left unopened. Without this, every one is opened. */
  readonly wants?: (entry: Glimpse) => boolean
}

/** Resolves to undefined if it can tell, without unpacking, that nothing inside is wanted. */
export type Opener = (
  source: Source,
  context: Context,
  unpacking: Unpacking,
) => Promise<Container | undefined>

// A feed is a file that describes finished distributables: an update feed, a cask or a list of
// checksums. It hashes or signs their bytes, so it is written after they are stapled.

import type { Finding } from '../../core/finding.js'
import type { Source } from '../../core/source.js'
import type { BuildFacts } from '../facts.js'
import type { Format } from '../products/product.js'

/** A file that users will download. */
export interface Download {
  readonly fileName: string
  readonly format: Format
  /** Of the build inside it. */
  readonly facts: BuildFacts
  /** Its final bytes, which exist only once `FeedPlan.write` is called. */
  content(): Source
  /** Of its final bytes. Each is computed once, however many feeds ask. */
  digest(hash: 'sha256' | 'sha512' | 'blake2b512'): Promise<Buffer>
}

/** One kind of feed, with the options and keys of this run read and checked. */
export interface Feed {
  /** The names of all the files that it will write into the folder of the downloads. */
  fileNames(downloads: readonly Download[]): readonly string[]
  /**
   * Fails on all that can be known before the downloads are built. `existing` has the bytes of
   * those of its files that are there already.
   */
  plan(downloads: readonly Download[], existing: ReadonlyMap<string, Source>): Promise<FeedPlan>
}

export interface FeedPlan {
  readonly findings?: readonly Finding[]
  /** Resolves to the content of each file that `fileNames` listed. */
  write(): Promise<ReadonlyMap<string, Source>>
}

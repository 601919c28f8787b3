// Assembling finishes a build before it is signed: it wraps, repairs, brings in libraries and
// merges. Each step reads a tree and gives another, which borrows the bytes that did not change.

import type { Finding } from '../core/finding.js'
import type { TreeItem } from '../kinds/item.js'

/** What one step has made. A step that cannot be done throws instead. */
export interface Assembled {
  readonly item: TreeItem
  /** What was done, in a line each. There is none if the step found nothing to do. */
  readonly notes: readonly string[]
  readonly findings?: readonly Finding[]
}

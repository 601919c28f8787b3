// Gives the other cores work at the very start of signing. They would otherwise idle while the main
// thread reads the keys, searches the input and plans the signatures.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import { MachsealError } from '../core/error.js'
import type { Source } from '../core/source.js'
import { foldersBelow } from '../core/tree.js'
import { isMachOCode, readFatTable } from '../formats/macho/macho.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import { entryOf, type TreeItem } from '../kinds/item.js'
import { bytesBeforeWorkers, startHashingWorkers } from '../system/hashing.js'
import { filesBeforeWorkers } from '../system/small-files.js'

/**
 * Starts the workers and the kernel's copies for the large programs of a file or a bundle, all of
 * whose code is going to be signed. Nothing depends on it, so it reports no fault of the input.
 */
export async function warmUp(
  item: TreeItem,
  precopy: (sources: readonly Source[]) => void,
  signal: AbortSignal,
): Promise<void> {
  try {
    for await (const content of largeFiles(item, signal)) {
      if (!isMachOCode(content)) continue
      // A universal file's slices all move, so a copy of it would be of no use.
      if (readFatTable(content).length === 0) precopy([content])
      startHashingWorkers()
    }
  } catch (error) {
    // The search for code meets the same fault, and knows what it means for the run.
    if (signal.aborted || !(error instanceof MachsealError)) throw error
  }
}

/**
 * Only a bundle is searched, since its seal needs every listing anyway. The search ends after some
 * thousands of entries: the workers then do better to read those while the rest are listed.
 */
async function* largeFiles(item: TreeItem, signal: AbortSignal): AsyncGenerator<Source> {
  const top = entryOf(item)
  if (top.kind === 'file' && top.content.size >= bytesBeforeWorkers) yield top.content
  if (top.kind !== 'directory' || !hasBundleExtension(item.name)) return
  let count = 0
  for (const [, listing] of foldersBelow(item.tree, item.name)) {
    if (shouldYield()) await yieldToEventLoop(signal)
    for (const entry of listing.values()) {
      if (entry.kind === 'file' && entry.content.size >= bytesBeforeWorkers) yield entry.content
    }
    count += listing.size
    if (count >= filesBeforeWorkers) return
  }
}

import { enforceExpansion, enforceLimit } from '../core/limits.js'
import { type Tree, walk } from '../core/tree.js'

type Cost = Partial<Record<'bytes' | 'entries' | 'unpacked', number>>

/** What all the archives of one input unpack to. Each alone may be modest, and the whole a bomb. */
export class Budget {
  #storedBytes = 0
  #expandedBytes = 0
  #entries = 0
  #unpacked = 0

  /** Only an archive that lies in no other earns room. */
  admit(storedBytes: number): void {
    this.#storedBytes += storedBytes
  }

  spend({ bytes = 0, entries = 0, unpacked = 0 }: Cost): void {
    this.#expandedBytes += bytes
    this.#entries += entries
    this.#unpacked += unpacked
    enforceExpansion(this.#storedBytes, this.#expandedBytes)
    enforceLimit('archivedEntries', this.#entries)
    enforceLimit('unpackedArchives', this.#unpacked)
  }

  /** Refuses now what spending `bytes` would refuse later. */
  foresee(bytes: number): void {
    enforceExpansion(this.#storedBytes, this.#expandedBytes + bytes)
  }

  /** For a container whose reader bounds only its own size. */
  spendOn(tree: Tree): void {
    let [bytes, entries] = [0, 0]
    for (const [, entry] of walk(tree)) {
      bytes += entry.kind === 'file' ? entry.content.size : 0
      entries++
    }
    this.spend({ bytes, entries, unpacked: 1 })
  }
}

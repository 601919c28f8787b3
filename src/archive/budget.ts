import { enforceExpansion, enforceLimit } from '../core/limits.js'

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
}

// The digests of a bundle's resources, for making a seal and for verifying one.

import { MachsealError } from '../../core/error.js'
import { readStart, type Source } from '../../core/source.js'
import { foldersBelow, type Tree } from '../../core/tree.js'
import type { FileDigests } from '../../formats/seal/seal.js'
import { type CodeHash, hashTypeOf } from '../../formats/signature/code-directory.js'
import { type DigestTable, hashEach, hashEachAhead } from '../../system/hashing.js'
import { readSmallFiles } from '../../system/small-files.js'
import { startBytes } from '../container.js'

/** Up to this size, hashing a file costs less than opening it a second time. */
const smallBytes = 16 * 1024

/** About as much as a worker can hash while the signatures are planned. */
const mostBytesAhead = 64 << 20

/** True if a file's name and first bytes show that it is neither code nor a container. */
type DataTest = (name: string, start: Buffer, content: Source) => boolean

/** What a search has learnt of the files in its bundles, so that none is opened twice. */
export class ResourceCache {
  readonly #isData: DataTest
  /** The files that are plain data, with the digests that are known of each. */
  readonly #data = new Map<Source, FileDigests>()
  /** Larger data files, for `hashAhead`. */
  readonly #larger: Source[] = []
  #largerBytes = 0
  /** For each file that is being hashed ahead, a function that finishes that work. */
  readonly #ahead = new Map<Source, () => Promise<void>>()
  /**
   * Is shown each data file that is read whole, so that it need not open the file again. It must be
   * done with the bytes when it returns.
   */
  onRead?: (content: Source, bytes: Buffer) => void

  constructor(isData: DataTest) {
    this.#isData = isData
  }

  /** Reads each small file below `folder` once: to tell data from code, and to hash it for a seal. */
  async readSmallFiles(tree: Tree, folder: string, signal: AbortSignal): Promise<void> {
    try {
      await readSmallFiles(
        this.#unread(tree, folder),
        signal,
        ({ name, content }, bytes, digests) => {
          if (!this.#isData(name, bytes.subarray(0, startBytes), content)) return
          this.#data.set(content, digests)
          this.onRead?.(content, bytes)
        },
      )
    } catch (error) {
      // The search meets the same fault, and knows what it means for the run.
      if (signal.aborted || !(error instanceof MachsealError)) throw error
    }
  }

  *#unread(tree: Tree, folder: string): Generator<{ name: string; content: Source }> {
    for (const [, listing] of foldersBelow(tree, folder)) {
      for (const [name, entry] of listing) {
        if (entry.kind !== 'file' || entry.content.size > smallBytes) continue
        const { content } = entry
        // A file in a container is cheap to read again, unless a listener would read it once more.
        const isWorthKeeping = content.file !== undefined || this.onRead !== undefined
        if (isWorthKeeping && !this.#data.has(content)) yield { name, content }
      }
    }
  }

  isKnownData(content: Source): boolean {
    return this.#data.has(content)
  }

  /** The first bytes of a file, or undefined if it is plain data. */
  startUnlessData(name: string, content: Source): Buffer | undefined {
    const start = readStart(content, startBytes)
    if (!this.#isData(name, start, content)) return start
    if (content.file === undefined) return undefined
    this.#data.set(content, {})
    if (this.#largerBytes + content.size <= mostBytesAhead) {
      this.#larger.push(content)
      this.#largerBytes += content.size
    }
    return undefined
  }

  /** Gives some of the larger files to the workers, which would otherwise idle until signing starts. */
  hashAhead(signal: AbortSignal): void {
    const contents = this.#larger.splice(0)
    const join = hashEachAhead(contents, [hashTypeOf('sha1'), hashTypeOf('sha256')], signal)
    if (!join) return
    const finish = async (): Promise<void> => {
      // A file that cannot be read may be one that no seal needs. If one does, it is tried again.
      const tables = await join().catch(() => [])
      for (const [index, content] of contents.entries()) {
        this.#data.set(content, digestsAt(tables, index))
        this.#ahead.delete(content)
      }
    }
    for (const content of contents) this.#ahead.set(content, finish)
  }

  /** Waits until none of `contents` is still being hashed ahead. */
  async settle(contents: readonly Source[]): Promise<void> {
    for (const content of this.#ahead.size > 0 ? contents : []) {
      const finish = this.#ahead.get(content)
      if (finish) await finish()
    }
  }

  digestsOf(content: Source): FileDigests | undefined {
    return this.#data.get(content)
  }
}

function digestsAt(tables: readonly DigestTable[], index: number): FileDigests {
  const found: Record<string, string> = {}
  for (const { hash, size, digests } of tables) {
    found[hash] = digests.toString('base64', index * size, (index + 1) * size)
  }
  return found
}

/** The digests of the files in one piece of work. It hashes only what its cache does not know. */
export class ResourceDigests {
  readonly #cache: ResourceCache | undefined
  readonly #added = new Map<Source, FileDigests>()

  constructor(cache?: ResourceCache) {
    this.#cache = cache
  }

  /** Hashes many files side by side. */
  async add(
    contents: readonly Source[],
    hashes: readonly CodeHash[],
    signal: AbortSignal,
  ): Promise<void> {
    await this.#cache?.settle(contents)
    const unread = contents.filter((content) => {
      const known = this.of(content)
      return !hashes.every((hash) => known[hash])
    })
    const tables = await hashEach(unread, [...new Set(hashes)].map(hashTypeOf), signal)
    for (const [index, content] of unread.entries()) {
      this.#added.set(content, { ...this.of(content), ...digestsAt(tables, index) })
    }
  }

  of(content: Source): FileDigests {
    return this.#added.get(content) ?? this.#cache?.digestsOf(content) ?? {}
  }
}

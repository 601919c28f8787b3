// The digests of a bundle's resources, for making a seal and for verifying one.

import { hash as hashOnce } from 'node:crypto'
import type { Source } from '../../core/source.js'
import type { FileDigests } from '../../formats/seal/seal.js'
import { type CodeHash, hashTypeOf } from '../../formats/signature/code-directory.js'
import { hashEach, hashEachAhead } from '../../system/hashing.js'
import { startBytes } from '../container.js'

/** Up to this size, hashing a file costs less than opening it a second time. */
const smallBytes = 16 * 1024
/** Every file is read into this, since nearly all are data and are forgotten at once. */
const buffer = Buffer.allocUnsafeSlow(smallBytes)

/** About as much as a worker can hash while the signatures are planned. */
const mostBytesAhead = 64 << 20

type KnownFile = FileDigests & { readonly isData: boolean }

/** What a search has learnt of the files in its bundles, so that none is opened twice. */
export class ResourceCache {
  readonly #files = new Map<Source, KnownFile>()
  /** Larger data files, for `hashAhead`. */
  readonly #larger: Source[] = []
  #largerBytes = 0
  /** For each file that is being hashed ahead, a function that finishes that work. */
  readonly #ahead = new Map<Source, () => Promise<void>>()
  /**
   * Is shown each file that the search reads whole, so that it need not open the file again. It
   * must be done with the bytes when it returns.
   */
  onRead?: (content: Source, bytes: Buffer) => void

  /**
   * The first bytes of a file, or undefined if `isData` says that it is plain data. A small file is
   * hashed for the seal on the way. Plain data is not read again by a later search.
   */
  startUnlessData(content: Source, isData: (start: Buffer) => boolean): Buffer | undefined {
    if (this.#files.get(content)?.isData) return undefined
    const isOnDisk = content.file !== undefined
    // A file in a container is cheap to read again, unless a listener would read it once more.
    const isHashed = (isOnDisk || this.onRead !== undefined) && content.size <= smallBytes
    const bytes = buffer.subarray(0, isHashed ? content.size : Math.min(content.size, startBytes))
    content.readInto(bytes, 0)
    const start = bytes.subarray(0, startBytes)
    const known: KnownFile = {
      isData: isData(start),
      sha1: isHashed ? hashOnce('sha1', bytes, 'base64') : undefined,
      sha256: isHashed ? hashOnce('sha256', bytes, 'base64') : undefined,
    }
    if (isOnDisk || isHashed) this.#files.set(content, known)
    if (isHashed && known.isData) this.onRead?.(content, bytes)
    else if (isOnDisk && known.isData && this.#largerBytes + content.size <= mostBytesAhead) {
      this.#larger.push(content)
      this.#largerBytes += content.size
    }
    return known.isData ? undefined : Buffer.from(start)
  }

  /** Gives some of the larger files to the workers, which would otherwise idle until signing starts. */
  hashAhead(signal: AbortSignal): void {
    const contents = this.#larger.splice(0)
    const join = hashEachAhead(contents, [hashTypeOf('sha1'), hashTypeOf('sha256')], signal)
    if (!join) return
    const finish = async (): Promise<void> => {
      // A file that cannot be read may be one that no seal needs. If one does, it is tried again.
      const [sha1, sha256] = await join().catch(() => [])
      for (const [index, content] of contents.entries()) {
        const digests = { sha1: digestAt(sha1, index), sha256: digestAt(sha256, index) }
        this.#files.set(content, { isData: true, ...digests })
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
    return this.#files.get(content)
  }
}

function digestAt(
  table: { readonly digests: Buffer; readonly size: number } | undefined,
  index: number,
): string | undefined {
  return table?.digests.toString('base64', index * table.size, (index + 1) * table.size)
}

/** Hashes many files side by side. The result gives a digest by the file's place in `contents`. */
export async function digestResources(
  contents: readonly Source[],
  hashes: readonly CodeHash[],
  signal: AbortSignal,
  cache?: ResourceCache,
): Promise<(index: number, hash: CodeHash) => string | undefined> {
  await cache?.settle(contents)
  const unread: Source[] = []
  const places = contents.map((content) => {
    const known = cache?.digestsOf(content)
    return known && hashes.every((hash) => known[hash]) ? known : unread.push(content) - 1
  })
  const tables = await hashEach(unread, [...new Set(hashes)].map(hashTypeOf), signal)
  return (index, hash) => {
    const place = places[index]
    if (typeof place !== 'number') return place?.[hash]
    const table = tables.find((candidate) => candidate.hash === hash)
    return digestAt(table, place)
  }
}

import { hash as hashOnce } from 'node:crypto'
import { readStart, type Source } from '../../core/source.js'
import { type CodeHash, hashTypeOf } from '../../formats/signature/code-directory.js'
import { hashEach } from '../../system/hashing.js'

/** Up to this size, hashing a file costs less than opening it a second time. */
const smallBytes = 4096
/** As Latin-1 text, which takes a third of the memory of a Buffer. */
const earlyDigests = new WeakMap<Source, Partial<Record<CodeHash, string>>>()

/** The first `length` bytes of a file in a bundle. A small one is hashed for the seal on the way. */
export function readResourceStart(content: Source, length: number): Buffer {
  if (content.file === undefined || content.size > smallBytes) return readStart(content, length)
  const whole = readStart(content, smallBytes)
  earlyDigests.set(content, {
    sha1: hashOnce('sha1', whole, 'binary'),
    sha256: hashOnce('sha256', whole, 'binary'),
  })
  return whole.subarray(0, length)
}

/** Hashes many files side by side. The result gives a digest by the file's place in `contents`. */
export async function digestResources(
  contents: readonly Source[],
  hashes: readonly CodeHash[],
  signal: AbortSignal,
): Promise<(index: number, hash: CodeHash) => Buffer | undefined> {
  const unread: Source[] = []
  const places = contents.map((content) => {
    const early = earlyDigests.get(content)
    return early && hashes.every((hash) => early[hash]) ? early : unread.push(content) - 1
  })
  const tables = await hashEach(unread, [...new Set(hashes)].map(hashTypeOf), signal)
  return (index, hash) => {
    const place = places[index]
    if (typeof place !== 'number')
      return place?.[hash] ? Buffer.from(place[hash], 'binary') : undefined
    const table = tables.find((candidate) => candidate.hash === hash)
    return table?.digests.subarray(place * table.size, (place + 1) * table.size)
  }
}

import type { Source } from '../core/source.js'
import { type CodeHash, hashTypeOf } from '../formats/signature/code-directory.js'
import { hashEach } from '../system/hashing.js'

/** Hashes many files side by side. The result gives a digest by the file's place in `contents`. */
export async function digestResources(
  contents: readonly Source[],
  hashes: readonly CodeHash[],
  signal: AbortSignal,
): Promise<(index: number, hash: CodeHash) => Buffer | undefined> {
  const tables = await hashEach(contents, [...new Set(hashes)].map(hashTypeOf), signal)
  return (index, hash) => {
    const table = tables.find((candidate) => candidate.hash === hash)
    return table?.digests.subarray(index * table.size, (index + 1) * table.size)
  }
}

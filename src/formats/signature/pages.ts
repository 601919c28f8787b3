import { hash as hashOnce } from 'node:crypto'
import { chunkBytes, forEachChunk } from '../../core/chunks.js'
import { digestSource } from '../../core/digest.js'
import { type Source, sliceSource } from '../../core/source.js'
import { type CodeHash, pageCount } from './code-directory.js'

export interface PageTable {
  readonly hash: CodeHash
  readonly size: number
}

/** The hashes of all pages, end to end, for each table. The code is read once for all of them. */
export async function hashPages<Table extends PageTable>(
  code: Source,
  pageSize: number,
  tables: readonly Table[],
  signal: AbortSignal,
): Promise<(Table & { readonly pageHashes: Buffer })[]> {
  const count = pageCount({ codeLimit: code.size, pageSize })
  const filled = tables.map((table) => ({ ...table, pageHashes: Buffer.alloc(count * table.size) }))
  if (pageSize === 0 || pageSize > chunkBytes) {
    const step = pageSize || code.size
    for (let page = 0; page < count; page++) {
      const range = sliceSource(code, page * step, Math.min(step, code.size - page * step))
      const digests = await digestSource(
        range,
        tables.map(({ hash }) => hash),
        signal,
      )
      for (const [index, { pageHashes, size }] of filled.entries()) {
        digests[index]?.copy(pageHashes, page * size, 0, size)
      }
    }
    return filled
  }
  await forEachChunk(code, signal, (chunk, offset) => {
    for (let start = 0; start < chunk.length; start += pageSize) {
      const page = chunk.subarray(start, start + pageSize)
      for (const { hash, size, pageHashes } of filled) {
        // A string result is twice as fast as a Buffer, which needs memory of its own.
        const position = ((offset + start) / pageSize) * size
        pageHashes.write(hashOnce(hash, page, 'binary'), position, size, 'binary')
      }
    }
  })
  return filled
}

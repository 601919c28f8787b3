import { chmodSync } from 'node:fs'
import { forEachChunk } from '../../core/chunks.js'
import { type Source, sliceSource } from '../../core/source.js'
import { FileSink } from '../files.js'
import type { Copier } from './copier.js'

/** Makes the new file `path`, leaving as much of the work as it can to the kernel. */
export async function writeContent(
  content: Source,
  path: string,
  copier: Copier,
  signal: AbortSignal,
): Promise<void> {
  const { base, patches } = content.patched ?? { base: content, patches: [] }
  if (base.file !== undefined) {
    await copier.copy(base.file, base.size, path)
    if (patches.length === 0) return
    chmodSync(path, 0o600)
  }
  const sink = new FileSink(path, base.file === undefined ? 'wx' : 'r+')
  try {
    const moving = patches.find(({ remove, insert }) => remove !== insert.length)
    const start = base.file === undefined ? 0 : (moving?.offset ?? content.size)
    for (const { offset, insert } of patches) if (offset < start) sink.write(insert, offset)
    const rest = sliceSource(content, start, content.size - start)
    await forEachChunk(rest, signal, (chunk, offset) => sink.write(chunk, start + offset))
    sink.finish(content.size)
  } finally {
    sink.close()
  }
}

import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib'
import { chunkBytes, forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { damaged } from '../../core/error.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { readBytes, readStart, type Source } from '../../core/source.js'
import type { ZipMember } from '../../formats/zip/directory.js'
import { describeEntry, STORED } from '../../formats/zip/records.js'
import { inflateThrough, isZlibError, peekDeflated, streamChunkBytes } from '../archive/inflate.js'
import { byteProgress } from '../archive/progress.js'
import { startBytes } from '../container.js'

/** A member's first bytes, unchecked. Undefined if only unpacking it can tell. */
export function peekMember({ header, compressed }: ZipMember): Buffer | undefined {
  return header.method === STORED ? readStart(compressed, startBytes) : peekDeflated(compressed)
}

/** The checked contents of all the members, one after another, in one scratch file. */
export async function inflateMembers(
  members: readonly ZipMember[],
  context: Context,
): Promise<Source> {
  const sink = context.scratch()
  const total = members.reduce((sum, { header }) => sum + header.size, 0)
  const advance = byteProgress(context, total)
  for (const member of members) {
    if (isTurnOver()) await breathe(context.signal)
    const { header } = member
    const corrupt = (): Error => damaged(`${describeEntry(header.name)} is corrupt`)
    let [size, crc] = [0, 0]
    await inflate(member, context.signal, (chunk) => {
      size += chunk.length
      if (size > header.size) throw corrupt()
      crc = crc32(chunk, crc)
      sink.write(chunk)
      advance(chunk.length)
    }).catch((error: unknown) => {
      throw isZlibError(error) ? corrupt() : error
    })
    if (size !== header.size || crc !== header.crc) throw corrupt()
  }
  return sink.finish()
}

async function inflate(
  { header, compressed }: ZipMember,
  signal: AbortSignal,
  use: (chunk: Buffer) => void,
): Promise<void> {
  // Some writers mark an empty member as deflated and give it no data at all.
  if (header.method === STORED || compressed.size === 0) {
    return forEachChunk(compressed, signal, use)
  }
  if (Math.max(header.size, compressed.size) <= chunkBytes) {
    const room = header.size + 64
    const input = readBytes(compressed, 0, compressed.size)
    return use(inflateRawSync(input, { chunkSize: room, maxOutputLength: room }))
  }
  return inflateThrough(createInflateRaw({ chunkSize: streamChunkBytes }), compressed, signal, use)
}

import { crc32 } from 'node:zlib'
import { forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { type Source, zeroSource } from '../../core/source.js'
import {
  DEFLATED,
  encodeCentralHeader,
  encodeEnd,
  encodeLocalHeader,
  type ZipHeader,
} from '../../formats/zip/records.js'
import { deflateBlocks } from '../archive/deflate.js'
import { byteProgress } from '../archive/progress.js'

/** A member to be written. */
export interface Item {
  readonly header: ZipHeader
  readonly bytes: Source
  /** Plain content, data that `header` already describes, or that with its local header too. */
  readonly holds: 'content' | 'compressed' | 'record'
}

/** What surrounds the members. */
interface Frame {
  readonly prefix: Source
  /** Where offsets count from. */
  readonly base: number
  readonly comment: Buffer
}

const plainFrame: Frame = { prefix: zeroSource(0), base: 0, comment: Buffer.alloc(0) }

function needsDeflate({ holds, header }: Item): boolean {
  return holds === 'content' && header.method === DEFLATED
}

/** The whole zip, in a scratch file of its own. */
export async function writeItems(
  items: readonly Item[],
  context: Context,
  { prefix, base, comment }: Frame = plainFrame,
  level?: number,
): Promise<Source> {
  const { signal } = context
  signal.throwIfAborted()
  const sink = context.scratch()
  const total = items.reduce((sum, { bytes }) => sum + bytes.size, 0)
  const advance = byteProgress(context, total)
  const blocks = deflateBlocks(
    items.filter(needsDeflate).map(({ bytes }) => bytes),
    signal,
    level,
  )

  /** Returns the CRC of the item's bytes. */
  async function append(item: Item): Promise<number> {
    if (needsDeflate(item)) {
      for (;;) {
        const { value: block } = await blocks.next()
        if (!block) throw new Error('The deflated blocks ended early')
        sink.write(block.bytes)
        advance(block.size)
        if (block.isLast) return block.crc
      }
    }
    let crc = 0
    await forEachChunk(item.bytes, signal, (chunk) => {
      crc = crc32(chunk, crc)
      sink.write(chunk)
      advance(chunk.length)
    })
    return crc
  }

  await forEachChunk(prefix, signal, (chunk) => sink.write(chunk))
  const written: { header: ZipHeader; start: number }[] = []
  for (const item of items) {
    if (isTurnOver()) await breathe(signal)
    const start = sink.size
    let { header } = item
    if (item.holds !== 'record') sink.write(encodeLocalHeader(header))
    const dataStart = sink.size
    const crc = await append(item)
    if (item.holds === 'content') {
      header = { ...header, crc, compressedSize: sink.size - dataStart }
      sink.write(encodeLocalHeader(header), start)
    }
    written.push({ header, start })
  }
  // Encoded any earlier, each header would pin a slab of Node's buffer pool that is otherwise dead.
  const directory = written.map(({ header, start }) => encodeCentralHeader(header, start - base))
  const [offset, listing] = [sink.size - base, Buffer.concat(directory)]
  sink.write(listing)
  sink.write(encodeEnd({ count: items.length, size: listing.length, offset, comment }))
  return sink.finish()
}

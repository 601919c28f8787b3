/** Writes a tree as a zlib UDIF image of a GPT disk with one HFS+ volume, as it is being read. */
import { promisify } from 'node:util'
import { crc32, deflate } from 'node:zlib'
import { sameBytes } from '../../core/bytes.js'
import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { readBytes, type Sink, type Source } from '../../core/source.js'
import type { Tree } from '../../core/tree.js'
import { layOutHfs, type VolumeOptions } from '../../formats/hfs/writer.js'
import type { PlistDictionary } from '../../formats/plist/value.js'
import {
  type Chunk,
  chunkSectors,
  encodeResources,
  masterCrcOf,
  sectorBytes,
} from '../../formats/udif/block-table.js'
import { type DiskRegion, gptDisk } from '../../formats/udif/partitions.js'
import { encodeTrailer } from '../../formats/udif/trailer.js'
import { byteProgress } from '../archive/compression.js'

export interface DiskImageOptions extends VolumeOptions {
  /** Further resources by type, such as those of a licence agreement. */
  readonly resources?: PlistDictionary
}

const chunkBytes = chunkSectors * sectorBytes
const chunksAhead = 16
const zeros = Buffer.alloc(chunkBytes)

type Encoded = Pick<Chunk, 'kind' | 'sectors'> & { readonly stored: Uint8Array }

async function encodeChunk(plain: Buffer): Promise<Encoded> {
  const sectors = plain.length / sectorBytes
  if (sameBytes(plain, zeros.subarray(0, plain.length))) {
    return { kind: 'zero', sectors, stored: zeros.subarray(0, 0) }
  }
  // With room for all of the output, a chunk takes one trip to Node's thread pool.
  const stored = await promisify(deflate)(plain, { chunkSize: plain.length + 1024 })
  return stored.length < plain.length
    ? { kind: 'zlib', sectors, stored }
    : { kind: 'raw', sectors, stored: plain }
}

async function storeRegion(
  { content, isFree }: DiskRegion,
  sink: Sink,
  signal: AbortSignal,
  advance: (bytes: number) => void,
): Promise<{ chunks: Chunk[]; crc: number }> {
  if (isFree) {
    advance(content.size)
    const sectors = content.size / sectorBytes
    return { chunks: [{ kind: 'free', sectors, offset: sink.size, length: 0 }], crc: 0 }
  }
  const chunks: Chunk[] = []
  const ahead: Promise<Encoded>[] = []
  async function storeUntil(left: number): Promise<void> {
    for (const next of ahead.splice(0, ahead.length - left)) {
      const { kind, sectors, stored } = await next
      chunks.push({ kind, sectors, offset: sink.size, length: stored.length })
      sink.write(stored)
      advance(sectors * sectorBytes)
    }
  }
  let crc = 0
  for (let done = 0; done < content.size; done += chunkBytes) {
    if (shouldYield()) await yieldToEventLoop(signal)
    signal.throwIfAborted()
    const plain = readBytes(content, done, Math.min(chunkBytes, content.size - done))
    crc = crc32(plain, crc)
    ahead.push(encodeChunk(plain))
    await storeUntil(chunksAhead)
  }
  await storeUntil(0)
  return { chunks, crc }
}

/** The same tree and options give the same bytes. */
export async function writeDiskImage(
  tree: Tree,
  options: DiskImageOptions,
  context: Context,
): Promise<Source> {
  const volume = layOutHfs(tree, options)
  const regions = gptDisk(volume.content, volume.seed)
  const total = regions.reduce((sum, { content }) => sum + content.size, 0)
  const advance = byteProgress(context, total)
  const sink = context.scratch()
  const tables = []
  let sectors = 0
  for (const region of regions) {
    const stored = await storeRegion(region, sink, context.signal, advance)
    tables.push({ name: region.name, firstSector: sectors, ...stored })
    sectors += region.content.size / sectorBytes
  }
  const plist = encodeResources(tables, options.resources)
  const span = { offset: sink.size, length: plist.length }
  sink.write(plist)
  sink.write(encodeTrailer(span, masterCrcOf(tables.map(({ crc }) => crc)), sectors))
  return sink.finish()
}

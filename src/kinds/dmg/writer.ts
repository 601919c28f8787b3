/** Writes a tree as a zlib UDIF image of a GPT disk with one HFS+ volume, as it is being read. */
import { deflateSync } from 'node:zlib'
import type { Context } from '../../core/context.js'
import type { Source } from '../../core/source.js'
import type { Tree } from '../../core/tree.js'
import { layOutHfs, type VolumeOptions } from '../../formats/hfs/writer.js'
import type { PlistDictionary } from '../../formats/plist/value.js'
import {
  type Chunk,
  encodeResources,
  masterCrcOf,
  sectorBytes,
} from '../../formats/udif/block-table.js'
import { type DiskRegion, gptDisk } from '../../formats/udif/partitions.js'
import { encodeTrailer } from '../../formats/udif/trailer.js'
import { freeBytes } from '../../system/decoding.js'
import { byteProgress } from '../archive/compression.js'
import {
  deflatePieces,
  endOfStream,
  isZeroPiece,
  type Piece,
  pieceBytes,
} from '../archive/pieces.js'
import { Spool } from '../archive/spool.js'

export interface DiskImageOptions extends VolumeOptions {
  /** Further resources by type, such as those of a licence agreement. */
  readonly resources?: PlistDictionary
}

const chunkBuffer = Buffer.allocUnsafeSlow(pieceBytes)
/** Deflate with a window of 32 KiB (RFC 1950). The level that it names is only a hint. */
const zlibHeader = Buffer.of(0x78, 0x9c)
const mostFrameBytes = zlibHeader.length + endOfStream.length + 4

/** The checksum that ends a zlib stream. Node gives it only as the end of one, here uncompressed. */
function adler32(plain: Buffer): Buffer {
  const stream = deflateSync(plain, { level: 0, chunkSize: plain.length + 1024 })
  const checksum = Buffer.from(stream.subarray(-4))
  freeBytes(stream)
  return checksum
}

/** Adds the piece to the image as one chunk, in the smallest of three forms. */
function storeChunk(piece: Piece<unknown>, image: Spool): Chunk['kind'] {
  const { deflated, isLast } = piece
  const plain = chunkBuffer.subarray(0, piece.plain.size)
  piece.plain.readInto(plain, 0)
  if (isZeroPiece(plain)) return 'zero'
  const deflatedBytes = Buffer.isBuffer(deflated) ? deflated.length : deflated.size
  if (deflatedBytes + mostFrameBytes >= plain.length) {
    image.add(plain)
    return 'raw'
  }
  image.add(zlibHeader)
  image.add(deflated)
  if (!isLast) image.add(endOfStream)
  image.add(adler32(plain))
  return 'zlib'
}

async function storeRegion(
  { content, isFree }: DiskRegion,
  image: Spool,
  context: Context,
  advance: (bytes: number) => void,
): Promise<{ chunks: Chunk[]; crc: number }> {
  if (isFree) {
    advance(content.size)
    const sectors = content.size / sectorBytes
    return { chunks: [{ kind: 'free', sectors, offset: image.size, length: 0 }], crc: 0 }
  }
  const chunks: Chunk[] = []
  let crc = 0
  for await (const piece of deflatePieces([{ parts: content.parts ?? [content] }], context)) {
    const { plain } = piece
    if (plain.size === 0) continue
    // This holds because each file starts on a block of the volume.
    if (plain.size % sectorBytes !== 0) throw new Error('A piece of the image ends inside a sector')
    const offset = image.size
    const kind = storeChunk(piece, image)
    chunks.push({ kind, sectors: plain.size / sectorBytes, offset, length: image.size - offset })
    crc = piece.crc
    advance(plain.size)
  }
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
  const image = new Spool(context)
  const tables = []
  let sectors = 0
  for (const region of regions) {
    const stored = await storeRegion(region, image, context, advance)
    tables.push({ name: region.name, firstSector: sectors, ...stored })
    sectors += region.content.size / sectorBytes
  }
  const plist = encodeResources(tables, options.resources)
  const span = { offset: image.size, length: plist.length }
  image.add(plist)
  image.add(encodeTrailer(span, masterCrcOf(tables.map(({ crc }) => crc)), sectors))
  return image.finish()
}

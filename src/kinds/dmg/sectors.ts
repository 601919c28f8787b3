/** Decodes a UDIF image to the disk that it stands for, checking every CRC on the way. */
import { crc32 } from 'node:zlib'
import { chunkBytes, forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceExpansion } from '../../core/limits.js'
import {
  concatSources,
  readWhole,
  type Source,
  sliceSource,
  zeroSource,
} from '../../core/source.js'
import { crcWithZeros } from '../../formats/crc.js'
import {
  type BlockTable,
  type Chunk,
  masterCrcOf,
  parseResources,
  type Resources,
  sectorBytes,
  sectorsOf,
} from '../../formats/udif/block-table.js'
import { type Span, type Trailer, unreadableImage } from '../../formats/udif/trailer.js'
import { decodeInOrder, freeBytes, type StoredChunk } from '../../system/decoding.js'
import { byteProgress } from '../archive/compression.js'
import { UnpackSpool } from '../archive/spool.js'

type DataChunk = Chunk & { readonly kind: StoredChunk['codec'] }

function isStored(chunk: Chunk): chunk is DataChunk {
  return chunk.kind !== 'zero' && chunk.kind !== 'free'
}

export function spanSource(image: Source, { offset, length }: Span): Source {
  return sliceSource(image, offset, length)
}

function requireCrc(stated: number | undefined, actual: number, part: string): void {
  if (stated === undefined || stated === actual) return
  throw damaged(`The disk image is damaged: the checksum of ${part} is wrong`)
}

export function readResources(image: Source, trailer: Trailer): Resources {
  if (trailer.segmentCount > 1) throw unreadableImage('The disk image is split into segments')
  if (trailer.plist.length === 0) throw unreadableImage('The disk image has no XML block table')
  try {
    return parseResources(readWhole(spanSource(image, trailer.plist), 'plistBytes'))
  } catch (error) {
    if (!(error instanceof MachsealError) || error.code !== 'bad-plist') throw error
    throw damaged(`The disk image's block table is damaged: ${error.message}`)
  }
}

/** A raw chunk may be of any size, so it is taken in pieces. */
function* piecesOf(data: Source, chunk: DataChunk): Generator<StoredChunk> {
  const stored = spanSource(data, chunk)
  const size = chunk.sectors * sectorBytes
  if (chunk.kind !== 'raw') return yield { codec: chunk.kind, stored, size }
  for (let offset = 0; offset < size; offset += chunkBytes) {
    const length = Math.min(chunkBytes, size - offset)
    yield { codec: 'raw', stored: sliceSource(stored, offset, length), size: length }
  }
}

/** The plain bytes of the chunks, end to end. */
export async function decodeToScratch(
  chunks: Iterable<StoredChunk>,
  total: number,
  context: Context,
): Promise<Source> {
  const output = new UnpackSpool(context)
  const advance = byteProgress(context, total)
  for await (const plain of decodeInOrder(chunks, context.signal)) {
    output.expectFile(output.size, plain.length)
    output.write(plain)
    advance(plain.length)
    freeBytes(plain)
  }
  return output.finish()
}

async function crcOf(source: Source, start: number, signal: AbortSignal): Promise<number> {
  let crc = start
  await forEachChunk(source, signal, (chunk) => {
    crc = crc32(chunk, crc)
  })
  return crc
}

/** Only stored chunks take room in the temporary file, so free space costs nothing. */
export async function decodeDisk(
  image: Source,
  trailer: Trailer,
  tables: readonly BlockTable[],
  context: Context,
): Promise<Source> {
  const ordered = tables.toSorted((left, right) => left.firstSector - right.firstSector)
  let end = 0
  for (const table of ordered) {
    if (table.firstSector < end) throw damaged("The disk image's partitions overlap")
    end = table.firstSector + sectorsOf(table)
  }
  if (!Number.isSafeInteger(end * sectorBytes)) throw damaged('The disk image has an absurd size')
  const stored = ordered.flatMap(({ chunks }) => chunks.filter(isStored))
  const total = stored.reduce((sum, { sectors }) => sum + sectors * sectorBytes, 0)
  const toRead = stored.reduce((sum, { length }) => sum + length, 0)
  enforceExpansion(image.size, Math.max(total, toRead), context.packed.bytes)

  const crcs = tables.flatMap(({ crc }) => crc ?? [])
  requireCrc(trailer.masterCrc, masterCrcOf(crcs), 'its block tables')
  const data = spanSource(image, trailer.data)
  if (trailer.dataCrc !== undefined) {
    requireCrc(trailer.dataCrc, await crcOf(data, 0, context.signal), 'its data')
  }

  function* pieces(): Generator<StoredChunk> {
    for (const chunk of stored) yield* piecesOf(data, chunk)
  }
  const decoded = await decodeToScratch(pieces(), total, context)
  const parts: Source[] = []
  let [taken, sector] = [0, 0]
  for (const table of ordered) {
    parts.push(zeroSource((table.firstSector - sector) * sectorBytes))
    let crc = 0
    for (const chunk of table.chunks) {
      const size = chunk.sectors * sectorBytes
      const part = isStored(chunk) ? sliceSource(decoded, taken, size) : zeroSource(size)
      parts.push(part)
      if (chunk.kind === 'zero') crc = crcWithZeros(crc, size)
      if (!isStored(chunk)) continue
      crc = await crcOf(part, crc, context.signal)
      taken += size
    }
    requireCrc(table.crc, crc, `the partition at sector ${table.firstSector}`)
    sector = table.firstSector + sectorsOf(table)
  }
  return concatSources(parts)
}

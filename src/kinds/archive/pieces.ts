// Deflates on every core, and each large file only once in a run, whatever formats it goes into.
//
// What is to be packed is cut into pieces, and a large file is cut at the same places in every
// format. Each piece is deflated by itself and ends on a byte boundary. So pieces join into one
// stream, for a zip or for gzip, and one piece is also a whole chunk of a disk image. The run
// remembers the pieces of large files by their content. A piece that it remembers has the bytes
// that deflating would give again, so no result depends on what was packed before it.

import { availableParallelism } from 'node:os'
import { promisify } from 'node:util'
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib'
import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import type { Context, FilePlace, SharedPiece } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { bytesSource, concatSources, type Source, sliceSource } from '../../core/source.js'
import { joinCrcs } from '../../formats/crc.js'
import { sectorBytes } from '../../formats/udif/block-table.js'
import { freeBytes } from '../../system/decoding.js'

/** The most that a chunk of a disk image may hold. */
export const pieceBytes = 1 << 20
/** Smaller files compress much better together with their neighbours, which differ by format. */
const leastSharedBytes = 64 << 10

/** An empty last block, which ends a stream of pieces. */
export const endOfStream = Buffer.of(3, 0)

/** The sizes of the pieces that are shared, from the start of a file of this size. */
export function* sharedSizes(fileSize: number): Generator<number> {
  for (let left = fileSize; left >= leastSharedBytes; left -= pieceBytes) {
    yield Math.min(pieceBytes, left - (left % sectorBytes))
  }
}

const zeros = Buffer.alloc(pieceBytes)

/** True for nothing but zeros, and no more of them than a piece holds. */
export function isZeroPiece(bytes: Uint8Array): boolean {
  return zeros.subarray(0, bytes.length).equals(bytes)
}

const comparisonBuffer = Buffer.allocUnsafeSlow(pieceBytes)

/** Compares every byte. False if the file has been replaced or removed since. */
export function liesAt({ file, offset }: FilePlace, plain: Uint8Array): boolean {
  if (offset + plain.length > file.size) return false
  const bytes = comparisonBuffer.subarray(0, plain.length)
  try {
    file.readInto(bytes, offset)
  } catch (error) {
    if (error instanceof MachsealError) return false
    throw error
  }
  return bytes.equals(plain)
}

/** The run's piece that has exactly these bytes. Their CRC only finds it. */
export function findPiece(
  plain: Uint8Array,
  crc: number,
  { packed }: Context,
): SharedPiece | undefined {
  const piece = packed.pieces.get(crc)
  return piece?.size === plain.length && liesAt(piece.place, plain) ? piece : undefined
}

interface PackedPiece {
  readonly crc: number
  readonly piece: SharedPiece
}

/**
 * The pieces of each large file that has been packed, by their offsets. The next format takes them
 * without reading the file again.
 */
const piecesOfFile = new WeakMap<Source, Map<number, PackedPiece>>()

function packedBefore({ place }: Cut, { packed }: Context): PackedPiece | undefined {
  const earlier = place && piecesOfFile.get(place.file)?.get(place.offset)
  // The pieces of another run went with its scratch files.
  return earlier && packed.pieces.get(earlier.crc) === earlier.piece ? earlier : undefined
}

/** Something that becomes one deflate stream. Each file in it must be one of the `parts`. */
interface Stream {
  readonly parts: readonly Source[]
}

interface Cut {
  readonly source: Source
  /** A piece of a large file, a run of what lies between those, or the last such run. */
  readonly role: 'shared' | 'between' | 'last'
  /** Where a shared piece lies. */
  readonly place?: FilePlace
}

/** The last piece may be empty. */
function* cut({ parts }: Stream): Generator<Cut> {
  let run: Source[] = []
  let runBytes = 0
  function takeRun(role: Cut['role']): Cut {
    const source = concatSources(run)
    run = []
    runBytes = 0
    return { source, role }
  }
  for (const part of parts) {
    let offset = 0
    for (const size of sharedSizes(part.size)) {
      if (runBytes > 0) yield takeRun('between')
      yield {
        source: sliceSource(part, offset, size),
        role: 'shared',
        place: { file: part, offset },
      }
      offset += size
    }
    while (offset < part.size) {
      const size = Math.min(part.size - offset, pieceBytes - runBytes)
      run.push(sliceSource(part, offset, size))
      runBytes += size
      offset += size
      if (runBytes === pieceBytes) yield takeRun('between')
    }
  }
  yield takeRun('last')
}

/** Below this, the trip to another thread costs more than it saves. */
const inlineBytes = 8 << 10
/** How many pieces may be started before the one that is awaited. */
const mostAhead = 32

/** It takes 30% less time than the usual 6, for files that are 2% larger. */
const level = 4

const deflateOnPool = promisify(deflateRaw)

function deflate(plain: Buffer, finishFlush: number): Buffer | Promise<Buffer> {
  if (plain.length === 0) return endOfStream
  // With room for all of the output, a piece goes to the pool only once.
  const options = { level, finishFlush, chunkSize: plain.length + 1024 }
  if (plain.length < inlineBytes) return deflateRawSync(plain, options)
  // The most memory makes it about a tenth faster, at the same size.
  return deflateOnPool(plain, { ...options, memLevel: 9 })
}

export interface Piece<S> {
  readonly stream: S
  /** Its bytes before deflating. They last until the next piece is asked for. */
  readonly plain: Source
  /** A shared piece lies in a scratch file. Any other is in memory, and lasts as long as `plain`. */
  readonly deflated: Source | Buffer
  /** The CRC-32 of the stream up to the end of this piece. */
  readonly crc: number
  /** It ends its stream. Any other piece needs a further one, or `endOfStream`. */
  readonly isLast: boolean
}

interface StartedPiece<S> extends Cut {
  readonly stream: S
  /** Absent if it did not have to be read. */
  readonly bytes?: Buffer
  /** Of this piece alone. */
  readonly crc: number
  readonly result: SharedPiece | Buffer | Promise<Buffer>
}

/** Moves a shared piece from memory to a scratch file, where the run's other formats find it. */
function remember(
  { source, crc }: StartedPiece<unknown>,
  place: FilePlace,
  bytes: Buffer,
  context: Context,
): SharedPiece {
  const sink = context.scratch()
  sink.write(bytes)
  freeBytes(bytes)
  const piece = { place, size: source.size, deflated: sink.finish() }
  context.packed.pieces.set(crc, piece)
  return piece
}

/** Waits for the deflated bytes. A shared piece is kept for the run's other formats. */
async function finish(started: StartedPiece<unknown>, context: Context): Promise<Source | Buffer> {
  const { place, crc } = started
  const result = await started.result
  if (!place) return Buffer.isBuffer(result) ? result : result.deflated
  const piece = Buffer.isBuffer(result) ? remember(started, place, result, context) : result
  const pieces = piecesOfFile.get(place.file) ?? new Map<number, PackedPiece>()
  piecesOfFile.set(place.file, pieces.set(place.offset, { crc, piece }))
  return piece.deflated
}

/** The pieces of each stream in turn. Even an empty stream has one. */
export async function* deflatePieces<S extends Stream>(
  streams: Iterable<S>,
  context: Context,
): AsyncGenerator<Piece<S>, void> {
  const ahead: StartedPiece<S>[] = []
  let [bytesAhead, streamCrc] = [0, 0]
  // Fresh memory for each piece would pile up faster than it is collected.
  const spare: ArrayBufferLike[] = []

  function start(stream: S, next: Cut): StartedPiece<S> {
    const { source, role, place } = next
    const earlier = packedBefore(next, context)
    if (earlier) return { stream, source, role, place, crc: earlier.crc, result: earlier.piece }
    const bytes =
      source.size < leastSharedBytes
        ? Buffer.allocUnsafe(source.size)
        : Buffer.from(spare.pop() ?? new ArrayBuffer(pieceBytes), 0, source.size)
    source.readInto(bytes, 0)
    const crc = crc32(bytes)
    const known = role === 'shared' ? findPiece(bytes, crc, context) : undefined
    const flush = role === 'last' ? constants.Z_FINISH : constants.Z_SYNC_FLUSH
    return { stream, source, role, place, bytes, crc, result: known ?? deflate(bytes, flush) }
  }

  async function* finishWhile(isFull: () => boolean): AsyncGenerator<Piece<S>> {
    for (let oldest = ahead[0]; oldest && isFull(); oldest = ahead[0]) {
      const { stream, source, role, bytes } = oldest
      const deflated = await finish(oldest, context)
      const plain = bytes ? bytesSource(bytes) : source
      const crc = joinCrcs(streamCrc, oldest.crc, source.size)
      streamCrc = role === 'last' ? 0 : crc
      yield { stream, plain, deflated, crc, isLast: role === 'last' }
      ahead.shift()
      if (role === 'between' && Buffer.isBuffer(deflated)) freeBytes(deflated)
      bytesAhead -= source.size
      if (bytes && bytes.length >= leastSharedBytes) spare.push(bytes.buffer)
    }
  }

  const mostBytes = (availableParallelism() + 4) * pieceBytes
  const isFull = (): boolean => ahead.length >= mostAhead || bytesAhead >= mostBytes
  for (const stream of streams) {
    for (const next of cut(stream)) {
      if (shouldYield()) await yieldToEventLoop(context.signal)
      context.signal.throwIfAborted()
      ahead.push(start(stream, next))
      bytesAhead += next.source.size
      context.packed.bytes += next.source.size
      if (isFull()) yield* finishWhile(isFull)
    }
  }
  yield* finishWhile(() => true)
}

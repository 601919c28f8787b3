// Decompression: of one long stream, of one chunk of known size, and of many chunks on several cores.

import { availableParallelism } from 'node:os'
import { Readable, type Transform } from 'node:stream'
import { promisify } from 'node:util'
import { MessageChannel } from 'node:worker_threads'
import { constants, createGunzip, createInflate, inflate } from 'node:zlib'
import { chunkBytes, shouldYield, yieldToEventLoop } from '../core/chunks.js'
import { damaged, MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { bytesSource, readBytes, type Source } from '../core/source.js'
import { decodeLzfse } from '../formats/lzfse.js'
import { WorkerGroup } from './worker-pool.js'

type StreamCodec = 'raw' | 'zlib' | 'gzip' | 'bzip2' | 'xz'

/** Turns a decoder's own error into one for the user. */
function undecodable(codec: string, error: unknown): MachsealError {
  if (error instanceof MachsealError) return error
  const reason = error instanceof Error ? error.message : String(error)
  return damaged(`The ${codec} data is damaged: ${reason}`)
}

function* pieces(source: Source): Generator<Buffer> {
  for (let offset = 0; offset < source.size; offset += chunkBytes) {
    yield readBytes(source, offset, Math.min(chunkBytes, source.size - offset))
  }
}

let closedPort: MessageChannel['port1'] | undefined

/**
 * Gives the memory behind `bytes` back at once, and leaves every view of it empty. zlib allocates
 * afresh for all that it returns, and V8 would run a full collection for every few MiB of that.
 */
export function freeBytes({ buffer }: Uint8Array): void {
  // A small Buffer shares its memory with others.
  if (buffer.byteLength <= Buffer.poolSize || !(buffer instanceof ArrayBuffer)) return
  closedPort ??= new MessageChannel().port1
  closedPort.close()
  // Memory that is handed to a closed port has no owner left.
  closedPort.postMessage(undefined, [buffer])
}

export const streamChunkBytes = 256 << 10

/**
 * Streams `source` through a zlib decoder. Each piece is gone once the next is asked for. Data past
 * the end is no error, as in `unzip`.
 */
export async function* inflateThrough(inflater: Transform, source: Source): AsyncGenerator<Buffer> {
  async function feed(): Promise<void> {
    const buffer = Buffer.allocUnsafe(Math.min(streamChunkBytes, source.size))
    for (let offset = 0; offset < source.size && !inflater.destroyed; offset += buffer.length) {
      const input = buffer.subarray(0, source.size - offset)
      source.readInto(input, offset)
      await new Promise((resolve) => inflater.write(input, resolve))
    }
    inflater.end()
  }
  // The error reaches the loop below.
  feed().catch((error) => inflater.destroy(error))
  for await (const piece of inflater as AsyncIterable<Buffer>) {
    yield piece
    // zlib goes on writing into its output buffer until that is full.
    if (piece.byteOffset + piece.length === piece.buffer.byteLength) freeBytes(piece)
  }
}

function inflateStream(codec: 'zlib' | 'gzip', stored: Source): AsyncGenerator<Uint8Array> {
  const chunkSize = Math.min(chunkBytes, 1024 + 8 * stored.size)
  return inflateThrough((codec === 'gzip' ? createGunzip : createInflate)({ chunkSize }), stored)
}

/**
 * Drives seek-bzip one block at a time. Its own `decode` blocks the thread until the stream ends,
 * and does not notice a stream that is cut short.
 */
async function* bunzip(stored: Source): AsyncGenerator<Uint8Array> {
  const { default: Bunzip } = await import('seek-bzip')
  const rest = pieces(stored)
  let piece: Uint8Array = new Uint8Array()
  let [position, consumed] = [0, 0]
  const readByte = (): number => {
    if (position === piece.length) [piece, position] = [rest.next().value ?? new Uint8Array(), 0]
    const byte = piece[position++]
    if (byte === undefined) throw new Error('it is cut short')
    consumed++
    return byte
  }
  const read = (target: Uint8Array, at: number, length: number): number => {
    target.set(Array.from({ length }, readByte), at)
    return length
  }
  const full: Uint8Array[] = []
  let [output, size] = [new Uint8Array(chunkBytes), 0]
  const writeByte = (byte: number): void => {
    output[size++] = byte
    if (size < output.length) return
    full.push(output)
    output = new Uint8Array(chunkBytes)
    size = 0
  }
  // Parallel compressors write one stream after another.
  do {
    const decoder = new Bunzip({ readByte, read }, { writeByte })
    while (decoder._init_block()) {
      decoder._read_bunzip()
      yield* full.splice(0)
    }
    if (decoder.reader.read(32) >>> 0 !== decoder.streamCRC) throw new Error('its CRC is wrong')
  } while (startsBzip2(stored, consumed))
  yield output.subarray(0, size)
}

function startsBzip2(source: Source, offset: number): boolean {
  return offset + 3 <= source.size && readBytes(source, offset, 3).toString('latin1') === 'BZh'
}

async function* unxz(stored: Source): AsyncGenerator<Uint8Array> {
  const checkType = readBytes(stored, 0, 8).readUInt8(7)
  if (checkType === 0x0a) {
    throw new MachsealError('unsupported', 'The xz data has a SHA-256 check, which is not read', {
      hint: 'Compress it again with `xz --check=crc64`.',
    })
  }
  const { default: xz } = await import('xz-decompress')
  const input = Readable.toWeb(Readable.from(pieces(stored), { objectMode: false }))
  yield* new xz.XzReadableStream(input)
}

/**
 * Decodes one stream of any length in constant memory. The caller must limit the output, and be done
 * with each piece when it asks for the next.
 */
export async function* decodeStream(
  codec: StreamCodec,
  stored: Source,
): AsyncGenerator<Uint8Array> {
  try {
    if (codec === 'raw') yield* pieces(stored)
    else if (codec === 'bzip2') yield* bunzip(stored)
    else if (codec === 'xz') yield* unxz(stored)
    else yield* inflateStream(codec, stored)
  } catch (error) {
    throw undecodable(codec, error)
  }
}

type ChunkCodec = 'raw' | 'zlib' | 'bzip2' | 'xz' | 'lzfse'

export interface DecodingJob {
  readonly codec: ChunkCodec
  readonly stored: Uint8Array
  /** The size after decoding. */
  readonly size: number
}

async function decodeAtMost({ codec, stored, size }: DecodingJob): Promise<Uint8Array> {
  if (codec === 'raw') return stored
  if (codec === 'lzfse') return decodeLzfse(stored, size)
  if (codec === 'zlib') {
    // With room for one byte more than expected, zlib finishes in one call and one buffer.
    const chunkSize = Math.max(size + 1, constants.Z_MIN_CHUNK)
    return promisify(inflate)(stored, { chunkSize, maxOutputLength: size + 1 }).catch((error) => {
      throw undecodable(codec, error)
    })
  }
  const plain = new Uint8Array(size)
  let filled = 0
  for await (const piece of decodeStream(codec, bytesSource(stored))) {
    if (filled + piece.length > size) throw damaged(`A ${codec} chunk holds over ${size} bytes`)
    plain.set(piece, filled)
    filled += piece.length
  }
  return plain.subarray(0, filled)
}

/** Throws unless the chunk has its stated size. The main thread and the workers both call this. */
export async function decodeChunk(job: DecodingJob): Promise<Uint8Array> {
  const plain = await decodeAtMost(job)
  if (plain.length === job.size) return plain
  throw damaged(`A ${job.codec} chunk holds ${plain.length} bytes instead of ${job.size}`)
}

export interface StoredChunk {
  readonly codec: ChunkCodec
  readonly stored: Source
  /** The size after decoding. */
  readonly size: number
}

const MiB = 1 << 20
const mostBytesAhead = 128 * MiB
const mostThreads = 8

/** Roughly how long decoding blocks a thread. zlib blocks none, as it runs on libuv's threads. */
const millisecondsPerMiB: Record<ChunkCodec, number> = {
  raw: 0,
  zlib: 0,
  lzfse: 10,
  xz: 40,
  bzip2: 300,
}
const workerStartMilliseconds = 100

/**
 * Yields the decoded bytes of each chunk, one array for each and in order, while later chunks are
 * decoded on other cores. A chunk that does not have its stated size is an error.
 */
export async function* decodeInOrder(
  chunks: Iterable<StoredChunk>,
  signal: AbortSignal,
): AsyncIterable<Uint8Array> {
  const threads = Math.min(availableParallelism(), mostThreads)
  const workers = new WorkerGroup(threads)
  const ahead: { readonly plain: Promise<Uint8Array>; readonly memory: number }[] = []
  let milliseconds = 0

  function start({ codec, stored, size }: StoredChunk): Promise<Uint8Array> {
    const job = { codec, size, stored: readBytes(stored, 0, stored.size) }
    const cost = (millisecondsPerMiB[codec] * size) / MiB
    milliseconds += cost
    const isWorthAWorker = cost > 0 && milliseconds > workerStartMilliseconds
    const plain = isWorthAWorker ? workers.run({ kind: 'decode', ...job }) : decodeChunk(job)
    // A failure is thrown later, when this chunk is the next to be yielded.
    plain.then(
      () => codec === 'zlib' && freeBytes(job.stored),
      () => {},
    )
    return plain
  }

  async function* drainWhile(isFull: () => boolean): AsyncIterable<Uint8Array> {
    while (ahead[0] && isFull()) {
      const plain = await ahead[0].plain
      ahead.shift()
      if (shouldYield()) await yieldToEventLoop(signal)
      signal.throwIfAborted()
      yield plain
    }
  }

  try {
    for (const chunk of chunks) {
      enforceLimit('chunkBytes', Math.max(chunk.size, chunk.stored.size))
      const memory = chunk.size + chunk.stored.size
      const total = (): number => ahead.reduce((sum, next) => sum + next.memory, memory)
      yield* drainWhile(() => ahead.length >= 2 * threads || total() > mostBytesAhead)
      ahead.push({ plain: start(chunk), memory })
    }
    yield* drainWhile(() => true)
  } finally {
    await workers.close()
  }
}

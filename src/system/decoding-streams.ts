import { Readable } from 'node:stream'
import { createGunzip, createInflate } from 'node:zlib'
import { chunkBytes } from '../core/chunks.js'
import { damaged, MachsealError } from '../core/error.js'
import { readBytes, type Source } from '../core/source.js'

export type StreamCodec = 'raw' | 'zlib' | 'gzip' | 'bzip2' | 'xz'

/** Words a decoder's own error for the user. */
export function undecodable(codec: string, error: unknown): MachsealError {
  if (error instanceof MachsealError) return error
  const reason = error instanceof Error ? error.message : String(error)
  return damaged(`The ${codec} data is damaged: ${reason}`)
}

function* pieces(source: Source): Generator<Buffer> {
  for (let offset = 0; offset < source.size; offset += chunkBytes) {
    yield readBytes(source, offset, Math.min(chunkBytes, source.size - offset))
  }
}

async function* inflate(codec: 'zlib' | 'gzip', stored: Source): AsyncGenerator<Uint8Array> {
  const chunkSize = Math.min(chunkBytes, 1024 + 8 * stored.size)
  const decoder = (codec === 'gzip' ? createGunzip : createInflate)({ chunkSize })
  const input = Readable.from(pieces(stored), { objectMode: false })
  yield* input.on('error', (error) => decoder.destroy(error)).pipe(decoder)
}

/** The package's own `decode` holds the thread to the end, and takes a cut stream for a whole one. */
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

/** Decodes one stream of any length in constant memory. The caller caps what it takes. */
export async function* decodeStream(
  codec: StreamCodec,
  stored: Source,
): AsyncGenerator<Uint8Array> {
  try {
    if (codec === 'raw') yield* pieces(stored)
    else if (codec === 'bzip2') yield* bunzip(stored)
    else if (codec === 'xz') yield* unxz(stored)
    else yield* inflate(codec, stored)
  } catch (error) {
    throw undecodable(codec, error)
  }
}

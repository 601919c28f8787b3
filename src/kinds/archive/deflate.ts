// Deflate on every core, as pigz does it. Each block is compressed by itself, with the 32 KiB
// before it as its dictionary, and ends on a byte boundary, so the blocks join into one stream.
// Blocks have a fixed size, which makes the bytes independent of the number of threads.

import { promisify } from 'node:util'
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib'
import { breathe, isTurnOver } from '../../core/pace.js'
import { readBytes, type Source } from '../../core/source.js'

const blockBytes = 256 << 10
const dictionaryBytes = 32 << 10
/** Below this, the trip to another thread costs more than it saves. */
const inlineBytes = 8 << 10
/** How many blocks are compressed ahead of the one that is awaited. */
const blocksAhead = 32

const deflateOnPool = promisify(deflateRaw)

export interface Block {
  readonly bytes: Buffer
  /** How much of the source it holds. */
  readonly size: number
  /** The CRC-32 of the source up to the end of this block. */
  readonly crc: number
  readonly isLast: boolean
}

/** A raw deflate stream for each source in turn. Even an empty source has a block. */
export async function* deflateBlocks(
  sources: Iterable<Source>,
  signal: AbortSignal,
  level?: number,
): AsyncGenerator<Block, void> {
  const started: (Block | Promise<Block>)[] = []
  for (const block of startBlocks(sources, level)) {
    if (isTurnOver()) await breathe(signal)
    started.push(block)
    const oldest = started.length > blocksAhead && started.shift()
    if (oldest) yield oldest
  }
  yield* started
}

function* startBlocks(
  sources: Iterable<Source>,
  level?: number,
): Generator<Block | Promise<Block>> {
  for (const source of sources) {
    let crc = 0
    let dictionary: Buffer | undefined
    for (let offset = 0; offset === 0 || offset < source.size; offset += blockBytes) {
      const size = Math.min(blockBytes, source.size - offset)
      const input = readBytes(source, offset, size)
      crc = crc32(input, crc)
      const facts = { size, crc, isLast: offset + size === source.size }
      const options = {
        level,
        dictionary,
        finishFlush: facts.isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH,
        // With room for all of the output, a block goes to the pool only once.
        chunkSize: size + 256,
      }
      yield size < inlineBytes
        ? { bytes: deflateRawSync(input, options), ...facts }
        : deflateOnPool(input, options).then((bytes) => ({ bytes, ...facts }))
      dictionary = input.subarray(-dictionaryBytes)
    }
  }
}

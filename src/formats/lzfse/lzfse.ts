/**
 * LZFSE (lzfse_internal.h in Apple's lzfse library): little-endian blocks up to `bvx$`. Each starts
 * with its magic and its plain size. `bvx-` is raw, `bvxn` is LZVN, and `bvx2` has three words of
 * packed fields, frequency tables, entropy-coded literals, and entropy-coded (L, M, D) triples:
 * copy L literals, then M bytes from distance D.
 */
import { damaged } from '../../core/error.js'
import { bytesSource, readBytes, type Source } from '../../core/source.js'
import { BackwardBits, frequencyReader, SymbolReader, stateTable } from './entropy.js'
import { decodeLzvn } from './lzvn.js'
import { Output } from './output.js'

const LZFSE_MATCHES_PER_BLOCK = 10_000
const LZFSE_LITERALS_PER_BLOCK = 40_000
const packedHeaderBytes = 32

/** For each symbol, how many plain bits follow it to pick a value out of its range. */
const noBits = Array<number>(16).fill(0)
const literalLengthBits = [...noBits, 2, 3, 5, 8]
const matchLengthBits = [...noBits, 3, 5, 8, 11]
const distanceBits = Array.from({ length: 64 }, (_, symbol) => symbol >> 2)

class ValueReader {
  readonly #symbols: SymbolReader
  readonly #bits: BackwardBits
  readonly #widths: readonly number[]
  readonly #bases = [0]

  constructor(table: Int32Array, state: number, bits: BackwardBits, widths: readonly number[]) {
    this.#symbols = new SymbolReader(table, state, bits)
    this.#bits = bits
    this.#widths = widths
    for (const width of widths) this.#bases.push((this.#bases.at(-1) ?? 0) + (1 << width))
  }

  next(): number {
    const symbol = this.#symbols.next()
    return (this.#bases[symbol] ?? 0) + this.#bits.take(this.#widths[symbol] ?? 0)
  }
}

/** Returns the offset of the next block. */
function decodeEntropyBlock(source: Source, start: number, output: Output): number {
  const header = readBytes(source, start, packedHeaderBytes)
  const field = (word: number, shift: number, width: number): number =>
    Number(BigInt.asUintN(width, header.readBigUInt64LE(8 + 8 * word) >> BigInt(shift)))
  const [literalCount, matchCount] = [field(0, 0, 20), field(0, 40, 20)]
  if (literalCount > LZFSE_LITERALS_PER_BLOCK || matchCount > LZFSE_MATCHES_PER_BLOCK) {
    throw damaged('An LZFSE block is too large')
  }
  let position = start + packedHeaderBytes
  const next = (length: number): Buffer => {
    position += length
    return readBytes(source, position - length, length)
  }
  const frequencies = frequencyReader(next(field(2, 0, 32) - packedHeaderBytes))
  const literalBits = new BackwardBits(next(field(0, 20, 20)), 7 - field(0, 60, 3))
  const tripleBits = new BackwardBits(next(field(1, 40, 20)), 7 - field(1, 60, 3))

  const values = (widths: readonly number[], states: number, state: number): ValueReader =>
    new ValueReader(stateTable(frequencies(widths.length), states), state, tripleBits, widths)
  const literalLengths = values(literalLengthBits, 64, field(2, 32, 10))
  const matchLengths = values(matchLengthBits, 64, field(2, 42, 10))
  const distances = values(distanceBits, 256, field(2, 52, 10))

  const table = stateTable(frequencies(256), 1024)
  const lanes = [0, 10, 20, 30].map((at) => new SymbolReader(table, field(1, at, 10), literalBits))
  const literals = new Uint8Array(literalCount)
  for (let index = 0; index < literalCount; index++) literals[index] = lanes[index & 3]?.next() ?? 0

  for (let index = 0, used = 0, distance = 0; index < matchCount; index++) {
    const literalLength = literalLengths.next()
    const matchLength = matchLengths.next()
    distance = distances.next() || distance
    output.copy(literals, used, literalLength)
    used += literalLength
    output.repeat(distance, matchLength)
  }
  return position
}

/** Decodes a whole stream, which must hold at most `capacity` bytes. */
export function decodeLzfse(stored: Uint8Array, capacity: number): Uint8Array {
  const source = bytesSource(stored)
  const output = new Output(capacity)
  const word = (offset: number): number => readBytes(source, offset, 4).readUInt32LE()
  for (let position = 0; ; ) {
    const magic = readBytes(source, position, 4).toString('latin1')
    if (magic === 'bvx$') return output.bytes.subarray(0, output.size)
    const size = word(position + 4)
    const end = output.size + size
    if (magic === 'bvx2') position = decodeEntropyBlock(source, position, output)
    else if (magic === 'bvxn') {
      const block = readBytes(source, position + 12, word(position + 8))
      decodeLzvn(block, output)
      position += 12 + block.length
    } else if (magic === 'bvx-') {
      output.copy(stored, position + 8, size)
      position += 8 + size
    } else {
      // The format also defines `bvx1`, which Apple's encoder never writes.
      throw damaged(`An LZFSE block has the unknown type ${JSON.stringify(magic)}`)
    }
    if (output.size !== end) throw damaged('An LZFSE block does not have the size that it states')
  }
}

// LZFSE (lzfse_internal.h in Apple's lzfse library): little-endian blocks up to `bvx$`. Each starts
// with its magic and its plain size. `bvx-` is raw, `bvxn` is LZVN, and `bvx2` has three words of
// packed fields, frequency tables, entropy-coded literals, and entropy-coded (L, M, D) triples:
// copy L literals, then M bytes from distance D.

import { damaged } from '../core/error.js'
import { bytesSource, readBytes, type Source } from '../core/source.js'

const LZFSE_MATCHES_PER_BLOCK = 10_000
const LZFSE_LITERALS_PER_BLOCK = 40_000
const packedHeaderBytes = 32

/**
 * A symbol stands for a range of values. These give the number of extra bits that select one value
 * in it.
 */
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
  const packed = (word: number, shift: number, width: number): number =>
    Number(BigInt.asUintN(width, header.readBigUInt64LE(8 + 8 * word) >> BigInt(shift)))
  const [literalCount, matchCount] = [packed(0, 0, 20), packed(0, 40, 20)]
  if (literalCount > LZFSE_LITERALS_PER_BLOCK || matchCount > LZFSE_MATCHES_PER_BLOCK) {
    throw damaged('An LZFSE block is too large')
  }
  let position = start + packedHeaderBytes
  const next = (length: number): Buffer => {
    position += length
    return readBytes(source, position - length, length)
  }
  const frequencies = frequencyReader(next(packed(2, 0, 32) - packedHeaderBytes))
  const literalBits = new BackwardBits(next(packed(0, 20, 20)), 7 - packed(0, 60, 3))
  const tripleBits = new BackwardBits(next(packed(1, 40, 20)), 7 - packed(1, 60, 3))

  const values = (widths: readonly number[], states: number, state: number): ValueReader =>
    new ValueReader(stateTable(frequencies(widths.length), states), state, tripleBits, widths)
  const literalLengths = values(literalLengthBits, 64, packed(2, 32, 10))
  const matchLengths = values(matchLengthBits, 64, packed(2, 42, 10))
  const distances = values(distanceBits, 256, packed(2, 52, 10))

  const table = stateTable(frequencies(256), 1024)
  const lanes = [0, 10, 20, 30].map((at) => new SymbolReader(table, packed(1, at, 10), literalBits))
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

/** The decompressed bytes, to which every kind of block appends. */
class Output {
  readonly bytes: Uint8Array
  size = 0

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity)
  }

  /**
   * Appends `length` bytes of `from`. It copies byte by byte, since a match may overlap the bytes
   * that it produces.
   */
  copy(from: Uint8Array, start: number, length: number): void {
    const { bytes, size } = this
    if (start + length > from.length || size + length > bytes.length) {
      throw damaged('An LZFSE block runs past its end')
    }
    for (let index = 0; index < length; index++) bytes[size + index] = from[start + index] ?? 0
    this.size += length
  }

  repeat(distance: number, length: number): void {
    if (length === 0) return
    if (distance === 0 || distance > this.size) throw damaged('An LZFSE match points nowhere')
    this.copy(this.bytes, this.size - distance, length)
  }
}

// Finite state entropy (tANS), as LZFSE's `bvx2` blocks use it.

/** Reads bits from the end of a payload towards its start. */
class BackwardBits {
  readonly #view: DataView
  #position: number

  /** `unused` counts the padding bits at the top of the last byte. */
  constructor(payload: Uint8Array, unused: number) {
    // The copy has room for a 32-bit read at the last byte.
    const padded = new Uint8Array(payload.length + 4)
    padded.set(payload)
    this.#view = new DataView(padded.buffer)
    this.#position = payload.length * 8 - unused
  }

  take(count: number): number {
    const position = this.#position - count
    if (position < 0) throw damaged('An LZFSE block is cut short')
    this.#position = position
    return (this.#view.getInt32(position >> 3, true) >> (position & 7)) & ((1 << count) - 1)
  }
}

/**
 * The decoding table. Each state's entry is `base << 16 | bitCount << 8 | symbol`. The next state
 * is `base` plus the next `bitCount` bits of input.
 */
function stateTable(frequencies: readonly number[], states: number): Int32Array {
  if (frequencies.reduce((sum, frequency) => sum + frequency) > states) {
    throw damaged('An LZFSE block has impossible frequencies')
  }
  const table = new Int32Array(states)
  let state = 0
  for (const [symbol, frequency] of frequencies.entries()) {
    for (let rank = frequency; rank < 2 * frequency; rank++) {
      const bits = Math.clz32(rank) - Math.clz32(states)
      table[state++] = (((rank << bits) - states) << 16) | (bits << 8) | symbol
    }
  }
  return table
}

class SymbolReader {
  readonly #table: Int32Array
  readonly #bits: BackwardBits
  #state: number

  constructor(table: Int32Array, state: number, bits: BackwardBits) {
    if (state >= table.length) throw damaged('An LZFSE block starts in an impossible state')
    this.#table = table
    this.#state = state
    this.#bits = bits
  }

  next(): number {
    const entry = this.#table[this.#state] ?? 0
    this.#state = (entry >> 16) + this.#bits.take((entry >> 8) & 0xff)
    return entry & 0xff
  }
}

/**
 * Returns a reader of the next `count` frequencies, which are packed low bit first in a fixed
 * prefix code.
 */
function frequencyReader(packed: Uint8Array): (count: number) => number[] {
  let position = 0
  const take = (count: number): number => {
    let value = 0
    for (let bit = 0; bit < count; bit++, position++) {
      value |= (((packed[position >> 3] ?? 0) >> (position & 7)) & 1) << bit
    }
    return value
  }
  const frequency = (): number => {
    if (!take(1)) return take(1)
    if (!take(1)) return 2 + take(1)
    if (!take(1)) return 4 + take(2)
    return take(1) ? 24 + take(10) : 8 + take(4)
  }
  return (count) => Array.from({ length: count }, frequency)
}

// LZVN, which LZFSE uses for short inputs. An operation copies L literals, which follow it, and
// then M bytes from distance D. Without a D of its own it keeps the last one.
//
//   LLMMMDDD DDDDDDDD            101LLMMM DDDDDDMM DDDDDDDD     LLMMM111 and a 16-bit D
//   LLMMM110                     1110LLLL, 11100000 LLLLLLLL    1111MMMM, 11110000 MMMMMMMM

const endOfStream = 0x06

function isUndefined(opcode: number): boolean {
  return opcode >> 4 === 0x7 || opcode >> 4 === 0xd || (opcode < 0x40 && (opcode & 7) === 6)
}

function decodeLzvn(block: Uint8Array, output: Output): void {
  let position = 0
  let distance = 0
  const byte = (): number => {
    const value = block[position++]
    if (value === undefined) throw damaged('An LZVN block is cut short')
    return value
  }
  for (let opcode = byte(); opcode !== endOfStream; opcode = byte()) {
    if (opcode === 0x0e || opcode === 0x16) continue
    if (isUndefined(opcode)) throw damaged('An LZVN block has an unknown operation')
    let literals = 0
    let match = 0
    if (opcode >= 0xf0) match = opcode & 15 || byte() + 16
    else if (opcode >= 0xe0) literals = opcode & 15 || byte() + 16
    else if (opcode >> 5 === 0b101) {
      const word = byte() | (byte() << 8)
      literals = (opcode >> 3) & 3
      match = (((opcode & 7) << 2) | (word & 3)) + 3
      distance = word >> 2
    } else {
      literals = opcode >> 6
      match = ((opcode >> 3) & 7) + 3
      if ((opcode & 7) === 7) distance = byte() | (byte() << 8)
      else if ((opcode & 7) !== 6) distance = ((opcode & 7) << 8) | byte()
    }
    output.copy(block, position, literals)
    position += literals
    output.repeat(distance, match)
  }
}

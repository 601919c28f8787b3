/** Finite state entropy (tANS), as LZFSE's `bvx2` blocks use it. */
import { damaged } from '../../core/error.js'

/** Reads bits from the end of a payload towards its start. */
export class BackwardBits {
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

/** For each state: the base of the next state << 16 | the bits to add to it << 8 | its symbol. */
export function stateTable(frequencies: readonly number[], states: number): Int32Array {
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

export class SymbolReader {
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

/** Hands out the next `count` frequencies, which are packed low bit first in a fixed prefix code. */
export function frequencyReader(packed: Uint8Array): (count: number) => number[] {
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

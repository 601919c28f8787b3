// A BOMStore is numbered blocks, some of which have names. After the magic come a version, the
// count of blocks, and the offset and length of the block index and of the names; all big-endian.
// A tree is a B+ tree whose nodes hold pairs of block numbers.

import { damaged } from '../../core/error.js'
import { bytesSource, readBytes, type Source, sliceSource } from '../../core/source.js'
import { uint32s } from '../fields.js'

const magic = 'BOMStore'
const headerBytes = 512
const leastIndexSlots = 2730
const nodeHeaderBytes = 12
const pairsInNode = 256

/** In a branch, `value` is a child node and `key` is the last key below it. */
export type BlockPair = readonly [value: number, key: number]

export function wordAt(block: Source, offset: number): number {
  return readBytes(block, offset, 4).readUInt32BE()
}

export class StoreWriter {
  /** One growing buffer, since a Buffer for each block would take ten times the memory. */
  #bytes = Buffer.alloc(headerBytes)
  #size = headerBytes
  /** The offset and length of each block. Block 0 stands for none. */
  readonly #places = [0, 0]

  /** Returns the new block's number. Its bytes may be given later, with `set`. */
  add(bytes?: Uint8Array): number {
    const block = this.#places.push(0, 0) / 2 - 1
    if (bytes) this.set(block, bytes)
    return block
  }

  set(block: number, bytes: Uint8Array): void {
    this.#places[2 * block] = this.#append(bytes)
    this.#places[2 * block + 1] = bytes.length
  }

  #append(bytes: Uint8Array): number {
    const offset = this.#size
    this.#size += bytes.length
    if (this.#size > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * this.#size)
    this.#bytes.set(bytes, offset)
    return offset
  }

  /**
   * Reserves the header and root blocks of a tree. Call `fill` later, with the pairs sorted by key.
   */
  addTree(nodeBytes = 4096): { block: number; fill(pairs: readonly BlockPair[]): void } {
    const [block, root] = [this.add(), this.add()]
    const node = (isLeaf: boolean, pairs: readonly BlockPair[], next = 0, previous = 0): Buffer =>
      Buffer.concat(
        [uint32s((isLeaf ? 0x10000 : 0) + pairs.length, next, previous, ...pairs.flat())],
        nodeBytes,
      )
    const fill = (pairs: readonly BlockPair[]): void => {
      let level = pairs
      while (level.length > pairsInNode) {
        const [below, isLeaf] = [level, level === pairs]
        const nodes = Array.from({ length: Math.ceil(below.length / pairsInNode) }, () =>
          this.add(),
        )
        level = nodes.map((number, index) => {
          const own = below.slice(index * pairsInNode, (index + 1) * pairsInNode)
          this.set(number, node(isLeaf, own, nodes[index + 1], nodes[index - 1]))
          return [number, own.at(-1)?.[1] ?? 0]
        })
      }
      this.set(root, node(level === pairs, level))
      this.set(
        block,
        Buffer.concat([Buffer.from('tree'), uint32s(1, root, nodeBytes, pairs.length)], 21),
      )
    }
    return { block, fill }
  }

  encode(names: Readonly<Record<string, number>>): Buffer {
    const variables = Buffer.concat([
      uint32s(Object.keys(names).length),
      ...Object.entries(names).flatMap(([name, block]) => [
        uint32s(block),
        Buffer.of(name.length),
        Buffer.from(name),
      ]),
    ])
    const blocks = this.#places.length / 2
    const slots = Math.max(leastIndexSlots, blocks)
    // The index ends in an empty list of free ranges, with room for two.
    const index = Buffer.alloc(4 + 8 * slots + 20)
    index.writeUInt32BE(slots)
    for (const [at, value] of this.#places.entries()) index.writeUInt32BE(value, 4 + 4 * at)
    const [variablesAt, indexAt] = [this.#append(variables), this.#append(index)]
    const fields = uint32s(1, blocks - 1, indexAt, index.length, variablesAt, variables.length)
    this.#bytes.set(fields, this.#bytes.write(magic))
    return this.#bytes.subarray(0, this.#size)
  }
}

export class StoreReader {
  readonly #file: Source
  readonly #index: Source
  readonly #variables: Source

  constructor(bytes: Uint8Array) {
    const file = bytesSource(bytes)
    if (readBytes(file, 0, 8).toString('latin1') !== magic) throw damaged('The Bom is damaged')
    this.#file = file
    this.#index = sliceSource(file, wordAt(file, 16), wordAt(file, 20))
    this.#variables = sliceSource(file, wordAt(file, 24), wordAt(file, 28))
  }

  block(number: number): Source {
    const at = 4 + 8 * number
    return sliceSource(this.#file, wordAt(this.#index, at), wordAt(this.#index, at + 4))
  }

  named(name: string): Source | undefined {
    for (let left = wordAt(this.#variables, 0), at = 4; left > 0; left--) {
      const length = readBytes(this.#variables, at + 4, 1).readUInt8()
      const found = readBytes(this.#variables, at + 5, length).toString('latin1')
      if (found === name) return this.block(wordAt(this.#variables, at))
      at += 5 + length
    }
    return undefined
  }

  /** The pairs in the leaves of a named tree, in order. */
  *pairs(name: string): Generator<BlockPair> {
    const tree = this.named(name)
    const seen = new Set<number>()
    for (let number = tree ? wordAt(tree, 8) : 0; number !== 0; ) {
      if (seen.has(number)) throw damaged('The nodes of the Bom form a loop')
      seen.add(number)
      const node = this.block(number)
      const [isLeaf, count] = [wordAt(node, 0) >>> 16 !== 0, wordAt(node, 0) & 0xffff]
      for (let index = 0; isLeaf && index < count; index++) {
        const at = nodeHeaderBytes + 8 * index
        yield [wordAt(node, at), wordAt(node, at + 4)]
      }
      number = wordAt(node, isLeaf ? 4 : nodeHeaderBytes)
    }
  }
}

/** xorshift32. The function gives a whole number below its argument. */
export function randomOf(seed, index) {
  let state = Math.imul(seed, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b) || 1
  const below = (count) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return Math.floor(((Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32) * count)
  }
  below(0)
  return below
}

const edges = [0, 1, 7, 8, 0x7f, 0x80, 0xff, 0x7fff, 0xffff, 2 ** 28, 2 ** 31 - 1, 2 ** 31, -2, -1]
const words = [
  ...'<>/"\'\\&;(){}[]*,=!\0\n é𝒜',
  ...['..', '../', '-1', '1e999', '99999999999999999999', '4294967296', '&#x110000;', '&#0;'],
  ...['<!--', '<![CDATA[', '/*', '\\U', '%', 'null', '__proto__', 'constructor'],
].map((word) => Buffer.from(word))

const pick = (below, list) => list[below(list.length)]
const spliced = (bytes, at, remove, insert = Buffer.alloc(0)) =>
  Buffer.concat([bytes.subarray(0, at), insert, bytes.subarray(at + remove)])

function overwrite(bytes, at, insert) {
  insert.copy(bytes, Math.min(at, bytes.length))
  return bytes
}

function withNumber(bytes, at, below, value) {
  const width = pick(below, [1, 2, 4, 4, 8])
  const word = Buffer.alloc(8)
  word.writeBigInt64BE(BigInt(value))
  const field = word.subarray(8 - width)
  return overwrite(bytes, below(4) ? at - (at % width) : at, below(2) ? field : field.reverse())
}

function someOf(bytes, below) {
  const from = below(bytes.length)
  return Buffer.from(bytes.subarray(from, from + 1 + below(pick(below, [4, 16, 64]))))
}

/** These keep the length, so a binary file's offsets stay valid and the parser gets further. */
const inPlace = [
  (bytes, at, below) => overwrite(bytes, at, Buffer.of(bytes[at] ^ (1 << below(8)))),
  (bytes, at, below) => overwrite(bytes, at, Buffer.of(below(256))),
  (bytes, at, below) => overwrite(bytes, at, Buffer.of(bytes[at] + below(9) - 4)),
  (bytes, at, below) => withNumber(bytes, at, below, pick(below, edges)),
  (bytes, at, below) => withNumber(bytes, at, below, below(bytes.length + 9)),
  (bytes, at, below) => overwrite(bytes, at, someOf(bytes, below)),
  (bytes, at, below) => overwrite(bytes, at, pick(below, words)),
]
const resizing = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, below) => spliced(bytes, at, 1 + below(16)),
  (bytes, at, below) => spliced(bytes, at, below(3), pick(below, words)),
  (bytes, at, below) => spliced(bytes, at, 0, someOf(bytes, below)),
  (bytes, at, below) => spliced(bytes, at, 0, Buffer.alloc(below(4096), someOf(bytes, below))),
]

/** A function from a generator to a changed copy. It aims near bytes that are not padding. */
export function mutatorOf(seed) {
  const filled = [...seed.keys()].filter((at) => seed[at] !== 0)
  return (below) => {
    let bytes = Buffer.from(seed)
    for (let left = pick(below, [1, 1, 2, 3, 6]); left > 0 && bytes.length > 0; left--) {
      const near = below(8) ? pick(below, filled) + below(15) - 7 : below(bytes.length)
      const at = Math.max(0, Math.min(near, bytes.length - 1))
      bytes = pick(below, below(5) ? inPlace : resizing)(bytes, at, below)
    }
    return bytes.equals(seed) ? overwrite(bytes, 0, Buffer.of(~seed[0])) : bytes
  }
}

// Arithmetic on the CRC-32 of zlib, in time that grows only with the logarithm of a length.

const polynomial = 0xedb88320
/** The polynomial x^8, which shifts a CRC by one byte. The high bit stands for x^0. */
const oneByte = 0x00800000

function multiply(left: number, right: number): number {
  let product = 0
  for (let bit = 31, shifted = right; bit >= 0; bit--) {
    if ((left >>> bit) & 1) product ^= shifted
    shifted = (shifted >>> 1) ^ (shifted & 1 ? polynomial : 0)
  }
  return product
}

/** Multiplies by x^8 for each of `count` bytes. */
function shift(start: number, count: number): number {
  let state = start
  for (let rest = count, power = oneByte; rest > 0 && state !== 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) state = multiply(state, power)
    power = multiply(power, power)
  }
  return state
}

/** Continues a CRC over `count` zero bytes. */
export function crcWithZeros(crc: number, count: number): number {
  return ~shift(~crc, count) >>> 0
}

/** The CRC of two runs of bytes, one after the other, from the CRC of each. */
export function joinCrcs(first: number, second: number, secondBytes: number): number {
  return (shift(first, secondBytes) ^ second) >>> 0
}

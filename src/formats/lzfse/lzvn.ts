/**
 * LZVN, which LZFSE uses for short inputs. An operation copies L literals, which follow it, and
 * then M bytes from distance D. Without a D of its own it keeps the last one.
 *
 *   LLMMMDDD DDDDDDDD            101LLMMM DDDDDDMM DDDDDDDD     LLMMM111 and a 16-bit D
 *   LLMMM110                     1110LLLL, 11100000 LLLLLLLL    1111MMMM, 11110000 MMMMMMMM
 */
import { damaged } from '../../core/error.js'
import type { Output } from './output.js'

const endOfStream = 0x06

function isUndefined(opcode: number): boolean {
  return opcode >> 4 === 0x7 || opcode >> 4 === 0xd || (opcode < 0x40 && (opcode & 7) === 6)
}

export function decodeLzvn(block: Uint8Array, output: Output): void {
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

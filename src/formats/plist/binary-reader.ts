// "bplist00", objects, a table of their offsets, and a 32-byte trailer (CFBinaryPList.c). An object
// opens with a byte of type and size. Containers refer to objects by number, so they can share.
import { enforceLimit } from '../../core/limits.js'
import { badPlist, type OnRepeat, setEntry } from './reading.js'
import { appleEpoch, type PlistValue } from './value.js'

const headerSize = 8
const trailerSize = 32

/** An object, with what it would cost to write out if nothing in it were shared. */
interface Expanded {
  readonly value: PlistValue
  readonly values: number
  readonly bytes: number
  readonly levels: number
}

function fail(problem: string): never {
  throw badPlist(`The binary property list is damaged: ${problem}`)
}

export function readBinaryPlist(file: Buffer, onRepeat?: OnRepeat): PlistValue {
  const trailer = file.length - trailerSize
  if (trailer <= headerSize) fail('it is cut short')
  const offsetSize = file.readUInt8(trailer + 6)
  const referenceSize = file.readUInt8(trailer + 7)
  const count = Number(file.readBigUInt64BE(trailer + 8))
  const top = Number(file.readBigUInt64BE(trailer + 16))
  const table = Number(file.readBigUInt64BE(trailer + 24))
  if ([offsetSize, referenceSize].some((size) => size < 1 || size > 8)) fail('its trailer is wrong')

  const known = new Map<number, Expanded | 'open'>()
  const total = { values: 0, bytes: 0 }

  function slice(start: number, length: number): Buffer {
    if (start < headerSize || start + length > trailer) fail('an object lies outside the file')
    return file.subarray(start, start + length)
  }

  function unsigned(start: number, size: number): number {
    return slice(start, size).reduce((sum, byte) => sum * 256 + byte, 0)
  }

  function spend(values: number, bytes: number): void {
    total.values += values
    total.bytes += bytes
    enforceLimit('plistValues', total.values)
    enforceLimit('plistBytes', total.bytes)
  }

  /** The items of the object at `offset`. A count of 15 or more follows as an integer object. */
  function body(offset: number, itemSize: number): Buffer {
    const short = unsigned(offset, 1) & 15
    if (short < 15) return slice(offset + 1, short * itemSize)
    const marker = unsigned(offset + 1, 1)
    if (marker < 0x10 || marker > 0x13) fail('a length is not an integer')
    const size = 1 << (marker & 15)
    return slice(offset + 2 + size, unsigned(offset + 2, size) * itemSize)
  }

  function copyOfBody(offset: number, itemSize: number): Buffer {
    const bytes = body(offset, itemSize)
    spend(0, bytes.length)
    return Buffer.from(bytes)
  }

  function scalar(offset: number, marker: number): PlistValue {
    const start = offset + 1
    if (marker === 0x08 || marker === 0x09) return marker === 0x09
    if (marker >= 0x10 && marker <= 0x12) return BigInt(unsigned(start, 1 << (marker & 15)))
    if (marker === 0x13) return slice(start, 8).readBigInt64BE()
    if (marker === 0x14) return slice(start, 16).readBigUInt64BE(8)
    if (marker === 0x22) return slice(start, 4).readFloatBE()
    if (marker === 0x23) return slice(start, 8).readDoubleBE()
    if (marker === 0x33) {
      const date = new Date(appleEpoch + slice(start, 8).readDoubleBE() * 1000)
      return Number.isNaN(date.getTime()) ? fail('a date is out of range') : date
    }
    if (marker >> 4 === 4) return copyOfBody(offset, 1)
    if (marker >> 4 === 5) return copyOfBody(offset, 1).toString('latin1')
    if (marker >> 4 === 6) return copyOfBody(offset, 2).swap16().toString('utf16le')
    if (marker >> 3 === 0x10) {
      return new Map([['CF$UID', BigInt(unsigned(start, (marker & 7) + 1))]])
    }
    return fail(`an object has the unknown type 0x${marker.toString(16)}`)
  }

  function dictionary(items: readonly PlistValue[]): PlistValue {
    const half = items.length / 2
    const entries = new Map<string, PlistValue>()
    items.slice(half).forEach((value, index) => {
      const key = items[index]
      if (typeof key !== 'string') fail('a key is not a string')
      setEntry(entries, key, value, onRepeat)
    })
    return entries
  }

  function read(offset: number, depth: number): Pick<Expanded, 'value' | 'levels'> {
    const marker = unsigned(offset, 1)
    const isDictionary = marker >> 4 === 0xd
    if (!isDictionary && marker >> 4 !== 0xa) return { value: scalar(offset, marker), levels: 1 }
    const references = body(offset, referenceSize * (isDictionary ? 2 : 1))
    const start = references.byteOffset - file.byteOffset
    const items: PlistValue[] = []
    let levels = 1
    for (let at = start; at < start + references.length; at += referenceSize) {
      const item = object(unsigned(at, referenceSize), depth + 1)
      items.push(item.value)
      levels = Math.max(levels, item.levels + 1)
    }
    return { value: isDictionary ? dictionary(items) : items, levels }
  }

  function object(number: number, depth: number): Expanded {
    if (number >= count) fail('an object is missing')
    const earlier = known.get(number)
    if (earlier === 'open') fail('an object contains itself')
    enforceLimit('plistDepth', depth + (earlier ? earlier.levels - 1 : 0))
    if (earlier) {
      spend(earlier.values, earlier.bytes)
      return earlier
    }
    known.set(number, 'open')
    const { values, bytes } = total
    spend(1, 0)
    const { value, levels } = read(unsigned(table + number * offsetSize, offsetSize), depth)
    const expanded = { value, levels, values: total.values - values, bytes: total.bytes - bytes }
    known.set(number, expanded)
    return expanded
  }

  return object(top, 1).value
}

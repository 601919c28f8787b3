import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { decodeText } from '../../core/text.js'
import { utf16 } from '../fields.js'
import {
  appleEpoch,
  badPlist,
  badPlistAt,
  isArray,
  isDictionary,
  type OnDuplicateKey,
  type PlistDictionary,
  type PlistValue,
  setEntry,
} from './value.js'
import { readXmlPlist } from './xml.js'

/** Reads an XML, binary or OpenStep property list. */
export function parsePlist(bytes: Uint8Array, onDuplicateKey?: OnDuplicateKey): PlistValue {
  enforceLimit('plistBytes', bytes.length)
  const buffer = asBuffer(bytes)
  if (buffer.toString('latin1', 0, 7) === 'bplist0') return readBinaryPlist(buffer, onDuplicateKey)
  const text = textOf(bytes)
  const first = /\S/.exec(text)?.[0]
  if (first === undefined) throw badPlist('The property list is empty')
  return first === '<'
    ? readXmlPlist(text, onDuplicateKey)
    : readOpenStepPlist(text, onDuplicateKey)
}

export function parseDictionary(
  bytes: Uint8Array,
  onDuplicateKey?: OnDuplicateKey,
): PlistDictionary {
  const value = parsePlist(bytes, onDuplicateKey)
  if (!isDictionary(value)) throw badPlist('The property list is not a dictionary')
  return value
}

function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes)
  } catch (cause) {
    throw new MachsealError('bad-plist', 'The property list is neither binary nor UTF-8 text', {
      hint: 'Save it as UTF-8.',
      cause,
    })
  }
}

// "bplist00", objects, a table of their offsets, and a 32-byte trailer (CFBinaryPList.c). An object
// opens with a byte of type and size. Containers refer to objects by number, so they can share.

const headerSize = 8
const trailerSize = 32

/** An object, with what it would cost to write out if nothing in it were shared. */
interface Expanded {
  readonly value: PlistValue
  readonly values: number
  readonly bytes: number
  readonly levels: number
}

function failBinary(problem: string): never {
  throw badPlist(`The binary property list is damaged: ${problem}`)
}

export function readBinaryPlist(file: Buffer, onDuplicateKey?: OnDuplicateKey): PlistValue {
  const trailer = file.length - trailerSize
  if (trailer <= headerSize) failBinary('it is cut short')
  const offsetSize = file.readUInt8(trailer + 6)
  const referenceSize = file.readUInt8(trailer + 7)
  const count = Number(file.readBigUInt64BE(trailer + 8))
  const top = Number(file.readBigUInt64BE(trailer + 16))
  const table = Number(file.readBigUInt64BE(trailer + 24))
  if ([offsetSize, referenceSize].some((size) => size < 1 || size > 8))
    failBinary('its trailer is wrong')

  const known = new Map<number, Expanded | 'open'>()
  const total = { values: 0, bytes: 0 }

  function slice(start: number, length: number): Buffer {
    if (start < headerSize || start + length > trailer)
      failBinary('an object lies outside the file')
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
    if (marker < 0x10 || marker > 0x13) failBinary('a length is not an integer')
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
      return Number.isNaN(date.getTime()) ? failBinary('a date is out of range') : date
    }
    if (marker >> 4 === 4) return copyOfBody(offset, 1)
    if (marker >> 4 === 5) return copyOfBody(offset, 1).toString('latin1')
    if (marker >> 4 === 6) return copyOfBody(offset, 2).swap16().toString('utf16le')
    if (marker >> 3 === 0x10) {
      return new Map([['CF$UID', BigInt(unsigned(start, (marker & 7) + 1))]])
    }
    return failBinary(`an object has the unknown type 0x${marker.toString(16)}`)
  }

  function dictionary(items: readonly PlistValue[]): PlistValue {
    const half = items.length / 2
    const entries = new Map<string, PlistValue>()
    items.slice(half).forEach((value, index) => {
      const key = items[index]
      if (typeof key !== 'string') failBinary('a key is not a string')
      setEntry(entries, key, value, onDuplicateKey)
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
    if (number >= count) failBinary('an object is missing')
    const earlier = known.get(number)
    if (earlier === 'open') failBinary('an object contains itself')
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

// The old text form (CFOldStylePList.c): `{ key = value; }`, `(a, b)`, `<hex>` and strings, with
// C comments. As in a .strings file, the outermost braces may be left out.

const blankPattern = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y
const wordPattern = /[\w$/:.-]+/y
const dataPattern = /<[\da-fA-F\s]*>/y
const escapePattern = /\\(?:U([\da-fA-F]{1,4})|([0-7]{1,3})|([\s\S]))/g
const escapes = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }),
)

export function readOpenStepPlist(text: string, onDuplicateKey?: OnDuplicateKey): PlistValue {
  let at = 0
  let values = 0

  function fail(problem: string): never {
    throw badPlistAt(text, at, `${problem} (the text is not XML, so it was read as OpenStep)`)
  }

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at
    const match = pattern.exec(text)?.[0]
    at += match?.length ?? 0
    return match
  }

  /** The next character that counts, or '' at the end. */
  function peek(): string {
    while (take(blankPattern));
    if (text.startsWith('/*', at)) fail('a comment never ends')
    return text.charAt(at)
  }

  function accept(character: string): boolean {
    if (peek() !== character) return false
    at += character.length
    return true
  }

  function expect(character: string): void {
    if (!accept(character)) fail(`expected "${character}"`)
  }

  function string(expected: string): string {
    const quote = peek()
    if (quote !== '"' && quote !== "'") return take(wordPattern) ?? fail(`expected ${expected}`)
    let end = at + 1
    while (text[end] !== quote) {
      if (end >= text.length) fail('a string never ends')
      end += text[end] === '\\' ? 2 : 1
    }
    const raw = text.slice(at + 1, end)
    at = end + 1
    return raw.replace(escapePattern, (_, hex, octal, other) => {
      if (other !== undefined) return escapes.get(other) ?? other
      return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8))
    })
  }

  function data(): Buffer {
    const digits = take(dataPattern)?.replace(/[<>\s]/g, '')
    if (digits === undefined || digits.length % 2) fail('expected pairs of hex digits')
    return Buffer.from(digits, 'hex')
  }

  function dictionary(closing: string, depth: number): PlistDictionary {
    const entries = new Map<string, PlistValue>()
    while (!accept(closing)) {
      const key = string('a key')
      if (peek() === ';') {
        enforceLimit('plistValues', ++values)
        setEntry(entries, key, key, onDuplicateKey)
      } else {
        expect('=')
        setEntry(entries, key, value(depth + 1), onDuplicateKey)
      }
      expect(';')
    }
    return entries
  }

  function array(depth: number): PlistValue[] {
    const items: PlistValue[] = []
    while (!accept(')')) {
      items.push(value(depth + 1))
      if (peek() !== ')') expect(',')
    }
    return items
  }

  function value(depth: number): PlistValue {
    enforceLimit('plistDepth', depth)
    enforceLimit('plistValues', ++values)
    if (accept('{')) return dictionary('}', depth)
    if (accept('(')) return array(depth)
    return peek() === '<' ? data() : string('a value')
  }

  const first = value(1)
  if (peek() === '') return first
  if (typeof first !== 'string') fail('there is more after the end')
  at = 0
  return dictionary('', 1)
}

// bplist00 (CFBinaryPList.c): the objects, a table of their offsets, and a 32-byte trailer.

function widthFor(value: number | bigint): number {
  return [1, 2, 4].find((width) => value >= 0 && value < 2 ** (8 * width)) ?? 8
}

function unsignedBytes(value: number | bigint, width: number): Buffer {
  const hex = BigInt.asUintN(8 * width, BigInt(value)).toString(16)
  return Buffer.from(hex.padStart(2 * width, '0'), 'hex')
}

/** Eight bytes are signed, so a larger value takes sixteen. */
function integer(value: number | bigint): Buffer {
  const width = value >= 2n ** 63n ? 16 : widthFor(value)
  return Buffer.concat([Buffer.of(0x10 | Math.log2(width)), unsignedBytes(value, width)])
}

function double(marker: number, value: number): Buffer {
  const bytes = Buffer.alloc(9, marker)
  bytes.writeDoubleBE(value, 1)
  return bytes
}

function counted(marker: number, count: number, body: readonly Uint8Array[]): Buffer {
  const head = count < 15 ? [Buffer.of(marker | count)] : [Buffer.of(marker | 15), integer(count)]
  return Buffer.concat([...head, ...body])
}

function childrenOf(value: PlistValue): readonly PlistValue[] {
  if (isDictionary(value)) return [...value.keys(), ...value.values()]
  return isArray(value) ? value : []
}

function encodeObject(value: PlistValue, references: readonly Buffer[]): Buffer {
  if (isDictionary(value)) return counted(0xd0, value.size, references)
  if (isArray(value)) return counted(0xa0, value.length, references)
  if (value instanceof Uint8Array) return counted(0x40, value.length, [value])
  if (value instanceof Date) return double(0x33, (value.getTime() - appleEpoch) / 1000)
  if (typeof value === 'boolean') return Buffer.of(value ? 0x09 : 0x08)
  if (typeof value === 'bigint') return integer(value)
  if (typeof value === 'number') return double(0x23, value)
  return /^\p{ASCII}*$/u.test(value)
    ? counted(0x50, value.length, [Buffer.from(value)])
    : counted(0x60, value.length, [utf16(value)])
}

export function encodeBinaryPlist(root: PlistValue): Buffer {
  // Breadth first, so that the children of each object have consecutive numbers.
  const values = [root]
  for (const value of values) for (const child of childrenOf(value)) values.push(child)
  const referenceWidth = widthFor(values.length)
  const magic = Buffer.from('bplist00')
  const offsets: number[] = []
  let [end, nextChild] = [magic.length, 1]
  const objects = values.map((value) => {
    const references = childrenOf(value).map(() => unsignedBytes(nextChild++, referenceWidth))
    const object = encodeObject(value, references)
    offsets.push(end)
    end += object.length
    return object
  })
  const offsetWidth = widthFor(end)
  return Buffer.concat([
    magic,
    ...objects,
    ...offsets.map((offset) => unsignedBytes(offset, offsetWidth)),
    Buffer.of(0, 0, 0, 0, 0, 0, offsetWidth, referenceWidth),
    ...[values.length, 0, end].map((field) => unsignedBytes(field, 8)),
  ])
}

// Entitlements and constraints as CoreEntitlements encodes them:
//   70 { 02 version 1, dictionary }
//   dictionary: b0 { 30 { 0c key, value }... }, sorted by key
// Before macOS 12 there was no wrapper, and a dictionary was a SET (31).
import { isUtf8 } from 'node:buffer'
import { asBuffer, toHex } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { isArray, isDictionary, type PlistDictionary, type PlistValue } from './value.js'

const tags = {
  boolean: 0x01,
  integer: 0x02,
  data: 0x04,
  string: 0x0c,
  sequence: 0x30,
  set: 0x31,
  wrapper: 0x70,
  dictionary: 0xb0,
} as const

export function encodeDerPlist(dictionary: PlistDictionary): Buffer {
  return tagged(tags.wrapper, [encodeValue(1n, ''), encodeValue(dictionary, '')])
}

function tagged(tag: number, parts: readonly Uint8Array[]): Buffer {
  const content = Buffer.concat(parts)
  // Objects that a small binary file shares are written out one by one here.
  enforceLimit('settingsBytes', content.length)
  const length = []
  for (let rest = content.length; rest > 0; rest >>>= 8) length.unshift(rest & 255)
  const header = content.length < 128 ? [content.length] : [0x80 | length.length, ...length]
  return Buffer.concat([Buffer.from([tag, ...header]), content])
}

function encodeValue(value: PlistValue, key: string): Buffer {
  if (isDictionary(value)) {
    const pairs = [...value]
      .sort(([left], [right]) => Buffer.compare(Buffer.from(left), Buffer.from(right)))
      .map((pair) => encodeValue(pair, pair[0]))
    return tagged(tags.dictionary, pairs)
  }
  if (isArray(value)) {
    const items = value.map((item) => encodeValue(item, key))
    return tagged(tags.sequence, items)
  }
  if (value instanceof Uint8Array) return tagged(tags.data, [value])
  if (typeof value === 'boolean') return tagged(tags.boolean, [Buffer.of(value ? 0xff : 0)])
  if (typeof value === 'bigint') return tagged(tags.integer, [twosComplement(value)])
  if (typeof value === 'string') {
    // A NUL ends the text for Apple's readers, and half a surrogate pair has no UTF-8.
    if (value.includes('\0') || !value.isWellFormed()) throw unfit(key, 'an invalid character')
    return tagged(tags.string, [Buffer.from(value)])
  }
  throw unfit(key, value instanceof Date ? 'a date' : 'a real number')
}

function unfit(key: string, what: string): MachsealError {
  return new MachsealError('bad-entitlements', `${JSON.stringify(key)} holds ${what}`, {
    hint: 'Use only booleans, plain strings, integers, data, arrays and dictionaries.',
  })
}

function twosComplement(value: bigint): Buffer {
  let bits = 8
  while (BigInt.asIntN(bits, value) !== value) bits += 8
  const digits = BigInt.asUintN(bits, value).toString(16)
  return Buffer.from(digits.padStart(bits / 4, '0'), 'hex')
}

interface Element {
  readonly tag: number
  readonly content: Buffer
}

export function parseDerPlist(bytes: Uint8Array): PlistDictionary {
  enforceLimit('settingsBytes', bytes.length)
  const [top, ...extra] = elementsOf(asBuffer(bytes))
  if (!top || extra.length > 0) fail('there is not exactly one value')
  const value = decodeValue(top.tag === tags.wrapper ? unwrap(top.content) : top, 1)
  return isDictionary(value) ? value : fail('the value is not a dictionary')
}

function fail(problem: string): never {
  throw new MachsealError('bad-entitlements', `The DER property list is damaged: ${problem}`, {
    hint: 'Sign the code again, and give its entitlements as a file.',
  })
}

function unwrap(content: Buffer): Element {
  const [version, body, ...extra] = elementsOf(content)
  if (!version || !body || extra.length > 0) fail('expected a version and a dictionary')
  return decodeValue(version, 1) === 1n ? body : fail('the version is not 1')
}

function elementsOf(bytes: Buffer): Element[] {
  const elements = []
  for (let at = 0; at < bytes.length; ) {
    const first = bytes[at + 1] ?? fail('it is cut short')
    const lengthSize = first < 128 ? 0 : first - 128
    const start = at + 2 + lengthSize
    if (first === 128 || lengthSize > 4 || start > bytes.length) fail('a length is wrong')
    const end = start + (lengthSize ? bytes.readUIntBE(at + 2, lengthSize) : first)
    if (end > bytes.length) fail('it is cut short')
    elements.push({ tag: bytes.readUInt8(at), content: bytes.subarray(start, end) })
    at = end
  }
  return elements
}

function decodeValue({ tag, content }: Element, depth: number): PlistValue {
  enforceLimit('plistDepth', depth)
  switch (tag) {
    case tags.boolean:
      return content.length === 1 ? content[0] !== 0 : fail('a boolean has the wrong size')
    case tags.integer:
      if (content.length < 1 || content.length > 9) fail('an integer has the wrong size')
      return BigInt.asIntN(content.length * 8, BigInt(`0x${toHex(content)}`))
    case tags.data:
      return content
    case tags.string:
      return isUtf8(content) ? content.toString() : fail('a string is not UTF-8')
    case tags.sequence:
      return elementsOf(content).map((item) => decodeValue(item, depth + 1))
    case tags.set:
    case tags.dictionary:
      return decodeDictionary(content, depth)
    default:
      return fail(`a value has the unknown type 0x${tag.toString(16)}`)
  }
}

function decodeDictionary(content: Buffer, depth: number): PlistDictionary {
  const entries = new Map<string, PlistValue>()
  for (const element of elementsOf(content)) {
    if (element.tag !== tags.sequence) fail('an entry is not a sequence')
    const [key, value, ...extra] = elementsOf(element.content).map((part) =>
      decodeValue(part, depth + 1),
    )
    if (typeof key !== 'string' || value === undefined || extra.length > 0) {
      fail('an entry is not a key and a value')
    }
    if (entries.has(key)) fail(`${JSON.stringify(key)} comes twice`)
    entries.set(key, value)
  }
  return entries
}

import { isUtf8 } from 'node:buffer'
import { isDeepStrictEqual } from 'node:util'
import { asBuffer, toHex } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { parseDictionary } from './plist.js'
import { isArray, isDictionary, type PlistDictionary, type PlistValue } from './value.js'
import { encodeXmlPlist } from './xml.js'

/** The two forms that a signature holds, without their blob headers. */
export interface Entitlements {
  readonly values: PlistDictionary
  readonly xml: Uint8Array
  readonly der: Uint8Array
}

export function entitlementsOf(values: PlistDictionary): Entitlements {
  return { values, der: encodeDerPlist(values), xml: encodeXmlPlist(values) }
}

/** Clean XML is kept byte for byte, as `codesign` keeps it. Any other form is written anew. */
export function parseEntitlements(fileBytes: Uint8Array): Entitlements {
  enforceLimit('settingsBytes', fileBytes.length)
  let repeats = false
  try {
    const values = parseDictionary(fileBytes, (key, earlier, later) => {
      repeats = true
      if (isDeepStrictEqual(earlier, later)) return
      const message = `The entitlement ${JSON.stringify(key)} is given twice, with different values`
      throw new MachsealError('bad-entitlements', message, { hint: 'Remove one of them.' })
    })
    if (repeats || !isClean(asBuffer(fileBytes).toString('latin1'))) return entitlementsOf(values)
    return { values, xml: fileBytes, der: encodeDerPlist(values) }
  } catch (error) {
    if (!(error instanceof MachsealError) || error.code !== 'bad-plist') throw error
    throw new MachsealError('bad-entitlements', error.message, {
      hint: 'Entitlements are a property list with one <dict>, saved as UTF-8.',
      cause: error,
    })
  }
}

const cleanPrologue =
  /^(?:<\?xml version="1\.0" encoding="(?:UTF|utf)-8"\?>\s*)?(?:<!DOCTYPE plist [\w "/:.-]*>\s*)?<plist version="1\.0">/

const cleanParts =
  /<\/?(?:dict|array|key|string)>|<(?:dict|array|true|false)\/>|<integer>(?:0|-?[1-9]\d*)<\/integer>|<data>[\w+/=\s]*<\/data>|&(?:amp|lt|gt);/g

/**
 * Whether well-formed XML keeps to what CoreFoundation itself writes, apart from order and
 * indentation. AMFI has a reader of its own, which refuses even `<true />` and `&quot;`.
 */
function isClean(xml: string): boolean {
  const prologue = cleanPrologue.exec(xml)?.[0]
  if (prologue === undefined || xml.includes('\r')) return false
  return /^[^<&]*<\/plist>[ \t\n]*$/.test(xml.slice(prologue.length).replace(cleanParts, ''))
}

// Entitlements and constraints as CoreEntitlements encodes them:
//   70 { 02 version 1, dictionary }
//   dictionary: b0 { 30 { 0c key, value }... }, sorted by key
// Before macOS 12 there was no wrapper, and a dictionary was a SET (31).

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
  if (!top || extra.length > 0) failDer('there is not exactly one value')
  const value = decodeValue(top.tag === tags.wrapper ? unwrap(top.content) : top, 1)
  return isDictionary(value) ? value : failDer('the value is not a dictionary')
}

function failDer(problem: string): never {
  throw new MachsealError('bad-entitlements', `The DER property list is damaged: ${problem}`, {
    hint: 'Sign the code again, and give its entitlements as a file.',
  })
}

function unwrap(content: Buffer): Element {
  const [version, body, ...extra] = elementsOf(content)
  if (!version || !body || extra.length > 0) failDer('expected a version and a dictionary')
  return decodeValue(version, 1) === 1n ? body : failDer('the version is not 1')
}

function elementsOf(bytes: Buffer): Element[] {
  const elements = []
  for (let at = 0; at < bytes.length; ) {
    const first = bytes[at + 1] ?? failDer('it is cut short')
    const lengthSize = first < 128 ? 0 : first - 128
    const start = at + 2 + lengthSize
    if (first === 128 || lengthSize > 4 || start > bytes.length) failDer('a length is wrong')
    const end = start + (lengthSize ? bytes.readUIntBE(at + 2, lengthSize) : first)
    if (end > bytes.length) failDer('it is cut short')
    elements.push({ tag: bytes.readUInt8(at), content: bytes.subarray(start, end) })
    at = end
  }
  return elements
}

function decodeValue({ tag, content }: Element, depth: number): PlistValue {
  enforceLimit('plistDepth', depth)
  switch (tag) {
    case tags.boolean:
      return content.length === 1 ? content[0] !== 0 : failDer('a boolean has the wrong size')
    case tags.integer:
      if (content.length < 1 || content.length > 9) failDer('an integer has the wrong size')
      return BigInt.asIntN(content.length * 8, BigInt(`0x${toHex(content)}`))
    case tags.data:
      return content
    case tags.string:
      return isUtf8(content) ? content.toString() : failDer('a string is not UTF-8')
    case tags.sequence:
      return elementsOf(content).map((item) => decodeValue(item, depth + 1))
    case tags.set:
    case tags.dictionary:
      return decodeDictionary(content, depth)
    default:
      return failDer(`a value has the unknown type 0x${tag.toString(16)}`)
  }
}

function decodeDictionary(content: Buffer, depth: number): PlistDictionary {
  const entries = new Map<string, PlistValue>()
  for (const element of elementsOf(content)) {
    if (element.tag !== tags.sequence) failDer('an entry is not a sequence')
    const [key, value, ...extra] = elementsOf(element.content).map((part) =>
      decodeValue(part, depth + 1),
    )
    if (typeof key !== 'string' || value === undefined || extra.length > 0) {
      failDer('an entry is not a key and a value')
    }
    if (entries.has(key)) failDer(`${JSON.stringify(key)} comes twice`)
    entries.set(key, value)
  }
  return entries
}

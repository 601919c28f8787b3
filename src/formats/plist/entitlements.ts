// Entitlements, from the user's file to the XML and DER that a signature stores.

import { isUtf8 } from 'node:buffer'
import { isDeepStrictEqual } from 'node:util'
import { asBuffer, toHex } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import {
  childrenOf,
  type DerElement,
  derTags,
  indefiniteForm,
  integer,
  tagged,
  wholeElement,
} from '../der.js'
import { parseDictionary } from './plist.js'
import { isArray, isDictionary, type PlistDictionary, type PlistValue } from './value.js'
import { encodeXmlPlist } from './xml.js'

/**
 * Entitlements with the two encodings that a signature stores, XML and DER, both without their blob
 * headers.
 */
export interface Entitlements {
  readonly values: PlistDictionary
  readonly xml: Uint8Array
  readonly der: Uint8Array
}

export function entitlementsOf(values: PlistDictionary): Entitlements {
  return { values, der: encodeDerPlist(values), xml: encodeXmlPlist(values) }
}

/**
 * Like `codesign`, this keeps the file's own bytes if `isClean` accepts them. Any other file is
 * written again as XML.
 */
export function parseEntitlements(fileBytes: Uint8Array): Entitlements {
  enforceLimit('settingsBytes', fileBytes.length)
  let repeats = false
  try {
    const values = parseDictionary(fileBytes, {
      onDuplicateKey(key, earlier, later) {
        repeats = true
        if (isDeepStrictEqual(earlier, later)) return
        const message = `The entitlement ${JSON.stringify(key)} is given twice, with different values`
        throw new MachsealError('bad-entitlements', message, { hint: 'Remove one of them.' })
      },
    })
    if (repeats || !isKernelReadable(asBuffer(fileBytes).toString('latin1')))
      return entitlementsOf(values)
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
  /^(?:<\?xml version="1\.0" encoding="(?:UTF|utf)-8"\?>)?\s*(?:<!DOCTYPE plist [\w "/:.-]*>\s*)?<plist version="1\.0">/

const cleanParts =
  /<\/?(?:dict|array|key|string)>|<(?:dict|array|true|false)\/>|<integer>(?:0|-?[1-9]\d*)<\/integer>|<data>[\w+/=\s]*<\/data>|&(?:amp|lt|gt);/g

/** XML allows no `--` in a comment, and the notary allows nothing but ASCII. */
const cleanComment = /<!--(?:-?[\t\n -,.-~])*-->/g

/**
 * True if the XML uses only the syntax that CoreFoundation writes, in any order and indentation,
 * with or without comments between the elements. The kernel's reader (AMFI) is stricter than XML,
 * and refuses even `<true />` and `&quot;`.
 */
function isKernelReadable(text: string): boolean {
  if (/<(?:key|string|integer|data)>[^<]*<!--/.test(text)) return false
  const xml = text.replace(cleanComment, ' ')
  const prologue = cleanPrologue.exec(xml)?.[0]
  if (prologue === undefined || xml.includes('\r')) return false
  return /^[^<&]*<\/plist>[ \t\n]*$/.test(xml.slice(prologue.length).replace(cleanParts, ''))
}

// Entitlements and constraints as CoreEntitlements encodes them:
//   70 { 02 version 1, dictionary }
//   dictionary: b0 { 30 { 0c key, value }... }, sorted by key
// Before macOS 12 there was no wrapper, and a dictionary was a SET (31).

const wrapperTag = 0x70
const dictionaryTag = 0xb0

export function encodeDerPlist(dictionary: PlistDictionary): Buffer {
  return limitedElement(wrapperTag, [encodeValue(1n, ''), encodeValue(dictionary, '')])
}

function limitedElement(tag: number, parts: readonly Uint8Array[]): Buffer {
  const contents = Buffer.concat(parts)
  // A small binary plist can share one object many times over, and DER writes out each copy.
  enforceLimit('settingsBytes', contents.length)
  return tagged(tag, contents)
}

function encodeValue(value: PlistValue, key: string): Buffer {
  if (isDictionary(value)) {
    const pairs = [...value]
      .sort(([left], [right]) => Buffer.compare(Buffer.from(left), Buffer.from(right)))
      .map((pair) => encodeValue(pair, pair[0]))
    return limitedElement(dictionaryTag, pairs)
  }
  if (isArray(value)) {
    const items = value.map((item) => encodeValue(item, key))
    return limitedElement(derTags.sequence, items)
  }
  if (value instanceof Uint8Array) return limitedElement(derTags.octetString, [value])
  if (typeof value === 'boolean')
    return limitedElement(derTags.boolean, [Buffer.of(value ? 0xff : 0)])
  if (typeof value === 'bigint') return integer(value)
  if (typeof value === 'string') {
    // A NUL ends the text for Apple's readers, and half a surrogate pair has no UTF-8.
    if (value.includes('\0') || !value.isWellFormed())
      throw unsupportedValue(key, 'an invalid character')
    return limitedElement(derTags.utf8String, [Buffer.from(value)])
  }
  throw unsupportedValue(key, value instanceof Date ? 'a date' : 'a real number')
}

function unsupportedValue(key: string, what: string): MachsealError {
  return new MachsealError('bad-entitlements', `${JSON.stringify(key)} holds ${what}`, {
    hint: 'Use only booleans, plain strings, integers, data, arrays and dictionaries.',
  })
}

export function parseDerPlist(bytes: Uint8Array): PlistDictionary {
  enforceLimit('settingsBytes', bytes.length)
  try {
    const top = wholeElement(bytes)
    const value = decodeValue(top.tag === wrapperTag ? unwrap(top) : top, 1)
    return isDictionary(value) ? value : failDer('the value is not a dictionary')
  } catch (error) {
    if (!(error instanceof MachsealError) || error.code !== 'damaged') throw error
    return failDer('a length is wrong, or it is cut short')
  }
}

function failDer(problem: string): never {
  throw new MachsealError('bad-entitlements', `The DER property list is damaged: ${problem}`, {
    hint: 'Sign the code again, and give its entitlements as a file.',
  })
}

function unwrap(wrapper: DerElement): DerElement {
  const [version, body, ...extra] = elementsOf(wrapper)
  if (!version || !body || extra.length > 0) failDer('expected a version and a dictionary')
  return decodeValue(version, 1) === 1n ? body : failDer('the version is not 1')
}

/** BER's indefinite lengths are refused, as they are no part of DER. */
function elementsOf(parent: DerElement): DerElement[] {
  if (parent.bytes[1] === indefiniteForm) failDer('a length is wrong')
  return childrenOf(parent, parent.tag)
}

function decodeValue(element: DerElement, depth: number): PlistValue {
  const { tag, contents } = element
  enforceLimit('plistDepth', depth)
  switch (tag) {
    case derTags.boolean:
      return contents.length === 1 ? contents[0] !== 0 : failDer('a boolean has the wrong size')
    case derTags.integer:
      if (contents.length < 1 || contents.length > 9) failDer('an integer has the wrong size')
      return BigInt.asIntN(contents.length * 8, BigInt(`0x${toHex(contents)}`))
    case derTags.octetString:
      return contents
    case derTags.utf8String:
      return isUtf8(contents) ? contents.toString() : failDer('a string is not UTF-8')
    case derTags.sequence:
      return elementsOf(element).map((item) => decodeValue(item, depth + 1))
    case derTags.set:
    case dictionaryTag:
      return decodeDictionary(element, depth)
    default:
      return failDer(`a value has the unknown type 0x${tag.toString(16)}`)
  }
}

function decodeDictionary(dictionary: DerElement, depth: number): PlistDictionary {
  const entries = new Map<string, PlistValue>()
  for (const element of elementsOf(dictionary)) {
    if (element.tag !== derTags.sequence) failDer('an entry is not a sequence')
    const [key, value, ...extra] = elementsOf(element).map((part) => decodeValue(part, depth + 1))
    if (typeof key !== 'string' || value === undefined || extra.length > 0) {
      failDer('an entry is not a key and a value')
    }
    if (entries.has(key)) failDer(`${JSON.stringify(key)} comes twice`)
    entries.set(key, value)
  }
  return entries
}

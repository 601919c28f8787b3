// ASN.1 for certificates, CMS, entitlements and requirements: it reads BER and writes DER (X.690).
// An element is a tag, a length and the contents. The reader goes down one level at a time and
// keeps each element's original bytes, because those bytes are what a signature covers. No ASN.1
// package is used: Apple's encodings are not always DER, and loading one would slow every run.

import { isUtf8 } from 'node:buffer'
import { asBuffer } from '../core/bytes.js'
import { damaged, type MachsealError } from '../core/error.js'
import { limits } from '../core/limits.js'

export const derTags = {
  boolean: 0x01,
  integer: 0x02,
  bitString: 0x03,
  octetString: 0x04,
  null: 0x05,
  oid: 0x06,
  utf8String: 0x0c,
  printableString: 0x13,
  utcTime: 0x17,
  generalizedTime: 0x18,
  universalString: 0x1c,
  bmpString: 0x1e,
  sequence: 0x30,
  set: 0x31,
  context0: 0xa0,
  context1: 0xa1,
  context3: 0xa3,
} as const

export const constructedBit = 0x20
/**
 * As the first byte of a length, this means that two zero bytes end the contents. A lower value is
 * the length itself, and a higher one says how many bytes of length follow.
 */
export const indefiniteForm = 0x80

export interface DerElement {
  readonly tag: number
  /** The whole element, with its tag and length. */
  readonly bytes: Buffer
  readonly contents: Buffer
}

export function malformedDer(): MachsealError {
  return damaged('The ASN.1 structure is malformed')
}

/** The element at the start of `input`, whatever follows it. */
export function firstElement(input: Uint8Array, depth = 0): DerElement {
  const bytes = asBuffer(input)
  const [tag, form] = bytes
  if (!tag || form === undefined) throw malformedDer()
  const lengthBytes = Math.max(form - indefiniteForm, 0)
  const start = 2 + lengthBytes
  if (lengthBytes > 4 || start > bytes.length) throw malformedDer()
  if (form !== indefiniteForm) {
    const end = start + (lengthBytes > 0 ? bytes.readUIntBE(2, lengthBytes) : form)
    if (end > bytes.length) throw malformedDer()
    return { tag, bytes: bytes.subarray(0, end), contents: bytes.subarray(start, end) }
  }
  if (!(tag & constructedBit) || depth === limits.berDepth.most) throw malformedDer()
  let end = start
  while (bytes[end] !== 0 || bytes[end + 1] !== 0) {
    end += firstElement(bytes.subarray(end), depth + 1).bytes.length
  }
  return { tag, bytes: bytes.subarray(0, end + 2), contents: bytes.subarray(start, end) }
}

/** The one element that `bytes` holds. */
export function wholeElement(bytes: Uint8Array): DerElement {
  const element = firstElement(bytes)
  if (element.bytes.length !== bytes.length) throw malformedDer()
  return element
}

/**
 * Reads one element, which may be followed only by zeros. Signatures are padded so to fill their
 * reserved room.
 */
export function paddedElement(bytes: Uint8Array): DerElement {
  const element = firstElement(bytes)
  if (bytes.subarray(element.bytes.length).some(Boolean)) throw malformedDer()
  return element
}

export function expectTag(element: DerElement | undefined, tag: number): DerElement {
  if (element?.tag !== tag) throw malformedDer()
  return element
}

export function childrenOf(
  element: DerElement | undefined,
  tag: number = derTags.sequence,
): DerElement[] {
  const children: DerElement[] = []
  let rest = expectTag(element, tag).contents
  while (rest.length > 0) {
    const child = firstElement(rest)
    children.push(child)
    rest = rest.subarray(child.bytes.length)
  }
  return children
}

export function onlyChild(element: DerElement | undefined, tag: number): DerElement {
  const [child, extra] = childrenOf(element, tag)
  if (!child || extra) throw malformedDer()
  return child
}

/** Removes and returns the first of `fields` if it has this tag. This reads an optional field. */
export function takeIf(fields: DerElement[], tag: number): DerElement | undefined {
  return fields[0]?.tag === tag ? fields.shift() : undefined
}

export function readOctets(element: DerElement | undefined): Buffer {
  if (element?.tag !== (derTags.octetString | constructedBit)) {
    return expectTag(element, derTags.octetString).contents
  }
  const pieces = childrenOf(element, element.tag)
  return Buffer.concat(pieces.map((piece) => expectTag(piece, derTags.octetString).contents))
}

export function readSmallInteger(element: DerElement | undefined): number {
  const { contents } = expectTag(element, derTags.integer)
  if (contents.length < 1 || contents.length > 6) throw malformedDer()
  return contents.readIntBE(0, contents.length)
}

export function readOid(element: DerElement | undefined): string {
  const dotted = decodeOid(expectTag(element, derTags.oid).contents)
  if (!dotted) throw malformedDer()
  return dotted
}

/** NumericString, PrintableString, TeletexString, IA5String and the rarer one-byte strings. */
const oneByteStringTags = [0x12, 0x13, 0x14, 0x15, 0x16, 0x19, 0x1a, 0x1b]

/** Reads a string of any type that a certificate's name may hold. */
export function readText(element: DerElement | undefined): string {
  if (!element) throw malformedDer()
  const { tag, contents } = element
  if (tag === derTags.utf8String) return contents.toString(isUtf8(contents) ? 'utf8' : 'latin1')
  if (oneByteStringTags.includes(tag)) return contents.toString('latin1')
  if (tag === derTags.bmpString && contents.length % 2 === 0) {
    return Buffer.from(contents).swap16().toString('utf16le')
  }
  if (tag !== derTags.universalString || contents.length % 4 !== 0) throw malformedDer()
  let text = ''
  for (let at = 0; at < contents.length; at += 4) {
    const codePoint = contents.readUInt32BE(at)
    if (codePoint > 0x10ffff) throw malformedDer()
    text += String.fromCodePoint(codePoint)
  }
  return text
}

/** Reads a UTCTime or a GeneralizedTime. A timestamp token may give fractions of a second. */
export function readTime(element: DerElement | undefined): Date {
  const isUtcTime = element?.tag === derTags.utcTime
  const written = expectTag(element, isUtcTime ? derTags.utcTime : derTags.generalizedTime)
  const text = written.contents.toString('latin1')
  // A UTCTime has a year of two digits, which stands for 1950 to 2049.
  const century = isUtcTime ? (text < '50' ? '20' : '19') : ''
  const [, digits, fraction = '0'] = /^(\d{14})(\.\d+)?Z$/.exec(century + text) ?? []
  const date = parseTimestamp(`${digits}Z`)
  if (!date) throw malformedDer()
  return new Date(date.getTime() + Math.round(Number(fraction) * 1000))
}

/** Writes an element around parts that are already encoded, so that they keep their bytes. */
export function tagged(tag: number, ...parts: readonly Uint8Array[]): Buffer {
  const length = parts.reduce((sum, part) => sum + part.length, 0)
  const digits: number[] = []
  for (let rest = length; rest > 0; rest >>>= 8) digits.unshift(rest & 0xff)
  const header = length < 0x80 ? [tag, length] : [tag, 0x80 | digits.length, ...digits]
  return Buffer.concat([Buffer.from(header), ...parts])
}

/** Writes an element with no length, which two zero bytes end. That is BER, and not DER. */
export function indefinite(tag: number, ...parts: readonly Uint8Array[]): Buffer {
  return Buffer.concat([Buffer.of(tag, indefiniteForm), ...parts, Buffer.alloc(2)])
}

/** DER sorts the members of a SET OF by their encoding, whatever tag the set has. */
export function setOf(tag: number, members: readonly Uint8Array[]): Buffer {
  return tagged(tag, ...members.toSorted(Buffer.compare))
}

export const derNull: Uint8Array = Uint8Array.of(derTags.null, 0)
export const derTrue: Uint8Array = Uint8Array.of(derTags.boolean, 1, 0xff)

export function sequence(...parts: readonly Uint8Array[]): Buffer {
  return tagged(derTags.sequence, ...parts)
}

export function octets(bytes: Uint8Array): Buffer {
  return tagged(derTags.octetString, bytes)
}

export function oid(dotted: string): Buffer {
  const contents = encodeOid(dotted)
  if (!contents) throw malformedDer()
  return tagged(derTags.oid, contents)
}

export function integer(value: bigint): Buffer {
  let bits = 8
  while (BigInt.asIntN(bits, value) !== value) bits += 8
  const digits = BigInt.asUintN(bits, value).toString(16)
  return tagged(derTags.integer, Buffer.from(digits.padStart(bits / 4, '0'), 'hex'))
}

/** Writes whole seconds. RFC 5280 and RFC 5652 demand a UTCTime for the years that it can hold. */
export function time(date: Date): Buffer {
  const year = date.getUTCFullYear()
  const text = formatTimestamp(date)
  return year >= 1950 && year < 2050
    ? tagged(derTags.utcTime, Buffer.from(text.slice(2)))
    : tagged(derTags.generalizedTime, Buffer.from(text))
}

// Every signature and requirement names the same few dozen OIDs, so each is converted only once.
const encodedOids = new Map<string, Buffer>()
const decodedOids = new Map<string, string>()
const mostKnownOids = 256

/**
 * The contents of an OID element, or undefined if the text is not a valid OID. Callers share the
 * result, and must not change it.
 */
export function encodeOid(dotted: string): Buffer | undefined {
  const known = encodedOids.get(dotted)
  if (known) return known
  if (!/^(?:[01]\.[1-3]?\d|2\.\d{1,40})(?:\.\d{1,40}){0,62}$/.test(dotted)) return undefined
  const [first = 0n, second = 0n, ...rest] = dotted.split('.').map(BigInt)
  const contents = Buffer.from([first * 40n + second, ...rest].flatMap(base128))
  if (encodedOids.size < mostKnownOids) encodedOids.set(dotted, contents)
  return contents
}

function base128(arc: bigint): number[] {
  const digits = [Number(arc & 127n)]
  for (let rest = arc >> 7n; rest > 0n; rest >>= 7n) digits.unshift(Number(rest & 127n) | 128)
  return digits
}

/**
 * The dotted form of an OID's contents, or undefined unless they are in their shortest encoding.
 */
export function decodeOid(bytes: Uint8Array): string | undefined {
  const longest = 64 * 20
  if (bytes.length > longest) return undefined
  const key = asBuffer(bytes).toString('latin1')
  const known = decodedOids.get(key)
  if (known) return known
  const arcs = []
  let arc = 0n
  for (const byte of bytes) {
    arc = (arc << 7n) | BigInt(byte & 127)
    if (byte >= 128) continue
    arcs.push(arc)
    arc = 0n
  }
  const [joined = 0n, ...rest] = arcs
  const first = joined < 80n ? joined / 40n : 2n
  const dotted = [first, joined - first * 40n, ...rest].join('.')
  if (!encodeOid(dotted)?.equals(bytes)) return undefined
  if (decodedOids.size < mostKnownOids) decodedOids.set(key, dotted)
  return dotted
}

/** Formats a time as `YYYYMMDDHHMMSSZ`, the text of a GeneralizedTime. */
export function formatTimestamp(date: Date): string {
  return date.toISOString().replace(/[-T:]|\.\d+/g, '')
}

export function parseTimestamp(text: string): Date | undefined {
  const parts = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z$/
  if (!parts.test(text)) return undefined
  const date = new Date(text.replace(parts, '$1-$2-$3T$4:$5:$6Z'))
  return !Number.isNaN(date.getTime()) && formatTimestamp(date) === text ? date : undefined
}

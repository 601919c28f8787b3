// Reads BER one level at a time, keeping each element's own bytes. Decoding a whole signature with
// asn1js takes milliseconds, nearly all of them in certificates that have been seen before, and it
// overlooks lengths that disagree with their contents.

import {
  BaseStringBlock,
  fromBER,
  GeneralizedTime,
  Integer,
  ObjectIdentifier,
  Primitive,
  UTCTime,
} from 'asn1js'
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
  sequence: 0x30,
  set: 0x31,
  context0: 0xa0,
  context1: 0xa1,
  context3: 0xa3,
} as const

export const constructedBit = 0x20
/** A first length byte below this is the length, and one above it counts the bytes of the length. */
const indefiniteForm = 0x80

export interface DerElement {
  readonly tag: number
  /** With the tag and length. */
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

/** The one element that `bytes` holds before any zeros that fill the room reserved for it. */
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

/** Removes an optional field from the front of a structure's fields. */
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

/** Each signature names the same few dozen, and asn1js takes long over each. */
const knownOids = new Map<string, string>()
const mostKnownOids = 256

export function readOid(element: DerElement | undefined): string {
  const key = element?.bytes.toString('latin1') ?? ''
  const known = knownOids.get(key)
  if (known) return known
  const value = decode(element)
  if (!(value instanceof ObjectIdentifier)) throw malformedDer()
  if (knownOids.size < mostKnownOids) knownOids.set(key, value.getValue())
  return value.getValue()
}

export function readText(element: DerElement | undefined): string {
  const value = decode(element)
  if (!(value instanceof BaseStringBlock)) throw malformedDer()
  return value.getValue()
}

/** UTCTime or GeneralizedTime. */
export function readTime(element: DerElement | undefined): Date {
  const value = decode(element)
  const time = value instanceof UTCTime ? value.toDate() : undefined
  if (!time || Number.isNaN(time.getTime())) throw malformedDer()
  return time
}

function decode(element: DerElement | undefined): unknown {
  if (!element || element.tag & constructedBit) throw malformedDer()
  try {
    const { offset, result } = fromBER(element.bytes, { parseEmbedded: false })
    return offset < 0 || result.error ? undefined : result
  } catch {
    // asn1js reports most faults in its result, but throws for some times and strings.
    throw malformedDer()
  }
}

// Writes DER from parts that are already encoded, so that they keep their bytes.

/** Passes through asn1js and PKI.js without being decoded. (`RawData` would be dropped.) */
export function opaque(der: Uint8Array): Primitive {
  const { tag, contents } = wholeElement(der)
  return block(tag, contents)
}

export function tagged(tag: number, ...parts: readonly Uint8Array[]): Buffer {
  // Each signature wraps a dozen parts, and asn1js copies each of them several times.
  const length = parts.reduce((sum, part) => sum + part.length, 0)
  const digits: number[] = []
  for (let rest = length; rest > 0; rest >>>= 8) digits.unshift(rest & 0xff)
  const header = length < 0x80 ? [tag, length] : [tag, 0x80 | digits.length, ...digits]
  return Buffer.concat([Uint8Array.from(header), ...parts])
}

export function sequence(...parts: readonly Uint8Array[]): Buffer {
  return tagged(derTags.sequence, ...parts)
}

export function octets(bytes: Uint8Array): Buffer {
  return tagged(derTags.octetString, bytes)
}

const encodedOids = new Map<string, Buffer>()

/** For the identifiers in our own source, which are few. */
export function oid(dotted: string): Buffer {
  const der = encodedOids.get(dotted) ?? encoded(new ObjectIdentifier({ value: dotted }))
  encodedOids.set(dotted, der)
  return Buffer.from(der)
}

export function integer(value: bigint): Buffer {
  return encoded(Integer.fromBigInt(value))
}

/** To the second, and in the form that RFC 5280 and RFC 5652 give for the year. */
export function time(date: Date): Buffer {
  const year = date.getUTCFullYear()
  const Time = year >= 1950 && year < 2050 ? UTCTime : GeneralizedTime
  return encoded(new Time({ valueDate: wholeSeconds(date) }))
}

export function wholeSeconds(date: Date): Date {
  return new Date(date.getTime() - date.getUTCMilliseconds())
}

export function encoded(value: { toBER(): ArrayBuffer }): Buffer {
  return Buffer.from(value.toBER())
}

function block(tag: number, contents: Uint8Array): Primitive {
  const idBlock = { tagClass: (tag >> 6) + 1, tagNumber: tag & 0x1f }
  // A copy: asn1js takes `slice()` for one, which in a Buffer it is not.
  const value = new Primitive({ idBlock, valueHex: new Uint8Array(contents) })
  value.idBlock.isConstructed = (tag & constructedBit) !== 0
  return value
}

// The two kinds of value that have a notation of their own in a requirement.

/** The content of a DER OID. Undefined if the text is no OID. */
export function encodeOid(dotted: string): Buffer | undefined {
  if (!/^(?:[01]\.[1-3]?\d|2\.\d{1,40})(?:\.\d{1,40}){0,62}$/.test(dotted)) return undefined
  const [first = 0n, second = 0n, ...rest] = dotted.split('.').map(BigInt)
  return Buffer.from([first * 40n + second, ...rest].flatMap(base128))
}

function base128(arc: bigint): number[] {
  const digits = [Number(arc & 127n)]
  for (let rest = arc >> 7n; rest > 0n; rest >>= 7n) digits.unshift(Number(rest & 127n) | 128)
  return digits
}

/** Undefined unless `encodeOid` gives the same bytes back. */
export function decodeOid(bytes: Uint8Array): string | undefined {
  const longest = 64 * 20
  const arcs = []
  let arc = 0n
  for (const byte of bytes.subarray(0, longest)) {
    arc = (arc << 7n) | BigInt(byte & 127)
    if (byte >= 128) continue
    arcs.push(arc)
    arc = 0n
  }
  const [joined = 0n, ...rest] = arcs
  const first = joined < 80n ? joined / 40n : 2n
  const dotted = [first, joined - first * 40n, ...rest].join('.')
  return encodeOid(dotted)?.equals(bytes) ? dotted : undefined
}

/** `YYYYMMDDHHMMSSZ`. */
export function formatTimestamp(date: Date): string {
  return date.toISOString().replace(/[-T:]|\.\d+/g, '')
}

export function parseTimestamp(text: string): Date | undefined {
  const parts = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z$/
  if (!parts.test(text)) return undefined
  const date = new Date(text.replace(parts, '$1-$2-$3T$4:$5:$6Z'))
  return !Number.isNaN(date.getTime()) && formatTimestamp(date) === text ? date : undefined
}

export type { DerElement as Element } // renamed
export { derTags as tags, malformedDer as malformed } // renamed

/**
 * Reads BER one level at a time, keeping each element's own bytes. Decoding a whole signature with
 * asn1js takes milliseconds, nearly all of them in certificates that have been seen before, and it
 * overlooks lengths that disagree with their contents.
 */
import { BaseStringBlock, fromBER, ObjectIdentifier, UTCTime } from 'asn1js'
import { asBuffer } from '../core/bytes.js'
import { damaged, type MachsealError } from '../core/error.js'

export const tags = {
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
const deepestIndefinite = 16

export interface Element {
  readonly tag: number
  /** With the tag and length. */
  readonly bytes: Buffer
  readonly contents: Buffer
}

export function malformed(): MachsealError {
  return damaged('The ASN.1 structure is malformed')
}

/** The element at the start of `input`, whatever follows it. */
export function firstElement(input: Uint8Array, depth = 0): Element {
  const bytes = asBuffer(input)
  const [tag, form] = bytes
  if (!tag || form === undefined) throw malformed()
  const lengthBytes = Math.max(form - indefiniteForm, 0)
  const start = 2 + lengthBytes
  if (lengthBytes > 4 || start > bytes.length) throw malformed()
  if (form !== indefiniteForm) {
    const end = start + (lengthBytes > 0 ? bytes.readUIntBE(2, lengthBytes) : form)
    if (end > bytes.length) throw malformed()
    return { tag, bytes: bytes.subarray(0, end), contents: bytes.subarray(start, end) }
  }
  if (!(tag & constructedBit) || depth === deepestIndefinite) throw malformed()
  let end = start
  while (bytes[end] !== 0 || bytes[end + 1] !== 0) {
    end += firstElement(bytes.subarray(end), depth + 1).bytes.length
  }
  return { tag, bytes: bytes.subarray(0, end + 2), contents: bytes.subarray(start, end) }
}

/** The one element that `bytes` holds. */
export function wholeElement(bytes: Uint8Array): Element {
  const element = firstElement(bytes)
  if (element.bytes.length !== bytes.length) throw malformed()
  return element
}

/** The one element that `bytes` holds before any zeros that fill the room reserved for it. */
export function paddedElement(bytes: Uint8Array): Element {
  const element = firstElement(bytes)
  if (bytes.subarray(element.bytes.length).some(Boolean)) throw malformed()
  return element
}

export function expectTag(element: Element | undefined, tag: number): Element {
  if (element?.tag !== tag) throw malformed()
  return element
}

export function childrenOf(element: Element | undefined, tag: number = tags.sequence): Element[] {
  const children: Element[] = []
  let rest = expectTag(element, tag).contents
  while (rest.length > 0) {
    const child = firstElement(rest)
    children.push(child)
    rest = rest.subarray(child.bytes.length)
  }
  return children
}

export function onlyChild(element: Element | undefined, tag: number): Element {
  const [child, extra] = childrenOf(element, tag)
  if (!child || extra) throw malformed()
  return child
}

/** Removes an optional field from the front of a structure's fields. */
export function takeIf(fields: Element[], tag: number): Element | undefined {
  return fields[0]?.tag === tag ? fields.shift() : undefined
}

export function readOctets(element: Element | undefined): Buffer {
  if (element?.tag !== (tags.octetString | constructedBit)) {
    return expectTag(element, tags.octetString).contents
  }
  const pieces = childrenOf(element, element.tag)
  return Buffer.concat(pieces.map((piece) => expectTag(piece, tags.octetString).contents))
}

export function readSmallInteger(element: Element | undefined): number {
  const { contents } = expectTag(element, tags.integer)
  if (contents.length < 1 || contents.length > 6) throw malformed()
  return contents.readIntBE(0, contents.length)
}

/** Each signature names the same few dozen, and asn1js takes long over each. */
const knownOids = new Map<string, string>()
const mostKnownOids = 256

export function readOid(element: Element | undefined): string {
  const key = element?.bytes.toString('latin1') ?? ''
  const known = knownOids.get(key)
  if (known) return known
  const value = decode(element)
  if (!(value instanceof ObjectIdentifier)) throw malformed()
  if (knownOids.size < mostKnownOids) knownOids.set(key, value.getValue())
  return value.getValue()
}

export function readText(element: Element | undefined): string {
  const value = decode(element)
  if (!(value instanceof BaseStringBlock)) throw malformed()
  return value.getValue()
}

/** UTCTime or GeneralizedTime. */
export function readTime(element: Element | undefined): Date {
  const value = decode(element)
  const time = value instanceof UTCTime ? value.toDate() : undefined
  if (!time || Number.isNaN(time.getTime())) throw malformed()
  return time
}

function decode(element: Element | undefined): unknown {
  if (!element || element.tag & constructedBit) throw malformed()
  try {
    const { offset, result } = fromBER(element.bytes, { parseEmbedded: false })
    return offset < 0 || result.error ? undefined : result
  } catch {
    // asn1js reports most faults in its result, but throws for some times and strings.
    throw malformed()
  }
}

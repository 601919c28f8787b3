/** Writes DER from parts that are already encoded, so that they keep their bytes. */
import { GeneralizedTime, Integer, ObjectIdentifier, Primitive, UTCTime } from 'asn1js'
import { constructedBit, tags, wholeElement } from './ber.js'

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
  return tagged(tags.sequence, ...parts)
}

export function octets(bytes: Uint8Array): Buffer {
  return tagged(tags.octetString, bytes)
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

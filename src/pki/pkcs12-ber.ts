import {
  type AsnType,
  Constructed,
  fromBER,
  Integer,
  ObjectIdentifier,
  OctetString,
  Primitive,
} from 'asn1js'
import { MachsealError } from '../core/error.js'

/** A value that a damaged file may lack. */
export type Field = AsnType | undefined

export function damagedKeyFile(): MachsealError {
  return new MachsealError('bad-credentials', 'The key file is damaged or cut short', {
    hint: 'Export it again. For a secret, paste the whole output of `base64 < FILE`.',
  })
}

/** Undefined unless the bytes are exactly one SEQUENCE, as those from a wrong key are not. */
export function parseSequence(bytes: Uint8Array): Field {
  try {
    const { offset, result } = fromBER(bytes, { maxNodes: 200_000 })
    return bytes[0] === 0x30 && offset === bytes.length ? result : undefined
  } catch {
    return undefined
  }
}

export function fieldsOf(field: Field): AsnType[] {
  if (field instanceof Constructed) return field.valueBlock.value
  throw damagedKeyFile()
}

/** BER may split a string into pieces, as Java and NSS do. */
export function octetsOf(field: Field): Uint8Array {
  if (
    field instanceof Constructed ||
    (field instanceof OctetString && field.idBlock.isConstructed)
  ) {
    return Buffer.concat(field.valueBlock.value.map(octetsOf))
  }
  if (field instanceof OctetString || field instanceof Primitive)
    return field.valueBlock.valueHexView
  throw damagedKeyFile()
}

export function oidOf(field: Field): string {
  if (field instanceof ObjectIdentifier) return field.getValue()
  throw damagedKeyFile()
}

export function countOf(field: Field): number {
  const count = field instanceof Integer ? Number(field.toBigInt()) : 0
  if (count < 1) throw damagedKeyFile()
  return count
}

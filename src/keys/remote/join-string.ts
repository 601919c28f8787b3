// rcodesign's session join string: the CBOR array [scheme, [x, y, z]], as unpadded base64url or in
// a PEM block.
import { decodeFirst, encode } from 'cborg'
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'

const bytes = v.custom<Uint8Array>((value) => value instanceof Uint8Array)
/** The salt becomes part of HKDF's info, which Node limits to 1,024 bytes. */
const salt = v.pipe(bytes, v.maxLength(256))
export const sessionId = v.pipe(v.string(), v.regex(/^[\w-]{1,128}$/))

const joinString = v.union([
  // The session's id, a salt, and A's SPAKE2 message.
  v.strictTuple([v.literal('sharedsecret0'), v.strictTuple([sessionId, salt, bytes])]),
  // An AES key under RSA-OAEP, the RSA key's SPKI, and the rest under the AES key.
  v.strictTuple([v.literal('publickey0'), v.strictTuple([bytes, bytes, bytes])]),
])

export type JoinString = v.InferOutput<typeof joinString>

export function damagedJoinString(): MachsealError {
  return new MachsealError('usage', 'The join string is damaged or cut short', {
    hint: 'Copy the whole command from the log of the waiting job.',
  })
}

export function encodeJoinString(join: JoinString): string {
  return asBuffer(encode(join)).toString('base64url')
}

/** Line breaks and spaces from a wrapped log do no harm. */
export function parseJoinString(text: string): JoinString {
  enforceLimit('joinCharacters', text.length)
  const digits = text.replace(/^\s*#.*|-----(BEGIN|END) SESSION JOIN STRING-----/gm, '')
  return parseCbor(joinString, Buffer.from(digits.replace(/[\s"']/g, ''), 'base64url'))
}

/** Only the first value is decoded, because rcodesign leaves stray bytes after it. */
export function parseCbor<Schema extends v.GenericSchema>(
  schema: Schema,
  encoded: Uint8Array,
): v.InferOutput<Schema> {
  try {
    return v.parse(schema, decodeFirst(encoded)[0])
  } catch {
    throw damagedJoinString()
  }
}

// What a job and the holder of a key send to each other, through a relay or over HTTP. Every
// message is one JSON object, with bytes as padded base64.

import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { phrase, type Text } from '../../core/phrase.js'
import { asPrivateUrl } from '../../core/url.js'

export const bytes = v.pipe(
  v.string(),
  v.rawTransform(({ dataset: { value }, addIssue }): Uint8Array => {
    const decoded = Buffer.from(value, 'base64')
    if (decoded.toString('base64') !== value) addIssue()
    return decoded
  }),
)

export function toWire(message: object): string {
  return JSON.stringify(withBase64(message))
}

/** Undefined if the text is not such a message. */
export function fromWire<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | undefined {
  const { most } = limits.remoteValues
  if (text.split(/[[{,]/, most + 1).length > most) return undefined
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text)
  return parsed.success ? parsed.output : undefined
}

/**
 * JSON on one line. Control characters and invisible characters are escaped, so it is safe to
 * print.
 */
export function quoted(value: unknown): string {
  return JSON.stringify(value).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  )
}

/**
 * Text from the other end, cut short and cleared of control characters so that our messages can
 * quote it.
 */
export const peerText = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, 1000).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')),
)

/**
 * A JSON replacer cannot do this: `Buffer.toJSON` runs before it, and makes an array of every byte.
 */
function withBase64(value: unknown): unknown {
  if (value instanceof Uint8Array) return asBuffer(value).toString('base64')
  if (Array.isArray(value)) return value.map(withBase64)
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withBase64(item)]))
}

/** The most signing requests that a job may have unanswered. */
export const mostRequestsAtOnce = 32

const hash = v.picklist(['sha1', 'sha256', 'sha384', 'sha512'])
const path = v.pipe(v.string(), v.maxLength(4096))

const subject = v.variant('kind', [
  v.object({
    kind: v.literal('code'),
    path,
    codeDirectories: v.array(bytes),
    entitlements: v.optional(v.object({ xml: bytes, der: bytes })),
  }),
  v.object({ kind: v.literal('package'), path, compressedToc: bytes }),
])

/**
 * A certificate that the holder of the key can sign with. The defaults are for rcodesign, which
 * sends only the certificate and perhaps a chain.
 */
export const offer = v.object({
  certificate: bytes,
  chain: v.optional(v.pipe(v.array(bytes), v.maxLength(limits.certificates.most)), []),
  purpose: v.optional(v.picklist(['code', 'package'])),
  hashes: v.optional(v.array(hash), ['sha256']),
})

export type Offer = v.InferOutput<typeof offer>

export const signRequest = v.object({ message: bytes, hash, subject })

/** The signing server's routes, below its URL. */
export const routes = { session: '/v1/session', sign: '/v1/sign', health: '/health' } as const

/** True if the URL uses TLS or is on loopback, and has no user, password or fragment. */
export function isProtected(text: string, scheme: 'ws' | 'http'): boolean {
  const url = asPrivateUrl(text, scheme)
  return url !== undefined && !url.username && !url.password && !url.hash
}

export function protectedUrl(text: string, scheme: 'ws' | 'http', option: Text): URL {
  if (isProtected(text, scheme)) return new URL(text)
  throw new MachsealError('usage', phrase`${option} must be a ${scheme}s:// URL`, {
    hint: `Plain ${scheme}:// is only for 127.0.0.1, [::1] and localhost. Leave out any user, password or #fragment.`,
  })
}

/**
 * The `aud` claim of a token for a signing server. It is the URL without a final slash or query.
 */
export function audienceOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/$/, '')
}

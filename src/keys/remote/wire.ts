// Every message of the relay, of its peers and of the signing server is one JSON object, with bytes
// as padded base64.
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import { limits } from '../../core/limits.js'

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

/** JSON on one line, with nothing in it that a terminal would obey or hide. */
export function quoted(value: unknown): string {
  return JSON.stringify(value).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  )
}

/** Words of the other end, fit to stand in a message of ours. */
export const remark = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, 1000).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')),
)

/** A replacer would not do: `Buffer.toJSON` runs before it and makes an array of every byte. */
function withBase64(value: unknown): unknown {
  if (value instanceof Uint8Array) return asBuffer(value).toString('base64')
  if (Array.isArray(value)) return value.map(withBase64)
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withBase64(item)]))
}

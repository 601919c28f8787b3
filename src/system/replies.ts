import type { Element } from '@xmldom/xmldom'
import * as v from 'valibot'
import { asBuffer } from '../core/bytes.js'
import { Retry } from '../core/context.js'

const longestQuote = 500

/** Undefined unless the body is JSON of that shape. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  body: Uint8Array,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), asBuffer(body).toString())
  return result.success ? result.output : undefined
}

/** The root element, or undefined unless the body is XML. */
export async function readXml(body: Uint8Array): Promise<Element | undefined> {
  const { DOMParser, onWarningStopParsing } = await import('@xmldom/xmldom')
  try {
    const parser = new DOMParser({ onError: onWarningStopParsing })
    // S3 sends spaces to hold the connection open while it joins parts.
    const text = asBuffer(body).toString().trim()
    return parser.parseFromString(text, 'text/xml').documentElement ?? undefined
  } catch {
    return undefined
  }
}

export function textOf(parent: Element, name: string): string {
  return parent.getElementsByTagName(name)[0]?.textContent ?? ''
}

/** Gateways and proxies answer 200 with a web page, or with half a body. */
export const unreadable = new Retry('sent a reply that cannot be read')

/** A server's words as one short line. A server may echo what it was sent, hence `secrets`. */
export function quote(words: string, secrets: readonly string[] = []): string {
  const line = secrets
    .reduce((text, secret) => text.replaceAll(secret, '***'), words)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  // Whole words only: half a secret would get past the masking.
  return line.length > longestQuote ? line.slice(0, longestQuote).replace(/\S*$/, '…') : line
}

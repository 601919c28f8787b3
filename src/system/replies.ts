// Reads what a web service answers: its JSON or XML, its error text, and the time on its clock.

import * as v from 'valibot'
import { asBuffer } from '../core/bytes.js'
import { type Context, type HttpResponse, Retry } from '../core/context.js'
import type { Element } from '../formats/xml.js'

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
  const { parseXml } = await import('../formats/xml.js')
  // S3 sends spaces to hold the connection open while it joins parts.
  const text = asBuffer(body).toString().trim()
  // This character stands for bytes that were not UTF-8, so the body was damaged.
  if (text.includes('\ufffd')) return undefined
  try {
    return parseXml(Buffer.from(text), 'The reply')
  } catch {
    return undefined
  }
}

/** The text of the first element called `name` at any depth, or '' if there is none. */
export function descendantText(parent: Element, name: string): string {
  return parent.getElementsByTagName(name)[0]?.textContent ?? ''
}

/** This is worth another try: a gateway or proxy may answer 200 with a web page or half a body. */
export const unreadableReply = new Retry('sent a reply that cannot be read')

/** A server's text as one short line. `secrets` are masked, as a server may echo the request. */
export function quoteReply(words: string, secrets: readonly string[] = []): string {
  const line = secrets
    .reduce((text, secret) => text.replaceAll(secret, '***'), words)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  // Cut between words, because half of a secret would not be recognised and masked later.
  return line.length > longestQuote ? line.slice(0, longestQuote).replace(/\S*$/, '…') : line
}

const clockToleranceMilliseconds = 30_000

export const wrongClock = new Retry('keeps another time than this machine')

/** The time to sign requests with. It is this machine's, until a service shows that to be wrong. */
export interface ServiceClock {
  now(): Date
  /**
   * Adopts the time in the Date header of a refused request. Returns false, and changes nothing, if
   * that time is close to `signedAt`, since the clock was then not the reason for the refusal.
   */
  correct(refusal: HttpResponse, signedAt: Date): boolean
}

export function serviceClock(context: Pick<Context, 'now'>): ServiceClock {
  let offset = 0
  return {
    now: () => new Date(context.now().getTime() + offset),
    correct({ headers }, signedAt) {
      const theirs = Date.parse(headers.date ?? '')
      const differs = Math.abs(theirs - signedAt.getTime()) > clockToleranceMilliseconds
      if (differs) offset = theirs - context.now().getTime()
      return differs
    },
  }
}

/** A time as AWS signs it: 20260102T030405Z. */
export function amzDate(time: Date): string {
  return time.toISOString().replace(/[:-]|\.\d+/g, '')
}

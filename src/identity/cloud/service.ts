// What the key services have in common: JSON over HTTPS, and logins that expire.

import { createPublicKey, type KeyObject } from 'node:crypto'
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import { type Context, type HttpRequest, type HttpResponse, Retry } from '../../core/context.js'
import { type ErrorCode, inFile, MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { decodeText } from '../../core/text.js'
import { asPrivateUrl } from '../../core/url.js'
import { readSettingsFile } from '../../system/files.js'
import { quote, unreadable } from '../../system/replies.js'
import { type ServiceClock, wrongClock } from '../../system/service-clock.js'

/** Well inside each vendor's quota, and enough that distance costs a large app one round trip. */
export const concurrency = 256
const timeoutSeconds = 20

export interface Refusal {
  readonly words: string
  /** Without it, the HTTP status decides. */
  readonly kind?: 'denied' | 'missing' | 'throttled'
}

export interface Service {
  /** For messages: "AWS KMS". */
  readonly name: string
  /** What to do if it denies a request. */
  readonly hint: string
  /** Reads the body of an error. */
  readonly refusal: v.GenericSchema<unknown, Refusal>
  /** The default is JSON. */
  parse?(text: string): unknown
}

export interface Call<T> {
  /** `now` is by the `clock`. */
  request(now: Date): HttpRequest | Promise<HttpRequest>
  /** For a request that is signed with its time, which the service may correct. */
  readonly clock?: ServiceClock
  readonly reply: v.GenericSchema<unknown, T>
  readonly signal?: AbortSignal
}

const codes: Readonly<Record<string, ErrorCode>> = {
  denied: 'bad-credentials',
  missing: 'no-identity',
}
const kindsByStatus: Readonly<Record<number, Refusal['kind']>> = {
  401: 'denied',
  403: 'denied',
  404: 'missing',
  // A node of Vault that has not yet heard of the token.
  412: 'throttled',
}

export function ask<T>(service: Service, call: Call<T>, context: Context): Promise<T> {
  const { name, parse = JSON.parse } = service
  const { clock, signal } = call
  let signedAt: Date
  function request(): HttpRequest | Promise<HttpRequest> {
    signedAt = (clock ?? context).now()
    return call.request(signedAt)
  }
  function bodyAs<Shape>(
    schema: v.GenericSchema<unknown, Shape>,
    body: Uint8Array,
  ): Shape | undefined {
    try {
      return v.parse(schema, parse(asBuffer(body).toString()))
    } catch {
      return undefined
    }
  }
  function read(response: HttpResponse): T | Retry {
    const { status, body } = response
    if (status === 200) return bodyAs(call.reply, body) ?? unreadable
    const { words = '', kind = kindsByStatus[status] } = bodyAs(service.refusal, body) ?? {}
    if (kind === 'throttled') return new Retry('is throttling requests')
    if (kind === 'denied' && clock?.correct(response, signedAt)) return wrongClock
    const said = quote(words)
    const message = `${name} refused (HTTP ${status})${said && `: ${said}`}`
    throw new MachsealError(codes[kind ?? ''] ?? 'signer-failed', message, {
      hint: kind === 'denied' ? service.hint : 'Check the key’s URI, and that the key is enabled.',
    })
  }
  const maxBytes = limits.keyReplyBytes.most
  return context.http({ service: name, request, signal, read, timeoutSeconds, maxBytes })
}

type Headers = Readonly<Record<string, string>>

/** A GET, or with a body a POST. */
export function jsonRequest(url: string, headers: Headers, body?: object): HttpRequest {
  if (!body) return { url, method: 'GET', headers }
  const all = { 'content-type': 'application/json', ...headers }
  return { url, method: 'POST', headers: all, body: JSON.stringify(body) }
}

export function formRequest(url: string, fields: Headers): HttpRequest {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' }
  return { url, method: 'POST', headers, body: String(new URLSearchParams(fields)) }
}

export function bytesIn(encoding: 'base64' | 'base64url'): v.GenericSchema<string, Buffer> {
  return v.pipe(
    v.string(),
    v.transform((text) => Buffer.from(text, encoding)),
  )
}

export function publicKeyOf(
  key: Parameters<typeof createPublicKey>[0],
  service: Service,
): KeyObject {
  try {
    return createPublicKey(key)
  } catch {
    throw unfitKey(service, 'is not an RSA or ECDSA key')
  }
}

export function unfitKey({ name }: Service, problem: string): MachsealError {
  return new MachsealError('bad-credentials', `The key in ${name} ${problem}`, {
    hint: 'Apple takes an RSA key of 2048 bits that signs with PKCS#1 v1.5 and SHA-256.',
  })
}

export function badUri(option: string, form: string): MachsealError {
  return new MachsealError('usage', `${option} is not a well-formed URI`, {
    hint: `Write it as ${form}`,
  })
}

export function isLoopbackHost(host: string): boolean {
  return asPrivateUrl(`http://${host}`) !== undefined
}

/** A URL that will be sent secrets. This also keeps every metadata address out of reach. */
export function privateUrl(text: string, source: string): string {
  const url = asPrivateUrl(text)
  if (url) return url.href.replace(/\/$/, '')
  throw new MachsealError('usage', `${source} is not an https URL`, {
    hint: 'Write it as https://HOST. Plain http is for loopback addresses only.',
  })
}

/** The host in a key's URI. Emulators on loopback have no TLS. */
export function hostUrl(host: string, option: string): string {
  return privateUrl(`${isLoopbackHost(host) ? 'http' : 'https'}://${host}`, `The host in ${option}`)
}

/** The first of these variables that is set. */
export function variable({ env }: Context, ...names: readonly string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean)
}

/** The URL in the first of these variables that is set. */
export function endpoint(context: Context, ...names: readonly string[]): string | undefined {
  const name = names.find((one) => variable(context, one))
  return name && privateUrl(variable(context, name) ?? '', name)
}

export function textIn(path: string): string {
  return inFile(path, () => decodeText(readSettingsFile(path)).trim())
}

/** Masks a credential that goes into a header, where only printable ASCII may stand. */
export function credential(value: string, context: Context): string {
  context.secret(value)
  if (/^[!-~]+$/.test(value)) return value
  throw new MachsealError(
    'bad-credentials',
    'A cloud credential is empty or holds stray characters',
    {
      hint: 'Copy it again, with no spaces or line breaks.',
    },
  )
}

export interface Login<T> {
  readonly value: T
  /** Absent if it cannot be renewed. */
  readonly seconds?: number
}

/** One login for all requests, made again half-way through its life: a server runs for days. */
export function renewing<T>(logIn: () => Promise<Login<T>>, context: Context): () => Promise<T> {
  let current: Promise<T> | undefined
  let renewAt = Number.POSITIVE_INFINITY
  async function renew(): Promise<T> {
    const started = context.now().getTime()
    renewAt = Number.POSITIVE_INFINITY
    try {
      const { value, seconds } = await logIn()
      if (seconds) renewAt = started + seconds * 500
      return value
    } catch (error) {
      renewAt = started
      throw error
    }
  }
  return () => {
    if (!current || context.now().getTime() >= renewAt) current = renew()
    return current
  }
}

// Asking a key service, and reading its refusals.
import { createPublicKey, type KeyObject } from 'node:crypto'
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import { type Context, type HttpRequest, type HttpResponse, Retry } from '../../core/context.js'
import { type ErrorCode, MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { quote, unreadable } from '../../system/replies.js'
import { type ServiceClock, wrongClock } from '../../system/service-clock.js'

/** Well inside each vendor's quota, and enough that distance costs a large app one round trip. */
export const concurrency = 256
const timeoutSeconds = 20

export interface Refusal {
  readonly words: string
  /** Without it, the HTTP status decides. */
  readonly kind?: 'denied' | 'missing' | 'passing'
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
  412: 'passing',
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
    if (kind === 'passing') return new Retry('is throttling requests, or is not ready')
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

/** A GET of `path`, or with a body a POST. */
type JsonApi = <T>(
  path: string,
  reply: v.GenericSchema<unknown, T>,
  body?: object,
  signal?: AbortSignal,
) => Promise<T>

/** `headers` are asked for at each attempt, so that a login can be renewed. */
export function jsonApi(
  service: Service,
  urlOf: (path: string) => string,
  headers: () => Promise<Headers>,
  context: Context,
): JsonApi {
  return (path, reply, body, signal) => {
    const request = async (): Promise<HttpRequest> =>
      jsonRequest(urlOf(path), await headers(), body)
    return ask(service, { request, reply, signal }, context)
  }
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

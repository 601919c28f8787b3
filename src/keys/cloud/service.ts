// What the cloud key services share: finding their URLs and settings, calling them, and reading
// their errors.

import { createPublicKey, type KeyObject } from 'node:crypto'
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import {
  type Context,
  type HttpCall,
  type HttpRequest,
  type HttpResponse,
  Retry,
} from '../../core/context.js'
import { type ErrorCode, inFile, MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { phrase, type Text } from '../../core/phrase.js'
import { decodeText } from '../../core/text.js'
import { asPrivateUrl } from '../../core/url.js'
import { quoteReply, type ServiceClock, unreadableReply, wrongClock } from '../../system/replies.js'
import { readKeyFile } from '../material.js'

/**
 * Requests at once. This is well within each vendor's quota, and lets a large app be signed in
 * about one round trip.
 */
export const concurrency = 256
const timeoutSeconds = 20

export interface Refusal {
  readonly words: string
  /** If absent, the HTTP status decides the kind. */
  readonly kind?: 'denied' | 'missing' | 'temporary'
}

export interface CloudService {
  /** For messages: "AWS KMS". */
  readonly name: string
  /** What to do if it denies a request. */
  readonly hint: string
  /** Reads the body of an error. */
  readonly refusal: v.GenericSchema<unknown, Refusal>
  /** Parses the body of a reply. By default it is read as JSON. */
  parse?(text: string): unknown
  /** How to reach a service that users run themselves. */
  readonly connection?: Pick<HttpCall<unknown>, 'authorities' | 'followsRedirects' | 'hint'>
}

export interface CloudCall<T> {
  /** `now` comes from `clock`, if there is one. */
  request(now: Date): HttpRequest | Promise<HttpRequest>
  /** For requests whose signature includes the time. The service's reply can correct this clock. */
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
  // Vault answers 412 from a node that has not yet learned of a new token.
  412: 'temporary',
}

export function callService<T>(
  service: CloudService,
  call: CloudCall<T>,
  context: Context,
): Promise<T> {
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
    if (status === 200) return bodyAs(call.reply, body) ?? unreadableReply
    const { words = '', kind = kindsByStatus[status] } = bodyAs(service.refusal, body) ?? {}
    if (kind === 'temporary') return new Retry('is throttling requests, or is not ready')
    if (kind === 'denied' && clock?.correct(response, signedAt)) return wrongClock
    const said = quoteReply(words)
    const message = `${name} refused (HTTP ${status})${said && `: ${said}`}`
    throw new MachsealError(codes[kind ?? ''] ?? 'signer-failed', message, {
      hint: kind === 'denied' ? service.hint : 'Check the key’s URI, and that the key is enabled.',
    })
  }
  const maxBytes = limits.keyReplyBytes.most
  const explain = ({ body }: HttpResponse): string =>
    quoteReply(bodyAs(service.refusal, body)?.words ?? '')
  return context.http({
    ...service.connection,
    service: name,
    request,
    signal,
    read,
    explain,
    timeoutSeconds,
    maxBytes,
  })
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

/** `headers` is called for each attempt, so that a login can be renewed. */
export function jsonApi(
  service: CloudService,
  urlOf: (path: string) => string,
  headers: () => Promise<Headers>,
  context: Context,
): JsonApi {
  return (path, reply, body, signal) => {
    const request = async (): Promise<HttpRequest> =>
      jsonRequest(urlOf(path), await headers(), body)
    return callService(service, { request, reply, signal }, context)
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
  service: CloudService,
): KeyObject {
  try {
    return createPublicKey(key)
  } catch {
    throw unfitKey(service, 'is not an RSA or ECDSA key')
  }
}

export function unfitKey({ name }: CloudService, problem: string): MachsealError {
  return new MachsealError('bad-credentials', `The key in ${name} ${problem}`, {
    hint: 'Apple takes an RSA key of 2048 bits that signs with PKCS#1 v1.5 and SHA-256.',
  })
}

export function badUri(option: Text, form: string): MachsealError {
  return new MachsealError('usage', phrase`${option} is not a well-formed URI`, {
    hint: `Write it as ${form}`,
  })
}

export function isLoopbackHost(host: string): boolean {
  return asPrivateUrl(`http://${host}`) !== undefined
}

/**
 * Checks a URL that will be sent secrets. Refusing plain http also rules out the metadata addresses
 * of clouds.
 */
export function privateUrl(text: string, source: Text): string {
  const url = asPrivateUrl(text)
  if (url) return url.href.replace(/\/$/, '')
  throw new MachsealError('usage', phrase`${source} is not an https URL`, {
    hint: 'Write it as https://HOST. Plain http is for loopback addresses only.',
  })
}

/**
 * The URL for the host in a key's URI. A loopback host gets plain http, since emulators have no
 * TLS.
 */
export function hostUrl(host: string, option: Text): string {
  return privateUrl(
    `${isLoopbackHost(host) ? 'http' : 'https'}://${host}`,
    phrase`The host in ${option}`,
  )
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

export function readTextFile(path: string, context: Context): string {
  return inFile(path, () => decodeText(readKeyFile(path, context)).trim())
}

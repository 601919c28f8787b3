// Requests to the Notary API of App Store Connect: their tokens, and what their errors mean.

import * as v from 'valibot'
import { asBuffer } from '../core/bytes.js'
import { type Context, type HttpResponse, Retry } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { ApiKey } from '../keys/api-key.js'
import {
  quoteReply,
  readJson,
  serviceClock,
  unreadableReply,
  wrongClock,
} from '../system/replies.js'
import { privateBaseUrl } from './service.js'

// Apple refuses a token from the future, and one that lasts over 20 minutes.
const secondsBefore = 60
const secondsAfter = 600
/** App Store Connect now and then refuses a good token, so one 401 does not condemn a key. */
const mostRefusals = 4

async function mintToken({ key, id, issuer }: ApiKey, now: Date): Promise<string> {
  const { SignJWT } = await import('jose/jwt/sign')
  const seconds = Math.floor(now.getTime() / 1000)
  return new SignJWT(issuer ? { iss: issuer } : { sub: 'user' })
    .setProtectedHeader({ alg: 'ES256', kid: id, typ: 'JWT' })
    .setAudience('appstoreconnect-v1')
    .setIssuedAt(seconds - secondsBefore)
    .setExpirationTime(seconds + secondsAfter)
    .sign(key)
}

export const notaryPath = '/notary/v2'
const appleHost = 'https://appstoreconnect.apple.com'

export const outageHint =
  'Check the network, any proxy and https://developer.apple.com/system-status/, then run this again.'

/**
 * Makes one request to the Notary API, a POST if it has a body. Resolves to the reply's `data`, or
 * to undefined for a 404.
 */
export type NotaryApi = <Schema extends v.GenericSchema>(
  path: string,
  data: Schema,
  options?: {
    readonly body?: object
    readonly signal?: AbortSignal
    /**
     * The result for a 404 that has the notary's own error body. A 404 from a wrong URL still gives
     * undefined.
     */
    readonly ifNotFound?: v.InferOutput<Schema>
  },
) => Promise<v.InferOutput<Schema> | undefined>

export function notaryApi(apiKey: ApiKey, url: string | undefined, context: Context): NotaryApi {
  const base = privateBaseUrl(flag('notaryUrl'), url ?? appleHost, notaryPath)
  const clock = serviceClock(context)
  let hasKeyWorked = false
  return (path, data, { body, signal, ifNotFound } = {}) => {
    let signedAt: Date
    let token: string
    let corrected = false
    let refusals = 0
    return context.http({
      service: 'The notary',
      hint: outageHint,
      signal,
      async request() {
        // Waiting for a verdict can take longer than a token lasts, so each request gets a new one.
        signedAt = clock.now()
        token = await mintToken(apiKey, signedAt)
        context.secret(token)
        return {
          url: base + path,
          method: body ? 'POST' : 'GET',
          headers: {
            authorization: `Bearer ${token}`,
            accept: 'application/json',
            ...(body && { 'content-type': 'application/json' }),
          },
          body: body && JSON.stringify(body),
        }
      },
      read(response) {
        const { status } = response
        if (status < 300) {
          const reply = readJson(v.object({ data }), response.body)
          hasKeyWorked ||= reply !== undefined
          return reply?.data ?? unreadableReply
        }
        if (status === 404) {
          if (errorIn(response.body) === undefined) return undefined
          hasKeyWorked = true
          return ifNotFound
        }
        if (status === 401) refusals++
        if (status === 401 && !corrected && clock.correct(response, signedAt)) {
          corrected = true
          return wrongClock
        }
        // Once the key has worked, refusals that go on end as an outage, which a wait outlasts.
        if (status === 401 && hasKeyWorked) {
          return new Retry('answered HTTP 401 to a key that it had accepted')
        }
        if (status === 401 && refusals < mostRefusals) return new Retry('answered HTTP 401')
        throw refusal(status, quoteReply(wordsOf(response), [token]), apiKey)
      },
    })
  }
}

const text = v.nullish(v.string(), '')
const seenErrors = v.object({
  errors: v.array(v.object({ code: text, title: text, detail: text })),
})
const documentedError = v.object({ name: text, description: v.string() })

/**
 * The text of a notary error, or undefined if the body is none. The errors that Apple sends have
 * another shape than those that it documents, so both are read.
 */
function errorIn(body: Uint8Array): string | undefined {
  const seen = readJson(seenErrors, body)?.errors
  if (seen) {
    return seen
      .map(({ code, title, detail }) => `${title} ${detail} ${code && `(${code})`}`)
      .join(' ')
  }
  const error = readJson(documentedError, body)
  return error && `${error.description} ${error.name && `(${error.name})`}`
}

function wordsOf({ status, body }: HttpResponse): string {
  const words = errorIn(body) ?? asBuffer(body).toString()
  return /^\s*(<|$)/.test(words) ? `HTTP ${status}` : words
}

function refusal(status: number, words: string, { issuer }: ApiKey): MachsealError {
  if (status === 401) {
    const kind = issuer
      ? phrase`and that ${flag('apiIssuer')} is its team’s; leave the issuer out for an individual key`
      : phrase`and give ${flag('apiIssuer')} if it is a team key: with no issuer it is sent as an individual key`
    return new MachsealError('bad-credentials', `The notary refused the API key: ${words}`, {
      hint: phrase`Check that the key is not revoked, that ${flag('apiKeyId')} is its id, ${kind}.`,
    })
  }
  if (status === 403) {
    return new MachsealError('notary-account', `The notary refused the account: ${words}`, {
      hint: /agreement/i.test(words)
        ? 'The Account Holder must accept the agreement at https://developer.apple.com/account. It can take a while to count.'
        : 'Check that the key is not revoked and has at least the Developer role, and that the membership and its agreements are current.',
    })
  }
  return new MachsealError('service-failed', `The notary refused the request: ${words}`, {
    hint: phrase`It answered HTTP ${status}. Check ${flag('notaryUrl')} and any proxy.`,
  })
}

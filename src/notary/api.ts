import * as v from 'valibot'
import { asBuffer } from '../core/bytes.js'
import type { Context, HttpResponse } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { quote, readJson, unreadable } from '../system/replies.js'
import { serviceClock, wrongClock } from '../system/service-clock.js'
import { type ApiKey, mintToken, requireUsableKey } from './token.js'
import { privateBaseUrl } from './urls.js'

export const notaryPath = '/notary/v2'
const appleHost = 'https://appstoreconnect.apple.com'

export const outageHint =
  'Check the network, any proxy and https://developer.apple.com/system-status/, then run this again.'

/** One request to the Notary API: a POST if it has a body. Gives `data`, or undefined for 404. */
export type NotaryApi = <Schema extends v.GenericSchema>(
  path: string,
  data: Schema,
  options?: { readonly body?: object; readonly signal?: AbortSignal },
) => Promise<v.InferOutput<Schema> | undefined>

export function notaryApi(apiKey: ApiKey, url: string | undefined, context: Context): NotaryApi {
  requireUsableKey(apiKey)
  const base = privateBaseUrl('--notary-url', url ?? appleHost, notaryPath)
  const clock = serviceClock(context)
  return (path, data, { body, signal } = {}) => {
    let signedAt: Date
    let token: string
    let corrected = false
    return context.http({
      service: 'The notary',
      hint: outageHint,
      signal,
      async request() {
        // A wait outlasts any token, so each request has its own.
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
        if (status < 300) return readJson(v.object({ data }), response.body)?.data ?? unreadable
        if (status === 404) return undefined
        if (status === 401 && !corrected && clock.correct(response, signedAt)) {
          corrected = true
          return wrongClock
        }
        throw refusal(status, quote(wordsOf(response), [token]), apiKey)
      },
    })
  }
}

const text = v.nullish(v.string(), '')
const seenError = v.object({ code: text, title: text, detail: text })
const documentedError = v.object({ name: text, description: v.string() })

function wordsOf({ status, body }: HttpResponse): string {
  const seen = readJson(v.object({ errors: v.array(seenError) }), body)?.errors
  const documented = readJson(documentedError, body)
  const plain = asBuffer(body).toString()
  const words = seen
    ? seen.map(({ code, title, detail }) => `${title} ${detail} ${code && `(${code})`}`).join(' ')
    : documented
      ? `${documented.description} ${documented.name && `(${documented.name})`}`
      : plain
  return /^\s*(<|$)/.test(words) ? `HTTP ${status}` : words
}

function refusal(status: number, words: string, { issuer }: ApiKey): MachsealError {
  if (status === 401) {
    const kind = issuer
      ? 'and that --api-issuer is its team’s; leave the issuer out for an individual key'
      : 'and give --api-issuer if it is a team key: with no issuer it is sent as an individual key'
    return new MachsealError('bad-credentials', `The notary refused the API key: ${words}`, {
      hint: `Check that the key is not revoked, that --api-key-id is its id, ${kind}.`,
    })
  }
  if (status === 403) {
    return new MachsealError('notary-account', `The notary refused the account: ${words}`, {
      hint: /agreement/i.test(words)
        ? 'The Account Holder must accept the agreement at https://developer.apple.com/account. It can take a while to count.'
        : 'Check that the key has at least the Developer role, and that the membership and its agreements are current.',
    })
  }
  return new MachsealError('service-failed', `The notary refused the request: ${words}`, {
    hint: `It answered HTTP ${status}. Check --notary-url and any proxy.`,
  })
}

import pLimit from 'p-limit'
import { sameBytes } from '../core/bytes.js'
import { type Context, type HttpResponse, Retry } from '../core/context.js'
import { MachsealError, withDetails } from '../core/error.js'
import { limits } from '../core/limits.js'
import { childrenOf, readSmallInteger, readText, tags, wholeElement } from './ber.js'
import { integer } from './der.js'
import { randomPositive } from './issue.js'
import { encodeTimestampQuery } from './timestamp-messages.js'
import { checkToken, foreignTimestamp, parseToken } from './timestamp-token.js'
import type { Trust } from './trust.js'

/** Plain HTTP, as `codesign` uses: the token proves itself. */
export const appleTimestampUrl = 'http://timestamp.apple.com/ts01'

const mostInFlight = 16
const timeoutSeconds = 15
/** PKIStatus: granted, and granted with modifications. */
const grantedStatuses = [0, 1]

/** Resolves to an RFC 3161 token over the signature value. */
export type Timestamper = (signatureValue: Uint8Array, signal: AbortSignal) => Promise<Uint8Array>

interface TimestampService {
  readonly url: string
  readonly trust: Trust
  /** The code's chain is Apple's, so the token's must be. */
  readonly demandApple: boolean
}

export function timestamper(
  service: TimestampService,
  context: Pick<Context, 'http' | 'now'>,
): Timestamper {
  const limit = pLimit(mostInFlight)
  return (signatureValue, signal) =>
    limit(() => {
      signal.throwIfAborted()
      const nonce = randomPositive()
      return context.http({
        service: 'The timestamp server',
        hint: 'Check the network, any proxy and `--timestamp-url`, then run this again.',
        request: () => ({
          url: service.url,
          method: 'POST',
          headers: { 'content-type': 'application/timestamp-query' },
          body: encodeTimestampQuery(signatureValue, nonce),
        }),
        read: (response) => readReply(response, signatureValue, nonce, service),
        timeoutSeconds,
        // Half, so that the signature that will hold the token is within the limit too.
        maxBytes: limits.cmsBytes.most / 2,
        signal,
      })
    }).catch((error: unknown) => {
      throw withDetails(error, { appleError: 'errSecTimestampServiceNotAvailable' })
    })
}

function readReply(
  { status, body }: HttpResponse,
  signatureValue: Uint8Array,
  nonce: bigint,
  { trust, demandApple }: TimestampService,
): Uint8Array | Retry {
  if (status !== 200) return new Retry(`answered HTTP ${status}`)
  const reply = checkReply(body, signatureValue, nonce, trust)
  if (reply instanceof Retry) return reply
  if (demandApple && !reply.apple) {
    throw new MachsealError('service-failed', foreignTimestamp, {
      hint: 'Leave out `--timestamp-url`. For a test authority, give its root with `--apple-root`.',
    })
  }
  return reply.token
}

function checkReply(
  body: Uint8Array,
  signatureValue: Uint8Array,
  nonce: bigint,
  trust: Trust,
): { token: Uint8Array; apple: boolean } | Retry {
  try {
    const [statusInfo, granted] = childrenOf(wholeElement(body))
    const [status, texts] = childrenOf(statusInfo)
    const code = readSmallInteger(status)
    if (!granted || !grantedStatuses.includes(code)) {
      const words = texts?.tag === tags.sequence ? childrenOf(texts).map(readText) : []
      return new Retry(`refused with status ${code}${words.map(quoted).join('')}`)
    }
    const token = parseToken(granted.bytes)
    const { chain, problems } = checkToken(token, signatureValue, trust)
    if (!token.nonce || !sameBytes(token.nonce, integer(nonce))) {
      problems.push('It answers another request')
    }
    if (problems.length > 0) return new Retry(`sent a bad token (${problems[0]})`)
    return { token: granted.bytes, apple: chain.apple }
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    return new Retry(`sent something other than a timestamp (${error.message})`)
  }
}

/** The server's own words, kept to one line. */
function quoted(text: string): string {
  return ` ${JSON.stringify(text.slice(0, 200))}`
}

// Gets timestamps from an RFC 3161 server, and checks each reply.

import pLimit from 'p-limit'
import { sameBytes } from '../core/bytes.js'
import { type Context, type HttpResponse, Retry } from '../core/context.js'
import { digest } from '../core/digest.js'
import { MachsealError, withDetails } from '../core/error.js'
import { limits } from '../core/limits.js'
import { phrase, quotedFlag } from '../core/phrase.js'
import {
  childrenOf,
  type DerElement,
  derNull,
  derTags,
  derTrue,
  integer,
  octets,
  oid,
  readSmallInteger,
  readText,
  sequence,
  wholeElement,
} from '../formats/der.js'
import { checkToken, notAppleTimestampMessage, parseToken } from './cms-verify.js'
import { randomPositive } from './issue.js'
import { hashOids } from './oids.js'
import type { Trust } from './trust.js'

/** Plain HTTP, as in `codesign`. That is safe because the token is signed. */
export const appleTimestampUrl = 'http://timestamp.apple.com/ts01'

const mostInFlight = 16
const timeoutSeconds = 15
/** Past this, `codesign -d` reports a mismatch of the signing time and the timestamp. */
const mostDriftSeconds = 180
/** PKIFailureInfo, by bit. */
const failureNames = Object.entries({
  badAlg: 0,
  badRequest: 2,
  badDataFormat: 5,
  timeNotAvailable: 14,
  unacceptedPolicy: 15,
  unacceptedExtension: 16,
  addInfoNotAvailable: 17,
  systemFailure: 25,
})
/** PKIStatus: granted, and granted with modifications. */
const grantedStatuses = [0, 1]

/** Resolves to an RFC 3161 token over the signature value. */
export type Timestamper = (signatureValue: Uint8Array, signal: AbortSignal) => Promise<Uint8Array>

interface TimestampService {
  readonly url: string
  readonly trust: Trust
  /**
   * Set when the signing certificate is from Apple, since macOS then accepts only Apple's
   * timestamps.
   */
  readonly demandApple: boolean
}

export function timestamper(
  service: TimestampService,
  context: Pick<Context, 'http' | 'now' | 'report'>,
): Timestamper {
  const limit = pLimit(mostInFlight)
  let hasCompared = false
  function compareClocks(token: Uint8Array): void {
    const seconds = Math.abs(parseToken(token).time.getTime() - context.now().getTime()) / 1000
    if (seconds <= mostDriftSeconds) return
    const message = `This machine’s clock is ${Math.round(seconds)} s from the timestamp server’s. Correct it: it gives the signing time.`
    context.report({ type: 'notice', message })
  }
  return (signatureValue, signal) =>
    limit(async () => {
      signal.throwIfAborted()
      const nonce = randomPositive()
      const token = await context.http({
        service: 'The timestamp server',
        hint: phrase`Check the network, any proxy and ${quotedFlag('timestampUrl')}, then run this again.`,
        request: () => ({
          url: service.url,
          method: 'POST',
          headers: { 'content-type': 'application/timestamp-query' },
          body: encodeTimestampQuery(signatureValue, nonce),
        }),
        read: (response) => readReply(response, signatureValue, nonce, service),
        timeoutSeconds,
        // Half of the limit, so that the signature that will hold the token stays within it too.
        maxBytes: limits.cmsBytes.most / 2,
        signal,
      })
      if (!hasCompared) compareClocks(token)
      hasCompared = true
      return token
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
    throw new MachsealError('service-failed', notAppleTimestampMessage, {
      hint: phrase`Leave out ${quotedFlag('timestampUrl')}. For a test authority, give its root with ${quotedFlag('appleRoot')}.`,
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
    const [status, ...details] = childrenOf(statusInfo)
    const code = readSmallInteger(status)
    if (!granted || !grantedStatuses.includes(code)) {
      return new Retry(`refused with status ${code}${details.flatMap(reasonsIn).join('')}`)
    }
    const token = parseToken(granted.bytes)
    const { chain, problems } = checkToken(token, signatureValue, trust)
    const hasOurNonce = token.nonce && sameBytes(token.nonce, integer(nonce))
    if (!hasOurNonce || token.imprintHash !== 'sha256') problems.push('It answers another request')
    if (problems.length > 0) return new Retry(`sent a bad token (${problems[0]})`)
    return { token: granted.bytes, apple: chain.apple }
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    return new Retry(`sent something other than a timestamp (${error.message})`)
  }
}

/** The reasons in one field of a refusal, which holds either texts or failure bits. */
function reasonsIn(detail: DerElement): string[] {
  if (detail.tag === derTags.sequence) return childrenOf(detail).map(readText).map(quoted)
  const bits = detail.contents.subarray(1)
  return failureNames
    .filter(([, bit]) => (bits[bit >> 3] ?? 0) & (0x80 >> (bit & 7)))
    .map(([name]) => ` (${name})`)
}

/** The server's own words, kept to one line. */
function quoted(text: string): string {
  return ` ${JSON.stringify(text.slice(0, 200))}`
}

/** A TimeStampReq of version 1, which asks for the server's certificates too. */
export function encodeTimestampQuery(signatureValue: Uint8Array, nonce: bigint): Buffer {
  const algorithm = sequence(oid(hashOids.sha256), derNull)
  const imprint = sequence(algorithm, octets(digest('sha256', signatureValue)))
  return sequence(integer(1n), imprint, integer(nonce), derTrue)
}

// What the clients of Apple's services share: checking their URLs, and polling them.

import type { Context } from '../core/context.js'
import { defaults } from '../core/defaults.js'
import { MachsealError } from '../core/error.js'
import { phrase, type Text } from '../core/phrase.js'
import { isPrivate } from '../core/url.js'
import { sleep } from '../system/http.js'

/** The URL that an option gives. A bare host gets `usualPath`. */
export function serviceUrl(option: Text, text: string, usualPath = '/'): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new MachsealError('usage', phrase`${option} is not an http or https URL`, {
      hint: 'Write it as https://HOST/PATH, or leave it out to use Apple’s service.',
    })
  }
  if (url.pathname === '/') url.pathname = usualPath
  return url
}

/** As `serviceUrl`, for a service that is sent secrets. Paths can be appended to the result. */
export function privateBaseUrl(option: Text, text: string, usualPath?: string): string {
  const url = serviceUrl(option, text, usualPath)
  if (!isPrivate(url)) {
    throw new MachsealError('usage', phrase`${option} would send credentials unencrypted`, {
      hint: 'Use https. Plain http is for loopback addresses only.',
    })
  }
  return url.origin + url.pathname.replace(/\/$/, '')
}

/** Escapes all but RFC 3986's unreserved characters, which is the form that S3 signs. */
export function escapeInUrl(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  )
}

/** True for . and .., which a URL takes for a folder or its parent however they are escaped. */
export function isDotSegment(text: string): boolean {
  return text === '.' || text === '..'
}

const longestPollSeconds = 30
const growth = 1.5
const mostGrowth = 6

interface Schedule {
  readonly pollSeconds?: number
  readonly deadline?: Date
}

/**
 * Yields the number of each poll, from 1. The first comes at once, the next after growing delays,
 * and the last at the deadline.
 */
export async function* polls(
  { pollSeconds = defaults.pollSeconds, deadline }: Schedule,
  context: Context,
): AsyncGenerator<number> {
  const longest = Math.max(pollSeconds, Math.min(pollSeconds * mostGrowth, longestPollSeconds))
  for (let count = 1, seconds = pollSeconds; ; count++) {
    yield count
    const left = deadline ? deadline.getTime() - context.now().getTime() : Infinity
    if (left <= 0) return
    await sleep(Math.min(seconds * 1000, left), context.signal)
    seconds = Math.min(seconds * growth, longest)
  }
}

/**
 * A handler for `catch`. It returns the error of an outage, since a later poll may succeed, and
 * throws any other.
 */
export function returnIfOutage(error: unknown): MachsealError {
  if (error instanceof MachsealError && error.code === 'service-failed') return error
  throw error
}

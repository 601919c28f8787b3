import { MachsealError } from '../core/error.js'
import { isPrivate } from '../core/url.js'

/** The URL that an option gives. A bare host gets `usualPath`. */
export function serviceUrl(option: string, text: string, usualPath = '/'): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new MachsealError('usage', `${option} is not an http or https URL`, {
      hint: 'Write it as https://HOST/PATH, or leave it out to use Apple’s service.',
    })
  }
  if (url.pathname === '/') url.pathname = usualPath
  return url
}

/** As `serviceUrl`, for a service that is sent secrets. Paths can be appended to the result. */
export function privateBaseUrl(option: string, text: string, usualPath?: string): string {
  const url = serviceUrl(option, text, usualPath)
  if (!isPrivate(url)) {
    throw new MachsealError('usage', `${option} would send credentials unencrypted`, {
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

/** No escape keeps these as text in a path: they name the folder or its parent. */
export function isDotSegment(text: string): boolean {
  return text === '.' || text === '..'
}

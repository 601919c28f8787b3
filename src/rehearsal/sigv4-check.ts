// AWS Signature Version 4, recomputed without the library that the client signs with.
import { createHmac } from 'node:crypto'
import { unescape as unescapeInUrl } from 'node:querystring'
import { s3Region, type UploadTarget } from '../apple/s3.js'
import { escapeInUrl } from '../apple/urls.js'
import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import type { Call } from './exchange.js'

const mostSkewMilliseconds = 15 * 60_000
const mustBeSigned = ['host', 'x-amz-content-sha256', 'x-amz-date', 'x-amz-security-token']
const authorization =
  /^AWS4-HMAC-SHA256 Credential=([^/]+)\/([^,]+), ?SignedHeaders=([^,]+), ?Signature=(\w+)$/

export function accessKeyOf({ request }: Call): string | undefined {
  return authorization.exec(request.headers.authorization ?? '')?.[1]
}

/** S3's error code, if the request is not signed with these credentials. */
export function signatureFault(
  { request, url }: Call,
  credentials: UploadTarget,
  now: Date,
): string | undefined {
  const header = (name: string): string => String(request.headers[name] ?? '')
  const [, , scope = '', signedHeaders = '', signature] =
    authorization.exec(header('authorization')) ?? []
  const names = signedHeaders.split(';')
  const stamp = header('x-amz-date')
  const time = Date.parse(stamp.replace(/^(....)(..)(..T..)(..)(..Z)$/, '$1-$2-$3:$4:$5'))

  if (header('x-amz-security-token') !== credentials.awsSessionToken) return 'InvalidToken'
  if (!mustBeSigned.every((name) => names.includes(name))) return 'AccessDenied'
  if (scope !== `${stamp.slice(0, 8)}/${s3Region}/s3/aws4_request`) {
    return 'AuthorizationHeaderMalformed'
  }
  if (!(Math.abs(time - now.getTime()) <= mostSkewMilliseconds)) return 'RequestTimeTooSkewed'

  url.searchParams.sort()
  const canonicalRequest = [
    request.method,
    url.pathname.replace(/[^/]+/g, (segment) => escapeInUrl(unescapeInUrl(segment))),
    [...url.searchParams].map((pair) => pair.map(escapeInUrl).join('=')).join('&'),
    names.map((name) => `${name}:${header(name)}\n`).join(''),
    signedHeaders,
    header('x-amz-content-sha256'),
  ].join('\n')
  const hash = toHex(digest('sha256', Buffer.from(canonicalRequest)))
  const expected = [...scope.split('/'), `AWS4-HMAC-SHA256\n${stamp}\n${scope}\n${hash}`].reduce(
    (key: Buffer, text) => createHmac('sha256', key).update(text).digest(),
    Buffer.from(`AWS4${credentials.awsSecretAccessKey}`),
  )
  return toHex(expected) === signature ? undefined : 'SignatureDoesNotMatch'
}

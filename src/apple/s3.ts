import type { Element } from '@xmldom/xmldom'
import * as v from 'valibot'
import { toHex } from '../core/bytes.js'
import { type Context, type HttpResponse, Retry } from '../core/context.js'
import { digest } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { quote, readXml, textOf } from '../system/replies.js'
import { amzDate, serviceClock } from '../system/service-clock.js'
import { escapeInUrl, isDotSegment } from './urls.js'

export const s3Region = 'us-west-2'
const triesPerHost = 2
// Enough for parts that share an uplink of half a megabit.
const timeoutSeconds = 600
const passingCodes = [
  'InternalError',
  'OperationAborted',
  'RequestTimeout',
  'ServiceUnavailable',
  'SlowDown',
  // The body was cut or changed on its way.
  'BadDigest',
  'IncompleteBody',
  'XAmzContentSHA256Mismatch',
]
const startAgain = 'Run this again without --submission: a new upload needs a new submission.'

const headerText = v.pipe(v.string(), v.regex(/^[ -~]*$/))

/** Where a new submission is to be put, and the right to put it there. */
export const uploadTarget = v.object({
  awsAccessKeyId: headerText,
  awsSecretAccessKey: v.string(),
  awsSessionToken: v.nullish(headerText, ''),
  bucket: v.pipe(v.string(), v.regex(/^\w[\w.-]*$/)),
  object: v.pipe(
    v.string(),
    v.check((key) => key !== '' && !key.split('/').some(isDotSegment)),
  ),
})

export type UploadTarget = v.InferOutput<typeof uploadTarget>

interface S3Call<T> {
  readonly method: 'POST' | 'PUT'
  readonly query?: string
  readonly body?: Uint8Array
  readonly signal?: AbortSignal
  read(response: HttpResponse, xml: Element | undefined): T | Retry
  /** The result if a repeated request finds the upload gone: the first took effect, unheard. */
  readonly onceGone?: T
}

/** One signed request about the target's object. */
export type S3 = <T>(call: S3Call<T>) => Promise<T>

/** `endpoint` is addressed in path style. Without one, AWS's two hosts back each other up. */
export function s3Object(target: UploadTarget, endpoint: string | undefined, context: Context): S3 {
  const { awsAccessKeyId, awsSecretAccessKey, awsSessionToken, bucket, object } = target
  const secrets = [awsSessionToken, awsSecretAccessKey, awsAccessKeyId].filter(Boolean)
  for (const secret of secrets) context.secret(secret)
  const hosts = endpoint
    ? [`${endpoint}/${bucket}`]
    : [`s3.${s3Region}`, 's3-accelerate'].map((name) => `https://${bucket}.${name}.amazonaws.com`)
  const key = object.split('/').map(escapeInUrl).join('/')
  const clock = serviceClock(context)
  let answeringHost = 0

  return async ({ method, query, body = new Uint8Array(), signal, read, onceGone }) => {
    const { AwsV4Signer } = await import('aws4fetch')
    const bodyHash = toHex(digest('sha256', body))
    const firstHost = answeringHost
    let tries = 0
    let host: number
    let signedAt: Date
    return context.http({
      service: 'The upload server',
      hint: `Check the network and any proxy. ${startAgain}`,
      timeoutSeconds,
      signal,
      async request() {
        host = (firstHost + Math.floor(tries++ / triesPerHost)) % hosts.length
        signedAt = clock.now()
        const url = `${hosts[host]}/${key}${query ? `?${query}` : ''}`
        const { headers } = await new AwsV4Signer({
          method,
          url,
          headers: { 'x-amz-content-sha256': bodyHash },
          accessKeyId: awsAccessKeyId,
          secretAccessKey: awsSecretAccessKey,
          sessionToken: awsSessionToken,
          service: 's3',
          region: s3Region,
          datetime: amzDate(signedAt),
        }).sign()
        return { url, method, headers: Object.fromEntries(headers), body }
      },
      async read(response) {
        answeringHost = host
        const xml = response.body.length > 0 ? await readXml(response.body) : undefined
        // Completing an upload can fail after the 200 has been sent.
        const error = xml?.tagName === 'Error' ? xml : undefined
        if (!error && response.status < 300) return read(response, xml)
        const code = error && textOf(error, 'Code')
        if (code === 'NoSuchUpload' && tries > 1 && onceGone !== undefined) return onceGone
        const skewed = code === 'RequestTimeTooSkewed' && clock.correct(response, signedAt)
        if (skewed || (code && passingCodes.includes(code))) return new Retry(`answered ${code}`)
        const words = error ? `${code}: ${textOf(error, 'Message')}` : `HTTP ${response.status}`
        throw new MachsealError(
          'service-failed',
          `The upload server refused the upload: ${quote(words, secrets)}`,
          { hint: startAgain },
        )
      },
    })
  }
}

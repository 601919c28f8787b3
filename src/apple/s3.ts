// Uploads a submission to the S3 bucket that the notary names, in parts if it is large.

import type { Element } from '@xmldom/xmldom'
import * as v from 'valibot'
import { toHex } from '../core/bytes.js'
import { type Context, type HttpResponse, Retry } from '../core/context.js'
import { digest } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { phrase } from '../core/phrase.js'
import { readBytes, type Source } from '../core/source.js'
import {
  amzDate,
  descendantText,
  quoteReply,
  readXml,
  serviceClock,
  unreadableReply,
} from '../system/replies.js'
import { escapeInUrl, isDotSegment } from './service.js'

export const s3Region = 'us-west-2'
const triesPerHost = 2
// This is long enough for four parts that share an uplink of half a megabit a second.
const timeoutSeconds = 600
const temporaryCodes = [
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
const startAgain = 'Run the command again, which makes a new submission and uploads afresh.'

const headerText = v.pipe(v.string(), v.regex(/^[ -~]*$/))

/** The bucket and object for a new submission, and temporary credentials that can write it. */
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
  /**
   * The result if a retry finds that the upload no longer exists. That means the first attempt
   * worked, but its reply was lost.
   */
  readonly ifAlreadyDone?: T
}

/** One signed request about the target's object. */
type S3 = <T>(call: S3Call<T>) => Promise<T>

/**
 * A custom `endpoint` is addressed in path style. Without one, retries alternate between AWS's
 * regional host and its accelerated host.
 */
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

  return async ({ method, query, body = new Uint8Array(), signal, read, ifAlreadyDone }) => {
    const { AwsV4Signer } = await import('aws4fetch')
    const bodyHash = toHex(digest('sha256', body))
    const firstHost = answeringHost
    let tries = 0
    let host: number
    let signedAt: Date
    return context.http({
      service: 'The upload server',
      hint: phrase`Check the network and any proxy. ${startAgain}`,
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
        const code = error && descendantText(error, 'Code')
        if (code === 'NoSuchUpload' && tries > 1 && ifAlreadyDone !== undefined)
          return ifAlreadyDone
        const skewed = code === 'RequestTimeTooSkewed' && clock.correct(response, signedAt)
        if (skewed || (code && temporaryCodes.includes(code))) return new Retry(`answered ${code}`)
        const words = error
          ? `${code}: ${descendantText(error, 'Message')}`
          : `HTTP ${response.status}`
        throw new MachsealError(
          'service-failed',
          `The upload server refused the upload: ${quoteReply(words, secrets)}`,
          { hint: startAgain },
        )
      },
    })
  }
}

const usualPartBytes = 8 << 20
const mostParts = 10_000
const partsAtOnce = 4
const s3Namespace = 'http://s3.amazonaws.com/doc/2006-03-01/'

export function partSizeFor(size: number): number {
  return Math.max(usualPartBytes, Math.ceil(size / mostParts))
}

/** Holds at most `partsAtOnce` parts in memory, and repeats only the part that fails. */
export async function upload(s3: S3, content: Source, context: Context): Promise<void> {
  let done = 0
  const advance = (bytes: number): void => {
    done += bytes
    context.report({ type: 'progress', done, total: content.size, unit: 'bytes' })
  }
  advance(0)
  if (content.size > usualPartBytes) return uploadInParts(s3, content, advance)
  await s3({
    method: 'PUT',
    body: readBytes(content, 0, content.size),
    read: ({ headers, body }) => Boolean(headers.etag) || body.length === 0 || unreadableReply,
  })
  advance(content.size)
}

async function uploadInParts(
  s3: S3,
  content: Source,
  advance: (bytes: number) => void,
): Promise<void> {
  const uploadId = await s3({
    method: 'POST',
    query: 'uploads',
    read: (_, xml) => (xml && descendantText(xml, 'UploadId')) || unreadableReply,
  })
  const query = `uploadId=${escapeInUrl(uploadId)}`
  const partBytes = partSizeFor(content.size)
  const etags: string[] = []
  const failed = new AbortController()
  let next = 0

  const sendParts = async (): Promise<void> => {
    const buffer = Buffer.allocUnsafeSlow(partBytes)
    while (next * partBytes < content.size && !failed.signal.aborted) {
      const index = next++
      const body = buffer.subarray(0, Math.min(partBytes, content.size - index * partBytes))
      content.readInto(body, index * partBytes)
      etags[index] = await s3({
        method: 'PUT',
        query: `partNumber=${index + 1}&${query}`,
        body,
        signal: failed.signal,
        read: ({ headers }) => headers.etag || unreadableReply,
      })
      advance(body.length)
    }
  }
  await Promise.all(
    Array.from({ length: partsAtOnce }, () => sendParts().catch((error) => failed.abort(error))),
  )
  failed.signal.throwIfAborted()

  await s3({
    method: 'POST',
    query,
    body: Buffer.from(completion(etags)),
    read: (_, xml) => xml?.tagName === 'CompleteMultipartUploadResult' || unreadableReply,
    ifAlreadyDone: true,
  })
}

function completion(etags: readonly string[]): string {
  const parts = etags.map((etag, index) => {
    const text = etag.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    return `<Part><PartNumber>${index + 1}</PartNumber><ETag>${text}</ETag></Part>`
  })
  return `<CompleteMultipartUpload xmlns="${s3Namespace}">${parts.join('')}</CompleteMultipartUpload>`
}

// The stand-in for Apple's S3 bucket. It checks each request's signature as S3 does.
import { createHash, createHmac, randomBytes, randomUUID } from 'node:crypto'
import { unescape as unescapeInUrl } from 'node:querystring'
import { s3Region, type UploadTarget } from '../apple/s3.js'
import { escapeInUrl } from '../apple/service.js'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digest } from '../core/digest.js'
import { concatSources, readWhole, type Source } from '../core/source.js'
import { descendantText, readXml } from '../system/replies.js'
import { type StandInCall, type StandInReply, typedReply } from './http.js'

export const bucketName = 'notary-submissions-prod'

const leastPartBytes = 5 * 2 ** 20
const mostBodyBytes = 5 * 2 ** 30
const mostParts = 10_000
const grantMilliseconds = 12 * 3_600_000

const statuses: Readonly<Record<string, number>> = {
  AccessDenied: 403,
  InvalidAccessKeyId: 403,
  RequestTimeTooSkewed: 403,
  SignatureDoesNotMatch: 403,
  NoSuchUpload: 404,
  MethodNotAllowed: 405,
  MissingContentLength: 411,
}

interface Body {
  readonly content: Source
  readonly etag: string
}

interface Grant {
  readonly target: UploadTarget
  readonly expires: number
  /** The parts of each unfinished multipart upload, by number. */
  readonly uploads: Map<string, Map<number, Body>>
  store(content: Source): void
}

/** The S3 bucket that submissions are uploaded to, in path style. */
export interface Bucket {
  /** Credentials that can write one object, which is handed to `store`. */
  grant(id: string, store: (content: Source) => void): UploadTarget
  answer(call: StandInCall): Promise<StandInReply>
}

export function createBucket(context: Pick<Context, 'now' | 'scratch'>): Bucket {
  const grants = new Map<string | undefined, Grant>()
  return {
    grant(id, store) {
      const target = {
        awsAccessKeyId: `ASIA${randomBytes(8).toString('hex').toUpperCase()}`,
        awsSecretAccessKey: randomBytes(30).toString('base64'),
        awsSessionToken: randomBytes(200).toString('base64'),
        bucket: bucketName,
        object: `prod/AROAREHEARSAL:${id}`,
      }
      const expires = context.now().getTime() + grantMilliseconds
      grants.set(target.awsAccessKeyId, { target, expires, uploads: new Map(), store })
      return target
    },
    async answer(call) {
      const grant = grants.get(accessKeyOf(call))
      if (!grant) return s3Error('InvalidAccessKeyId')
      const fault =
        signatureFault(call, grant.target, context.now()) ?? faultOf(call, grant, context.now())
      if (fault) return s3Error(fault)
      const body = await receive(call, context)
      return body ? act(call, grant, body) : s3Error('XAmzContentSHA256Mismatch')
    },
  }
}

export function s3Error(code: string): StandInReply {
  const fields = `<Code>${code}</Code><Message>The stand-in for S3 refuses the request.</Message>`
  return xmlReply(statuses[code] ?? 400, 'Error', fields)
}

function xmlReply(status: number, root: string, fields: string): StandInReply {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root}>${fields}</${root}>`
  return typedReply(status, 'application/xml', xml)
}

function faultOf({ request, url }: StandInCall, grant: Grant, now: Date): string | undefined {
  const length = request.headers['content-length']
  if (now.getTime() > grant.expires) return 'ExpiredToken'
  if (unescapeInUrl(url.pathname) !== `/${bucketName}/${grant.target.object}`) return 'AccessDenied'
  if (length === undefined) return 'MissingContentLength'
  return Number(length) > mostBodyBytes ? 'EntityTooLarge' : undefined
}

/** Spools the body to a scratch file. Undefined if it is not the body that was signed. */
async function receive(
  { request }: StandInCall,
  context: Pick<Context, 'scratch'>,
): Promise<Body | undefined> {
  const sink = context.scratch()
  const hash = createHash('sha256')
  for await (const chunk of request) {
    sink.write(chunk)
    hash.update(chunk)
  }
  const content = sink.finish()
  const sha256 = hash.digest('hex')
  if (sha256 !== request.headers['x-amz-content-sha256']) return undefined
  return { content, etag: `"${sha256.slice(0, 32)}"` }
}

async function act({ request, url }: StandInCall, grant: Grant, body: Body): Promise<StandInReply> {
  const { method } = request
  const stored = { status: 200, headers: { etag: body.etag } }
  if (method === 'PUT' && url.search === '') {
    grant.store(body.content)
    return stored
  }
  if (method === 'POST' && url.searchParams.has('uploads')) {
    // Real ids can hold characters that need escaping in a query.
    const id = `${randomUUID()}+/=`
    grant.uploads.set(id, new Map())
    return xmlReply(200, 'InitiateMultipartUploadResult', `<UploadId>${id}</UploadId>`)
  }
  const id = url.searchParams.get('uploadId') ?? ''
  const parts = grant.uploads.get(id)
  if (!parts) return s3Error('NoSuchUpload')
  if (method === 'PUT') {
    const number = Number(url.searchParams.get('partNumber'))
    if (!Number.isInteger(number) || number < 1 || number > mostParts)
      return s3Error('InvalidArgument')
    parts.set(number, body)
    return stored
  }
  if (method !== 'POST') return s3Error('MethodNotAllowed')
  const joined = await join(parts, body.content)
  if (typeof joined === 'string') return s3Error(joined)
  grant.uploads.delete(id)
  grant.store(joined)
  return xmlReply(200, 'CompleteMultipartUploadResult', `<Bucket>${bucketName}</Bucket>`)
}

/** The object that a list of parts makes, or S3's error code. */
async function join(parts: ReadonlyMap<number, Body>, list: Source): Promise<Source | string> {
  const xml = await readXml(readWhole(list, 'replyBytes'))
  const listed =
    xml?.tagName === 'CompleteMultipartUpload' ? [...xml.getElementsByTagName('Part')] : []
  if (listed.length === 0) return 'MalformedXML'
  const contents: Source[] = []
  let previous = 0
  for (const element of listed) {
    const number = Number(descendantText(element, 'PartNumber'))
    const part = parts.get(number)
    if (part?.etag !== descendantText(element, 'ETag')) return 'InvalidPart'
    if (number <= previous) return 'InvalidPartOrder'
    previous = number
    contents.push(part.content)
  }
  const tooSmall = contents.slice(0, -1).some(({ size }) => size < leastPartBytes)
  return tooSmall ? 'EntityTooSmall' : concatSources(contents)
}

const mostSkewMilliseconds = 15 * 60_000
const mustBeSigned = ['host', 'x-amz-content-sha256', 'x-amz-date', 'x-amz-security-token']
const authorization =
  /^AWS4-HMAC-SHA256 Credential=([^/]+)\/([^,]+), ?SignedHeaders=([^,]+), ?Signature=(\w+)$/

function accessKeyOf({ request }: StandInCall): string | undefined {
  return authorization.exec(request.headers.authorization ?? '')?.[1]
}

/**
 * Returns S3's error code unless the request is signed with these credentials. It computes
 * Signature Version 4 itself, sharing no library with the client.
 */
function signatureFault(
  { request, url }: StandInCall,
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

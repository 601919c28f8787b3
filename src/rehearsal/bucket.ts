import { createHash, randomBytes, randomUUID } from 'node:crypto'
import { unescape as unescapeInUrl } from 'node:querystring'
import type { UploadTarget } from '../apple/s3.js'
import type { Context } from '../core/context.js'
import { concatSources, readWhole, type Source } from '../core/source.js'
import { readXml, textOf } from '../system/replies.js'
import { type Call, type Reply, typedReply } from './exchange.js'
import { accessKeyOf, signatureFault } from './sigv4-check.js'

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
  answer(call: Call): Promise<Reply>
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

export function s3Error(code: string): Reply {
  const fields = `<Code>${code}</Code><Message>The stand-in for S3 refuses the request.</Message>`
  return xmlReply(statuses[code] ?? 400, 'Error', fields)
}

function xmlReply(status: number, root: string, fields: string): Reply {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root}>${fields}</${root}>`
  return typedReply(status, 'application/xml', xml)
}

function faultOf({ request, url }: Call, grant: Grant, now: Date): string | undefined {
  const length = request.headers['content-length']
  if (now.getTime() > grant.expires) return 'ExpiredToken'
  if (unescapeInUrl(url.pathname) !== `/${bucketName}/${grant.target.object}`) return 'AccessDenied'
  if (length === undefined) return 'MissingContentLength'
  return Number(length) > mostBodyBytes ? 'EntityTooLarge' : undefined
}

/** Spools the body to a scratch file. Undefined if it is not the body that was signed. */
async function receive(
  { request }: Call,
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

async function act({ request, url }: Call, grant: Grant, body: Body): Promise<Reply> {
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
    const number = Number(textOf(element, 'PartNumber'))
    const part = parts.get(number)
    if (part?.etag !== textOf(element, 'ETag')) return 'InvalidPart'
    if (number <= previous) return 'InvalidPartOrder'
    previous = number
    contents.push(part.content)
  }
  const tooSmall = contents.slice(0, -1).some(({ size }) => size < leastPartBytes)
  return tooSmall ? 'EntityTooSmall' : concatSources(contents)
}

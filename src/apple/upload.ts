import type { Context } from '../core/context.js'
import { readBytes, type Source } from '../core/source.js'
import { textOf, unreadable } from '../system/replies.js'
import type { S3 } from './s3.js'
import { escapeInUrl } from './urls.js'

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
    read: ({ headers, body }) => Boolean(headers.etag) || body.length === 0 || unreadable,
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
    read: (_, xml) => (xml && textOf(xml, 'UploadId')) || unreadable,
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
        read: ({ headers }) => headers.etag || unreadable,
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
    read: (_, xml) => xml?.tagName === 'CompleteMultipartUploadResult' || unreadable,
    onceGone: true,
  })
}

function completion(etags: readonly string[]): string {
  const parts = etags.map((etag, index) => {
    const text = etag.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    return `<Part><PartNumber>${index + 1}</PartNumber><ETag>${text}</ETag></Part>`
  })
  return `<CompleteMultipartUpload xmlns="${s3Namespace}">${parts.join('')}</CompleteMultipartUpload>`
}

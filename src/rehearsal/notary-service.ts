// The stand-ins for Apple's Notary API and for its ticket delivery.

import { generateKeyPairSync, type KeyObject, randomBytes, randomUUID, verify } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import * as v from 'valibot'
import { notaryPath } from '../apple/api.js'
import { asBuffer } from '../core/bytes.js'
import { readJson } from '../system/replies.js'
import { type Bucket, s3Error } from './bucket.js'
import { jsonReply, type StandInCall, type StandInReply, typedReply } from './http.js'
import { type NotaryState, openSubmission, type ReceivedSubmission, verdictOf } from './verdict.js'

export const logsPath = '/notary-artifacts-prod'
const mostListed = 100

const newSubmission = v.object({
  submissionName: v.pipe(v.string(), v.nonEmpty()),
  sha256: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i)),
})

/** The Notary API, and the bucket that its logs are fetched from. */
export interface NotaryService {
  readonly apiKey: { readonly key: KeyObject; readonly id: string; readonly issuer: string }
  answer(call: StandInCall): Promise<StandInReply>
  answerLog(call: StandInCall): StandInReply
}

export function createNotaryService(state: NotaryState, bucket: Bucket): NotaryService {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const apiKey = { key: privateKey, id: 'REHEARSAL0', issuer: randomUUID() }
  const logsByLink = new Map<string, object>()

  const create = async ({ request }: StandInCall): Promise<StandInReply> => {
    const body = readJson(newSubmission, await buffer(request))
    if (!body || !request.headers['content-type']?.startsWith('application/json')) {
      return failure(400, 'PARAMETER_ERROR', 'Send JSON with a submissionName and a hex sha256.')
    }
    const { id, uploads } = openSubmission(body.submissionName, body.sha256, state)
    const attributes = bucket.grant(id, (content) => uploads.push(content))
    return success({ id, type: 'newSubmissions', attributes })
  }

  const describe = async (submission: ReceivedSubmission): Promise<object> => {
    const { id, name, createdDate } = submission
    const status = (await verdictOf(submission, state))?.status ?? 'In Progress'
    return { id, type: 'submissions', attributes: { status, name, createdDate } }
  }

  const linkToLog = async (
    submission: ReceivedSubmission,
    { url }: StandInCall,
  ): Promise<StandInReply> => {
    const { id } = submission
    const verdict = await verdictOf(submission, state)
    if (!verdict) return notFound()
    const signature = randomBytes(32).toString('hex')
    const developerLogUrl = `${url.origin}${logsPath}/prod/${id}/developer_log.json?X-Amz-Signature=${signature}`
    logsByLink.set(developerLogUrl, verdict.log)
    return success({ id, type: 'submissionsLog', attributes: { developerLogUrl } })
  }

  return {
    apiKey,
    async answer(call) {
      const { method, headers } = call.request
      if (!isAuthorized(headers.authorization, apiKey, state.now())) {
        return typedReply(401, 'text/plain', `Unauthenticated\n\nRequest ID: ${randomUUID()}\n`)
      }
      const route = `${method} ${call.url.pathname.slice(notaryPath.length)}`
      if (route === 'POST /submissions') return create(call)
      if (route === 'GET /submissions') {
        const newestFirst = state.submissions.slice(-mostListed).reverse()
        return success(await Promise.all(newestFirst.map(describe)))
      }
      const [, wanted, logs] = /^GET \/submissions\/([^/]+)(\/logs)?$/.exec(route) ?? []
      const submission = state.submissions.find(({ id }) => id === wanted?.toLowerCase())
      if (!submission) return notFound()
      if (logs) return linkToLog(submission, call)
      const data = await describe(submission)
      submission.polls++
      return success(data)
    },
    answerLog({ request, url }) {
      // S3 refuses a presigned request that also has an Authorization header.
      if (request.headers.authorization) return s3Error('InvalidArgument')
      const log = logsByLink.get(url.href)
      return log ? jsonReply(200, log) : s3Error('AccessDenied')
    },
  }
}

function success(data: object): StandInReply {
  return jsonReply(200, { data, meta: {} })
}

function failure(status: number, code: string, title: string): StandInReply {
  const error = { id: randomUUID(), status: String(status), code, title, detail: '' }
  return jsonReply(status, { errors: [error] })
}

function notFound(): StandInReply {
  return failure(404, 'NOT_FOUND', 'The specified resource does not exist')
}

const longestLifeSeconds = 20 * 60

/**
 * Checks a bearer token as App Store Connect documents it, sharing no code with the client. The
 * same key is accepted as a team key, with its issuer, and as an individual key, without one.
 */
function isAuthorized(
  authorization: string | undefined,
  { key, id, issuer }: { readonly key: KeyObject; readonly id: string; readonly issuer: string },
  now: Date,
): boolean {
  const [, head = '', body = '', signature = ''] =
    /^Bearer ([\w-]+)\.([\w-]+)\.([\w-]+)$/.exec(authorization ?? '') ?? []
  const decode = (text: string): Buffer => Buffer.from(text, 'base64url')
  const absent = v.optional(v.never())
  const common = { aud: v.literal('appstoreconnect-v1'), iat: v.number(), exp: v.number() }
  const header = v.object({ alg: v.literal('ES256'), kid: v.literal(id), typ: v.literal('JWT') })
  const teamClaims = v.object({ ...common, iss: v.literal(issuer), sub: absent })
  const individualClaims = v.object({ ...common, iss: absent, sub: v.literal('user') })
  const claims = readJson(v.union([teamClaims, individualClaims]), decode(body))
  if (!claims || !readJson(header, decode(head))) return false
  const seconds = now.getTime() / 1000
  const signed = Buffer.from(`${head}.${body}`)
  return (
    claims.iat <= seconds &&
    seconds < claims.exp &&
    claims.exp - claims.iat <= longestLifeSeconds &&
    verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, decode(signature))
  )
}

const lookup = v.object({ records: v.array(v.object({ recordName: v.string() })) })

/** CloudKit's record lookup, over the tickets of accepted submissions. */
export async function answerTicketLookup(
  { request }: StandInCall,
  state: NotaryState,
): Promise<StandInReply> {
  const body = readJson(lookup, await buffer(request))
  if (!body || request.method !== 'POST') {
    return jsonReply(400, { serverErrorCode: 'BAD_REQUEST', reason: 'Unexpected input' })
  }
  const verdicts = await Promise.all(state.submissions.map((each) => verdictOf(each, state)))
  const records = body.records.map(({ recordName }) => {
    const ticket = verdicts.findLast((each) => each?.ticket?.recordNames.has(recordName))?.ticket
    if (!ticket) return { recordName, reason: 'Record not found', serverErrorCode: 'NOT_FOUND' }
    const signedTicket = { type: 'BYTES', value: asBuffer(ticket.bytes).toString('base64') }
    return { recordName, recordType: 'DeveloperIDTicket', fields: { signedTicket }, deleted: false }
  })
  return jsonReply(200, { records })
}

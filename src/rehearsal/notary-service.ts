import { generateKeyPairSync, type KeyObject, randomBytes, randomUUID } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import * as v from 'valibot'
import { notaryPath } from '../apple/api.js'
import { readJson } from '../system/replies.js'
import { type Bucket, s3Error } from './bucket.js'
import { type Call, jsonReply, type Reply, typedReply } from './exchange.js'
import { type Ledger, openSubmission, type ReceivedSubmission, verdictOf } from './submission.js'
import { isAuthorized } from './token-check.js'

export const logsPath = '/notary-artifacts-prod'
const mostListed = 100

const newSubmission = v.object({
  submissionName: v.pipe(v.string(), v.nonEmpty()),
  sha256: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i)),
})

/** The Notary API, and the bucket that its logs are fetched from. */
export interface NotaryService {
  readonly apiKey: { readonly key: KeyObject; readonly id: string; readonly issuer: string }
  answer(call: Call): Promise<Reply>
  answerLog(call: Call): Reply
}

export function createNotaryService(ledger: Ledger, bucket: Bucket): NotaryService {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const apiKey = { key: privateKey, id: 'REHEARSAL0', issuer: randomUUID() }
  const logsByLink = new Map<string, object>()

  const create = async ({ request }: Call): Promise<Reply> => {
    const body = readJson(newSubmission, await buffer(request))
    if (!body || !request.headers['content-type']?.startsWith('application/json')) {
      return failure(400, 'PARAMETER_ERROR', 'Send JSON with a submissionName and a hex sha256.')
    }
    const { id, uploads } = openSubmission(body.submissionName, body.sha256, ledger)
    const attributes = bucket.grant(id, (content) => uploads.push(content))
    return success({ id, type: 'newSubmissions', attributes })
  }

  const describe = async (submission: ReceivedSubmission): Promise<object> => {
    const { id, name, createdDate } = submission
    const status = (await verdictOf(submission, ledger))?.status ?? 'In Progress'
    return { id, type: 'submissions', attributes: { status, name, createdDate } }
  }

  const linkToLog = async (submission: ReceivedSubmission, { url }: Call): Promise<Reply> => {
    const { id } = submission
    const verdict = await verdictOf(submission, ledger)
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
      if (!isAuthorized(headers.authorization, apiKey, ledger.now())) {
        return typedReply(401, 'text/plain', `Unauthenticated\n\nRequest ID: ${randomUUID()}\n`)
      }
      const route = `${method} ${call.url.pathname.slice(notaryPath.length)}`
      if (route === 'POST /submissions') return create(call)
      if (route === 'GET /submissions') {
        const newestFirst = ledger.submissions.slice(-mostListed).reverse()
        return success(await Promise.all(newestFirst.map(describe)))
      }
      const [, wanted, logs] = /^GET \/submissions\/([^/]+)(\/logs)?$/.exec(route) ?? []
      const submission = ledger.submissions.find(({ id }) => id === wanted?.toLowerCase())
      if (!submission) return notFound()
      if (logs) return linkToLog(submission, call)
      const data = await describe(submission)
      submission.polls++
      return success(data)
    },
    answerLog({ request, url }) {
      // S3 refuses a presigned request that also has this header.
      if (request.headers.authorization) return s3Error('InvalidArgument')
      const log = logsByLink.get(url.href)
      return log ? jsonReply(200, log) : s3Error('AccessDenied')
    },
  }
}

function success(data: object): Reply {
  return jsonReply(200, { data, meta: {} })
}

function failure(status: number, code: string, title: string): Reply {
  const error = { id: randomUUID(), status: String(status), code, title, detail: '' }
  return jsonReply(status, { errors: [error] })
}

function notFound(): Reply {
  return failure(404, 'NOT_FOUND', 'The specified resource does not exist')
}

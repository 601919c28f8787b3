import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { notaryPath } from '../apple/api.js'
import { ticketServicePath } from '../apple/tickets.js'
import type { Context } from '../core/context.js'
import type { Authority } from './authority.js'
import { bucketName, createBucket } from './bucket.js'
import { type StandInCall, type StandInReply, typedReply } from './http.js'
import {
  answerTicketLookup,
  createNotaryService,
  logsPath,
  type NotaryService,
} from './notary-service.js'
import type { Judge, NotaryState, ReceivedSubmission } from './verdict.js'

const timestampPath = '/ts01'

interface ServiceOptions {
  readonly authority: Authority
  readonly judge: Judge
  readonly context: Pick<Context, 'now' | 'scratch'>
  /** Called first for each request. It returns true if it has answered the request itself. */
  readonly intercept?: (
    request: IncomingMessage,
    response: ServerResponse,
  ) => boolean | Promise<boolean>
  /**
   * How many polls find a submission still in progress. It is called for each poll, and the default
   * is 0.
   */
  readonly pollsBeforeVerdict?: () => number
  /** Called when the judge or a stand-in throws. `close` then throws that error. */
  onFailure?(): void
}

export interface Services {
  readonly urls: {
    readonly timestampUrl: string
    readonly notaryUrl: string
    readonly s3Url: string
    readonly ticketUrl: string
  }
  readonly apiKey: NotaryService['apiKey']
  /** The oldest first. */
  readonly submissions: readonly Readonly<ReceivedSubmission>[]
  /**
   * Stops the server. It throws the first error that the judge or a stand-in threw, so that a bug
   * is not mistaken for an HTTP 400.
   */
  close(): Promise<void>
}

/** Stands in for Apple's timestamp server, notary, upload bucket and tickets, on loopback. */
export async function startServices(options: ServiceOptions): Promise<Services> {
  const { authority, judge, context, intercept, pollsBeforeVerdict = (): number => 0 } = options
  const closing = new AbortController()
  const state: NotaryState = {
    submissions: [],
    authority,
    judge,
    signal: closing.signal,
    now: () => context.now(),
    pollsBeforeVerdict,
  }
  const bucket = createBucket(context)
  const notary = createNotaryService(state, bucket)
  const errors: unknown[] = []

  const route = (call: StandInCall): StandInReply | Promise<StandInReply> => {
    const path = call.url.pathname
    if (path === timestampPath) return answerTimestamp(call, authority)
    if (path === ticketServicePath) return answerTicketLookup(call, state)
    if (path.startsWith(`${notaryPath}/`)) return notary.answer(call)
    if (path.startsWith(`${logsPath}/`)) return notary.answerLog(call)
    if (path.startsWith(`/${bucketName}/`)) return bucket.answer(call)
    return { status: 404 }
  }

  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('date', context.now().toUTCString())
    try {
      if (await intercept?.(request, response)) return
      send(response, await route({ request, url: new URL(request.url ?? '/', origin) }))
    } catch (error) {
      const hungUp = request.destroyed && !request.complete
      if (!hungUp && !closing.signal.aborted) {
        errors.push(error)
        options.onFailure?.()
      }
      // The status is 400, because the client would retry after a 500.
      if (!response.headersSent) send(response, typedReply(400, 'text/plain', String(error)))
    }
  }

  const server = createServer(serve).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    urls: {
      timestampUrl: origin + timestampPath,
      notaryUrl: origin + notaryPath,
      s3Url: origin,
      ticketUrl: origin + ticketServicePath,
    },
    apiKey: notary.apiKey,
    submissions: state.submissions,
    async close() {
      closing.abort()
      server.close().closeAllConnections()
      // A judge may still be reading scratch files, which the caller is about to remove.
      await Promise.allSettled(state.submissions.map(({ verdict }) => verdict))
      if (errors.length > 0) throw errors[0]
    },
  }
}

function send(response: ServerResponse, { status, headers, body }: StandInReply): void {
  response.writeHead(status, headers).end(body)
}

async function answerTimestamp(
  { request }: StandInCall,
  authority: Authority,
): Promise<StandInReply> {
  const query = await buffer(request)
  const isQuery = request.headers['content-type'] === 'application/timestamp-query'
  if (request.method !== 'POST' || !isQuery || query.length === 0) return { status: 400 }
  return typedReply(200, 'application/timestamp-reply', authority.answerTimestampQuery(query))
}

// The unattended signer. A job trades its OIDC token for a session, and then asks for signatures.
import { randomBytes } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import { limits } from '../core/limits.js'
import { audienceOf, fromWire, routes, signRequest } from '../keys/remote/protocol.js'
import { signChecked } from '../pki/cms-sign.js'
import { ExpiringMap, type Job, tokenChecker } from './admission.js'
import { type Audit, type HeldKeys, keyFor, offersOf } from './held-keys.js'
import {
  type JsonReply,
  type ListenSettings,
  listen,
  notFound,
  type RunningServer,
} from './listener.js'
import { objectionTo, type Policy } from './policy.js'
import { type CodeFacts, type PackageFacts, prove } from './proof.js'

interface ServerSettings extends ListenSettings {
  readonly policy: Policy
  readonly keys: HeldKeys
  readonly audit: Audit
}

/** A session expires after this time, since nobody tells the server when a job has ended. */
const sessionSeconds = 600
/** Refused logins beyond this number are not logged, so that strangers cannot fill the disk. */
const auditedStrangersPerMinute = 120

export async function startServer(
  settings: ServerSettings,
  context: Context,
): Promise<RunningServer> {
  const { policy, keys, audit } = settings
  const check = tokenChecker(policy, context)
  const sessions = new ExpiringMap<Job>(sessionSeconds, context.now)
  const minutes = new ExpiringMap<{ count: number }>(60, context.now)

  /** Counts an event, and returns the count for the minute that began with the first such event. */
  function countInMinute(key: string): number {
    const minute = minutes.get(key) ?? { count: 0 }
    if (minute.count === 0) minutes.set(key, minute)
    return ++minute.count
  }

  function throttle({ claims }: Job): JsonReply | undefined {
    const excess = countInMinute(`repository ${claims.repository}`) - policy.requestsPerMinute
    if (excess <= 0) return undefined
    const error = `More than ${policy.requestsPerMinute} requests a minute`
    if (excess === 1) audit('refused', { reason: error, job: claims })
    return { status: 429, body: { error }, headers: { 'retry-after': '15' } }
  }

  async function logIn(request: IncomingMessage): Promise<JsonReply> {
    const address = request.socket.remoteAddress
    const job = await check(bearerOf(request), policy.audience ?? audienceOf(service.url))
    if ('reason' in job) {
      const { reason, claims } = job
      if (countInMinute('strangers') <= auditedStrangersPerMinute)
        audit('refused', { reason, address, job: claims })
      return { status: claims ? 403 : 401, body: { error: reason } }
    }
    const throttled = throttle(job)
    if (throttled) return throttled
    audit('admitted', { address, job: job.claims })
    const token = randomBytes(32).toString('base64url')
    sessions.set(token, job)
    return { status: 200, body: { token, certificates: offersOf(keys) } }
  }

  async function sign(request: IncomingMessage, job: Job, hungUp: AbortSignal): Promise<JsonReply> {
    let facts: CodeFacts | PackageFacts | undefined
    const refuse = (status: number, reason: string): JsonReply => {
      audit('refused', { reason, job: job.claims, ...facts })
      return { status, body: { error: reason } }
    }
    const { most, of } = limits.remoteMessageBytes
    const length = request.headers['content-length']
    if (length === undefined) return refuse(411, 'The request has no Content-Length')
    if (Number(length) > most) return refuse(413, `More than ${most} ${of}`)
    const asked = fromWire(signRequest, await buffer(request).then(String, () => ''))
    if (!asked) return refuse(400, 'The request cannot be read')
    let identity: Identity
    try {
      facts = prove(asked)
      identity = keyFor(keys, facts.kind)
    } catch (error) {
      if (!(error instanceof MachsealError)) throw error
      return refuse(422, error.message)
    }
    const objection = objectionTo(facts, job.rules)
    if (objection) return refuse(403, objection)
    if (!identity.hashes.includes(asked.hash))
      return refuse(422, `The key cannot use ${asked.hash}`)
    let signature: Uint8Array
    try {
      // A job that times out sends its request again, so the abandoned one must stop waiting for a
      // slow key.
      signature = await signChecked(identity, { ...asked, signal: hungUp })
    } catch (error) {
      if (hungUp.aborted) return refuse(400, 'The job hung up')
      if (!(error instanceof MachsealError) || error.code === 'service-failed') throw error
      // The job would retry after a 5xx status, and a wrong PIN must be tried only once.
      logFailure(error)
      return refuse(424, 'Its key failed. Its log says why')
    }
    audit('signed', { job: job.claims, ...facts })
    return { status: 200, body: { signature } }
  }

  async function route(request: IncomingMessage, hungUp: AbortSignal): Promise<JsonReply> {
    if (request.method !== 'POST') return notFound
    if (request.url === routes.session) return logIn(request)
    if (request.url !== routes.sign) return notFound
    const job = sessions.get(bearerOf(request))
    if (!job) return { status: 401, body: { error: 'There is no such session' } }
    return throttle(job) ?? sign(request, job, hungUp)
  }

  /** Details of a failure in a key, the issuer or the disk go to the log, and not to the job. */
  function logFailure(error: unknown): void {
    const reason =
      error instanceof MachsealError ? error.message : String((error as Error)?.stack ?? error)
    context.report({ type: 'notice', message: `A request failed: ${reason}` })
  }

  function failure(error: unknown): JsonReply {
    logFailure(error)
    return { status: 503, body: { error: 'The server failed. Its log says why' } }
  }

  const service = await listen(settings, 'http', (request, hungUp) =>
    route(request, hungUp).catch(failure),
  )
  return service
}

function bearerOf({ headers }: IncomingMessage): string {
  return /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? ''
}

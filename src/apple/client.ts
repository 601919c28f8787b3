// The notary client: submits a file, waits for the verdict, and fetches the log.

import * as v from 'valibot'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Submission } from '../core/result.js'
import type { Source } from '../core/source.js'
import { isPrivate } from '../core/url.js'
import type { ApiKey } from '../keys/api-key.js'
import { unreadableReply } from '../system/replies.js'
import { type NotaryApi, notaryApi, outageHint } from './api.js'
import { type NotaryLog, readLog } from './log.js'
import { s3Object, upload, uploadTarget } from './s3.js'
import { escapeInUrl, isDotSegment, polls, privateBaseUrl, returnIfOutage } from './service.js'

interface NotaryClientSettings {
  readonly apiKey: ApiKey
  readonly notaryUrl?: string
  readonly s3Url?: string
}

export interface Upload {
  /** The file name, with its extension. */
  readonly name: string
  readonly content: Source
  /** In hex. */
  readonly sha256: string
}

interface WaitOptions {
  readonly deadline: Date
  /** The first delay between polls. */
  readonly pollSeconds?: number
}

export interface Notary {
  /** Makes a submission and uploads to it. `onCreated` is called between the two. */
  submit(upload: Upload, onCreated?: (id: string) => void): Promise<Submission>
  status(id: string): Promise<Submission>
  /** The team's last 100 submissions. */
  list(): Promise<Submission[]>
  /** Throws `pending` if there is no verdict yet, and so no log. */
  log(id: string): Promise<NotaryLog>
  /**
   * Polls until there is a verdict, even through an outage. If the deadline comes first, the status
   * is `In Progress`.
   */
  wait(id: string, options: WaitOptions): Promise<Submission>
}

export const inProgress = 'In Progress'
/**
 * The notary may answer 404 for a new submission or log at first. This many polls take about a
 * minute.
 */
const mostMisses = 6
/** A poll is aborted at the deadline, but always gets enough time to be answered. */
const pollMilliseconds = { least: 3000, most: 600_000 }

const idText = v.pipe(v.string(), v.nonEmpty())
const newSubmission = v.object({ id: idText, attributes: uploadTarget })
const logLink = v.object({ attributes: v.object({ developerLogUrl: v.pipe(v.string(), v.url()) }) })
const submissionData = v.pipe(
  v.object({
    id: idText,
    attributes: v.object({
      status: v.string(),
      name: v.nullish(v.string()),
      createdDate: v.nullish(v.string()),
    }),
  }),
  v.transform(
    ({ id, attributes: { status, name, createdDate } }): Submission => ({
      id,
      status,
      ...(name && { name }),
      ...(createdDate && { createdDate }),
    }),
  ),
)

/** Checks the settings, and sends nothing yet. */
export function notaryClient(settings: NotaryClientSettings, context: Context): Notary {
  const api = notaryApi(settings.apiKey, settings.notaryUrl, context)
  const s3Url = settings.s3Url && privateBaseUrl(flag('s3Url'), settings.s3Url)
  const madeHere = new Set<string>()
  // The delay of the last `wait`. It is also used to poll for a log that is not ready.
  let pollSeconds: number | undefined

  return {
    async submit({ name, content, sha256 }, onCreated) {
      const body = { submissionName: name, sha256 }
      const { id, attributes } = (await api('/submissions', newSubmission, { body })) ?? noApi()
      const s3 = s3Object(attributes, s3Url, context)
      madeHere.add(id.toLowerCase())
      context.report({ type: 'notice', message: `The submission id of ${name} is ${id}` })
      onCreated?.(id)
      await upload(s3, content, context)
      return { id, status: inProgress, name }
    },
    status: (id) => status(api, id),
    // A team with no submission gets a 404.
    list: async () =>
      (await api('/submissions', v.array(submissionData), { ifNotFound: [] })) ?? noApi(),
    log: (id) => fetchLog(api, id, pollSeconds, context),
    wait(id, options) {
      pollSeconds = options.pollSeconds
      return wait(api, id, { ...options, isNew: madeHere.has(id.toLowerCase()) }, context)
    },
  }
}

async function status(api: NotaryApi, id: string): Promise<Submission> {
  return (await api(pathOf(id), submissionData)) ?? unknownId(id)
}

async function wait(
  api: NotaryApi,
  id: string,
  { isNew, ...options }: WaitOptions & { readonly isNew: boolean },
  context: Context,
): Promise<Submission> {
  const start = context.now().getTime()
  let latest: Submission | undefined
  let misses = 0
  let minutesTold = 0
  for await (const _ of polls(options, context)) {
    const left = options.deadline.getTime() - context.now().getTime()
    const { least, most } = pollMilliseconds
    const signal = AbortSignal.timeout(Math.min(Math.max(left, least), most))
    const answer = await api(pathOf(id), submissionData, { signal }).catch((error) =>
      signal.aborted && error === signal.reason ? noAnswer() : returnIfOutage(error),
    )
    if (answer instanceof MachsealError) {
      context.report({ type: 'info', message: `${answer.message}; ${id} is not affected` })
    } else if (!answer) {
      if (++misses >= mostMisses) unknownId(id)
    } else if (hasVerdict(answer)) {
      return answer
    } else {
      latest = answer
      misses = 0
      // Some CI systems end a job that stays silent.
      const minutes = Math.floor((context.now().getTime() - start) / 60_000)
      const type = minutes > minutesTold ? 'info' : 'detail'
      minutesTold = minutes
      context.report({ type, message: `${id} is ${answer.status} after ${minutes} min` })
    }
  }
  if (misses > 0 && !latest && !isNew) unknownId(id)
  return { id, ...latest, status: inProgress }
}

async function fetchLog(
  api: NotaryApi,
  id: string,
  pollSeconds: number | undefined,
  context: Context,
): Promise<NotaryLog> {
  for await (const count of polls({ pollSeconds }, context)) {
    const link = await api(`${pathOf(id)}/logs`, logLink)
    const log = link && (await downloadLog(link.attributes.developerLogUrl, context))
    if (log) return log
    if (count >= mostMisses) break
    const submission = await status(api, id)
    if (!hasVerdict(submission)) {
      throw new MachsealError('pending', `Submission ${id} has no verdict, and so no log, yet`, {
        hint: 'Ask again in a few minutes.',
        result: { submissions: [submission] },
      })
    }
  }
  throw new MachsealError('service-failed', `The notary has not delivered the log of ${id}`, {
    hint: `Ask again later with \`machseal notary log ${id}\`.`,
  })
}

/**
 * Undefined if the link has expired or the log is not there yet. The link grants access, so it is
 * masked.
 */
function downloadLog(url: string, context: Context): Promise<NotaryLog | undefined> {
  context.secret(url)
  if (!isPrivate(new URL(url))) {
    throw new MachsealError('service-failed', 'The notary gave a log address that is not https', {
      hint: phrase`Check ${flag('notaryUrl')}. Plain http is for loopback addresses only.`,
    })
  }
  return context.http({
    service: 'The notary’s log server',
    hint: outageHint,
    request: () => ({ url, method: 'GET' }),
    read: ({ status, body }) => (status === 200 ? (readLog(body) ?? unreadableReply) : undefined),
  })
}

/** A status that we do not know counts as still in progress. */
function hasVerdict({ status }: Submission): boolean {
  return ['Accepted', 'Invalid', 'Rejected'].includes(status)
}

/** Apple documents that the status route takes ids in lower case only. */
function pathOf(id: string): string {
  const text = id.trim().toLowerCase()
  return text === '' || isDotSegment(text) ? unknownId(id) : `/submissions/${escapeInUrl(text)}`
}

function unknownId(id: string): never {
  throw new MachsealError('not-found', `The notary knows no submission ${JSON.stringify(id)}`, {
    hint: '`machseal notary list` shows the team’s submissions. One whose upload never finished vanishes: submit the file again.',
  })
}

function noApi(): never {
  throw new MachsealError('service-failed', 'The notary answered HTTP 404', {
    hint: phrase`Check ${flag('notaryUrl')}: it stands for https://appstoreconnect.apple.com/notary/v2.`,
  })
}

function noAnswer(): MachsealError {
  return new MachsealError('service-failed', 'The notary gave no answer in time')
}

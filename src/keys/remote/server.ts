// `--key https://…`: the job trades its GitHub OIDC token for a session on a signing server.

import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import { type Context, type HttpResponse, Retry } from '../../core/context.js'
import { defaults } from '../../core/defaults.js'
import { MachsealError } from '../../core/error.js'
import type { SignRequest } from '../../core/identity.js'
import { enforceLimit, limits } from '../../core/limits.js'
import { unreadableReply } from '../../system/replies.js'
import { githubIdToken } from '../github-oidc.js'
import type { KeyQuery, KeySource } from '../key-source.js'
import {
  audienceOf,
  bytes,
  fromWire,
  mostRequestsAtOnce,
  offer,
  peerText,
  protectedUrl,
  routes,
  toWire,
} from './protocol.js'
import { type RemoteSigner, remoteKeys } from './remote-keys.js'

const name = 'The signing server'
const sessionReply = v.object({
  token: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  certificates: v.array(offer),
})
const signReply = v.pipe(
  v.object({ signature: bytes }),
  v.transform(({ signature }) => signature),
)
const errorReply = v.object({ error: peerText })

type ServerSession = v.InferOutput<typeof sessionReply>

export function openServerKeys(
  { uri, option, purpose, settings }: KeyQuery,
  context: Context,
): Promise<KeySource> {
  const url = protectedUrl(uri, 'http', option)
  const { remoteTimeout = defaults.signingServerTimeoutSeconds } = settings
  return remoteKeys(url, purpose, context, () => connect(audienceOf(url), remoteTimeout, context))
}

async function connect(base: string, seconds: number, context: Context): Promise<RemoteSigner> {
  const call = {
    service: name,
    hint: 'Check its URL and its log, the network and any proxy, then run this again.',
    timeoutSeconds: seconds,
    maxBytes: limits.cmsBytes.most,
  }

  async function logIn(): Promise<ServerSession> {
    const session = await context.http({
      ...call,
      // The server accepts each token only once, so each attempt fetches a new one.
      request: async () => ({
        url: base + routes.session,
        method: 'POST',
        headers: { authorization: `Bearer ${await githubIdToken(base, context)}` },
      }),
      read: (response) => readReply(sessionReply, response),
    })
    context.secret(session.token)
    return session
  }

  let session = logIn()

  function sign({ message, hash, subject, signal }: SignRequest): Promise<Uint8Array> {
    const body = toWire({ message, hash, subject })
    enforceLimit('remoteMessageBytes', body.length, subject.path)
    let used = session
    return context.http({
      ...call,
      signal,
      async request() {
        used = session
        const authorization = `Bearer ${(await used).token}`
        const headers = { authorization, 'content-type': 'application/json' }
        return { url: base + routes.sign, method: 'POST', headers, body }
      },
      async read(response): Promise<Uint8Array | Retry> {
        if (response.status !== 401) return readReply(signReply, response)
        // The session has expired, or the server has restarted. Concurrent requests share one new
        // session.
        if (used === session) session = logIn()
        await session
        return new Retry('does not know the session')
      },
    })
  }

  return { name, offers: (await session).certificates, concurrency: mostRequestsAtOnce, sign }
}

function readReply<Schema extends v.GenericSchema>(
  schema: Schema,
  { status, body }: HttpResponse,
): v.InferOutput<Schema> | Retry {
  const text = asBuffer(body).toString()
  if (status === 200) return fromWire(schema, text) ?? unreadableReply
  const refusal = fromWire(errorReply, text)
  if (refusal) {
    throw new MachsealError('signer-failed', `${name} refused: ${refusal.error}`, {
      hint: 'Compare this job and what it signs with the server’s policy. Its audit log has the details.',
    })
  }
  throw new MachsealError('signer-failed', `${name} gave an unknown answer (HTTP ${status})`, {
    hint: 'Check that the URL leads to `machseal remote serve`, and that a proxy in between takes large requests.',
  })
}

// The relay's side of rcodesign's protocol. rcodesign expects frames in a strict order, so every
// request gets exactly one reply, which is sent before anything is pushed to the peer.
import * as v from 'valibot'
import { sessionId } from '../keys/remote/join-string.js'
import { fromWire } from '../keys/remote/protocol.js'
import { longestSessionSeconds, sessionApis } from '../keys/remote/relay-link.js'

export interface Client {
  send(frame: object): void
  close(): void
}

interface RelaySession {
  readonly id: string
  readonly context: string | null
  readonly members: Client[]
  expiry: NodeJS.Timeout
}

const note = v.nullish(v.pipe(v.string(), v.maxLength(1024)), null)
const envelope = { request_id: note }
const request = v.variant('api', [
  v.object({ ...envelope, api: v.literal('hello') }),
  v.object({
    ...envelope,
    api: v.literal('create-session'),
    payload: v.object({
      session_id: sessionId,
      ttl: v.nullish(v.pipe(v.number(), v.minValue(0)), 600),
      context: note,
    }),
  }),
  v.object({
    ...envelope,
    api: v.literal('join-session'),
    payload: v.object({ session_id: sessionId, context: note }),
  }),
  v.object({
    ...envelope,
    api: v.literal('send-message'),
    payload: v.object({ session_id: sessionId, message: v.string() }),
  }),
  v.object({
    ...envelope,
    api: v.literal('goodbye'),
    payload: v.object({ session_id: sessionId, reason: note }),
  }),
])

type RelayRequest = v.InferOutput<typeof request>

/** A reply, and what the other member is then sent. */
interface Outcome {
  readonly reply: { readonly type: string; readonly payload?: object }
  readonly push?: () => void
}

const mostErrors = 5

function error(code: string, message: string): Outcome {
  return { reply: { type: 'error', payload: { code, message } } }
}

/** A client is in at most one session, and a session has at most two clients. */
export class RelaySessions {
  readonly #byId = new Map<string, RelaySession>()
  readonly #byClient = new Map<Client, RelaySession>()
  readonly #errors = new WeakMap<Client, number>()
  readonly #log: (line: string) => void

  constructor(log: (line: string) => void) {
    this.#log = log
  }

  has(client: Client): boolean {
    return this.#byClient.has(client)
  }

  /** `text` is undefined for a binary frame. */
  receive(client: Client, text: string | undefined): void {
    const errors = this.#errors.get(client) ?? 0
    if (errors >= mostErrors) return
    const asked = fromWire(request, text ?? '')
    const { reply, push } = asked
      ? this.#handle(client, asked)
      : error('BAD_REQUEST', 'That is not a request of this protocol')
    client.send({ ...reply, request_id: asked?.request_id ?? null })
    push?.()
    if (reply.type !== 'error') return
    this.#errors.set(client, errors + 1)
    if (errors + 1 === mostErrors) client.close()
  }

  lose(client: Client): void {
    const session = this.#byClient.get(client)
    if (session) this.#end(session, { reason: 'its connection was lost', lost: true }, client)
  }

  #handle(client: Client, asked: RelayRequest): Outcome {
    if (asked.api === 'hello')
      return { reply: { type: 'greeting', payload: { apis: ['hello', ...sessionApis] } } }
    const { session_id: id } = asked.payload
    const session = this.#byId.get(id)
    if (asked.api === 'create-session') {
      if (session || this.has(client)) {
        return error('SESSION_CREATE_FAILED', 'The id is taken, or this connection has a session')
      }
      const { ttl, context } = asked.payload
      const created = { id, context, members: [client], expiry: this.#expire(id, ttl) }
      this.#byId.set(id, created)
      this.#byClient.set(client, created)
      this.#log(`A session is open (${this.#byId.size} in all)`)
      return { reply: { type: 'session-created' } }
    }
    const other = session?.members.find((member) => member !== client)
    if (asked.api === 'join-session') {
      if (session?.members.length !== 1 || this.has(client)) {
        return error('SESSION_JOIN_FAILED', 'No such session is waiting')
      }
      session.members.push(client)
      this.#byClient.set(client, session)
      // The creator's ttl limits only the wait for a lender. rcodesign asks for 600 s, and signing
      // a large app can take longer.
      clearTimeout(session.expiry)
      session.expiry = this.#expire(id, longestSessionSeconds)
      const joined = (context: string | null): Outcome['reply'] => ({
        type: 'session-joined',
        payload: { context },
      })
      return {
        reply: joined(session.context),
        push: () => other?.send(joined(asked.payload.context)),
      }
    }
    if (!session?.members.includes(client)) {
      return error('NOT_SESSION_MEMBER', 'This connection is not in that session')
    }
    if (asked.api === 'goodbye') {
      const payload = { reason: asked.payload.reason }
      return {
        reply: { type: 'session-closed', payload },
        push: () => this.#end(session, payload, client),
      }
    }
    if (!other) return error('MESSAGE_SEND_FAILURE', 'Nobody has joined the session')
    const payload = { message: asked.payload.message }
    return {
      reply: { type: 'message-sent' },
      push: () => other.send({ type: 'peer-message', payload }),
    }
  }

  #expire(id: string, seconds: number): NodeJS.Timeout {
    const end = (): void => {
      const session = this.#byId.get(id)
      if (session) this.#end(session, { reason: 'the session expired', lost: true })
    }
    return setTimeout(end, Math.min(seconds, longestSessionSeconds) * 1000)
  }

  /**
   * A payload's `lost` field is our addition to the protocol. It tells a lender that its job did
   * not finish.
   */
  #end(session: RelaySession, payload: object, leaver?: Client): void {
    clearTimeout(session.expiry)
    this.#byId.delete(session.id)
    for (const member of session.members) {
      this.#byClient.delete(member)
      if (member !== leaver) member.send({ type: 'session-closed', payload })
    }
    this.#log(`A session has ended (${this.#byId.size} left)`)
  }
}

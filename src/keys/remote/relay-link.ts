// A client's connection to a relay. Requests are {request_id, api, payload}; replies and pushes
// are {type, payload}. Acknowledgements are ignored, since some relays send them out of order.

import { randomUUID } from 'node:crypto'
import type { Dispatcher, WebSocket } from 'undici'
import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { dispatcherFor, sleep } from '../../system/http.js'
import { bytes, fromWire, peerText, toWire } from './protocol.js'

/** A queue with one reader. Items that were put before `end` are still delivered. */
export class AsyncQueue<Item> {
  readonly #items: Item[] = []
  #end: { readonly reason: unknown } | undefined
  #wake: (() => void) | undefined

  put(item: Item): void {
    if (!this.#end) this.#items.push(item)
    this.#wake?.()
  }

  end(reason: unknown): void {
    this.#end ??= { reason }
    this.#wake?.()
  }

  /** Waits for the next item. Once the queue has ended and is empty, it rejects with the reason. */
  async take(): Promise<Item> {
    while (this.#items.length === 0) {
      if (this.#end) throw this.#end.reason
      await new Promise<void>((resolve) => {
        this.#wake = resolve
      })
    }
    return this.#items.shift() as Item
  }
}

export const sessionApis = ['create-session', 'join-session', 'send-message', 'goodbye'] as const
/** As long as a GitHub job may run. */
export const longestSessionSeconds = 6 * 3600
const mostAttempts = 6
const firstDelayMilliseconds = 200

function frameOf<const Type extends string, Payload extends v.GenericSchema>(
  type: Type,
  payload: Payload,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined>; payload: Payload }, undefined> {
  return v.object({ type: v.literal(type), payload })
}

const frame = v.variant('type', [
  v.object({ type: v.picklist(['greeting', 'session-created', 'message-sent']) }),
  frameOf('session-joined', v.nullish(v.object({ context: v.nullish(bytes) }))),
  frameOf('peer-message', v.object({ message: bytes })),
  frameOf(
    'session-closed',
    v.nullish(v.object({ reason: v.nullish(peerText), lost: v.optional(v.boolean()) })),
  ),
  frameOf('error', v.object({ code: peerText, message: peerText })),
])

/** A frame from the relay, or the event that the socket has opened. */
type RelayReply = v.InferOutput<typeof frame> | { readonly type: 'open' }

export class RelayLink {
  /** Aborts when the link ends, with the error that says why. */
  readonly signal: AbortSignal
  /** The other end closed the session on purpose. */
  isClosedByPeer = false
  readonly #ending = new AbortController()
  readonly #replies = new AsyncQueue<RelayReply>()
  readonly #messages = new AsyncQueue<Uint8Array>()
  readonly #socket: WebSocket
  readonly #relay: string
  #sessionId: string | undefined
  /** Set once the socket has closed. */
  #loss: MachsealError | undefined

  /**
   * `seconds` is the time limit for each reply of the relay. A connection that is lost before the
   * greeting is tried again. After that it is not, because the relay ends a session when its
   * connection is lost.
   */
  static async open(url: URL, seconds: number, context: Context): Promise<RelayLink> {
    for (let attempt = 1; ; attempt++) {
      const link = await RelayLink.#connect(url, context)
      try {
        await link.#reply('open', seconds)
        link.#request('hello', null)
        await link.#reply('greeting', seconds)
        return link
      } catch (error) {
        const loss = link.#loss
        if (!loss || error !== loss || attempt === mostAttempts) throw error
        context.report({ type: 'detail', message: `${loss.message}; trying again` })
      }
      await sleep(firstDelayMilliseconds * 2 ** (attempt - 1), context.signal)
    }
  }

  static async #connect(url: URL, context: Context): Promise<RelayLink> {
    const [{ WebSocket }, dispatcher] = await Promise.all([
      import('undici'),
      dispatcherFor(url, context.env),
    ])
    context.signal.throwIfAborted()
    return new RelayLink(new WebSocket(url, { dispatcher }), dispatcher, context.signal)
  }

  private constructor(socket: WebSocket, dispatcher: Dispatcher, run: AbortSignal) {
    this.signal = this.#ending.signal
    this.#socket = socket
    this.#relay = `The relay (${new URL(socket.url).host})`
    let loss = 'could not be reached, or is not a relay'
    socket.onopen = () => {
      loss = 'closed the connection'
      this.#replies.put({ type: 'open' })
    }
    socket.onmessage = ({ data }) => this.#arrive(data)
    socket.onclose = () => {
      this.#loss = this.#relayFailed(loss)
      this.end(this.#loss)
    }
    run.addEventListener('abort', () => this.end(run.reason), { signal: this.signal })
    this.signal.addEventListener('abort', () => dispatcher.destroy(() => {}))
  }

  async create(sessionId: string, seconds: number): Promise<void> {
    const payload = { session_id: sessionId, ttl: longestSessionSeconds, context: null }
    this.#request('create-session', payload)
    await this.#reply('session-created', seconds)
    this.#sessionId = sessionId
  }

  async join(sessionId: string, context: Uint8Array, seconds: number): Promise<void> {
    this.#request('join-session', { session_id: sessionId, context })
    await this.joined(seconds)
    this.#sessionId = sessionId
  }

  /** Resolves to the other end's context. */
  async joined(seconds: number, late?: MachsealError): Promise<Uint8Array> {
    const reply = await this.#reply('session-joined', seconds, late)
    this.#replies.end(undefined)
    return (reply.type === 'session-joined' && reply.payload?.context) || Buffer.alloc(0)
  }

  send(message: Uint8Array): void {
    this.#request('send-message', { session_id: this.#sessionId, message })
  }

  receive(): Promise<Uint8Array> {
    return this.#messages.take()
  }

  /**
   * Ends the link with the error `late` if `work` takes too long. `work` must settle when the link
   * ends.
   */
  async within<T>(seconds: number, late: MachsealError, work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.end(late), seconds * 1000)
    return work.finally(() => clearTimeout(timer))
  }

  /** Closes the session and the socket. The reason is not sent to the relay. */
  end(reason: unknown): void {
    if (this.signal.aborted) return
    if (this.#sessionId) this.#request('goodbye', { session_id: this.#sessionId, reason: null })
    this.#socket.close()
    this.#replies.end(reason)
    this.#messages.end(reason)
    this.#ending.abort(reason)
  }

  #request(api: 'hello' | (typeof sessionApis)[number], payload: object | null): void {
    const text = toWire({ request_id: randomUUID(), api, payload })
    enforceLimit('remoteMessageBytes', text.length)
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(text)
  }

  async #reply(
    type: RelayReply['type'],
    seconds: number,
    late: MachsealError = this.#relayFailed(`did not answer in ${seconds} s`),
  ): Promise<RelayReply> {
    const reply = await this.within(seconds, late, this.#replies.take())
    if (reply.type === type) return reply
    this.end(this.#relayFailed(`sent ${reply.type} in place of ${type}`))
    throw this.signal.reason
  }

  #arrive(data: unknown): void {
    const arrived = typeof data === 'string' ? fromWire(frame, data) : undefined
    if (!arrived) this.end(this.#relayFailed('sent a message that cannot be read'))
    else if (arrived.type === 'peer-message') this.#messages.put(arrived.payload.message)
    else if (arrived.type === 'error') this.end(this.#refusal(arrived.payload))
    else if (arrived.type === 'session-closed') this.#closed(arrived.payload ?? {})
    else if (arrived.type !== 'message-sent') this.#replies.put(arrived)
  }

  #closed({ reason, lost }: { reason?: string | null; lost?: boolean }): void {
    if (this.signal.aborted) return
    this.#sessionId = undefined
    this.isClosedByPeer = !lost
    this.end(
      new MachsealError('signer-failed', `The other end hung up${reason ? `: ${reason}` : ''}`, {
        hint: 'Its own output says why. Run the job again for a new session.',
      }),
    )
  }

  #refusal({ code, message }: { code: string; message: string }): MachsealError {
    const hint =
      'A join string works once, on its own relay, while its job waits. Run the job again.'
    return this.#relayFailed(`refused: ${message} (${code})`, hint)
  }

  #relayFailed(
    problem: string,
    hint: string = 'Check its URL and TLS certificate, the network and any proxy.',
  ): MachsealError {
    return new MachsealError('service-failed', `${this.#relay} ${problem}`, { hint })
  }
}

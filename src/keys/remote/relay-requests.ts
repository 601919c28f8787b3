// The job's half of a paired session.
import pLimit from 'p-limit'
import { MachsealError } from '../../core/error.js'
import type { SignRequest } from '../../core/identity.js'
import { Mailbox } from './mailbox.js'
import { announcement, type Peer, peerFailed, replySeconds } from './peer.js'
import type { RelayLink } from './relay-link.js'
import type { RemoteSigner } from './remote-keys.js'
import { overlap } from './signing.js'

const secondsBetweenPings = 15

export async function borrow(link: RelayLink, peer: Peer, timeout: number): Promise<RemoteSigner> {
  const seconds = replySeconds(timeout)
  const silence = peerFailed(`said nothing for ${seconds} s`)
  peer.send('request-signing-certificate', announcement)
  const reply = await link.within(seconds, silence, peer.receive())
  if (reply.type !== 'signing-certificate') throw peerFailed('sent no certificate')
  const isOurs = reply.payload.machseal !== undefined

  // rcodesign counts frames, so it must not get a message before it has answered the last.
  const inTurn = pLimit(isOurs ? overlap : 1)
  const pongs = new Mailbox<void>()
  /** By id. rcodesign's answers have none. */
  const waiting = new Map<number | undefined, Mailbox<Uint8Array>>()
  let lastId = 0
  /** Every signature starts it anew: a person may be confirming a queue of them one by one. */
  const patience = setTimeout(() => {
    if (waiting.size > 0) link.end(peerFailed(`signed nothing for ${timeout} s`))
  }, timeout * 1000)

  async function deliver(): Promise<never> {
    for (;;) {
      const message = await peer.receive()
      if (message.type === 'refusal') {
        throw new MachsealError('signer-failed', `The lender refused: ${message.payload.reason}`, {
          hint: 'Ask whoever holds the key, then run the job again.',
        })
      }
      if (message.type === 'pong') pongs.put()
      else if (message.type === 'signature' && waiting.has(message.payload.id)) {
        waiting.get(message.payload.id)?.put(message.payload.signature)
        patience.refresh()
      } else throw peerFailed(`sent a ${message.type} that was not asked for`)
    }
  }

  async function request({ message, hash, subject, signal }: SignRequest): Promise<Uint8Array> {
    signal.throwIfAborted()
    link.signal.throwIfAborted()
    const id = isOurs ? ++lastId : undefined
    const answer = new Mailbox<Uint8Array>()
    if (waiting.size === 0) patience.refresh()
    peer.send('sign-request', isOurs ? { id, message, hash, subject } : { message })
    waiting.set(id, answer)
    // A request cannot be taken back, and a run that gives one up is over. The signal is copied
    // because Node warns of more than ten listeners on one.
    const wanted = AbortSignal.any([signal])
    wanted.onabort = () => link.end(signal.reason)
    return answer.take().finally(() => {
      waiting.delete(id)
      wanted.onabort = null
    })
  }

  function ping(): Promise<void> {
    peer.send('ping')
    return link.within(seconds, silence, pongs.take())
  }

  /** Keeps proxies from closing an idle session, and finds out soon if the lender is gone. */
  const pinger = setTimeout(
    () =>
      (isOurs ? ping() : inTurn(ping)).then(
        () => pinger.refresh(),
        (error) => link.end(error),
      ),
    Math.min(secondsBetweenPings, timeout / 2) * 1000,
  )

  deliver().catch((reason) => {
    link.end(reason)
    clearTimeout(patience)
    clearTimeout(pinger)
    for (const mailbox of [pongs, ...waiting.values()]) mailbox.end(reason)
  })

  return {
    name: 'The lender',
    offers: reply.payload.certificates,
    concurrency: inTurn.concurrency,
    sign: (wanted) => inTurn(request, wanted),
  }
}

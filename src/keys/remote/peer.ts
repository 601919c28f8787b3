// The encrypted messages between a job and a lender: {type, payload}, as in rcodesign. rcodesign
// ignores fields that it does not know, so we can add our own. It fails on a type that it does not
// know, so `refusal` is sent only to a peer that has sent `machseal: 1`.
import * as v from 'valibot'
import { MachsealError } from '../../core/error.js'
import type { Cipher } from './cipher.js'
import { bytes, fromWire, offer, peerText, signRequest, toWire } from './protocol.js'
import type { RelayLink } from './relay-link.js'

export const machsealMarker = { machseal: 1 } as const

const machseal = v.optional(v.number())
const id = v.optional(v.number())

const message = v.variant('type', [
  v.object({ type: v.picklist(['ping', 'pong']) }),
  v.object({
    type: v.literal('request-signing-certificate'),
    payload: v.nullish(v.object({ machseal })),
  }),
  v.object({
    type: v.literal('signing-certificate'),
    payload: v.object({ machseal, certificates: v.pipe(v.array(offer), v.nonEmpty()) }),
  }),
  v.object({
    type: v.literal('sign-request'),
    payload: v.object({ ...v.partial(signRequest).entries, message: bytes, id }),
  }),
  v.object({ type: v.literal('signature'), payload: v.object({ id, signature: bytes }) }),
  v.object({ type: v.literal('refusal'), payload: v.object({ reason: peerText }) }),
])

export type PeerMessage = v.InferOutput<typeof message>

export interface Peer {
  send(type: PeerMessage['type'], payload?: object): void
  receive(): Promise<PeerMessage>
}

/** The time limit for an answer that does not wait on a person. */
export function replySeconds(timeoutSeconds: number): number {
  return Math.min(timeoutSeconds, 60)
}

export function peerFailed(problem: string): MachsealError {
  return new MachsealError('signer-failed', `The other end ${problem}`, {
    hint: 'Look at its output, then run the job again for a new session.',
  })
}

export function notPaired(): MachsealError {
  return new MachsealError('signer-failed', 'The two ends do not have the same secret or key', {
    hint: 'Give both the same remote-secret, then run the job again. If they have it, someone else joined the session.',
  })
}

/** Each end sends a ping and then a pong. Decrypting them proves that both hold the same key. */
export async function greet(link: RelayLink, cipher: Cipher, seconds: number): Promise<Peer> {
  let isPaired = false
  const peer: Peer = {
    send: (type, payload) =>
      link.send(cipher.seal(Buffer.from(toWire({ type, payload: payload ?? null })))),
    async receive(): Promise<PeerMessage> {
      const plain = cipher.open(await link.receive())
      if (!plain) {
        throw isPaired ? peerFailed('sent a message that was changed or replayed') : notPaired()
      }
      isPaired = true
      const received = fromWire(message, plain.toString())
      if (!received) throw peerFailed('sent a message that cannot be read')
      return received
    },
  }
  for (const type of ['ping', 'pong'] as const) {
    peer.send(type)
    const late = peerFailed(`said nothing for ${seconds} s`)
    const answer = await link.within(seconds, late, peer.receive())
    if (answer.type !== type) throw peerFailed(`sent ${answer.type} in place of ${type}`)
  }
  return peer
}

// The key holder's half of a session on a relay.
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Identity, Subject } from '../core/identity.js'
import { enforceLimit } from '../core/limits.js'
import type { Acceptance } from '../keys/remote/pairing.js'
import {
  announcement,
  greet,
  type Peer,
  type PeerMessage,
  peerFailed,
  replySeconds,
} from '../keys/remote/peer.js'
import { RelayLink } from '../keys/remote/relay-link.js'
import { overlap } from '../keys/remote/signing.js'
import { keyTypeOf, parseCertificate } from '../pki/certificate.js'
import { serves } from '../pki/chain-rules.js'
import { signChecked } from '../pki/cms-sign.js'
import { oid } from '../pki/der.js'
import { signatureOids } from '../pki/oids.js'
import { leafOf } from '../pki/signer.js'
import type { Audit } from './audit.js'
import type { Consent } from './consent.js'
import { type HeldKeys, keyFor, offersOf } from './held-keys.js'
import { type Facts, prove, type Request, recognise } from './proof.js'
import { unprovable } from './subject.js'

export interface Loan {
  readonly relay: URL
  readonly acceptance: Acceptance
  readonly keys: HeldKeys
  readonly consent: Consent
  readonly audit: Audit
  /** How long the job may say nothing, in seconds. */
  readonly timeout: number
}

export interface LoanOutcome {
  readonly signatures: number
  /** The person said no. */
  readonly isDeclined: boolean
}

type Asked = Extract<PeerMessage, { type: 'sign-request' }>['payload']

const declined = new Error('The person who holds the key said no')

/** Signs for one job, until it says goodbye. Any refusal ends the session. */
export async function lend(loan: Loan, context: Context): Promise<LoanOutcome> {
  const { relay, acceptance, timeout } = loan
  const link = await RelayLink.open(relay, replySeconds(timeout), context)
  let session: Session | undefined
  try {
    await link.join(acceptance.sessionId, acceptance.context, replySeconds(timeout))
    session = new Session(loan, link, await greet(link, acceptance.cipher, replySeconds(timeout)))
    return await session.run()
  } catch (error) {
    link.end(error)
    const isOver = error === declined || (link.isDismissed && session?.isIdle)
    if (!isOver) throw error
    return { signatures: session?.signatures ?? 0, isDeclined: error === declined }
  }
}

class Session {
  signatures = 0
  readonly #loan: Loan
  readonly #link: RelayLink
  readonly #peer: Peer
  /** A person answers one question at a time, and one no stands for all the requests behind it. */
  #confirmed = Promise.resolve()
  /** Whether the job is machseal. Undefined until it has asked for the certificates. */
  #isOurs: boolean | undefined
  #isWelcome = false
  #underWay = 0

  constructor(loan: Loan, link: RelayLink, peer: Peer) {
    this.#loan = loan
    this.#link = link
    this.#peer = peer
  }

  get isIdle(): boolean {
    return this.#underWay === 0
  }

  /** Rejects with the reason for which the session ends. */
  async run(): Promise<never> {
    const { timeout } = this.#loan
    const patience = setTimeout(() => {
      if (this.isIdle) this.#link.end(peerFailed(`said nothing for ${timeout} s`))
    }, timeout * 1000)
    try {
      for (;;) {
        const message = await this.#peer.receive()
        this.#link.signal.throwIfAborted()
        patience.refresh()
        if (message.type === 'ping') this.#peer.send('pong')
        else if (message.type === 'request-signing-certificate' && this.#isOurs === undefined) {
          this.#isOurs = message.payload?.machseal !== undefined
          this.#peer.send('signing-certificate', {
            ...announcement,
            certificates: offersOf(this.#loan.keys),
          })
        } else if (message.type === 'sign-request') {
          this.#answer(message.payload).then(
            () => patience.refresh(),
            (error) => this.#link.end(error),
          )
        } else throw peerFailed(`sent a ${message.type} out of turn`)
      }
    } finally {
      clearTimeout(patience)
    }
  }

  async #answer(asked: Asked): Promise<void> {
    const { audit, acceptance } = this.#loan
    const { signal } = this.#link
    const session = acceptance.sessionId
    let facts: Facts | undefined
    this.#underWay++
    try {
      if (this.#underWay > overlap) throw peerFailed(`sent more than ${overlap} requests at once`)
      enforceLimit('lentSignatures', this.signatures + this.#underWay)
      const { identity, request, ...read } = this.#read(asked)
      facts = read.facts
      this.#confirmed = this.#confirmed.then(() => this.#confirm(read.facts))
      await this.#confirmed
      const signature = await signChecked(identity, { ...request, signal })
      signal.throwIfAborted()
      audit('signed', { session, ...facts })
      this.signatures++
      this.#underWay--
      this.#peer.send('signature', { id: asked.id, signature, ...this.#echo(identity, request) })
    } catch (error) {
      if (signal.aborted) return
      const isOurError = error instanceof MachsealError || error === declined
      const reason = isOurError ? (error as Error).message : 'An unexpected error'
      if (this.#isOurs) this.#peer.send('refusal', { reason })
      this.#link.end(error)
      audit('refused', { session, reason, ...facts })
    }
  }

  #read({ message, hash, subject }: Asked): { identity: Identity; request: Request; facts: Facts } {
    const { keys } = this.#loan
    if (this.#isOurs) {
      if (!hash || !subject) throw unprovable('The request does not show what it is for')
      const request = { message, hash, subject }
      return { identity: keyFor(keys, subject.kind), request, facts: prove(request) }
    }
    // rcodesign uses the first certificate only.
    const identity = keys.get('code') ?? keyFor(keys, 'package')
    const facts = recognise(message, serves(parseCertificate(leafOf(identity.chain)), 'package'))
    const unknown: Subject = { kind: 'code', path: '', codeDirectories: [] }
    return { identity, request: { message, hash: 'sha256', subject: unknown }, facts }
  }

  async #confirm(facts: Facts): Promise<void> {
    const { consent, acceptance } = this.#loan
    this.#link.signal.throwIfAborted()
    this.#isWelcome ||= await consent.toPairing(acceptance.cipher.code, acceptance.isAuthenticated)
    if (!this.#isWelcome || !(await consent.toSigning(facts))) throw declined
  }

  /** rcodesign wants the message back, and the algorithm. */
  #echo({ chain }: Identity, { message, hash }: Request): object {
    if (this.#isOurs) return {}
    const keyType = keyTypeOf(parseCertificate(leafOf(chain)).publicKey)
    return { message, algorithm_oid: oid(signatureOids[keyType][hash]) }
  }
}

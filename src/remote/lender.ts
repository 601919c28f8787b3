// The lender: the person who holds a key, joins the session of a job on a relay, and signs for it.

import { createPublicKey, type KeyObject } from 'node:crypto'
import { sameBytes } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Identity, Subject } from '../core/identity.js'
import { enforceLimit } from '../core/limits.js'
import { flag, phrase } from '../core/phrase.js'
import { oid } from '../formats/der.js'
import { readCredentials, unlocker } from '../keys/credentials.js'
import { decryptWith } from '../keys/local-key.js'
import type { JoinString } from '../keys/remote/join-string.js'
import { type Acceptance, acceptByKey, acceptBySecret } from '../keys/remote/pairing.js'
import {
  greet,
  machsealMarker,
  type Peer,
  type PeerMessage,
  peerFailed,
  replySeconds,
} from '../keys/remote/peer.js'
import { mostRequestsAtOnce, quoted } from '../keys/remote/protocol.js'
import { RelayLink } from '../keys/remote/relay-link.js'
import { keyTypeOf, parseCertificate } from '../pki/certificate.js'
import { signChecked } from '../pki/cms-sign.js'
import { signatureOids } from '../pki/oids.js'
import { leafOf } from '../pki/signer.js'
import { hasPurpose } from '../pki/trust.js'
import type { Consent } from './consent.js'
import { type Audit, type HeldKeys, keyFor, offersOf } from './held-keys.js'
import {
  checkMessageForm,
  prove,
  type ReceivedRequest,
  type RequestFacts,
  unprovable,
} from './proof.js'

interface LendingOptions {
  readonly relay: URL
  readonly acceptance: Acceptance
  readonly keys: HeldKeys
  readonly consent: Consent
  readonly audit: Audit
  /** How long the job may say nothing, in seconds. */
  readonly timeout: number
}

interface LendingOutcome {
  readonly signatures: number
  /** The person said no. */
  readonly isDeclined: boolean
}

type RequestPayload = Extract<PeerMessage, { type: 'sign-request' }>['payload']

const declined = new Error('The person who holds the key said no')

/** Signs for one job, until it says goodbye. Any refusal ends the session. */
export async function lend(options: LendingOptions, context: Context): Promise<LendingOutcome> {
  const { relay, acceptance, timeout } = options
  const link = await RelayLink.open(relay, replySeconds(timeout), context)
  let session: LenderSession | undefined
  try {
    await link.join(acceptance.sessionId, acceptance.context, replySeconds(timeout))
    session = new LenderSession(
      options,
      link,
      await greet(link, acceptance.cipher, replySeconds(timeout)),
    )
    return await session.run()
  } catch (error) {
    link.end(error)
    const isOver = error === declined || (link.isClosedByPeer && session?.isIdle)
    if (!isOver) throw error
    return { signatures: session?.signatures ?? 0, isDeclined: error === declined }
  }
}

class LenderSession {
  signatures = 0
  readonly #options: LendingOptions
  readonly #link: RelayLink
  readonly #peer: Peer
  /**
   * A chain of the confirmations so far. The person is asked one question at a time, and one no
   * also refuses every later request.
   */
  #confirmed = Promise.resolve()
  /** Whether the job is machseal. Undefined until it has asked for the certificates. */
  #isMachseal: boolean | undefined
  #isPairingConfirmed = false
  #unanswered = 0

  constructor(options: LendingOptions, link: RelayLink, peer: Peer) {
    this.#options = options
    this.#link = link
    this.#peer = peer
  }

  get isIdle(): boolean {
    return this.#unanswered === 0
  }

  /** Rejects with the reason for which the session ends. */
  async run(): Promise<never> {
    const { timeout } = this.#options
    const idleTimer = setTimeout(() => {
      if (this.isIdle) this.#link.end(peerFailed(`said nothing for ${timeout} s`))
    }, timeout * 1000)
    try {
      for (;;) {
        const message = await this.#peer.receive()
        this.#link.signal.throwIfAborted()
        idleTimer.refresh()
        if (message.type === 'ping') this.#peer.send('pong')
        else if (message.type === 'request-signing-certificate' && this.#isMachseal === undefined) {
          this.#isMachseal = message.payload?.machseal !== undefined
          this.#peer.send('signing-certificate', {
            ...machsealMarker,
            certificates: offersOf(this.#options.keys),
          })
        } else if (message.type === 'sign-request') {
          this.#answer(message.payload).then(
            () => idleTimer.refresh(),
            (error) => this.#link.end(error),
          )
        } else throw peerFailed(`sent a ${message.type} out of turn`)
      }
    } finally {
      clearTimeout(idleTimer)
    }
  }

  async #answer(asked: RequestPayload): Promise<void> {
    const { audit, acceptance } = this.#options
    const { signal } = this.#link
    const session = acceptance.sessionId
    let facts: RequestFacts | undefined
    this.#unanswered++
    try {
      if (this.#unanswered > mostRequestsAtOnce)
        throw peerFailed(`sent more than ${mostRequestsAtOnce} requests at once`)
      enforceLimit('lentSignatures', this.signatures + this.#unanswered)
      const { identity, request, ...read } = this.#read(asked)
      facts = read.facts
      this.#confirmed = this.#confirmed.then(() => this.#confirm(read.facts))
      await this.#confirmed
      const signature = await signChecked(identity, { ...request, signal })
      signal.throwIfAborted()
      audit('signed', { session, ...facts })
      this.signatures++
      this.#unanswered--
      this.#peer.send('signature', { id: asked.id, signature, ...this.#echo(identity, request) })
    } catch (error) {
      if (signal.aborted) return
      const isOurError = error instanceof MachsealError || error === declined
      const reason = isOurError ? (error as Error).message : 'An unexpected error'
      if (this.#isMachseal) this.#peer.send('refusal', { reason })
      this.#link.end(error)
      audit('refused', { session, reason, ...facts })
    }
  }

  #read({ message, hash, subject }: RequestPayload): {
    identity: Identity
    request: ReceivedRequest
    facts: RequestFacts
  } {
    const { keys } = this.#options
    if (this.#isMachseal) {
      if (!hash || !subject) throw unprovable('The request does not show what it is for')
      const request = { message, hash, subject }
      return { identity: keyFor(keys, subject.kind), request, facts: prove(request) }
    }
    // rcodesign uses the first certificate only.
    const identity = keys.get('code') ?? keyFor(keys, 'package')
    const facts = checkMessageForm(
      message,
      hasPurpose(parseCertificate(leafOf(identity.chain)), 'package'),
    )
    const unknown: Subject = { kind: 'code', path: '', codeDirectories: [] }
    return { identity, request: { message, hash: 'sha256', subject: unknown }, facts }
  }

  async #confirm(facts: RequestFacts): Promise<void> {
    const { consent, acceptance } = this.#options
    this.#link.signal.throwIfAborted()
    this.#isPairingConfirmed ||= await consent.toPairing(
      acceptance.cipher.code,
      acceptance.isAuthenticated,
    )
    if (!this.#isPairingConfirmed || !(await consent.toSigning(facts))) throw declined
  }

  /** rcodesign expects the answer to repeat the message and to name the algorithm. */
  #echo({ chain }: Identity, { message, hash }: ReceivedRequest): object {
    if (this.#isMachseal) return {}
    const keyType = keyTypeOf(parseCertificate(leafOf(chain)).publicKey)
    return { message, algorithm_oid: oid(signatureOids[keyType][hash]) }
  }
}

interface JoinSettings {
  readonly remoteSecret?: string
  readonly pairingKey?: string
  readonly certificatePassword?: string
}

interface PairingKey {
  readonly publicKey: KeyObject
  readonly decrypt?: (ciphertext: Uint8Array) => Uint8Array
}

/** Derives the session's keys from a join string, before any connection is made. */
export async function accept(
  join: JoinString,
  relay: URL,
  keys: HeldKeys,
  settings: JoinSettings,
  context: Context,
): Promise<Acceptance> {
  const secret = settings.remoteSecret?.trim()
  // An empty secret counts as no secret, since anyone could pair with it.
  if (join[0] === 'sharedsecret0')
    return acceptBySecret(join[1], secret || (await askSecret(context)))
  // If this were allowed, a stranger could bypass the secret with a join string for the public key.
  if (secret) {
    throw new MachsealError(
      'usage',
      'A remote-secret is set, but this join string does not use one',
      {
        hint: phrase`If your job uses ${flag('remotePublicKey')}, unset the secret. If not, this is not your job.`,
      },
    )
  }
  const [, [, spki]] = join
  const { decrypt } =
    (await pairingKeys(keys, settings, context)).find(({ publicKey }) =>
      sameBytes(publicKey.export({ type: 'spki', format: 'der' }), spki),
    ) ?? {}
  if (!decrypt) {
    throw new MachsealError('bad-credentials', 'No key at hand can open this join string', {
      hint: phrase`Give ${flag('pairingKey')} the private half of the job's ${flag('remotePublicKey')}. A signing key serves only if it is in a file.`,
    })
  }
  const acceptance = acceptByKey(join[1], decrypt)
  const named = acceptance.relay ?? relay.href
  if (URL.canParse(named) && new URL(named).href === relay.href) return acceptance
  throw new MachsealError('usage', `The join string is for another relay, ${quoted(named)}`, {
    hint: phrase`Give that URL to ${flag('relay')} only if you know the relay.`,
  })
}

async function askSecret({ prompt, secret }: Context): Promise<string> {
  const typed = (await prompt?.('The shared secret:', 'hidden'))?.trim()
  if (!typed) {
    throw new MachsealError('bad-credentials', 'This join string needs the shared secret', {
      hint: phrase`Set MACHSEAL_REMOTE_SECRET, or use ${flag('remoteSecretFile')}.`,
    })
  }
  secret(typed)
  return typed
}

async function pairingKeys(
  keys: HeldKeys,
  { pairingKey, certificatePassword }: JoinSettings,
  context: Context,
): Promise<PairingKey[]> {
  if (pairingKey === undefined) {
    return [...keys.values()].map(({ chain, decrypt }) => ({
      publicKey: parseCertificate(leafOf(chain)).publicKey,
      decrypt,
    }))
  }
  const unlock = unlocker(certificatePassword, 'certificatePassword', context)
  const found = await readCredentials(pairingKey, flag('pairingKey'), unlock, context)
  return found.keys.map((key) => ({ publicKey: createPublicKey(key), decrypt: decryptWith(key) }))
}

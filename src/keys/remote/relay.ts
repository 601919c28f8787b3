// `--key wss://…`: the job opens a session on a relay, and waits for someone to lend it a key.

import type { KeyObject } from 'node:crypto'
import pLimit from 'p-limit'
import type { Context } from '../../core/context.js'
import { defaults } from '../../core/defaults.js'
import { MachsealError } from '../../core/error.js'
import type { SignRequest } from '../../core/identity.js'
import { flag, phrase } from '../../core/phrase.js'
import { shellWord } from '../../core/text.js'
import { pemBlocks } from '../../pki/pem.js'
import { asCertificate, asPublicKey } from '../certificates.js'
import type { IdentitySettings, KeyQuery, KeySource } from '../key-source.js'
import { inMaterial, isDer, readMaterial } from '../material.js'
import { type Invitation, inviteByKey, inviteBySecret } from './pairing.js'
import { greet, machsealMarker, notPaired, type Peer, peerFailed, replySeconds } from './peer.js'
import { mostRequestsAtOnce, protectedUrl } from './protocol.js'
import { AsyncQueue, RelayLink } from './relay-link.js'
import { type RemoteSigner, remoteKeys } from './remote-keys.js'

const shortestGoodSecret = 16

export function openRelayKeys(
  { uri, option, purpose, settings }: KeyQuery,
  context: Context,
): Promise<KeySource> {
  const url = protectedUrl(uri, 'ws', option)
  return remoteKeys(url, purpose, context, () => pair(url, settings, context))
}

async function pair(url: URL, settings: IdentitySettings, context: Context): Promise<RemoteSigner> {
  const { remoteTimeout: timeout = defaults.relayTimeoutSeconds } = settings
  const invitation = invite(url, settings, context)
  const link = await RelayLink.open(url, replySeconds(timeout), context)
  try {
    await link.create(invitation.sessionId, replySeconds(timeout))
    const command = `machseal remote sign ${invitation.joinString} --relay ${shellWord(url.href)}`
    const message = `Waiting up to ${timeout} s for a key. Run this where the key is, adding its options:`
    context.report({ type: 'notice', message: `${message}\n${command}`, command })
    const late = new MachsealError('signer-failed', `Nobody lent a key within ${timeout} s`, {
      hint: phrase`Run the job again, then the command that it prints. ${flag('remoteTimeout')} gives more time.`,
    })
    const cipher = invitation.finish(await link.joined(timeout, late))
    if (!cipher) throw notPaired()
    const peer = await greet(link, cipher, replySeconds(timeout))
    context.report({ type: 'notice', message: `Paired. The pairing code is ${cipher.code}` })
    return await signerThrough(link, peer, timeout)
  } catch (error) {
    link.end(error)
    throw error
  }
}

function invite(url: URL, settings: IdentitySettings, context: Context): Invitation {
  const secret = settings.remoteSecret?.trim()
  const { remotePublicKey } = settings
  if (remotePublicKey && !secret)
    return inviteByKey(readPublicKey(remotePublicKey, context), url.href)
  if (remotePublicKey || !secret) {
    const problem = secret ? 'takes only one of' : 'needs one of'
    throw new MachsealError(
      'usage',
      phrase`A relay ${problem} ${flag('remotePublicKey')} and remote-secret`,
      {
        hint: "Give the lender's public key, or set MACHSEAL_REMOTE_SECRET at both ends. In a fork's pull request, secrets are empty.",
      },
    )
  }
  if (secret.length < shortestGoodSecret) {
    const message = 'The remote-secret is short. Make a better one with `openssl rand -hex 16`.'
    context.report({ type: 'info', message })
  }
  return inviteBySecret(secret)
}

function readPublicKey(value: string, context: Context): KeyObject {
  const option = flag('remotePublicKey')
  // The public key is not masked. The join string holds the same bytes, and must be printed whole.
  const material = readMaterial(value, option, { ...context, secret() {} })
  return inMaterial(value, option, context, () => {
    const blocks = isDer(material) ? [{ der: material }] : pemBlocks(material)
    const [key] = blocks.flatMap(
      ({ der }) => asCertificate(der)?.publicKey ?? asPublicKey(der) ?? [],
    )
    const bits = key?.asymmetricKeyDetails?.modulusLength ?? 0
    if (key?.asymmetricKeyType === 'rsa' && bits >= 2048) return key
    const message = 'It is not an RSA public key of 2,048 bits or more'
    throw new MachsealError('bad-credentials', message, {
      hint: "Give the lender's certificate, or the output of `openssl pkey -pubout` for its pairing key.",
    })
  })
}

const secondsBetweenPings = 15

/** Asks a paired lender for its certificates, and returns a signer that sends requests to it. */
async function signerThrough(link: RelayLink, peer: Peer, timeout: number): Promise<RemoteSigner> {
  const seconds = replySeconds(timeout)
  const silence = peerFailed(`said nothing for ${seconds} s`)
  peer.send('request-signing-certificate', machsealMarker)
  const reply = await link.within(seconds, silence, peer.receive())
  if (reply.type !== 'signing-certificate') throw peerFailed('sent no certificate')
  const isMachseal = reply.payload.machseal !== undefined

  // rcodesign expects frames in strict turns, so it is sent no message until it has answered the
  // last.
  const inTurn = pLimit(isMachseal ? mostRequestsAtOnce : 1)
  const pongs = new AsyncQueue<void>()
  /** The unanswered requests, by id. rcodesign's answers have no id, so their key is undefined. */
  const waiting = new Map<number | undefined, AsyncQueue<Uint8Array>>()
  let lastId = 0
  /**
   * Each signature restarts this timer, since a person may be confirming many requests one by one.
   */
  const idleTimer = setTimeout(() => {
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
        idleTimer.refresh()
      } else throw peerFailed(`sent a ${message.type} that was not asked for`)
    }
  }

  async function request({ message, hash, subject, signal }: SignRequest): Promise<Uint8Array> {
    signal.throwIfAborted()
    link.signal.throwIfAborted()
    const id = isMachseal ? ++lastId : undefined
    const answer = new AsyncQueue<Uint8Array>()
    if (waiting.size === 0) idleTimer.refresh()
    peer.send('sign-request', isMachseal ? { id, message, hash, subject } : { message })
    waiting.set(id, answer)
    // The protocol cannot cancel a request, so aborting one ends the link. The signal is copied
    // because Node warns when one signal has more than ten listeners.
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
      (isMachseal ? ping() : inTurn(ping)).then(
        () => pinger.refresh(),
        (error) => link.end(error),
      ),
    Math.min(secondsBetweenPings, timeout / 2) * 1000,
  )

  deliver().catch((reason) => {
    link.end(reason)
    clearTimeout(idleTimer)
    clearTimeout(pinger)
    for (const queue of [pongs, ...waiting.values()]) queue.end(reason)
  })

  return {
    name: 'The lender',
    offers: reply.payload.certificates,
    concurrency: inTurn.concurrency,
    sign: (wanted) => inTurn(request, wanted),
  }
}

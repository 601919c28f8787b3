// `--key wss://…`: the job opens a session on a relay, and waits for someone to lend it a key.

import type { KeyObject } from 'node:crypto'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { shellWord } from '../../core/shell-word.js'
import { pemBlocks } from '../../pki/pem.js'
import { asCertificate, asPublicKey } from '../certificates.js'
import type { IdentitySettings, KeyQuery, KeySource } from '../key-source.js'
import { inMaterial, isDer, readMaterial } from '../material.js'
import { protectedUrl } from './address.js'
import { type Invitation, inviteByKey, inviteBySecret } from './pairing.js'
import { defaultTimeoutSeconds, greet, notPaired, replySeconds } from './peer.js'
import { RelayLink } from './relay-link.js'
import { borrow } from './relay-requests.js'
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
  const { remoteTimeout: timeout = defaultTimeoutSeconds } = settings
  const invitation = invite(url, settings, context)
  const link = await RelayLink.open(url, replySeconds(timeout), context)
  try {
    await link.create(invitation.sessionId, replySeconds(timeout))
    const command = `machseal remote sign ${invitation.joinString} --relay ${shellWord(url.href)}`
    const message = `Waiting up to ${timeout} s for a key. Run this where the key is, adding its options:`
    context.report({ type: 'notice', message: `${message}\n${command}`, command })
    const late = new MachsealError('signer-failed', `Nobody lent a key within ${timeout} s`, {
      hint: 'Run the job again, then the command that it prints. --remote-timeout gives more time.',
    })
    const cipher = invitation.finish(await link.joined(timeout, late))
    if (!cipher) throw notPaired()
    const peer = await greet(link, cipher, replySeconds(timeout))
    context.report({ type: 'notice', message: `Paired. The pairing code is ${cipher.code}` })
    return await borrow(link, peer, timeout)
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
    throw new MachsealError('usage', `A relay ${problem} --remote-public-key and remote-secret`, {
      hint: "Give the lender's public key, or set MACHSEAL_REMOTE_SECRET at both ends. In a fork's pull request, secrets are empty.",
    })
  }
  if (secret.length < shortestGoodSecret) {
    const message = 'The remote-secret is short. Make a better one with `openssl rand -hex 16`.'
    context.report({ type: 'info', message })
  }
  return inviteBySecret(secret)
}

function readPublicKey(value: string, context: Context): KeyObject {
  const option = '--remote-public-key'
  // Masking it could blot out part of the join string, which holds the same bytes.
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

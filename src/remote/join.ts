// Turns a join string into a session's keys, before any connection is made.

import { createPublicKey, type KeyObject } from 'node:crypto'
import { sameBytes } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { readCredentials } from '../keys/credentials.js'
import { decryptWith } from '../keys/local-key.js'
import { unlocker } from '../keys/password.js'
import type { JoinString } from '../keys/remote/join-string.js'
import { type Acceptance, acceptByKey, acceptBySecret } from '../keys/remote/pairing.js'
import { quoted } from '../keys/remote/wire.js'
import { parseCertificate } from '../pki/certificate.js'
import { leafOf } from '../pki/signer.js'
import type { HeldKeys } from './held-keys.js'

export interface JoinSettings {
  readonly remoteSecret?: string
  readonly pairingKey?: string
  readonly certificatePassword?: string
}

interface PairingKey {
  readonly publicKey: KeyObject
  readonly decrypt?: (ciphertext: Uint8Array) => Uint8Array
}

export async function accept(
  join: JoinString,
  relay: URL,
  keys: HeldKeys,
  settings: JoinSettings,
  context: Context,
): Promise<Acceptance> {
  const secret = settings.remoteSecret?.trim()
  // An empty secret is none: anyone could pair with it.
  if (join[0] === 'sharedsecret0')
    return acceptBySecret(join[1], secret || (await askSecret(context)))
  // Otherwise a stranger could get round the secret by making a join string of the other kind.
  if (secret) {
    throw new MachsealError(
      'usage',
      'A remote-secret is set, but this join string does not use one',
      {
        hint: 'If your job uses --remote-public-key, unset the secret. If not, this is not your job.',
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
      hint: "Give --pairing-key the private half of the job's --remote-public-key. A signing key serves only if it is in a file.",
    })
  }
  const acceptance = acceptByKey(join[1], decrypt)
  const named = acceptance.relay ?? relay.href
  if (URL.canParse(named) && new URL(named).href === relay.href) return acceptance
  throw new MachsealError('usage', `The join string is for another relay, ${quoted(named)}`, {
    hint: 'Give that URL to --relay only if you know the relay.',
  })
}

async function askSecret({ prompt, secret }: Context): Promise<string> {
  const typed = (await prompt?.('The shared secret:', 'hidden'))?.trim()
  if (!typed) {
    throw new MachsealError('bad-credentials', 'This join string needs the shared secret', {
      hint: 'Set MACHSEAL_REMOTE_SECRET, or use --remote-secret-file.',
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
  const unlock = unlocker(certificatePassword, 'certificate-password', context)
  const found = await readCredentials(pairingKey, '--pairing-key', unlock, context)
  return found.keys.map((key) => ({ publicKey: createPublicKey(key), decrypt: decryptWith(key) }))
}

// A private key that is held in memory, having been read from a file or a secret.
import {
  createPrivateKey,
  createPublicKey,
  type KeyObject,
  privateDecrypt,
  sign,
  verify,
} from 'node:crypto'
import { promisify } from 'node:util'
import { asBuffer } from '../core/bytes.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import { keyTypeOf } from '../pki/certificate.js'
import { type AvailableKey, allHashes } from './key-source.js'

const signOffThread = promisify(sign)

/** A key that is not encrypted, in any of the three layouts that OpenSSL writes. */
export function asPrivateKey(der: Uint8Array): KeyObject | undefined {
  for (const type of ['pkcs8', 'pkcs1', 'sec1'] as const) {
    try {
      return createPrivateKey({ key: asBuffer(der), format: 'der', type })
    } catch {
      // It may have the next layout.
    }
  }
  return undefined
}

/**
 * Signs and verifies once. PEM has no checksum, so a key with a wrong character can still load and
 * match its certificate.
 */
export function requireWorking(key: KeyObject): void {
  keyTypeOf(key)
  const message = Buffer.from('machseal')
  try {
    if (verify('sha256', message, key, sign('sha256', message, key))) return
  } catch {
    // OpenSSL refuses some damaged keys outright.
  }
  throw new MachsealError('bad-credentials', 'The private key is damaged', {
    hint: 'Copy or export it again.',
  })
}

export function decryptWith(key: KeyObject): (ciphertext: Uint8Array) => Uint8Array {
  return (ciphertext) => privateDecrypt({ key, oaepHash: 'sha256' }, ciphertext)
}

function localIdentity(chain: readonly Uint8Array[], key: KeyObject): Identity {
  requireWorking(key)
  return {
    chain,
    hashes: allHashes,
    concurrency: 16,
    async sign({ message, hash, signal }) {
      signal.throwIfAborted()
      return signOffThread(hash, message, key)
    },
    decrypt: decryptWith(key),
    async close() {},
  }
}

export function localKey(key: KeyObject): AvailableKey {
  return {
    publicKey: createPublicKey(key),
    privateKey: key,
    signBytes: async ({ message, hash }) => sign(hash, message, key),
    identity: (chain) => localIdentity(chain, key),
  }
}

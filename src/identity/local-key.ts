import { createPrivateKey, createPublicKey, type KeyObject, sign } from 'node:crypto'
import { asBuffer } from '../core/bytes.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'

/** A key wherever it lives. Its public half finds its certificate. */
export interface SigningKey {
  readonly publicKey: KeyObject
  identity(chain: readonly Uint8Array[]): Identity
}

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

export function localIdentity(chain: readonly Uint8Array[], key: KeyObject): Identity {
  const type = key.asymmetricKeyType
  if (type !== 'rsa' && type !== 'ec') {
    throw new MachsealError(
      'unsupported',
      `A Mac cannot check signatures made with an ${type} key`,
      {
        hint: 'Use an RSA or ECDSA key.',
      },
    )
  }
  return {
    chain,
    hashes: ['sha1', 'sha256', 'sha384', 'sha512'],
    concurrency: 16,
    async sign({ message, hash, signal }) {
      signal.throwIfAborted()
      return sign(hash, message, key)
    },
    async close() {},
  }
}

export function localKey(key: KeyObject): SigningKey {
  return { publicKey: createPublicKey(key), identity: (chain) => localIdentity(chain, key) }
}

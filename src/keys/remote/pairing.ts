// The two ways in which rcodesign's protocol agrees on a session key: by a shared secret, or by the
// lender's public key. Side A, the job, makes a join string. Side B, the lender, answers it with
// bytes called the context, which the relay passes on.

import {
  constants,
  createPublicKey,
  diffieHellman,
  generateKeyPairSync,
  type KeyObject,
  publicEncrypt,
  randomBytes,
  randomUUID,
} from 'node:crypto'
import { encode } from 'cborg'
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import { type Cipher, cipherFor, namesOf, seal, unseal } from './cipher.js'
import { damagedJoinString, encodeJoinString, parseCbor, sessionId } from './join-string.js'
import { type Agreement, spake2 } from './spake2.js'

/** A fixed nonce is safe here, since each key encrypts only one message. */
const aes = { algorithm: 'aes-128-gcm', nonce: Buffer.alloc(12, 0x42) } as const

/** rcodesign encodes these 32 bytes as a CBOR array of integers, not as a byte string. */
const integers = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255))),
  v.length(32),
  v.transform((values) => Buffer.from(values)),
)
const sealedPart = v.strictTuple([v.nullable(v.string()), sessionId, integers, integers])

export interface Invitation {
  readonly sessionId: string
  readonly joinString: string
  /** Undefined if B's context is not a valid one. */
  finish(context: Uint8Array): Cipher | undefined
}

export interface Acceptance {
  readonly sessionId: string
  /** The relay that the join string names. */
  readonly relay?: string
  /** Whether only someone who knows the secret can be at the other end. */
  readonly isAuthenticated: boolean
  readonly context: Uint8Array
  readonly cipher: Cipher
}

export function inviteBySecret(secret: string): Invitation {
  const [id, extra] = [randomUUID(), randomBytes(16)]
  const agreement = spake2('A', secret, namesOf(id, extra))
  const joinString = encodeJoinString(['sharedsecret0', [id, extra, agreement.message]])
  return invitation(id, extra, agreement, joinString)
}

export function acceptBySecret(
  [id, extra, theirs]: readonly [string, Uint8Array, Uint8Array],
  secret: string,
): Acceptance {
  const agreement = spake2('B', secret, namesOf(id, extra))
  return { ...acceptance(id, extra, agreement, theirs), isAuthenticated: true }
}

export function inviteByKey(key: KeyObject, relay: string): Invitation {
  const [id, extra, aesKey] = [randomUUID(), randomBytes(32), randomBytes(16)]
  const agreement = x25519()
  const plain = encode([relay, id, [...extra], [...agreement.message]])
  const sealed = seal({ ...aes, key: aesKey }, plain)
  const padding = constants.RSA_PKCS1_OAEP_PADDING
  const wrappedKey = publicEncrypt({ key, padding, oaepHash: 'sha256' }, aesKey)
  const spki = key.export({ type: 'spki', format: 'der' })
  const joinString = encodeJoinString(['publickey0', [wrappedKey, spki, sealed]])
  return invitation(id, extra, agreement, joinString)
}

/** `decrypt` undoes RSA-OAEP with the key that the join string names. */
export function acceptByKey(
  [wrappedKey, , sealed]: readonly [Uint8Array, Uint8Array, Uint8Array],
  decrypt: (ciphertext: Uint8Array) => Uint8Array,
): Acceptance {
  let plain: Buffer
  try {
    plain = unseal({ ...aes, key: decrypt(wrappedKey) }, sealed)
  } catch {
    throw damagedJoinString()
  }
  const [relay, id, extra, theirs] = parseCbor(sealedPart, plain)
  const accepted = acceptance(id, extra, x25519(), theirs)
  return { ...accepted, relay: relay ?? undefined, isAuthenticated: false }
}

function invitation(
  id: string,
  extra: Uint8Array,
  agreement: Agreement,
  joinString: string,
): Invitation {
  return {
    sessionId: id,
    joinString,
    finish(context: Uint8Array): Cipher | undefined {
      const shared = agreement.finish(context)
      return shared && cipherFor('A', shared, namesOf(id, extra))
    },
  }
}

function acceptance(
  id: string,
  extra: Uint8Array,
  agreement: Agreement,
  theirs: Uint8Array,
): Omit<Acceptance, 'isAuthenticated'> {
  const shared = agreement.finish(theirs)
  if (!shared) throw damagedJoinString()
  const cipher = cipherFor('B', shared, namesOf(id, extra))
  return { sessionId: id, context: agreement.message, cipher }
}

function x25519(): Agreement {
  const { publicKey, privateKey } = generateKeyPairSync('x25519')
  return {
    message: publicKey.export({ type: 'spki', format: 'der' }).subarray(-32),
    finish(theirs: Uint8Array): Uint8Array | undefined {
      const key = { kty: 'OKP', crv: 'X25519', x: asBuffer(theirs).toString('base64url') }
      try {
        return diffieHellman({ privateKey, publicKey: createPublicKey({ key, format: 'jwk' }) })
      } catch {
        // OpenSSL refuses a key of the wrong size, and one of small order.
        return undefined
      }
    },
  }
}

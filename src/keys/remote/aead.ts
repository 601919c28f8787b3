// Authenticated encryption, with the tag after the ciphertext.
import { type CipherGCMTypes, createCipheriv, createDecipheriv } from 'node:crypto'

const authTagLength = 16

export interface Sealing {
  readonly algorithm: 'aes-128-gcm' | 'chacha20-poly1305'
  readonly key: Uint8Array
  readonly nonce: Uint8Array
}

export function seal({ algorithm, key, nonce }: Sealing, plain: Uint8Array): Buffer {
  // Node's types have an overload for each algorithm, and none for either.
  const cipher = createCipheriv(algorithm as CipherGCMTypes, key, nonce, { authTagLength })
  return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()])
}

/** Throws unless these bytes were sealed in this way. */
export function unseal({ algorithm, key, nonce }: Sealing, sealed: Uint8Array): Buffer {
  const decipher = createDecipheriv(algorithm as CipherGCMTypes, key, nonce, { authTagLength })
  decipher.setAuthTag(sealed.subarray(-authTagLength))
  return Buffer.concat([decipher.update(sealed.subarray(0, -authTagLength)), decipher.final()])
}

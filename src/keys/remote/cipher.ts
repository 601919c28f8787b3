// Encrypts the messages between a job and a lender. Each side has its own ChaCha20-Poly1305 key.
// The nonce is a count of its messages, so one that is replayed, dropped or out of order cannot be
// decrypted.
import { type CipherGCMTypes, createCipheriv, createDecipheriv, hkdfSync } from 'node:crypto'
import { otherSide, type Side } from './spake2.js'

const authTagLength = 16

interface Sealing {
  readonly algorithm: 'aes-128-gcm' | 'chacha20-poly1305'
  readonly key: Uint8Array
  readonly nonce: Uint8Array
}

/** Authenticated encryption. The tag follows the ciphertext. */
export function seal({ algorithm, key, nonce }: Sealing, plain: Uint8Array): Buffer {
  // Node's types have an overload for each algorithm, and none for either.
  const cipher = createCipheriv(algorithm as CipherGCMTypes, key, nonce, { authTagLength })
  return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()])
}

/** Throws unless the bytes were sealed with this algorithm, key and nonce. */
export function unseal({ algorithm, key, nonce }: Sealing, sealed: Uint8Array): Buffer {
  const decipher = createDecipheriv(algorithm as CipherGCMTypes, key, nonce, { authTagLength })
  decipher.setAuthTag(sealed.subarray(-authTagLength))
  return Buffer.concat([decipher.update(sealed.subarray(0, -authTagLength)), decipher.final()])
}

export interface Cipher {
  /** The pairing code, which people compare. It is equal at both ends only if they share a key. */
  readonly code: string
  seal(plain: Uint8Array): Buffer
  /** Undefined unless this is the other side's next message. */
  open(sealed: Uint8Array): Buffer | undefined
}

export function namesOf(sessionId: string, extra: Uint8Array): Record<Side, Buffer> {
  const name = (side: Side): Buffer => Buffer.concat([Buffer.from(`${side}:${sessionId}:`), extra])
  return { A: name('A'), B: name('B') }
}

export function cipherFor(side: Side, shared: Uint8Array, names: Record<Side, Buffer>): Cipher {
  const derive = (info: Uint8Array): Buffer => Buffer.from(hkdfSync('sha256', shared, '', info, 32))
  const [ours, theirs] = [derive(names[side]), derive(names[otherSide(side)])]
  const digits = derive(Buffer.concat([Buffer.from('code:'), names.A])).toString('hex', 0, 4)
  let [sent, received] = [0, 0]
  return {
    code: `${digits.slice(0, 4)}-${digits.slice(4)}`.toUpperCase(),
    seal: (plain) => seal(sealing(ours, sent++), plain),
    open(sealed: Uint8Array): Buffer | undefined {
      try {
        return unseal(sealing(theirs, received++), sealed)
      } catch {
        return undefined
      }
    },
  }
}

function sealing(key: Buffer, count: number): Sealing {
  const nonce = Buffer.alloc(12)
  nonce.writeUInt32LE(count)
  return { algorithm: 'chacha20-poly1305', key, nonce }
}

// Each side seals with its own ChaCha20-Poly1305 key. The nonce counts its messages, so one that
// is replayed, dropped or out of order does not open.
import { hkdfSync } from 'node:crypto'
import { type Sealing, seal, unseal } from './aead.js'
import { otherSide, type Side } from './spake2.js'

export interface Cipher {
  /** Equal at both ends only if they share a key. People compare it. */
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

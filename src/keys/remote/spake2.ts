// SPAKE2 on edwards25519, compatible with python-spake2 and the Rust crate spake2. Both differ from
// RFC 9382.
import { hkdfSync, randomBytes } from 'node:crypto'
import { ed25519 } from '@noble/curves/ed25519.js'
import { digest } from '../../core/digest.js'

const { Point } = ed25519
type Element = typeof Point.BASE
/**
 * A copy of the base point. The first use of `BASE` itself would build a table, which takes 100 ms.
 */
const generator = Point.fromAffine(Point.BASE.toAffine())

/** Side A is the job, which has the files. Side B is the lender, which has the key. */
export type Side = 'A' | 'B'

const blinds: Readonly<Record<Side, string>> = {
  A: '15cfd18e385952982b6a8f8c7854963b58e34388c8e6dae891db756481a02312',
  B: 'f04f2e7eb734b2a8f8b472eaf9c3c632576ac64aea650b496a8a20ff00e583c3',
}

export interface Agreement {
  readonly message: Uint8Array
  /** The shared key, or undefined if the other side's message is not a valid one. */
  finish(theirs: Uint8Array): Uint8Array | undefined
}

export function otherSide(side: Side): Side {
  return side === 'A' ? 'B' : 'A'
}

export function spake2(
  side: Side,
  secret: string,
  names: Readonly<Record<Side, Uint8Array>>,
  scalar: bigint = scalarOf(randomBytes(64)),
): Agreement {
  const password = Buffer.from(secret)
  const weight = scalarOf(Buffer.from(hkdfSync('sha256', password, '', 'SPAKE2 pw', 48)))
  const blind = (of: Side): Element => Point.fromHex(blinds[of]).multiply(weight)
  const ours = generator.multiply(scalar).add(blind(side)).toBytes()
  return {
    message: Buffer.concat([Buffer.from(side), ours]),
    finish(message: Uint8Array): Uint8Array | undefined {
      const other = otherSide(side)
      const theirs = message.subarray(1)
      const element = message[0] === other.charCodeAt(0) ? elementOf(theirs) : undefined
      const key = element?.subtract(blind(other)).multiply(scalar)
      if (!key || key.is0()) return undefined
      const hashed = [password, names.A, names.B].map((part) => digest('sha256', part))
      const elements = side === 'A' ? [ours, theirs] : [theirs, ours]
      return digest('sha256', Buffer.concat([...hashed, ...elements, key.toBytes()]))
    },
  }
}

function scalarOf(bigEndian: Buffer): bigint {
  return BigInt(`0x${bigEndian.toString('hex')}`) % Point.Fn.ORDER
}

/**
 * Only points of the prime-order group are accepted. The protocol does not clear the cofactor, so
 * any other point would leak the low bits of our scalar.
 */
function elementOf(encoded: Uint8Array): Element | undefined {
  try {
    const point = Point.fromBytes(encoded)
    return point.isTorsionFree() && !point.is0() ? point : undefined
  } catch {
    return undefined
  }
}

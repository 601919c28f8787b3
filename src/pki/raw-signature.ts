// Tokens and key services work below OpenSSL's level: they pad what they are given, and answer
// ECDSA with two bare numbers.
import { toHex } from '../core/bytes.js'
import { digest, type Hash } from '../core/digest.js'
import { tags } from './ber.js'
import { integer, octets, oid, sequence, tagged } from './der.js'
import { hashOids } from './oids.js'

/** What an RSA PKCS#1 v1.5 signature pads (RFC 8017, section 9.2). */
export function digestInfo(hash: Hash, message: Uint8Array): Buffer {
  return sequence(sequence(oid(hashOids[hash]), tagged(tags.null)), octets(digest(hash, message)))
}

/** From r and s side by side, to the DER that CMS holds. */
export function ecdsaDer(raw: Uint8Array): Buffer {
  const halves = [raw.subarray(0, raw.length / 2), raw.subarray(raw.length / 2)]
  return sequence(...halves.map((half) => integer(BigInt(`0x0${toHex(half)}`))))
}

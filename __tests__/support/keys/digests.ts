// Signing a digest that is already made, as key services do. Node's `sign` would hash it again.
import { privateEncrypt } from 'node:crypto'
import { p256, p384, p521 } from '@noble/curves/nist.js'

const curves = { 'P-256': p256, 'P-384': p384, 'P-521': p521 }

/** RFC 8017, section 9.2, note 1. */
const prefixes = {
  sha256: '3031300d060960864801650304020105000420',
  sha384: '3041300d060960864801650304020205000430',
  sha512: '3051300d060960864801650304020305000440',
}

export function signDigest(key, hash, digest) {
  if (digest.length * 8 !== Number(hash.slice(3)))
    throw new Error('The digest has the wrong length')
  if (key.asymmetricKeyType === 'rsa') {
    return privateEncrypt(key, Buffer.concat([Buffer.from(prefixes[hash], 'hex'), digest]))
  }
  const { crv, d } = key.export({ format: 'jwk' })
  const options = { prehash: false, format: 'der' }
  return Buffer.from(curves[crv].sign(digest, Buffer.from(d, 'base64url'), options))
}

// Signing a digest that is already made, as key services do. Node's `sign` would hash it again.
import { execFileSync } from 'node:child_process'
import { privateEncrypt } from 'node:crypto'
import { keyPem, save } from '../../keys/files.js'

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
  return execFileSync('openssl', ['pkeyutl', '-sign', '-inkey', save(keyPem(key))], {
    input: digest,
  })
}

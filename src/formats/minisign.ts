// The keys and signatures of minisign, which Tauri's updater uses. Each file is a comment line and a
// line of base64, and Tauri wraps the whole file in base64 once more.
//
//   public key  "Ed", key id (8), key (32)
//   secret key  "Ed", "Sc", "B2", salt (32), opslimit (8), memlimit (8), and XORed with the output
//               of scrypt: key id (8), seed (32), public key (32), checksum (32)
//   signature   "ED", key id, Ed25519 of the file's BLAKE2b-512; then a trusted comment, and
//               Ed25519 of the first signature followed by that comment

import { createPrivateKey, createPublicKey, type KeyObject, scryptSync, sign } from 'node:crypto'
import { enforceLimit } from '../core/limits.js'
import { unquoted, withoutPromptMark } from '../core/text.js'

export interface MinisignKey {
  readonly id: Buffer
  readonly privateKey: KeyObject
}

const commentStart = 'untrusted comment:'
const secretKeyBytes = 158
const publicKeyBytes = 42
const pkcs8Start = Buffer.from('302e020100300506032b657004220420', 'hex')

/** The bytes of a file's first line of base64. It takes the file, Tauri's form, or the line alone. */
function payloadOf(text: string): Buffer {
  const given = withoutPromptMark(unquoted(text))
  const unwrapped = Buffer.from(given, 'base64').toString()
  const file = [given, unwrapped].find((form) => form.startsWith(commentStart))
  return Buffer.from(file === undefined ? given : (file.split(/[\r\n]+/)[1] ?? ''), 'base64')
}

/** libsodium's way from its two limits to the parameters of scrypt. */
function scryptParameters(opsLimit: number, memLimit: number): { N: number; r: number; p: number } {
  const r = 8
  const operations = Math.max(opsLimit, 32_768)
  const isBoundByTime = operations < memLimit / 32
  const mostN = isBoundByTime ? operations / (4 * r) : memLimit / (128 * r)
  const N = 2 ** Math.max(1, Math.floor(Math.log2(mostN)))
  const p = isBoundByTime ? 1 : Math.max(1, Math.floor(operations / (4 * N * r)))
  return { N, r, p }
}

function decrypt(bytes: Buffer, password: string): Buffer {
  const secret = bytes.subarray(54)
  if (bytes.toString('latin1', 2, 4) !== 'Sc') return secret
  const opsLimit = Number(bytes.readBigUInt64LE(38))
  enforceLimit('scryptOperations', opsLimit)
  const { N, r, p } = scryptParameters(opsLimit, Number(bytes.readBigUInt64LE(46)))
  const maxmem = 256 * r * (N + p)
  const stream = scryptSync(password, bytes.subarray(6, 38), secret.length, { N, r, p, maxmem })
  return Buffer.from(secret.map((byte, at) => byte ^ stream.readUInt8(at)))
}

export function publicKeyOf({ privateKey }: MinisignKey): Buffer {
  return createPublicKey(privateKey).export({ type: 'spki', format: 'der' }).subarray(-32)
}

export function isSecretKey(text: string): boolean {
  const bytes = payloadOf(text)
  return bytes.length === secretKeyBytes && /^Ed(Sc|\0\0)B2/.test(bytes.toString('latin1'))
}

/**
 * `text` must pass `isSecretKey`. The result is undefined if the password is wrong. Tauri encrypts a
 * key that has no password under the empty one.
 */
export function openSecretKey(text: string, password: string): MinisignKey | undefined {
  const secret = decrypt(payloadOf(text), password)
  const der = Buffer.concat([pkcs8Start, secret.subarray(8, 40)])
  const privateKey = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' })
  const key = { id: secret.subarray(0, 8), privateKey }
  // Only the right password gives a seed that fits the public key beside it.
  return publicKeyOf(key).equals(secret.subarray(40, 72)) ? key : undefined
}

/** The 32 bytes of the key, or undefined if the text is no public key. */
export function parsePublicKey(text: string): Buffer | undefined {
  const bytes = payloadOf(text)
  const isKey = bytes.length === publicKeyBytes && bytes.toString('latin1', 0, 2) === 'Ed'
  return isKey ? bytes.subarray(10) : undefined
}

/** The text of a signature file. `digest` is BLAKE2b-512, and `comment` must be a single line. */
export function encodeSignature(key: MinisignKey, digest: Uint8Array, comment: string): string {
  const ofFile = sign(null, digest, key.privateKey)
  const ofComment = sign(null, Buffer.concat([ofFile, Buffer.from(comment)]), key.privateKey)
  return [
    `${commentStart} signature from tauri secret key`,
    Buffer.concat([Buffer.from('ED'), key.id, ofFile]).toString('base64'),
    `trusted comment: ${comment}`,
    ofComment.toString('base64'),
    '',
  ].join('\n')
}

// Sparkle's update keys, which sign with plain Ed25519 (RFC 8032). A key file is base64 of either
//
//   32 bytes   a seed, as Sparkle has made them since 2.6
//   96 bytes   the secret scalar, the nonce prefix and the public key, with no seed
//
// Node can load only the first form, and signs only what is in memory. So the steps of the RFC are
// taken here, over a stream, for both.

import { createHash, createPublicKey, randomBytes, verify } from 'node:crypto'
import { ed25519 } from '@noble/curves/ed25519.js'
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js'
import { forEachChunk } from '../core/chunks.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Source } from '../core/source.js'
import { unquoted, withoutPromptMark } from '../core/text.js'
import { fromBase64, pastedText } from '../pki/pem.js'
import { type KeyContext, pathIn, readKeyFile } from './material.js'

const { BASE, Fn } = ed25519.Point
const seedBytes = 32
const expandedBytes = 96

export interface SparkleKey {
  /** In base64, as SUPublicEDKey has it. */
  readonly publicKey: string
  /** Resolves to the signature in base64. */
  sign(content: Source, signal: AbortSignal): Promise<string>
}

/** `secret` is the content of its key file. */
export function newSparkleKey(): SparkleKey & { readonly secret: string } {
  const seed = randomBytes(seedBytes)
  return { ...keyOfSeed(seed), secret: seed.toString('base64') }
}

/** `value` is the path of a key file, or its content. */
export function readSparkleKey(value: string, context: KeyContext): SparkleKey {
  const path = pathIn(value, context)
  const text = unquoted(pastedText(path ? readKeyFile(path, context) : Buffer.from(value)))
  const secret = fromBase64(withoutPromptMark(text))
  if (secret) context.secret(text)
  const key = secret && keyOfSecret(secret)
  if (key) return key
  const problem = path ? 'is not a Sparkle key' : 'names no file, and is not a Sparkle key'
  throw new MachsealError('bad-credentials', phrase`${flag('sparkleKey')} ${problem}`, {
    path,
    hint: 'A key is 44 or 128 characters of base64. Export it with Sparkle’s `generate_keys -x FILE`, or make one with `machseal identity sparkle --output FILE`.',
  })
}

/** Undefined if the bytes are of neither form, or if their two halves do not belong together. */
function keyOfSecret(secret: Buffer): SparkleKey | undefined {
  if (secret.length === seedBytes) return keyOfSeed(secret)
  const scalar = secret.length === expandedBytes ? scalarOf(secret.subarray(0, 32)) : 0n
  const key = scalar === 0n ? undefined : keyOfScalar(scalar, secret.subarray(32, 64))
  return key?.publicKey === secret.toString('base64', 64) ? key : undefined
}

function keyOfSeed(seed: Uint8Array): SparkleKey {
  const { scalar, prefix } = ed25519.utils.getExtendedPublicKey(seed)
  return keyOfScalar(scalar, prefix)
}

function keyOfScalar(scalar: bigint, prefix: Uint8Array): SparkleKey {
  const point = BASE.multiply(scalar).toBytes()

  async function sign(content: Source, signal: AbortSignal): Promise<string> {
    const [nonce] = await hashesAfter([prefix], content, signal)
    const commitment = BASE.multiply(nonce).toBytes()
    const starts = [prefix, Buffer.concat([commitment, point])] as const
    const [nonceAgain, challenge] = await hashesAfter(starts, content, signal)
    // One nonce in the signatures of two different messages would give the key away.
    if (nonceAgain !== nonce) {
      throw new MachsealError('input-changed', 'A file changed while it was signed for Sparkle', {
        hint: 'Run this again once nothing else writes to it.',
      })
    }
    const proof = Fn.add(nonce, Fn.mul(challenge, scalar))
    return Buffer.concat([commitment, numberToBytesLE(proof, 32)]).toString('base64')
  }
  return { publicKey: Buffer.from(point).toString('base64'), sign }
}

function scalarOf(bytes: Uint8Array): bigint {
  return Fn.create(bytesToNumberLE(bytes))
}

/** For each start, the SHA-512 of it and the content, as a scalar. The content is read once. */
async function hashesAfter<const Starts extends readonly Uint8Array[]>(
  starts: Starts,
  content: Source,
  signal: AbortSignal,
): Promise<{ [Index in keyof Starts]: bigint }> {
  const states = starts.map((start) => createHash('sha512').update(start))
  await forEachChunk(content, signal, (chunk) => {
    for (const state of states) state.update(chunk)
  })
  return states.map((state) => scalarOf(state.digest())) as { [Index in keyof Starts]: bigint }
}

/** The key and the signature are in base64. */
export function isSparkleSignature(
  signature: string,
  content: Uint8Array,
  publicKey: string,
): boolean {
  const x = Buffer.from(publicKey, 'base64').toString('base64url')
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } })
  return verify(null, content, key, Buffer.from(signature, 'base64'))
}

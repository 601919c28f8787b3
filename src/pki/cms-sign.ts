import pLimit, { type LimitFunction } from 'p-limit'
import type { Signer } from '../core/certificate.js'
import type { Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import type { Identity, SignRequest, Subject } from '../core/identity.js'
import { hasSigned, nameOf, type ParsedCertificate, parseCertificate } from './certificate.js'
import { agilityAttributes, type DirectoryBytes } from './hash-agility.js'
import { type CmsAttribute, prepareSignedData } from './signed-data-writer.js'
import { leafOf, requireValid } from './signer.js'
import type { Timestamper } from './timestamp.js'
import { parseToken } from './timestamp-token.js'

export interface Signing {
  readonly identity: Identity
  /** Describes the identity's certificate, with the whole chain. */
  readonly signer: Signer
  readonly subject: Subject
  readonly signingTime: Date
  readonly timestamp?: Timestamper
  readonly signal: AbortSignal
}

interface ContentSigning extends Signing {
  readonly content: Uint8Array
  readonly hash: Hash
  readonly attributes?: readonly CmsAttribute[]
}

interface CodeSigning extends Signing {
  /** In slot order. */
  readonly directories: readonly DirectoryBytes[]
}

interface KeyInUse {
  readonly leaf: ParsedCertificate
  readonly limit: LimitFunction
}

const keysInUse = new WeakMap<Identity, KeyInUse>()

/** The CMS of a code signature. Its digest is SHA-256 even where slot 0 holds SHA-1. */
export async function signCodeDirectories(signing: CodeSigning): Promise<Uint8Array> {
  const [primary] = signing.directories
  if (!primary) throw new MachsealError('internal', 'There is no CodeDirectory to sign')
  const attributes = agilityAttributes(signing.directories)
  return signCms({ ...signing, content: primary.bytes, hash: 'sha256', attributes })
}

/** A detached signature, in the bytes that Apple's tools would write. */
export async function signCms(signing: ContentSigning): Promise<Uint8Array> {
  const { identity, signer, subject, content, hash, attributes = [], signingTime, signal } = signing
  const { message, finish } = prepareSignedData({
    leaf: keyOf(identity).leaf,
    certificates: signer.chain.map(({ der }) => der),
    content,
    hash,
    signingTime,
    attributes,
  })
  const signature = await signChecked(identity, { message, hash, subject, signal })
  const token = await signing.timestamp?.(signature, signal)
  // Verifiers judge the chain by the authority's clock, which may not agree with ours.
  if (token) requireValid(signer.chain, parseToken(token).time)
  return finish(signature, token)
}

/** Waits for the identity to be free, and returns only a signature that its certificate accepts. */
export async function signChecked(identity: Identity, request: SignRequest): Promise<Uint8Array> {
  const { leaf, limit } = keyOf(identity)
  const { message, hash, signal } = request
  const key = `The key of "${nameOf(leaf)}"`
  if (!identity.hashes.includes(hash)) {
    throw new MachsealError('unsupported', `${key} cannot sign with ${hash}`, {
      hint: `It offers ${identity.hashes.join(', ')}. Use a key that also offers ${hash}.`,
    })
  }
  const signature = await limit(async () => {
    signal.throwIfAborted()
    try {
      return await identity.sign(request)
    } catch (cause) {
      signal.throwIfAborted()
      if (cause instanceof MachsealError) throw cause
      const reason = cause instanceof Error ? cause.message : String(cause)
      throw new MachsealError('signer-failed', `${key} could not sign: ${reason}`, {
        hint: 'Check that the key is still within reach, then run this again.',
        cause,
      })
    }
  })
  if (hasSigned(leaf, hash, message, signature)) return signature
  throw new MachsealError('signer-failed', `${key} made a signature that is not valid`, {
    hint: 'Check that the key belongs to the certificate, and signs with PKCS#1 v1.5 or ECDSA.',
  })
}

function keyOf(identity: Identity): KeyInUse {
  const key = keysInUse.get(identity) ?? {
    leaf: parseCertificate(leafOf(identity.chain)),
    limit: pLimit(identity.concurrency),
  }
  keysInUse.set(identity, key)
  return key
}

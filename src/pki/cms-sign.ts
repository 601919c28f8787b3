// Makes CMS signatures (RFC 5652): has the identity sign, adds a timestamp, and encodes the result.

import pLimit, { type LimitFunction } from 'p-limit'
import type { Signer } from '../core/certificate.js'
import { digest, type Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import type { Identity, SignRequest, Subject } from '../core/identity.js'
import {
  derNull,
  derTags,
  indefinite,
  integer,
  octets,
  oid,
  sequence,
  setOf,
  tagged,
  time,
} from '../formats/der.js'
import {
  certificateName,
  isValidSignature,
  keyTypeOf,
  type ParsedCertificate,
  parseCertificate,
} from './certificate.js'
import { parseToken } from './cms-verify.js'
import { attributeOids, contentTypes, hashOids, signatureOids } from './oids.js'
import { agilityAttributes, type DirectoryBytes } from './signed-data.js'
import { leafOf, requireValid } from './signer.js'
import type { Timestamper } from './timestamp.js'

export interface CmsSigning {
  readonly identity: Identity
  /** Describes the identity's certificate, with the whole chain. */
  readonly signer: Signer
  readonly subject: Subject
  readonly signingTime: Date
  readonly timestamp?: Timestamper
  readonly signal: AbortSignal
}

interface ContentSigning extends CmsSigning {
  readonly content: Uint8Array
  readonly hash: Hash
  readonly attributes?: readonly CmsAttribute[]
}

interface CodeSigning extends CmsSigning {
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
  // Verifiers check expiry at the timestamp's time, which may differ from our clock.
  if (token) requireValid(signer.chain, parseToken(token).time)
  return finish(signature, token)
}

/**
 * Signs within the identity's concurrency limit, and verifies the signature against its certificate
 * before returning it.
 */
export async function signChecked(identity: Identity, request: SignRequest): Promise<Uint8Array> {
  const { leaf, limit } = keyOf(identity)
  const { message, hash, signal } = request
  const key = `The key of "${certificateName(leaf)}"`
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
  if (isValidSignature(leaf, hash, message, signature)) return signature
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

export interface CmsAttribute {
  /** A dotted OID. */
  readonly type: string
  /** Each in DER. */
  readonly values: readonly Uint8Array[]
}

interface SignedDataTerms {
  readonly leaf: ParsedCertificate
  readonly certificates: readonly Uint8Array[]
  readonly content: Uint8Array
  /**
   * If set, the content is embedded with this content type. Otherwise the signature is detached.
   */
  readonly embedAs?: string
  readonly hash: Hash
  readonly signingTime: Date
  /** Attributes to sign in addition to the content type, the digest and the signing time. */
  readonly attributes: readonly CmsAttribute[]
}

interface UnsignedData {
  /** What the key must sign. */
  readonly message: Uint8Array
  finish(signature: Uint8Array, timestampToken?: Uint8Array): Buffer
}

/** CMS SignedData (RFC 5652) with one signer, in the encoding of Apple's tools. */
export function prepareSignedData(terms: SignedDataTerms): UnsignedData {
  const { leaf, certificates, content, embedAs, hash } = terms
  const { context0, context1, set } = derTags
  const contentType = oid(embedAs ?? contentTypes.data)
  const attributes = [
    { type: attributeOids.contentType, values: [contentType] },
    { type: attributeOids.signingTime, values: [time(terms.signingTime)] },
    { type: attributeOids.messageDigest, values: [octets(digest(hash, content))] },
    ...terms.attributes,
  ].map(encodeAttribute)

  function finish(signature: Uint8Array, token?: Uint8Array): Buffer {
    const keyType = keyTypeOf(leaf.publicKey)
    const digestAlgorithm = sequence(oid(hashOids[hash]), derNull)
    const timestamp = token && { type: attributeOids.timeStampToken, values: [token] }
    const signerInfo = sequence(
      integer(1n),
      sequence(leaf.issuerName, leaf.serialNumber),
      digestAlgorithm,
      setOf(context0, attributes),
      sequence(oid(signatureOids[keyType][hash]), ...(keyType === 'rsa' ? [derNull] : [])),
      octets(signature),
      ...(timestamp ? [tagged(context1, encodeAttribute(timestamp))] : []),
    )
    // Apple's tools give detached content an indefinite length, and with it every enclosing element.
    const enclose = embedAs ? tagged : indefinite
    const embedded = embedAs ? [tagged(context0, octets(content))] : []
    const signedData = enclose(
      derTags.sequence,
      // The version is 3 for any content type but plain data (section 5.1).
      integer(embedAs ? 3n : 1n),
      tagged(set, digestAlgorithm),
      enclose(derTags.sequence, contentType, ...embedded),
      setOf(context0, certificates),
      tagged(set, signerInfo),
    )
    return enclose(derTags.sequence, oid(contentTypes.signedData), enclose(context0, signedData))
  }

  // The attributes are stored under the tag [0], but signed as a SET (section 5.4).
  return { message: setOf(set, attributes), finish }
}

function encodeAttribute({ type, values }: CmsAttribute): Buffer {
  return sequence(oid(type), setOf(derTags.set, values))
}

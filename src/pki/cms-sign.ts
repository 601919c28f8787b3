import { type BaseBlock, Null, OctetString } from 'asn1js'
import pLimit, { type LimitFunction } from 'p-limit'
import {
  AlgorithmIdentifier,
  type Certificate,
  ContentInfo,
  EncapsulatedContentInfo,
  type SignedAndUnsignedAttributes,
  SignedData,
  SignerInfo,
} from 'pkijs'
import type { Signer } from '../core/certificate.js'
import { digest, type Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import type { Identity, SignRequest, Subject } from '../core/identity.js'
import { derTags, encoded, octets, oid, opaque, sequence, tagged, time } from '../formats/der.js'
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
  /** Given, the content goes inside under this type. Otherwise it is detached data. */
  readonly embedAs?: string
  readonly hash: Hash
  readonly signingTime: Date
  /** Signed, along with the content's type and digest and the time. */
  readonly attributes: readonly CmsAttribute[]
}

interface UnsignedData {
  /** What the key must sign. */
  readonly message: Uint8Array
  finish(signature: Uint8Array, timestampToken?: Uint8Array): Buffer
}

/** CMS SignedData (RFC 5652) with one signer, in the encoding of Apple's tools. */
export function prepareSignedData(terms: SignedDataTerms): UnsignedData {
  const { leaf, content, embedAs, hash } = terms
  const eContentType = embedAs ?? contentTypes.data
  const signedAttributes = encodeAttributes([
    { type: attributeOids.contentType, values: [oid(eContentType)] },
    { type: attributeOids.signingTime, values: [time(terms.signingTime)] },
    { type: attributeOids.messageDigest, values: [octets(digest(hash, content))] },
    ...terms.attributes,
  ])

  function finish(signature: Uint8Array, token?: Uint8Array): Buffer {
    const keyType = keyTypeOf(leaf.publicKey)
    const digestAlgorithm = algorithm(hashOids[hash], new Null())
    const signerInfo = new SignerInfo({
      version: 1,
      sid: opaque(sequence(leaf.issuerName, leaf.serialNumber)),
      digestAlgorithm,
      signedAttrs: unparsed(tagged(derTags.context0, signedAttributes)),
      signatureAlgorithm: algorithm(signatureOids[keyType][hash], keyType === 'rsa' && new Null()),
      signature: octetString(signature),
      ...(token && {
        unsignedAttrs: unparsed(
          tagged(
            derTags.context1,
            encodeAttributes([{ type: attributeOids.timeStampToken, values: [token] }]),
          ),
        ),
      }),
    })
    const encapContentInfo = new EncapsulatedContentInfo({ eContentType })
    // Given to the constructor, the content would be cut into pieces, which is not DER.
    if (embedAs) encapContentInfo.eContent = octetString(content)
    const signedData = new SignedData({
      digestAlgorithms: [digestAlgorithm],
      encapContentInfo,
      certificates: sorted(terms.certificates).map(unparsed<Certificate>),
      signerInfos: [signerInfo],
    }).toSchema()
    // Apple streams detached content: its place, and so all around it, has an indefinite length.
    const [, , place]: BaseBlock[] = signedData.valueBlock.value
    if (place && !embedAs) place.lenBlock.isIndefiniteForm = true
    const contentInfo = new ContentInfo({
      contentType: contentTypes.signedData,
      content: signedData,
    })
    return encoded(contentInfo.toSchema())
  }

  return { message: tagged(derTags.set, signedAttributes), finish }
}

export function algorithm(algorithmId: string, parameters: Null | false): AlgorithmIdentifier {
  return new AlgorithmIdentifier({
    algorithmId,
    ...(parameters && { algorithmParams: parameters }),
  })
}

export function octetString(bytes: Uint8Array): OctetString {
  return new OctetString({ valueHex: new Uint8Array(bytes) })
}

/** The contents of a set of attributes, which has one tag when signed and another when stored. */
function encodeAttributes(attributes: readonly CmsAttribute[]): Buffer {
  const each = attributes.map(({ type, values }) =>
    sequence(oid(type), tagged(derTags.set, ...sorted(values))),
  )
  return Buffer.concat(sorted(each))
}

/** PKI.js asks these only for their encoding, and making real ones costs milliseconds. */
function unparsed<Part extends Certificate | SignedAndUnsignedAttributes>(der: Uint8Array): Part {
  return { toSchema: () => opaque(der) } as unknown as Part
}

function sorted(elements: readonly Uint8Array[]): Uint8Array[] {
  return elements.toSorted(Buffer.compare)
}

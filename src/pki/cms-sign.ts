// Makes CMS signatures (RFC 5652): has the identity sign, adds a timestamp, and encodes the result
// with PKI.js.

import {
  type AsnType,
  Constructed,
  fromBER,
  type Integer,
  Null,
  ObjectIdentifier,
  OctetString,
  Primitive,
  type Sequence,
} from 'asn1js'
import pLimit, { type LimitFunction } from 'p-limit'
import {
  AlgorithmIdentifier,
  Attribute,
  ContentInfo,
  EncapsulatedContentInfo,
  IssuerAndSerialNumber,
  RelativeDistinguishedNames,
  SignedAndUnsignedAttributes,
  SignedData,
  SignerInfo,
} from 'pkijs'
import { asBuffer } from '../core/bytes.js'
import type { Signer } from '../core/certificate.js'
import { digest, type Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import type { Identity, SignRequest, Subject } from '../core/identity.js'
import { derTags, octets, oid, sequence, tagged, time, wholeElement } from '../formats/der.js'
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

/** The number that asn1js gives the class of tags such as [0]. */
const contextSpecificClass = 3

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
  const { leaf, content, embedAs, hash } = terms
  const eContentType = embedAs ?? contentTypes.data
  const attributes = inDerOrder([
    { type: attributeOids.contentType, values: [oid(eContentType)] },
    { type: attributeOids.signingTime, values: [time(terms.signingTime)] },
    { type: attributeOids.messageDigest, values: [octets(digest(hash, content))] },
    ...terms.attributes,
  ])
  // The attributes are stored under the tag [0], but signed as a SET (RFC 5652, section 5.4).
  const message = tagged(derTags.set, ...attributes.map(({ der }) => der))

  function finish(signature: Uint8Array, token?: Uint8Array): Buffer {
    const keyType = keyTypeOf(leaf.publicKey)
    const digestAlgorithm = algorithm(hashOids[hash], new Null())
    const signerInfo = new SignerInfo({
      version: 1,
      sid: signerIdentifier(leaf),
      digestAlgorithm,
      signedAttrs: new SignedAndUnsignedAttributes({
        type: 0,
        attributes: attributes.map(
          ({ type, values }) => new Attribute({ type, values: values.map(decoded) }),
        ),
        // Given the signed bytes, PKI.js keeps the order instead of encoding everything to sort it.
        encodedValue: new Uint8Array(message).buffer,
      }),
      signatureAlgorithm: algorithm(signatureOids[keyType][hash], keyType === 'rsa' && new Null()),
      signature: octetString(signature),
      ...(token && {
        unsignedAttrs: new SignedAndUnsignedAttributes({
          type: 1,
          attributes: [
            new Attribute({ type: attributeOids.timeStampToken, values: [opaque(token)] }),
          ],
        }),
      }),
    })
    const encapContentInfo = new EncapsulatedContentInfo({ eContentType })
    // The constructor would split the content into pieces, which DER does not allow.
    if (embedAs) encapContentInfo.eContent = octetString(content)
    const signedData = new SignedData({
      digestAlgorithms: [digestAlgorithm],
      encapContentInfo,
      signerInfos: [signerInfo],
    }).toSchema()
    const fields = signedData.valueBlock.value
    // PKI.js takes only certificates that it has decoded, so they are added to its result instead.
    const certificates = new Constructed({
      idBlock: { tagClass: contextSpecificClass, tagNumber: 0 },
      value: sorted(terms.certificates).map(opaque),
    })
    fields.splice(-1, 0, certificates)
    // Apple's tools give detached content an indefinite length, and with it every enclosing element.
    const [, , encapsulated] = fields
    if (encapsulated && !embedAs) encapsulated.lenBlock.isIndefiniteForm = true
    const contentInfo = new ContentInfo({
      contentType: contentTypes.signedData,
      content: signedData,
    })
    return encodeTree(contentInfo.toSchema())
  }

  return { message, finish }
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

export function encoded(value: { toBER(): ArrayBuffer }): Buffer {
  return Buffer.from(value.toBER())
}

const indefiniteLength = 0x80

/**
 * Gives the same bytes as `encoded`. asn1js makes several buffers for each element and for each
 * number of an OID, which would take a fifth of the time of signing small libraries.
 */
function encodeTree(element: AsnType): Buffer {
  if (element.valueBeforeDecodeView.length > 0) return asBuffer(element.valueBeforeDecodeView)
  if (element instanceof ObjectIdentifier) return oid(element.getValue())
  const { tagClass, tagNumber, isConstructed } = element.idBlock
  const tag = ((tagClass - 1) << 6) | (isConstructed ? 0x20 : 0) | tagNumber
  if (element instanceof Primitive || element instanceof OctetString)
    return tagged(tag, element.valueBlock.valueHexView)
  if (!(element instanceof Constructed)) return encoded(element)
  const parts = element.valueBlock.value.map(encodeTree)
  // An indefinite length makes that of every enclosing element indefinite too.
  return element.lenBlock.isIndefiniteForm || parts.some((part) => part[1] === indefiniteLength)
    ? Buffer.concat([Buffer.of(tag, indefiniteLength), ...parts, Buffer.alloc(2)])
    : tagged(tag, ...parts)
}

/** DER sorts the members of a SET by their encoding: the attributes, and the values of each. */
function inDerOrder(attributes: readonly CmsAttribute[]): (CmsAttribute & { der: Buffer })[] {
  return attributes
    .map(({ type, values: unsorted }) => {
      const values = sorted(unsorted)
      return { type, values, der: sequence(oid(type), tagged(derTags.set, ...values)) }
    })
    .sort((left, right) => left.der.compare(right.der))
}

/** A run may make thousands of signatures with one chain, so what they share is built once. */
const signerIdentifiers = new WeakMap<ParsedCertificate, Sequence>()
const opaqueValues = new WeakMap<Uint8Array, Primitive>()

function signerIdentifier(leaf: ParsedCertificate): Sequence {
  const known = signerIdentifiers.get(leaf)
  if (known) return known
  const identifier = new IssuerAndSerialNumber({
    issuer: new RelativeDistinguishedNames({
      valueBeforeDecode: new Uint8Array(leaf.issuerName).buffer,
    }),
    serialNumber: decoded(leaf.serialNumber) as Integer,
  }).toSchema()
  signerIdentifiers.set(leaf, identifier)
  return identifier
}

function decoded(der: Uint8Array): AsnType {
  // Most values are octet strings, which are far quicker to build than to decode.
  if (der[0] === derTags.octetString) return octetString(wholeElement(der).contents)
  return fromBER(new Uint8Array(der), { parseEmbedded: false }).result
}

/**
 * Carries a certificate or a timestamp token through PKI.js as bytes. Decoding one would take
 * milliseconds, and encoding it again could change what its issuer signed.
 */
function opaque(der: Uint8Array): Primitive {
  const known = opaqueValues.get(der)
  if (known) return known
  const { tag, contents } = wholeElement(der)
  const idBlock = { tagClass: (tag >> 6) + 1, tagNumber: tag & 0x1f }
  // asn1js expects `slice()` to copy, which it does not in a Buffer.
  const value = new Primitive({ idBlock, valueHex: new Uint8Array(contents) })
  value.idBlock.isConstructed = true
  opaqueValues.set(der, value)
  return value
}

function sorted(elements: readonly Uint8Array[]): Uint8Array[] {
  return elements.toSorted(Buffer.compare)
}

import { type BaseBlock, Null, OctetString } from 'asn1js'
import {
  AlgorithmIdentifier,
  type Certificate,
  ContentInfo,
  EncapsulatedContentInfo,
  type SignedAndUnsignedAttributes,
  SignedData,
  SignerInfo,
} from 'pkijs'
import { digest, type Hash } from '../core/digest.js'
import { tags } from './ber.js'
import { keyTypeOf, type ParsedCertificate } from './certificate.js'
import { encoded, octets, oid, opaque, sequence, tagged, time } from './der.js'
import { attributeOids, contentTypes, hashOids, signatureOids } from './oids.js'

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
      signedAttrs: unparsed(tagged(tags.context0, signedAttributes)),
      signatureAlgorithm: algorithm(signatureOids[keyType][hash], keyType === 'rsa' && new Null()),
      signature: octetString(signature),
      ...(token && {
        unsignedAttrs: unparsed(
          tagged(
            tags.context1,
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

  return { message: tagged(tags.set, signedAttributes), finish }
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
    sequence(oid(type), tagged(tags.set, ...sorted(values))),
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

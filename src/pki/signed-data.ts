// Reads and checks CMS SignedData (RFC 5652) with one signer. The signature does not cover the
// outer structure, so each field there is checked to have the only value that is valid.

import { sameBytes } from '../core/bytes.js'
import { digest, type Hash } from '../core/digest.js'
import { damaged, MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import {
  childrenOf,
  type DerElement,
  derTags,
  expectTag,
  malformedDer,
  octets,
  oid,
  onlyChild,
  paddedElement,
  readOctets,
  readOid,
  readSmallInteger,
  readTime,
  sequence,
  takeIf,
} from '../formats/der.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { isArray } from '../formats/plist/value.js'
import { encodeXmlPlist } from '../formats/plist/xml.js'
import { cdhashBytes } from '../formats/signature/code-directory.js'
import { isValidSignature, keyTypeOf, type ParsedCertificate } from './certificate.js'
import type { CmsAttribute } from './cms-sign.js'
import { attributeOids, contentTypes, hashOids, hashWithOid, signatureOids } from './oids.js'
import { type Chain, chainProblems, type Trust, unusedCertificateProblems } from './trust.js'

/** Values by the attribute's OID. */
export type Attributes = ReadonlyMap<string, readonly DerElement[]>

interface SignerInfo {
  readonly issuerName: Uint8Array
  readonly serialNumber: Uint8Array
  readonly hash: Hash
  readonly attributes: Attributes
  /**
   * The bytes that were signed: the signed attributes. Absent if there are none, and the content
   * was signed directly.
   */
  readonly message?: Uint8Array
  readonly signatureOid: string
  readonly signature: Uint8Array
  readonly signingTime?: Date
  readonly timestampToken?: Uint8Array
}

export interface SignedData extends SignerInfo {
  readonly contentType: string
  /** Absent when it is detached. */
  readonly content?: Uint8Array
  readonly certificates: readonly Uint8Array[]
}

export function parseSignedData(bytes: Uint8Array): SignedData {
  enforceLimit('cmsBytes', bytes.length)
  const [type, body, afterBody] = childrenOf(paddedElement(bytes))
  if (readOid(type) !== contentTypes.signedData || afterBody) throw malformedDer()
  const [version, hashes, encapsulated, ...rest] = childrenOf(onlyChild(body, derTags.context0))
  const carried = takeIf(rest, derTags.context0)
  const certificates = carried ? childrenOf(carried, derTags.context0) : []
  enforceLimit('certificates', certificates.length)
  // Revocation lists are of no use offline.
  takeIf(rest, derTags.context1)
  const signerInfo = readSignerInfo(onlyChild(rest.shift(), derTags.set))
  const [contentOid, content, afterContent] = childrenOf(encapsulated)
  const contentType = readOid(contentOid)
  const isConsistent =
    readSmallInteger(version) === (contentType === contentTypes.data ? 1 : 3) &&
    childrenOf(hashes, derTags.set).map(readHash).includes(signerInfo.hash)
  if (!isConsistent || afterContent || rest.length > 0) throw malformedDer()
  return {
    ...signerInfo,
    contentType,
    content: content && readOctets(onlyChild(content, derTags.context0)),
    certificates: certificates.map((certificate) => certificate.bytes),
  }
}

/**
 * Checks the signature and the chain. The caller checks expiry, the certificate's purpose and the
 * root. `at` is the time at which it will judge expiry.
 */
export function checkSignedData(
  data: SignedData,
  content: Uint8Array,
  trust: Trust,
  at?: Date,
): { chain: Chain; problems: string[] } {
  const carried = data.certificates.map((der) => trust.parse(der))
  const leaf = carried.find(
    ({ issuerName, serialNumber }) =>
      sameBytes(issuerName, data.issuerName) && sameBytes(serialNumber, data.serialNumber),
  )
  if (!leaf) throw damaged('The certificate of the signer is missing')
  const chain = trust.chainOf(leaf, carried, at)
  const problems = [
    ...signatureProblems(data, content, leaf),
    ...chainProblems(chain.certificates),
    ...unusedCertificateProblems(chain, carried, trust),
  ]
  return { chain, problems }
}

/** The value of an attribute that may have only one. */
export function onlyValue(attributes: Attributes, type: string): DerElement | undefined {
  const values = attributes.get(type)
  if (values && values.length !== 1) throw malformedDer()
  return values?.[0]
}

export function readHash(algorithm: DerElement | undefined): Hash {
  const oid = readAlgorithm(algorithm)
  const hash = hashWithOid(oid)
  if (!hash) throw damaged(`The digest algorithm ${oid} is unknown`)
  return hash
}

/**
 * Turns a parser's error into a problem to report. Any other error is a bug, and is thrown again.
 */
export function parseProblem(what: string, error: unknown): string {
  if (!(error instanceof MachsealError)) throw error
  return `${what} cannot be read. ${error.message}`
}

function signatureProblems(
  { attributes, contentType, hash, message, signature, signatureOid }: SignedData,
  content: Uint8Array,
  leaf: ParsedCertificate,
): string[] {
  const fitting = signatureOids[keyTypeOf(leaf.publicKey)]
  if (signatureOid !== fitting.key && signatureOid !== fitting[hash]) {
    return [`The signature algorithm ${signatureOid} does not fit the key and digest`]
  }
  if (!isValidSignature(leaf, hash, message ?? content, signature)) {
    return ['The signature does not match its certificate and what it covers']
  }
  if (!message) return contentType === contentTypes.data ? [] : ['The content type is not signed']
  const isSameContent =
    readOid(onlyValue(attributes, attributeOids.contentType)) === contentType &&
    digest(hash, content).equals(readOctets(onlyValue(attributes, attributeOids.messageDigest)))
  return isSameContent ? [] : ['The signature was made for other content']
}

function readSignerInfo(element: DerElement): SignerInfo {
  const [version, identifier, hash, ...rest] = childrenOf(element)
  const signed = takeIf(rest, derTags.context0)
  const [algorithm, signature, unsigned, afterUnsigned] = rest
  const [issuerName, serialNumber, afterSerial] = childrenOf(identifier)
  if (readSmallInteger(version) !== 1 || afterSerial || afterUnsigned) throw malformedDer()
  const attributes = readAttributes(signed, derTags.context0)
  const signingTime = onlyValue(attributes, attributeOids.signingTime)
  const unsignedAttributes = readAttributes(unsigned, derTags.context1)
  for (const type of unsignedAttributes.keys()) {
    if (type !== attributeOids.timeStampToken) throw damaged(`The attribute ${type} is unknown`)
  }
  return {
    issuerName: expectTag(issuerName, derTags.sequence).bytes,
    serialNumber: expectTag(serialNumber, derTags.integer).bytes,
    hash: readHash(hash),
    attributes,
    message: signed && Buffer.concat([Uint8Array.of(derTags.set), signed.bytes.subarray(1)]),
    signatureOid: readAlgorithm(algorithm),
    signature: readOctets(signature),
    signingTime: signingTime && readTime(signingTime),
    timestampToken: onlyValue(unsignedAttributes, attributeOids.timeStampToken)?.bytes,
  }
}

export function readAttributes(list: DerElement | undefined, tag: number): Attributes {
  const attributes = new Map<string, DerElement[]>()
  for (const attribute of list ? childrenOf(list, tag) : []) {
    const [type, values, extra] = childrenOf(attribute)
    const oid = readOid(type)
    if (extra || attributes.has(oid)) throw malformedDer()
    attributes.set(oid, childrenOf(values, derTags.set))
  }
  return attributes
}

/** None of the algorithms that macOS accepts has parameters. */
function readAlgorithm(element: DerElement | undefined): string {
  const [type, ...parameters] = childrenOf(element)
  const oid = readOid(type)
  if (takeIf(parameters, derTags.null)?.contents.length || parameters.length > 0) {
    throw damaged(`The algorithm ${oid} has parameters that are not supported`)
  }
  return oid
}

// A code signature's CMS covers the CodeDirectory of slot 0. Two signed attributes bind the others:
// a property list of cdhashes and, in newer signatures, the uncut hashes with their algorithms.

export interface DirectoryBytes {
  readonly hash: Hash
  readonly bytes: Uint8Array
}

export function agilityAttributes(directories: readonly DirectoryBytes[]): CmsAttribute[] {
  const { cdhashes, uncut } = hashesOf(directories)
  const plist = encodeXmlPlist(new Map([['cdhashes', cdhashes]]))
  return [
    { type: attributeOids.hashAgility, values: [octets(plist)] },
    { type: attributeOids.hashAgilityV2, values: uncut },
  ]
}

/**
 * Whether the attributes list exactly these directories. Undefined if the signature has neither
 * attribute.
 */
export function bindsDirectories(
  attributes: Attributes,
  directories: readonly DirectoryBytes[],
): boolean | undefined {
  const plist = onlyValue(attributes, attributeOids.hashAgility)
  const values = attributes.get(attributeOids.hashAgilityV2)?.map(({ bytes }) => bytes)
  if (!plist && !values) return undefined
  const { cdhashes, uncut } = hashesOf(directories)
  const listed = plist ? parseDictionary(readOctets(plist)).get('cdhashes') : cdhashes
  return (
    isArray(listed) &&
    isSameList(listed, cdhashes) &&
    (!values || isSameList(values.sort(Buffer.compare), uncut.sort(Buffer.compare)))
  )
}

/**
 * The directories' hashes in the order of Apple's hash type numbers, which is also the order of
 * their lengths.
 */
function hashesOf(directories: readonly DirectoryBytes[]): { cdhashes: Buffer[]; uncut: Buffer[] } {
  const hashes = directories
    .map(({ hash, bytes }) => ({ hash, value: digest(hash, bytes) }))
    .sort((left, right) => left.value.length - right.value.length)
  return {
    cdhashes: hashes.map(({ value }) => value.subarray(0, cdhashBytes)),
    uncut: hashes.map(({ hash, value }) => sequence(oid(hashOids[hash]), octets(value))),
  }
}

function isSameList(found: readonly unknown[], expected: readonly Uint8Array[]): boolean {
  return (
    found.length === expected.length &&
    expected.every((bytes, index) => {
      const other = found[index]
      return other instanceof Uint8Array && sameBytes(other, bytes)
    })
  )
}

// Proves what a signing request is for. A request holds a message to sign and a subject: the
// CodeDirectories or table of contents that the message is said to cover. Only the message is
// signed, so the subject is checked against the hashes in it before anything is shown, logged or
// judged by a policy.
import { inflateSync } from 'node:zlib'
import { asBuffer, toHex } from '../core/bytes.js'
import { digest, type Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import type { SignRequest, Subject } from '../core/identity.js'
import { enforceLimit, limits } from '../core/limits.js'
import type { Json } from '../core/result.js'
import { derTags, readOctets, readOid, readTime, wholeElement } from '../formats/der.js'
import { encodeDerPlist, parseEntitlements } from '../formats/plist/entitlements.js'
import { plistToJson } from '../formats/plist/value.js'
import { slots } from '../formats/signature/blob.js'
import { type CodeDirectory, cdhashOf, flagNames } from '../formats/signature/code-directory.js'
import {
  directorySlot,
  entitlementsXmlOf,
  entitlementValuesOf,
  parseSignature,
} from '../formats/signature/signature.js'
import { childElements, type Element, parseXml } from '../formats/xml.js'
import { attributeOids, contentTypes } from '../pki/oids.js'
import { type Attributes, bindsDirectories, onlyValue, readAttributes } from '../pki/signed-data.js'

export interface CodeFacts {
  readonly kind: 'code'
  /** The job states this, and it cannot be checked. */
  readonly path: string
  readonly identifier: string
  readonly teamId?: string
  readonly cdhash: string
  readonly flags: readonly string[]
  readonly entitlements: { readonly [key: string]: Json }
}

export interface PackageFacts {
  readonly kind: 'package'
  /** The job states this, and it cannot be checked. */
  readonly path: string
  /** The SHA-1 of the table of contents, which the notary takes for the package's cdhash. */
  readonly checksum: string
  /** The names at the top of the archive. */
  readonly members: readonly string[]
}

export function unprovable(message: string): MachsealError {
  return new MachsealError('signer-failed', message, {
    hint: 'Find out who sent the request. machseal itself sends none like it.',
  })
}

export function readCode({
  path,
  codeDirectories,
  entitlements,
}: Extract<Subject, { kind: 'code' }>): {
  directories: readonly CodeDirectory[]
  facts: CodeFacts
} {
  const blobs = new Map(
    codeDirectories.map((bytes, index) => [directorySlot(index), asBuffer(bytes)]),
  )
  if (entitlements) {
    blobs.set(slots.entitlements, asBuffer(entitlements.xml))
    blobs.set(slots.derEntitlements, asBuffer(entitlements.der))
  }
  const signature = parseSignature(blobs)
  const { directories, best } = signature
  const { identifier, teamId = '', flags } = best
  // Each version of macOS picks its own directory, so they must all say the same.
  const agrees = (one: CodeDirectory): boolean =>
    one.identifier === identifier && one.teamId === best.teamId && one.flags === flags
  if (directories.length < codeDirectories.length || !directories.every(agrees)) {
    throw unprovable('The CodeDirectories disagree with each other')
  }
  const longestName = limits.remoteNameCharacters.most
  if (identifier.length > longestName || teamId.length > longestName) {
    throw unprovable(`The identifier or team is longer than ${longestName} characters`)
  }
  for (const slot of [slots.entitlements, slots.derEntitlements]) {
    if (!directories.every((directory) => holds(directory, slot, blobs.get(slot)))) {
      throw unprovable('The code has other entitlements than the request shows')
    }
  }
  const [xml, values = new Map()] = [entitlementsXmlOf(signature), entitlementValuesOf(signature)]
  if (xml && !encodeDerPlist(values).equals(parseEntitlements(xml).der)) {
    throw unprovable('The XML and DER entitlements differ')
  }
  const facts: CodeFacts = {
    kind: 'code',
    path,
    identifier,
    teamId: best.teamId,
    cdhash: toHex(cdhashOf(best)),
    flags: flagNames(flags),
    entitlements: plistToJson(values),
  }
  return { directories, facts }
}

function holds(directory: CodeDirectory, slot: number, blob: Buffer | undefined): boolean {
  const held = directory.specialHashes.get(slot)
  if (!held || !blob) return !held && !blob
  return held.equals(digest(directory.hash, blob).subarray(0, directory.hashSize))
}

export function readToc({
  path,
  compressedToc,
}: Extract<Subject, { kind: 'package' }>): PackageFacts {
  const root = parseToc(compressedToc)
  const [toc] = root?.tagName === 'xar' ? childElements(root, 'toc') : []
  if (!toc) throw unprovable('The request shows no table of contents of a package')
  const members = childElements(toc, 'file')
    .flatMap((file) => childElements(file, 'name'))
    .map(({ textContent }) => textContent ?? '')
  return { kind: 'package', path, checksum: toHex(digest('sha1', compressedToc)), members }
}

function parseToc(compressed: Uint8Array): Element | null {
  try {
    const options = { info: true, maxOutputLength: limits.remoteTocBytes.most }
    // Node's types do not know that `info` changes the result.
    const { buffer, engine } = inflateSync(compressed, options) as unknown as {
      buffer: Buffer
      engine: { bytesWritten: number }
    }
    // These bytes may be signed directly, so no other data may follow the compressed stream.
    if (engine.bytesWritten !== compressed.length) return null
    return parseXml(buffer, 'The table of contents')
  } catch {
    return null
  }
}

/** All that can be said of a request from rcodesign, which sends only the message. */
interface Unproved {
  readonly kind: 'unproved'
  /** The SHA-256 of the message. */
  readonly digest: string
}

export type RequestFacts = CodeFacts | PackageFacts | Unproved
export type ReceivedRequest = Omit<SignRequest, 'signal'>

const plainAttributes = [
  attributeOids.contentType,
  attributeOids.messageDigest,
  attributeOids.signingTime,
]
const codeAttributes = [...plainAttributes, attributeOids.hashAgility, attributeOids.hashAgilityV2]
/** A xar's checksum is SHA-1, SHA-256 or SHA-512. */
const checksumSizes = [20, 32, 64]

/** Throws a MachsealError unless the message is what a signature of exactly this subject signs. */
export function prove({ message, hash, subject }: ReceivedRequest): CodeFacts | PackageFacts {
  if (subject.kind === 'code') {
    if (hash !== 'sha256') throw unprovable(`Code is not signed with ${hash}`)
    const { directories, facts } = readCode(subject)
    const attributes = attributesOf(message, codeAttributes)
    requireContent(attributes, hash, subject.codeDirectories[0])
    if (bindsDirectories(attributes, directories)) return facts
    throw unprovable('The message lists other CodeDirectories than the request shows')
  }
  if (hash !== 'sha1' && hash !== 'sha256') throw unprovable(`A package is not signed with ${hash}`)
  const facts = readToc(subject)
  const checksum = digest('sha1', subject.compressedToc)
  if (!checksum.equals(message) && Buffer.compare(message, subject.compressedToc) !== 0) {
    requireContent(attributesOf(message, plainAttributes), hash, checksum)
  }
  return facts
}

/**
 * For a request with no subject. Throws a MachsealError unless the message has the form of a code
 * or package signature.
 */
export function checkMessageForm(message: Uint8Array, signsPackages: boolean): Unproved {
  const facts = { kind: 'unproved', digest: toHex(digest('sha256', message)) } as const
  if (signsPackages && checksumSizes.includes(message.length)) return facts
  const forms = signsPackages ? [codeAttributes, plainAttributes] : [codeAttributes]
  attributesOf(message, ...forms)
  return facts
}

/** CMS signed attributes that have exactly the types of one of the forms. */
function attributesOf(message: Uint8Array, ...forms: readonly (readonly string[])[]): Attributes {
  try {
    enforceLimit('signedAttributeBytes', message.length)
    const attributes = readAttributes(wholeElement(message), derTags.set)
    const isKnown = forms.some(
      (types) => types.length === attributes.size && types.every((type) => attributes.has(type)),
    )
    readTime(onlyValue(attributes, attributeOids.signingTime))
    const contentType = readOid(onlyValue(attributes, attributeOids.contentType))
    if (isKnown && contentType === contentTypes.data) return attributes
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
  }
  throw unprovable('The message is not a code or package signature that this key makes')
}

function requireContent(attributes: Attributes, hash: Hash, content?: Uint8Array): void {
  const signed = readOctets(onlyValue(attributes, attributeOids.messageDigest))
  if (!content || !digest(hash, content).equals(signed)) {
    throw unprovable('The message is for other content than the request shows')
  }
}

// A job says what it wants signed, but only the message is signed. So all that is shown, logged or
// judged by a policy is read from bytes whose hash the message holds.
import { toHex } from '../core/bytes.js'
import { digest, type Hash } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import type { SignRequest } from '../core/identity.js'
import { enforceLimit } from '../core/limits.js'
import { readOctets, readOid, readTime, tags, wholeElement } from '../pki/ber.js'
import { bindsDirectories } from '../pki/hash-agility.js'
import { attributeOids, contentTypes } from '../pki/oids.js'
import { type Attributes, onlyValue, readAttributes } from '../pki/signed-data.js'
import { type CodeFacts, type PackageFacts, readCode, readToc, unprovable } from './subject.js'

/** All that can be said of a request from rcodesign, which sends only the message. */
interface Unproved {
  readonly kind: 'unproved'
  /** The SHA-256 of the message. */
  readonly digest: string
}

export type Facts = CodeFacts | PackageFacts | Unproved
export type Request = Omit<SignRequest, 'signal'>

const plainAttributes = [
  attributeOids.contentType,
  attributeOids.messageDigest,
  attributeOids.signingTime,
]
const codeAttributes = [...plainAttributes, attributeOids.hashAgility, attributeOids.hashAgilityV2]
/** A xar's checksum is SHA-1, SHA-256 or SHA-512. */
const checksumSizes = [20, 32, 64]

/** Throws our error unless the message is the signature of exactly this subject. */
export function prove({ message, hash, subject }: Request): CodeFacts | PackageFacts {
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

/** Throws our error unless the message at least has the form of a code or package signature. */
export function recognise(message: Uint8Array, signsPackages: boolean): Unproved {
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
    const attributes = readAttributes(wholeElement(message), tags.set)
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

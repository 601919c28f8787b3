/**
 * A code signature's CMS covers the CodeDirectory of slot 0. Two signed attributes bind the others:
 * a property list of cdhashes and, in newer signatures, the uncut hashes with their algorithms.
 */
import { sameBytes } from '../core/bytes.js'
import { digest, type Hash } from '../core/digest.js'
import { parseDictionary } from '../formats/plist/parse.js'
import { isArray } from '../formats/plist/value.js'
import { encodeXmlPlist } from '../formats/plist/xml-writer.js'
import { readOctets } from './ber.js'
import { octets, oid, sequence } from './der.js'
import { attributeOids, hashOids } from './oids.js'
import { type Attributes, onlyValue } from './signed-data.js'
import type { CmsAttribute } from './signed-data-writer.js'

const cdhashBytes = 20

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

/** Whether the attributes list exactly these directories. Undefined if there are neither. */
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

/** By ascending hash type, which is also by length. */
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

// The blobs of a signature, or as many as its damage leaves: the CodeDirectories, and the
// entitlements, requirements and constraints that those bind.

import { isDeepStrictEqual } from 'node:util'
import { asBuffer, toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { enforceLimit } from '../core/limits.js'
import type { PartName, SliceSummary } from '../core/result.js'
import { readBytes } from '../core/source.js'
import { formatVersion } from '../formats/macho/platform.js'
import type { Slice } from '../formats/macho/slice.js'
import { parseDerPlist } from '../formats/plist/entitlements.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { type PlistDictionary, plistToJson } from '../formats/plist/value.js'
import { decodeRequirement, decodeRequirementSet } from '../formats/requirement/binary.js'
import { printRequirement } from '../formats/requirement/print.js'
import {
  type Blobs,
  blobHeaderBytes,
  CSMAGIC_EMBEDDED_DER_ENTITLEMENTS,
  CSMAGIC_EMBEDDED_ENTITLEMENTS,
  CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT,
  decodeSuperBlob,
  slots,
  superBlobHeaderSize,
  unwrapBlob,
} from '../formats/signature/blob.js'
import {
  type CodeDirectory,
  cdhashOf,
  pageCount,
  parseCodeDirectory,
} from '../formats/signature/code-directory.js'
import { directorySlot, mostDirectories } from '../formats/signature/signature.js'
import type { Signable } from '../kinds/code.js'
import { signatureStoreOf, storedBlobs } from '../kinds/stored-signature.js'
import type { DamageLog, Details, RawParts } from './inspection.js'

/** Far more than there are slots. It bounds the search of an index whose count is damaged. */
const mostBlobs = 32

const slotNames = new Map<number, string>(Object.entries(slots).map(([name, slot]) => [slot, name]))

export function slotName(slot: number): string {
  return slotNames.get(slot) ?? `0x${slot.toString(16)}`
}

interface StoredSignature {
  readonly blobs: Blobs
  /** Absent where each blob is a file or attribute of its own. */
  readonly superBlob?: Buffer
}

/** Undefined if it is unsigned, or if not even the place of the signature can be read. */
export function readStored(
  code: Signable,
  slice: Slice | undefined,
  damage: DamageLog,
): StoredSignature | undefined {
  const { trailer } = signatureStoreOf(code)
  if (!slice && !trailer) {
    const blobs = damage.attempt('The signature', () => storedBlobs(code))
    return blobs && { blobs }
  }
  const stored = slice
    ? embeddedBytes(slice, damage)
    : damage.attempt('The signature', () => trailer?.locate(code.file.content).signature)
  if (!stored) return undefined
  const bytes = asBuffer(stored)
  const blobs = damage.attempt('The list of blobs', () => decodeSuperBlob(bytes))
  return blobs
    ? { blobs, superBlob: bytes.subarray(0, bytes.readUInt32BE(4)) }
    : { blobs: salvagedBlobs(bytes), superBlob: bytes }
}

function embeddedBytes({ source, signatureRange }: Slice, damage: DamageLog): Buffer | undefined {
  if (!signatureRange) return undefined
  const offset = Math.min(signatureRange.offset, source.size)
  const size = Math.min(signatureRange.size, source.size - offset)
  enforceLimit('signatureBytes', size)
  if (size < signatureRange.size) {
    damage.note(`The signature is cut short: ${size} of its ${signatureRange.size} bytes are there`)
  }
  return readBytes(source, offset, size)
}

/** Trusts neither the length nor the count. A blob that is cut short keeps what it has. */
function salvagedBlobs(bytes: Buffer): Blobs {
  const blobs = new Map<number, Buffer>()
  let indexEnd = Math.min(bytes.length, superBlobHeaderSize(mostBlobs))
  for (let entry = superBlobHeaderSize(0); entry + 8 <= indexEnd; entry += 8) {
    const [slot, offset] = [bytes.readUInt32BE(entry), bytes.readUInt32BE(entry + 4)]
    const isBlob = offset > entry && offset + blobHeaderBytes <= bytes.length
    if (!isBlob || bytes.readUInt16BE(offset) !== 0xfade || blobs.has(slot)) continue
    indexEnd = Math.min(indexEnd, offset)
    blobs.set(slot, bytes.subarray(offset, offset + bytes.readUInt32BE(offset + 4)))
  }
  return blobs
}

/** The CodeDirectories that can be read, in slot order. */
export function readDirectories(blobs: Blobs, damage: DamageLog): CodeDirectory[] {
  if (!blobs.has(directorySlot(0))) damage.note('The signature has no main CodeDirectory')
  const directories = Array.from({ length: mostDirectories }, (_, index) => {
    const blob = blobs.get(directorySlot(index))
    const what = index === 0 ? 'The main CodeDirectory' : 'An alternate CodeDirectory'
    return (blob && damage.attempt(what, () => parseCodeDirectory(blob))) ?? []
  }).flat()
  if (new Set(directories.map(digestName)).size < directories.length) {
    damage.note('The signature has two CodeDirectories of one hash type')
  }
  return directories
}

export function digestName({ hash, hashType }: CodeDirectory): string {
  return hashType === 3 ? `${hash}-truncated` : hash
}

function hexNumber(value: number): string {
  return `0x${value.toString(16)}`
}

export function directoryDetails(directory: CodeDirectory): Details {
  const { bytes, execSegment, runtimeVersion, specialHashes } = directory
  return {
    cdhash: toHex(cdhashOf(directory)),
    fullHash: toHex(digest(directory.hash, bytes)),
    size: bytes.length,
    version: hexNumber(directory.version),
    identifier: directory.identifier,
    teamId: directory.teamId,
    flags: hexNumber(directory.flags),
    platform: directory.platform,
    runtimeVersion: runtimeVersion ? formatVersion(runtimeVersion) : undefined,
    codeLimit: directory.codeLimit,
    pageSize: directory.pageSize,
    pages: pageCount(directory),
    // One value that tells whether two signatures are over the same code.
    pageHashesDigest: toHex(digest('sha256', directory.pageHashes)),
    execSegment: { ...execSegment, flags: hexNumber(execSegment.flags) },
    specialSlotCount: directory.specialSlotCount,
    specialSlots: Object.fromEntries(
      [...specialHashes].map(([slot, hash]) => [slotName(slot), toHex(hash)]),
    ),
  }
}

type Dictionary = SliceSummary['entitlements']

const constraintParts: ReadonlyMap<number, PartName> = new Map([
  [slots.launchConstraintSelf, 'launch-constraint-self'],
  [slots.launchConstraintParent, 'launch-constraint-parent'],
  [slots.launchConstraintResponsible, 'launch-constraint-responsible'],
  [slots.libraryConstraint, 'library-constraint'],
])

const wrappedParts: ReadonlyMap<number, PartName> = new Map([
  [slots.entitlements, 'entitlements'],
  [slots.derEntitlements, 'der-entitlements'],
  ...constraintParts,
])

const claimSlots = [slots.requirements, ...wrappedParts.keys()]

/** macOS ignores a blob whose hash `best` does not hold. With no directory, all are shown. */
export function inspectClaims(
  stored: Blobs,
  best: CodeDirectory | undefined,
  damage: DamageLog,
): { entitlements: Dictionary; details: Details; raw: RawParts } {
  const isBound = (slot: number): boolean => best?.specialHashes.has(slot) ?? stored.has(slot)
  for (const slot of claimSlots.filter((one) => isBound(one) && !stored.has(one))) {
    damage.note(`The blob ${slotName(slot)} was signed, and cannot be found`)
  }
  const blobs = new Map([...stored].filter(([slot]) => isBound(slot)))
  function plistIn(
    slot: number,
    magic: number,
    parse: (bytes: Uint8Array) => PlistDictionary,
  ): Dictionary {
    const blob = blobs.get(slot)
    const what = `The blob ${slotName(slot)}`
    return blob && damage.attempt(what, () => plistToJson(parse(unwrapBlob(magic, blob))))
  }
  const xml = plistIn(slots.entitlements, CSMAGIC_EMBEDDED_ENTITLEMENTS, parseDictionary)
  const der = plistIn(slots.derEntitlements, CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, parseDerPlist)
  const constraints = [...constraintParts.keys()]
    .filter((slot) => blobs.has(slot))
    .map((slot) => [
      slotName(slot),
      plistIn(slot, CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, parseDerPlist),
    ])
  const ignored = claimSlots.filter((slot) => stored.has(slot) && !isBound(slot))
  const contents = [...wrappedParts].map(([slot, name]) => [
    name,
    stored.get(slot)?.subarray(blobHeaderBytes),
  ])
  return {
    entitlements: der ?? xml,
    details: {
      requirements: requirementTexts(blobs.get(slots.requirements), damage),
      constraints: constraints.length > 0 ? Object.fromEntries(constraints) : undefined,
      xmlEntitlements: der && !isDeepStrictEqual(xml, der) ? xml : undefined,
      ignoredBlobs: ignored.length > 0 ? ignored.map(slotName) : undefined,
    },
    raw: { ...Object.fromEntries(contents), requirements: stored.get(slots.requirements) },
  }
}

function requirementTexts(blob: Buffer | undefined, damage: DamageLog): Details {
  const set = blob && damage.attempt('The requirements', () => decodeRequirementSet(blob))
  const texts = [...(set ?? [])].map(([type, bytes]) => [
    type,
    damage.attempt(`The ${type} requirement`, () => printRequirement(decodeRequirement(bytes))),
  ])
  return Object.fromEntries(texts)
}

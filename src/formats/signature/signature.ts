// A code signature's blobs taken together, and the entitlements, requirements and constraints in
// them.

import { damaged } from '../../core/error.js'
import { encodeDerPlist, parseDerPlist } from '../plist/entitlements.js'
import { parseDictionary } from '../plist/plist.js'
import type { PlistDictionary, PlistValue } from '../plist/value.js'
import { decodeRequirementSet } from '../requirement/binary.js'
import type { RequirementSet } from '../requirement/expression.js'
import {
  type Blobs,
  CSMAGIC_BLOBWRAPPER,
  CSMAGIC_EMBEDDED_DER_ENTITLEMENTS,
  CSMAGIC_EMBEDDED_ENTITLEMENTS,
  CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT,
  slots,
  unwrapBlob,
  wrapBlob,
} from './blob.js'
import { type CodeDirectory, codeFlags, parseCodeDirectory, strongestOf } from './code-directory.js'

/** The signature of one slice, or of a file that is not Mach-O, wherever it was stored. */
export interface Signature {
  readonly blobs: Blobs
  /** In slot order. The CMS signs the first. */
  readonly directories: readonly CodeDirectory[]
  /** The directory with the strongest hash, which is the one that macOS uses. */
  readonly best: CodeDirectory
}

export const mostDirectories = 6

export function directorySlot(index: number): number {
  return index === 0 ? slots.codeDirectory : slots.firstAlternateDirectory + index - 1
}

export function parseSignature(blobs: Blobs): Signature {
  const directories: CodeDirectory[] = []
  for (let index = 0; index < mostDirectories; index++) {
    const blob = blobs.get(directorySlot(index))
    if (!blob) break
    directories.push(parseCodeDirectory(blob))
  }
  const best = strongestOf(directories)
  if (!best) throw damaged('The signature has no CodeDirectory')
  if (new Set(directories.map(({ hashType }) => hashType)).size < directories.length) {
    throw damaged('The signature has two CodeDirectories of one hash type')
  }
  return { blobs, directories, best }
}

export function isAdHoc({ best }: Signature): boolean {
  return (best.flags & codeFlags.adhoc) !== 0
}

export function isLinkerSigned({ best }: Signature): boolean {
  return (best.flags & codeFlags['linker-signed']) !== 0
}

/**
 * The blob in a slot, but only if the CodeDirectory holds a hash for that slot. Any other blob is
 * unsigned.
 */
export function boundBlob({ blobs, best }: Signature, slot: number): Buffer | undefined {
  return best.specialHashes.has(slot) ? blobs.get(slot) : undefined
}

export function cmsOf({ blobs }: Signature): Buffer | undefined {
  const blob = blobs.get(slots.cms)
  const cms = blob && unwrapBlob(CSMAGIC_BLOBWRAPPER, blob)
  return cms?.length ? cms : undefined
}

export function entitlementsXmlOf(signature: Signature): Buffer | undefined {
  const blob = boundBlob(signature, slots.entitlements)
  return blob && unwrapBlob(CSMAGIC_EMBEDDED_ENTITLEMENTS, blob)
}

/** Like macOS, this prefers the DER entitlements to the XML ones. */
export function entitlementValuesOf(signature: Signature): PlistDictionary | undefined {
  const der = boundBlob(signature, slots.derEntitlements)
  if (der) return parseDerPlist(unwrapBlob(CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, der))
  const xml = entitlementsXmlOf(signature)
  return xml && parseDictionary(xml)
}

export function requirementsOf(signature: Signature): RequirementSet {
  const blob = boundBlob(signature, slots.requirements)
  return blob ? decodeRequirementSet(blob) : new Map()
}

// A launch or library constraint: the blob 0xfade8181 around the DER of
// { ccat: 0, comp: 1, reqs: the user's dictionary, vers: 1 }.

/** Each is the name of a slot, and of the option that fills it. */
export const constraintKinds = [
  'launchConstraintSelf',
  'launchConstraintParent',
  'launchConstraintResponsible',
  'libraryConstraint',
] as const

export type ConstraintKind = (typeof constraintKinds)[number]

/**
 * Compiles a constraint from a property list. If the file already has the envelope, it is not
 * wrapped again, since that constraint could never be met.
 */
export function compileConstraint(fileBytes: Uint8Array): Buffer {
  const given = parseDictionary(fileBytes)
  const envelope = new Map<string, PlistValue>([
    ['ccat', 0n],
    ['comp', 1n],
    ['reqs', given],
    ['vers', 1n],
  ])
  const whole = given.has('reqs') ? new Map([...envelope, ...given]) : envelope
  return wrapBlob(CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, encodeDerPlist(whole))
}

/** Returns the whole dictionary, envelope included. */
export function decodeConstraint(blob: Buffer): PlistDictionary {
  return parseDerPlist(unwrapBlob(CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, blob))
}

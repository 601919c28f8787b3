// The blobs that a CodeDirectory binds: entitlements, requirements and constraints.
import { isDeepStrictEqual } from 'node:util'
import type { PartName } from '../core/part-names.js'
import type { SliceSummary } from '../core/result.js'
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
  slots,
  unwrapBlob,
} from '../formats/signature/blob.js'
import type { CodeDirectory } from '../formats/signature/code-directory.js'
import { slotName } from './blobs.js'
import type { Damage } from './damage.js'
import type { Details, RawParts } from './inspection.js'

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
  damage: Damage,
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

function requirementTexts(blob: Buffer | undefined, damage: Damage): Details {
  const set = blob && damage.attempt('The requirements', () => decodeRequirementSet(blob))
  const texts = [...(set ?? [])].map(([type, bytes]) => [
    type,
    damage.attempt(`The ${type} requirement`, () => printRequirement(decodeRequirement(bytes))),
  ])
  return Object.fromEntries(texts)
}

// What the signature of one slice says, read blob by blob.

import { toHex } from '../core/bytes.js'
import type { SliceSummary } from '../core/result.js'
import { fileAt } from '../core/tree.js'
import { formatVersion } from '../formats/macho/platform.js'
import type { Slice } from '../formats/macho/slice.js'
import { sealName } from '../formats/seal/rules.js'
import { blobHeaderBytes, slots } from '../formats/signature/blob.js'
import {
  type CodeDirectory,
  cdhashOf,
  codeFlags,
  flagNames,
  strongestOf,
} from '../formats/signature/code-directory.js'
import { signatureFilePath } from '../kinds/bundle/kind.js'
import type { Signable } from '../kinds/code.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import type { VerifyOptions } from '../verify/signature.js'
import {
  digestName,
  directoryDetails,
  inspectClaims,
  readDirectories,
  readStored,
  slotName,
} from './blobs.js'
import type { DamageLog, SliceInspection } from './inspection.js'

/** By their numbers in loader.h. */
const fileTypes: Readonly<Record<number, string>> = {
  2: 'executable',
  6: 'library',
  7: 'dynamic linker',
  8: 'plug-in',
  11: 'kernel extension',
}
const platforms = [
  undefined,
  'macOS',
  'iOS',
  'tvOS',
  'watchOS',
  'bridgeOS',
  'Mac Catalyst',
  'iOS Simulator',
  'tvOS Simulator',
  'watchOS Simulator',
  'DriverKit',
  'visionOS',
  'visionOS Simulator',
]

export type MachODetails = {
  readonly fileType: string
  readonly platform?: string
  readonly minOs?: string
  readonly sdk?: string
  readonly uuid?: string
  readonly signatureOffset?: number
  readonly signatureSize?: number
}

function machODetails(slice: Slice): MachODetails {
  const { fileType, platform, minOs, sdk, uuid, signatureRange } = slice
  return {
    fileType: fileTypes[fileType] ?? `type ${fileType}`,
    platform: platform ? (platforms[platform] ?? `platform ${platform}`) : undefined,
    minOs: minOs ? formatVersion(minOs) : undefined,
    sdk: sdk ? formatVersion(sdk) : undefined,
    uuid: uuid && toHex(uuid),
    signatureOffset: signatureRange?.offset,
    signatureSize: signatureRange?.size,
  }
}

function directorySummary(best: CodeDirectory): SliceSummary {
  const { identifier, teamId, flags } = best
  const adHocKind = flags & codeFlags['linker-signed'] ? 'linker' : 'ad-hoc'
  return {
    identifier,
    teamId,
    cdhash: toHex(cdhashOf(best)),
    flags: flagNames(flags),
    signature: flags & codeFlags.adhoc ? adHocKind : undefined,
  }
}

export async function inspectSignature(
  code: Signable,
  slice: Slice | undefined,
  { trust }: VerifyOptions,
  damage: DamageLog,
): Promise<SliceInspection> {
  const arch = slice?.arch
  const machO = slice && machODetails(slice)
  const stored = readStored(code, slice, damage)
  if (!stored) return { summary: { arch, details: machO && { machO } }, raw: {} }
  const { blobs, superBlob } = stored
  const contentOf = (slot: number): Buffer | undefined => {
    const content = blobs.get(slot)?.subarray(blobHeaderBytes)
    return content?.length ? content : undefined
  }
  const directories = readDirectories(blobs, damage)
  const best = strongestOf(directories)
  const own = best && directorySummary(best)
  const isSealLost = code.kind === 'bundle' && !fileAt(code.tree, signatureFilePath(code, sealName))
  if (isSealLost && best?.specialHashes.has(slots.resources)) {
    damage.note('The resource seal was signed, and cannot be found')
  }
  const claims = inspectClaims(blobs, best, damage)
  // macOS ignores the CMS of an ad hoc signature.
  const cmsBytes = own?.signature ? undefined : contentOf(slots.cms)
  if (own && !own.signature && !cmsBytes) {
    damage.note('The signature is not ad hoc, yet it holds no CMS signature')
  }
  const cms = cmsBytes && (await import('./cms.js')).inspectCms(cmsBytes, await trust(), damage)
  const details = {
    machO,
    codeDirectories: Object.fromEntries(
      directories.map((one) => [digestName(one), directoryDetails(one)]),
    ),
    ...claims.details,
    cms: cms?.details,
    blobs: Object.fromEntries([...blobs].map(([slot, blob]) => [slotName(slot), blob.length])),
  }
  return {
    summary: { arch, ...own, entitlements: claims.entitlements, ...cms?.summary, details },
    raw: {
      signature: superBlob,
      'code-directory': blobs.get(slots.codeDirectory),
      'alternate-code-directory': blobs.get(slots.firstAlternateDirectory),
      ticket: signatureStoreOf(code).trailer ? contentOf(slots.ticket) : undefined,
      ...claims.raw,
      ...cms?.raw,
    },
  }
}

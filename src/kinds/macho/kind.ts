// A Mach-O file, thin or universal. Each slice holds its own signature, and has no room for a
// ticket.

import { isMachOCode, withSlices } from '../../formats/macho/macho.js'
import {
  PLATFORM_IOS,
  PLATFORM_MACCATALYST,
  PLATFORM_MACOS,
  PLATFORM_TVOS,
  PLATFORM_VISIONOS,
  PLATFORM_WATCHOS,
} from '../../formats/macho/platform.js'
import { requireEditable, withoutSignature } from '../../formats/macho/signature-room.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import type { PlistDictionary } from '../../formats/plist/value.js'
import { executablePath, isExecutable, type Signable } from '../code.js'
import type { Edits } from '../edits.js'
import type { ProgramKind } from '../kind.js'

export const machOKind: ProgramKind = {
  name: 'macho',
  codeKind: 'mach-o',
  fileTypes: [
    { noun: 'Mach-O code', extensions: [], detect: (start, source) => isMachOCode(source, start) },
  ],
  signature: { purpose: 'code', form: 'code-directory', remove: removeSliceSignatures },
}

/** For a Mach-O file, or for a bundle's main executable. */
export function removeSliceSignatures(code: Signable, edits: Edits): void {
  const { tree, machO } = code
  if (!machO?.slices.some(({ signatureRange }) => signatureRange)) return
  requireEditable(machO)
  const slices = machO.slices.map((slice) => ({ ...slice, source: withoutSignature(slice) }))
  edits.write({ tree, path: executablePath(code) }, withSlices(machO, slices))
}

/** Linkers pad the section with NULs. */
export function parseEmbeddedInfo(section: Buffer): PlistDictionary {
  const isText = section.toString('latin1', 0, 6) !== 'bplist'
  return parseDictionary(isText ? section.subarray(0, section.findLastIndex(Boolean) + 1) : section)
}

function isFor({ machO }: Signable, platforms: readonly number[]): boolean {
  return machO?.slices.some(({ platform }) => platforms.includes(platform)) ?? false
}

/** Code that names no platform is older than any but the Mac. */
export function isForMac(code: Signable): boolean {
  return isFor(code, [0, PLATFORM_MACOS, PLATFORM_MACCATALYST])
}

/** An app or extension for an iPhone or its kin, not for a simulator. It always needs a profile. */
export function isDeviceApp(code: Signable): boolean {
  const devices = [PLATFORM_IOS, PLATFORM_TVOS, PLATFORM_WATCHOS, PLATFORM_VISIONOS]
  return code.kind === 'bundle' && isExecutable(code) && isFor(code, devices)
}

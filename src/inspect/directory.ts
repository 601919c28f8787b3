import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { formatVersion } from '../formats/macho/platform.js'
import type { Blobs } from '../formats/signature/blob.js'
import {
  type CodeDirectory,
  cdhashOf,
  pageCount,
  parseCodeDirectory,
} from '../formats/signature/code-directory.js'
import { directorySlot, mostDirectories } from '../formats/signature/signature.js'
import { slotName } from './blobs.js'
import type { Damage } from './damage.js'
import type { Details } from './inspection.js'

/** Those that can be read, in slot order. */
export function readDirectories(blobs: Blobs, damage: Damage): CodeDirectory[] {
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

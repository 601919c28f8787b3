import { MachsealError } from './error.js'
import type { Text } from './phrase.js'

const KiB = 1024
const MiB = 1024 * KiB
const GiB = 1024 * MiB

/** Input past one of these is refused. Each lies well above anything real. */
export const limits = {
  settingsBytes: { most: 4 * MiB, of: 'bytes in a config, key, entitlements or receipt file' },
  plistBytes: { most: 256 * MiB, of: 'bytes in a property list or resource seal' },
  plistDepth: { most: 128, of: 'levels in a property list' },
  plistValues: { most: 10_000_000, of: 'values in a property list' },
  requirementBytes: { most: 256 * KiB, of: 'bytes in a requirement' },
  requirementDepth: { most: 1000, of: 'levels in a requirement' },
  machOBytes: { most: 4 * GiB - 1, of: 'bytes in a Mach-O file' },
  slices: { most: 100, of: 'slices in a universal file' },
  loadCommandBytes: { most: 16 * MiB, of: 'bytes of load commands in a slice' },
  signatureBytes: { most: 256 * MiB, of: 'bytes in a code signature' },
  specialSlots: { most: 255, of: 'special slots in a CodeDirectory' },
  cmsBytes: { most: 1 * MiB, of: 'bytes in a CMS signature or timestamp' },
  certificates: { most: 256, of: 'certificates in one file or signature' },
  chainLength: { most: 16, of: 'certificates in a chain' },
  berDepth: { most: 16, of: 'levels of indefinite length in ASN.1' },
  keyIterations: { most: 10_000_000, of: 'key derivation rounds in a .p12 file' },
  scryptOperations: { most: 2 ** 25, of: 'key derivation operations in a Tauri key' },
  ticketBytes: { most: 16 * MiB, of: 'bytes in a notarization ticket' },
  entries: { most: 2_000_000, of: 'files and folders in one input' },
  folderDepth: { most: 256, of: 'levels of folders' },
  symlinkBytes: { most: 4 * KiB, of: 'bytes in a symlink of a zip or disk image' },
  symlinkHops: { most: 32, of: 'symlinks on the way to one file, as on macOS' },
  cpioNameBytes: { most: 64 * KiB, of: 'bytes in a name or symlink of a payload' },
  expandedBytes: { most: 128 * GiB, of: 'bytes in the unpacked archives of one input' },
  expansion: {
    most: 200,
    of: 'times their size that the archives of one input unpack to, past 2 GiB',
  },
  chunkBytes: { most: 128 * MiB, of: 'bytes in one chunk of a disk image or payload' },
  backgroundBytes: { most: 256 * MiB, of: 'bytes in a disk image’s background, or in its pixels' },
  licenseBytes: { most: 16 * MiB, of: 'bytes in a disk image’s licence' },
  partitions: { most: 1024, of: 'partitions in a disk image' },
  checkpointBytes: { most: 256 * MiB, of: 'bytes of checkpoints in an APFS container' },
  // A DOM takes some thirty times the memory of its text.
  xmlBytes: { most: 16 * MiB, of: 'bytes of XML in a package' },
  attributeBytes: { most: 64 * MiB, of: 'bytes of extended attributes on one file' },
  archiveDepth: { most: 8, of: 'archives inside one another' },
  archivedEntries: { most: 5_000_000, of: 'entries in all the archives of one input' },
  unpackedArchives: { most: 10_000, of: 'archives to unpack in one input' },
  assetCatalogBytes: { most: 1 * GiB, of: 'bytes in an Assets.car whose icon is not named' },
  iconBytes: { most: 64 * MiB, of: 'bytes in the PNG of an icon' },
  iconChunks: { most: 100_000, of: 'chunks in the PNG of an icon' },
  iconSide: { most: 4096, of: 'pixels along the side of an icon' },
  manifestBytes: { most: 256 * MiB, of: 'bytes in a wheel’s RECORD or a jar’s manifest' },
  programBytes: { most: 64 * KiB, of: 'bytes in the output of a signing program' },
  tokenObjects: { most: 10_000, of: 'keys or certificates that one URI matches on a token' },
  replyBytes: { most: 64 * MiB, of: 'bytes in the reply of a service' },
  keyReplyBytes: { most: 1 * MiB, of: 'bytes in the reply of a cloud key service' },
  joinCharacters: { most: 16_384, of: 'characters in a join string' },
  remoteMessageBytes: { most: 32 * MiB, of: 'bytes in a message to a relay or signing server' },
  // Millions of tiny values would take seconds to parse.
  remoteValues: { most: 10_000, of: 'values in a message to a relay or signing server' },
  remoteNameCharacters: { most: 1024, of: 'characters in an identifier that is signed remotely' },
  remoteTocBytes: { most: 4 * MiB, of: 'bytes in the table of a package that is signed remotely' },
  signedAttributeBytes: { most: 16 * KiB, of: 'bytes of attributes that are signed remotely' },
  lentSignatures: { most: 20_000, of: 'signatures for one job through a relay' },
  connections: { most: 4096, of: 'connections to a relay or signing server' },
  relayHeldBytes: { most: 512 * MiB, of: 'bytes of messages under way in a relay' },
} as const

export type Limit = keyof typeof limits

export function enforceLimit(limit: Limit, value: number, path?: Text): void {
  const { most, of } = limits[limit]
  if (value <= most) return
  throw new MachsealError('limit-exceeded', `More than ${most.toLocaleString('en')} ${of}`, {
    path,
    hint: 'Check that this is the right file. docs/limits.md lists every limit.',
  })
}

/**
 * Refuses a decompression bomb, given what an archive of `storedBytes` claims or has produced.
 * `ownBytes` is how much the run itself has packed, which is no bomb however well it compresses.
 */
export function enforceExpansion(storedBytes: number, expandedBytes: number, ownBytes = 0): void {
  enforceLimit('expandedBytes', expandedBytes)
  const foreignBytes = expandedBytes - ownBytes
  if (foreignBytes > 2 * GiB) enforceLimit('expansion', foreignBytes / storedBytes)
}

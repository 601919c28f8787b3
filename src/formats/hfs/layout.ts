/** Where HFS+ keeps each field (hfs_format.h, TN1150). All integers are big-endian. */

export const headerOffset = 1024
export const headerBytes = 512
export const forkBytes = 80
export const finderInfoBytes = 32

/** HFSPlusVolumeHeader. */
export const header = {
  attributes: 4,
  lastMountedVersion: 8,
  createDate: 16,
  modifyDate: 20,
  checkedDate: 28,
  fileCount: 32,
  blockSize: 40,
  rsrcClumpSize: 56,
  nextCatalogID: 64,
  encodingsBitmap: 72,
  finderInfo: 80,
  allocationFile: 112,
  extentsFile: 192,
  catalogFile: 272,
  attributesFile: 352,
} as const

/** HFSPlusCatalogFolder and HFSPlusCatalogFile. */
export const item = {
  flags: 2,
  valence: 4,
  id: 8,
  createDate: 12,
  contentModDate: 16,
  ownerID: 32,
  groupID: 36,
  ownerFlags: 41,
  fileMode: 42,
  special: 44,
  finderInfo: 48,
  folderCount: 84,
  dataFork: 88,
  resourceFork: 168,
} as const

export const folderRecordBytes = 88
export const fileRecordBytes = 248

export const kHFSPlusFolderRecord = 1
export const kHFSPlusFileRecord = 2
export const kHFSPlusFolderThreadRecord = 3
export const kHFSPlusFileThreadRecord = 4

export const kHFSPlusAttrInlineData = 0x10
export const kHFSPlusAttrForkData = 0x20
export const kHFSPlusAttrExtents = 0x30

export const kHFSRootParentID = 1
export const kHFSCaseFolding = 0xcf
export const kHFSBinaryCompare = 0xbc

/** The Finder flags, at this offset of FinderInfo. */
export const finderFlagsOffset = 8
export const kHasCustomIcon = 0x0400
export const kIsInvisible = 0x4000

const secondsFrom1904To1970 = 2_082_844_800

/** HFS+ counts seconds from 1904 until 2040. */
export function toHfsDate(milliseconds: number): number {
  const seconds = Math.floor(milliseconds / 1000) + secondsFrom1904To1970
  return Math.min(Math.max(seconds, 0), 0xffffffff)
}

export function fromHfsDate(date: number): number {
  return Math.max(0, date - secondsFrom1904To1970) * 1000
}

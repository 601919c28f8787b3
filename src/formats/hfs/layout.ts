// Where HFS+ keeps each field (hfs_format.h, TN1150). All integers are big-endian.

import { partOfRecord, uint16s, utf16 } from '../fields.js'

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

/** Where FinderInfo keeps the Finder flags, and two of those flags. */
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

// How HFS+ stores and compares names (TN1150, "Unicode Subtleties").

export const longestName = 255

// The characters that HFS+ decomposes. It exempts U+2000-2FFF and U+F900-FAFF, and knows only the
// basic plane of Unicode 3.2. Of that plane, only Balinese has gained decompositions since, so it
// is exempt too.
const decomposable = /[^\u1b00-\u1b7f\u2000-\u2fff\uf900-\ufaff\u{10000}-\u{10ffff}]+/gu

/** The name that a file has once it is on HFS+. */
export function hfsName(name: string): string {
  return name.replace(decomposable, (run) => run.normalize('NFD'))
}

/** The name as the catalog stores it: `:` becomes `/`, and the symbol U+2400 becomes NUL. */
export function storedName(name: string): string {
  return hfsName(name).replaceAll(':', '/').replaceAll('\u2400', '\0')
}

export function posixName(stored: string): string {
  return stored.replaceAll('/', ':').replaceAll('\0', '\u2400')
}

/** HFSUniStr255: a count, then UTF-16. */
export function encodeUniStr(name: string): Buffer {
  return Buffer.concat([uint16s(name.length), utf16(name)])
}

export function readUniStr(record: Buffer, offset: number): string {
  const count = partOfRecord(record, offset, 2).readUInt16BE(0)
  return Buffer.from(partOfRecord(record, offset + 2, 2 * count))
    .swap16()
    .toString('utf16le')
}

/**
 * The case-folding table of HFS+, in hex. Each line starts with the amount to add to get the lower
 * case, and lists the code units that it applies to, singly or as `first-last/step`.
 */
const lowerCase = `
  1 110 126 132 13F 141 14A 152 166 182 184 187 18B 191 198 1A2 1A4 1A7 1AC 1B3 1B5 1B8 1BC 1C5
  1 1C8 1CB 1E4 1F2 3E2-3EE/2 460-474/2 478-480/2 490-4BE/2 4C3 4C7 4CB
  2 1C4 1C7 1CA 1F1
  10 2160-216F
  20 41-5A C6 D0 D8 DE 391-3A1 3A3-3A9 410-418 41A-42F FF21-FF3A
  30 531-556 10A0-10C5
  4F 18E
  50 402 404-406 408-40B 40F
  CA 18F
  CB 190
  CD 189 18A 193
  CE 186
  CF 194
  D1 197
  D2 181
  D3 196 19C
  D5 19D
  D6 19F
  D9 1B1 1B2
  DA 1A9 1AE
  DB 1B7
  FFFF 0`

const ignored = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g

const folded = new Map<string, string>()
for (const line of lowerCase.trim().split('\n')) {
  const [distance = '', ...ranges] = line.trim().split(' ')
  for (const range of ranges) {
    const [first = 0, last = first, step = 1] = range.split(/[-/]/).map((hex) => parseInt(hex, 16))
    for (let unit = first; unit <= last; unit += step) {
      folded.set(String.fromCharCode(unit), String.fromCharCode(unit + parseInt(distance, 16)))
    }
  }
}

/**
 * The key by which HFS+ sorts names and finds them equal. It follows Apple's FastUnicodeCompare,
 * which differs from `toLowerCase`.
 */
export function foldName(stored: string): string {
  return Array.from(stored.replace(ignored, ''), (unit) => folded.get(unit) ?? unit).join('')
}

export function compareUnits(left: string, right: string): number {
  return left < right ? -1 : Number(left > right)
}

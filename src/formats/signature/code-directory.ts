// A CodeDirectory (codedirectory.h), big-endian: a header that grows with the version, the
// identifier and the team with their NULs, the special slots' hashes from the highest down to 1,
// and then a hash for each page of code.

import { digest, type Hash } from '../../core/digest.js'
import { damaged, MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { CSMAGIC_CODEDIRECTORY, unwrapBlob } from './blob.js'

export type CodeHash = Exclude<Hash, 'sha512'>

interface HashType {
  readonly type: number
  readonly hash: CodeHash
  readonly size: number
}

/** Strongest first. */
const hashTypes: readonly HashType[] = [
  { type: 4, hash: 'sha384', size: 48 },
  { type: 2, hash: 'sha256', size: 32 },
  { type: 3, hash: 'sha256', size: 20 },
  { type: 1, hash: 'sha1', size: 20 },
]

/** Each version, newest first, and where its header ends. */
const versions = [
  { version: 0x20500, headerBytes: 96 },
  { version: 0x20400, headerBytes: 88 },
  { version: 0x20300, headerBytes: 64 },
  { version: 0x20200, headerBytes: 52 },
  { version: 0x20100, headerBytes: 48 },
  { version: 0x20001, headerBytes: 44 },
] as const
const longestHeaderBytes = versions[0].headerBytes
const compatibilityLimit = 0x2f000
export const cdhashBytes = 20
const u32Max = 0xffffffff

export interface ExecSegment {
  readonly base: number
  readonly limit: number
  readonly flags: number
}

/** The fields that the signer chooses. The others are computed from them. */
export interface DirectoryFields {
  readonly identifier: string
  readonly teamId?: string
  readonly flags: number
  readonly codeLimit: number
  /** 0 means that all the code is one page. */
  readonly pageSize: number
  readonly execSegment: ExecSegment
  readonly runtimeVersion: number
}

export interface CodeDirectory extends DirectoryFields {
  readonly bytes: Buffer
  readonly version: number
  readonly hash: CodeHash
  readonly hashType: number
  readonly hashSize: number
  readonly platform: number
  readonly specialSlotCount: number
  /** The hashes of the special slots that are in use, by slot number. */
  readonly specialHashes: ReadonlyMap<number, Buffer>
  /** The hashes of all pages, concatenated. */
  readonly pageHashes: Buffer
}

export function hashTypeOf(hash: CodeHash): HashType {
  return hashTypes.find((candidate) => candidate.hash === hash) as HashType
}

/** The directory with the strongest hash, which is the one that macOS uses. */
export function strongestOf(directories: readonly CodeDirectory[]): CodeDirectory | undefined {
  return hashTypes.flatMap(({ type }) => directories.filter((one) => one.hashType === type))[0]
}

export function cdhashOf({ hash, bytes }: Pick<CodeDirectory, 'hash' | 'bytes'>): Buffer {
  return digest(hash, bytes).subarray(0, cdhashBytes)
}

export function pageCount({
  codeLimit,
  pageSize,
}: Pick<DirectoryFields, 'codeLimit' | 'pageSize'>): number {
  return pageSize ? Math.ceil(codeLimit / pageSize) : Math.sign(codeLimit)
}

function headerBytesOf(version: number): number {
  return versions.find((known) => known.version <= version)?.headerBytes ?? 0
}

/** The lowest version that can hold the fields, which is the one that Apple writes. */
function versionFor(fields: DirectoryFields): number {
  if (fields.runtimeVersion) return 0x20500
  if (fields.execSegment.limit) return 0x20400
  if (fields.codeLimit > u32Max) return 0x20300
  return fields.teamId ? 0x20200 : 0x20100
}

function namesOf({ identifier, teamId }: DirectoryFields): Buffer {
  return Buffer.from(teamId ? `${identifier}\0${teamId}\0` : `${identifier}\0`)
}

/** The size that `codesign` reserves for a directory. It always allows for the longest header. */
export function reservedDirectorySize(
  fields: DirectoryFields,
  hash: CodeHash,
  specialSlotCount: number,
): number {
  const hashes = specialSlotCount + pageCount(fields)
  return longestHeaderBytes + namesOf(fields).length + hashes * hashTypeOf(hash).size
}

/**
 * `specialSlots` holds contents, which are hashed here. `pageHashes` must already be computed with
 * `hash`.
 */
export function encodeCodeDirectory(
  fields: DirectoryFields,
  hash: CodeHash,
  specialSlots: ReadonlyMap<number, Uint8Array>,
  pageHashes: Uint8Array,
): Buffer {
  const { type, size } = hashTypeOf(hash)
  const version = versionFor(fields)
  const headerBytes = headerBytesOf(version)
  const names = namesOf(fields)
  const specialSlotCount = Math.max(0, ...specialSlots.keys())
  const special = Buffer.alloc(specialSlotCount * size)
  for (const [slot, content] of specialSlots) {
    special.set(digest(hash, content), special.length - slot * size)
  }
  const hashOffset = headerBytes + names.length + special.length
  const header = Buffer.alloc(longestHeaderBytes)
  header.writeUInt32BE(CSMAGIC_CODEDIRECTORY, 0)
  header.writeUInt32BE(hashOffset + pageHashes.length, 4)
  header.writeUInt32BE(version, 8)
  header.writeUInt32BE(fields.flags >>> 0, 12)
  header.writeUInt32BE(hashOffset, 16)
  header.writeUInt32BE(headerBytes, 20)
  header.writeUInt32BE(specialSlotCount, 24)
  header.writeUInt32BE(pageCount(fields), 28)
  header.writeUInt32BE(Math.min(fields.codeLimit, u32Max), 32)
  header.writeUInt8(size, 36)
  header.writeUInt8(type, 37)
  header.writeUInt8(fields.pageSize && Math.log2(fields.pageSize), 39)
  if (fields.teamId)
    header.writeUInt32BE(headerBytes + Buffer.byteLength(fields.identifier) + 1, 48)
  if (fields.codeLimit > u32Max) header.writeBigUInt64BE(BigInt(fields.codeLimit), 56)
  header.writeBigUInt64BE(BigInt(fields.execSegment.base), 64)
  header.writeBigUInt64BE(BigInt(fields.execSegment.limit), 72)
  header.writeBigUInt64BE(BigInt(fields.execSegment.flags), 80)
  header.writeUInt32BE(fields.runtimeVersion, 88)
  return Buffer.concat([header.subarray(0, headerBytes), names, special, pageHashes])
}

export function parseCodeDirectory(bytes: Buffer): CodeDirectory {
  const version = unwrapBlob(CSMAGIC_CODEDIRECTORY, bytes).length < 4 ? 0 : bytes.readUInt32BE(8)
  const headerBytes = headerBytesOf(version)
  if (!headerBytes || version > compatibilityLimit) {
    throw damaged(`The CodeDirectory has the unknown version 0x${version.toString(16)}`)
  }
  if (bytes.length < headerBytes) throw damaged('The CodeDirectory is cut short')
  // Fields that this version lacks read as zero.
  const header = Buffer.concat([bytes.subarray(0, headerBytes)], longestHeaderBytes)
  const u32 = (offset: number): number => header.readUInt32BE(offset)
  const u64 = (offset: number): number => Number(header.readBigUInt64BE(offset))
  const hashType = hashTypes.find(({ type, size }) => size === header[36] && type === header[37])
  if (!hashType) throw damaged('The CodeDirectory has an unknown hash type')
  if (u32(44)) throw damaged('The CodeDirectory has a scatter table, which macOS no longer writes')
  const { type, hash, size } = hashType
  const [hashOffset, specialSlotCount] = [u32(16), u32(24)]
  const pages = { codeLimit: u64(56) || u32(32), pageSize: header[39] ? 2 ** header[39] : 0 }
  const end = hashOffset + u32(28) * size
  if (hashOffset < specialSlotCount * size || end > bytes.length || pageCount(pages) !== u32(28)) {
    throw damaged('The CodeDirectory’s hashes do not fit its size or its code')
  }
  if (specialSlotCount > limits.specialSlots.most)
    throw damaged('The CodeDirectory has too many slots')
  const specialHashes = new Map<number, Buffer>()
  for (let slot = 1; slot <= specialSlotCount; slot++) {
    const value = bytes.subarray(hashOffset - slot * size, hashOffset - (slot - 1) * size)
    if (value.some(Boolean)) specialHashes.set(slot, value)
  }
  return {
    ...pages,
    bytes,
    version,
    flags: u32(12),
    identifier: nameAt(bytes, u32(20)),
    teamId: u32(48) ? nameAt(bytes, u32(48)) : undefined,
    hash,
    hashType: type,
    hashSize: size,
    platform: header.readUInt8(38),
    execSegment: { base: u64(64), limit: u64(72), flags: u64(80) },
    runtimeVersion: u32(88),
    specialSlotCount,
    specialHashes,
    pageHashes: bytes.subarray(hashOffset, end),
  }
}

function nameAt(bytes: Buffer, offset: number): string {
  const end = bytes.indexOf(0, offset)
  if (end < 0) throw damaged('A name in the CodeDirectory runs past its end')
  return bytes.toString('utf8', offset, end)
}

/** The CodeDirectory's flags, by the names that `codesign` gives them. */
export const codeFlags = {
  host: 0x1,
  adhoc: 0x2,
  hard: 0x100,
  kill: 0x200,
  expires: 0x400,
  restrict: 0x800,
  enforcement: 0x1000,
  'library-validation': 0x2000,
  runtime: 0x10000,
  'linker-signed': 0x20000,
} as const

export function flagNames(flags: number): string[] {
  return Object.entries(codeFlags)
    .filter(([, bit]) => flags & bit)
    .map(([name]) => name)
}

const settable = Object.entries(codeFlags).filter(([name]) => name !== 'adhoc')

/** Each word is a flag's name, an unambiguous prefix of one (such as `library`), or a number. */
export function parseFlags(words: readonly string[]): number {
  let flags = 0
  for (const word of words) {
    const matches = settable.filter(([name]) => name.startsWith(word))
    const named = matches.length === 1 ? matches[0]?.[1] : undefined
    const bits = /^(0x[\da-f]{1,7}|\d{1,9})$/i.test(word) ? Number(word) : named
    if (bits === undefined) {
      throw new MachsealError('usage', `${JSON.stringify(word)} is not a signature flag`, {
        hint: `Choose among ${settable.map(([name]) => name).join(', ')}.`,
      })
    }
    flags |= bits
  }
  return flags
}

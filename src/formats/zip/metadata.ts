// Converts between a zip member's header and the name, type, mode and time of a tree's entry.

import { isUtf8 } from 'node:buffer'
import { MachsealError } from '../../core/error.js'
import type { Entry } from '../../core/tree.js'
import { decodeName, encodeName } from '../fields.js'
import { S_IFMT } from '../volume.js'
import { DEFLATED, extraField, pack, STORED, UTF8_NAME, type ZipHeader } from './records.js'

const UNIX = 3
const DARWIN = 19
const typeBits = { file: 0o100000, directory: 0o040000, symlink: 0o120000 }
const DOS_DIRECTORY = 0x10
const noComment = Buffer.alloc(0)

/** The extra fields that hold times: Info-ZIP's, its older one that ditto writes, and NTFS's. */
export const timeFields = { universal: 0x5455, oldUnix: 0x5855, ntfs: 0x000a }

type MemberEntry = Exclude<Entry, { kind: 'special' }>

export interface MemberInfo {
  /** As it is stored, in the form that `decodeName` gives. */
  readonly name: string
  /** Empty for the member `./`. */
  readonly path: string
  readonly kind: MemberEntry['kind']
  readonly mode: number
}

function isFromUnix({ madeBy }: ZipHeader): boolean {
  return madeBy >> 8 === UNIX || madeBy >> 8 === DARWIN
}

export function describeMember(header: ZipHeader): MemberInfo {
  const written = decodeName(header.name)
  const isUnix = isFromUnix(header)
  // On Unix a backslash and a colon are ordinary characters of a name.
  const name = isUnix ? written : written.replaceAll('\\', '/')
  if (name.startsWith('/') || (!isUnix && /^[a-z]:\//i.test(name))) {
    throw new MachsealError('unsafe-path', `The entry ${JSON.stringify(written)} is absolute`, {
      hint: 'Make the archive again from a plain folder.',
    })
  }
  const path = name.replace(/^(\.\/)+/, '').replace(/\/$/, '')
  const bits = isUnix ? header.externalAttributes >>> 16 : 0
  const type = bits & S_IFMT
  const isDirectory = name.endsWith('/') || type === typeBits.directory
  const kind = isDirectory ? 'directory' : type === typeBits.symlink ? 'symlink' : 'file'
  const mode = bits ? bits & 0o7777 : isDirectory ? 0o755 : 0o644
  return { name: written, path, kind, mode }
}

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most)

/** DOS times name no zone. Ours are in UTC, so that the bytes are the same everywhere. */
function encodeTime(mtime: number): Pick<ZipHeader, 'dosTime' | 'dosDate' | 'extra'> {
  const seconds = clamp(Math.floor(mtime / 1000), 0, 2 ** 31 - 1)
  const date = new Date(Math.max(seconds * 1000, Date.UTC(1980, 0)))
  const years = date.getUTCFullYear() - 1980
  return {
    dosTime: (date.getUTCHours() << 11) | (date.getUTCMinutes() << 5) | (date.getUTCSeconds() >> 1),
    dosDate: (years << 9) | ((date.getUTCMonth() + 1) << 5) | date.getUTCDate(),
    extra: extraField(timeFields.universal, pack([1, 1], [4, seconds])),
  }
}

/** The header of a new member. Its CRC and compressed size are known only once it is written. */
export function newHeader(path: string, entry: MemberEntry, size: number): ZipHeader {
  const isDirectory = entry.kind === 'directory'
  const name = encodeName(isDirectory ? `${path}/` : path)
  const bits = typeBits[entry.kind] | entry.mode
  return {
    name,
    madeBy: (UNIX << 8) | 21,
    versionNeeded: 20,
    flags: isUtf8(name) ? UTF8_NAME : 0,
    method: entry.kind === 'file' && size > 0 ? DEFLATED : STORED,
    ...encodeTime(entry.mtime),
    crc: 0,
    compressedSize: 0,
    size,
    comment: noComment,
    internalAttributes: 0,
    externalAttributes: bits * 0x10000 + (isDirectory ? DOS_DIRECTORY : 0),
  }
}

/**
 * The header for a replaced member: `fresh`, with the fields of the old header that are still true.
 */
export function inheritHeader(
  fresh: ZipHeader,
  old: ZipHeader,
  extraWithoutTimes: Buffer,
): ZipHeader {
  const [was, is] = [describeMember(old), describeMember(fresh)]
  // Only members made on Unix have a mode. To give one to another member takes a new header, whose
  // name uses `/`.
  if (was.kind !== is.kind || (was.mode !== is.mode && !isFromUnix(old))) {
    return { ...fresh, method: was.kind === is.kind ? old.method : fresh.method }
  }
  return {
    ...fresh,
    name: old.name,
    madeBy: old.madeBy,
    flags: old.flags & UTF8_NAME,
    method: old.method,
    extra: Buffer.concat([extraWithoutTimes, fresh.extra]),
    comment: old.comment,
    externalAttributes: (was.mode === is.mode ? old : fresh).externalAttributes,
  }
}

// Reads a zip's central directory with yauzl, and checks it against the local headers.

import yauzl from 'yauzl'
import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceExpansion, enforceLimit } from '../../core/limits.js'
import { readStart, type Source, sliceSource } from '../../core/source.js'
import { decodeName } from '../fields.js'
import { describeMember, type MemberInfo, timeFields } from './metadata.js'
import {
  centralHeaderBytes,
  checkLocalHeader,
  DEFLATED,
  describeEntry,
  extraField,
  HAS_DESCRIPTOR,
  LOCAL_SIGNATURE,
  type LocatedEndRecord,
  max32,
  readEnd,
  STORED,
  ZIP64_FIELD,
  type ZipHeader,
} from './records.js'

const longestDescriptorBytes = 24
const noComment = Buffer.alloc(0)

/** What unpacking needs of a member. Its whole header would take four times the memory. */
export class ZipMember implements MemberInfo {
  readonly name: string
  readonly path: string
  readonly kind: MemberInfo['kind']
  readonly mode: number
  readonly mtime: number
  readonly method: number
  readonly crc: number
  readonly size: number
  /** Where its local header starts. */
  readonly offset: number
  readonly #zip: Source
  readonly #compressedSize: number
  readonly #hasDescriptor: boolean
  #dataStart = 0
  #stop = 0

  constructor(zip: Source, header: ZipHeader, offset: number, mtime: number) {
    const { name, path, kind, mode } = describeMember(header)
    this.name = name
    this.path = path
    this.kind = kind
    this.mode = mode
    this.mtime = mtime
    this.method = header.method
    this.crc = header.crc
    this.size = header.size
    this.offset = offset
    this.#zip = zip
    this.#compressedSize = header.compressedSize
    this.#hasDescriptor = (header.flags & HAS_DESCRIPTOR) !== 0
  }

  /**
   * The directory's reader calls this before anyone else sees the member. `next` is where the
   * following member, or the directory, starts.
   */
  findData(next: number): void {
    this.#dataStart = this.offset + checkLocalHeader(this.#zip, this)
    const dataEnd = this.#dataStart + this.#compressedSize
    if (dataEnd > next)
      throw damaged(`${describeEntry(this.name)} overlaps another part of the zip`)
    // A data descriptor has four possible lengths and nothing tells which, so allow for the longest.
    this.#stop = Math.min(next, dataEnd + (this.#hasDescriptor ? longestDescriptorBytes : 0))
  }

  get compressed(): Source {
    return sliceSource(this.#zip, this.#dataStart, this.#compressedSize)
  }

  /** The local header, the data and any descriptor. */
  get record(): Source {
    return sliceSource(this.#zip, this.offset, this.#stop - this.offset)
  }
}

/** What writing the zip again needs of a member. */
export type MemberWithHeader = ZipMember & { readonly header: ZipHeader }

export interface ZipDirectory<Member = ZipMember> {
  /** In the order of the directory. */
  readonly members: readonly Member[]
  /** The bytes before the first member, such as a launcher script. */
  readonly prefix: Source
  readonly end: LocatedEndRecord
}

class SourceReader extends yauzl.RandomAccessReader {
  readonly #source: Source

  constructor(source: Source) {
    super()
    this.#source = source
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    sliceSource(this.#source, position, length).readInto(buffer.subarray(offset), 0)
    done(null)
  }
}

/**
 * Reads the central directory, and refuses every fault that can be found without decompressing.
 * `ownBytes` is as for `enforceExpansion`.
 */
export function readDirectory(
  source: Source,
  signal: AbortSignal,
  ownBytes = 0,
): Promise<ZipDirectory> {
  return read(source, signal, ownBytes, (member) => member)
}

export function readDirectoryWithHeaders(
  source: Source,
  signal: AbortSignal,
  ownBytes = 0,
): Promise<ZipDirectory<MemberWithHeader>> {
  return read(source, signal, ownBytes, (member, header) => Object.assign(member, { header }))
}

async function read<Member extends ZipMember>(
  source: Source,
  signal: AbortSignal,
  ownBytes: number,
  keep: (member: ZipMember, header: ZipHeader) => Member,
): Promise<ZipDirectory<Member>> {
  const end = readEnd(source)
  const members = await list(sliceSource(source, end.base, end.stop - end.base), end, signal, keep)
  enforceExpansion(
    source.size,
    members.reduce((sum, { size }) => sum + size, 0),
    ownBytes,
  )
  const stored = members.toSorted((left, right) => left.offset - right.offset)
  const prefix = sliceSource(source, 0, end.base + (stored[0]?.offset ?? end.offset))
  if (readStart(prefix, LOCAL_SIGNATURE.length).equals(LOCAL_SIGNATURE)) {
    throw source.size > max32
      ? unsupported('The zip is past 4 GiB but does not use zip64')
      : damaged('The zip starts with an entry that its directory does not list')
  }
  for (const [rank, member] of stored.entries()) {
    if (shouldYield()) await yieldToEventLoop(signal)
    member.findData(stored[rank + 1]?.offset ?? end.offset)
  }
  return { members, prefix, end }
}

async function list<Member>(
  zip: Source,
  end: LocatedEndRecord,
  signal: AbortSignal,
  keep: (member: ZipMember, header: ZipHeader) => Member,
): Promise<Member[]> {
  enforceLimit('entries', end.count)
  const members: Member[] = []
  let unread = end.size
  try {
    const file = await yauzl.fromRandomAccessReaderPromise(new SourceReader(zip), zip.size, {
      decodeStrings: false,
    })
    // Past 65,535 entries some writers let the count wrap, so the directory's size ends the loop.
    file.entryCount = unread > 0 ? Infinity : 0
    for await (const entry of file.eachEntry()) {
      const header = headerOf(entry)
      const member = new ZipMember(zip, header, entry.relativeOffsetOfLocalHeader, mtimeOf(entry))
      enforceLimit('entries', members.push(keep(member, header)))
      unread -=
        centralHeaderBytes + entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength
      if (unread <= 0) break
      if (shouldYield()) await yieldToEventLoop(signal)
    }
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof MachsealError || !(error instanceof Error)) throw error
    const refuse = error.message.includes('not supported') ? unsupported : damaged
    throw refuse(`The zip cannot be read: ${error.message}`)
  }
  if (unread !== 0 || (members.length - end.count) % 0x10000 !== 0) {
    throw damaged('The directory of the zip does not have the size that it claims')
  }
  return members
}

function headerOf(entry: yauzl.Entry): ZipHeader {
  const { fileNameRaw: name, compressionMethod: method } = entry
  if (entry.isEncrypted()) throw unsupported(`${describeEntry(decodeName(name))} is encrypted`)
  if (method !== STORED && method !== DEFLATED) {
    throw unsupported(
      `${describeEntry(decodeName(name))} is compressed with method ${method}, which is not deflate`,
    )
  }
  return {
    name,
    madeBy: entry.versionMadeBy,
    versionNeeded: entry.versionNeededToExtract,
    flags: entry.generalPurposeBitFlag,
    method,
    dosTime: entry.lastModFileTime,
    dosDate: entry.lastModFileDate,
    crc: entry.crc32,
    compressedSize: entry.compressedSize,
    size: entry.uncompressedSize,
    extra: withoutFields(entry.extraFieldRaw, [ZIP64_FIELD]),
    comment: entry.fileCommentLength > 0 ? entry.fileCommentRaw : noComment,
    internalAttributes: entry.internalFileAttributes,
    externalAttributes: entry.externalFileAttributes,
  }
}

function unsupported(message: string): MachsealError {
  return new MachsealError('unsupported', message, {
    hint: 'Make the zip again with `zip -ry`, in one piece and with no password.',
  })
}

// A member's extra fields: each is a u16 id, a u16 length and the data.

export function withoutFields(extra: Buffer, ids: readonly number[]): Buffer {
  const fields = yauzl.parseExtraFields(extra)
  const kept = fields.filter(({ id }) => !ids.includes(id))
  if (kept.length === fields.length) return extra
  return Buffer.concat(kept.map(({ id, data }) => extraField(id, data)))
}

/** A DOS time names no zone. It is read as UTC, so that the result is the same everywhere. */
function mtimeOf(entry: yauzl.Entry): number {
  const ditto = entry.extraFields.find(({ id }) => id === timeFields.oldUnix)?.data
  if (ditto && ditto.length >= 8) return ditto.readUInt32LE(4) * 1000
  return entry.getLastModDate({ timezone: 'UTC' }).getTime()
}

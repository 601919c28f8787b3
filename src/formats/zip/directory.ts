// Reads a zip's central directory with yauzl, and checks it against the local headers.

import yauzl from 'yauzl'
import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceExpansion, enforceLimit } from '../../core/limits.js'
import { readStart, type Source, sliceSource } from '../../core/source.js'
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

export interface ZipMember extends MemberInfo {
  readonly header: ZipHeader
  readonly mtime: number
  /** The local header, the data and any descriptor. */
  readonly record: Source
  readonly compressed: Source
}

export interface ZipDirectory {
  /** In the order of the directory. */
  readonly members: readonly ZipMember[]
  /** The bytes before the first member, such as a launcher script. */
  readonly prefix: Source
  readonly end: LocatedEndRecord
}

interface Listing {
  readonly index: number
  readonly header: ZipHeader
  readonly mtime: number
  readonly offset: number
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
export async function readDirectory(
  source: Source,
  signal: AbortSignal,
  ownBytes = 0,
): Promise<ZipDirectory> {
  const end = readEnd(source)
  const zip = sliceSource(source, end.base, end.stop - end.base)
  const listings = await list(zip, end, signal)
  enforceExpansion(
    source.size,
    listings.reduce((sum, { header }) => sum + header.size, 0),
    ownBytes,
  )
  listings.sort((left, right) => left.offset - right.offset)
  const prefix = sliceSource(source, 0, end.base + (listings[0]?.offset ?? end.offset))
  if (readStart(prefix, LOCAL_SIGNATURE.length).equals(LOCAL_SIGNATURE)) {
    throw source.size > max32
      ? unsupported('The zip is past 4 GiB but does not use zip64')
      : damaged('The zip starts with an entry that its directory does not list')
  }
  const members = new Array<ZipMember>(listings.length)
  for (const [rank, listing] of listings.entries()) {
    if (shouldYield()) await yieldToEventLoop(signal)
    members[listing.index] = locate(zip, listing, listings[rank + 1]?.offset ?? end.offset)
  }
  return { members, prefix, end }
}

async function list(zip: Source, end: LocatedEndRecord, signal: AbortSignal): Promise<Listing[]> {
  enforceLimit('entries', end.count)
  const listings: Listing[] = []
  let unread = end.size
  try {
    const file = await yauzl.fromRandomAccessReaderPromise(new SourceReader(zip), zip.size, {
      decodeStrings: false,
    })
    // Past 65,535 entries some writers let the count wrap, so the directory's size ends the loop.
    file.entryCount = unread > 0 ? Infinity : 0
    for await (const entry of file.eachEntry()) {
      const offset = entry.relativeOffsetOfLocalHeader
      listings.push({
        index: listings.length,
        header: headerOf(entry),
        mtime: mtimeOf(entry),
        offset,
      })
      enforceLimit('entries', listings.length)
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
  if (unread !== 0 || (listings.length - end.count) % 0x10000 !== 0) {
    throw damaged('The directory of the zip does not have the size that it claims')
  }
  return listings
}

function headerOf(entry: yauzl.Entry): ZipHeader {
  const { fileNameRaw: name, compressionMethod: method } = entry
  if (entry.isEncrypted()) throw unsupported(`${describeEntry(name)} is encrypted`)
  if (method !== STORED && method !== DEFLATED) {
    throw unsupported(
      `${describeEntry(name)} is compressed with method ${method}, which is not deflate`,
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

/** `next` is where the following member, or the directory, starts. */
function locate(zip: Source, { header, mtime, offset }: Listing, next: number): ZipMember {
  const dataStart = offset + checkLocalHeader(zip, offset, header)
  const dataEnd = dataStart + header.compressedSize
  if (dataEnd > next)
    throw damaged(`${describeEntry(header.name)} overlaps another part of the zip`)
  // A data descriptor has four possible lengths and nothing tells which, so allow for the longest.
  const stop = Math.min(
    next,
    dataEnd + (header.flags & HAS_DESCRIPTOR ? longestDescriptorBytes : 0),
  )
  const { path, kind, mode } = describeMember(header)
  return {
    path,
    kind,
    mode,
    header,
    mtime,
    record: sliceSource(zip, offset, stop - offset),
    compressed: sliceSource(zip, dataStart, header.compressedSize),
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

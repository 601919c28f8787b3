// A UDIF disk image is chunk data, an XML property list, an optional code signature and this
// 512-byte trailer (UDIFFileHeader). Signatures follow Security's diskimagerep.cpp.

import { damaged, MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { type Patch, readBytes, readStart, type Source } from '../../core/source.js'
import { readUint64, writeUint64 } from '../fields.js'

const trailerBytes = 512
const kUDIFSignature = 'koly'
const udifVersion = 4
const CRC32 = 2

const at = {
  version: 4,
  headerSize: 8,
  flags: 12,
  data: 24,
  resourceFork: 40,
  segmentCount: 60,
  dataChecksum: 80,
  plist: 216,
  signature: 296,
  masterChecksum: 352,
  variant: 488,
  sectors: 492,
} as const

export interface Span {
  readonly offset: number
  readonly length: number
}

export interface Trailer {
  readonly data: Span
  readonly resourceFork: Span
  readonly plist: Span
  readonly segmentCount: number
  readonly dataCrc: number | undefined
  readonly masterCrc: number | undefined
}

export interface SignatureLocation {
  /** The signature covers the bytes before this offset, and starts there. */
  readonly codeLimit: number
  readonly signature?: Uint8Array
  /** The trailer with a signature length of zero, which is what special slot 6 hashes. */
  readonly trailerForSigning: Uint8Array
}

export function looksLikeUdif(source: Source): boolean {
  if (source.size < trailerBytes) return false
  const start = readBytes(source, source.size - trailerBytes, 8)
  return (
    start.toString('latin1', 0, 4) === kUDIFSignature &&
    start.readUInt32BE(at.version) === udifVersion
  )
}

/**
 * Says why an encrypted or sparse image can be neither opened nor signed. Undefined for any other
 * file.
 */
export function describeUnreadableImage(source: Source): string | undefined {
  const start = readStart(source, 8).toString('latin1')
  const end = source.size < 8 ? '' : readBytes(source, source.size - 8, 8).toString('latin1')
  if (start === 'encrcdsa' || end === 'cdsaencr') return 'The disk image is encrypted'
  return start.startsWith('sprs') ? 'The disk image is a sparse image' : undefined
}

export function unreadableImage(message: string): MachsealError {
  return new MachsealError('unsupported', message, {
    hint: 'Make the image from the app with `machseal package`, or on a Mac with `hdiutil create -format UDZO -fs HFS+`.',
  })
}

/** A UDIFChecksum is its type, its length in bits and its value. Type 0 is none. */
export function readCrc(bytes: Buffer, offset: number): number | undefined {
  const type = bytes.readUInt32BE(offset)
  if (type === CRC32) return bytes.readUInt32BE(offset + 8)
  if (type === 0) return undefined
  throw unreadableImage(`The disk image has a checksum of type ${type}, which is not CRC-32`)
}

export function writeCrc(bytes: Buffer, offset: number, crc: number): void {
  bytes.writeUInt32BE(CRC32, offset)
  bytes.writeUInt32BE(32, offset + 4)
  bytes.writeUInt32BE(crc, offset + 8)
}

function readSpan(bytes: Buffer, offset: number): Span {
  return { offset: readUint64(bytes, offset), length: readUint64(bytes, offset + 8) }
}

function writeSpan(bytes: Buffer, offset: number, span: Span): void {
  writeUint64(bytes, offset, span.offset)
  writeUint64(bytes, offset + 8, span.length)
}

/** Reads the trailer, and checks that everything it points to lies before the signature. */
function locateTrailer(source: Source): { bytes: Buffer; codeLimit: number } {
  if (!looksLikeUdif(source)) throw damaged('The disk image has no trailer: it may be cut short')
  const start = source.size - trailerBytes
  const bytes = readBytes(source, start, trailerBytes)
  const codeLimit = readSpan(bytes, at.signature).offset || start
  const overruns = [at.data, at.resourceFork, at.plist]
    .map((field) => readSpan(bytes, field))
    .some(({ offset, length }) => length > 0 && offset + length > codeLimit)
  if (overruns || codeLimit > start) {
    throw damaged("The disk image's trailer points outside its contents")
  }
  return { bytes, codeLimit }
}

export function readTrailer(source: Source): Trailer {
  const { bytes } = locateTrailer(source)
  return {
    data: readSpan(bytes, at.data),
    resourceFork: readSpan(bytes, at.resourceFork),
    plist: readSpan(bytes, at.plist),
    segmentCount: bytes.readUInt32BE(at.segmentCount),
    dataCrc: readCrc(bytes, at.dataChecksum),
    masterCrc: readCrc(bytes, at.masterChecksum),
  }
}

/**
 * Like hdiutil, this writes no segment fields and no data checksum, since each partition has its
 * own checksum.
 */
export function encodeTrailer(plist: Span, masterCrc: number, sectors: number): Buffer {
  const bytes = Buffer.alloc(trailerBytes)
  bytes.write(kUDIFSignature, 'latin1')
  bytes.writeUInt32BE(udifVersion, at.version)
  bytes.writeUInt32BE(trailerBytes, at.headerSize)
  bytes.writeUInt32BE(1, at.flags)
  writeSpan(bytes, at.data, { offset: 0, length: plist.offset })
  writeSpan(bytes, at.plist, plist)
  writeCrc(bytes, at.masterChecksum, masterCrc)
  bytes.writeUInt32BE(1, at.variant)
  writeUint64(bytes, at.sectors, sectors)
  return bytes
}

export function locateSignature(source: Source): SignatureLocation {
  const { bytes, codeLimit } = locateTrailer(source)
  const { offset, length } = readSpan(bytes, at.signature)
  writeSpan(bytes, at.signature, { offset: codeLimit, length: 0 })
  if (offset === 0) return { codeLimit, trailerForSigning: bytes }
  const gap = source.size - trailerBytes - codeLimit
  if (gap < 8 || length !== gap || readBytes(source, codeLimit, 8).readUInt32BE(4) !== gap) {
    throw damaged("The disk image's signature is not as long as its trailer says")
  }
  enforceLimit('signatureBytes', gap)
  return { codeLimit, signature: readBytes(source, codeLimit, gap), trailerForSigning: bytes }
}

/** The patches that add, replace or remove the signature. The old signature may be damaged. */
export function signaturePatches(source: Source, superblob: Uint8Array | undefined): Patch[] {
  const { bytes, codeLimit } = locateTrailer(source)
  const span = superblob
    ? { offset: codeLimit, length: superblob.length }
    : { offset: 0, length: 0 }
  writeSpan(bytes, at.signature, span)
  const insert = superblob ? Buffer.concat([superblob, bytes]) : bytes
  return [{ offset: codeLimit, remove: source.size - codeLimit, insert }]
}

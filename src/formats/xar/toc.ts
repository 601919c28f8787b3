// XAR (xar.h): a header, the table of contents as zlib-compressed XML, and the heap, which every
// offset in the table refers to. The heap starts with the digest of the compressed table.

import { createHash, type Hash } from 'node:crypto'
import { deflateSync, inflateSync } from 'node:zlib'
import { forEachChunk } from '../../core/chunks.js'
import { digest } from '../../core/digest.js'
import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { readBytes, readStart, type Source, sliceSource } from '../../core/source.js'
import { readUint64, writeUint64 } from '../fields.js'
import { looksLikeXar, xarMagic } from '../magic.js'
import {
  childElement,
  childElements,
  childText,
  type Element,
  encodeXml,
  insertTag,
  newXml,
  parseXml,
  removeElement,
  type Tag,
  tag,
  textTag,
} from '../xml.js'

/** The offsets of the fields of xar_header, which are big-endian. */
const headerFields = {
  size: 4,
  version: 6,
  toc_length_compressed: 8,
  toc_length_uncompressed: 16,
  cksum_alg: 24,
} as const
export const headerBytes = 28
export const sha1Bytes = 20

/** The checksum algorithms. The index is the number that the header stores. */
const checksumStyles = ['none', 'sha1', 'md5', 'sha256', 'sha512']

export interface Xar {
  readonly source: Source
  readonly headerSize: number
  /** The style of the table's checksum, as the header gives it. */
  readonly checksumStyle: string | undefined
  readonly compressedToc: Buffer
  /**
   * The `toc` element. Writers edit it in place, so that the quirks of Apple's tables are
   * preserved.
   */
  readonly toc: Element
  readonly heap: Source
}

/** The bytes of the heap that an element owns. */
interface HeapRange {
  readonly element: Element
  readonly offset: number
  readonly length: number
}

function inflateToc(compressed: Buffer, size: number): Buffer {
  try {
    const plain = inflateSync(compressed, { maxOutputLength: size })
    if (plain.length === size) return plain
  } catch {
    // zlib's own words would not help the user.
  }
  throw damaged('The table of contents is damaged')
}

export function readXar(source: Source): Xar {
  if (!looksLikeXar(readStart(source, 4))) throw damaged('The file is not a XAR archive')
  const header = readBytes(source, 0, headerBytes)
  const headerSize = header.readUInt16BE(headerFields.size)
  if (header.readUInt16BE(headerFields.version) !== 1 || headerSize < headerBytes) {
    throw damaged('The XAR header is damaged')
  }
  const compressedSize = readUint64(header, headerFields.toc_length_compressed)
  const size = readUint64(header, headerFields.toc_length_uncompressed)
  enforceLimit('xmlBytes', Math.max(size, compressedSize))
  const compressedToc = readBytes(source, headerSize, compressedSize)
  const toc = childElement(
    parseXml(inflateToc(compressedToc, size), 'The table of contents'),
    'toc',
  )
  if (!toc) throw damaged('The table of contents is empty')
  const heapStart = headerSize + compressedSize
  return {
    source,
    headerSize,
    checksumStyle: checksumStyles[header.readUInt32BE(headerFields.cksum_alg)],
    compressedToc,
    toc,
    heap: sliceSource(source, heapStart, source.size - heapStart),
  }
}

export function numberIn(element: Element, name: string): number {
  const text = childText(element, name)?.trim() ?? ''
  if (/^\d{1,15}$/.test(text)) return Number(text)
  throw damaged(`A <${element.nodeName}> in the table of contents has no valid <${name}>`)
}

function rangeOf(element: Element): HeapRange {
  const lengthField = childElement(element, 'length') ? 'length' : 'size'
  return { element, offset: numberIn(element, 'offset'), length: numberIn(element, lengthField) }
}

export function heapBytesOf(xar: Xar, element: Element): Source {
  const { offset, length } = rangeOf(element)
  return sliceSource(xar.heap, offset, length)
}

/**
 * The heap ranges of the checksum, the signatures, and every `data` and `ea` element, sorted by
 * offset.
 */
export function heapRanges(toc: Element): HeapRange[] {
  return [...toc.getElementsByTagName('offset')]
    .map((offset) => rangeOf(offset.parentElement ?? toc))
    .sort((left, right) => left.offset - right.offset)
}

export function heapEnd(toc: Element): number {
  return heapRanges(toc).reduce((end, { offset, length }) => Math.max(end, offset + length), 0)
}

/** A time as the table writes it, without a zone. */
export function tocTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 19)
}

const checksumTag = tag('checksum', { style: 'sha1' }, [
  textTag('offset', 0),
  textTag('size', sha1Bytes),
])

export function newToc(time: Date): Element {
  return insertTag(
    newXml(tag('xar')),
    tag('toc', {}, [textTag('creation-time', tocTime(time.getTime()))]),
  )
}

/**
 * Edits the table for a new heap. It removes the old checksum and signatures, moves the members
 * together after the first `reserved` bytes, and adds a SHA-1 checksum and `signatures`. Returns
 * the ranges of the old heap to copy after the reserved bytes.
 */
export function layOutHeap(
  toc: Element,
  reserved: number,
  signatures: readonly Tag[] = [],
): { offset: number; length: number }[] {
  for (const name of ['checksum', 'signature', 'x-signature', 'signature-creation-time']) {
    for (const element of childElements(toc, name)) removeElement(element)
  }
  const runs: { offset: number; length: number }[] = []
  let shift = reserved
  for (const { element, offset, length } of heapRanges(toc)) {
    // Members with equal contents may share a range.
    const last = runs.at(-1)
    const end = last ? last.offset + last.length : 0
    if (last && offset <= end) last.length = Math.max(end, offset + length) - last.offset
    else {
      runs.push({ offset, length })
      shift -= offset - end
    }
    for (const field of childElements(element, 'offset')) field.textContent = String(offset + shift)
  }
  let previous = childElement(toc, 'creation-time')
  for (const content of [checksumTag, ...signatures]) previous = insertTag(toc, content, previous)
  return runs
}

export function encodeToc(toc: Element): {
  header: Uint8Array
  compressedToc: Buffer
  checksum: Buffer
} {
  const plain = encodeXml(toc)
  enforceLimit('xmlBytes', plain.length)
  const compressedToc = deflateSync(plain, { level: 9 })
  const header = Buffer.alloc(headerBytes)
  header.write(xarMagic)
  header.writeUInt16BE(headerBytes, headerFields.size)
  header.writeUInt16BE(1, headerFields.version)
  writeUint64(header, headerFields.toc_length_compressed, compressedToc.length)
  writeUint64(header, headerFields.toc_length_uncompressed, plain.length)
  // Gatekeeper looks a package up by a SHA-1 checksum, whatever the header says.
  header.writeUInt32BE(checksumStyles.indexOf('sha1'), headerFields.cksum_alg)
  return { header, compressedToc, checksum: digest('sha1', compressedToc) }
}

/** What an `archived-checksum` or `extracted-checksum` element states. */
export interface Checksum {
  readonly style: string
  readonly hex: string
}

export function styleOf(element: Element | undefined): string {
  return element?.getAttribute('style')?.toLowerCase() ?? 'none'
}

export function checksumIn(data: Element, name: string): Checksum | undefined {
  const element = childElement(data, name)
  const style = styleOf(element)
  if (style === 'none') return undefined
  return { style, hex: element?.textContent?.trim().toLowerCase() ?? '' }
}

export function startChecksum(style: string): Hash {
  if (checksumStyles.includes(style)) return createHash(style)
  throw damaged(`The table of contents has the unknown checksum style ${JSON.stringify(style)}`)
}

export async function hasChecksum(
  source: Source,
  { style, hex }: Checksum,
  signal: AbortSignal,
): Promise<boolean> {
  const hash = startChecksum(style)
  await forEachChunk(source, signal, (chunk) => hash.update(chunk))
  return hash.digest('hex') === hex
}

/** The stored checksum of the table of contents, or undefined if the archive has none. */
export function storedTocChecksum(xar: Xar): { style: string; stored: Buffer } | undefined {
  const element = childElement(xar.toc, 'checksum')
  const style = styleOf(element)
  if (style !== xar.checksumStyle) {
    throw damaged('The header and the table of contents name different checksums')
  }
  if (!element || style === 'none') return undefined
  const bytes = heapBytesOf(xar, element)
  if (bytes.size > 64) throw damaged('The checksum of the table of contents is too long')
  return { style, stored: readBytes(bytes, 0, bytes.size) }
}

export function requireIntactToc(xar: Xar): void {
  const checksum = storedTocChecksum(xar)
  if (!checksum) return
  const actual = startChecksum(checksum.style).update(xar.compressedToc).digest()
  if (!actual.equals(checksum.stored)) {
    throw damaged('The table of contents does not match its checksum')
  }
}

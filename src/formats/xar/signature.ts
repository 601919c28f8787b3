// A signed package's heap starts with the checksum of its table, an RSA signature, and a CMS
// signature padded with zeros. The table gives their ranges, and the certificates of each.

import { asBuffer, sameBytes } from '../../core/bytes.js'
import { forEachChunk } from '../../core/chunks.js'
import type { Hash } from '../../core/digest.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceExpansion, enforceLimit, limits } from '../../core/limits.js'
import {
  type Patch,
  readBytes,
  readStart,
  readWhole,
  type Source,
  sliceSource,
} from '../../core/source.js'
import { childElement, childElements, type Element, type Tag, tag, textTag } from '../xml.js'
import { memberElements } from './members.js'
import {
  checksumIn,
  encodeToc,
  hasChecksum,
  headerBytes,
  heapBytesOf,
  heapEnd,
  heapRanges,
  layOutHeap,
  readXar,
  requireIntactToc,
  sha1Bytes,
  storedTocChecksum,
  styleOf,
  type Xar,
} from './toc.js'

export interface XarSignature {
  readonly compressedToc: Uint8Array
  readonly checksum: { readonly hash: Hash; readonly stored: Uint8Array }
  readonly rsa?: { readonly certificates: Uint8Array[]; readonly value: Uint8Array }
  /**
   * The whole CMS field, with its padding. The caller parses the CMS, and must check that only
   * zeros follow it.
   */
  readonly cms?: Uint8Array
  readonly ticket?: Uint8Array
}

interface XarSignatureRoom {
  /** Leaf first. */
  readonly certificates: readonly Uint8Array[]
  readonly rsaBytes: number
  readonly cmsBytes: number
}

export interface PreparedXar {
  readonly compressedToc: Uint8Array
  /** The SHA-1 of `compressedToc`. */
  readonly checksum: Uint8Array
  /**
   * The edits to the file. Without `signatures`, the room reserved for them is filled with zeros.
   */
  patches(signatures?: { readonly rsa: Uint8Array; readonly cms: Uint8Array }): Patch[]
}

/** The RSA and the CMS element, where the table has them. */
export function signatureElements(toc: Element): { rsa?: Element; cms?: Element } {
  return {
    rsa: childElements(toc, 'signature').find((element) => styleOf(element) === 'rsa'),
    cms: childElements(toc, 'x-signature').find((element) => styleOf(element) === 'cms'),
  }
}

function certificatesIn(signature: Element): Uint8Array[] {
  const elements = [...signature.getElementsByTagName('X509Certificate')]
  enforceLimit('certificates', elements.length)
  return elements.map((element) => Buffer.from(element.textContent ?? '', 'base64'))
}

export function readXarSignature(source: Source): XarSignature {
  const xar = readXar(source)
  const checksum = storedTocChecksum(xar)
  const hash = (['sha1', 'sha256', 'sha512'] as const).find((name) => name === checksum?.style)
  if (!checksum || !hash) {
    throw new MachsealError('unsupported', 'The table of contents has no SHA checksum', {
      hint: 'Sign the package, which gives it one.',
    })
  }
  const { rsa, cms } = signatureElements(xar.toc)
  return {
    compressedToc: xar.compressedToc,
    checksum: { hash, stored: checksum.stored },
    rsa: rsa && {
      certificates: certificatesIn(rsa),
      value: readWhole(heapBytesOf(xar, rsa), 'cmsBytes'),
    },
    cms: cms && readWhole(heapBytesOf(xar, cms), 'cmsBytes'),
    ticket: ticketIn(bytesAfterHeap(xar)),
  }
}

function signatureTags({ certificates, rsaBytes, cmsBytes }: XarSignatureRoom): Tag[] {
  const chain = certificates.map((der) =>
    textTag(
      'X509Certificate',
      asBuffer(der)
        .toString('base64')
        .replace(/.{72}(?=.)/g, '$&\n'),
    ),
  )
  const fields = (offset: number, size: number): Tag[] => [
    textTag('offset', offset),
    textTag('size', size),
    tag('KeyInfo', { xmlns: 'http://www.w3.org/2000/09/xmldsig#' }, [tag('X509Data', {}, chain)]),
  ]
  return [
    tag('signature', { style: 'RSA' }, fields(sha1Bytes, rsaBytes)),
    tag('x-signature', { style: 'CMS' }, fields(sha1Bytes + rsaBytes, cmsBytes)),
  ]
}

/**
 * Removes the old signatures and, given `room`, reserves space for new ones. Bytes that belong to
 * no heap range are dropped too, such as a ticket or the stray bytes that libarchive appends.
 */
export function prepareXarSignature(
  source: Source,
  room: XarSignatureRoom | undefined,
): PreparedXar {
  const xar = readXar(source)
  requireIntactToc(xar)
  if (heapEnd(xar.toc) > xar.heap.size) throw damaged('The package is cut short')
  const { rsaBytes = 0, cmsBytes = 0 } = room ?? {}
  const runs = layOutHeap(xar.toc, sha1Bytes + rsaBytes + cmsBytes, room && signatureTags(room))
  const { header, compressedToc, checksum } = encodeToc(xar.toc)
  const heapStart = source.size - xar.heap.size

  function patches(signatures?: { rsa: Uint8Array; cms: Uint8Array }): Patch[] {
    const fields = Buffer.alloc(rsaBytes + cmsBytes)
    if (signatures) {
      if (signatures.rsa.length !== rsaBytes || signatures.cms.length > cmsBytes) {
        throw new MachsealError('internal', 'The signatures do not fit the room made for them')
      }
      fields.set(signatures.rsa)
      fields.set(signatures.cms, rsaBytes)
    }
    const front = Buffer.concat([header, compressedToc, checksum, fields])
    // Remove each gap between the ranges that are kept. The new header, table and signatures
    // replace the first gap.
    const starts = [0, ...runs.map((run) => heapStart + run.offset + run.length)]
    return starts
      .map((offset, index) => {
        const next = runs[index]
        const remove = (next ? heapStart + next.offset : source.size) - offset
        return { offset, remove, insert: index === 0 ? front : new Uint8Array() }
      })
      .filter(({ remove }) => remove > 0)
  }
  return { compressedToc, checksum, patches }
}

// A stapled package ends in a terminator record, the ticket, and a record that gives the ticket's
// length (package_trailer_t in notarization.cpp).

const TrailerTypeTerminator = 1
const TrailerTypeTicket = 2
const recordBytes = 16

/** A record is "t8lr", version 1, its type, a length and a reserved word, all little-endian. */
function record(type: number, length: number): Uint8Array {
  const bytes = Buffer.alloc(recordBytes)
  bytes.write('t8lr')
  bytes.writeUInt16LE(1, 4)
  bytes.writeUInt16LE(type, 6)
  bytes.writeUInt32LE(length, 8)
  return bytes
}

/** All that follows the last range of the heap. Throws if the file ends before that range does. */
export function bytesAfterHeap({ heap, toc }: Xar): Source {
  const end = heapEnd(toc)
  return sliceSource(heap, end, Math.max(0, heap.size - end))
}

/** The ticket, if `tail` is a well-formed trailer and nothing else. */
export function ticketIn(tail: Source): Uint8Array | undefined {
  const length = tail.size - 2 * recordBytes
  if (length <= 0 || length > limits.ticketBytes.most) return undefined
  const isTrailer =
    sameBytes(readStart(tail, recordBytes), record(TrailerTypeTerminator, 0)) &&
    sameBytes(readBytes(tail, recordBytes + length, recordBytes), record(TrailerTypeTicket, length))
  return isTrailer ? readBytes(tail, recordBytes, length) : undefined
}

/** Staples a ticket. It replaces an earlier ticket, and anything else that follows the heap. */
export function stapleXar(source: Source, ticket: Uint8Array): Patch[] {
  enforceLimit('ticketBytes', ticket.length)
  const trailer = [
    record(TrailerTypeTerminator, 0),
    ticket,
    record(TrailerTypeTicket, ticket.length),
  ]
  const { size } = bytesAfterHeap(readXar(source))
  return [{ offset: source.size - size, remove: size, insert: Buffer.concat(trailer) }]
}

async function isZeros(source: Source, signal: AbortSignal): Promise<boolean> {
  let zeros = true
  await forEachChunk(source, signal, (chunk) => {
    zeros &&= !chunk.some(Boolean)
  })
  return zeros
}

async function* problemsIn(xar: Xar, signal: AbortSignal): AsyncGenerator<string> {
  if (xar.headerSize !== headerBytes) yield 'The header has extra bytes that nothing covers'
  requireIntactToc(xar)
  const { rsa, cms } = signatureElements(xar.toc)
  const signatureFields = [childElement(xar.toc, 'checksum'), rsa, cms]
  const paths = new Map([...memberElements(xar.toc)].map(([path, element]) => [element, path]))
  const describe = (element: Element): string => {
    const path = element.parentElement && paths.get(element.parentElement)
    if (!path) return `The <${element.nodeName}> field`
    return element.nodeName === 'ea' ? `An extended attribute of ${path}` : `The member ${path}`
  }

  let [end, hashed] = [0, 0]
  for (const { element, offset, length } of heapRanges(xar.toc)) {
    if (offset + length > xar.heap.size) {
      yield `${describe(element)} lies past the end of the file`
      return
    }
    if (offset > end && !(await isZeros(sliceSource(xar.heap, end, offset - end), signal))) {
      yield `${offset - end} bytes at ${end} of the heap belong to no member`
    }
    end = Math.max(end, offset + length)
    if (length === 0 || signatureFields.includes(element)) continue
    // Ranges may overlap, so a small file could ask for any amount of hashing.
    hashed += length
    enforceExpansion(xar.source.size, hashed)
    const checksum = checksumIn(element, 'archived-checksum')
    if (!checksum) yield `${describe(element)} has no checksum`
    else if (!(await hasChecksum(heapBytesOf(xar, element), checksum, signal))) {
      yield `${describe(element)} does not match its checksum`
    }
  }
  const tail = bytesAfterHeap(xar)
  if (tail.size > 0 && !ticketIn(tail)) {
    yield `${tail.size} bytes that are not a stapled ticket follow the end of the package`
  }
}

/**
 * Checks that every byte of the heap is covered by a checksum in the table, and returns the
 * problems. The caller must still check the two signatures and the ticket.
 */
export async function checkXarHeap(source: Source, signal: AbortSignal): Promise<string[]> {
  const problems: string[] = []
  try {
    for await (const problem of problemsIn(readXar(source), signal)) problems.push(problem)
  } catch (error) {
    if (!(error instanceof MachsealError && error.code === 'damaged')) throw error
    problems.push(error.message)
  }
  return problems
}

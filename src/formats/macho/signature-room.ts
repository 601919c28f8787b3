// Making room for a signature at the end of __LINKEDIT, as Apple's codesign_alloc.cpp does.

import { roundUp } from '../../core/bytes.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { type Patch, patchSource, type Source } from '../../core/source.js'
import {
  endsWithStringTable,
  isZeroRange,
  type MachO,
  sliceLayoutProblem,
  stringTableEnd,
  universalLayoutProblem,
} from './macho.js'
import {
  Fields,
  findCommand,
  findSegment,
  LC_CODE_SIGNATURE,
  type Segment,
  type Slice,
  segmentFields,
} from './slice.js'

const commandBytes = 16
const linkeditAlignment = 16384

function appendedData(message: string): MachsealError {
  return new MachsealError('appended-data', `${message}, and signing would drop or hide them`, {
    hint: 'Put the payload in a segment or in a file of its own. Newer PyInstaller, pkg, Bun and Deno do that.',
  })
}

function linkeditOf(slice: Slice): Segment {
  const linkedit = findSegment(slice, '__LINKEDIT')
  if (!linkedit) throw damaged('The Mach-O file has no __LINKEDIT segment')
  return linkedit
}

/** How many bytes of the slice an existing signature must cover. */
export function signingExtent({ source, signatureRange }: Slice): number {
  return signatureRange?.offset ?? source.size
}

/** Where the signed code ends and the signature starts. */
export function codeLimitOf(slice: Slice): number {
  return slice.signatureRange?.offset ?? roundUp(slice.source.size, 16)
}

/** Refuses a file that signing would harm. A damaged old signature is no obstacle. */
export function requireSignable(machO: MachO): void {
  requireEditable(machO)
  for (const slice of machO.slices) if (!slice.signatureRange) requireHeaderRoom(slice)
}

/** Refuses a file that would lose data if its signature were replaced or removed. */
export function requireEditable(machO: MachO): void {
  const problem = universalLayoutProblem(machO)
  if (problem) throw appendedData(problem)
  for (const slice of machO.slices) requireWholeCode(slice)
}

function requireWholeCode(slice: Slice): void {
  const { source, signatureRange } = slice
  const linkedit = linkeditOf(slice)
  const problem = sliceLayoutProblem(slice)
  const linkeditEnd = linkedit.offset + linkedit.size
  if (problem && linkeditEnd < source.size) throw appendedData(problem)
  const codeEnd = signatureRange?.offset ?? linkeditEnd
  if (codeEnd > source.size) throw damaged('The Mach-O file is cut short')
  const isPastLinkeditStart = (segment: Segment): boolean =>
    segment !== linkedit && segment.size > 0 && segment.offset + segment.size > linkedit.offset
  if (
    endsWithStringTable(slice) ||
    linkedit.offset < slice.head.length ||
    slice.segments.some(isPastLinkeditStart)
  ) {
    throw damaged('__LINKEDIT is not the last part of the Mach-O file')
  }
  if (codeEnd < linkedit.offset || (stringTableEnd(slice) ?? 0) > codeEnd) {
    throw damaged('The old signature overlaps the code or its symbols')
  }
  const signatureEnd = codeEnd + (signatureRange?.size ?? 0)
  if (!isZeroRange(source, signatureEnd, source.size)) {
    throw appendedData(`${source.size - signatureEnd} bytes follow the old signature`)
  }
}

/** By how much the load commands can grow, once they include one for a signature. */
export function freeHeaderBytes({ head, segments, signatureRange, source }: Slice): number {
  const firstContent = segments
    .flatMap((segment) => [segment, ...segment.sections])
    .filter(({ offset, size }) => offset > 0 && size > 0)
    .reduce((first, { offset }) => Math.min(first, offset), source.size)
  return firstContent - head.length - (signatureRange ? 0 : commandBytes)
}

function requireHeaderRoom(slice: Slice): void {
  if (freeHeaderBytes(slice) < 0) {
    throw new MachsealError('no-header-room', 'There is no room for a signature load command', {
      hint: 'Link again with -headerpad 0x100.',
    })
  }
}

/**
 * The slice with its header describing a signature of `size` bytes. The header is in the first
 * page, so the size must be known before anything is hashed.
 */
export function withSignatureRoom(
  slice: Slice,
  size: number,
): { readonly code: Source; withSignature(superBlob: Uint8Array): Source } {
  const codeLimit = codeLimitOf(slice)
  enforceLimit('machOBytes', codeLimit + size)
  const existing = findCommand(slice, LC_CODE_SIGNATURE)
  const head = Buffer.concat([slice.head], slice.head.length + (existing ? 0 : commandBytes))
  const fields = new Fields(head, slice.encoding)
  const command = fields.part(existing?.offset ?? slice.head.length, commandBytes)
  if (!existing) {
    fields.setU32(16, fields.u32(16) + 1)
    fields.setU32(20, fields.u32(20) + commandBytes)
    command.setU32(0, LC_CODE_SIGNATURE)
    command.setU32(4, commandBytes)
  }
  command.setU32(8, codeLimit)
  command.setU32(12, size)
  const linkedit = linkeditOf(slice)
  const linkeditSize = codeLimit + size - linkedit.offset
  const { vmsize, filesize } = segmentFields(slice.encoding)
  fields.setWord(linkedit.command.offset + filesize, linkeditSize)
  fields.setWord(linkedit.command.offset + vmsize, roundUp(linkeditSize, linkeditAlignment))

  const kept = Math.min(codeLimit, slice.source.size)
  const endingWith = (tail: Uint8Array): Source =>
    patchSource(slice.source, [headPatch(head), tailPatch(slice, kept, tail)])
  const padding = Buffer.alloc(codeLimit - kept)
  return {
    code: endingWith(padding),
    withSignature: (superBlob) =>
      endingWith(Buffer.concat([padding, superBlob], padding.length + size)),
  }
}

/** The slice as `codesign --remove-signature` leaves it. */
export function withoutSignature(slice: Slice): Source {
  const command = findCommand(slice, LC_CODE_SIGNATURE)
  if (!command) return slice.source
  // The signature was aligned to 16 bytes, so a gap of up to 12 after the string table is padding,
  // and goes with it.
  const padding = codeLimitOf(slice) - (stringTableEnd(slice) ?? 0)
  const end = codeLimitOf(slice) - (padding <= 12 ? padding : 0)
  const head = Buffer.from(slice.head)
  const fields = new Fields(head, slice.encoding)
  const linkedit = linkeditOf(slice)
  const { filesize } = segmentFields(slice.encoding)
  const removed = command.fields.bytes.length
  fields.setWord(linkedit.command.offset + filesize, end - linkedit.offset)
  fields.setU32(16, fields.u32(16) - 1)
  fields.setU32(20, fields.u32(20) - removed)
  head.copyWithin(command.offset, command.offset + removed).fill(0, head.length - removed)
  return patchSource(slice.source, [headPatch(head), tailPatch(slice, end, new Uint8Array())])
}

function headPatch(head: Uint8Array): Patch {
  return { offset: 0, remove: head.length, insert: head }
}

function tailPatch({ source }: Slice, offset: number, insert: Uint8Array): Patch {
  return { offset, remove: source.size - offset, insert }
}

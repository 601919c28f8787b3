// Apple's strict validation: every byte of the file must belong to a slice or be padding.
import { readBytes, type Source } from '../../core/source.js'
import { fatHeaderSize, type MachO } from './macho.js'
import { findCommand, findSegment, LC_SYMTAB, type Slice } from './slice.js'

export function isZeroRange(source: Source, start: number, end: number): boolean {
  const step = 1 << 16
  for (let offset = start; offset < end; offset += step) {
    if (readBytes(source, offset, Math.min(step, end - offset)).some(Boolean)) return false
  }
  return true
}

export function stringTableEnd(slice: Slice): number | undefined {
  const symbols = findCommand(slice, LC_SYMTAB)?.fields
  return symbols && symbols.u32(16) + symbols.u32(20)
}

/** Apple goes by whichever command comes first, and a string table leaves a signature no room. */
export function endsWithStringTable(slice: Slice): boolean {
  const linkedit = findSegment(slice, '__LINKEDIT')
  const symbols = findCommand(slice, LC_SYMTAB)
  return symbols !== undefined && symbols.offset < (linkedit?.command.offset ?? slice.head.length)
}

export function sliceLayoutProblem(slice: Slice): string | undefined {
  const linkedit = findSegment(slice, '__LINKEDIT')
  const end = endsWithStringTable(slice)
    ? stringTableEnd(slice)
    : linkedit && linkedit.offset + linkedit.size
  const { size } = slice.source
  if (end === undefined) return 'The Mach-O file has no __LINKEDIT segment'
  if (end < size) return `${size - end} bytes follow the end of the Mach-O file`
  if (end > size) return `The last ${end - size} bytes of the Mach-O file are missing`
  return undefined
}

export function universalLayoutProblem({ source, fatEntries }: MachO): string | undefined {
  if (!fatEntries) return undefined
  let end = fatHeaderSize(fatEntries.length)
  for (const [index, entry] of fatEntries.toSorted((a, b) => a.offset - b.offset).entries()) {
    if (entry.offset < end) return 'The slices of the universal file overlap'
    const tooWide = index > 0 && entry.offset - end >= entry.alignment
    if (tooWide || !isZeroRange(source, end, entry.offset)) {
      return 'Data lies between the slices of the universal file'
    }
    end = entry.offset + entry.size
  }
  return end < source.size ? `${source.size - end} bytes follow the last slice` : undefined
}

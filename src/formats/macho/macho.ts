// A thin file is one slice. A universal file (fat.h) is big-endian: 0xcafebabe, a count, and for
// each slice its cputype, cpusubtype, offset, size and the log2 of its alignment.

import { roundUp } from '../../core/bytes.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceLimit, limits } from '../../core/limits.js'
import { flag, phrase } from '../../core/phrase.js'
import {
  bytesSource,
  concatSources,
  readBytes,
  readStart,
  type Source,
  sliceSource,
  zeroSource,
} from '../../core/source.js'
import { type Cpu, compareCpus } from './platform.js'
import {
  fileTypeOf,
  findCommand,
  findSegment,
  LC_SYMTAB,
  parseSlice,
  type Range,
  type Slice,
} from './slice.js'

const FAT_MAGIC = 0xcafebabe
const FAT_MAGIC_64 = 0xcafebabf
const MH_PRELOAD = 5
/** Executable, preloaded program, dylib, dynamic linker, bundle and kext. */
const codeFileTypes: ReadonlySet<number | undefined> = new Set([2, MH_PRELOAD, 6, 7, 8, 11])
const fatEntryBytes = 20
/**
 * A Java class file has the same magic. Where the slice count would be, it has its version, which
 * is 45 or more.
 */
const firstJavaVersion = 45
const sliceAlignmentLog2 = 14

interface FatEntry extends Range {
  readonly alignment: number
}

export interface MachO {
  readonly source: Source
  readonly slices: readonly [Slice, ...Slice[]]
  /** The entries of the universal header, one for each slice. Absent in a thin file. */
  readonly fatEntries?: readonly FatEntry[]
}

/**
 * True for Mach-O that can carry an embedded signature, which object files, static libraries and
 * dSYMs cannot.
 */
export function isMachOCode(source: Source, start: Buffer = readStart(source, 32)): boolean {
  if (start.length < 28) return false
  const magic = start.readUInt32BE(0)
  if (magic !== FAT_MAGIC && magic !== FAT_MAGIC_64) return codeFileTypes.has(fileTypeOf(start))
  const first = magic === FAT_MAGIC ? start.readUInt32BE(16) : Number(start.readBigUInt64BE(16))
  // A universal file that is cut short must be reported, not passed over as data.
  if (first + 16 > source.size) return start.readUInt32BE(4) < firstJavaVersion
  return codeFileTypes.has(fileTypeOf(readBytes(source, first, 16)))
}

export function parseMachO(source: Source): MachO {
  enforceLimit('machOBytes', source.size)
  const magic = readBytes(source, 0, 4).readUInt32BE(0)
  if (magic === FAT_MAGIC_64) {
    throw new MachsealError('unsupported', 'macOS does not take a fat64 file for signed code', {
      hint: 'Join the slices again, without -fat64.',
    })
  }
  const machO: MachO =
    magic === FAT_MAGIC ? parseUniversal(source) : { source, slices: [parseSlice(source)] }
  if (machO.slices[0].fileType === MH_PRELOAD) {
    throw new MachsealError('unsupported', 'A preloaded program (MH_PRELOAD) cannot be signed', {
      hint: phrase`Leave it out with ${flag('exclude')}.`,
    })
  }
  return machO
}

/**
 * The entries of the universal header, not yet checked against the file's size. Empty for a thin
 * file.
 */
export function readFatTable(source: Source): (FatEntry & Pick<Cpu, 'cpuType'>)[] {
  if (readBytes(source, 0, 4).readUInt32BE(0) !== FAT_MAGIC) return []
  const count = readBytes(source, 4, 4).readUInt32BE(0)
  if (count > limits.slices.most) throw damaged(`The universal file claims ${count} slices`)
  const table = readBytes(source, 8, count * fatEntryBytes)
  return Array.from({ length: count }, (_, index) => {
    const field = (position: number): number =>
      table.readUInt32BE(index * fatEntryBytes + position * 4)
    return { cpuType: field(0), offset: field(2), size: field(3), alignment: 2 ** field(4) }
  })
}

function parseUniversal(source: Source): MachO {
  const entries = readFatTable(source).map(({ cpuType, ...entry }) => {
    const slice = parseSlice(sliceSource(source, entry.offset, entry.size))
    if (slice.cpuType !== cpuType) throw damaged('A slice is not of the CPU that its entry names')
    return { entry, slice }
  })
  const [first, ...others] = entries.map(({ slice }) => slice)
  if (!first) throw damaged('The universal file has no slices')
  if (others.some(({ fileType }) => fileType !== first.fileType)) {
    throw damaged('The slices of the universal file are of different file types')
  }
  if (new Set(entries.map(({ slice }) => slice.arch)).size < entries.length) {
    throw damaged('The universal file has two slices for one architecture')
  }
  return { source, slices: [first, ...others], fatEntries: entries.map(({ entry }) => entry) }
}

function fatHeaderSize(count: number): number {
  return 8 + count * fatEntryBytes
}

/** A universal file laid out as `codesign` does it: each slice on a 16 KiB boundary, in order. */
export function joinSlices(slices: readonly (Cpu & { readonly source: Source })[]): Source {
  const header = Buffer.alloc(fatHeaderSize(slices.length))
  header.writeUInt32BE(FAT_MAGIC, 0)
  header.writeUInt32BE(slices.length, 4)
  const parts = [bytesSource(header)]
  let end = header.length
  for (const [index, { cpuType, cpuSubtype, source }] of slices.entries()) {
    const offset = roundUp(end, 2 ** sliceAlignmentLog2)
    parts.push(zeroSource(offset - end), source)
    end = offset + source.size
    enforceLimit('machOBytes', end)
    const fields = [cpuType, cpuSubtype, offset, source.size, sliceAlignmentLog2]
    for (const [position, value] of fields.entries()) {
      header.writeUInt32BE(value, fatHeaderSize(index) + position * 4)
    }
  }
  return concatSources(parts)
}

/** One slice gives a thin file. Several are joined in the order of their CPUs. */
export function fileOfSlices(slices: readonly (Cpu & { readonly source: Source })[]): Source {
  const [only, ...others] = slices
  return only && others.length === 0 ? only.source : joinSlices(slices.toSorted(compareCpus))
}

/**
 * Rebuilds the file from its edited slices. A thin file stays thin, and a universal one universal.
 */
export function withSlices(
  machO: MachO,
  slices: readonly (Cpu & { readonly source: Source })[],
): Source {
  return !machO.fatEntries && slices[0] ? slices[0].source : joinSlices(slices)
}

/** Mach-O code, or a script with a `#!` line. */
export function isProgram(content: Source): boolean {
  const start = readStart(content, 32)
  return start.toString('latin1', 0, 2) === '#!' || isMachOCode(content, start)
}

// Apple's strict validation: every byte of the file must belong to a slice or be padding.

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

/**
 * True if LC_SYMTAB comes before the __LINKEDIT command. Apple then takes the string table for the
 * end of the file, which leaves no place for a signature.
 */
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

// What dyld refuses in a slice's load commands, before it maps anything. The rules are those of
// `UnsafeHeader::valid` in dyld-1378. `Policy.cpp` switches many of them on by the slice's own SDK,
// so that old programs keep running.

import { linkedLibraries, rpathsOf } from './linkage.js'
import { familyOf, isForMacOs, PLATFORM_MACCATALYST, PLATFORM_MACOS } from './platform.js'
import {
  Fields,
  findCommand,
  findSegment,
  type LoadCommand,
  MH_DYLIB,
  MH_EXECUTE,
  type Segment,
  type Slice,
} from './slice.js'

interface DyldRefusal {
  readonly message: string
  readonly hint?: string
  /** True if only some versions of macOS refuse it, and the current one does not. */
  readonly isPast?: boolean
}

const MH_BUNDLE = 8
const [MH_DYLDLINK, MH_PIE, MH_DYLIB_IN_CACHE] = [0x4, 0x200000, 0x80000000]
const [VM_PROT_READ, VM_PROT_WRITE, VM_PROT_EXECUTE] = [1, 2, 4]
const SG_READ_ONLY = 0x10
const LC_REQ_DYLD = 0x80000000
const LC_UNIXTHREAD = 0x5
const LC_ID_DYLIB = 0xd
const LC_LOAD_DYLINKER = 0xe
const LC_UUID = 0x1b
const LC_SEGMENT_SPLIT_INFO = 0x1e
const LC_VERSION_MIN_MACOSX = 0x24
const LC_BUILD_VERSION = 0x32
const LC_MAIN = 0x80000028

/** The commands that end in a string: those of libraries, rpaths, umbrellas and filesets. */
const commandsWithText = [
  0xc, 0xd, 0x13, 0x14, 0x15, 0x80000018, 0x8000001c, 0x8000001f, 0x80000023,
]
const LC_FILESET_ENTRY = 0x80000035

const fixedSizes: ReadonlyMap<number, number> = new Map([
  [0x2, 24], // LC_SYMTAB
  [0xb, 80], // LC_DYSYMTAB
  [LC_UUID, 24],
  [LC_SEGMENT_SPLIT_INFO, 16],
  [0x22, 48], // LC_DYLD_INFO
  [0x80000022, 48], // LC_DYLD_INFO_ONLY
  [LC_VERSION_MIN_MACOSX, 16],
  [0x26, 16], // LC_FUNCTION_STARTS
  [LC_MAIN, 24],
  [0x2c, 24], // LC_ENCRYPTION_INFO_64
  [0x80000033, 16], // LC_DYLD_EXPORTS_TRIE
  [0x80000034, 16], // LC_DYLD_CHAINED_FIXUPS
  [0x36, 16], // LC_ATOM_INFO
  [0x37, 16], // LC_FUNCTION_VARIANTS
  [0x38, 16], // LC_FUNCTION_VARIANT_FIXUPS
])

// dyld dates an SDK by its season, which it calls an epoch.
const spring = (year: number): number => year
const fall = (year: number): number => year + 0.5

function epochOf(slice: Slice): number {
  const { platform, sdk, minOs } = slice
  // Old linkers and Go's named no platform, and dyld guesses 10.5, or 11.0 on Apple silicon.
  if (platform === 0) return fall(familyOf(slice) === 'arm64' ? 2020 : 2009)
  const version = sdk === 0 && findCommand(slice, LC_VERSION_MIN_MACOSX) ? minOs : sdk
  const [major, minor, patch] = [version >>> 16, (version >>> 8) & 0xff, version & 0xff]
  const isMacOs = platform === PLATFORM_MACOS
  if (isMacOs && major < 11) {
    if (major < 10) return 0
    // dyld does count 10.15.4 as older than 10.15.
    return patch >= 4 ? spring(2003 + minor) : fall(2004 + minor)
  }
  const year = major >= 26 ? 1999 + major : Math.min((isMacOs ? 2009 : 2006) + major, 2026)
  return minor >= (isMacOs && major <= 13 ? 3 : 4) ? spring(year + 1) : fall(year)
}

function flagsOf({ head, encoding }: Slice): number {
  return new Fields(head, encoding).u32(24)
}

function countOf({ commands }: Slice, wanted: number): number {
  return commands.filter(({ type }) => type === wanted).length
}

function firstRepeated(names: readonly string[]): string | undefined {
  const seen = new Set<string>()
  return names.find((name) => seen.size === seen.add(name).size)
}

/**
 * Empty for what dyld does not load on a Mac of today. Signing sets the size of __LINKEDIT afresh,
 * so that is not judged in a slice that `isToBeSigned`.
 */
export function dyldRefusals(slice: Slice, isToBeSigned = false): DyldRefusal[] {
  const { fileType, platform, encoding } = slice
  const isLoaded =
    fileType === MH_EXECUTE
      ? (flagsOf(slice) & MH_DYLDLINK) !== 0
      : [MH_DYLIB, MH_BUNDLE].includes(fileType)
  if (!isLoaded || !isForMacOs({ platform }) || encoding.wordBytes !== 8 || !encoding.littleEndian)
    return []
  const malformed = slice.commands.map(commandProblem).find(Boolean)
  if (malformed) return [{ message: malformed }]
  const epoch = epochOf(slice)
  const problems = [
    ...identityProblems(slice, epoch),
    ...slice.segments.map((segment) => segmentProblem(slice, segment, epoch, isToBeSigned)),
    layoutProblem(slice, epoch),
    fileType === MH_EXECUTE ? entryProblem(slice, epoch) : undefined,
  ]
  return [
    ...problems.flatMap((message) => (message ? [{ message }] : [])),
    ...repetitions(slice, epoch),
  ]
}

function commandProblem({ type, fields }: LoadCommand): string | undefined {
  const name = `Its load command 0x${type.toString(16)}`
  const { length } = fields.bytes
  if (commandsWithText.includes(type)) {
    const isEnded = length >= 12 && fields.bytes.includes(0, fields.u32(8))
    return isEnded ? undefined : `${name} has a name that runs past its end`
  }
  const size = type === LC_BUILD_VERSION ? 24 + 8 * fields.u32(20) : fixedSizes.get(type)
  if (size !== undefined) return size === length ? undefined : `${name} has the wrong size`
  const isUnknown = type >= LC_REQ_DYLD && type !== LC_FILESET_ENTRY
  return isUnknown ? `${name} is marked as required, and dyld does not know it` : undefined
}

function identityProblems(slice: Slice, epoch: number): string[] {
  const { fileType, commands } = slice
  const problems: string[] = []
  const platforms = commands.flatMap(({ type, fields }) => {
    if (type === LC_VERSION_MIN_MACOSX) return [PLATFORM_MACOS]
    return type === LC_BUILD_VERSION ? [fields.u32(8)] : []
  })
  if (platforms.some((one) => one !== PLATFORM_MACOS && one !== PLATFORM_MACCATALYST)) {
    problems.push('It names platforms that cannot be combined')
  }
  const uuids = countOf(slice, LC_UUID)
  if (uuids > 1) problems.push('It has more than one LC_UUID')
  if (uuids === 0 && epoch >= fall(fileType === MH_EXECUTE ? 2025 : 2021)) {
    problems.push('It has no LC_UUID')
  }
  const names = countOf(slice, LC_ID_DYLIB)
  if (fileType !== MH_DYLIB && names > 0) problems.push('It has an LC_ID_DYLIB, and is no dylib')
  if (fileType === MH_DYLIB && names !== 1) {
    problems.push(`It has ${names === 0 ? 'no' : 'more than one'} LC_ID_DYLIB`)
  }
  if (epoch >= spring(2025) && linkedLibraries(slice).length === 0) {
    problems.push('It links no library, not even libSystem')
  }
  return problems
}

/** The dyld of macOS 15.4 and 15.5 refused these in older SDKs than its successors do. */
function repetitions(slice: Slice, epoch: number): DyldRefusal[] {
  const rules = [
    { name: firstRepeated(linkedLibraries(slice)), verb: 'links', since: fall(2024) },
    {
      name: firstRepeated(rpathsOf(slice)),
      verb: 'has the rpath',
      since: spring(2025),
      hint: 'Remove one with `install_name_tool -delete_rpath`, before signing.',
    },
  ]
  return rules
    .filter(({ name, since }) => name !== undefined && epoch >= since)
    .map(({ name, verb, hint }) => ({
      message: `It ${verb} ${name} twice`,
      hint,
      isPast: epoch < fall(2025),
    }))
}

/** The fields of a 64-bit segment command that signing has no use for. */
interface Mapping {
  readonly address: number
  readonly length: number
  readonly protection: number
  readonly flags: number
}

function mappingOf({ command: { fields } }: Segment): Mapping {
  return {
    address: fields.word(24),
    length: fields.word(32),
    protection: fields.u32(60),
    flags: fields.u32(68),
  }
}

function demandedProtection(slice: Slice, name: string, epoch: number): number | undefined {
  if (name === '__TEXT') return epoch >= fall(2019) ? VM_PROT_READ | VM_PROT_EXECUTE : undefined
  if (name === '__LINKEDIT') {
    return epoch >= fall(slice.fileType === MH_EXECUTE ? 2025 : 2015) ? VM_PROT_READ : undefined
  }
  const isData = name === '__DATA' || name === '__DATA_CONST'
  return isData && epoch >= fall(2025) ? VM_PROT_READ | VM_PROT_WRITE : undefined
}

function segmentProblem(
  slice: Slice,
  segment: Segment,
  epoch: number,
  isToBeSigned: boolean,
): string | undefined {
  const { name, offset, size, sections, command } = segment
  const { address, length, protection, flags } = mappingOf(segment)
  const its = `Its segment ${name}`
  if (command.fields.bytes.length !== 72 + 80 * sections.length) {
    return `${its} has a load command of the wrong size`
  }
  if (!(isToBeSigned && name === '__LINKEDIT')) {
    if (offset + size > slice.source.size) return `${its} runs past the end of the file`
    // Go's __DWARF is in the file, and is never mapped.
    if (size > 0 && length === 0 && protection === 0) return undefined
    if (size > length) return `${its} is larger in the file than in memory`
  }
  const demanded = demandedProtection(slice, name, epoch) ?? protection & 7
  if (protection !== demanded) return `${its} has the wrong permissions`
  if (name === '__DATA_CONST' && epoch >= fall(2025) && !(flags & SG_READ_ONLY)) {
    const isForCache =
      slice.fileType === MH_DYLIB && findCommand(slice, LC_SEGMENT_SPLIT_INFO)?.fields.u32(12)
    const isStatic = slice.fileType === MH_EXECUTE && !findCommand(slice, LC_LOAD_DYLINKER)
    if (!isForCache && !isStatic) return `${its} is not marked SG_READ_ONLY`
  }
  const stray = sections.find((section, index) => {
    const start = command.fields.word(72 + 80 * index + 32)
    return start < address || (epoch >= fall(2020) && start + section.size > address + length)
  })
  return stray && `Its section ${stray.name} lies outside the segment ${name}`
}

/** Two segments whose ranges overlap, if there are any. */
function overlapOf(ranges: readonly (readonly [string, number, number])[]): string | undefined {
  const sorted = ranges.filter(([, , size]) => size > 0).sort((left, right) => left[1] - right[1])
  for (const [index, [name, start, size]] of sorted.entries()) {
    const next = sorted[index + 1]
    if (next && next[1] < start + size) return `${name} and ${next[0]}`
  }
  return undefined
}

function layoutProblem(slice: Slice, epoch: number): string | undefined {
  const text = findSegment(slice, '__TEXT')
  if (!text) return 'It has no __TEXT segment'
  if (text.offset !== 0 || text.size < slice.head.length) {
    return 'Its __TEXT segment does not hold its load commands'
  }
  const segments = slice.segments.map((segment) => ({ ...segment, ...mappingOf(segment) }))
  const overlap =
    overlapOf(segments.map(({ name, address, length }) => [name, address, length])) ??
    overlapOf(segments.map(({ name, offset, size }) => [name, offset, size]))
  if (overlap) return `Its segments ${overlap} overlap`
  const twin = epoch >= fall(2025) ? firstRepeated(segments.map(({ name }) => name)) : undefined
  if (twin !== undefined) return `It has two segments named “${twin}”`
  const isProgram = slice.fileType === MH_EXECUTE
  if (epoch < fall(isProgram ? 2025 : 2019)) return undefined
  const hasFixedAddresses = isProgram && familyOf(slice) === 'x86_64' && !(flagsOf(slice) & MH_PIE)
  // dyld does not compare the last segment with the one before it.
  const early = segments.slice(0, -1).find(({ offset, size, address }, index) => {
    const before = segments[index - 1]
    if (!before) return false
    return (size > 0 && offset < before.offset) || (!hasFixedAddresses && address < before.address)
  })
  return early && `Its segment ${early.name} is out of order`
}

function entryProblem(slice: Slice, epoch: number): string | undefined {
  if (flagsOf(slice) >= MH_DYLIB_IN_CACHE && epoch >= fall(2021)) {
    return 'It is a program, and is marked as part of the shared cache'
  }
  const entries = countOf(slice, LC_MAIN) + countOf(slice, LC_UNIXTHREAD)
  return entries === 1 ? undefined : `It has ${entries === 0 ? 'no' : 'more than one'} entry point`
}

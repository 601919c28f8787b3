// One architecture of a Mach-O file (loader.h): a header of magic, cputype, cpusubtype, filetype,
// ncmds, sizeofcmds and flags, then load commands that each begin with cmd and cmdsize.

import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { readBytes, type Source } from '../../core/source.js'
import { upToNul } from '../fields.js'
import {
  archName,
  type Cpu,
  PLATFORM_IOS,
  PLATFORM_MACOS,
  PLATFORM_TVOS,
  PLATFORM_WATCHOS,
} from './platform.js'

export const MH_EXECUTE = 2
export const MH_DYLIB = 6
export const MH_KEXT_BUNDLE = 11
export const LC_SYMTAB = 0x2
export const LC_CODE_SIGNATURE = 0x1d
const LC_SEGMENT = 0x1
const LC_SEGMENT_64 = 0x19
const LC_UUID = 0x1b
const LC_BUILD_VERSION = 0x32
const LC_VERSION_MIN_MACOSX = 0x24
const LC_VERSION_MIN_IPHONEOS = 0x25
const LC_VERSION_MIN_TVOS = 0x2f
const LC_VERSION_MIN_WATCHOS = 0x30
const [MH_MAGIC, MH_MAGIC_64] = [0xfeedface, 0xfeedfacf]
const [MH_CIGAM, MH_CIGAM_64] = [0xcefaedfe, 0xcffaedfe]

const versionMinPlatforms: Readonly<Record<number, number>> = {
  [LC_VERSION_MIN_MACOSX]: PLATFORM_MACOS,
  [LC_VERSION_MIN_IPHONEOS]: PLATFORM_IOS,
  [LC_VERSION_MIN_TVOS]: PLATFORM_TVOS,
  [LC_VERSION_MIN_WATCHOS]: PLATFORM_WATCHOS,
}

/** The byte order and word size for each magic number, when that is read big-endian. */
const encodings: Readonly<Record<number, WordFormat>> = {
  [MH_CIGAM_64]: { littleEndian: true, wordBytes: 8 },
  [MH_CIGAM]: { littleEndian: true, wordBytes: 4 },
  [MH_MAGIC_64]: { littleEndian: false, wordBytes: 8 },
  [MH_MAGIC]: { littleEndian: false, wordBytes: 4 },
}

export interface Range {
  readonly offset: number
  readonly size: number
}

export interface LoadCommand {
  readonly type: number
  /** From the start of the slice. */
  readonly offset: number
  readonly fields: Fields
}

export interface Segment extends Range {
  readonly name: string
  readonly command: LoadCommand
  readonly sections: readonly (Range & { readonly name: string })[]
}

export interface Slice extends Cpu {
  readonly source: Source
  readonly encoding: WordFormat
  readonly arch: string
  readonly fileType: number
  /** The header and the load commands. */
  readonly head: Buffer
  readonly commands: readonly LoadCommand[]
  readonly segments: readonly Segment[]
  /** All three are 0 if no load command gives them. */
  readonly platform: number
  readonly minOs: number
  readonly sdk: number
  readonly uuid?: Uint8Array
  /** Where LC_CODE_SIGNATURE says that the signature is. */
  readonly signatureRange?: Range
}

/** The file type, or undefined if `start` is not the first 16 bytes or more of a slice. */
export function fileTypeOf(start: Buffer): number | undefined {
  const encoding = start.length < 16 ? undefined : encodings[start.readUInt32BE(0)]
  return encoding && new Fields(start, encoding).u32(12)
}

export function headerSize({ wordBytes }: WordFormat): number {
  return 24 + wordBytes
}

export function findCommand(slice: Pick<Slice, 'commands'>, type: number): LoadCommand | undefined {
  return slice.commands.find((command) => command.type === type)
}

export function findSegment(slice: Slice, name: string): Segment | undefined {
  return slice.segments.find((segment) => segment.name === name)
}

/** The bytes of `__TEXT,__info_plist`, which stand for the Info.plist of a lone file. */
export function embeddedInfoPlist(slice: Slice): Buffer | undefined {
  const section = findSegment(slice, '__TEXT')?.sections.find(({ name }) => name === '__info_plist')
  if (!section) return undefined
  enforceLimit('plistBytes', section.size)
  return readBytes(slice.source, section.offset, section.size)
}

export function parseSlice(source: Source): Slice {
  const start = readBytes(source, 0, 28)
  const encoding = encodings[start.readUInt32BE(0)]
  if (!encoding) throw damaged('A slice of the universal file is not Mach-O')
  const header = new Fields(start, encoding)
  enforceLimit('loadCommandBytes', header.u32(20))
  const head = readBytes(source, 0, headerSize(encoding) + header.u32(20))
  const commands = parseCommands(new Fields(head, encoding), headerSize(encoding))
  const cpu = { cpuType: header.u32(4), cpuSubtype: header.u32(8) }
  const signatures = commands.filter(({ type }) => type === LC_CODE_SIGNATURE)
  if (signatures.length > 1) throw damaged('The Mach-O file has two signature load commands')
  const signature = signatures[0]?.fields
  const segmentType = encoding.wordBytes === 8 ? LC_SEGMENT_64 : LC_SEGMENT
  return {
    ...cpu,
    ...parseVersions(commands),
    source,
    encoding,
    arch: archName(cpu),
    fileType: header.u32(12),
    head,
    commands,
    segments: commands
      .filter(({ type }) => type === segmentType)
      .map((command) => parseSegment(command, encoding)),
    uuid: findCommand({ commands }, LC_UUID)?.fields.part(8, 16).bytes,
    signatureRange: signature && { offset: signature.u32(8), size: signature.u32(12) },
  }
}

function parseCommands(head: Fields, start: number): LoadCommand[] {
  const commands: LoadCommand[] = []
  let offset = start
  for (let count = head.u32(16); count > 0; count--) {
    const size = head.u32(offset + 4)
    if (size < 8) throw damaged('A Mach-O load command has an impossible size')
    commands.push({ type: head.u32(offset), offset, fields: head.part(offset, size) })
    offset += size
  }
  if (offset !== head.bytes.length) throw damaged('The Mach-O load commands do not add up')
  return commands
}

/** Where a segment command keeps its fields: after the name come four words. */
export function segmentFields({ wordBytes }: WordFormat): {
  vmsize: number
  fileoff: number
  filesize: number
} {
  return { vmsize: 24 + wordBytes, fileoff: 24 + 2 * wordBytes, filesize: 24 + 3 * wordBytes }
}

function parseSegment(command: LoadCommand, encoding: WordFormat): Segment {
  const { fields } = command
  const { wordBytes } = encoding
  const { fileoff, filesize } = segmentFields(encoding)
  const sectionBytes = wordBytes === 8 ? 80 : 68
  const count = fields.u32(32 + 4 * wordBytes)
  const table = fields.part(40 + 4 * wordBytes, count * sectionBytes)
  const sections = Array.from({ length: count }, (_, index) => {
    const section = table.part(index * sectionBytes, sectionBytes)
    return {
      name: section.text(0, 16),
      size: section.word(32 + wordBytes),
      offset: section.u32(32 + 2 * wordBytes),
    }
  })
  const range = { offset: fields.word(fileoff), size: fields.word(filesize) }
  return { name: fields.text(8, 16), ...range, command, sections }
}

function parseVersions(
  commands: readonly LoadCommand[],
): Pick<Slice, 'platform' | 'minOs' | 'sdk'> {
  const build = findCommand({ commands }, LC_BUILD_VERSION)?.fields
  if (build) return { platform: build.u32(8), minOs: build.u32(12), sdk: build.u32(16) }
  for (const { type, fields } of commands) {
    const platform = versionMinPlatforms[type]
    if (platform) return { platform, minOs: fields.u32(8), sdk: fields.u32(12) }
  }
  return { platform: 0, minOs: 0, sdk: 0 }
}

/** Byte order and word size, which a slice's magic gives. */
interface WordFormat {
  readonly littleEndian: boolean
  readonly wordBytes: 4 | 8
}

/** Reads and writes the fields of a header or load command, in place and with bounds checks. */
export class Fields {
  readonly bytes: Buffer
  readonly #encoding: WordFormat

  constructor(bytes: Buffer, encoding: WordFormat) {
    this.bytes = bytes
    this.#encoding = encoding
  }

  u32(offset: number): number {
    const view = this.#view(offset, 4)
    return view.getUint32(0, this.#encoding.littleEndian)
  }

  setU32(offset: number, value: number): void {
    this.#view(offset, 4).setUint32(0, value, this.#encoding.littleEndian)
  }

  word(offset: number): number {
    const { littleEndian, wordBytes } = this.#encoding
    if (wordBytes === 4) return this.u32(offset)
    return Number(this.#view(offset, 8).getBigUint64(0, littleEndian))
  }

  setWord(offset: number, value: number): void {
    const { littleEndian, wordBytes } = this.#encoding
    if (wordBytes === 4) this.setU32(offset, value)
    else this.#view(offset, 8).setBigUint64(0, BigInt(value), littleEndian)
  }

  /** Text that ends at a NUL or after `length` bytes. */
  text(offset: number, length: number = this.bytes.length): string {
    return upToNul(this.bytes.subarray(offset, offset + length)).toString()
  }

  part(offset: number, length: number): Fields {
    this.#view(offset, length)
    return new Fields(this.bytes.subarray(offset, offset + length), this.#encoding)
  }

  #view(offset: number, length: number): DataView {
    if (offset + length > this.bytes.length) throw damaged('A Mach-O load command is cut short')
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + offset, length)
  }
}

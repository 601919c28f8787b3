// What a slice loads and exports, and where it looks for what it loads. Its names are edited as by
// Apple's install_name_tool.c.

import { roundUp } from '../../core/bytes.js'
import { damaged } from '../../core/error.js'
import { patchSource, readBytes, type Source } from '../../core/source.js'
import { freeHeaderBytes } from './signature-room.js'
import {
  Fields,
  findCommand,
  headerSize,
  type LoadCommand,
  type Range,
  type Slice,
} from './slice.js'

const LC_LOAD_DYLIB = 0xc
const LC_ID_DYLIB = 0xd
const LC_LOAD_WEAK_DYLIB = 0x80000018
const LC_REEXPORT_DYLIB = 0x8000001f
const LC_LOAD_UPWARD_DYLIB = 0x80000023
const LC_RPATH = 0x8000001c
const LC_DYLD_INFO = 0x22
const LC_DYLD_INFO_ONLY = 0x80000022
const LC_DYLD_EXPORTS_TRIE = 0x80000033

const loadCommands = [LC_LOAD_DYLIB, LC_LOAD_WEAK_DYLIB, LC_REEXPORT_DYLIB, LC_LOAD_UPWARD_DYLIB]
/** How much is read of one node of the export trie. Edges beyond that are ignored. */
const trieNodeBytes = 16384

export interface LinkedLibrary {
  readonly path: string
  /** True if the program can start without this library. */
  readonly isWeak: boolean
}

/** These commands keep their path at an offset that follows `cmd` and `cmdsize`. */
function pathIn({ fields }: LoadCommand): string {
  return fields.text(fields.u32(8))
}

export function importsOf(slice: Slice): LinkedLibrary[] {
  return slice.commands
    .filter(({ type }) => loadCommands.includes(type))
    .map((command) => ({ path: pathIn(command), isWeak: command.type === LC_LOAD_WEAK_DYLIB }))
}

export function linkedLibraries(slice: Slice): string[] {
  return importsOf(slice).map(({ path }) => path)
}

export function rpathsOf(slice: Slice): string[] {
  return slice.commands.filter(({ type }) => type === LC_RPATH).map(pathIn)
}

/** A dylib's own name. */
export function installNameOf(slice: Slice): string | undefined {
  const command = findCommand(slice, LC_ID_DYLIB)
  return command && pathIn(command)
}

/** A dylib's compatibility version. dyld refuses one that is lower than its importer asks for. */
export function compatibilityVersionOf(slice: Slice): number {
  return findCommand(slice, LC_ID_DYLIB)?.fields.u32(20) ?? 0
}

/** The compatibility version that the import of `path` asks for. All ones accept any. */
export function versionAskedFor(slice: Slice, path: string): number {
  const command = slice.commands.find(
    (one) => loadCommands.includes(one.type) && pathIn(one) === path,
  )
  const version = command?.fields.u32(20) ?? 0
  return version === 0xffffffff ? 0 : version
}

/** `@loader_path/../lib` gives `loader` and `/../lib`. A path with neither anchor gives none. */
export function splitAnchor(path: string): { readonly anchor?: string; readonly rest: string } {
  const [, anchor, rest = path] = /^@(executable|loader)_path(\/.*|$)/s.exec(path) ?? []
  return { anchor, rest }
}

/** The names that a slice is to have. */
export interface Linkage {
  readonly installName?: string
  /** One for each of `importsOf`. Symbols refer to a library by its position, so none may move. */
  readonly imports: readonly string[]
  /** Those that the slice has already keep their place, once. The others go last. */
  readonly rpaths: readonly string[]
}

/** Undefined if the header has no room for these names and for a signature's load command. */
export function withLinkage(slice: Slice, linkage: Linkage): Source | undefined {
  const { head, encoding } = slice
  const withPath = (before: Buffer, path: string): Buffer => {
    const bytes = Buffer.concat([before, Buffer.from(`${path}\0`)])
    const command = Buffer.concat([bytes], roundUp(bytes.length, encoding.wordBytes))
    new Fields(command, encoding).setU32(4, command.length)
    return command
  }
  const renamed = (command: LoadCommand, path: string = pathIn(command)): Buffer => {
    const { fields } = command
    if (path === pathIn(command)) return fields.bytes
    if (fields.u32(8) < 24) throw damaged('The name of a library overlaps its load command')
    return withPath(fields.part(0, fields.u32(8)).bytes, path)
  }
  const imports = linkage.imports.values()
  const unplacedRpaths = new Set(linkage.rpaths)
  const commands = slice.commands.flatMap((command) => {
    const { type, fields } = command
    if (loadCommands.includes(type)) return renamed(command, imports.next().value)
    if (type === LC_ID_DYLIB) return renamed(command, linkage.installName)
    return type !== LC_RPATH || unplacedRpaths.delete(pathIn(command)) ? fields.bytes : []
  })
  const rpath = new Fields(Buffer.alloc(12), encoding)
  rpath.setU32(0, LC_RPATH)
  rpath.setU32(8, rpath.bytes.length)
  for (const path of unplacedRpaths) commands.push(withPath(rpath.bytes, path))

  const edited = Buffer.concat([head.subarray(0, headerSize(encoding)), ...commands])
  const header = new Fields(edited, encoding)
  header.setU32(16, commands.length)
  header.setU32(20, edited.length - headerSize(encoding))
  if (edited.equals(head)) return slice.source
  if (edited.length - head.length > Math.max(0, freeHeaderBytes(slice))) return undefined
  const insert = Buffer.concat([edited], Math.max(edited.length, head.length))
  return patchSource(slice.source, [{ offset: 0, remove: insert.length, insert }])
}

function exportTrie(slice: Slice): Range | undefined {
  const trie = findCommand(slice, LC_DYLD_EXPORTS_TRIE)?.fields
  if (trie) return { offset: trie.u32(8), size: trie.u32(12) }
  const info = (findCommand(slice, LC_DYLD_INFO_ONLY) ?? findCommand(slice, LC_DYLD_INFO))?.fields
  return info && { offset: info.u32(40), size: info.u32(44) }
}

/**
 * Follows one path through the export trie, so the cost does not grow with the file. A node is a
 * ULEB128 size and that many bytes, a count, and for each edge a label and a ULEB128 offset.
 */
export function exportsSymbolStartingWith(slice: Slice, prefix: string): boolean {
  const trie = exportTrie(slice)
  if (!trie || trie.offset + trie.size > slice.source.size) return false
  let rest = prefix
  let node: number | undefined = 0
  while (node !== undefined && node < trie.size) {
    const length = Math.min(trieNodeBytes, trie.size - node)
    const edges = readEdges(readBytes(slice.source, trie.offset + node, length))
    if (edges.some(({ label }) => label.startsWith(rest))) return true
    const edge = edges.find(({ label }) => label !== '' && rest.startsWith(label))
    rest = rest.slice(edge?.label.length)
    node = edge?.node
  }
  return false
}

function readEdges(bytes: Buffer): { label: string; node: number }[] {
  let position = 0
  const readUleb = (): number => {
    let value = 0
    for (let scale = 1; scale < 2 ** 35; scale *= 128) {
      const byte = bytes[position++] ?? 0
      value += (byte & 0x7f) * scale
      if (byte < 0x80) break
    }
    return value
  }
  const terminalBytes = readUleb()
  position += terminalBytes
  const edges = []
  for (let count = bytes[position++] ?? 0; count > 0; count--) {
    const end = bytes.indexOf(0, position)
    if (end < 0) break
    const label = bytes.toString('latin1', position, end)
    position = end + 1
    edges.push({ label, node: readUleb() })
  }
  return edges
}

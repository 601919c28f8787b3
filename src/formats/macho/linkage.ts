// What a slice loads and exports, and where it looks for what it loads.

import { readBytes } from '../../core/source.js'
import { findCommand, type LoadCommand, type Range, type Slice } from './slice.js'

const LC_LOAD_DYLIB = 0xc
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

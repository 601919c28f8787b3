// What a program shows of the code that it will run: the symbols that it imports and exports, its C
// strings, and the libraries that it links or that its app ships. None of it reads a whole file.

import { readBytes } from '../../core/source.js'
import { nameOf } from '../../core/tree.js'
import { exportsSymbolStartingWith, linkedLibraries } from '../../formats/macho/linkage.js'
import {
  Fields,
  findCommand,
  findSegment,
  LC_SYMTAB,
  type Slice,
} from '../../formats/macho/slice.js'
import { allCode, executablePath, isExecutable, isSignable, type Signable } from '../code.js'

const LC_DYSYMTAB = 0xb
/** Real programs import a few thousand symbols, and hold at most some megabytes of C strings. */
const mostImports = 65536
const mostStringBytes = 16 << 20
const nameWindowBytes = 65536
/** No name that we look for is longer than this. */
const longestName = 64

export function fileNameOf(code: Signable): string {
  return nameOf(executablePath(code))
}

/** Works out a fact once for each object. Many programs of an app ask about the same libraries. */
export function remembered<Key extends object, Fact>(work: (key: Key) => Fact): (key: Key) => Fact {
  const facts = new WeakMap<Key, Fact>()
  return (key) => {
    const fact = facts.get(key) ?? work(key)
    facts.set(key, fact)
    return fact
  }
}

export const linkedNames = remembered(({ machO }: Signable): readonly string[] => [
  ...new Set(machO?.slices.flatMap(linkedLibraries).map(nameOf)),
])

export function exportsAny({ machO }: Signable, prefixes: readonly string[] = []): boolean {
  const slices = machO?.slices ?? []
  return slices.some((slice) => prefixes.some((name) => exportsSymbolStartingWith(slice, name)))
}

export function importedSymbols({ machO }: Signable): Set<string> {
  return new Set(machO?.slices.flatMap(undefinedSymbols))
}

/**
 * LC_DYSYMTAB says which run of the symbol table is undefined, and `strip` always leaves that run.
 * The string table can be most of the file, so only the windows that hold these names are read.
 */
function undefinedSymbols(slice: Slice): string[] {
  const { source, encoding } = slice
  const table = findCommand(slice, LC_SYMTAB)?.fields
  const runs = findCommand(slice, LC_DYSYMTAB)?.fields
  if (!table || !runs) return []
  const entryBytes = 8 + encoding.wordBytes
  const start = table.u32(8) + runs.u32(24) * entryBytes
  const count = Math.min(runs.u32(28), mostImports)
  if (start + count * entryBytes > source.size) return []
  const entries = new Fields(readBytes(source, start, count * entryBytes), encoding)
  const offsets = Array.from({ length: count }, (_, index) => entries.u32(index * entryBytes))
    .map((offset) => table.u32(16) + offset)
    .filter((offset) => offset < source.size)
    .sort((left, right) => left - right)
  let window: Buffer = Buffer.alloc(0)
  let windowStart = -Infinity
  return offsets.map((offset) => {
    if (offset + longestName > windowStart + nameWindowBytes) {
      windowStart = offset
      window = readBytes(source, offset, Math.min(nameWindowBytes, source.size - offset))
    }
    const at = offset - windowStart
    return window.toString('latin1', at, at + longestName).split('\0', 1)[0] ?? ''
  })
}

/** `__TEXT,__cstring` of the first slice. It holds the names that are given to dlopen and dlsym. */
export function cStringsOf(code: Signable): Buffer {
  return textSection(code, '__cstring')
}

export function constantsOf(code: Signable): Buffer {
  return textSection(code, '__const')
}

function textSection({ machO }: Signable, sectionName: string): Buffer {
  const slice = machO?.slices[0]
  const text = slice && findSegment(slice, '__TEXT')
  const section = text?.sections.find(({ name }) => name === sectionName)
  if (!slice || !section || section.offset + section.size > slice.source.size)
    return Buffer.alloc(0)
  return readBytes(slice.source, section.offset, Math.min(section.size, mostStringBytes))
}

/** The Mach-O code in an app. */
export interface Shipped {
  readonly programs: readonly Signable[]
  /** By file name, which is the one part of an install name that needs no search path. */
  readonly libraries: ReadonlyMap<string, Signable>
}

export const shippedIn = remembered((app: Signable): Shipped => {
  const all = allCode([app])
    .filter(isSignable)
    .filter(({ machO }) => machO)
  const libraries = all.filter((code) => !isExecutable(code))
  return {
    programs: all.filter(isExecutable),
    libraries: new Map(libraries.map((code) => [fileNameOf(code), code])),
  }
})

/** The names of all that dyld loads with a program, as far as its app ships the links between. */
export function loadedNames(program: Signable, { libraries }: Shipped): string[] {
  const names = new Set(linkedNames(program))
  for (const name of names) {
    const library = libraries.get(name)
    for (const next of library ? linkedNames(library) : []) names.add(next)
  }
  return [...names]
}

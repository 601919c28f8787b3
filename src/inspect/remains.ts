// A universal file that is cut short cannot be opened, yet its first slices may be whole.

import { defectOf } from '../core/error.js'
import { sliceSource } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { readFatTable } from '../formats/macho/macho.js'
import { parseSlice } from '../formats/macho/slice.js'
import { readLayout } from '../kinds/bundle/layout.js'
import { type MachOFile, placeAt, type Unreadable } from '../kinds/code.js'

/** The finding about the whole already names the damage. */
function quietly<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    return void defectOf(error)
  }
}

/** The slices that can still be read, of the file or of the bundle's executable. */
export function remainsOf(code: Unreadable): MachOFile | undefined {
  const { tree, label } = code
  const path = fileAt(tree, code.path)
    ? code.path
    : quietly(() => readLayout(tree, code.path, label))?.executable
  const file = path === undefined ? undefined : fileAt(tree, path)
  if (path === undefined || !file) return undefined
  const source = file.content
  const [first, ...others] = (quietly(() => readFatTable(source)) ?? []).flatMap(
    ({ offset, size }) =>
      quietly(() =>
        parseSlice(sliceSource(source, offset, Math.min(size, source.size - offset))),
      ) ?? [],
  )
  const machO = first && { source, slices: [first, ...others] as const }
  return machO && { ...placeAt(code, path), kind: 'mach-o', file, machO }
}

// Electron's archive: four little-endian words (4, the header's size, that less 4, the length of
// the JSON), a JSON tree of `files`, and then the contents, to which each `offset` is relative.

import { damaged } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { readBytes, type Source, sliceSource } from '../core/source.js'
import { joinPath } from '../core/tree.js'

interface Node {
  readonly files?: Readonly<Record<string, Node | null>>
  readonly offset?: string
  readonly size?: number
}

/**
 * The files inside the archive, by path. Links and unpacked files have no offset, and are left out.
 */
export function readAsar(source: Source): Map<string, Source> {
  const words = readBytes(source, 0, 16)
  if (words.readUInt32LE(0) !== 4) throw damaged('This is not an asar archive')
  const start = 8 + words.readUInt32LE(4)
  const json = sliceSource(source, 16, words.readUInt32LE(12))
  enforceLimit('plistBytes', json.size)
  const stored = new Map<string, Source>()
  function visit(path: string, node: Node | null, depth: number): void {
    enforceLimit('folderDepth', depth)
    const { files, offset, size } = node ?? {}
    if (typeof offset === 'string' && /^\d+$/.test(offset) && Number.isInteger(size)) {
      stored.set(path, sliceSource(source, start + Number(offset), Number(size)))
    }
    for (const [name, child] of files instanceof Object ? Object.entries(files) : []) {
      visit(joinPath(path, name), child, depth + 1)
    }
  }
  visit('', parseHeader(readBytes(json, 0, json.size)), 0)
  return stored
}

function parseHeader(bytes: Buffer): Node | null {
  try {
    return JSON.parse(bytes.toString())
  } catch {
    throw damaged('The header of the asar archive is not JSON')
  }
}

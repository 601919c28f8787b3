// Electron's archive: four little-endian words (4, the header's size, that less 4, the length of
// the JSON), a JSON tree of `files`, and then the contents, to which each `offset` is relative.
// A file that is marked `unpacked` has no offset, and lies in the folder NAME.asar.unpacked.

import { roundUp } from '../core/bytes.js'
import { digest, digestSource } from '../core/digest.js'
import { damaged } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import {
  bytesSource,
  concatSources,
  readBytes,
  readWhole,
  type Source,
  sliceSource,
} from '../core/source.js'
import { joinPath, nameOf, parentOf } from '../core/tree.js'

/** What the header says of a member, apart from where it lies. Unknown fields are kept too. */
export interface AsarFields {
  readonly size?: number
  readonly unpacked?: boolean
  readonly executable?: boolean
  readonly link?: string
  readonly integrity?: unknown
}

interface Node extends AsarFields {
  readonly files?: Record<string, Node | null>
  readonly offset?: string
}

export interface AsarMember {
  readonly fields: AsarFields
  readonly isFolder?: boolean
  /** Absent for a folder, a link and an unpacked file. */
  readonly content?: Source
}

const integrityBlockBytes = 4 << 20

function readHeader(source: Source): { readonly json: Buffer; readonly end: number } {
  const words = readBytes(source, 0, 16)
  if (words.readUInt32LE(0) !== 4) throw damaged('This is not an asar archive')
  const json = readWhole(sliceSource(source, 16, words.readUInt32LE(12)), 'plistBytes')
  return { json, end: 8 + words.readUInt32LE(4) }
}

/** What `ElectronAsarIntegrity` in an Info.plist holds for this archive. */
export function asarHeaderHash(source: Source): string {
  return digest('sha256', readHeader(source).json).toString('hex')
}

/** Every member by its path, parents first. */
export function listAsar(source: Source): Map<string, AsarMember> {
  const { json, end } = readHeader(source)
  const members = new Map<string, AsarMember>()
  function visit(path: string, node: Node | null, depth: number): void {
    enforceLimit('folderDepth', depth)
    const { files, offset, ...fields } = node ?? {}
    const isFolder = files instanceof Object
    const isStored =
      typeof offset === 'string' && /^\d+$/.test(offset) && Number.isInteger(fields.size)
    const content = isStored
      ? sliceSource(source, end + Number(offset), Number(fields.size))
      : undefined
    if (depth > 0) members.set(path, { fields, isFolder, content })
    for (const [name, child] of isFolder ? Object.entries(files) : []) {
      visit(joinPath(path, name), child, depth + 1)
    }
  }
  visit('', parseHeader(json), 0)
  return members
}

/** The files inside the archive, by path. Links and unpacked files are left out. */
export function readAsar(source: Source): Map<string, Source> {
  return new Map(
    [...listAsar(source)].flatMap(([path, { content }]) => (content ? [[path, content]] : [])),
  )
}

function parseHeader(bytes: Buffer): Node | null {
  try {
    return JSON.parse(bytes.toString())
  } catch {
    throw damaged('The header of the asar archive is not JSON')
  }
}

/** The fields that describe a file's bytes. Electron checks each block as it reads it. */
export async function asarFieldsOf(content: Source, signal: AbortSignal): Promise<AsarFields> {
  const hashOf = async (part: Source): Promise<string> =>
    (await digestSource(part, ['sha256'], signal))[0].toString('hex')
  const { size } = content
  const blocks: string[] = []
  // The last block is always a short one, even if that leaves it empty.
  for (let start = 0; start <= size; start += integrityBlockBytes) {
    const length = Math.min(integrityBlockBytes, size - start)
    blocks.push(await hashOf(sliceSource(content, start, length)))
  }
  const hash = await hashOf(content)
  return { size, integrity: { algorithm: 'SHA256', hash, blockSize: integrityBlockBytes, blocks } }
}

/** `members` must list each folder before what it holds. */
export function writeAsar(members: ReadonlyMap<string, AsarMember>): Source {
  // These have no prototype, because a file may be named `__proto__`.
  const folders = new Map<string, Record<string, Node>>([['', Object.create(null)]])
  const contents: Source[] = []
  let size = 0
  for (const [path, { fields, isFolder, content }] of members) {
    const parent = folders.get(parentOf(path))
    if (!parent) throw damaged(`The asar archive has no folder for ${JSON.stringify(path)}`)
    if (isFolder) folders.set(path, Object.create(null))
    parent[nameOf(path)] = { ...fields, files: folders.get(path), offset: content && String(size) }
    if (content) contents.push(content)
    size += content?.size ?? 0
  }
  const json = Buffer.from(JSON.stringify({ files: folders.get('') }))
  const header = Buffer.alloc(16 + roundUp(json.length, 4))
  for (const [index, word] of [4, header.length - 8, header.length - 12, json.length].entries()) {
    header.writeUInt32LE(word, index * 4)
  }
  json.copy(header, 16)
  return concatSources([bytesSource(header), ...contents])
}

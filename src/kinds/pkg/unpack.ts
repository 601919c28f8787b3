// Unpacks the two layers of a package or a XIP: the members of its XAR, and the compressed cpio
// archives among them (Payload, Scripts and Content).

import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceExpansion, enforceLimit } from '../../core/limits.js'
import { readBytes, readStart, type Source, sliceSource, zeroSource } from '../../core/source.js'
import { type Entry, entryAt, joinPath, ownerAfter, type Tree } from '../../core/tree.js'
import { type CpioRecord, kindOfMode, readCpio } from '../../formats/cpio.js'
import { readPbzx } from '../../formats/pbzx.js'
import { readMembers, type XarData, type XarMember } from '../../formats/xar/members.js'
import { hasChecksum, requireIntactToc, startChecksum, type Xar } from '../../formats/xar/toc.js'
import { decodeInOrder, decodeStream } from '../../system/decoding.js'
import { UnpackSpool } from '../archive/spool.js'

/** Takes all that an archive of `storedBytes` unpacks to, and refuses more than it may expand to. */
export class BoundedSpool {
  readonly #output: UnpackSpool
  readonly #storedBytes: number
  readonly #ownBytes: number
  #promisedBytes = 0
  #finished: Source | undefined

  constructor(context: Context, storedBytes: number) {
    this.#output = new UnpackSpool(context)
    this.#storedBytes = storedBytes
    this.#ownBytes = context.packed.bytes
  }

  get size(): number {
    return this.#output.size
  }

  /** Counts bytes that the archive says it holds, so that a bomb is refused before it is unpacked. */
  expect(bytes: number): void {
    this.#promisedBytes += bytes
    enforceExpansion(this.#storedBytes, this.#promisedBytes, this.#ownBytes)
  }

  /** The same, for a file that is still to be written at `offset`. */
  expectFile(offset: number, size: number): void {
    this.expect(size)
    this.#output.expectFile(offset, size)
  }

  write(bytes: Uint8Array): void {
    enforceExpansion(this.#storedBytes, this.size + bytes.length, this.#ownBytes)
    this.#output.write(bytes)
  }

  /** All that will be written, however much that is. */
  readonly #whole: Source = {
    size: Number.MAX_SAFE_INTEGER,
    readInto: (target, offset) => this.finish().readInto(target, offset),
    locate: (offset, length) => this.finish().locate?.(offset, length),
  }

  /** The first read of any slice ends the writing. */
  slice(start: number, size: number): Source {
    return sliceSource(this.#whole, start, size)
  }

  finish(): Source {
    this.#finished ??= this.#output.finish()
    return this.#finished
  }
}

function mismatch(path: string): Error {
  return damaged(`The member ${path} does not match its checksum`)
}

async function decodeMember(
  path: string,
  { codec, stored, size, extracted }: XarData,
  output: BoundedSpool,
  signal: AbortSignal,
): Promise<Source> {
  const start = output.size
  const hash = extracted && startChecksum(extracted.style)
  for await (const piece of decodeStream(codec, stored)) {
    if (shouldYield()) await yieldToEventLoop(signal)
    hash?.update(piece)
    output.write(piece)
    if (output.size - start > size) break
  }
  if (output.size - start !== size) throw damaged(`The member ${path} is not of its stated size`)
  if (hash?.digest('hex') !== extracted?.hex) throw mismatch(path)
  return output.slice(start, size)
}

function dataOf(member: XarMember): XarData[] {
  const own = member.kind === 'file' && member.data ? [member.data] : []
  return [...own, ...member.attributes.values()]
}

/**
 * The members of a XAR, checked and decoded. Those that `isUnpacked` picks are about to be unpacked,
 * so they are not copied first.
 */
export async function openMembers(
  xar: Xar,
  isUnpacked: (path: string) => boolean,
  context: Context,
): Promise<Tree> {
  const { signal } = context
  requireIntactToc(xar)
  const members = readMembers(xar)
  const output = new BoundedSpool(context, xar.source.size)
  for (const data of members.flatMap(dataOf)) output.expect(Math.max(data.size, data.stored.size))

  const contents = new Map<XarData | undefined, Source>()
  for (const member of members) {
    for (const data of dataOf(member).filter((each) => !contents.has(each))) {
      const { stored, archived } = data
      if (archived && !(await hasChecksum(stored, archived, signal))) throw mismatch(member.path)
      const isReady = archived && data.codec === 'raw' && isUnpacked(member.path)
      contents.set(data, isReady ? stored : await decodeMember(member.path, data, output, signal))
    }
  }
  output.finish()

  const contentOf = (data: XarData | undefined): Source => contents.get(data) ?? zeroSource(0)
  const tree = new Draft()
  for (const member of members) tree.put(member.path, xarEntryOf(member, contentOf))
  return tree
}

function xarEntryOf(member: XarMember, contentOf: (data: XarData | undefined) => Source): Entry {
  const { path, mode, mtime, owner } = member
  const values = [...member.attributes].map(([name, data]) => [name, contentOf(data)] as const)
  const attributeBytes = values.reduce((sum, [, value]) => sum + value.size, 0)
  enforceLimit('attributeBytes', attributeBytes, path)
  const attributes = new Map(values.map(([name, value]) => [name, readBytes(value, 0, value.size)]))
  const metadata = { mode, mtime, owner, ...(attributes.size > 0 && { attributes }) }
  if (member.kind === 'file') return { ...metadata, kind: 'file', content: contentOf(member.data) }
  if (member.kind === 'symlink') return { ...metadata, kind: 'symlink', target: member.target }
  return { ...metadata, kind: member.kind }
}

type Compression = 'gzip' | 'pbzx' | 'bzip2' | 'xz' | 'raw'

export interface CpioFacts {
  readonly compression: Compression
  readonly hasHardLinks: boolean
  /** The first name that does not start with `./`, as those in a Bom do. */
  readonly bareName?: string
}

const magics: readonly (readonly [string, Compression])[] = [
  ['\x1f\x8b', 'gzip'],
  ['pbzx', 'pbzx'],
  ['BZh', 'bzip2'],
  ['\xfd7zXZ', 'xz'],
  ['0707', 'raw'],
]

function compressionOf(archive: Source): Compression {
  const start = readStart(archive, 6).toString('latin1')
  const found = magics.find(([magic]) => start.startsWith(magic))
  if (found) return found[1]
  const message = `The contents have an unknown encoding, which starts ${JSON.stringify(start)}`
  throw new MachsealError('unsupported', message, {
    hint: 'Only cpio is read: plain, or compressed with gzip, pbzx, bzip2 or xz.',
  })
}

function decode(
  archive: Source,
  compression: Compression,
  signal: AbortSignal,
): AsyncIterable<Uint8Array> {
  if (compression !== 'pbzx') return decodeStream(compression, archive)
  const chunks = readPbzx(archive)
  const size = chunks.reduce((sum, chunk) => sum + chunk.size, 0)
  enforceExpansion(archive.size, size)
  return decodeInOrder(chunks, signal)
}

interface CpioDestination {
  readonly draft: Draft
  readonly folder: string
  readonly output: BoundedSpool
}

/** All that is kept of a record, since an archive may have hundreds of thousands. */
interface CpioMember {
  readonly name: string
  readonly entry: Entry
  /** Set for a file that has several links. */
  readonly inode: string | undefined
}

/** Writes the whole cpio archive to `output`, and lists it on the way. */
async function decodeCpio(
  plain: AsyncIterable<Uint8Array>,
  output: BoundedSpool,
  signal: AbortSignal,
): Promise<CpioMember[]> {
  const start = output.size
  async function* copied(): AsyncGenerator<Uint8Array> {
    for await (const piece of plain) {
      if (shouldYield()) await yieldToEventLoop(signal)
      yield piece
      // By now every file that starts in the piece is expected.
      output.write(piece)
    }
  }
  const pieces = copied()
  const members: CpioMember[] = []
  try {
    for await (const record of readCpio(pieces)) {
      output.expectFile(start + record.offset, record.filesize)
      const data = output.slice(start + record.offset, record.filesize)
      const entry = cpioEntryOf(record, data, members.at(-1)?.entry.owner)
      enforceLimit('entries', members.push({ name: record.name, entry, inode: inodeOf(record) }))
      if (shouldYield()) await yieldToEventLoop(signal)
    }
    // The compressor's own checksum comes after the trailer.
    for await (const _ of pieces);
    return members
  } finally {
    await pieces.return(undefined)
  }
}

function inodeOf({ dev, devminor, ino, nlink, mode }: CpioRecord): string | undefined {
  return nlink > 1 && kindOfMode(mode) === 'file' ? `${dev}:${devminor}:${ino}` : undefined
}

function pathOf(name: string): string {
  const names = name.split('/').filter((part) => part !== '' && part !== '.')
  if (!name.startsWith('/') && !names.includes('..')) return names.join('/')
  throw new MachsealError(
    'unsafe-path',
    `The entry ${JSON.stringify(name)} lies outside its folder`,
    {
      hint: 'Make the package again from a plain folder.',
    },
  )
}

function cpioEntryOf(record: CpioRecord, content: Source, last: Entry['owner']): Entry {
  const { uid, gid, target = '' } = record
  const kind = kindOfMode(record.mode)
  const [mode, mtime] = [record.mode & 0o7777, record.mtime * 1000]
  const owner = ownerAfter(last, uid, gid)
  if (kind === 'file') return { kind, content, mode, mtime, owner }
  if (kind !== 'symlink') return { kind, mode, mtime, owner }
  if (target !== '' && !target.includes('\0')) return { kind, target, mode, mtime, owner }
  throw damaged(`The entry ${JSON.stringify(record.name)} is a symlink whose target is not a path`)
}

/** Puts the entries below `folder` of `draft`. Their contents can be read once `output` is finished. */
export async function unpackArchive(
  archive: Source,
  destination: CpioDestination,
  { signal }: Context,
): Promise<CpioFacts> {
  const compression = compressionOf(archive)
  const { draft, folder, output } = destination
  const members = await decodeCpio(decode(archive, compression, signal), output, signal)

  // Apple's tools put the data with the first of a file's links, and newc with the last.
  const shared = new Map<string | undefined, Source>()
  let hasHardLinks = false
  for (const { entry, inode } of members) {
    hasHardLinks ||= shared.has(inode)
    if (inode && entry.kind === 'file' && !shared.get(inode)?.size) shared.set(inode, entry.content)
  }

  function withSharedContent({ entry, inode }: CpioMember): Entry {
    const content = shared.get(inode)
    if (!content || entry.kind !== 'file') return entry
    output.expect(content.size - entry.content.size)
    return { ...entry, content }
  }

  for (const member of members) {
    if (shouldYield()) await yieldToEventLoop(signal)
    const entry = withSharedContent(member)
    const path = joinPath(folder, pathOf(member.name))
    if (
      entry.kind !== 'directory' &&
      (path === folder || entryAt(draft, path)?.kind === 'directory')
    ) {
      throw damaged(`The entry ${JSON.stringify(member.name)} is both a folder and a ${entry.kind}`)
    }
    if (path !== '') draft.put(path, entry)
  }
  const bareName = members.find(({ name }) => !/^\.(\/|$)/.test(name))?.name
  return { compression, hasHardLinks, bareName }
}

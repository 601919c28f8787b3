// A Payload, a Scripts or a XIP's Content: a cpio archive, compressed in one of several ways.

import type { Context } from '../../core/context.js'
import type { Draft } from '../../core/draft.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceExpansion, enforceLimit } from '../../core/limits.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { readStart, type Source } from '../../core/source.js'
import { type Entry, entryAt, type FileEntry, joinPath } from '../../core/tree.js'
import { type CpioRecord, kindOfMode, readCpio } from '../../formats/cpio.js'
import { readPbzx } from '../../formats/pbzx.js'
import { decodeInOrder } from '../../system/decoding.js'
import { decodeStream } from '../../system/decoding-streams.js'
import type { Spill } from './spill.js'

type Compression = 'gzip' | 'pbzx' | 'bzip2' | 'xz' | 'raw'

export interface Unpacked {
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

/** Hears of a file while the rest is still being decoded, and so before the archive is checked. */
export type Preview = (path: string, entry: FileEntry, bytes: Uint8Array) => void

interface Destination {
  readonly draft: Draft
  readonly folder: string
  readonly spill: Spill
  readonly preview?: Preview
}

interface Member {
  readonly record: CpioRecord
  readonly data: Source
}

/** Writes the whole cpio archive to `spill`, and lists it on the way. */
async function spillArchive(
  plain: AsyncIterable<Uint8Array>,
  { folder, spill, preview }: Destination,
  signal: AbortSignal,
): Promise<Member[]> {
  const start = spill.size
  let latest: Uint8Array = new Uint8Array()
  async function* copied(): AsyncGenerator<Uint8Array> {
    for await (const piece of plain) {
      if (isTurnOver()) await breathe(signal)
      spill.write(piece)
      latest = piece
      yield piece
    }
  }
  const pieces = copied()
  const members: Member[] = []
  try {
    for await (const record of readCpio(pieces)) {
      spill.expect(record.filesize)
      const data = spill.slice(start + record.offset, record.filesize)
      enforceLimit('entries', members.push({ record, data }))
      const at = start + record.offset - (spill.size - latest.length)
      if (!preview || inodeOf(record) || at < 0 || at + data.size > latest.length) continue
      const entry = entryOf(record, data)
      if (entry.kind === 'file')
        preview(joinPath(folder, pathOf(record.name)), entry, latest.subarray(at, at + data.size))
      if (isTurnOver()) await breathe(signal)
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

function entryOf(record: CpioRecord, content: Source): Entry {
  const { uid, gid, target = '' } = record
  const kind = kindOfMode(record.mode)
  const metadata = { mode: record.mode & 0o7777, mtime: record.mtime * 1000, owner: { uid, gid } }
  if (kind === 'file') return { kind, content, ...metadata }
  if (kind !== 'symlink') return { kind, ...metadata }
  if (target !== '' && !target.includes('\0')) return { kind, target, ...metadata }
  throw damaged(`The entry ${JSON.stringify(record.name)} is a symlink whose target is not a path`)
}

/** Puts the entries below `folder` of `draft`. Their contents can be read once `spill` is finished. */
export async function unpackArchive(
  archive: Source,
  destination: Destination,
  { signal }: Context,
): Promise<Unpacked> {
  const compression = compressionOf(archive)
  const { draft, folder, spill } = destination
  const members = await spillArchive(decode(archive, compression, signal), destination, signal)

  // Apple's tools put the data with the first of a file's links, and newc with the last.
  const shared = new Map<string | undefined, Source>()
  let hasHardLinks = false
  for (const { record, data } of members) {
    const inode = inodeOf(record)
    hasHardLinks ||= shared.has(inode)
    if (inode && !shared.get(inode)?.size) shared.set(inode, data)
  }

  for (const { record, data } of members) {
    if (isTurnOver()) await breathe(signal)
    const content = shared.get(inodeOf(record)) ?? data
    spill.expect(content.size - record.filesize)
    const entry = entryOf(record, content)
    const path = joinPath(folder, pathOf(record.name))
    if (
      entry.kind !== 'directory' &&
      (path === folder || entryAt(draft, path)?.kind === 'directory')
    ) {
      throw damaged(`The entry ${JSON.stringify(record.name)} is both a folder and a ${entry.kind}`)
    }
    if (path !== '') draft.put(path, entry)
  }
  const bareName = members.find(({ record }) => !/^\.(\/|$)/.test(record.name))?.record.name
  return { compression, hasHardLinks, bareName }
}

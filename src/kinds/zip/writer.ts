// Writes a new zip, or an old one again with every untouched member as it was.

import { crc32 } from 'node:zlib'
import { forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { bytesSource, type Source, zeroSource } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  type Placed,
  parentOf,
  type Tree,
  walkSorted,
} from '../../core/tree.js'
import { encodeName } from '../../formats/fields.js'
import { type MemberWithHeader, withoutFields } from '../../formats/zip/directory.js'
import { inheritHeader, newHeader, timeFields } from '../../formats/zip/metadata.js'
import {
  DEFLATED,
  encodeCentralHeader,
  encodeEnd,
  encodeLocalHeader,
  type ZipHeader,
} from '../../formats/zip/records.js'
import { byteProgress } from '../archive/compression.js'
import { companionOf, companionPath, type OpenedArchive } from '../archive/members.js'
import { deflatePieces } from '../archive/pieces.js'
import { Spool } from '../archive/spool.js'

/** `mtime` is given to every entry, for output that is the same on each run. */
export async function writeZip(
  tree: Tree,
  context: Context,
  options: { mtime?: number } = {},
): Promise<Source> {
  const entries = walkSorted(tree)
  const members = [...entries, ...newCompanions(tree, entries, new Set())]
  // Each header is made when its turn comes, since all of them would take much memory.
  function* items(): Generator<OutputMember> {
    for (const [path, entry] of members) {
      yield newItem(path, { ...entry, mtime: options.mtime ?? entry.mtime })
    }
  }
  const total = members.reduce((sum, [, entry]) => sum + bytesOf(entry).size, 0)
  return writeMembers(items(), total, context, plainFrame)
}

function bytesOf(entry: Entry): Source {
  if (entry.kind === 'file') return entry.content
  return entry.kind === 'symlink' ? bytesSource(encodeName(entry.target)) : zeroSource(0)
}

export function newItem(path: string, entry: Entry): OutputMember {
  if (entry.kind === 'special') {
    throw new MachsealError('unsupported', 'A zip cannot hold a device, pipe or socket', {
      path,
      hint: 'Remove it.',
    })
  }
  const bytes = bytesOf(entry)
  return { header: newHeader(path, entry, bytes.size), bytes, holds: 'content' }
}

/** The companions of `owners`, each after those of its folders that are not in `written`. */
function newCompanions(
  tree: Tree,
  owners: readonly Placed[],
  written: ReadonlySet<string>,
): Placed[] {
  const added = new Map<string, Entry>()
  function add(path: string, entry: Entry): void {
    const present = entryAt(tree, path)
    if (present && (present.kind !== 'directory' || entry.kind !== 'directory')) {
      throw new MachsealError('unsupported', 'It lies where a zip keeps extended attributes', {
        path,
        hint: 'Remove it.',
      })
    }
    if (path === '' || present || written.has(path) || added.has(path)) return
    add(parentOf(path), { kind: 'directory', mode: 0o755, mtime: entry.mtime })
    added.set(path, entry)
  }
  for (const [path, entry] of owners) {
    const companion = companionOf(entry)
    if (companion) add(companionPath(path), companion)
  }
  return [...added]
}

/** The members of the zip that holds `tree`: those that remain, in their order, then new ones. */
export function planRewrite(original: OpenedArchive<MemberWithHeader>, tree: Tree): OutputMember[] {
  const items = new Map<MemberWithHeader, OutputMember>()
  const accompanied = new Set<string>()
  for (const member of original.members) {
    const { path } = member
    const [entry, owner] = [entryAt(tree, path), original.owners.get(path)]
    if (entry) items.set(member, itemFor(member, entryAt(original.tree, path), entry))
    else if (path === '') items.set(member, untouched(member))
    else if (owner !== undefined) {
      const item = companionItem(member, entryAt(original.tree, owner), entryAt(tree, owner))
      if (!item) continue
      items.set(member, item)
      accompanied.add(owner)
    }
  }

  const remaining = new Set([...items.keys()].map(({ path }) => path))
  // The folders of __MACOSX are not in the tree. They stay while they hold a companion.
  const holders = new Set([...remaining].flatMap(foldersAbove))
  const kept = original.members.flatMap(
    (member) => items.get(member) ?? (holders.has(member.path) ? untouched(member) : []),
  )

  const entries = walkSorted(tree)
  const added = entries.filter(([path, entry]) => {
    const isStillImplied = holders.has(path) && entry === entryAt(original.tree, path)
    return !remaining.has(path) && !isStillImplied
  })
  const unaccompanied = entries.filter(([path]) => !accompanied.has(path))
  const fresh = [...added, ...newCompanions(tree, unaccompanied, holders)]
  return [...kept, ...fresh.map(([path, entry]) => newItem(path, entry))]
}

function foldersAbove(path: string): string[] {
  const parent = parentOf(path)
  return parent === '' ? [] : [parent, ...foldersAbove(parent)]
}

function untouched({ header, record }: MemberWithHeader): OutputMember {
  return { header, bytes: record, holds: 'record' }
}

function itemFor(member: MemberWithHeader, before: Entry | undefined, entry: Entry): OutputMember {
  if (entry === before) return untouched(member)
  const hasSameData = before?.kind === entry.kind && dataOf(before) === dataOf(entry)
  if (hasSameData && entry.mode === member.mode && entry.mtime === member.mtime) {
    return untouched(member)
  }
  const old = member.header
  const item = newItem(member.path, entry)
  const header = inheritHeader(
    item.header,
    old,
    withoutFields(old.extra, Object.values(timeFields)),
  )
  if (!hasSameData) return { ...item, header }
  const { crc, size, compressedSize } = old
  return {
    header: { ...header, crc, size, compressedSize },
    bytes: member.compressed,
    holds: 'compressed',
  }
}

function dataOf(entry: Entry): unknown {
  return entry.kind === 'file' ? entry.content : entry.kind === 'symlink' ? entry.target : undefined
}

function companionItem(
  member: MemberWithHeader,
  ownerBefore: Entry | undefined,
  owner: Entry | undefined,
): OutputMember | undefined {
  if (owner?.attributes && owner.attributes === ownerBefore?.attributes) return untouched(member)
  const companion = owner && companionOf(owner)
  return companion && itemFor(member, undefined, companion)
}

/** A member to be written. */
interface OutputMember {
  readonly header: ZipHeader
  readonly bytes: Source
  /**
   * What `bytes` holds: plain content, compressed data that `header` describes already, or such
   * data with its local header.
   */
  readonly holds: 'content' | 'compressed' | 'record'
}

/** What surrounds the members. */
interface ZipFrame {
  readonly prefix: Source
  /** Where offsets count from. */
  readonly base: number
  readonly comment: Buffer
}

const plainFrame: ZipFrame = { prefix: zeroSource(0), base: 0, comment: Buffer.alloc(0) }

function needsDeflate({ holds, header }: OutputMember): boolean {
  return holds === 'content' && header.method === DEFLATED
}

export function writeItems(
  items: readonly OutputMember[],
  context: Context,
  frame: ZipFrame = plainFrame,
): Promise<Source> {
  const total = items.reduce((sum, { bytes }) => sum + bytes.size, 0)
  return writeMembers(items, total, context, frame)
}

/** `total` is the size of all the items' bytes. */
async function writeMembers(
  items: Iterable<OutputMember>,
  total: number,
  context: Context,
  { prefix, base, comment }: ZipFrame,
): Promise<Source> {
  const { signal } = context
  signal.throwIfAborted()
  const [zip, directory] = [new Spool(context), new Spool(context)]
  const advance = byteProgress(context, total)
  const copy = (source: Source): Promise<void> =>
    forEachChunk(source, signal, (chunk) => zip.add(chunk))
  let count = 0

  function begin({ holds }: OutputMember, header: ZipHeader): void {
    directory.add(encodeCentralHeader(header, zip.size - base))
    if (holds !== 'record') zip.add(encodeLocalHeader(header))
    count++
  }

  function* streams(): Generator<{ item: OutputMember; parts: Source[] }> {
    for (const item of items) yield { item, parts: needsDeflate(item) ? [item.bytes] : [] }
  }

  await copy(prefix)
  // A member's pieces wait here until its header, which comes before them, is known.
  let member = { pieces: [] as (Source | Buffer)[], compressedSize: 0 }
  for await (const { stream, plain, deflated, crc, isLast } of deflatePieces(streams(), context)) {
    const { item } = stream
    if (!needsDeflate(item)) {
      begin(item, await storedHeader(item, signal))
      await copy(item.bytes)
      advance(item.bytes.size)
      continue
    }
    // One in memory is gone when the next comes. A single file has such a piece only at its end.
    if (!isLast && Buffer.isBuffer(deflated)) throw new Error('A piece of a zip member cannot wait')
    member.pieces.push(deflated)
    member.compressedSize += Buffer.isBuffer(deflated) ? deflated.length : deflated.size
    advance(plain.size)
    if (!isLast) continue
    begin(item, { ...item.header, crc, compressedSize: member.compressedSize })
    for (const piece of member.pieces) zip.add(piece)
    member = { pieces: [], compressedSize: 0 }
  }
  const end = encodeEnd({ count, size: directory.size, offset: zip.size - base, comment })
  zip.add(directory.finish())
  zip.add(end)
  return zip.finish()
}

/** The header of a member whose bytes go into the zip as they are. */
async function storedHeader(
  { header, bytes, holds }: OutputMember,
  signal: AbortSignal,
): Promise<ZipHeader> {
  if (holds !== 'content') return header
  let crc = 0
  await forEachChunk(bytes, signal, (chunk) => {
    crc = crc32(chunk, crc)
  })
  return { ...header, crc, compressedSize: bytes.size }
}

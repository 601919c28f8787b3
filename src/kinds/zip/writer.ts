// Writes a new zip, or an old one again with every untouched member as it was.

import { crc32 } from 'node:zlib'
import { forEachChunk, shouldYield, yieldToEventLoop } from '../../core/chunks.js'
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
import { withoutFields, type ZipMember } from '../../formats/zip/directory.js'
import { inheritHeader, newHeader, timeFields } from '../../formats/zip/metadata.js'
import {
  DEFLATED,
  encodeCentralHeader,
  encodeEnd,
  encodeLocalHeader,
  type ZipHeader,
} from '../../formats/zip/records.js'
import { byteProgress, deflateBlocks } from '../archive/compression.js'
import { companionOf, companionPath, type OpenedArchive } from '../archive/members.js'

/** `mtime` is given to every entry, for output that is the same on each run. */
export async function writeZip(
  tree: Tree,
  context: Context,
  options: { mtime?: number; level?: number } = {},
): Promise<Source> {
  const entries = walkSorted(tree)
  const items = [...entries, ...newCompanions(tree, entries, new Set())].map(([path, entry]) =>
    newItem(path, { ...entry, mtime: options.mtime ?? entry.mtime }),
  )
  return writeItems(items, context, undefined, options.level)
}

export function newItem(path: string, entry: Entry): OutputMember {
  if (entry.kind === 'special') {
    throw new MachsealError('unsupported', 'A zip cannot hold a device, pipe or socket', {
      path,
      hint: 'Remove it.',
    })
  }
  const bytes =
    entry.kind === 'file'
      ? entry.content
      : entry.kind === 'symlink'
        ? bytesSource(encodeName(entry.target))
        : zeroSource(0)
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
export function planRewrite(original: OpenedArchive<ZipMember>, tree: Tree): OutputMember[] {
  const items = new Map<ZipMember, OutputMember>()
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

function untouched({ header, record }: ZipMember): OutputMember {
  return { header, bytes: record, holds: 'record' }
}

function itemFor(member: ZipMember, before: Entry | undefined, entry: Entry): OutputMember {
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
  member: ZipMember,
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

/** The whole zip, in a scratch file of its own. */
export async function writeItems(
  items: readonly OutputMember[],
  context: Context,
  { prefix, base, comment }: ZipFrame = plainFrame,
  level?: number,
): Promise<Source> {
  const { signal } = context
  signal.throwIfAborted()
  const sink = context.scratch()
  const total = items.reduce((sum, { bytes }) => sum + bytes.size, 0)
  const advance = byteProgress(context, total)
  const blocks = deflateBlocks(
    items.filter(needsDeflate).map(({ bytes }) => bytes),
    signal,
    level,
  )

  /** Returns the CRC of the item's bytes. */
  async function append(item: OutputMember): Promise<number> {
    if (needsDeflate(item)) {
      for (;;) {
        const { value: block } = await blocks.next()
        if (!block) throw new Error('The deflated blocks ended early')
        sink.write(block.bytes)
        advance(block.size)
        if (block.isLast) return block.crc
      }
    }
    let crc = 0
    await forEachChunk(item.bytes, signal, (chunk) => {
      crc = crc32(chunk, crc)
      sink.write(chunk)
      advance(chunk.length)
    })
    return crc
  }

  await forEachChunk(prefix, signal, (chunk) => sink.write(chunk))
  const written: { header: ZipHeader; start: number }[] = []
  for (const item of items) {
    if (shouldYield()) await yieldToEventLoop(signal)
    const start = sink.size
    let { header } = item
    if (item.holds !== 'record') sink.write(encodeLocalHeader(header))
    const dataStart = sink.size
    const crc = await append(item)
    if (item.holds === 'content') {
      header = { ...header, crc, compressedSize: sink.size - dataStart }
      sink.write(encodeLocalHeader(header), start)
    }
    written.push({ header, start })
  }
  // Encoded any earlier, each header would pin a slab of Node's buffer pool that is otherwise dead.
  const directory = written.map(({ header, start }) => encodeCentralHeader(header, start - base))
  const [offset, listing] = [sink.size - base, Buffer.concat(directory)]
  sink.write(listing)
  sink.write(encodeEnd({ count: items.length, size: listing.length, offset, comment }))
  return sink.finish()
}

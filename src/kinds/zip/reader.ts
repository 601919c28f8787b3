// Opens a zip as a tree, and checks every member on the way.

import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib'
import { sameBytes } from '../../core/bytes.js'
import { chunkBytes, forEachChunk, shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import { type Context, unpackOrDiscard } from '../../core/context.js'
import { digestSource } from '../../core/digest.js'
import { damaged, MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { readBytes, readStart, type Source, sliceSource } from '../../core/source.js'
import type { Entry } from '../../core/tree.js'
import { decodeName } from '../../formats/fields.js'
import {
  readDirectory,
  readDirectoryWithHeaders,
  type ZipDirectory,
  type ZipMember,
} from '../../formats/zip/directory.js'
import { describeEntry, STORED } from '../../formats/zip/records.js'
import { freeBytes, inflateThrough, streamChunkBytes } from '../../system/decoding.js'
import { byteProgress, isZlibError, peekDeflated } from '../archive/compression.js'
import { foldAppleDoubles, readAhead, treeOfMembers } from '../archive/members.js'
import { UnpackSpool } from '../archive/spool.js'
import { type Container, startBytes, type UnpackOptions } from '../container.js'
import { withRecords } from './manifests.js'
import { planRewrite, writeItems } from './writer.js'

function directoryOf(source: Source, { signal, packed }: Context): Promise<ZipDirectory> {
  return readDirectory(readAhead(source), signal, packed.bytes)
}

/** Checks and unpacks the whole zip, so that reading its tree cannot fail later. */
export async function openZip(source: Source, context: Context): Promise<Container> {
  context.signal.throwIfAborted()
  const directory = await directoryOf(source, context)
  return unpackOrDiscard(context, (unpacking) => unpack(source, directory, unpacking))
}

/** Most jars hold nothing that is wanted, and the first bytes of their entries show that. */
export async function openWantedZip(
  source: Source,
  context: Context,
  { budget, wants }: UnpackOptions,
): Promise<Container | undefined> {
  const directory = await directoryOf(source, context)
  const { members } = directory
  const bytes = members.reduce((sum, { size }) => sum + size, 0)
  budget.spend({ bytes, entries: members.length })
  if (wants && !(await holdsWanted(members, wants, context.signal))) return undefined
  budget.spend({ unpacked: 1 })
  return unpackOrDiscard(context, (unpacking) => unpack(source, directory, unpacking))
}

async function holdsWanted(
  members: readonly ZipMember[],
  wants: NonNullable<UnpackOptions['wants']>,
  signal: AbortSignal,
): Promise<boolean> {
  for (const member of members) {
    if (shouldYield()) await yieldToEventLoop(signal)
    const { kind, path, size } = member
    if (kind === 'file' && wants({ path, size, peek: () => peekMember(member) })) return true
  }
  return false
}

async function unpack(
  source: Source,
  directory: ZipDirectory,
  context: Context,
): Promise<Container> {
  const { members, end } = directory
  const fingerprint = await fingerprintOf(source, end, context.signal)
  const contents = await inflateMembers(members, context)
  const draft = await treeOfMembers(entriesOf(members, contents), context.signal)
  const owners = foldAppleDoubles(draft)
  const tree = draft.settled()
  return {
    tree,
    async rewrite(changed, context) {
      if (!sameBytes(fingerprint, await fingerprintOf(source, end, context.signal))) {
        throw new MachsealError('input-changed', 'The zip changed after it was opened', {
          hint: 'Let the build finish, then run this again.',
        })
      }
      // The headers take more memory than the tree, and most zips are never written again.
      const { members, prefix } = await readDirectoryWithHeaders(
        readAhead(source),
        context.signal,
        context.packed.bytes,
      )
      const frame = { prefix, base: end.base, comment: end.comment }
      const recorded = await withRecords(tree, changed, context.signal)
      return writeItems(planRewrite({ tree, members, owners }, recorded), context, frame)
    },
  }
}

/** Untouched members are copied unread, which is sound only while the file is the same. */
async function fingerprintOf(
  source: Source,
  end: ZipDirectory['end'],
  signal: AbortSignal,
): Promise<Buffer> {
  const listing = sliceSource(source, end.base + end.offset, end.size)
  const [fingerprint] = await digestSource(listing, ['sha256'], signal)
  return fingerprint
}

function* entriesOf(members: readonly ZipMember[], contents: Source): Generator<[string, Entry]> {
  let offset = 0
  for (const member of members) {
    yield [member.path, entryOf(member, sliceSource(contents, offset, member.size))]
    offset += member.size
  }
}

function entryOf({ name, kind, mode, mtime }: ZipMember, content: Source): Entry {
  if (kind === 'directory') return { kind, mode, mtime }
  if (kind === 'file') return { kind, mode, mtime, content }
  const target = content.size <= limits.symlinkBytes.most && readBytes(content, 0, content.size)
  if (!target || target.length === 0 || target.includes(0)) {
    throw damaged(`${describeEntry(name)} is a symlink whose target is not a path`)
  }
  return { kind, mode, mtime, target: decodeName(target) }
}

/** A member's first bytes, unchecked. Undefined if only unpacking it can tell. */
function peekMember({ method, compressed }: ZipMember): Buffer | undefined {
  return method === STORED ? readStart(compressed, startBytes) : peekDeflated(compressed)
}

/** The checked contents of all the members, one after another. */
async function inflateMembers(members: readonly ZipMember[], context: Context): Promise<Source> {
  const output = new UnpackSpool(context)
  const total = members.reduce((sum, { size }) => sum + size, 0)
  const advance = byteProgress(context, total)
  for (const member of members) {
    if (shouldYield()) await yieldToEventLoop(context.signal)
    const corrupt = (): Error => damaged(`${describeEntry(member.name)} is corrupt`)
    let [size, crc] = [0, 0]
    output.expectFile(output.size, member.size)
    await inflate(member, context.signal, (chunk) => {
      size += chunk.length
      if (size > member.size) throw corrupt()
      crc = crc32(chunk, crc)
      output.write(chunk)
      advance(chunk.length)
    }).catch((error: unknown) => {
      throw isZlibError(error) ? corrupt() : error
    })
    if (size !== member.size || crc !== member.crc) throw corrupt()
  }
  return output.finish()
}

async function inflate(
  { method, size, compressed }: ZipMember,
  signal: AbortSignal,
  use: (chunk: Buffer) => void,
): Promise<void> {
  // Some writers mark an empty member as deflated and give it no data at all.
  if (method === STORED || compressed.size === 0) {
    return forEachChunk(compressed, signal, use)
  }
  if (Math.max(size, compressed.size) <= chunkBytes) {
    const room = size + 64
    const input = readBytes(compressed, 0, compressed.size)
    const plain = inflateRawSync(input, { chunkSize: room, maxOutputLength: room })
    use(plain)
    return freeBytes(plain)
  }
  const inflater = createInflateRaw({ chunkSize: streamChunkBytes })
  for await (const chunk of inflateThrough(inflater, compressed)) {
    signal.throwIfAborted()
    use(chunk)
  }
}

import { sameBytes } from '../../core/bytes.js'
import type { Context } from '../../core/context.js'
import { digestSource } from '../../core/digest.js'
import { damaged, MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { readBytes, type Source, sliceSource } from '../../core/source.js'
import type { Entry } from '../../core/tree.js'
import { decodeName } from '../../formats/fields.js'
import { readDirectory, type ZipDirectory, type ZipMember } from '../../formats/zip/directory.js'
import { describeEntry } from '../../formats/zip/records.js'
import { foldAppleDoubles } from '../archive/companions.js'
import { treeOfMembers } from '../archive/member-tree.js'
import { readAhead } from '../archive/read-ahead.js'
import type { Container, Unpacking } from '../container.js'
import { inflateMembers, peekMember } from './inflate.js'
import { writeItems } from './output.js'
import { planRewrite } from './rewrite.js'
import { withRecords } from './wheel.js'

/** Checks and unpacks the whole zip, so that reading its tree cannot fail later. */
export async function openZip(source: Source, context: Context): Promise<Container> {
  context.signal.throwIfAborted()
  return unpack(source, await readDirectory(readAhead(source), context.signal), context)
}

/** Most jars hold nothing that is wanted, and the first bytes of their entries show that. */
export async function openWantedZip(
  source: Source,
  context: Context,
  { budget, wants }: Unpacking,
): Promise<Container | undefined> {
  const directory = await readDirectory(readAhead(source), context.signal)
  const { members } = directory
  const bytes = members.reduce((sum, { header }) => sum + header.size, 0)
  budget.spend({ bytes, entries: members.length })
  if (wants && !(await holdsWanted(members, wants, context.signal))) return undefined
  budget.spend({ unpacked: 1 })
  return unpack(source, directory, context)
}

async function holdsWanted(
  members: readonly ZipMember[],
  wants: NonNullable<Unpacking['wants']>,
  signal: AbortSignal,
): Promise<boolean> {
  for (const member of members) {
    if (isTurnOver()) await breathe(signal)
    const { kind, path, header } = member
    if (kind === 'file' && wants({ path, size: header.size, peek: () => peekMember(member) }))
      return true
  }
  return false
}

async function unpack(
  source: Source,
  directory: ZipDirectory,
  context: Context,
): Promise<Container> {
  const { members, prefix, end } = directory
  const fingerprint = await fingerprintOf(source, directory, context.signal)
  const contents = await inflateMembers(members, context)
  const tree = await treeOfMembers(entriesOf(members, contents), context.signal)
  const original = { tree, members, owners: foldAppleDoubles(tree) }
  return {
    tree,
    async rewrite(changed, context) {
      if (!sameBytes(fingerprint, await fingerprintOf(source, directory, context.signal))) {
        throw new MachsealError('input-changed', 'The zip changed after it was opened', {
          hint: 'Let the build finish, then run this again.',
        })
      }
      const frame = { prefix, base: end.base, comment: end.comment }
      const recorded = await withRecords(tree, changed, context.signal)
      return writeItems(planRewrite(original, recorded), context, frame)
    },
  }
}

/** Untouched members are copied unread, which is sound only while the file is the same. */
async function fingerprintOf(
  source: Source,
  { end }: ZipDirectory,
  signal: AbortSignal,
): Promise<Buffer> {
  const listing = sliceSource(source, end.base + end.offset, end.size)
  const [fingerprint] = await digestSource(listing, ['sha256'], signal)
  return fingerprint
}

function* entriesOf(members: readonly ZipMember[], contents: Source): Generator<[string, Entry]> {
  let offset = 0
  for (const member of members) {
    yield [member.path, entryOf(member, sliceSource(contents, offset, member.header.size))]
    offset += member.header.size
  }
}

function entryOf({ kind, mode, mtime, header }: ZipMember, content: Source): Entry {
  if (kind === 'directory') return { kind, mode, mtime }
  if (kind === 'file') return { kind, mode, mtime, content }
  const target = content.size <= limits.symlinkBytes.most && readBytes(content, 0, content.size)
  if (!target || target.length === 0 || target.includes(0)) {
    throw damaged(`${describeEntry(header.name)} is a symlink whose target is not a path`)
  }
  return { kind, mode, mtime, target: decodeName(target) }
}

import { sameBytes } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digestSource } from '../core/digest.js'
import { Draft } from '../core/draft.js'
import { damaged, MachsealError } from '../core/error.js'
import { breathe, isTurnOver } from '../core/pace.js'
import { readBytes, type Source, sliceSource } from '../core/source.js'
import { type Entry, entryAt } from '../core/tree.js'
import { decodeName } from '../formats/name-bytes.js'
import { type Directory, type Member, readDirectory } from '../formats/zip/directory.js'
import { theEntry } from '../formats/zip/records.js'
import { foldAppleDoubles } from './companions.js'
import type { Container } from './container.js'
import { readAhead } from './read-ahead.js'
import { inflateMembers } from './zip-inflate.js'
import { writeItems } from './zip-output.js'
import { planRewrite } from './zip-rewrite.js'

const longestTargetBytes = 4096

/** Checks and unpacks the whole zip, so that reading its tree cannot fail later. */
export async function openZip(source: Source, context: Context): Promise<Container> {
  context.signal.throwIfAborted()
  const directory = await readDirectory(readAhead(source), context.signal)
  const { members, prefix, end } = directory
  const fingerprint = await fingerprintOf(source, directory, context.signal)
  const contents = await inflateMembers(members, context)
  const tree = await buildTree(members, contents, context.signal)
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
      return writeItems(planRewrite(original, changed), context, frame)
    },
  }
}

/** Untouched members are copied unread, which is sound only while the file is the same. */
async function fingerprintOf(
  source: Source,
  { end }: Directory,
  signal: AbortSignal,
): Promise<Buffer> {
  const listing = sliceSource(source, end.base + end.offset, end.size)
  const [fingerprint] = await digestSource(listing, ['sha256'], signal)
  return fingerprint
}

async function buildTree(
  members: readonly Member[],
  contents: Source,
  signal: AbortSignal,
): Promise<Draft> {
  const tree = new Draft()
  const seen = new Set<string>()
  let offset = 0
  for (const member of members) {
    if (isTurnOver()) await breathe(signal)
    const { path, kind, header } = member
    const content = sliceSource(contents, offset, header.size)
    offset += header.size
    if (seen.has(path)) throw damaged(`${theEntry(header.name)} is in the zip twice`)
    seen.add(path)
    if (path === '' && kind === 'directory') continue
    if (kind !== 'directory' && entryAt(tree, path)) {
      throw new MachsealError(
        'unsafe-path',
        `${theEntry(header.name)} is a ${kind}, but other entries lie below it`,
        { hint: 'Make the archive again from a plain folder.' },
      )
    }
    tree.put(path, entryOf(member, content))
  }
  return tree
}

function entryOf({ kind, mode, mtime, header }: Member, content: Source): Entry {
  if (kind === 'directory') return { kind, mode, mtime }
  if (kind === 'file') return { kind, mode, mtime, content }
  const target = content.size <= longestTargetBytes && readBytes(content, 0, content.size)
  if (!target || target.length === 0 || target.includes(0)) {
    throw damaged(`${theEntry(header.name)} is a symlink whose target is not a path`)
  }
  return { kind, mode, mtime, target: decodeName(target) }
}

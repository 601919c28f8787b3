import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { breathe, isTurnOver } from '../../core/pace.js'
import { readBytes, type Source, zeroSource } from '../../core/source.js'
import type { Entry, Tree } from '../../core/tree.js'
import { readMembers, type XarData, type XarMember } from '../../formats/xar/members.js'
import type { Xar } from '../../formats/xar/toc.js'
import { hasChecksum, requireIntactToc, startChecksum } from '../../formats/xar/toc.js'
import { decodeStream } from '../../system/decoding-streams.js'
import { Spill } from './spill.js'

function mismatch(path: string): Error {
  return damaged(`The member ${path} does not match its checksum`)
}

async function spillData(
  path: string,
  { codec, stored, size, extracted }: XarData,
  spill: Spill,
  signal: AbortSignal,
): Promise<Source> {
  const start = spill.size
  const hash = extracted && startChecksum(extracted.style)
  for await (const piece of decodeStream(codec, stored)) {
    if (isTurnOver()) await breathe(signal)
    hash?.update(piece)
    spill.write(piece)
    if (spill.size - start > size) break
  }
  if (spill.size - start !== size) throw damaged(`The member ${path} is not of its stated size`)
  if (hash?.digest('hex') !== extracted?.hex) throw mismatch(path)
  return spill.slice(start, size)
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
  const spill = new Spill(context, xar.source.size)
  for (const data of members.flatMap(dataOf)) spill.expect(Math.max(data.size, data.stored.size))

  const contents = new Map<XarData | undefined, Source>()
  for (const member of members) {
    for (const data of dataOf(member).filter((each) => !contents.has(each))) {
      const { stored, archived } = data
      if (archived && !(await hasChecksum(stored, archived, signal))) throw mismatch(member.path)
      const isReady = archived && data.codec === 'raw' && isUnpacked(member.path)
      contents.set(data, isReady ? stored : await spillData(member.path, data, spill, signal))
    }
  }
  spill.finish()

  const contentOf = (data: XarData | undefined): Source => contents.get(data) ?? zeroSource(0)
  const tree = new Draft()
  for (const member of members) tree.put(member.path, entryOf(member, contentOf))
  return tree
}

function entryOf(member: XarMember, contentOf: (data: XarData | undefined) => Source): Entry {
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

// One asar archive from the halves' archives, by the rules that hold for loose files.

import { defectOf } from '../core/error.js'
import { enforceExpansion } from '../core/limits.js'
import type { Source } from '../core/source.js'
import { joinPath } from '../core/tree.js'
import { type AsarMember, asarFieldsOf, listAsar, writeAsar } from '../formats/asar.js'
import {
  Conflict,
  differsFrom,
  type FromHalves,
  fromHalves,
  type Half,
  oneSidedConflict,
} from './halves.js'
import { differingHalf, mergeContents } from './merge-files.js'

/** Undefined if the archive cannot be read. Some apps encrypt or scramble theirs. */
export function membersOf(archive: Source): ReadonlyMap<string, AsarMember> | undefined {
  try {
    return listAsar(archive)
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

function storedBytes(members: ReadonlyMap<string, AsarMember>): number {
  return [...members.values()].reduce((sum, { content }) => sum + (content?.size ?? 0), 0)
}

/** `unpackedFile` gives a file of the folder beside the archive, which is merged already. */
export async function mergeAsars(
  path: string,
  archives: FromHalves<Source>,
  unpackedFile: (inner: string) => Source | undefined,
  signal: AbortSignal,
): Promise<Source | Conflict | undefined> {
  const listings = new Map<Half, ReadonlyMap<string, AsarMember>>()
  for (const { half, value } of archives) {
    const members = membersOf(value)
    if (!members) return undefined
    // Members may share their bytes, and each is compared and written by itself.
    enforceExpansion(value.size, storedBytes(members))
    listings.set(half, members)
  }
  const halves = [...listings.keys()]

  async function mergeMember(
    inner: string,
    copies: FromHalves<AsarMember>,
  ): Promise<AsarMember | Conflict> {
    const [{ value: first }] = copies
    const unlike = copies.find(({ value }) => formOf(value) !== formOf(first))
    if (unlike) return differsFrom(unlike)
    if (first.isFolder) return first
    const oneSided = oneSidedConflict(inner, copies, halves)
    if (oneSided) return oneSided
    const executable = copies.some(({ value }) => value.fields.executable) || undefined
    const fields = { ...first.fields, executable }
    const contents = fromHalves(halves, (half) => listings.get(half)?.get(inner)?.content)
    if (!contents) {
      const file = fields.unpacked ? unpackedFile(inner) : undefined
      return { fields: { ...fields, ...(file && (await asarFieldsOf(file, signal))) } }
    }
    const differing = await differingHalf(contents, signal)
    if (!differing) return { fields, content: first.content }
    const content = await mergeContents(joinPath(path, inner), contents, signal)
    if (!content || content instanceof Conflict) return content ?? differsFrom(differing)
    return { fields: { ...fields, ...(await asarFieldsOf(content, signal)) }, content }
  }

  const merged = new Map<string, AsarMember>()
  for (const inner of new Set([...listings.values()].flatMap((members) => [...members.keys()]))) {
    const copies = fromHalves(halves, (half) => listings.get(half)?.get(inner))
    const member = copies && (await mergeMember(inner, copies))
    if (member instanceof Conflict) return new Conflict(member.problem, member.hint, inner)
    if (member) merged.set(inner, member)
  }
  return writeAsar(merged)
}

function formOf({ isFolder, content, fields }: AsarMember): string {
  if (isFolder) return 'folder'
  if (fields.link !== undefined) return `link to ${fields.link}`
  return content ? 'stored' : 'unpacked'
}

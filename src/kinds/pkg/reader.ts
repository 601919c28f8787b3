// Opens an installer package as a tree, and writes it again around changed contents.

import { type Context, unpackOrDiscard } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { bytesSource, readBytes, readWhole, type Source } from '../../core/source.js'
import {
  type Change,
  entryAt,
  fileAt,
  joinPath,
  nameOf,
  parentOf,
  pathBelow,
  type Tree,
  walk,
} from '../../core/tree.js'
import { type Bom, type BomRecord, decodeBom, encodeBom } from '../../formats/bom/bom.js'
import { updateDistributionSizes, updatePackageInfoTotals } from '../../formats/installer.js'
import { memberElements, rewriteXar } from '../../formats/xar/members.js'
import { readXar } from '../../formats/xar/toc.js'
import { findSpecial, foldAppleDoubles } from '../archive/members.js'
import type { Container, Loss } from '../container.js'
import {
  compressPayload,
  describePayload,
  listPayload,
  type PayloadItem,
  totalsOf,
} from './payload.js'
import { BoundedSpool, type CpioFacts, openMembers, unpackArchive } from './unpack.js'

/** The paths of the members that are cpio archives. */
function archivesAmong(paths: ReadonlySet<string>): Set<string> {
  if (!paths.has('Distribution') && !paths.has('PackageInfo')) {
    throw new MachsealError('unsupported', 'The XAR archive is not an installer package', {
      hint: 'A package has a Distribution or a PackageInfo at its top.',
    })
  }
  const ofComponents = [...paths].filter(
    (path) => parentOf(path) === '' || paths.has(joinPath(parentOf(path), 'PackageInfo')),
  )
  if (ofComponents.some((path) => nameOf(path) === 'LargeSegmentedPayload')) {
    throw new MachsealError(
      'unsupported',
      'The package has a segmented payload, which is not read',
      {
        hint: 'Build it without --large-payload.',
      },
    )
  }
  return new Set(ofComponents.filter((path) => ['Payload', 'Scripts'].includes(nameOf(path))))
}

function* lossesIn(
  tree: Tree,
  archive: string,
  { compression, hasHardLinks }: CpioFacts,
  companions: ReadonlyMap<string, string>,
): Generator<Loss> {
  if (compression !== 'gzip') {
    yield { message: `${archive} is written with gzip instead of ${compression}`, matters: false }
  }
  if (hasHardLinks) yield { message: `Hard links in ${archive} become copies`, matters: false }
  const special = findSpecial(tree, archive)
  if (special !== undefined) {
    yield { message: `${special} is a device, pipe or socket, which is not kept`, matters: true }
  }
  const orphan = [...companions].find(
    ([path, owner]) => pathBelow(archive, path) !== undefined && !entryAt(tree, owner),
  )
  if (orphan) {
    yield { message: `Attributes that belong to no file go, as in ${orphan[0]}`, matters: false }
  }
}

type PackageContainer = Container & { readonly losses: readonly Loss[] }

/**
 * Checks and unpacks a component or a product package. Its tree is the one that
 * `pkgutil --expand-full` makes: each Payload and Scripts is a folder.
 */
export function openPackage(source: Source, context: Context): Promise<PackageContainer> {
  return unpackOrDiscard(context, (unpacking) => unpack(source, unpacking))
}

async function unpack(source: Source, context: Context): Promise<PackageContainer> {
  const xar = readXar(source)
  const candidates = archivesAmong(new Set(memberElements(xar.toc).keys()))
  const members = await openMembers(xar, (path) => candidates.has(path), context)

  const draft = new Draft(members)
  const output = new BoundedSpool(context, source.size)
  const unpacked = new Map<string, CpioFacts>()
  for (const folder of candidates) {
    const member = fileAt(members, folder)
    if (!member?.content.size) continue
    draft.put(folder, { kind: 'directory', mode: 0o755, mtime: member.mtime })
    unpacked.set(folder, await unpackArchive(member.content, { draft, folder, output }, context))
  }
  output.finish()
  const companions = foldAppleDoubles(draft)
  const expanded = draft.settled()

  const opened = { members, expanded, archives: new Set(unpacked.keys()) }
  const { compressedToc } = xar
  return {
    tree: expanded,
    bareNames: new Map([...unpacked].map(([path, { bareName }]) => [path, bareName])),
    losses: [...unpacked].flatMap(([path, facts]) => [
      ...lossesIn(expanded, path, facts, companions),
    ]),
    async rewrite(tree, context) {
      const current = readXar(source)
      if (!current.compressedToc.equals(compressedToc)) {
        throw new MachsealError('input-changed', 'The package changed after it was opened', {
          hint: 'Let the build finish, then run this again.',
        })
      }
      return rewriteXar(current, await changedMembers(opened, tree, context), context.signal)
    },
  }
}

interface OpenedPackage {
  /** With each Payload and Scripts as a file. */
  readonly members: Tree
  /** With those, which `archives` lists, as folders. */
  readonly expanded: Tree
  readonly archives: ReadonlySet<string>
}

/** No Bom needs this much for a path. */
const bomBytesPerPath = 256

function differs(before: Tree, after: Tree, folder: string): boolean {
  const [old, current] = [before.list(folder), after.list(folder)]
  if (old.size !== current.size || entryAt(before, folder) !== entryAt(after, folder)) return true
  return [...current].some(([name, entry]) =>
    entry.kind === 'directory'
      ? differs(before, after, joinPath(folder, name))
      : entry !== old.get(name),
  )
}

function replace(draft: Draft, path: string, content: Source): void {
  draft.put(path, { mode: 0o644, mtime: 0, ...entryAt(draft, path), kind: 'file', content })
}

function correctXml(draft: Draft, path: string, correct: (bytes: Buffer) => Buffer): void {
  const content = fileAt(draft, path)?.content
  if (!content) return
  replace(draft, path, bytesSource(correct(readWhole(content, 'xmlBytes'))))
}

function bomAt(members: Tree, path: string): Bom {
  const content = fileAt(members, path)?.content
  if (!content) return new Map()
  enforceLimit('entries', content.size / bomBytesPerPath, path)
  return decodeBom(readBytes(content, 0, content.size))
}

/** Writes a component's Bom and PackageInfo for its new payload, and returns its `installKBytes`. */
async function describeComponent(
  draft: Draft,
  component: string,
  items: readonly PayloadItem[],
  { members, expanded }: OpenedPackage,
  signal: AbortSignal,
): Promise<number> {
  const bomPath = joinPath(component, 'Bom')
  const old = bomAt(members, bomPath)
  // The old records also say what the payload does not, such as to leave the root as it is.
  const known = ({ name, path, entry }: PayloadItem): BomRecord | undefined =>
    name === '.' || entry === entryAt(expanded, path) ? old.get(name) : undefined
  const bom = await describePayload(items, known, signal)
  const totals = totalsOf(bom)
  replace(draft, bomPath, bytesSource(encodeBom(bom)))
  correctXml(draft, joinPath(component, 'PackageInfo'), (xml) =>
    updatePackageInfoTotals(xml, totals),
  )
  return totals.installKBytes
}

/** The changes to the members that make the package hold `tree`. */
async function changedMembers(
  opened: OpenedPackage,
  tree: Tree,
  context: Context,
): Promise<Change[]> {
  const { members, expanded, archives } = opened
  const outside: Tree = {
    list: (folder) => (archives.has(folder) ? new Map() : tree.list(folder)),
  }
  const draft = new Draft(members)
  for (const [path] of walk(members)) {
    if (entryAt(expanded, path) && !entryAt(tree, path)) draft.remove(path)
  }
  for (const [path, entry] of walk(outside)) {
    const isArchive = archives.has(path) && entry.kind === 'directory'
    if (!isArchive && entry !== entryAt(expanded, path)) draft.put(path, entry)
  }

  const sizes = new Map<string, number>()
  for (const path of archives) {
    const root = entryAt(tree, path)
    if (root?.kind !== 'directory' || !differs(expanded, tree, path)) continue
    const items = listPayload({ tree, folder: path, root }, expanded)
    replace(draft, path, await compressPayload(items, context))
    if (nameOf(path) !== 'Payload') continue
    const component = parentOf(path)
    sizes.set(component, await describeComponent(draft, component, items, opened, context.signal))
  }
  if (sizes.size > 0)
    correctXml(draft, 'Distribution', (xml) => updateDistributionSizes(xml, sizes))
  return draft.changes()
}

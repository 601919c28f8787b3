import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { enforceLimit } from '../../core/limits.js'
import { bytesSource, readBytes, readWhole, type Source } from '../../core/source.js'
import {
  type Change,
  entryAt,
  fileAt,
  joinPath,
  nameOf,
  parentOf,
  type Tree,
  walk,
} from '../../core/tree.js'
import type { BomRecord } from '../../formats/bom/bom.js'
import { type Bom, decodeBom, encodeBom } from '../../formats/bom/bom.js'
import { updateDistributionSizes, updatePackageInfoTotals } from '../../formats/installer.js'
import {
  compressPayload,
  describePayload,
  listPayload,
  type PayloadItem,
  totalsOf,
} from './payload.js'

export interface OpenedPackage {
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
export async function changedMembers(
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

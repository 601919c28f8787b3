// Lists what a package installs, with the owners, modes and times that it gets on the Mac. Writes
// that as a Payload or Scripts archive, and describes it for the Bom.

import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { bytesSource, readStart, type Source, zeroSource } from '../../core/source.js'
import { type Entry, entryAt, joinPath, type Metadata, nameOf, type Tree } from '../../core/tree.js'
import { looksLikeAppleDouble } from '../../formats/apple-double.js'
import { type Bom, type BomRecord, type BomSlice, cksum } from '../../formats/bom/bom.js'
import { type CpioItem, fileTypes, writeCpio } from '../../formats/cpio.js'
import type { PayloadTotals } from '../../formats/installer.js'
import { isMachOCode, isProgram, parseMachO } from '../../formats/macho/macho.js'
import type { Slice } from '../../formats/macho/slice.js'
import { writeGzip } from '../archive/compression.js'
import { companionOf } from '../archive/members.js'
import { asPacked, isSetId, openMode, type Times, type TreeItem } from '../item.js'

type Owner = NonNullable<Metadata['owner']>

export interface PayloadItem extends CpioItem {
  /** The path of the entry in its tree. */
  readonly path: string
  readonly entry: Entry
  /** Set if this holds the attributes of `entry`, and not `entry` itself. */
  readonly isCompanion?: true
}

const noChildren: ReadonlyMap<string, Entry> = new Map()
const noSlices: readonly BomSlice[] = []

/** What APFS gives as a folder's size, for each of its links. */
const folderBytesPerLink = 32

function requireStorable(
  path: string,
  entry: Entry,
): asserts entry is Exclude<Entry, { kind: 'special' }> {
  const isUtf8 = path.isWellFormed() && (entry.kind !== 'symlink' || entry.target.isWellFormed())
  if (isUtf8 && entry.kind !== 'special') return
  const what = isUtf8 ? 'a device, pipe or socket' : 'a name that is not UTF-8'
  throw new MachsealError('unsupported', `A package cannot hold ${what}`, {
    path,
    hint: isUtf8 ? 'Remove it.' : 'Rename it.',
  })
}

/**
 * `root`, and all below its `folder` in the order of the listings. An entry without an owner gets
 * the one that its path has in `earlier`, or else its folder's.
 */
export function listPayload(
  { tree, folder, root }: { tree: Tree; folder: string; root: Entry },
  earlier?: Tree,
): PayloadItem[] {
  const items: PayloadItem[] = []
  function add(path: string, name: string, entry: Entry, inherited: Owner): PayloadItem {
    requireStorable(path, entry)
    enforceLimit('folderDepth', name.split('/').length - 1, path)
    const owner = entry.owner ?? (earlier && entryAt(earlier, path)?.owner) ?? inherited
    const children = entry.kind === 'directory' ? tree.list(path) : noChildren
    const link = entry.kind === 'symlink' ? bytesSource(Buffer.from(entry.target)) : zeroSource(0)
    const item = {
      path,
      name,
      entry,
      uid: owner.uid,
      gid: owner.gid,
      mode: fileTypes[entry.kind] | entry.mode,
      nlink: entry.kind === 'directory' ? children.size + 2 : 1,
      mtime: Math.min(Math.max(0, Math.floor(entry.mtime / 1000)), 2 ** 32 - 1),
      data: entry.kind === 'file' ? entry.content : link,
    }
    items.push(item)
    for (const [child, below] of children) {
      const added = add(joinPath(path, child), `${name}/${child}`, below, owner)
      const companion = companionOf(below)
      if (!companion || children.has(`._${child}`)) continue
      items.push({
        ...added,
        name: `${name}/._${child}`,
        mode: fileTypes.file | companion.mode,
        nlink: 1,
        data: companion.content,
        isCompanion: true,
      })
    }
    return item
  }
  add(folder, '.', root, { uid: 0, gid: 0 })
  return items
}

export async function compressPayload(
  items: readonly PayloadItem[],
  context: Context,
): Promise<Source> {
  return writeGzip(writeCpio(items), context)
}

function parsedSlices(content: Source): readonly Slice[] {
  try {
    return isMachOCode(content) ? parseMachO(content).slices : []
  } catch (error) {
    // Code that cannot be parsed is installed like any other file.
    const unparsed = ['damaged', 'unsupported', 'limit-exceeded']
    if (error instanceof MachsealError && unparsed.includes(error.code)) return []
    throw error
  }
}

/** A disk that cannot hold attributes has its companions as plain files. */
function isCompanion({ isCompanion, name, data }: PayloadItem): boolean {
  return isCompanion ?? (nameOf(name).startsWith('._') && looksLikeAppleDouble(readStart(data, 8)))
}

async function bomRecordOf(item: PayloadItem, signal: AbortSignal): Promise<BomRecord> {
  const { entry, data, mode, uid, gid, mtime } = item
  // Records that all have the same fields take less memory in V8.
  const record = (
    kind: Entry['kind'],
    size: number,
    checksum = 0,
    slices = noSlices,
  ): BomRecord => {
    return { kind, mode, uid, gid, mtime, size, checksum, slices }
  }
  // A companion becomes attributes, so there is no file for a size or checksum to describe.
  // Apple's record of it holds only the mode of the entry that it belongs to.
  if (isCompanion(item)) {
    const ownersMode = fileTypes[entry.kind === 'special' ? 'file' : entry.kind] | entry.mode
    return { ...record('file', 0), mode: ownersMode, uid: 0, gid: 0, mtime: 0, isCompanion: true }
  }
  if (entry.kind === 'directory') return record('directory', item.nlink * folderBytesPerLink)
  const { size } = data
  const checksum = await cksum(data, signal)
  if (entry.kind === 'symlink')
    return { ...record('symlink', size, checksum), target: entry.target }
  const slices: BomSlice[] = []
  for (const { cpuType, cpuSubtype, source } of parsedSlices(data)) {
    const sum = source.size === size ? checksum : await cksum(source, signal)
    slices.push({ cpuType, cpuSubtype, size: source.size, checksum: sum })
  }
  return record('file', size, checksum, slices.length > 0 ? slices : noSlices)
}

/** `known` may give the record of an item, which is then not read. */
export async function describePayload(
  items: readonly PayloadItem[],
  known: (item: PayloadItem) => BomRecord | undefined,
  signal: AbortSignal,
): Promise<Bom> {
  const bom = new Map<string, BomRecord>()
  for (const item of items) {
    if (shouldYield()) await yieldToEventLoop(signal)
    bom.set(item.name, known(item) ?? (await bomRecordOf(item, signal)))
  }
  return bom
}

export function totalsOf(bom: Bom): PayloadTotals {
  const records = [...bom.values()].filter(({ mode }) => mode !== 0)
  const bytes = records.reduce((sum, { kind, size }) => sum + (kind === 'directory' ? 0 : size), 0)
  return { numberOfFiles: records.length, installKBytes: Math.ceil(bytes / 1024) }
}

/** Lists all that is in `folder`, in a fixed order and owned by root:wheel. */
export function listInstalled(
  folder: TreeItem,
  modeOf: (path: string, entry: Entry) => number,
  { time, clampTimes }: Times,
): PayloadItem[] {
  const owner = { uid: 0, gid: 0 }
  const latest = clampTimes ? time.getTime() : Number.POSITIVE_INFINITY
  // Each entry gets the owner of the root.
  const install = (path: string, entry: Entry): Entry =>
    asPacked(entry, modeOf(path, entry), latest)
  const installed: Tree = {
    list: (directory) =>
      new Map(
        [...folder.tree.list(directory)]
          .sort(([left], [right]) => (left < right ? -1 : 1))
          .map(([name, entry]) => [name, install(joinPath(directory, name), entry)]),
      ),
  }
  const root: Entry = { kind: 'directory', mode: 0o755, mtime: time.getTime(), owner }
  return listPayload({ tree: installed, folder: folder.name, root })
}

export function listScripts(folder: TreeItem, options: Times): PayloadItem[] {
  const modeOf = (path: string, entry: Entry): number => {
    if (entry.kind === 'symlink') return entry.mode
    return entry.kind === 'file' && !isSetId(entry) && isProgram(entry.content)
      ? 0o755
      : openMode(path, entry) & ~0o002
  }
  return listInstalled(folder, modeOf, options)
}

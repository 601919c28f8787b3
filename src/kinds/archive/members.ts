// From the members of a zip, tar or cpio archive to a tree.

import { shouldYield, yieldToEventLoop } from '../../core/chunks.js'
import { Draft } from '../../core/draft.js'
import { damaged, inFile, MachsealError } from '../../core/error.js'
import { bytesSource, readStart, readWhole, type Source } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  type FileEntry,
  joinPath,
  nameOf,
  type Placed,
  parentOf,
  pathBelow,
  type Tree,
  walk,
} from '../../core/tree.js'
import {
  encodeAppleDouble,
  looksLikeAppleDouble,
  parseAppleDouble,
} from '../../formats/apple-double.js'

const windowBytes = 64 << 10

/** The same bytes, with small reads that follow one another served from one larger read. */
export function readAhead(source: Source): Source {
  let window: Buffer | undefined
  let [start, end] = [0, 0]
  return {
    size: source.size,
    locate: (offset, length) => source.locate?.(offset, length),
    readInto(target, offset) {
      if (target.length >= windowBytes) return source.readInto(target, offset)
      window ??= Buffer.allocUnsafeSlow(Math.min(windowBytes, source.size))
      if (offset < start || offset + target.length > end) {
        const size = Math.min(windowBytes, source.size - offset)
        // If the read fails, the window must not pass for what it held before.
        end = -1
        source.readInto(window.subarray(0, size), offset)
        start = offset
        end = offset + size
      }
      window.copy(target, 0, offset - start, offset - start + target.length)
    },
  }
}

/** An archive as it was opened. A rewrite compares the new tree with this. */
export interface OpenedArchive<Member> {
  readonly tree: Tree
  readonly members: readonly Member[]
  /** Maps the path of each AppleDouble companion to the path of the file that it describes. */
  readonly owners: ReadonlyMap<string, string>
}

/** The tree that an archive's members make. Real jars list a folder twice, which does no harm. */
export async function treeOfMembers(
  members: Iterable<Placed>,
  signal: AbortSignal,
): Promise<Draft> {
  const tree = new Draft()
  const listed = new Map<string, Entry['kind']>()
  for (const [path, entry] of members) {
    if (shouldYield()) await yieldToEventLoop(signal)
    const { kind } = entry
    const earlier = listed.get(path)
    listed.set(path, kind)
    if (earlier && (earlier !== 'directory' || kind !== 'directory')) {
      throw damaged(`The entry ${JSON.stringify(path)} is in the archive twice`)
    }
    if (path === '' && kind === 'directory') continue
    if (kind !== 'directory' && entryAt(tree, path)) {
      throw new MachsealError(
        'unsafe-path',
        `The entry ${JSON.stringify(path)} is a ${kind}, but other entries lie below it`,
        { hint: 'Make the archive again from a plain folder.' },
      )
    }
    tree.put(path, entry)
  }
  return tree
}

/** The path of the first device, pipe or socket below `folder`. */
export function findSpecial(tree: Tree, folder = ''): string | undefined {
  for (const [path, { kind }] of walk(tree, folder)) if (kind === 'special') return path
  return undefined
}

// A zip or a cpio payload carries the extended attributes of `dir/name` in an AppleDouble file,
// its companion: `dir/._name`, or `__MACOSX/dir/._name`.

const sequesterFolder = '__MACOSX'

/**
 * A new companion goes into `__MACOSX`, where a plain `unzip` does not break a bundle's seal with
 * it.
 */
export function companionPath(path: string): string {
  return `${sequesterFolder}/${joinPath(parentOf(path), `._${nameOf(path)}`)}`
}

/** The AppleDouble file of an entry that has attributes. */
export function companionOf({ attributes, mtime }: Entry): FileEntry | undefined {
  if (!attributes?.size) return undefined
  return { kind: 'file', mode: 0o644, mtime, content: bytesSource(encodeAppleDouble(attributes)) }
}

/**
 * Turns every companion into the attributes of the entry that it names, if that is there, and
 * removes the folders that held only companions. Returns the path that each companion named.
 */
export function foldAppleDoubles(draft: Draft): Map<string, string> {
  const companions: { path: string; owner: string; attributes: Map<string, Uint8Array> }[] = []
  for (const [path, entry] of walk(draft)) {
    const attributes = inFile(path, () => attributesIn(path, entry))
    if (attributes) companions.push({ path, owner: ownerOf(path), attributes })
  }
  for (const { path } of companions) draft.remove(path)

  const sequestered = [...walk(draft, sequesterFolder)].map(([path]) => path)
  for (const path of [...sequestered.reverse(), sequesterFolder]) {
    const isEmpty = entryAt(draft, path)?.kind === 'directory' && draft.list(path).size === 0
    if (isEmpty) draft.remove(path)
  }

  for (const { owner, attributes } of companions) {
    const entry = entryAt(draft, owner)
    if (!entry || attributes.size === 0) continue
    draft.put(owner, {
      ...entry,
      attributes: new Map([...(entry.attributes ?? []), ...attributes]),
    })
  }
  return new Map(companions.map(({ path, owner }) => [path, owner]))
}

function attributesIn(path: string, entry: Entry): Map<string, Uint8Array> | undefined {
  if (entry.kind !== 'file' || !/^\._./s.test(nameOf(path))) return undefined
  if (!looksLikeAppleDouble(readStart(entry.content, 8))) return undefined
  return parseAppleDouble(readWhole(entry.content, 'attributeBytes'))
}

function ownerOf(companion: string): string {
  const folder = parentOf(companion)
  const name = nameOf(companion).slice('._'.length)
  return joinPath(pathBelow(sequesterFolder, folder) ?? folder, name)
}

// A zip or a cpio payload carries the extended attributes of `dir/name` in an AppleDouble file,
// its companion: `dir/._name`, or `__MACOSX/dir/._name`.

import type { Draft } from '../../core/draft.js'
import { inFile } from '../../core/error.js'
import { bytesSource, readStart, readWhole } from '../../core/source.js'
import {
  type Entry,
  entryAt,
  type FileEntry,
  joinPath,
  nameOf,
  parentOf,
  pathBelow,
  walk,
} from '../../core/tree.js'
import {
  encodeAppleDouble,
  looksLikeAppleDouble,
  parseAppleDouble,
} from '../../formats/apple-double.js'

const sequesterFolder = '__MACOSX'

/** Of the two places, the one that leaves a bundle's seal whole under a plain `unzip`. */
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
  const companions = [...walk(draft)].flatMap(([path, entry]) => {
    const attributes = inFile(path, () => attributesIn(path, entry))
    return attributes ? [{ path, owner: ownerOf(path), attributes }] : []
  })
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

// What counts as code inside an archive.

import { bytesSource } from '../core/source.js'
import type { FileEntry } from '../core/tree.js'
import { type Archive, allCode, type Code, isSignable } from './code.js'
import type { Glimpse } from './container.js'
import { claimedType, couldBeOfAnyKind } from './table.js'

/** No Mach-O code is smaller than a page. Most Java classes are, and a jar has thousands. */
const pageBytes = 4096

export function mayBeCode({ path, size = pageBytes, peek }: Glimpse): boolean {
  if (size < pageBytes && path.endsWith('.class')) return false
  // The first bytes reveal neither a bundle of scripts, nor a kind that is marked at its end.
  const isHidden = /\/Info\.plist$/i.test(path) || claimedType(path)?.kind.couldBe !== undefined
  const start = isHidden ? undefined : peek()
  return !start || couldBeOfAnyKind(path, start, bytesSource(start))
}

/** What cannot be read may hold some too. */
export function holdsMachO(code: Code): boolean {
  return allCode([code]).some((inner) => !isSignable(inner) || inner.machO)
}

/** One file under several names is signed once, so that the archive can keep its links. */
export function foldHardLinks(found: readonly Code[]): Pick<Archive, 'children' | 'hardLinks'> {
  const firstNames = new Map<FileEntry, string>()
  const hardLinks = new Map<string, string>()
  for (const code of found) {
    if (code.kind !== 'mach-o') continue
    const first = firstNames.get(code.file)
    if (first === undefined) firstNames.set(code.file, code.path)
    else hardLinks.set(code.path, first)
  }
  return { children: found.filter(({ path }) => !hardLinks.has(path)), hardLinks }
}

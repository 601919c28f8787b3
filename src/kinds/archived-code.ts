// What counts as code inside an archive.

import { bytesSource } from '../core/source.js'
import type { FileEntry } from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { type Archive, allCode, type Code, isSignable } from './code.js'
import type { Glimpse } from './container.js'
import { containerOpener } from './containers.js'
import { mayBeDistributable } from './distributables.js'

/** No Mach-O code is smaller than a page. Most Java classes are, and a jar has thousands. */
const pageBytes = 4096

export function mayBeCode({ path, size = pageBytes, peek }: Glimpse): boolean {
  if (size < pageBytes && path.endsWith('.class')) return false
  // First bytes show neither a bundle of scripts nor a disk image.
  const start = /(\/Info\.plist|\.dmg)$/i.test(path) ? undefined : peek()
  if (!start) return true
  return (
    isMachOCode(bytesSource(start)) || mayBeDistributable(path, start) || !!containerOpener(start)
  )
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

// What counts as code inside an archive.
import { bytesSource } from '../core/source.js'
import type { FileEntry } from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { looksLikeXar } from '../formats/xar/magic.js'
import { type Archive, allCode, type Code, isSignable } from './code.js'
import { containerOpener } from './containers.js'

/** From an entry's first bytes. These show neither a bundle of scripts nor a disk image. */
export function mayBeCode(path: string, start: Buffer): boolean {
  const isContainer = containerOpener(start) !== undefined || looksLikeXar(start)
  return isContainer || isMachOCode(bytesSource(start)) || /(\/Info\.plist|\.dmg)$/i.test(path)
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

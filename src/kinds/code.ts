import type { MachsealError } from '../core/error.js'
import { type FileEntry, pathBelow, type Tree } from '../core/tree.js'
import type { MachO } from '../formats/macho/macho.js'
import { MH_EXECUTE } from '../formats/macho/slice.js'
import type { DetachedSignature } from '../formats/signature/detached.js'
import type { Layout } from './bundle/layout.js'
import type { ResourceCache } from './bundle/resource-digests.js'
import type { Container } from './container.js'

export interface Place {
  readonly tree: Tree
  readonly path: string
  /** The path as the user knows it. It may lead through containers: `A.zip/A.app`. */
  readonly label: string
}

interface SignablePlace extends Place {
  /** A signature from another file, which takes the place of any that the code has. */
  readonly detached?: DetachedSignature
}

export interface MachOFile extends SignablePlace {
  readonly kind: 'mach-o'
  readonly file: FileEntry
  readonly machO: MachO
}

/** A file with no room for a signature. If it has one, that is in its extended attributes. */
interface PlainFile extends SignablePlace {
  readonly kind: 'file'
  readonly file: FileEntry
  readonly machO?: undefined
}

export interface Bundle extends SignablePlace {
  readonly kind: 'bundle'
  readonly layout: Layout
  /** The main executable, or the Info.plist that stands in for one. */
  readonly file: FileEntry
  readonly machO?: MachO
  /** All code below the root, wherever it lies. */
  readonly children: readonly Code[]
  /** The versions of a framework other than the current one. */
  readonly otherVersions: readonly Code[]
  /** What the search that found it has read of its files. */
  readonly resourceCache?: ResourceCache
}

export interface Archive extends Place {
  readonly kind: 'archive'
  readonly container: Container
  readonly children: readonly Code[]
  /**
   * Maps each further name of a hard-linked child to the child's own path. All the names share one
   * signature.
   */
  readonly hardLinks: ReadonlyMap<string, string>
}

/** A disk image or a package: a container that has a signature of its own. */
export interface SignedContainer extends SignablePlace {
  readonly kind: 'disk-image' | 'package'
  readonly file: FileEntry
  readonly machO?: undefined
  /** Absent if it was not opened, or could not be. In the second case `unopened` says why. */
  readonly container?: Container
  readonly unopened?: MachsealError
  /** True if it lies in a bundle, whose seal vouches for it on a Mac. */
  readonly isBundled?: boolean
  readonly children: readonly Code[]
}

/** Code that cannot be opened: an error to a signer, and a finding to a verifier. */
export interface Unreadable extends Place {
  readonly kind: 'unreadable'
  readonly error: MachsealError
  /**
   * True for an archive inside a bundle or another archive. It may well hold no code, so it is left
   * as it is.
   */
  readonly isData?: boolean
}

export type Signable = MachOFile | PlainFile | Bundle | SignedContainer
export type Code = Signable | Archive | Unreadable

export function isSignable(code: Code): code is Signable {
  return code.kind !== 'archive' && code.kind !== 'unreadable'
}

/** True for any container, even one that could not be read. */
export function isContainer(code: Code): boolean {
  if (code.kind === 'unreadable') return code.isData === true
  return code.kind === 'archive' || isSignedContainer(code)
}

export function isSignedContainer(code: Code): code is SignedContainer {
  return code.kind === 'disk-image' || code.kind === 'package'
}

export function isExecutable({ machO }: Signable): boolean {
  return machO?.slices[0].fileType === MH_EXECUTE
}

export function childrenOf(code: Code): readonly Code[] {
  if (code.kind === 'bundle') return [...code.children, ...code.otherVersions]
  return 'children' in code ? code.children : []
}

/** Parents first. */
export function allCode(codes: readonly Code[]): Code[] {
  return codes.flatMap((code) => [code, ...allCode(childrenOf(code))])
}

/**
 * The items that a user ships: all code that lies in no bundle, image or package. Archives are
 * looked through.
 */
export function topItems(codes: readonly Code[]): Signable[] {
  return codes.flatMap((code) => (isSignable(code) ? [code] : topItems(childrenOf(code))))
}

/** The top items, and those that their disk images and packages hold. */
export function outerItems(codes: readonly Code[]): Signable[] {
  return topItems(codes).flatMap((item) => [
    item,
    ...(isSignedContainer(item) ? outerItems(item.children) : []),
  ])
}

/** The place of `path`, which lies at or below `place`. */
export function placeAt(place: Place, path: string): Place {
  const below = pathBelow(place.path, path)
  return { tree: place.tree, path, label: below ? `${place.label}/${below}` : place.label }
}

/** The file whose bytes the CodeDirectory covers. */
export function executablePath(code: Signable): string {
  return code.kind === 'bundle' ? code.layout.executable : code.path
}

// What the file system in a disk image holds, whether it is HFS+ or APFS.

import type { Source } from '../core/source.js'

export const S_IFMT = 0o170000
export const S_IFDIR = 0o040000
export const S_IFREG = 0o100000
export const S_IFLNK = 0o120000

export const UF_COMPRESSED = 0x20
export const UF_HIDDEN = 0x8000

export const rootId = 2
export const firstUserId = 16

export const finderInfoName = 'com.apple.FinderInfo'
export const resourceForkName = 'com.apple.ResourceFork'

/** A file, folder or symlink. Hard links share one. */
export interface Inode {
  readonly id: number
  /** Includes the file type bits. */
  readonly mode: number
  readonly uid: number
  readonly gid: number
  /** Milliseconds since 1970. */
  readonly created: number
  readonly modified: number
  /** The BSD flags, such as UF_HIDDEN. */
  readonly flags: number
  /** A file's contents, or a symlink's target. */
  readonly content: Source
  /** The extended attributes. As on macOS, they include FinderInfo and the resource fork. */
  readonly attributes: ReadonlyMap<string, Source>
}

export interface DirectoryEntry {
  readonly parent: number
  readonly name: string
  readonly inode: Inode
}

/** The header fields by which Finder and aliases recognize an HFS+ volume. */
export interface VolumeIdentity {
  readonly createDate: number
  readonly finderInfo: Uint8Array
}

export interface Volume {
  readonly name: string
  readonly caseSensitive: boolean
  readonly root: Inode
  readonly entries: readonly DirectoryEntry[]
  readonly identity?: VolumeIdentity
}

export function isFolder(inode: Inode): boolean {
  return (inode.mode & S_IFMT) === S_IFDIR
}

export function addToGroup<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key)
  if (group) group.push(value)
  else groups.set(key, [value])
}

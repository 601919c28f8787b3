import type { Entry } from '../../core/tree.js'

export const S_IFMT = 0o170000
export const S_IFLNK = 0o120000
export const fileTypes = { file: 0o100000, directory: 0o040000, symlink: S_IFLNK } as const
export const trailerName = 'TRAILER!!!'

export type CpioHeader = Readonly<
  Record<
    'dev' | 'ino' | 'mode' | 'uid' | 'gid' | 'nlink' | 'mtime' | 'namesize' | 'filesize',
    number
  >
> & { readonly devminor?: number }

export interface Dialect {
  readonly radix: 8 | 16
  /** Of headers and of data. */
  readonly alignment: number
  /** Those after the magic, each with its count of digits. */
  readonly fields: readonly (readonly [name: string, digits: number])[]
}

function fields(names: string, digits: number): Dialect['fields'] {
  return names.split(' ').map((name) => [name, digits])
}

/** The POSIX form, which Apple's tools write. */
export const odc: Dialect = {
  radix: 8,
  alignment: 1,
  fields: [
    ...fields('dev ino mode uid gid nlink rdev', 6),
    ['mtime', 11],
    ['namesize', 6],
    ['filesize', 11],
  ],
}

export const newc: Dialect = {
  radix: 16,
  alignment: 4,
  fields: fields(
    'ino mode uid gid nlink mtime filesize dev devminor rdev rdevminor namesize check',
    8,
  ),
}

export function kindOfMode(mode: number): Entry['kind'] {
  const kinds = ['file', 'directory', 'symlink'] as const
  return kinds.find((kind) => fileTypes[kind] === (mode & S_IFMT)) ?? 'special'
}

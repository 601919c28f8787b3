// The cpio archives that hold a package's payload and scripts. This reads the odc and newc forms,
// and writes odc.

import { isUtf8 } from 'node:buffer'
import { asBuffer, roundUp } from '../core/bytes.js'
import { damaged, MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { concatSources, type Source, zeroSource } from '../core/source.js'
import type { Entry } from '../core/tree.js'
import { S_IFLNK, S_IFMT } from './volume.js'

export const fileTypes = { file: 0o100000, directory: 0o040000, symlink: S_IFLNK } as const
const trailerName = 'TRAILER!!!'

type CpioHeader = Readonly<
  Record<
    'dev' | 'ino' | 'mode' | 'uid' | 'gid' | 'nlink' | 'mtime' | 'namesize' | 'filesize',
    number
  >
> & { readonly devminor?: number }

interface Dialect {
  readonly radix: 8 | 16
  /** Each header, and each file's data, starts at a multiple of this. */
  readonly alignment: number
  /** The fields that follow the magic, each with its number of digits. */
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

// cpio (cpio(5)): for each entry a header of ASCII numbers, the name with its NUL, and the data, up
// to an entry named TRAILER!!!. A symlink's data is its target.

export interface CpioRecord extends CpioHeader {
  readonly name: string
  /** Where its data starts in the archive. */
  readonly offset: number
  readonly target?: string
}

const dialects = new Map([
  ['070707', odc],
  ['070701', newc],
  ['070702', newc],
])

class Cursor {
  position = 0
  readonly #pieces: AsyncIterator<Uint8Array>
  #rest: Buffer = Buffer.alloc(0)

  constructor(pieces: AsyncIterator<Uint8Array>) {
    this.#pieces = pieces
  }

  /** The `length` bytes at `offset`, which must not lie before the last ones read. */
  async read(offset: number, length: number): Promise<Buffer> {
    for (;;) {
      const skipped = Math.min(offset - this.position, this.#rest.length)
      this.#rest = this.#rest.subarray(skipped)
      this.position += skipped
      if (this.position === offset && this.#rest.length >= length) {
        return this.#rest.subarray(0, length)
      }
      // A piece is gone once the next is asked for, so what is left of it is copied first.
      const kept = Buffer.from(this.#rest)
      const { done, value } = await this.#pieces.next()
      if (done) throw damaged('The cpio archive is cut short')
      this.#rest = kept.length > 0 ? Buffer.concat([kept, value]) : asBuffer(value)
    }
  }

  async text(offset: number, length: number): Promise<string> {
    enforceLimit('cpioNameBytes', length)
    const bytes = await this.read(offset, length)
    if (isUtf8(bytes)) return bytes.toString()
    throw new MachsealError('unsupported', `The name ${JSON.stringify(`${bytes}`)} is not UTF-8`, {
      hint: 'A Mac cannot hold it. Rename it, and make the package again.',
    })
  }
}

function parseHeader(text: string, { fields, radix }: Dialect): CpioHeader {
  if (!(radix === 8 ? /^[0-7]+$/ : /^[0-9a-f]+$/i).test(text)) {
    throw damaged('A cpio header is damaged')
  }
  const header: Record<string, number> = {}
  let at = 6
  for (const [name, digits] of fields) {
    header[name] = Number.parseInt(text.slice(at, at + digits), radix)
    at += digits
  }
  return header as CpioHeader
}

function unknownArchive(magic: string): MachsealError {
  if (!/^(AA01|YAA1)/.test(magic)) return damaged('The contents are not a cpio archive')
  return new MachsealError('unsupported', 'The contents are an Apple Archive, which is not read', {
    hint: 'Open it on a Mac.',
  })
}

/**
 * Yields each record before reading its data, so that the caller can refuse one that is too large.
 */
export async function* readCpio(pieces: AsyncIterator<Uint8Array>): AsyncGenerator<CpioRecord> {
  const cursor = new Cursor(pieces)
  const magic = (await cursor.read(0, 6)).toString('latin1')
  const dialect = dialects.get(magic)
  if (!dialect) throw unknownArchive(magic)
  const headerBytes = dialect.fields.reduce((sum, [, digits]) => sum + digits, magic.length)
  for (let start = 0; ; ) {
    const text = (await cursor.read(start, headerBytes)).toString('latin1')
    if (!text.startsWith(magic)) throw damaged('A cpio header is damaged')
    const header = parseHeader(text, dialect)
    const name = (await cursor.text(start + headerBytes, header.namesize)).replace(/\0$/, '')
    if (name === trailerName) return
    const offset = roundUp(start + headerBytes + header.namesize, dialect.alignment)
    const isLink = (header.mode & S_IFMT) === S_IFLNK
    const target = isLink ? await cursor.text(offset, header.filesize) : undefined
    yield Object.assign(header, { name, offset, target })
    start = roundUp(offset + header.filesize, dialect.alignment)
  }
}

export interface CpioItem {
  /** A path such as `./Demo.app`. */
  readonly name: string
  /** Includes the file type bits. */
  readonly mode: number
  readonly uid: number
  readonly gid: number
  readonly nlink: number
  /** Seconds since 1970. */
  readonly mtime: number
  /** A file's contents, or a symlink's target. */
  readonly data: Source
}

const inodes = 8 ** 6
const blockBytes = 512

function tooLarge(path: string, field: string): MachsealError {
  const [problem, hint] =
    field === 'filesize'
      ? ['a file of 8 GiB or more', 'Split the file, or ship a disk image.']
      : [`so large a ${field}`, 'Give the file an ordinary owner and name.']
  return new MachsealError('limit-exceeded', `A package cannot hold ${problem}`, { path, hint })
}

/** Kept as text until it is read, since a Buffer for each header would take far more memory. */
class Header implements Source {
  readonly size: number
  readonly #text: string

  constructor(item: CpioItem, index: number) {
    const values: Record<string, number> = {
      dev: Math.floor(index / inodes),
      ino: index % inodes,
      mode: item.mode,
      uid: item.uid,
      gid: item.gid,
      nlink: Math.min(item.nlink, inodes - 1),
      mtime: item.mtime,
      namesize: Buffer.byteLength(item.name) + 1,
      filesize: item.data.size,
    }
    const fields = odc.fields.map(([field, digits]) => {
      const text = (values[field] ?? 0).toString(8).padStart(digits, '0')
      if (text.length > digits) throw tooLarge(item.name.replace(/^\.\//, ''), field)
      return text
    })
    this.#text = ['070707', ...fields, item.name, '\0'].join('')
    this.size = Buffer.byteLength(this.#text)
  }

  readInto(target: Uint8Array, offset: number): void {
    Buffer.from(this.#text).copy(target, 0, offset)
  }
}

/** An odc archive, as Apple's tools write it. The items' data is read only when the archive is. */
export function writeCpio(items: readonly CpioItem[]): Source {
  const data = zeroSource(0)
  const trailer = { name: trailerName, mode: 0, uid: 0, gid: 0, nlink: 1, mtime: 0, data }
  const parts = [...items, trailer].flatMap((item, index) => [new Header(item, index), item.data])
  const size = parts.reduce((sum, part) => sum + part.size, 0)
  return concatSources([...parts, zeroSource(roundUp(size, blockBytes) - size)])
}

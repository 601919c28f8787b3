import { roundUp } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { concatSources, type Source, zeroSource } from '../../core/source.js'
import { odc, trailerName } from './header.js'

export interface CpioItem {
  /** As in `./Demo.app`. */
  readonly name: string
  /** With the bits of its type. */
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

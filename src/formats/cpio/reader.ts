/**
 * cpio (cpio(5)): for each entry a header of ASCII numbers, the name with its NUL, and the data, up
 * to an entry named TRAILER!!!. A symlink's data is its target.
 */
import { isUtf8 } from 'node:buffer'
import { asBuffer, roundUp } from '../../core/bytes.js'
import { damaged, MachsealError } from '../../core/error.js'
import { type CpioHeader, type Dialect, newc, odc, S_IFLNK, S_IFMT, trailerName } from './header.js'

export interface CpioRecord extends CpioHeader {
  readonly name: string
  /** Where its data starts in the archive. */
  readonly offset: number
  readonly target?: string
}

/** Far above PATH_MAX, which is 1024 on a Mac. */
const mostNameBytes = 1 << 16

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
      const { done, value } = await this.#pieces.next()
      if (done) throw damaged('The cpio archive is cut short')
      this.#rest = this.#rest.length > 0 ? Buffer.concat([this.#rest, value]) : asBuffer(value)
    }
  }

  async text(offset: number, length: number): Promise<string> {
    if (length > mostNameBytes) throw damaged('A name in the cpio archive is too long')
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

/** Gives each record before reading its data, so that the caller can refuse it by its size. */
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

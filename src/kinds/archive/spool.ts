// Where packed and unpacked bytes go. What is on disk already is referred to, and not written again.

import { crc32 } from 'node:zlib'
import type { Context, FilePlace } from '../../core/context.js'
import {
  concatSources,
  type Sink,
  type Source,
  sliceSource,
  zeroSource,
} from '../../core/source.js'
import { readAhead } from './members.js'
import { findPiece, isZeroPiece, liesAt, pieceBytes, sharedSizes } from './pieces.js'

const bufferBytes = 64 << 10

/** Builds a source from start to end, of bytes that go to a scratch file and of other sources. */
export class Spool {
  size = 0
  readonly #sink: Sink
  /** Small writes gather here. */
  readonly #buffer = Buffer.allocUnsafeSlow(bufferBytes)
  #buffered = 0
  /** Each source, with the place in the scratch file where it belongs. */
  readonly #inserts: { readonly at: number; readonly source: Source }[] = []

  constructor(context: Context) {
    this.#sink = context.scratch()
  }

  /** Bytes may be reused once this returns. A source must last as long as the result. */
  add(next: Uint8Array | Source): void {
    if (!(next instanceof Uint8Array)) {
      this.#inserts.push({ at: this.#sink.size + this.#buffered, source: next })
      this.size += next.size
      return
    }
    if (this.#buffered + next.length > bufferBytes) this.#flush()
    if (next.length > bufferBytes) this.#sink.write(next)
    else {
      this.#buffer.set(next, this.#buffered)
      this.#buffered += next.length
    }
    this.size += next.length
  }

  #flush(): void {
    this.#sink.write(this.#buffer.subarray(0, this.#buffered))
    this.#buffered = 0
  }

  finish(): Source {
    this.#flush()
    const written = this.#sink.finish()
    if (this.#inserts.length === 0) return written
    const parts: Source[] = []
    let taken = 0
    for (const { at, source } of this.#inserts) {
      parts.push(sliceSource(written, taken, at - taken), source)
      taken = at
    }
    return concatSources([...parts, sliceSource(written, taken, written.size - taken)])
  }
}

const leastZeros = 4096

/**
 * Takes the bytes of an archive as they are inflated. A piece that equals, byte for byte, one that
 * this run has packed is not written out: the result reads it from the file that it came from. So
 * checking what was just built takes almost no scratch space, and a piece that was packed wrongly
 * is written out like any other, and judged as it is.
 *
 * A check therefore reads such a file again after the comparison. That is sound because nothing is
 * placed until `requireUnchanged` has found every input as it was.
 */
export class UnpackSpool {
  size = 0
  readonly #context: Context
  readonly #spool: Spool
  /** Where pieces may lie in the bytes still to come, in order. */
  readonly #expected: { readonly start: number; readonly end: number }[] = []
  /** Holds the first expected piece until it is whole. */
  #gathered: Buffer | undefined
  /**
   * The pieces just found, which follow one another in a file. The next is looked for after them.
   * They are added as one range, so that a reader can tell where any part of it lies.
   */
  #run: (FilePlace & { readonly size: number }) | undefined

  constructor(context: Context) {
    this.#context = context
    this.#spool = new Spool(context)
  }

  /** Says where a file or a chunk lies, before any of it is written. A wrong guess costs only scratch space. */
  expectFile(offset: number, fileSize: number): void {
    if (this.#context.packed.pieces.size === 0) return
    let start = offset
    for (const size of sharedSizes(fileSize)) {
      this.#expected.push({ start, end: start + size })
      start += size
    }
  }

  write(bytes: Uint8Array): void {
    for (let rest = bytes; rest.length > 0; ) {
      const [piece] = this.#expected
      const isInside = piece && this.size >= piece.start
      const stop = isInside ? piece.end : (piece?.start ?? Number.POSITIVE_INFINITY)
      const taken = rest.subarray(0, stop - this.size)
      rest = rest.subarray(taken.length)
      this.size += taken.length
      if (isInside) this.#gather(taken, piece.end)
      else this.#keep(taken)
    }
  }

  /** Long runs of zeros are not written either, so a bomb of them fills no disk before it is refused. */
  #keep(bytes: Uint8Array): void {
    this.#endRun()
    const isLongRun = bytes.length >= leastZeros && isZeroPiece(bytes)
    this.#spool.add(isLongRun ? zeroSource(bytes.length) : bytes)
  }

  #gather(bytes: Uint8Array, end: number): void {
    this.#gathered ??= Buffer.allocUnsafeSlow(pieceBytes)
    const size = this.#gatheredBytes()
    this.#gathered.set(bytes, size - bytes.length)
    if (this.size < end) return
    this.#expected.shift()
    const plain = this.#gathered.subarray(0, size)
    const run = this.#run
    if (run && liesAt({ file: run.file, offset: run.offset + run.size }, plain)) {
      this.#run = { ...run, size: run.size + size }
      return
    }
    this.#endRun()
    const place = findPiece(plain, crc32(plain), this.#context)?.place
    if (place) this.#run = { ...place, size }
    else this.#keep(plain)
  }

  #gatheredBytes(): number {
    return this.size - this.#spool.size - (this.#run?.size ?? 0)
  }

  #endRun(): void {
    if (this.#run) this.#spool.add(sliceSource(this.#run.file, this.#run.offset, this.#run.size))
    this.#run = undefined
  }

  finish(): Source {
    this.#endRun()
    if (this.#gathered) this.#spool.add(this.#gathered.subarray(0, this.#gatheredBytes()))
    this.#gathered = undefined
    return readAhead(this.#spool.finish())
  }
}

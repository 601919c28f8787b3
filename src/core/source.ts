import { damaged } from './error.js'
import { enforceLimit, type Limit } from './limits.js'

/** Bytes with random access. Reads are synchronous, so parsers are plain functions. */
export interface Source {
  readonly size: number
  /** Fills the whole of `target`. The caller keeps the range inside the source. */
  readInto(target: Uint8Array, offset: number): void
  /** Set if the bytes are exactly this file's, so that the kernel can copy them. */
  readonly file?: string
  /** Where on disk a range lies, if it does so in one piece. Another thread can read it there. */
  locate?(offset: number, length: number): DiskPlace | undefined
  /** Set by `concatSources`, so that a packer can tell where the files in an archive lie. */
  readonly parts?: readonly Source[]
  /** Set by `patchSource`, so that a writer can copy the base and write only the patches. */
  readonly patched?: { readonly base: Source; readonly patches: readonly Patch[] }
}

export interface DiskPlace {
  readonly file: string
  readonly offset: number
  /** The file as it was listed. Once it has been replaced, the same path has another source. */
  readonly whole: Source
}

/** At `offset` of the original, `remove` bytes give way to `insert`. */
export interface Patch {
  readonly offset: number
  readonly remove: number
  readonly insert: Uint8Array
}

/** A file being written. Ranges that were never written read as zeros. */
export interface Sink {
  readonly size: number
  /** Writes at `offset`, by default the end. `bytes` may be reused once this returns. */
  write(bytes: Uint8Array, offset?: number): void
  /** Ends the writing. `size`, if given, cuts or extends the file. */
  finish(size?: number): Source
  /** Removes the file, finished or not. Nothing may read it afterwards. */
  discard(): void
}

function requireRange(source: Source, offset: number, length: number): void {
  if (!(offset >= 0 && length >= 0 && offset + length <= source.size)) {
    throw damaged(`The data is cut short: ${length} bytes at ${offset} of ${source.size}`)
  }
}

/** Checks the range first, so `offset` and `length` may come straight from untrusted input. */
export function readBytes(source: Source, offset: number, length: number): Buffer {
  requireRange(source, offset, length)
  const bytes = Buffer.allocUnsafe(length)
  source.readInto(bytes, offset)
  return bytes
}

/** The first `length` bytes, or all of a shorter source. */
export function readStart(source: Source, length: number): Buffer {
  return readBytes(source, 0, Math.min(length, source.size))
}

export function readWhole(source: Source, limit: Limit): Buffer {
  enforceLimit(limit, source.size)
  return readBytes(source, 0, source.size)
}

export function bytesSource(bytes: Uint8Array): Source {
  return {
    size: bytes.length,
    readInto: (target, offset) => target.set(bytes.subarray(offset, offset + target.length)),
  }
}

// An input can have hundreds of thousands of each of these, and instances of a class take a
// fraction of the memory of closures.

class Zeros implements Source {
  readonly size: number

  constructor(size: number) {
    this.size = size
  }

  readInto(target: Uint8Array): void {
    target.fill(0)
  }
}

export function zeroSource(size: number): Source {
  return new Zeros(size)
}

class Slice implements Source {
  readonly size: number
  readonly #source: Source
  readonly #start: number

  constructor(source: Source, start: number, size: number) {
    this.size = size
    this.#source = source
    this.#start = start
  }

  readInto(target: Uint8Array, offset: number): void {
    this.#source.readInto(target, this.#start + offset)
  }

  locate(offset: number, length: number): DiskPlace | undefined {
    return this.#source.locate?.(this.#start + offset, length)
  }
}

export function sliceSource(source: Source, start: number, size: number): Source {
  requireRange(source, start, size)
  return new Slice(source, start, size)
}

export function concatSources(parts: readonly Source[]): Source {
  let size = 0
  const ends = parts.map((part) => {
    size += part.size
    return size
  })
  const startOf = (index: number): number => ends[index - 1] ?? 0
  const firstEndingAfter = (offset: number): number => {
    let [low, high] = [0, ends.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((ends[middle] ?? size) > offset) high = middle
      else low = middle + 1
    }
    return low
  }
  return {
    size,
    parts,
    locate(offset, length) {
      const index = firstEndingAfter(offset)
      const isInOnePart = offset + length <= startOf(index + 1)
      return isInOnePart ? parts[index]?.locate?.(offset - startOf(index), length) : undefined
    },
    readInto(target, offset) {
      const stop = offset + target.length
      for (let index = firstEndingAfter(offset); ; index++) {
        const [part, start] = [parts[index], startOf(index)]
        if (!part || start >= stop) return
        const from = Math.max(offset, start)
        const to = Math.min(stop, start + part.size)
        if (to > from) part.readInto(target.subarray(from - offset, to - offset), from - start)
      }
    },
  }
}

/** `patches` must be in ascending order and must not overlap. */
export function patchSource(base: Source, patches: readonly Patch[]): Source {
  const parts: Source[] = []
  let kept = 0
  for (const { offset, remove, insert } of patches) {
    parts.push(sliceSource(base, kept, offset - kept), bytesSource(insert))
    kept = offset + remove
  }
  parts.push(sliceSource(base, kept, base.size - kept))
  // It stands for one file, so it is packed in the same way as that file would be from the disk.
  return { ...concatSources(parts), parts: undefined, patched: { base, patches } }
}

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
  locate?(offset: number, length: number): { file: string; offset: number } | undefined
  /** Set by `patchSource`, so that a writer can copy the base and write only the patches. */
  readonly patched?: { readonly base: Source; readonly patches: readonly Patch[] }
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

export function zeroSource(size: number): Source {
  return { size, readInto: (target) => void target.fill(0) }
}

export function sliceSource(source: Source, start: number, size: number): Source {
  requireRange(source, start, size)
  return {
    size,
    readInto: (target, offset) => source.readInto(target, start + offset),
    locate: (offset, length) => source.locate?.(start + offset, length),
  }
}

export function concatSources(parts: readonly Source[]): Source {
  let size = 0
  const placed = parts.map((part) => {
    size += part.size
    return { part, start: size - part.size, end: size }
  })
  const firstEndingAfter = (offset: number): number => {
    let [low, high] = [0, placed.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((placed[middle]?.end ?? size) > offset) high = middle
      else low = middle + 1
    }
    return low
  }
  return {
    size,
    locate(offset, length) {
      const first = placed[firstEndingAfter(offset)]
      const isInOnePart = first && offset + length <= first.end
      return isInOnePart ? first.part.locate?.(offset - first.start, length) : undefined
    },
    readInto(target, offset) {
      const stop = offset + target.length
      for (let index = firstEndingAfter(offset); ; index++) {
        const next = placed[index]
        if (!next || next.start >= stop) return
        const from = Math.max(offset, next.start)
        const to = Math.min(stop, next.end)
        if (to > from)
          next.part.readInto(target.subarray(from - offset, to - offset), from - next.start)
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
  return { ...concatSources(parts), patched: { base, patches } }
}

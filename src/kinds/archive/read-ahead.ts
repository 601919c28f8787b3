import { readBytes, type Source } from '../../core/source.js'

const windowBytes = 64 << 10

/** The same bytes, with small reads that follow one another served from one larger read. */
export function readAhead(source: Source): Source {
  let window: Buffer = Buffer.alloc(0)
  let start = 0
  return {
    size: source.size,
    readInto(target, offset) {
      if (target.length >= windowBytes) return source.readInto(target, offset)
      if (offset < start || offset + target.length > start + window.length) {
        window = readBytes(source, offset, Math.min(windowBytes, source.size - offset))
        start = offset
      }
      window.copy(target, 0, offset - start, offset - start + target.length)
    },
  }
}

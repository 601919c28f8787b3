import type { Context } from '../../core/context.js'
import { enforceExpansion } from '../../core/limits.js'
import type { Sink, Source } from '../../core/source.js'
import { readAhead } from '../archive/read-ahead.js'

/** One scratch file for all that an archive of `storedBytes` unpacks to. */
export class Spill {
  readonly #sink: Sink
  readonly #storedBytes: number
  #promisedBytes = 0
  #finished: Source | undefined

  constructor(context: Context, storedBytes: number) {
    this.#sink = context.scratch()
    this.#storedBytes = storedBytes
  }

  get size(): number {
    return this.#sink.size
  }

  /** Counts bytes that the archive says it holds, so that a bomb is refused before it is unpacked. */
  expect(bytes: number): void {
    this.#promisedBytes += bytes
    enforceExpansion(this.#storedBytes, this.#promisedBytes)
  }

  write(bytes: Uint8Array): void {
    enforceExpansion(this.#storedBytes, this.size + bytes.length)
    this.#sink.write(bytes)
  }

  /** The first read of any slice ends the writing. */
  slice(start: number, size: number): Source {
    return { size, readInto: (target, offset) => this.finish().readInto(target, start + offset) }
  }

  finish(): Source {
    this.#finished ??= readAhead(this.#sink.finish())
    return this.#finished
  }
}

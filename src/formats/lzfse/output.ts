import { damaged } from '../../core/error.js'

/** The plain bytes of an LZFSE stream, which every kind of block appends to. */
export class Output {
  readonly bytes: Uint8Array
  size = 0

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity)
  }

  /** Appends `length` bytes of `from`, which may be these very bytes and overlap the new ones. */
  copy(from: Uint8Array, start: number, length: number): void {
    const { bytes, size } = this
    if (start + length > from.length || size + length > bytes.length) {
      throw damaged('An LZFSE block runs past its end')
    }
    for (let index = 0; index < length; index++) bytes[size + index] = from[start + index] ?? 0
    this.size += length
  }

  repeat(distance: number, length: number): void {
    if (length === 0) return
    if (distance === 0 || distance > this.size) throw damaged('An LZFSE match points nowhere')
    this.copy(this.bytes, this.size - distance, length)
  }
}

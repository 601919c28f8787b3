declare module 'seek-bzip' {
  /** The block-by-block decoder behind the package's `decode`. */
  class Bunzip {
    constructor(
      input: { readByte(): number; read(target: Uint8Array, at: number, length: number): number },
      output: { writeByte(byte: number): void },
    )
    readonly reader: { read(bits: number): number }
    readonly streamCRC: number
    /** False at the end of the stream. */
    _init_block(): boolean
    _read_bunzip(): void
  }
  export = Bunzip
}

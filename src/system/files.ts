import { closeSync, ftruncateSync, openSync, readSync, statSync, writeSync } from 'node:fs'
import { MachsealError } from '../core/error.js'
import { enforceLimit, limits } from '../core/limits.js'
import type { Sink, Source } from '../core/source.js'
import { withIo } from './io-error.js'

export function inputChanged(path: string): MachsealError {
  return new MachsealError('input-changed', 'It changed while it was being read', {
    path,
    hint: 'Let the build finish, then run this again.',
  })
}

function withOpenFile<T>(path: string, use: (descriptor: number) => T): T {
  return withIo('read', path, () => {
    const descriptor = openSync(path, 'r')
    try {
      return use(descriptor)
    } finally {
      closeSync(descriptor)
    }
  })
}

/** Opens the file for each read, so any number of sources hold no descriptor between them. */
class FileSource implements Source {
  readonly file: string
  readonly size: number

  constructor(file: string, size: number) {
    this.file = file
    this.size = size
  }

  locate(offset: number): { file: string; offset: number } {
    return { file: this.file, offset }
  }

  readInto(target: Uint8Array, offset: number): void {
    withOpenFile(this.file, (descriptor) => {
      for (let done = 0; done < target.length; ) {
        const count = readSync(descriptor, target, done, target.length - done, offset + done)
        if (count === 0) throw inputChanged(this.file)
        done += count
      }
    })
  }
}

export function fileSource(path: string, size?: number): Source {
  return new FileSource(path, size ?? withIo('read', path, () => statSync(path).size))
}

/** A small file that the user names in an option. It may be a pipe, as in `<(command)`. */
export function readSettingsFile(path: string): Buffer {
  return withOpenFile(path, (descriptor) => {
    const bytes = Buffer.allocUnsafeSlow(limits.settingsBytes.most + 1)
    for (let size = 0; ; ) {
      const count = readSync(descriptor, bytes, size, bytes.length - size, null)
      if (count === 0) return Buffer.from(bytes.subarray(0, size))
      size += count
      enforceLimit('settingsBytes', size, path)
    }
  })
}

/** A sink over a file on disk. It holds a descriptor until it is finished or closed. */
export class FileSink implements Sink {
  size = 0
  readonly #path: string
  #descriptor: number | undefined

  /** `wx` makes a new file; `r+` writes into one that is there. */
  constructor(path: string, flags: 'wx' | 'r+' = 'wx') {
    this.#path = path
    this.#descriptor = withIo('write', path, () => openSync(path, flags, 0o600))
  }

  write(bytes: Uint8Array, offset: number = this.size): void {
    this.#use((descriptor) => {
      for (let done = 0; done < bytes.length; ) {
        done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done)
      }
    })
    this.size = Math.max(this.size, offset + bytes.length)
  }

  finish(size: number = this.size): Source {
    this.#use((descriptor) => ftruncateSync(descriptor, size))
    this.close()
    return fileSource(this.#path, size)
  }

  close(): void {
    const descriptor = this.#descriptor
    this.#descriptor = undefined
    if (descriptor !== undefined) withIo('write', this.#path, () => closeSync(descriptor))
  }

  #use(work: (descriptor: number) => void): void {
    const descriptor = this.#descriptor
    if (descriptor === undefined) throw new Error(`${this.#path} is no longer open`)
    withIo('write', this.#path, () => work(descriptor))
  }
}

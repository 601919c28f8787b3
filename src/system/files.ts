// Reads and writes single files, and turns failed system calls into errors for the user.

import {
  closeSync,
  existsSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { MachsealError } from '../core/error.js'
import { enforceLimit, limits } from '../core/limits.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import type { DiskPlace, Sink, Source } from '../core/source.js'

const explanations: Readonly<Record<string, readonly [problem: string, hint: Text]>> = {
  ENOENT: ['there is no such file or folder', 'Check the path and the working directory.'],
  ENOTDIR: ['a part of the path is not a folder', 'Check the path.'],
  EISDIR: ['it is a folder', 'Name a file.'],
  EACCES: ['permission is denied', 'Check the permissions of the file and of its folder.'],
  EPERM: [
    'it is not permitted',
    'Check the permissions of the file and of its folder. On Windows, close whatever has it open.',
  ],
  EROFS: ['the file system is read-only', phrase`Write elsewhere with ${flag('output')}.`],
  ENOSPC: ['the disk is full', 'Free some space there and in the temporary folder.'],
  EDQUOT: ['the disk quota is used up', 'Free some space there and in the temporary folder.'],
  EFBIG: [
    'it would be larger than a file may be there',
    'Raise the limit with `ulimit -f`, or use a disk that holds larger files.',
  ],
  ELOOP: ['its symlinks form a loop', 'Remove the loop.'],
  EMFILE: [
    'too many files are open',
    phrase`Raise the limit with \`ulimit -n\`, or lower ${flag('jobs')}.`,
  ],
  EEXIST: [
    'the name is taken',
    'If two names differ only in case or accents, use a disk that tells them apart, or an archive.',
  ],
  EBUSY: [
    'it is in use, or is a mount point',
    phrase`Close it, or write elsewhere with ${flag('output')}.`,
  ],
  EXDEV: [
    'it is on another file system than its folder',
    phrase`Write elsewhere with ${flag('output')}.`,
  ],
  ENAMETOOLONG: ['the name is too long', 'Check the path.'],
}

/** The code of a failed system call, such as `ENOENT`. Undefined for any other error. */
export function errnoOf(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error
    ? String(error.code)
    : undefined
}

/** Explains a failed system call to the user. Any other error is returned as it is. */
export function ioError(error: unknown, verb: 'read' | 'write', path: string): unknown {
  const errno = errnoOf(error)
  if (!errno) return error
  const [problem, hint] = explanations[errno] ?? [errno, 'Check the disk, and try again.']
  const code = errno === 'ENOENT' && verb === 'read' ? 'not-found' : 'io'
  return new MachsealError(code, `Cannot ${verb} it: ${problem}`, { path, hint, cause: error })
}

/** Runs `work`, and returns false if a system call in it failed. */
export function succeeds(work: () => unknown): boolean {
  try {
    work()
    return true
  } catch (error) {
    if (errnoOf(error)) return false
    throw error
  }
}

/** Runs `work`, and reports a failed system call in it as a failure to read or write `path`. */
export function withIo<T>(verb: 'read' | 'write', path: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw ioError(error, verb, path)
  }
}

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

/** Opens the file anew for each read, so that many sources cannot use up the file descriptors. */
class FileSource implements Source {
  readonly file: string
  readonly size: number

  constructor(file: string, size: number) {
    this.file = file
    this.size = size
  }

  locate(offset: number): DiskPlace {
    return { file: this.file, offset, whole: this }
  }

  readInto(target: Uint8Array, offset: number): void {
    try {
      withOpenFile(this.file, (descriptor) => {
        for (let done = 0; done < target.length; ) {
          const count = readSync(descriptor, target, done, target.length - done, offset + done)
          if (count === 0) throw inputChanged(this.file)
          done += count
        }
      })
    } catch (error) {
      // The file was there when its size was taken. It may be an input, or a scratch file.
      if (!(error instanceof MachsealError) || error.code !== 'not-found') throw error
      throw new MachsealError('input-changed', 'It was removed during the run', {
        path: this.file,
        hint: 'Run this again, while nothing else changes the input or clears the temporary folder.',
      })
    }
  }
}

export function fileSource(path: string, size?: number): Source {
  return new FileSource(path, size ?? withIo('read', path, () => statSync(path).size))
}

/** Reads a small file that the user names in an option. It may be a pipe, as in `<(command)`. */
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

  discard(): void {
    this.close()
    // If it cannot be removed now, it goes with the run's other scratch files.
    succeeds(() => rmSync(this.#path))
  }

  #use(work: (descriptor: number) => void): void {
    const descriptor = this.#descriptor
    if (descriptor === undefined) throw new Error(`${this.#path} is no longer open`)
    withIo('write', this.#path, () => work(descriptor))
  }
}

/** Makes a folder and its parents. It looks first, because Windows refuses to make a drive's root. */
export function makeFolder(path: string): void {
  if (existsSync(`${path}/`)) return
  if (dirname(path) !== path) makeFolder(dirname(path))
  // Node's recursive mkdir never returns where a folder that exists can hold no other, as in /proc.
  try {
    mkdirSync(path)
  } catch (error) {
    if (!existsSync(`${path}/`)) throw error
  }
}

function openNewFile(path: string, mode: number): number {
  withIo('write', path, () => makeFolder(dirname(path)))
  try {
    return openSync(path, 'wx', mode)
  } catch (error) {
    if (errnoOf(error) !== 'EEXIST') throw ioError(error, 'write', path)
    throw new MachsealError('io', 'It exists, and is never overwritten', {
      path,
      hint: phrase`Give ${flag('output')} the name of a new file.`,
    })
  }
}

/**
 * Writes a file only if nothing has that name, not even a symlink. Keys and the files kept beside
 * them are written this way, so that a mistyped name cannot destroy a key.
 */
export function writeNewFile(path: string, content: string | Uint8Array, mode: number): void {
  const descriptor = openNewFile(path, mode)
  try {
    writeFileSync(descriptor, content)
    fsyncSync(descriptor)
  } catch (error) {
    rmSync(path, { force: true })
    throw ioError(error, 'write', path)
  } finally {
    closeSync(descriptor)
  }
}

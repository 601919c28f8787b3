import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lchownSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmSync,
  type Stats,
} from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import type { Metadata } from '../../core/tree.js'
import { errnoOf, ioError, succeeds } from '../files.js'
import { onWindows } from '../windows.js'

/** What is at `path` itself, not what a symlink there leads to. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch (error) {
    if (errnoOf(error) === 'ENOTDIR') return undefined
    throw error
  }
}

export const NAME_MAX = 255

/** The topmost part of `path` that does not exist yet. Undefined if all of it does. */
export function firstMissing(path: string): string | undefined {
  if (existsSync(path) || dirname(path) === path) return undefined
  return firstMissing(dirname(path)) ?? path
}

/** Fails unless files can be made in the folder `path`, or `path` itself can be made. Writes nothing. */
export function requireWritable(path: string, label: string): void {
  const missing = firstMissing(path)
  const folder = missing === undefined ? path : dirname(missing)
  if (path.split(sep).some((name) => Buffer.byteLength(name) > NAME_MAX)) {
    throw new MachsealError('io', 'Cannot write it: the name is too long', {
      path: label,
      hint: 'Give it a shorter name.',
    })
  }
  try {
    // With the final slash, a file in the place of the folder fails too.
    accessSync(join(folder, sep), constants.W_OK | constants.X_OK)
  } catch (error) {
    throw unwritableFolder(error, folder)
  }
}

export function unwritableFolder(error: unknown, folder: string): unknown {
  if (!['EACCES', 'EPERM', 'EROFS'].includes(errnoOf(error) ?? '')) {
    return ioError(error, 'write', folder)
  }
  return new MachsealError('io', 'The folder is not writable, and new files are staged in it', {
    path: folder,
    hint: phrase`Make it writable, or write elsewhere with ${flag('output')}.`,
    cause: error,
  })
}

/** Only root may give a file away, but anyone may pass it to a group of their own. */
export function tryToOwn(path: string, owner: Metadata['owner']): void {
  if (!owner || succeeds(() => lchownSync(path, owner.uid, owner.gid))) return
  succeeds(() => lchownSync(path, -1, owner.gid))
}

/** Blocks the thread, for work that must not let a signal handler run in its middle. */
export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)
}

/** On Windows a virus scanner holds each new file open for a moment, which stops a rename. */
export function move(from: string, to: string): void {
  for (let wait = 10; onWindows && wait < 2000; wait *= 2) {
    if (succeeds(() => renameSync(from, to))) return
    pause(wait)
  }
  renameSync(from, to)
}

function makeFoldersWritable(path: string): void {
  if (!statOf(path)?.isDirectory()) return
  succeeds(() => chmodSync(path, 0o700))
  for (const name of readdirSync(path)) makeFoldersWritable(join(path, name))
}

export function removeAll(path: string): void {
  if (succeeds(() => rmSync(path, { recursive: true, force: true }))) return
  makeFoldersWritable(path)
  rmSync(path, { recursive: true, force: true, maxRetries: onWindows ? 5 : 0 })
}

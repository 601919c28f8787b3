import { constants, copyFileSync, statSync, writeFileSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { chunkBytes } from '../../core/chunks.js'
import { inputChanged } from '../files.js'
import { errnoOf } from '../io-error.js'
import { move } from './disk.js'

const flags = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE

/** Has the kernel copy files, ahead of need where it is told of them. */
export class Copier {
  readonly #folder: string
  // Node may have just four threads for files, DNS and signatures together.
  readonly #limit = pLimit(2)
  readonly #ahead = new Map<string, Promise<string>>()
  readonly #started: Promise<unknown>[] = []
  #stopped = false

  constructor(folder: string) {
    this.#folder = folder
  }

  start(file: string): void {
    if (this.#ahead.has(file)) return
    const path = join(this.#folder, `copy-${this.#started.length}`)
    const copy = this.#limit(async () => {
      if (!this.#stopped) await copyFile(file, path, flags)
      return path
    })
    this.#ahead.set(file, copy)
    // A failure matters only to whoever comes for the copy.
    this.#started.push(copy.catch(() => undefined))
  }

  /** Makes the new file `path`, with the bytes of `file`, which had `size` of them when read. */
  async copy(file: string, size: number, path: string): Promise<void> {
    if (size > chunkBytes) this.start(file)
    const ahead = this.#ahead.get(file)
    this.#ahead.delete(file)
    try {
      if (ahead) {
        // Claims the name, since a rename would replace a file whose name differs only in case.
        writeFileSync(path, '', { flag: 'wx' })
        move(await ahead, path)
      } else copyFileSync(file, path, flags)
    } catch (error) {
      throw errnoOf(error) === 'ENOENT' ? inputChanged(file) : error
    }
    if (statSync(path).size !== size) throw inputChanged(file)
  }

  /** Drops the copies that have not begun, and waits for the rest. */
  async stop(): Promise<void> {
    this.#stopped = true
    await Promise.all(this.#started)
  }
}

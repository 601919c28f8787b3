import { mkdtempSync, readdirSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Sink } from '../core/source.js'
import { FileSink } from './files.js'
import { succeeds, withIo } from './io-error.js'
import { isOwnerGone, ownerTag } from './owner.js'
import { removeAll } from './staging/disk.js'

const prefix = 'machseal-scratch-'

function removeFoldersOfKilledRuns(): void {
  try {
    for (const name of readdirSync(tmpdir())) {
      if (!name.startsWith(prefix) || !isOwnerGone(name.slice(prefix.length))) continue
      removeAll(join(tmpdir(), name))
    }
  } catch {
    // Another user's litter is theirs to remove.
  }
}

/** The temporary files of one run, in a private folder that is made on first need. */
export class Scratch {
  #folder: string | undefined
  readonly #sinks: FileSink[] = []

  create(): Sink {
    const sink = new FileSink(join(this.#root(), String(this.#sinks.length)))
    this.#sinks.push(sink)
    return sink
  }

  createFolder(): string {
    return withIo('write', tmpdir(), () =>
      realpathSync.native(mkdtempSync(join(this.#root(), 'folder-'))),
    )
  }

  #root(): string {
    if (this.#folder === undefined) {
      removeFoldersOfKilledRuns()
      const template = join(tmpdir(), `${prefix}${ownerTag()}-`)
      this.#folder = withIo('write', tmpdir(), () => mkdtempSync(template))
    }
    return this.#folder
  }

  remove(): void {
    for (const sink of this.#sinks.splice(0)) sink.close()
    const folder = this.#folder
    // A failure here must not hide the run's outcome. The next run clears what is left.
    if (folder !== undefined) succeeds(() => removeAll(folder))
    this.#folder = undefined
  }
}

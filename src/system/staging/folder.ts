// The staging folder of `Demo.app` is `.Demo.app.machseal-staging`, beside it. It holds:
//   owner-TAG   the mark of a run that holds the folder or asks for it
//   previous    the old destination, between the two renames that replace a bundle
//   anything else, which may be thrown away at any moment

import { lstatSync, mkdirSync, readdirSync, rmdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { toHex } from '../../core/bytes.js'
import { digest } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { errnoOf, makeFolder, succeeds, withIo } from '../files.js'
import { isOwnerGone, ownerTag } from '../run.js'
import { move, NAME_MAX, removeAll, statOf, unwritableFolder } from './disk.js'

const suffix = '.machseal-staging'
const markPrefix = 'owner-'

/** A search for inputs must skip staging folders, since they hold a run's half-written files. */
export function isStagingName(name: string): boolean {
  return name.startsWith('.') && name.endsWith(suffix)
}

/** The last name of `path` between `before` and `after`, or its digest if that would be too long. */
export function fittingName(path: string, before: string, after: string): string {
  const plain = before + basename(path) + after
  if (Buffer.byteLength(plain) <= NAME_MAX) return plain
  return before + toHex(digest('sha256', Buffer.from(basename(path)))) + after
}

function stagingName(path: string): string {
  return fittingName(path, '.', suffix)
}

/** The place for a destination's new files, and the lock on that destination. */
export class StagingFolder {
  readonly destination: string
  readonly path: string
  readonly previous: string
  readonly #mark = markPrefix + ownerTag()
  readonly #madeParents: string[] = []

  /** Takes the lock, and clears up after a run that was killed. `destination` is absolute. */
  constructor(destination: string, where: 'beside' | 'inside' = 'beside') {
    const parent = where === 'inside' ? destination : dirname(destination)
    this.destination = destination
    this.path = join(parent, stagingName(destination))
    this.previous = join(this.path, 'previous')
    withIo('write', destination, () => refuseDevice(destination))
    try {
      for (let folder = parent; !statOf(folder) && folder !== dirname(folder); ) {
        this.#madeParents.push(folder)
        folder = dirname(folder)
      }
      makeFolder(parent)
      this.#lock()
    } catch (error) {
      this.#removeEmptyParents()
      throw unwritableFolder(error, parent)
    }
    try {
      withIo('write', this.path, () => this.#clear())
    } catch (error) {
      this.#unlock()
      throw error
    }
  }

  /**
   * Extends the lock up and down: no other run may be writing a folder that holds the destination,
   * or anything within `input`. What killed runs left in there is cleared, or it would be shipped.
   */
  excludeNested(input?: string): void {
    for (let above = dirname(this.destination); above !== dirname(above); above = dirname(above)) {
      for (const parent of [above, dirname(above)]) {
        const path = join(parent, stagingName(above))
        if (this.#isHeldByAnother(path)) throw busy(above, path)
      }
    }
    if (input === undefined) return
    for (const path of stagingFoldersIn(input)) {
      if (path === this.path) continue
      if (this.#isHeldByAnother(path)) throw busy(input, path)
      new StagingFolder(join(dirname(path), basename(path).slice(1, -suffix.length))).release()
    }
  }

  release(): void {
    try {
      withIo('write', this.path, () => this.#clear())
    } finally {
      this.#unlock()
      this.#removeEmptyParents()
    }
  }

  // Each run leaves its mark and then looks for others. Of two that start together both may give
  // way, but both can never go on, and a kill at any point leaves nothing that blocks a later run.
  #lock(): void {
    try {
      mkdirSync(this.path, 0o700)
    } catch (error) {
      if (errnoOf(error) !== 'EEXIST') throw error
      if (!isOurFolder(this.path)) throw this.#busy()
    }
    try {
      mkdirSync(join(this.path, this.#mark))
    } catch (error) {
      succeeds(() => rmdirSync(this.path))
      throw ['EEXIST', 'ENOENT'].includes(errnoOf(error) ?? '') ? this.#busy() : error
    }
    if (!this.#hasOtherMark(this.path)) return
    this.#unlock()
    throw this.#busy()
  }

  #hasOtherMark(path: string): boolean {
    return readdirSync(path).some((name) => name !== this.#mark && isLiveMark(name))
  }

  #isHeldByAnother(path: string): boolean {
    let isHeld = false
    succeeds(() => {
      isHeld = isOurFolder(path) && this.#hasOtherMark(path)
    })
    return isHeld
  }

  #unlock(): void {
    succeeds(() => rmdirSync(join(this.path, this.#mark)))
    succeeds(() => rmdirSync(this.path))
  }

  #clear(): void {
    if (statOf(this.previous)) {
      // The old bundle is renamed before it is deleted, so that half a bundle is never taken for a
      // whole one.
      const isReplaced = statOf(this.destination) !== undefined
      move(
        this.previous,
        isReplaced ? join(this.path, `discarded-${ownerTag()}`) : this.destination,
      )
    }
    for (const name of readdirSync(this.path)) {
      if (!isLiveMark(name)) removeAll(join(this.path, name))
    }
  }

  #removeEmptyParents(): void {
    for (const folder of this.#madeParents) succeeds(() => rmdirSync(folder))
  }

  #busy(): MachsealError {
    return busy(this.destination, this.path)
  }
}

function busy(path: string, stagingFolder: string): MachsealError {
  return new MachsealError('busy', 'Another run is writing it', {
    path,
    hint: `Wait for that run. If there is none, remove ${stagingFolder}.`,
  })
}

/** What cannot be listed is left for whoever reads the input to report. */
function stagingFoldersIn(top: string): string[] {
  const found: string[] = []
  const folders = [top]
  for (const folder of folders) {
    succeeds(() => {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (!entry.isDirectory()) continue
        const list = isStagingName(entry.name) ? found : folders
        list.push(join(folder, entry.name))
      }
    })
  }
  return found
}

function isLiveMark(name: string): boolean {
  return name.startsWith(markPrefix) && !isOwnerGone(name.slice(markPrefix.length))
}

function isOurFolder(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  return stats?.isDirectory() === true && stats.uid === (process.geteuid?.() ?? stats.uid)
}

function refuseDevice(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats || stats.isFile() || stats.isDirectory()) return
  throw new MachsealError('unsupported', 'It is a device, pipe or socket', {
    path,
    hint: 'Name a file to write.',
  })
}

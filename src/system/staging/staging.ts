import { chmodSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { MachsealError } from '../../core/error.js'
import type { Source } from '../../core/source.js'
import type { Change, Tree } from '../../core/tree.js'
import { withIo } from '../files.js'
import { makeReplaceable } from '../windows.js'
import {
  type CommitStep,
  commitSteps,
  prepareAdditions,
  prepareChanges,
  prepareWhole,
} from './commit.js'
import { move, pause, statOf, tryToOwn } from './disk.js'
import { StagingFolder } from './folder.js'
import { Copier, isWorthPatching, type WriteJob } from './write.js'

const mostLockTries = 250

export interface Staging {
  /** Throws `busy` if another run writes around the destination, or within `input`. */
  excludeNested(input?: string): void
  /** Starts kernel copies of large files that are about to be patched, while the caller hashes. */
  precopy(sources: readonly Source[]): void
  /**
   * Writes every new file into the staging folder, and touches nothing else. `tree` holds the
   * result at the top entry `name`. With `changes`, only those are written, and the destination is
   * the real path of the input. Without, the whole item replaces whatever is at the destination.
   */
  prepare(item: { tree: Tree; name: string; changes?: readonly Change[] }): Promise<void>
  /**
   * As `prepare`, but all of `tree` is added to the destination, a folder that is staged `inside`.
   * Nothing is replaced.
   */
  prepareAdditions(tree: Tree): Promise<void>
  /** Renames the prepared files in, with those of `others`: all of them, or none. */
  commit(others?: readonly Staging[]): void
  /** Hands the prepared files over to a commit. */
  take(): { steps: readonly CommitStep[]; folder: StagingFolder }
}

/**
 * Holds the lock on `destination` while `work` runs. Only `commit` changes the destination. A plain
 * folder that is edited in place is staged `inside`, since it may be a mount point.
 */
export async function withStaging<T>(
  destination: string,
  signal: AbortSignal,
  work: (staging: Staging) => Promise<T>,
  where: 'beside' | 'inside' = 'beside',
): Promise<T> {
  signal.throwIfAborted()
  const folder = new StagingFolder(resolve(destination), where)
  const copier = new Copier(folder.path)
  const ended = new AbortController()
  let preparing: Promise<CommitStep[]> | undefined
  let steps: CommitStep[] | undefined

  async function prepareWith(
    tree: Tree,
    write: (job: WriteJob) => Promise<CommitStep[]>,
  ): Promise<void> {
    if (preparing) throw new Error('A staging folder is prepared only once')
    preparing = write({ tree, folder, copier, signal: AbortSignal.any([signal, ended.signal]) })
    steps = await preparing
  }
  function take(): { steps: readonly CommitStep[]; folder: StagingFolder } {
    if (!steps) throw new Error('Nothing is prepared')
    return { steps: steps.splice(0), folder }
  }
  try {
    return await work({
      excludeNested: (input) => folder.excludeNested(input),
      precopy(sources) {
        for (const source of sources) {
          const { file, size } = source.patched?.base ?? source
          if (file !== undefined && isWorthPatching(size)) copier.start(file)
        }
      },
      prepare: ({ tree, name, changes }) =>
        prepareWith(tree, (job) =>
          changes ? prepareChanges(job, name, changes) : prepareWhole(job, name),
        ),
      prepareAdditions: (tree) => prepareWith(tree, prepareAdditions),
      commit(others = []) {
        signal.throwIfAborted()
        commitSteps([take(), ...others.map((other) => other.take())])
      },
      take,
    })
  } finally {
    ended.abort()
    await preparing?.catch(() => undefined)

    await copier.stop()
    folder.release()
  }
}

/** Another run holds the lock on a small file only for as long as it takes to write it. */
function lockSmallFile(path: string): StagingFolder {
  for (let tries = 1; ; tries++) {
    try {
      return new StagingFolder(resolve(path))
    } catch (error) {
      const isBusy = error instanceof MachsealError && error.code === 'busy'
      if (!isBusy || tries === mostLockTries) throw error
      // Two runs that ask at the same moment both give way, so each waits for a different time.
      pause(Math.random() * 40)
    }
  }
}

/**
 * Whatever happens, `path` holds either its old bytes or all of the new ones. A function is called
 * for them while the lock is held, so it can read the file and lose nothing that another run wrote.
 */
export function writeFileWhole(path: string, content: Uint8Array | (() => Uint8Array)): void {
  const folder = lockSmallFile(path)
  try {
    const bytes = typeof content === 'function' ? content() : content
    withIo('write', path, () => {
      const staged = join(folder.path, 'new')
      const old = statOf(path)
      writeFileSync(staged, bytes, { flush: true })
      tryToOwn(staged, old)
      if (old?.isFile()) chmodSync(staged, old.mode)
      if (old?.isFile()) makeReplaceable(path)
      move(staged, path)
    })
  } finally {
    folder.release()
  }
}

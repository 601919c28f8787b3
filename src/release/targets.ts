// Where each result goes, and the one way that it gets there.

import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import type { Reach } from '../kinds/discover.js'
import type { Edits } from '../kinds/edits.js'
import { type Staging, withStaging } from '../system/staging/staging.js'
import { assertUnchanged } from '../system/unchanged.js'
import { onWindows, withSlashes } from '../system/windows.js'
import { ancestorsOf, type Input, isSearchedFolder, type OpenInput, openInput } from './inputs.js'

export interface Target {
  readonly input: Input
  /** The input itself, when the work is in place. */
  readonly output: Input
}

export interface StagedTarget {
  readonly input: OpenInput
  readonly output: Input
  readonly staging: Staging
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

/** Stricter than for inputs, since a bundle is replaced whole: a stray Info.plist is not enough. */
function isPlainFolder(path: string): boolean {
  const isBundle =
    hasBundleExtension(resolve(path)) || existsSync(join(path, 'Contents', 'Info.plist'))
  return isFolder(path) && !isBundle
}

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  // A drive that is not there has no parent. Writing to it will say so.
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path))
}

/** The usual disks of Windows and macOS take names that differ only in case for one. */
function asDiskSeesIt(path: string): string {
  if (process.platform === 'darwin') return path.normalize('NFD').toLowerCase()
  return onWindows ? path.toLowerCase() : path
}

export function outputAt(path: string): Input {
  return { label: withSlashes(path), path: realPath(resolve(path)) }
}

export function targetsOf(
  inputs: readonly Input[],
  output: string | undefined,
  manyResults = false,
): Target[] {
  if (output === undefined) return inputs.map((input) => ({ input, output: input }))
  const isIntoFolder =
    manyResults || inputs.length > 1 || /[\\/]$/.test(output) || isPlainFolder(output)
  const targets = inputs.map((input) => ({
    input,
    output: outputAt(isIntoFolder ? join(output, basename(resolve(input.label))) : output),
  }))
  requireSafeOutputs(targets)
  return targets
}

/** No result may take the place of another, of someone else's input, or of a plain folder. */
export function requireSafeOutputs(targets: readonly Target[]): void {
  const inputs = new Set(targets.map(({ input }) => input.path))
  const holdingInputs = new Set([...inputs].flatMap(ancestorsOf))
  const taken = new Set<string>()
  for (const { input, output } of targets) {
    const refuse = (message: string): never => {
      throw new MachsealError('usage', message, {
        path: output.label,
        hint: 'Choose another --output.',
      })
    }
    // What exists has its one true spelling already.
    const key = existsSync(output.path) ? output.path : asDiskSeesIt(output.path)
    if (taken.has(key)) refuse('Two results would have this path')
    taken.add(key)
    if (output.path === input.path) continue
    const overlaps =
      holdingInputs.has(output.path) ||
      [output.path, ...ancestorsOf(output.path)].some((path) => inputs.has(path))
    if (overlaps) refuse('The output would replace an input, or lie inside one')
    if (isPlainFolder(output.path)) refuse('The output is a plain folder, which is never replaced')
    if (!isFolder(input.path)) requireNoFolderAt(output)
  }
}

export function requireNoFolderAt({ path, label }: Input): void {
  if (!isFolder(path)) return
  throw new MachsealError('usage', 'The result is a file, and cannot replace this folder', {
    path: label,
    hint: 'Choose another --output.',
  })
}

/** Locks every output before its input is read, so that two runs cannot mix their results. */
export async function withStagedTargets<T>(
  targets: readonly Target[],
  context: Context,
  work: (staged: readonly StagedTarget[]) => Promise<T>,
  reach?: Reach,
): Promise<T> {
  const staged: StagedTarget[] = []
  const stageNext = async (): Promise<T> => {
    const target = targets[staged.length]
    if (!target) return work(staged)
    const { input, output } = target
    if (hasBundleExtension(input.path) && !hasBundleExtension(output.path)) {
      const message = `${output.label} will be the bundle itself. To write into a folder, end --output with /`
      context.report({ type: 'notice', message })
    }
    const enter = async (staging: Staging): Promise<T> => {
      staging.excludeNested(input.path)
      staged.push({ input: await openInput(input, context, reach), output, staging })
      return stageNext()
    }
    const isSearched = input.path === output.path && isSearchedFolder(input)
    return withStaging(output.path, context.signal, enter, isSearched ? 'inside' : 'beside')
  }
  return stageNext()
}

/** Nothing is renamed in until every result is written out. */
export async function commitEdits(staged: readonly StagedTarget[], edits: Edits): Promise<void> {
  for (const { input, output, staging } of staged) {
    const tree = edits.draftOf(input.tree)
    const changes = output.path === input.path ? tree.changes() : undefined
    await staging.prepare({ tree, name: input.tree.name, changes })
  }
  for (const { input } of staged) assertUnchanged(input.tree)
  const [first, ...others] = staged.map(({ staging }) => staging)
  first?.commit(others)
}

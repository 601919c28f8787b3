// How artifacts come from the user's disk and get back to it: all together, or not at all.

import { dirname, join, resolve } from 'node:path'
import { yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Source } from '../core/source.js'
import { parentOf } from '../core/tree.js'
import { signatureFolder } from '../formats/seal/rules.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import { type Code, executablePath, isSignable } from '../kinds/code.js'
import { assertUnchanged, type DiskTree, diskTree } from '../system/disk-tree.js'
import { firstMissing, requireWritable } from '../system/staging/disk.js'
import { fittingName, isStagingName } from '../system/staging/folder.js'
import { type Staging, withStaging } from '../system/staging/staging.js'
import { Artifact } from './artifact.js'
import { requireReplaceable } from './earlier-results.js'
import { type Input, isSearchedFolder, type Location, pendingSuffix } from './inputs.js'
import {
  isInPlace,
  type OutputOptions,
  realPath,
  requireSeparateOutputs,
  type Target,
} from './outputs.js'

/** Reads a plan's inputs from the disk, and writes its results there. */
export interface Placer {
  /** The artifact for a target that is no distributable, filled with its input. */
  open(target: Target): Artifact
  /** Locks one more output, whose name only planning could tell. It may overlap nothing else. */
  reserve(target: Target): Promise<void>
  /** Starts kernel copies of large files that are about to be patched, while they are hashed. */
  precopy(artifact: Artifact, sources: readonly Source[]): void
  /** Nothing is renamed in until every artifact is written out. */
  place(
    artifacts: readonly Artifact[],
    options?: { readonly despiteSignal?: boolean },
  ): Promise<void>
  /** True once `place` has been called, which it can be only once. */
  hasBegun(): boolean
}

export interface PlacerOptions extends OutputOptions {
  readonly dryRun?: boolean
  readonly bundleId?: string
  /** Every result is an input that stays as it is, so nothing is locked or placed. */
  readonly placesNothing?: boolean
}

/** A plain folder that is changed in place may be a mount point, or have a parent that is not ours. */
function isChangedInside(target: Target): boolean {
  return isInPlace(target) && isSearchedFolder(target.input)
}

/** Where the signed bytes of a target wait for the notary. */
export function pendingFolderOf(target: Target): Location {
  const { label, path } = target.output
  const name = fittingName(path, '', pendingSuffix)
  const up = isChangedInside(target) ? '.' : '..'
  return { label: join(label, up, name).replaceAll('\\', '/'), path: join(path, up, name) }
}

/** Receipts, staging and pending folders may lie inside an input, and are left out when it is listed. */
export function ownFileTest(
  receipt: string | undefined,
  cwd: string,
): (folder: string, name: string) => boolean {
  const path = receipt === undefined ? undefined : realPath(resolve(cwd, receipt))
  const top = path && (firstMissing(path) ?? path)
  return (folder, name) =>
    isStagingName(name) ||
    name.endsWith(pendingSuffix) ||
    (top !== undefined && join(folder, name) === top)
}

/**
 * Locks every output while `work` runs. That comes before any input is read, so that two runs
 * cannot mix their results. A dry run takes no lock, since that would write.
 */
export async function withPlacer<T>(
  targets: readonly Target[],
  options: PlacerOptions,
  context: Context,
  work: (placer: Placer) => Promise<T>,
): Promise<T> {
  const { dryRun, receipt, bundleId, placesNothing } = options
  const reserved = [...targets]
  const stagings = new Map<Target, Staging>()
  const unlocks: (() => Promise<void>)[] = []
  const searched = new Set<Input>()
  const stopWriting = new AbortController()
  let hasBegun = false

  if (receipt) requireNotInBundle(realPath(resolve(context.cwd, receipt)), receipt, targets)
  const isOurs = ownFileTest(receipt, context.cwd)

  const placer: Placer = {
    open(target) {
      const artifact = new Artifact(target)
      const { path, build } = target.input
      if (build) {
        artifact.fill(build.files)
        artifact.sources.push(...build.sources)
      } else artifact.fillFromDisk(diskTree(path, isOurs))
      if (path === target.output.path) return artifact
      requireReplaceable(target, artifact.files, bundleId)
      if (
        hasBundleExtension(build ? target.input.name : path) &&
        !hasBundleExtension(target.output.path)
      ) {
        const message = phrase`${target.output.label} will be the bundle itself. To write into a folder, end ${flag('output')} with /`
        context.report({ type: 'notice', message })
      }
      return artifact
    },
    async reserve(target) {
      reserved.push(target)
      requireSeparateOutputs(reserved, options, context.cwd)
      requirePlace(target, dryRun)
      if (!dryRun) await lock(target)
    },
    precopy: ({ target }, sources) => stagings.get(target)?.precopy(sources),
    hasBegun: () => hasBegun,
    async place(artifacts, { despiteSignal = false } = {}) {
      hasBegun = true
      if (placesNothing) return
      const { signal } = despiteSignal ? stopWriting : context
      signal.addEventListener('abort', () => stopWriting.abort(signal.reason))
      const prepared: Staging[] = []
      await yieldToEventLoop(signal)
      for (const artifact of artifacts) {
        if (artifact.target.packedInto) await lock(artifact.target)
        const staging = stagings.get(artifact.target)
        if (!staging) throw new Error(`${artifact.label} is not locked`)
        await staging.prepare({
          ...artifact.files,
          changes: artifact.changesAt(artifact.target.output.path),
        })
        prepared.push(staging)
      }
      await requireUnchanged(artifacts, { ...context, signal })
      // This is the last moment at which a signal can stop the run with nothing changed.
      await yieldToEventLoop(signal)
      const [first, ...others] = prepared
      first?.commit(others)
    },
  }

  function lock(target: Target): Promise<void> {
    return new Promise((onLocked, onFailure) => {
      const hold = (staging: Staging): Promise<void> => {
        // An input with several results is searched once, for the first of them.
        staging.excludeNested(searched.has(target.input) ? undefined : target.input.path)
        searched.add(target.input)
        stagings.set(target, staging)
        onLocked()
        return new Promise((release) => {
          unlocks.push(() => {
            release()
            return held
          })
        })
      }
      const where = isChangedInside(target) ? 'inside' : 'beside'
      const held = withStaging(target.output.path, stopWriting.signal, hold, where)
      held.catch(onFailure)
    })
  }

  context.signal.throwIfAborted()
  if (placesNothing) return work(placer)
  for (const target of targets) requirePlace(target, dryRun)
  try {
    // What is only packed is guarded by the lock of its distributable, and gets no folder unasked.
    for (const target of dryRun ? [] : targets) if (!target.packedInto) await lock(target)
    return await work(placer)
  } finally {
    await unlockAll(unlocks)
  }
}

/** The last lock goes first, since the first may have made the folder that the others lie in. */
async function unlockAll(unlocks: readonly (() => Promise<void>)[]): Promise<void> {
  const errors: unknown[] = []
  for (const unlock of unlocks.toReversed()) await unlock().catch((error) => errors.push(error))
  if (errors.length > 0) throw errors[0]
}

/** Taking the lock shows whether a place can be written. A dry run has to ask instead. */
function requirePlace(target: Target, dryRun: boolean | undefined): void {
  const { path, label } = target.output
  if (firstMissing(path) !== undefined) requireWritable(path, label)
  else if (dryRun) requireWritable(isChangedInside(target) ? path : dirname(path), label)
}

/** Fails if any file that the artifacts were made from has changed since it was listed. */
export async function requireUnchanged(
  artifacts: readonly Artifact[],
  context: Context,
): Promise<void> {
  const whole = new Set<DiskTree>()
  for (const artifact of artifacts) {
    if (!artifact.notarization || !isChangedInside(artifact.target)) {
      for (const tree of artifact.sources) whole.add(tree)
      continue
    }
    // While the notary works, a log or another build may well be written beside the code.
    const codes = await artifact.codes(context)
    const tops = new Set(codes.map(({ path }) => path))
    const isCode = (path: string): boolean =>
      path !== '' && (tops.has(path) || isCode(parentOf(path)))
    for (const tree of artifact.sources) assertUnchanged(tree, isCode)
  }
  for (const tree of whole) assertUnchanged(tree)
}

/**
 * The receipt is written after the bundle is sealed, so inside a bundle it would break the seal.
 */
function requireNotInBundle(path: string, label: string, targets: readonly Target[]): void {
  const holder = targets.find(({ input }) => path.startsWith(join(input.path, '/')))
  if (!holder) return
  const folders = path.slice(holder.input.path.length).split(/[\\/]/).slice(0, -1)
  if (isSearchedFolder(holder.input) && !folders.some(hasBundleExtension)) return
  throw new MachsealError('usage', 'The receipt would lie inside a bundle, and break its seal', {
    path: label,
    hint: phrase`Choose another ${flag('receipt')}.`,
  })
}

/** Fails unless the files that signing or stapling `codes` will change can be replaced on disk. */
export function requireChangeable(artifact: Artifact, codes: readonly Code[]): void {
  const { files, target } = artifact
  if (!artifact.changesAt(target.output.path)) return
  const folders = new Set(
    codes
      .filter(({ tree }) => tree === files.tree)
      .flatMap((code) => [
        parentOf(isSignable(code) ? executablePath(code) : code.path),
        ...(code.kind === 'bundle'
          ? [code.layout.root, `${code.layout.root}/${signatureFolder}`]
          : []),
      ]),
  )
  for (const folder of folders) {
    const path = join(dirname(target.output.path), folder)
    requireWritable(path, path)
  }
}

// What a run keeps on disk so that a submission can be resumed. The notary's verdict is for the
// very bytes that were signed, and signing again may give others.
//
// Signed bytes that may not take their place yet wait in a folder beside it:
//   Demo.app.machseal-pending/Demo.app       the artifact; of a plain folder in place, only its code
//   Demo.app.machseal-pending/pending.json   its submission, and a digest of what it is to replace
//   Demo.dmg.machseal-pending/contents.zip   what was signed only to be packed into Demo.dmg
import { existsSync, rmdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import type { Context } from '../core/context.js'
import { draftOfFile } from '../core/draft.js'
import { MachsealError } from '../core/error.js'
import { shellWord } from '../core/shell-word.js'
import { fileAt } from '../core/tree.js'
import type { TreeItem } from '../kinds/item.js'
import { openZip } from '../kinds/zip/reader.js'
import { writeZip } from '../kinds/zip/writer.js'
import { readSettingsFile } from '../system/files.js'
import { succeeds, withIo } from '../system/io-error.js'
import { readJson } from '../system/replies.js'
import { removeAll } from '../system/staging/disk.js'
import { withStaging, writeFileWhole } from '../system/staging/staging.js'
import { assertUnchanged } from '../system/unchanged.js'
import type { Artifact } from './artifact.js'
import { codeAt, holdsRelease } from './earlier-results.js'
import { contentDigest } from './fingerprints.js'
import type { Location } from './inputs.js'
import { isInPlace } from './outputs.js'
import { pendingFolderOf, withPlacer } from './placing.js'
import type { RunOptions } from './runner.js'
import { onlyCode } from './upload.js'

const noteFile = v.object({ submissionId: v.string(), replaces: v.string() })

export function pendingCopyOf({ target, isIntermediate }: Artifact): Location {
  const { label, path } = pendingFolderOf(target)
  const name = isIntermediate ? 'contents.zip' : basename(target.output.path)
  return { label: `${label}/${name}`, path: join(path, name) }
}

function notePath({ target }: Artifact): string {
  return join(pendingFolderOf(target).path, 'pending.json')
}

function liesInPendingFolder(artifact: Artifact): boolean {
  const { signedAt } = artifact
  return typeof signedAt === 'object' && signedAt.path === pendingCopyOf(artifact).path
}

/** A digest of the code that lies at the artifact's output now. */
async function outputDigest({ target }: Artifact, context: Context): Promise<string> {
  const found = await codeAt(target.output, context)
  return found
    ? contentDigest({ ...found, tree: onlyCode(found.tree, found.codes) }, context.signal)
    : ''
}

/**
 * The submission that the artifact's pending copy waits for. Undefined if there is no such copy,
 * or if the output has changed since, because the copy would then replace something newer.
 */
export async function pendingSubmissionOf(
  artifact: Artifact,
  context: Context,
): Promise<string | undefined> {
  const needed = [notePath(artifact), pendingCopyOf(artifact).path, artifact.target.output.path]
  if (!needed.every((path) => existsSync(path))) return undefined
  const note = readJson(noteFile, readSettingsFile(notePath(artifact)))
  return note && note.replaces === (await outputDigest(artifact, context))
    ? note.submissionId
    : undefined
}

/** The files of an intermediate artifact, out of the zip that `savePendingCopy` put them in. */
export async function unzipped({ tree, name }: TreeItem, context: Context): Promise<TreeItem> {
  const file = fileAt(tree, name)
  const inside = file && (await openZip(file.content, context)).tree
  const [top] = inside?.list('').keys() ?? []
  return inside && top !== undefined ? { tree: inside, name: top } : { tree, name }
}

async function savePendingCopy(artifact: Artifact, context: Context): Promise<void> {
  const copy = pendingCopyOf(artifact)
  let { tree, name } = artifact.item
  if (artifact.isIntermediate) {
    // This disk may not hold its names, links or modes.
    tree = draftOfFile(name, { content: await writeZip(tree, context, { level: 1 }) })
  } else if (isInPlace(artifact.target)) tree = onlyCode(tree, await artifact.codes(context))
  await withStaging(copy.path, context.signal, async (staging) => {
    await staging.prepare({ tree, name })
    for (const source of artifact.sources) assertUnchanged(source)
    withIo('write', copy.label, () => removeAll(notePath(artifact)))
    staging.commit()
  })
  artifact.signedAt = copy
}

/** With a receipt, even a run that is killed can be resumed. */
export async function saveBeforeUpload(
  artifacts: readonly Artifact[],
  context: Context,
): Promise<void> {
  for (const artifact of artifacts) {
    if (artifact.signedAt === 'memory') await savePendingCopy(artifact, context)
  }
}

function removePendingFolder({ target }: Artifact): void {
  succeeds(() => removeAll(pendingFolderOf(target).path))
}

/**
 * Once the results are placed, nothing is pending. After a failure, a copy stays only if the notary
 * has it and has not refused it, so that the next run need not upload it again.
 */
export function clearPending(
  artifacts: readonly Artifact[],
  arePlaced: boolean,
  context: Context,
): void {
  for (const artifact of artifacts) {
    if (arePlaced) removePendingFolder(artifact)
    else if (!liesInPendingFolder(artifact)) continue
    else if (isAtNotary(artifact)) {
      const message = `The signed ${artifact.label} is kept in ${pendingCopyOf(artifact).label}, so that the next run need not upload it again`
      context.report({ type: 'info', message })
    } else {
      succeeds(() => {
        for (const path of [notePath(artifact), pendingCopyOf(artifact).path]) removeAll(path)
        rmdirSync(pendingFolderOf(artifact.target).path)
      })
    }
  }
}

function isAtNotary({ notarization }: Artifact): boolean {
  return notarization?.stage === 'live' || notarization?.stage === 'stapled'
}

/** What a run that was stopped has left on disk, and how the user can go on. */
export interface ResumeAdvice {
  readonly outputs?: readonly string[]
  /** Where it is, and how to go on. */
  readonly hint: string
}

/**
 * For a run that ends early. If a submission is live, this places all that is signed, but beside a
 * finished release and never over it. If none is, it resolves to undefined and places nothing.
 */
export async function keepForResuming(
  submitted: readonly Artifact[],
  results: readonly Artifact[],
  options: RunOptions,
  outer: Context,
): Promise<ResumeAdvice | undefined> {
  const isLive = ({ notarization, isIntermediate }: Artifact): boolean =>
    notarization?.stage === 'live' && (!isIntermediate || options.receipt !== undefined)
  // The submissions of a rehearsal end with its stand-ins.
  if (options.rehearse || !submitted.some(isLive)) return void clearPending(submitted, false, outer)
  // The run's own signal may be the reason that it ends.
  const context = { ...outer, signal: new AbortController().signal }
  const signed = results.filter(
    ({ signedAt, notarization }) => signedAt && notarization?.stage !== 'failed',
  )
  try {
    await placeUnfinished(signed, options, context)
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    return {
      hint: `The signed files could not be kept. ${error.path ?? 'The output'}: ${error.message}. Run the command again.`,
    }
  }
  const outputs = signed.flatMap(({ signedAt }) =>
    typeof signedAt === 'object' ? signedAt.label : [],
  )
  return { outputs, hint: resumeHint(results, options) }
}

async function placeUnfinished(
  artifacts: readonly Artifact[],
  options: RunOptions,
  context: Context,
): Promise<void> {
  const free: Artifact[] = []
  for (const artifact of artifacts) {
    if (artifact.signedAt !== 'memory' && !liesInPendingFolder(artifact)) continue
    if (!(await holdsRelease(artifact.target, context))) {
      free.push(artifact)
      continue
    }
    if (artifact.signedAt === 'memory') await savePendingCopy(artifact, context)
    const submissionId = artifact.notarization?.submission.id
    if (submissionId === undefined) continue
    const note = { submissionId, replaces: await outputDigest(artifact, context) }
    writeFileWhole(notePath(artifact), Buffer.from(`${JSON.stringify(note, undefined, 2)}\n`))
  }
  const targets = free.map(({ target }) => target)
  await withPlacer(targets, options, context, (placer) => placer.place(free))
  for (const artifact of free) {
    artifact.signedAt = artifact.target.output
    removePendingFolder(artifact)
  }
}

function resumeHint(results: readonly Artifact[], { receipt }: RunOptions): string {
  const commands = results.flatMap((artifact) => {
    const {
      notarization,
      signedAt,
      target: { input, output, format },
    } = artifact
    const isAtOutput = typeof signedAt === 'object' && signedAt.path === output.path
    if (!isAtNotary(artifact) || (isAtOutput && notarization?.stage === 'stapled')) return []
    const isAtInput = !format && !isAtOutput && !liesInPendingFolder(artifact)
    const paths = isAtInput
      ? `${shellWord(input.label)} --output ${shellWord(output.label)}`
      : shellWord(output.label)
    return `machseal notarize ${paths} --submission ${notarization?.submission.id}`
  })
  const lead =
    receipt === undefined ? 'Go on later, with no new upload' : 'Run the same command again, or'
  const remarks = results.flatMap((artifact) => {
    const { label, signedAt, notarization, target } = artifact
    const beside = `${target.output.label} is an earlier release, and stays. The new one waits in ${pendingCopyOf(artifact).label}.`
    if (!signedAt) return `${label} is not made yet, and needs another run of release.`
    const isUnsent = notarization ? !isAtNotary(artifact) : target.format !== 'zip'
    return [
      ...(liesInPendingFolder(artifact) ? [beside] : []),
      ...(isUnsent ? [`${label} was not uploaded, and must be submitted again.`] : []),
    ]
  })
  return [
    commands.length > 0 ? `${lead}: ${commands.join('; ')}` : 'Run the same command again.',
    ...remarks,
  ].join('\n')
}

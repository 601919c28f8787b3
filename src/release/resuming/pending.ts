// What a run keeps on disk so that a submission can be resumed. The notary's verdict is for the
// very bytes that were signed, and signing again may give others.
//
// Signed bytes that may not take their place yet wait in a folder beside it:
//   Demo.app.machseal-pending/Demo.app       the artifact; of a plain folder in place, only its code
//   Demo.app.machseal-pending/pending.json   its submission, and a digest of what it is to replace
//   Demo.dmg.machseal-pending/contents.zip   what was signed only to be packed into Demo.dmg
//   Demo.dmg.contents.machseal-pending/      the signed input, if Demo.dmg is the only output

import { existsSync, rmdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { Draft, draftOfFile } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import { flag, joinTexts, phrase, type Text } from '../../core/phrase.js'
import { shellWord } from '../../core/text.js'
import { fileAt } from '../../core/tree.js'
import { ticketPath } from '../../kinds/bundle/kind.js'
import type { TreeItem } from '../../kinds/item.js'
import { openZip } from '../../kinds/zip/reader.js'
import { writeZip } from '../../kinds/zip/writer.js'
import { readSettingsFile, succeeds, withIo } from '../../system/files.js'
import { readJson } from '../../system/replies.js'
import { removeAll } from '../../system/staging/disk.js'
import { withStaging, writeFileWhole } from '../../system/staging/staging.js'
import { Artifact } from '../artifact.js'
import { codeAt, holdsRelease } from '../earlier-results.js'
import { inputAt, type Location, pendingSuffix } from '../inputs.js'
import { isInPlace, realPath } from '../outputs.js'
import { type Placer, pendingFolderOf, requireUnchanged } from '../placing.js'
import type { RunOptions } from '../runner.js'
import { onlyCode } from '../upload.js'
import { contentDigest } from './fingerprints.js'

const noteFile = v.object({ submissionId: v.optional(v.string()), replaces: v.string() })
type Note = v.InferOutput<typeof noteFile>

export function pendingCopyOf({ target, isIntermediate }: Artifact): Location {
  const { label, path } = pendingFolderOf(target)
  const name = isIntermediate ? 'contents.zip' : basename(target.output.path)
  return { label: `${label}/${name}`, path: join(path, name) }
}

function notePath({ target }: Artifact): string {
  return join(pendingFolderOf(target).path, 'pending.json')
}

function isOnlyInMemory({ isSigned, signedLocation }: Artifact): boolean {
  return isSigned && !signedLocation
}

function liesInPendingFolder(artifact: Artifact): boolean {
  return artifact.signedLocation?.path === pendingCopyOf(artifact).path
}

/** A digest of the code that lies at the artifact's output now. Stapling an app again keeps it. */
async function outputDigest({ target }: Artifact, context: Context): Promise<string> {
  const found = await codeAt(target.output, context)
  if (!found) return ''
  const tree = new Draft(onlyCode(found.tree, found.codes))
  for (const path of found.codes.flatMap((code) => ticketPath(code) ?? [])) tree.remove(path)
  return contentDigest({ tree, name: found.name }, context.signal)
}

/**
 * The submission that the artifact's pending copy waits for. Undefined if there is no such copy,
 * or if the output has changed since, because the copy would then replace something newer.
 */
export async function pendingSubmissionOf(
  artifact: Artifact,
  context: Context,
): Promise<string | undefined> {
  const note = existsSync(pendingCopyOf(artifact).path) ? readNote(artifact) : undefined
  if (!note || note.replaces !== (await outputDigest(artifact, context))) return undefined
  return note.submissionId
}

function readNote(artifact: Artifact): Note | undefined {
  const path = notePath(artifact)
  return existsSync(path) ? readJson(noteFile, readSettingsFile(path)) : undefined
}

function writeNote(artifact: Artifact, note: Note): void {
  writeFileWhole(notePath(artifact), Buffer.from(`${JSON.stringify(note, undefined, 2)}\n`))
}

/** Lets `--submission` find the artifact's pending copy, if it has one. */
export function noteSubmission(artifact: Artifact, submissionId: string): void {
  const note =
    liesInPendingFolder(artifact) && !artifact.isIntermediate ? readNote(artifact) : undefined
  if (note && note.submissionId !== submissionId) writeNote(artifact, { ...note, submissionId })
}

/**
 * A stopped run names its pending copies in `outputs`, and a workflow may pass one on. It stands for
 * the place that it waits for, so that the finished release arrives there.
 */
export async function destinationOfPendingCopy(path: string, context: Context): Promise<string> {
  const folder = dirname(path)
  if (!folder.endsWith(pendingSuffix)) return path
  for (const place of [join(folder, '..', basename(path)), join(folder, '..')]) {
    if (!existsSync(resolve(context.cwd, place))) continue
    const input = inputAt(place, context)
    const artifact = new Artifact({ input, output: input })
    const isItsCopy = pendingCopyOf(artifact).path === realPath(resolve(context.cwd, path))
    if (isItsCopy && (await pendingSubmissionOf(artifact, context))) return place
  }
  return path
}

/** The files of an intermediate artifact, out of the zip that `savePendingCopy` put them in. */
export async function unzipped({ tree, name }: TreeItem, context: Context): Promise<TreeItem> {
  const file = fileAt(tree, name)
  const inside = file && (await openZip(file.content, context)).tree
  const [top] = inside?.list('').keys() ?? []
  return inside && top !== undefined ? { tree: inside, name: top } : { tree, name }
}

/** Writes the signed bytes to the pending folder, unless they are on disk already. */
export async function savePendingCopy(artifact: Artifact, context: Context): Promise<void> {
  if (!isOnlyInMemory(artifact)) return
  const copy = pendingCopyOf(artifact)
  let { tree, name } = artifact.files
  if (artifact.isIntermediate) {
    // This disk may not hold its names, links or modes.
    tree = draftOfFile(name, { content: await writeZip(tree, context) })
  } else if (isInPlace(artifact.target)) tree = onlyCode(tree, await artifact.codes(context))
  await withStaging(copy.path, context.signal, async (staging) => {
    await staging.prepare({ tree, name })
    await requireUnchanged([artifact], context)
    withIo('write', copy.label, () => removeAll(notePath(artifact)))
    staging.commit()
  })
  artifact.signedLocation = copy
  if (!artifact.isIntermediate)
    writeNote(artifact, { replaces: await outputDigest(artifact, context) })
}

/** True if this run signed the artifact, or took it from its pending folder. */
function isUnplaced(artifact: Artifact): boolean {
  return isOnlyInMemory(artifact) || liesInPendingFolder(artifact)
}

/** A pending copy that this run has neither used nor superseded belongs to another, and stays. */
export function clearAfterPlacing(artifacts: readonly Artifact[]): void {
  for (const { target } of artifacts.filter(isUnplaced))
    succeeds(() => removeAll(pendingFolderOf(target).path))
}

/** For a finished release: what was kept of an input only to be packed has served its purpose. */
export function clearPackedInputs(artifacts: readonly Artifact[]): void {
  for (const { target } of artifacts)
    if (target.packedInto) succeeds(() => removeAll(dirname(target.output.path)))
}

/** A copy stays only if the notary has it and has not refused it. It then spares the next run an upload. */
export function clearAfterFailure(artifacts: readonly Artifact[], context: Context): void {
  for (const artifact of artifacts.filter(liesInPendingFolder)) {
    const copy = pendingCopyOf(artifact)
    if (isAtNotary(artifact)) {
      const message = `The signed ${artifact.label} is kept in ${copy.label}, so that the next run need not upload it again`
      context.report({ type: 'notice', message })
      continue
    }
    succeeds(() => {
      for (const path of [notePath(artifact), copy.path]) removeAll(path)
      rmdirSync(dirname(copy.path))
      if (artifact.target.packedInto) rmdirSync(dirname(artifact.target.output.path))
    })
  }
}

export function isLive({ notarization }: Artifact): boolean {
  return notarization?.stage === 'live'
}

function isAtNotary(artifact: Artifact): boolean {
  return isLive(artifact) || artifact.notarization?.stage === 'stapled'
}

/** What a run that was stopped has left on disk, and how the user can go on. */
export interface ResumeAdvice {
  readonly outputs?: readonly string[]
  /** Where it is, and how to go on. */
  readonly hint: Text
}

/**
 * For a run that ends early. If a submission is live, this places all that is signed, but beside a
 * finished release and never over it. If none is, it resolves to undefined and places nothing.
 */
export async function keepForResuming(
  artifacts: readonly Artifact[],
  results: readonly Artifact[],
  placer: Placer,
  options: RunOptions,
  outer: Context,
): Promise<ResumeAdvice | undefined> {
  // Only a receipt can lead a later run back to an intermediate artifact.
  const resumable = options.receipt === undefined ? results : artifacts
  if (!resumable.some(isLive) || placer.hasBegun()) return void clearAfterFailure(artifacts, outer)
  // The run's own signal may be the reason that it ends.
  const context = { ...outer, signal: new AbortController().signal }
  const signed = results.filter(
    ({ isSigned, notarization }) => isSigned && notarization?.stage !== 'failed',
  )
  try {
    const free: Artifact[] = []
    for (const artifact of signed.filter(isUnplaced)) {
      if (!(await holdsRelease(artifact.target, context))) free.push(artifact)
      else {
        await savePendingCopy(artifact, context)
        if (artifact.notarization) noteSubmission(artifact, artifact.notarization.submission.id)
      }
    }
    await placer.place(free, { despiteSignal: true })
    clearAfterPlacing(free)
    for (const artifact of free) artifact.signedLocation = artifact.target.output
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    return {
      hint: `The signed files could not be kept. ${error.path ?? 'The output'}: ${error.message}. Run the command again.`,
    }
  }
  const outputs = signed.flatMap(({ signedLocation }) => signedLocation?.label ?? [])
  return { outputs, hint: resumeHint(results, options) }
}

function resumeCommand(artifact: Artifact): string | undefined {
  const { notarization, signedLocation, target } = artifact
  const isAtOutput = signedLocation?.path === target.output.path
  if (!isAtNotary(artifact) || (isAtOutput && !isLive(artifact))) return undefined
  const [input, output] = [target.input, target.output].map(({ label }) => shellWord(label))
  const id = notarization?.submission.id
  return isAtOutput || liesInPendingFolder(artifact)
    ? `machseal notarize ${output} --submission ${id}`
    : `machseal notarize ${input} --output ${output} --submission ${id}`
}

function resumeHint(results: readonly Artifact[], { receipt }: RunOptions): Text {
  const commands = results.flatMap((artifact) => resumeCommand(artifact) ?? [])
  const lead =
    receipt === undefined
      ? 'Go on later, with the same API key and no new upload'
      : 'Run the same command again, or'
  const lines: Text[] = [
    commands.length > 0 ? `${lead}: ${commands.join('; ')}` : 'Run the same command again.',
  ]
  for (const artifact of results.filter(liesInPendingFolder)) {
    lines.push(
      `${artifact.target.output.label} is still the earlier release. The new one waits in ${pendingCopyOf(artifact).label}.`,
    )
  }
  const isLeftOut = (artifact: Artifact): boolean =>
    !isAtNotary(artifact) &&
    (artifact.notarization !== undefined ||
      !artifact.signedLocation ||
      liesInPendingFolder(artifact))
  const leftOut = results.filter(isLeftOut).map(({ target }) => target.output.label)
  if (leftOut.length > 0) {
    const [input, ...others] = results.filter(({ target }) => !target.format)
    const id =
      input && others.length === 0 && isAtNotary(input)
        ? input.notarization?.submission.id
        : undefined
    const again =
      receipt === undefined && id
        ? phrase`the first command again with ${flag('submission', id)}`
        : 'the first command again'
    lines.push(
      phrase`That does not finish ${leftOut.join(' and ')}. For the whole release, run ${again}.`,
    )
  }
  return joinTexts(lines, '\n')
}

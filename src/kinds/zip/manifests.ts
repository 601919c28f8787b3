// What a jar or a wheel says of its own entries: its signature, which any change breaks, and a
// wheel's RECORD of hashes.

import { digestSource } from '../../core/digest.js'
import { Draft } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { bytesSource, readWhole } from '../../core/source.js'
import { fileAt, type Tree, walk } from '../../core/tree.js'
import {
  jarManifestWithoutDigests,
  updateWheelRecord,
  type WheelFile,
} from '../../formats/zip/manifests.js'

const jarSignature = /^META-INF\/(.*\.(SF|RSA|DSA|EC)|SIG-.*)$/i
const wheelSignature = /\.dist-info\/RECORD\.(jws|p7s)$/

function secondLevel(tree: Tree): string[] {
  return [...tree.list('').keys()].flatMap((folder) =>
    [...tree.list(folder).keys()].map((name) => `${folder}/${name}`),
  )
}

/** A jar is signed only if it has a .SF file: a lone .RSA may be anything. */
export function archiveSignatureFiles(tree: Tree): string[] {
  const paths = secondLevel(tree)
  const ofJar = paths.filter((path) => jarSignature.test(path))
  const isSignedJar = ofJar.some((path) => /\.SF$/i.test(path))
  return [...(isSignedJar ? ofJar : []), ...paths.filter((path) => wheelSignature.test(path))]
}

export function requireNoArchiveSignature(tree: Tree, label: string): void {
  const [file] = archiveSignatureFiles(tree)
  if (file === undefined) return
  const message = `It has a signature of its own (${file}), which a change to its code would break`
  throw new MachsealError('signed-archive', message, {
    path: label,
    hint: phrase`Sign the code before the archive is signed. Or pass ${flag('unsignArchives')} to remove its signature, or ${flag('exclude')} the archive if its code is signed already.`,
  })
}

export function removeArchiveSignature(draft: Draft): void {
  for (const path of archiveSignatureFiles(draft)) draft.remove(path)
  const path = secondLevel(draft).find((path) => path.toUpperCase() === 'META-INF/MANIFEST.MF')
  const manifest = path && fileAt(draft, path)
  if (!manifest) return
  const content = bytesSource(
    jarManifestWithoutDigests(readWhole(manifest.content, 'manifestBytes')),
  )
  draft.put(path, { ...manifest, content })
}

/** `tree`, with each RECORD at its top made true of the files that differ from `original`. */
export async function withRecords(original: Tree, tree: Tree, signal: AbortSignal): Promise<Tree> {
  const records = [...tree.list('').keys()].flatMap((name) => {
    const path = `${name}/RECORD`
    const file = name.endsWith('.dist-info') && fileAt(tree, path)
    return file ? [{ path, file }] : []
  })
  if (records.length === 0) return tree
  const files = new Map<string, WheelFile | undefined>()
  for (const [path, { kind }] of walk(original)) {
    if (kind === 'file' && !fileAt(tree, path)) files.set(path, undefined)
  }
  for (const [path, entry] of walk(tree)) {
    if (entry.kind !== 'file' || entry.content === fileAt(original, path)?.content) continue
    const [sha256] = await digestSource(entry.content, ['sha256'], signal)
    files.set(path, { sha256, size: entry.content.size })
  }
  const draft = new Draft(tree)
  for (const { path, file } of records) {
    const old = readWhole(file.content, 'manifestBytes')
    // In a zip of several installed packages, nothing says whose a new file is.
    const updated = updateWheelRecord(old, files, records.length === 1 ? 'add' : 'leave')
    if (!updated.equals(old)) draft.put(path, { ...file, content: bytesSource(updated) })
  }
  return draft
}

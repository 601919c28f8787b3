import { digestSource } from '../../core/digest.js'
import { Draft } from '../../core/draft.js'
import { bytesSource, readWhole } from '../../core/source.js'
import { fileAt, type Tree, walk } from '../../core/tree.js'
import { updateWheelRecord, type WheelFile } from '../../formats/zip/manifests.js'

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

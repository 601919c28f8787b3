import type { Context } from '../core/context.js'
import { draftOfFile } from '../core/draft.js'
import { inFile, MachsealError } from '../core/error.js'
import type { Result } from '../core/result.js'
import { type FileEntry, fileAt } from '../core/tree.js'
import { compareCpus } from '../formats/macho/architecture.js'
import { universalLayoutProblem } from '../formats/macho/layout.js'
import { isMachOCode, joinSlices, parseMachO } from '../formats/macho/macho.js'
import type { Slice } from '../formats/macho/slice.js'
import { itemsOf } from '../kinds/summary.js'
import type { Settings } from '../options/settings.js'
import { matchesOf } from '../release/globs.js'
import { outputAt, targetsOf } from '../release/targets.js'
import { verifyOptionsOf } from '../release/verify-options.js'
import { type DiskTree, diskTree } from '../system/disk-tree.js'
import { withStaging } from '../system/staging/staging.js'
import { assertUnchanged } from '../system/unchanged.js'
import { descriptionsOf, examineAll } from '../verify/examine.js'

interface Piece {
  readonly label: string
  readonly tree: DiskTree
  readonly file: FileEntry
  readonly slices: readonly Slice[]
}

/** Each slice keeps its bytes, and so its signature. As with `lipo`, the output may be an input. */
export async function universal(
  patterns: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const labels: string[] = []
  // A bundle's executable is meant for itself here, unlike in the verbs that sign.
  for (const pattern of patterns) labels.push(...(await matchesOf(pattern)))
  const pieces = labels.map((label) => inFile(label, () => openPiece(label)))
  const [first] = pieces
  const [target] =
    first && settings.output ? targetsOf([outputAt(first.label)], settings.output) : []
  if (!first || !target) {
    throw new MachsealError('usage', 'universal needs --output', {
      hint: 'The form is: machseal universal FILES --output FILE',
    })
  }
  const { output } = target
  const content = joinSlices(joinableSlices(pieces).sort(compareCpus))
  const file = { ...first.file, mtime: context.now().getTime(), content }
  const tree = draftOfFile('file', file)
  const code = {
    kind: 'mach-o',
    tree,
    path: 'file',
    label: output.label,
    file,
    machO: parseMachO(content),
  } as const
  const verifying = { ...(await verifyOptionsOf(settings, context)), depth: 'signature' } as const
  const items = itemsOf([code], descriptionsOf(await examineAll([code], verifying, context)))
  await withStaging(output.path, context.signal, async (staging) => {
    await staging.prepare({ tree, name: code.path })
    for (const piece of pieces) assertUnchanged(piece.tree)
    staging.commit()
  })
  return { ok: true, findings: [], outputs: [output.label], items }
}

function openPiece(label: string): Piece {
  const tree = diskTree(label)
  const file = fileAt(tree, tree.name)
  if (!file || !isMachOCode(file.content)) {
    throw new MachsealError('no-code', 'This is not a Mach-O program or library', {
      hint: 'Name the files themselves. For static libraries and object files, use llvm-lipo.',
    })
  }
  const machO = parseMachO(file.content)
  const problem = universalLayoutProblem(machO)
  if (!problem) return { label, tree, file, slices: machO.slices }
  throw new MachsealError('appended-data', `${problem}, which joining would drop`, {
    hint: 'Join the thin files that it was made from.',
  })
}

function joinableSlices(pieces: readonly Piece[]): Slice[] {
  const all = pieces.flatMap(({ label, slices }) => slices.map((slice) => ({ label, slice })))
  for (const [index, { label, slice }] of all.entries()) {
    for (const earlier of all.slice(0, index)) {
      const refuse = (message: string): never => {
        const hint = 'Give one build of the same program or library for each architecture.'
        throw new MachsealError('usage', message, { path: label, hint })
      }
      if (earlier.slice.arch === slice.arch) refuse(`${earlier.label} holds ${slice.arch} too`)
      if (earlier.slice.fileType !== slice.fileType) {
        refuse(`It is another type of Mach-O file than ${earlier.label}`)
      }
    }
  }
  return all.map(({ slice }) => slice)
}

import { basename, resolve } from 'node:path'
import { requireOneVersion, versionInName } from '../../assemble/names.js'
import type { Context } from '../../core/context.js'
import { draftOfFile } from '../../core/draft.js'
import { inFile, MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { type FileEntry, fileAt } from '../../core/tree.js'
import {
  isMachOCode,
  joinSlices,
  parseMachO,
  universalLayoutProblem,
} from '../../formats/macho/macho.js'
import { compareCpus } from '../../formats/macho/platform.js'
import type { Slice } from '../../formats/macho/slice.js'
import type { Settings } from '../../options/settings.js'
import { Artifact } from '../../release/artifact.js'
import { requireNoRealResult, requireReplaceable } from '../../release/earlier-results.js'
import { type Input, matchesOf } from '../../release/inputs.js'
import { isFolder, isIntoFolder, targetsOf } from '../../release/outputs.js'
import { formatOfName, isWrapperName } from '../../release/products/product.js'
import { runPlan, type Task } from '../../release/runner.js'
import { examinedItems, verifyOptionsOf } from '../../release/verifying.js'
import { type DiskTree, diskTree } from '../../system/disk-tree.js'
import type { Examination } from '../../verify/examine.js'

interface Piece {
  readonly input: Input
  readonly tree: DiskTree
  readonly file: FileEntry
  readonly slices: readonly Slice[]
}

function outputMissing(): MachsealError {
  return new MachsealError('usage', phrase`universal needs ${flag('output')}`, {
    hint: 'The form is: machseal universal PATHS --output PATH',
  })
}

export async function universal(
  patterns: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const labels: string[] = []
  // The verbs that sign take a bundle's executable to mean the bundle. Here it means only the file.
  for (const pattern of patterns) labels.push(...(await matchesOf(pattern, context.cwd)))
  const isBuild = (label: string): boolean =>
    isWrapperName(label) || isFolder(resolve(context.cwd, label))
  const { output } = settings
  const file = output && !isIntoFolder(output, context.cwd) ? basename(output) : ''
  if (!labels.some(isBuild)) {
    if (/.\.app$/i.test(file)) {
      throw new MachsealError('usage', 'Joining programs gives a program, not an app', {
        path: output,
        hint: 'To make an app of them, run `machseal package` on them with this output.',
      })
    }
    if (!formatOfName(file)) return joinFiles(labels, patterns, settings, context)
  }
  if (!output) throw outputMissing()
  const { mergeInputs } = await import('../../release/assembling/merging.js')
  return mergeInputs(patterns, { ...settings, output }, context)
}

/** Each slice keeps its bytes, and so its signature. As with `lipo`, the output may be an input. */
async function joinFiles(
  labels: readonly string[],
  patterns: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const { cwd } = context
  const all = labels.map((label) => inFile(label, () => openPiece(label, cwd)))
  const [first] = all
  const [named] =
    first && settings.output ? targetsOf([first.input], { output: settings.output }, cwd) : []
  if (!first || !named) throw outputMissing()
  const { output } = named
  const replaced = all.find(({ input }) => input.path === output.path)
  // A glob also finds the result of the last run, which holds every slice already.
  const supplied = new Set(
    all.flatMap((piece) => (piece === replaced ? [] : piece.slices.map(({ arch }) => arch))),
  )
  const isLastResult =
    replaced &&
    !patterns.includes(replaced.input.label) &&
    replaced.slices.every(({ arch }) => supplied.has(arch))
  const pieces = all.filter((piece) => !isLastResult || piece !== replaced)
  const { input } = pieces.find((piece) => piece === replaced) ?? pieces[0] ?? first
  requireOneVersion(
    pieces.map(({ input: { label, name } }) => ({ label, version: versionInName(name) })),
  )
  const target = { input, output }
  const verifyOptions = {
    ...(await verifyOptionsOf(settings, context)),
    depth: 'signature',
  } as const

  return runPlan([target], settings, context, async () => {
    if (settings.rehearse) await requireNoRealResult(target, verifyOptions, context)
    if (!replaced) requireReplaceable(target, { tree: first.tree, name: first.tree.name })
    const content = joinSlices(joinableSlices(pieces).sort(compareCpus))
    const artifact = new Artifact(target, { label: output.label })
    artifact.sources.push(...pieces.map(({ tree }) => tree))
    async function run(): ReturnType<Task['run']> {
      const file = { ...(pieces[0] ?? first)?.file, mtime: context.now().getTime(), content }
      artifact.fill({ tree: draftOfFile('file', file), name: 'file' })
      const examinations = await artifact.examine(verifyOptions, context)
      return {
        findings: examinations.flatMap(mixedSliceFindings),
        items: examinedItems(examinations),
      }
    }
    return {
      tasks: [{ action: 'build', artifacts: [artifact], after: [], run }],
      results: [artifact],
    }
  })
}

/** A Mac refuses a file whose slices are not signed alike, even if the one that it runs is signed. */
function mixedSliceFindings({ code, parts }: Examination): Finding[] {
  const ways = new Set(
    parts.map(
      ({ claims }) =>
        claims && JSON.stringify([claims.identifier, claims.teamId, claims.signer?.name]),
    ),
  )
  if (ways.size === 1) return []
  const unsigned = parts.flatMap(({ claims, slice }) => (claims ? [] : (slice?.arch ?? [])))
  const problem =
    unsigned.length > 0
      ? `Its ${unsigned.join(' and ')} code is not signed`
      : 'Its slices are signed differently'
  const details = {
    severity: 'warning',
    hint: 'Run `machseal sign` or `machseal release` on it.',
  } as const
  return [finding('unsigned', code.label, `${problem}, so the result must be signed`, details)]
}

function openPiece(label: string, cwd: string): Piece {
  const tree = diskTree(resolve(cwd, label))
  const file = fileAt(tree, tree.name)
  if (!file || !isMachOCode(file.content)) {
    throw new MachsealError('no-code', 'This is not a Mach-O program or library', {
      hint: 'Name programs, libraries, bundles, or zips and tarballs of them. Unpack wheels and jars first. For static libraries and object files, use llvm-lipo.',
    })
  }
  const machO = parseMachO(file.content)
  const problem = universalLayoutProblem(machO)
  if (!problem)
    return {
      input: { label, path: tree.path, name: basename(label) },
      tree,
      file,
      slices: machO.slices,
    }
  throw new MachsealError('appended-data', `${problem}, which joining would drop`, {
    hint: 'Join the thin files that it was made from.',
  })
}

function joinableSlices(pieces: readonly Piece[]): Slice[] {
  const all = pieces.flatMap(({ input: { label }, slices }) =>
    slices.map((slice) => ({ label, slice })),
  )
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

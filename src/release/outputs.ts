// Where each result goes, and which places no result may take.

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { NamedFile } from '../core/identity.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { walk } from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { isUnmistakableBundle } from '../kinds/bundle/detection.js'
import { diskTree } from '../system/disk-tree.js'
import { succeeds } from '../system/files.js'
import { statOf } from '../system/staging/disk.js'
import { onWindows, withSlashes } from '../system/windows.js'
import { ancestorsOf, findInputs, type Input, type Location } from './inputs.js'
import { type Format, formatOfName, productName } from './products/product.js'

/** A result that the run will write. */
export interface Target {
  /** What it is made from. */
  readonly input: Input
  /** The input's own place, when the work is in place. */
  readonly output: Location
  /** Set for a distributable that is built around the input. */
  readonly format?: Format
  /** The user has named this very file, so no template renames it. */
  readonly isNamed?: boolean
  /**
   * Set if the user wants only this distributable of the input. The input's own output is then in a
   * pending folder beside that file, and is written only if the run stops early.
   */
  readonly packedInto?: Location
}

export interface OutputOptions {
  readonly output?: string
  readonly package?: readonly (Format | 'app')[]
  /** Where the distributables go, if not beside the input's own result. Only the hooks set it. */
  readonly packageFolder?: string
  readonly receipt?: string
  readonly namedFiles?: readonly NamedFile[]
}

export function isInPlace({ input, output }: Target): boolean {
  return input.path === output.path && !input.build?.parts
}

/** The formats that are built around the inputs. An app is not one: it is the input's own result. */
export function productFormats({ package: asked = [] }: OutputOptions): Format[] {
  return asked.filter((format) => format !== 'app')
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

/** The real path of something that need not exist yet. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  // A drive that is not there has no parent. Writing to it will say so.
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path))
}

/** A symlink at the very end of the path is not followed, since what it points to is no result. */
export function outputAt(given: string, cwd: string): Location {
  const path = resolve(cwd, given)
  let isLink = false
  succeeds(() => {
    isLink = statOf(path)?.isSymbolicLink() === true
  })
  const real = isLink ? join(realPath(dirname(path)), basename(path)) : realPath(path)
  return { label: withSlashes(given), path: real }
}

/** True if `--output` names a folder to write into, and not the result itself. */
export function isIntoFolder(output: string, cwd: string): boolean {
  const path = resolve(cwd, output)
  const isBundle = isUnmistakableBundle(path, (below) => existsSync(join(path, below)))
  return /[\\/]$/.test(output) || (isFolder(path) && !isBundle)
}

/** `sign dist --output signed` makes the folder `signed`, and must replace it the next time. */
function isCopyOfFolder(input: Input, output: string, cwd: string): boolean {
  const path = resolve(cwd, output)
  const isPlain = isIntoFolder(input.path, cwd) && !/[\\/]$/.test(output) && isFolder(path)
  const names = isPlain ? readdirSync(path) : []
  const isInInput = (name: string): boolean =>
    name !== input.name && statOf(join(input.path, name)) !== undefined
  if (names.length === 0 || !names.every(isInInput)) return false
  const tree = diskTree(path)
  for (const [, entry] of walk(tree))
    if (entry.kind === 'file' && isMachOCode(entry.content)) return true
  return false
}

/** The input's own result, and then each distributable that is added beside it. */
function targetsOfOne(
  input: Input,
  file: string | undefined,
  options: OutputOptions,
  cwd: string,
): Target[] {
  const isItself =
    !input.build?.parts && (file === undefined || realPath(resolve(cwd, file)) === input.path)
  const output = isItself
    ? { label: withSlashes(file ?? input.label), path: input.path }
    : outputAt(file ?? input.label, cwd)
  // An input that is a .dmg is not packed into a second one, and likewise for each format.
  const formats = productFormats(options).filter((format) => format !== formatOfName(input.name))
  const beside = (format: Format): Location =>
    outputAt(
      join(options.packageFolder ?? join(output.label, '..'), productName(input.name, format)),
      cwd,
    )
  return [
    { input, output },
    ...formats.map((format) => ({ input, output: beside(format), format })),
  ]
}

/** True if `output` is the path of this only input's own result. */
function isOwnPath(input: Input, output: string, options: OutputOptions, cwd: string): boolean {
  const formats = productFormats(options).filter((format) => format !== formatOfName(input.name))
  const isFile = !isIntoFolder(output, cwd)
  if (options.package === undefined) return isFile || isCopyOfFolder(input, output, cwd)
  // With `package`, a name is a folder's unless it has the very extension of the result.
  const isApp = input.build !== undefined && /\.app$/i.test(input.name) && /\.app$/i.test(output)
  const format = formatOfName(basename(output))
  return (
    isFile && (isApp || (formats.length === 0 && !!format && format === formatOfName(input.name)))
  )
}

/** Where the results of these inputs go. Nothing is checked yet. */
export function targetsOf(inputs: readonly Input[], options: OutputOptions, cwd: string): Target[] {
  const { output } = options
  const [only] = inputs.length === 1 ? inputs : []
  if (only && output !== undefined && isOwnPath(only, output, options, cwd)) {
    const targets = targetsOfOne(only, output, options, cwd)
    return targets.map((target) => (target.format ? target : { ...target, isNamed: true }))
  }
  return inputs.flatMap((input) =>
    targetsOfOne(input, output === undefined ? output : join(output, input.name), options, cwd),
  )
}

/**
 * A glob also finds what the same command wrote the last time. This takes out each match that the
 * run would write for another input, and the folder that it would write into.
 */
export function withoutResults(
  found: readonly Input[],
  targetsFor: (input: Input) => readonly Target[],
  { output }: OutputOptions,
  context: Context,
): Input[] {
  const written = new Set(
    found.flatMap(targetsFor).flatMap((target) => (isInPlace(target) ? [] : target.output.path)),
  )
  if (output !== undefined && found.length > 1) written.add(realPath(resolve(context.cwd, output)))
  return found.filter(({ label, path, isMatch }) => {
    const isWritten = written.has(path) || ancestorsOf(path).some((above) => isResult(above))
    if (!isMatch || !isWritten) return true
    context.report({ type: 'info', message: `Passing over ${label}, which this run will write` })
    return false
  })

  function isResult(folder: string): boolean {
    return written.has(folder) && folder !== realPath(resolve(context.cwd, output ?? ''))
  }
}

/** The inputs that `patterns` name, less the results of an earlier run of the same command. */
export function findOwnInputs(
  patterns: readonly string[],
  options: OutputOptions,
  context: Context,
): Promise<Input[]> {
  const { output } = options
  const targetsFor = (input: Input): Target[] =>
    targetsOfOne(input, output && join(output, input.name), options, context.cwd)
  return findInputs(patterns, context, (found) =>
    withoutResults(found, targetsFor, options, context),
  )
}

export async function findTargets(
  patterns: readonly string[],
  options: OutputOptions,
  context: Context,
): Promise<Target[]> {
  return targetsOf(await findOwnInputs(patterns, options, context), options, context.cwd)
}

export function refuseOutput(
  { label }: Location,
  message: string,
  hint: Text = phrase`Choose another ${flag('output')}.`,
): never {
  throw new MachsealError('usage', message, { path: label, hint })
}

/** The usual disks of Windows and macOS take names that differ only in case for one. */
function asDiskSeesIt(path: string): string {
  // What exists has its one true spelling already.
  if (existsSync(path)) return path
  if (process.platform === 'darwin') return path.normalize('NFD').toLowerCase()
  return onWindows ? path.toLowerCase() : path
}

/** Tells whether a path is one of `paths`, holds one, or lies inside one. */
function overlapTest(paths: readonly string[]): (path: string) => boolean {
  const [own, above] = [new Set(paths), new Set(paths.flatMap(ancestorsOf))]
  return (path) => above.has(path) || [path, ...ancestorsOf(path)].some((one) => own.has(one))
}

/** No result may take the place of another, of an input, or of a file that an option names. */
export function requireSeparateOutputs(
  targets: readonly Target[],
  options: OutputOptions,
  cwd: string,
): void {
  const { namedFiles = [], receipt } = options
  const named = [receipt, ...namedFiles.map(({ path }) => path)].flatMap((path) =>
    path === undefined ? [] : realPath(resolve(cwd, path)),
  )
  const overlapsInput = overlapTest(
    targets.flatMap(({ input }) => (input.build?.parts ?? [input]).map(({ path }) => path)),
  )
  const overlapsNamed = overlapTest(named)
  const taken = new Set<string>()
  for (const target of targets) {
    const { output, format } = target
    if (taken.has(asDiskSeesIt(output.path))) {
      const hint = options.package
        ? phrase`To tell architectures apart, give ${flag('artifactName', '{name}-{arch}')}. Otherwise name only what was built, or quote the glob.`
        : phrase`Name only what was built, or quote the glob, or choose another ${flag('output')}.`
      refuseOutput(output, 'Two results would have this path', hint)
    }
    taken.add(asDiskSeesIt(output.path))
    if (isInPlace(target) && format === undefined) continue
    if (overlapsInput(output.path)) {
      const hint = phrase`Choose another ${flag('output')}. If the shell found the inputs, put the glob in quotes, so that it leaves out earlier results.`
      refuseOutput(output, 'The output would replace an input, or lie inside one', hint)
    }
    if (overlapsNamed(output.path)) {
      refuseOutput(
        output,
        'The output would replace a key or another file that this run reads, or lie inside one',
      )
    }
  }
}

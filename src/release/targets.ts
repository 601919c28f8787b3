// From the paths that `release` is given to its targets. It may assemble its inputs, name the
// results after their facts, or make one named file. `sign` comes here only to merge.

import { basename, dirname, join, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { formats } from '../core/defaults.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import type { AppOptions } from './assembling/app-options.js'
import type { FeedOptions } from './feeds/feed.js'
import { ancestorsOf, findInputs, type Input } from './inputs.js'
import type { NamingOptions } from './naming.js'
import {
  findOwnInputs,
  isInPlace,
  isIntoFolder,
  type OutputOptions,
  outputAt,
  productFormats,
  realPath,
  type Target,
  targetsOf,
} from './outputs.js'
import { pendingFolderOf } from './placing.js'
import { formatOfName } from './products/product.js'

export interface TargetOptions
  extends OutputOptions,
    AppOptions,
    NamingOptions,
    Pick<FeedOptions, 'feed' | 'checksums'> {
  readonly universal?: boolean
}

function isAssembling({ universal, package: asked, libraryPath }: TargetOptions): boolean {
  return universal === true || asked?.includes('app') === true || !!libraryPath?.length
}

export async function findReleaseTargets(
  patterns: readonly string[],
  options: TargetOptions,
  context: Context,
): Promise<Target[]> {
  if (!isAssembling(options) && options.artifactName === undefined)
    return targetsFor(await findOwnInputs(patterns, options, context), options, context)

  const found = await withoutMergedResults(await findInputs(patterns, context), options, context)
  return targetsOfRealInputs(found, options, context)
}

/**
 * A glob also finds the results of the last run, whose names only the real inputs can tell: `dist/*`
 * finds `demo`, and then `Demo.app` and `Demo-1.0.dmg` too. So the inputs are taken in ranks, the
 * least finished first, and a match that the earlier ranks would write is passed over.
 */
async function targetsOfRealInputs(
  found: readonly Input[],
  options: TargetOptions,
  context: Context,
): Promise<Target[]> {
  // What the user has named is always an input, so it belongs to the first rank.
  const first = Math.min(...found.map(rankByName))
  const rankOf = (input: Input): number => (input.isMatch ? rankByName(input) : first)
  const taken = new Set<Input>()
  let targets: Target[] = []
  for (let rest = found; rest.length > 0; ) {
    const rank = Math.min(...rest.map(rankOf))
    for (const input of rest) if (rankOf(input) === rank) taken.add(input)
    const inputs = found.filter((input) => taken.has(input))
    // The halves of a merge may be of different ranks, such as an app and a zip.
    const isLoneHalf = options.universal && inputs.length === 1 && found.length > 1
    targets = isLoneHalf ? [] : await targetsFor(inputs, options, context)
    const written = targets.flatMap((target) => (isInPlace(target) ? [] : target.output.path))
    const overlaps = new Set([...written, ...written.flatMap(ancestorsOf)])
    rest = rest.filter(
      (input) => !taken.has(input) && !passOver(input, overlaps.has(input.path), context),
    )
  }
  return targets
}

function passOver({ label }: Input, isWritten: boolean, context: Context): boolean {
  if (isWritten)
    context.report({ type: 'info', message: `Passing over ${label}, which this run will write` })
  return isWritten
}

/** Programs and plain folders come first, then bundles, archives, packages and images. */
function rankByName({ name }: Input): number {
  const format = formatOfName(name)
  return format ? 1 + formats.length - formats.indexOf(format) : hasBundleExtension(name) ? 1 : 0
}

/** A glob for the halves of a merge may also find the merged result of the last run. */
async function withoutMergedResults(
  found: readonly Input[],
  { universal, output }: TargetOptions,
  context: Context,
): Promise<readonly Input[]> {
  if (!universal || found.length < 3) return found
  const place = output === undefined ? undefined : realPath(resolve(context.cwd, output))
  const isAtOutput = ({ path, isMatch }: Input): boolean =>
    isMatch === true &&
    [path, dirname(path)].some((at) => (place ? at === place : basename(at) === 'universal'))
  const results = new Set(found.filter(isAtOutput))
  // If the halves lie at the output too, only their architectures tell them from the result.
  if (found.length - results.size < 2) {
    const { inputFacts } = await import('./naming.js')
    for (const input of results)
      if ((await inputFacts(input, context)).arch !== 'universal') results.delete(input)
  }
  if (found.length - results.size < 2) return found
  return found.filter((input) => !passOver(input, results.has(input), context))
}

async function targetsFor(
  found: readonly Input[],
  options: TargetOptions,
  context: Context,
): Promise<Target[]> {
  const { artifactName, package: asked = [] } = options
  const inputs = isAssembling(options)
    ? await (await import('./assembling/builds.js')).assembleInputs(
        found,
        { ...options, wantsApp: asked.includes('app') },
        context,
      )
    : found
  const targets =
    oneNamedFile(inputs, options, context.cwd) ?? targetsOf(inputs, options, context.cwd)
  if (artifactName !== undefined)
    return (await import('./naming.js')).namedTargets(targets, artifactName, options, context)
  if (options.feed || options.checksums)
    await (await import('./naming.js')).requireSameArchs(targets, context)
  return targets
}

/** The targets for an output such as `Demo.dmg`, if it names a format that the input is not. */
function oneNamedFile(
  inputs: readonly Input[],
  options: TargetOptions,
  cwd: string,
): Target[] | undefined {
  const { output } = options
  if (output === undefined || isIntoFolder(output, cwd)) return undefined
  const format = formatOfName(basename(output))
  const [input] = inputs
  if (!format || !input) return undefined
  const others = productFormats(options).filter((asked) => asked !== format)
  if (inputs.length > 1 || others.length > 0) {
    throw new MachsealError('usage', 'The output names one file, and there are several results', {
      path: output,
      hint: phrase`Give ${flag('output')} a folder, and name the files with ${flag('artifactName')}.`,
    })
  }
  if (formatOfName(input.name) === format) return undefined
  const file: Target = { input, output: outputAt(output, cwd), format, isNamed: true }
  const { label, path } = pendingFolderOf({ input, output: outputAt(`${output}.contents`, cwd) })
  const kept = { label: `${label}/${input.name}`, path: join(path, input.name) }
  return [{ input, output: kept, packedInto: file.output }, file]
}

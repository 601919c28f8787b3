// The plan of `package`, which builds one unsigned thing: an app, or a distributable of its input.

import { basename, join } from 'node:path'
import { repairBuild } from '../assemble/repair.js'
import type { Context } from '../core/context.js'
import { packageFormats } from '../core/defaults.js'
import { Draft } from '../core/draft.js'
import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { alternatives } from '../core/text.js'
import { fileAt } from '../core/tree.js'
import { diskTree } from '../system/disk-tree.js'
import type { AppOptions } from './assembling/app-options.js'
import { requireNoRealResult } from './earlier-results.js'
import { factsOf, withStatedVersion } from './facts.js'
import { staleFeedFindings } from './feeds/stale-feeds.js'
import { findAnyInputs, type Input, inputAt, onlyInput } from './inputs.js'
import { type NamingOptions, namedTargets } from './naming.js'
import { isIntoFolder, outputAt, type Target, withoutResults } from './outputs.js'
import {
  assemblyTasks,
  buildTask,
  contentsOf,
  filesToPack,
  type ProductSettings,
  planProduct,
  products,
  unusedOptions,
} from './packaging.js'
import type { Placer } from './placing.js'
import { type Format, formatOfName, productName, stemOf } from './products/product.js'
import { type Plan, type RunOptions, runPlan } from './runner.js'
import type { SecretGuard } from './shipped-secrets.js'
import { type TrustSettings, verifyOptionsOf } from './verifying.js'

interface PackageOptions
  extends RunOptions,
    ProductSettings,
    AppOptions,
    NamingOptions,
    TrustSettings {
  readonly format?: Format | 'app'
}

export async function buildPackage(
  paths: readonly string[],
  options: PackageOptions,
  context: Context,
): Promise<Result> {
  const target = await findTarget(paths, options, context)
  return runPlan([target], options, context, async (placer, guard) => {
    if (options.rehearse)
      await requireNoRealResult(target, await verifyOptionsOf(options, context), context)
    const plan = target.format
      ? await planDistributable(target, target.format, placer, guard, options, context)
      : planApp(target, placer, context)
    const findings = [
      ...(target.input.build?.findings ?? []),
      ...(plan.findings ?? []),
      ...unusedOptions(options, [target]),
      ...staleFeedFindings(plan.results),
    ]
    return { ...plan, findings }
  })
}

function planApp(target: Target, placer: Placer, context: Context): Plan {
  const artifact = placer.open(target)
  const facts = new Map([[artifact, factsOf(artifact.files)]])
  return { tasks: assemblyTasks(artifact, context), results: [artifact], facts }
}

async function planDistributable(
  target: Target,
  format: Format,
  placer: Placer,
  guard: SecretGuard,
  options: PackageOptions,
  context: Context,
): Promise<Plan> {
  const product = await products[format](settingsFor(target.input, options, context), context)
  const source = placer.open({ input: target.input, output: target.input })
  const given = await filesToPack(source, context)
  const {
    item: files,
    notes,
    findings = [],
  } = await repairBuild({ ...given, label: source.label }, context)
  const repair = notes.length > 0 ? [{ action: 'repair', notes } as const] : []
  const assembly = assemblyTasks(source, context, [...(target.input.build?.steps ?? []), ...repair])
  const artifact = await planProduct(target, product, { artifact: source, files }, guard, context)
  const from = { label: source.label, files: async () => files }
  return {
    tasks: [...assembly, buildTask(artifact, product, from, assembly, context)],
    results: [artifact],
    findings: [
      ...findings,
      ...((await product.warnings?.(contentsOf(files), artifact.label)) ?? []),
    ],
    facts: new Map([[artifact, withStatedVersion(factsOf(contentsOf(files)), options)]]),
  }
}

/** The config file that built the components may name a place, which must not become theirs. */
function settingsFor({ build }: Input, options: PackageOptions, context: Context): PackageOptions {
  const isOfComponents = (build?.parts?.length ?? 0) > 1
  if (!isOfComponents || options.pkgInstallLocation === undefined) return options
  const message = phrase`Each component keeps its own place, so ${flag('pkgInstallLocation')} is not used`
  context.report({ type: 'notice', message })
  return { ...options, pkgInstallLocation: undefined }
}

function formatOf(asked: PackageOptions['format'], file: string | undefined): Format | 'app' {
  const named = /.\.app$/i.test(file ?? '') ? 'app' : formatOfName(basename(file ?? ''))
  if (asked && named && asked !== named) {
    throw new MachsealError('usage', `The format is ${asked}, but the output ends in .${named}`, {
      hint: phrase`Change ${flag('format')} or ${flag('output')}.`,
    })
  }
  const format = asked ?? named
  if (format) return format
  throw new MachsealError('usage', 'Nothing says what to build', {
    hint: phrase`Pass ${flag('format')} ${alternatives(packageFormats)}, or an ${flag('output')} with such an extension.`,
  })
}

async function findTarget(
  paths: readonly string[],
  options: PackageOptions,
  context: Context,
): Promise<Target> {
  const { output, artifactName } = options
  const { cwd } = context
  // Finder takes no bundle for an app unless its name says so.
  const isAppFolder =
    options.format === 'app' && !/\.app$/i.test(output ?? '') && !formatOfName(output ?? '')
  const file = output === undefined || isAppFolder || isIntoFolder(output, cwd) ? undefined : output
  const format = formatOf(options.format, file)
  function targetOf(input: Input): Target {
    const folder = output ?? join(input.label, '..')
    const name = format === 'app' ? `${stemOf(input.name)}.app` : productName(input.name, format)
    const place = outputAt(file ?? join(folder, name), cwd)
    return {
      input,
      output: place,
      isNamed: file !== undefined,
      ...(format !== 'app' && { format }),
    }
  }

  const all = await findAnyInputs(paths, context)
  const found = withoutResults(all, (input) => [targetOf(input)], options, context)
  const target = targetOf(await inputOf(found, format, file, options, context))
  if (artifactName === undefined) return target
  const [named = target] = await namedTargets([target], artifactName, options, context)
  return named
}

/** The one input that the paths stand for. */
async function inputOf(
  found: readonly Input[],
  format: Format | 'app',
  file: string | undefined,
  options: PackageOptions,
  context: Context,
): Promise<Input> {
  const isOnlyScripts = found.length === 0 && options.pkgScripts !== undefined
  const isComponents = found.length > 1 && found.every(({ name }) => formatOfName(name) === 'pkg')
  if (format === 'pkg' && (isOnlyScripts || isComponents))
    return folderOf(found, found[0] ?? inputAt(options.pkgScripts ?? '', context), file)
  if (format !== 'app' && !options.libraryPath?.length) return onlyInput(found)

  const { assembleInputs } = await import('./assembling/builds.js')
  const parts = format === 'app' && found.length > 0 ? found : [onlyInput(found)]
  const input = onlyInput(
    await assembleInputs(
      parts,
      { ...options, wantsApp: format === 'app', staysUnsigned: true },
      context,
    ),
  )
  // With libraries to bring in, an app that lacks none of them is simply copied.
  if (format !== 'app' || input.build || options.libraryPath?.length) return input
  throw new MachsealError('usage', 'It is an app already, so there is none to make', {
    path: input.label,
    hint: phrase`Name the program to make an app of, or choose another ${flag('format')}.`,
  })
}

/** The components of a product, or none for a package of only scripts, as one folder. */
function folderOf(components: readonly Input[], first: Input, file: string | undefined): Input {
  if (file === undefined) {
    throw new MachsealError('usage', 'No one input can give this package its name', {
      hint: phrase`Name the file, as in ${flag('output', 'Product.pkg')}.`,
    })
  }
  const name = basename(file).replace(/\.pkg$/i, '')
  const tree = new Draft()
  tree.put(name, { kind: 'directory', mode: 0o755, mtime: 0 })
  const sources = components.map((component, index) => {
    const source = diskTree(component.path)
    const entry = fileAt(source, source.name)
    if (!entry) {
      throw new MachsealError('unsupported', 'It is an old-style package, which is a folder', {
        path: component.label,
        hint: 'Build a flat package of its files, with `machseal package`.',
      })
    }
    // A Distribution names its components by their files, so a name changes only if it is taken.
    const isTaken = tree.list(name).has(component.name)
    tree.put(`${name}/${isTaken ? `${index + 1}-` : ''}${component.name}`, entry)
    return source
  })
  const build = { files: { tree, name }, parts: components, sources, steps: [], findings: [] }
  return { label: name, path: first.path, name, build: { ...build, isWrapped: false } }
}

// The task that builds a distributable, and the plan of `package`.

import { basename, join } from 'node:path'
import type { Context } from '../core/context.js'
import { formats } from '../core/defaults.js'
import { draftOfFile } from '../core/draft.js'
import { damaged, inFile, MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import type { Source } from '../core/source.js'
import { alternatives } from '../core/text.js'
import { fileAt, type Tree, underFolder, walk } from '../core/tree.js'
import { lostLinksHint } from '../kinds/bundle/layout.js'
import { renamed, type TreeItem } from '../kinds/item.js'
import { kindOfFile, openContainer } from '../kinds/table.js'
import { unsupportedCompression } from '../kinds/tar/kind.js'
import { onWindows } from '../system/windows.js'
import { Artifact } from './artifact.js'
import {
  requireNoRealResult,
  requireRelatedArchive,
  requireReplaceable,
} from './earlier-results.js'
import { findOnlyInput, type Input } from './inputs.js'
import { isIntoFolder, outputAt, type Target, withoutResults } from './outputs.js'
import type { DiskImageSettings } from './products/dmg.js'
import type { PackageSettings } from './products/pkg.js'
import {
  type Format,
  formatOfName,
  isWrapperName,
  type NamedItem,
  type Product,
  productName,
} from './products/product.js'
import { type RunOptions, runPlan, type Task } from './runner.js'
import { requireWorkingLinks } from './shipped-links.js'
import type { SecretGuard } from './shipped-secrets.js'
import { type TrustSettings, verifyOptionsOf } from './verifying.js'

export interface ProductSettings extends DiskImageSettings, PackageSettings {}

/** Each reads and checks the files that its options name. Its code is loaded only if it is asked for. */
export const products: Record<
  Format,
  (settings: ProductSettings, context: Context) => Promise<Product>
> = {
  dmg: async (...given) => (await import('./products/dmg.js')).diskImageProduct(...given),
  pkg: async (...given) => (await import('./products/pkg.js')).packageProduct(...given),
  zip: async (...given) => (await import('./products/zip.js')).zipProduct(...given),
  'tar.gz': async (...given) => (await import('./products/tarball.js')).tarballProduct(...given),
}

export function filesOf({ choices }: Product): NamedItem[] {
  return choices.flatMap(([, , file]) => file ?? [])
}

async function unwrap(name: string, content: Source, context: Context): Promise<Tree> {
  const kind = kindOfFile(content)
  const container =
    kind?.codeKind === 'archive' && (await openContainer(kind, name, content, context))
  if (!container)
    throw (
      unsupportedCompression(content) ??
      damaged('The file does not start as a zip or a tarball does')
    )
  return container.tree
}

/** The artifact under the name that it ships with. A zip or tarball becomes a folder of that name. */
export async function filesToPack(artifact: Artifact, context: Context): Promise<TreeItem> {
  const { name } = artifact.target.input
  const item = renamed(artifact.files, name)
  const file = isWrapperName(name) ? fileAt(item.tree, name) : undefined
  if (!file) return item
  const tree =
    artifact.openContainer()?.tree ??
    (await inFile(artifact.label, () => unwrap(name, file.content, context)))
  return { tree: underFolder(name, tree, file.mtime), name }
}

/** A zip or tarball that holds one thing stands for that thing. */
export function contentsOf(files: TreeItem): TreeItem {
  const names = isWrapperName(files.name) ? [...files.tree.list(files.name).keys()] : []
  const [only, ...others] = names.filter((name) => name !== '.DS_Store')
  if (only === undefined || others.length > 0) return files
  const item = renamed({ tree: files.tree, name: `${files.name}/${only}` }, only)
  return { ...item, archiveName: files.name }
}

/** Git on Windows checks a symlink out as a file that holds its target. */
function requireRealLinks({ tree, name }: TreeItem): void {
  for (const [path, { kind }] of walk(tree, name)) {
    if (kind !== 'file' || !path.endsWith('.framework/Versions/Current')) continue
    throw new MachsealError('bad-bundle', 'It is a file, where a framework has a symlink', {
      path,
      hint: lostLinksHint,
    })
  }
}

/** The artifact for a distributable of `source`, still empty. Fails on all that building it would. */
export async function planProduct(
  target: Target,
  product: Product,
  source: { readonly artifact: Artifact; readonly files: TreeItem },
  guard: SecretGuard,
  context: Context,
): Promise<Artifact> {
  const { files } = source
  const { label, sources } = source.artifact
  const contents = contentsOf(files)
  const labelled = { ...contents, label: contents === files ? label : `${label}/${contents.name}` }
  for (const shipped of [labelled, ...filesOf(product)]) {
    await guard.checkFiles(shipped)
    requireWorkingLinks(shipped, context.cwd)
  }
  if (onWindows) requireRealLinks(contents)
  inFile(label, () => product.check(contents))
  requireReplaceable(target, contents)
  if (contents === files && !isWrapperName(files.name))
    await requireRelatedArchive(target.output, files.name, context)
  const artifact = new Artifact(target)
  artifact.sources.push(...sources, ...filesOf(product).map((file) => file.source))
  return artifact
}

/** `files` is asked for when the task runs, since the source is signed and stapled by then. */
export function buildTask(
  artifact: Artifact,
  product: Product,
  source: { readonly label: string; files(): Promise<TreeItem>; readonly scripts?: Artifact },
  after: readonly Task[],
  context: Context,
): Task {
  return {
    action: 'build',
    artifacts: [artifact],
    after,
    note: `from ${source.label}`,
    async run() {
      context.report({ type: 'step', message: `Packing ${artifact.label}` })
      const contents = contentsOf(await source.files())
      const content = await inFile(source.label, () =>
        product.build(contents, source.scripts?.files),
      )
      // An image takes its identifier from its name.
      const name = artifact.target.output.path.replace(/.*[\\/]/, '')
      artifact.fill({ tree: draftOfFile(name, { mtime: context.now().getTime(), content }), name })
      return undefined
    },
  }
}

interface PackageOptions extends RunOptions, ProductSettings, TrustSettings {
  readonly format?: Format
}

function formatOf(asked: Format | undefined, file: string | undefined): Format {
  const named = formatOfName(basename(file ?? ''))
  if (asked && named && asked !== named) {
    throw new MachsealError('usage', `The format is ${asked}, but the output ends in .${named}`, {
      hint: phrase`Change ${flag('format')} or ${flag('output')}.`,
    })
  }
  const format = asked ?? named
  if (format) return format
  throw new MachsealError('usage', 'Nothing says what to build', {
    hint: phrase`Pass ${flag('format')} ${alternatives(formats)}, or an ${flag('output')} with such an extension.`,
  })
}

function targetOf(input: Input, options: PackageOptions, cwd: string): Target & { format: Format } {
  const { output: given = join(input.label, '../') } = options
  const file = isIntoFolder(given, cwd) ? undefined : given
  const format = formatOf(options.format, file)
  return {
    input,
    format,
    output: outputAt(file ?? join(given, productName(input.name, format)), cwd),
  }
}

export async function buildPackage(
  paths: readonly string[],
  options: PackageOptions,
  context: Context,
): Promise<Result> {
  const targetsFor = (one: Input): Target[] => [targetOf(one, options, context.cwd)]
  const input = await findOnlyInput(paths, context, (found) =>
    withoutResults(found, targetsFor, options, context),
  )
  const target = targetOf(input, options, context.cwd)
  const product = await products[target.format](options, context)
  return runPlan([target], options, context, async (placer, guard) => {
    if (options.rehearse)
      await requireNoRealResult(target, await verifyOptionsOf(options, context), context)
    const source = placer.open({ input, output: input })
    const { label } = source
    const files = await filesToPack(source, context)
    const artifact = await planProduct(target, product, { artifact: source, files }, guard, context)
    const task = buildTask(artifact, product, { label, files: async () => files }, [], context)
    const findings = product.doubts?.(contentsOf(files), artifact.label)
    return { tasks: [task], results: [artifact], findings }
  })
}

// The tasks that build something of an input, which `release` and `package` share.

import type { Context } from '../core/context.js'
import { draftOfFile } from '../core/draft.js'
import { damaged, inFile } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { flag, joinTexts, phrase } from '../core/phrase.js'
import type { Source } from '../core/source.js'
import { fileAt, type Tree, underFolder } from '../core/tree.js'
import { renamed, type TreeItem } from '../kinds/item.js'
import { kindOfFile, openContainer } from '../kinds/table.js'
import { unsupportedCompression } from '../kinds/tar/kind.js'
import { Artifact } from './artifact.js'
import type { AppOptions } from './assembling/app-options.js'
import { requireRelatedArchive, requireReplaceable } from './earlier-results.js'
import type { Build } from './inputs.js'
import type { Target } from './outputs.js'
import type { DiskImageSettings } from './products/dmg.js'
import type { PackageSettings } from './products/pkg.js'
import { type Format, isWrapperName, type NamedItem, type Product } from './products/product.js'
import { unusedOptionFindings } from './products/unused-options.js'
import type { Task } from './runner.js'
import { requireWorkingLinks } from './shipped-links.js'
import type { SecretGuard } from './shipped-secrets.js'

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
  const { input } = artifact.target
  // An archive's name is what keeps these files at the top when they are packed.
  const name = input.build?.files.isArchiveTop ? `${input.name}.zip` : input.name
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
  await inFile(label, () => product.check(contents))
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

/** One task for each step of assembling. The steps were taken while planning, so these only tell. */
export function assemblyTasks(
  artifact: Artifact,
  context: Context,
  steps: Build['steps'] = artifact.target.input.build?.steps ?? [],
): Task[] {
  const tasks: Task[] = []
  for (const { action, notes } of steps) {
    tasks.push({
      action,
      artifacts: [artifact],
      after: tasks.slice(-1),
      note: notes.join('; '),
      async run() {
        for (const message of notes) context.report({ type: 'info', message })
        return undefined
      },
    })
  }
  return tasks
}

/** The options that go only into an app that is made. */
const appOptionNames = ['appName', 'executable', 'icon', 'infoPlist', 'resource'] as const

/** Warnings for the options that shape something which the run does not build. */
export function unusedOptions(
  options: ProductSettings & AppOptions,
  targets: readonly Target[],
): Finding[] {
  const label = targets[0]?.input.label ?? ''
  const built = targets.flatMap(({ format }) => format ?? [])
  const ofProducts = unusedOptionFindings(options, built, label)
  const unused = appOptionNames.filter((name) => [options[name] ?? []].flat().length > 0)
  if (unused.length === 0 || targets.some(({ input }) => input.build?.isWrapped)) return ofProducts
  const names = joinTexts(
    unused.map((name) => flag(name)),
    ', ',
  )
  const message = phrase`No app is made of a program, so nothing uses ${names}`
  return [...ofProducts, finding('unused-option', label, message)]
}

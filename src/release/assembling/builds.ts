// Assembles the inputs of `release` and `package`, where the options ask for it. That happens in
// memory and before any output is locked, because the result decides what the outputs are called.

import { dirname, join, relative, sep } from 'node:path'
import type { Assembled } from '../../assemble/assembled.js'
import { requireOneVersion, versionInName } from '../../assemble/names.js'
import { repairBuild } from '../../assemble/repair.js'
import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { isBundleFolder } from '../../kinds/bundle/detection.js'
import { entryOf, type LabelledItem, renamed } from '../../kinds/item.js'
import { diskTree } from '../../system/disk-tree.js'
import { withSlashes } from '../../system/windows.js'
import { Artifact } from '../artifact.js'
import { ancestorsOf, type Build, type Input } from '../inputs.js'
import { contentsOf, filesToPack } from '../packaging.js'
import { ownFileTest } from '../placing.js'
import { isWrapperName, stemOf } from '../products/product.js'
import { type AppOptions, type OpenAppSettings, openAppSettings } from './app-options.js'
import { type RepairSettings, repairOptions } from './repairing.js'

export interface BuildOptions extends AppOptions, RepairSettings {
  readonly universal?: boolean
  /** Whatever is no app yet is wrapped in one. */
  readonly wantsApp: boolean
  /** No signing or checking follows, so what they would mend or find is a warning. */
  readonly staysUnsigned?: boolean
  readonly receipt?: string
}

/** An input, with what it stands for: an archive is unpacked. */
interface Part extends LabelledItem {
  readonly input: Input
  readonly sources: Build['sources']
}

/** Gives one input for each build. Several inputs can be the parts of one. */
export async function assembleInputs(
  inputs: readonly Input[],
  options: BuildOptions,
  context: Context,
): Promise<Input[]> {
  const settings = openAppSettings(options)
  const parts: Part[] = []
  for (const input of inputs) parts.push(await openPart(input, options, context))
  const assembled: Input[] = []
  for (const group of groupsOf(parts, options))
    assembled.push(await assemble(group, options, settings, context))
  return assembled
}

async function openPart(input: Input, { receipt }: BuildOptions, context: Context): Promise<Part> {
  const artifact = new Artifact({ input, output: input })
  artifact.fillFromDisk(diskTree(input.path, ownFileTest(receipt, context.cwd)))
  const files = await filesToPack(artifact, context)
  const item = contentsOf(files)
  const part = { input, sources: artifact.sources }
  if (item !== files) return { ...item, ...part, label: `${input.label}/${item.name}` }
  // An archive that holds several things becomes a folder, which must not be named as an archive.
  const isArchiveTop = isWrapperName(item.name) && entryOf(item).kind === 'directory'
  const named = isArchiveTop ? renamed(item, stemOf(item.name)) : item
  return { ...named, ...part, isArchiveTop, label: input.label }
}

function isApp({ tree, name }: LabelledItem): boolean {
  return /\.app$/i.test(name) && isBundleFolder({ tree, path: name })
}

type Group = readonly [Part, ...Part[]]

function groupsOf(parts: readonly Part[], { universal, wantsApp }: BuildOptions): Group[] {
  const together = (some: readonly Part[]): Group[] => {
    const [first, ...rest] = some
    return first ? [[first, ...rest]] : []
  }
  if (universal) {
    // `dist/*/bin/*` finds each of several programs once for each architecture.
    const names = new Set(parts.map(({ name }) => name))
    const byName = [...names].map((name) => parts.filter((part) => part.name === name))
    const isPaired = !wantsApp && byName.every(({ length }) => length > 1)
    return isPaired ? byName.flatMap(together) : together(parts)
  }
  // One identifier serves one app, so several programs can only be its slices.
  const wrapped = parts.filter((part) => wantsApp && !isApp(part))
  const apart = parts.filter((part) => !wrapped.includes(part))
  return [...together(wrapped), ...apart.map((part): Group => [part])]
}

async function assemble(
  group: Group,
  options: BuildOptions,
  settings: OpenAppSettings,
  context: Context,
): Promise<Input> {
  const [first] = group
  requireOneVersion(
    group
      .filter(({ tree, name }) => !isBundleFolder({ tree, path: name }))
      .map(({ label, name, input }) => ({
        label,
        version: versionInName(name) ?? versionInName(input.name),
      })),
  )
  const steps: Build['steps'][number][] = []
  const findings: Finding[] = []
  async function step(
    action: Build['steps'][number]['action'],
    label: string,
    work: () => Promise<Assembled>,
  ): Promise<LabelledItem> {
    const { item, notes, findings: found = [] } = await work()
    if (notes.length > 0) steps.push({ action, notes })
    findings.push(...found)
    return { ...item, label }
  }

  const repaired: LabelledItem[] = []
  for (const part of group) {
    const { isLeftAlone } = repairOptions(part.input.label, options)
    const repair = (): Promise<Assembled> => repairBuild(part, context, { isLeftAlone })
    repaired.push(options.preset === 'none' ? part : await step('repair', part.label, repair))
  }
  let item = repaired[0] ?? first
  const isMerged = options.universal === true || group.length > 1
  if (isMerged) {
    const { mergeBuilds } = await import('../../assemble/merge.js')
    item = await step('merge', first.label, () => mergeBuilds(repaired, context))
  }
  const isWrapped = options.wantsApp && !isApp(item)
  if (isWrapped) {
    const { makeApp } = await import('../../assemble/app.js')
    item = await step('bundle', first.label, () =>
      makeApp({ ...item, archiveName: first.archiveName }, settings, context),
    )
  }
  const isInArchive = first.label !== first.input.label
  const isNew = isMerged || isWrapped || isInArchive
  // An app that is wrapped has a name of its own, so it can lie beside its programs.
  const folder = join(commonFolder(group), isMerged && !isWrapped ? 'universal' : '')
  const place = isNew ? withSlashes(join(folder, item.name)) : first.input.label
  item = { ...item, label: place, isArchiveTop: first.isArchiveTop && !isWrapped }
  if (settings.libraryPath.length > 0) {
    requireBundle(item, first.label)
    const { bringInLibraries } = await import('../../assemble/libraries.js')
    const unsigned = repairOptions(place, { exclude: options.exclude, shallow: options.shallow })
    const before = item
    item = await step('link', place, () =>
      inFile(place, () => bringInLibraries(before, settings.libraryPath, context, unsigned)),
    )
    if (options.staysUnsigned && item.tree !== before.tree) {
      const message = 'Its code was edited to find its libraries, so it must be signed'
      const hint = 'Run `machseal sign` or `machseal release` on it.'
      findings.push(finding('unsigned', place, message, { severity: 'warning', hint }))
    }
  } else if (options.staysUnsigned && isWrapped) {
    const { missingLibraries } = await import('../../assemble/libraries.js')
    findings.push(...(await missingLibraries(item, context)))
  }
  if (!isNew && steps.every(({ action }) => action === 'repair')) return first.input
  const build = {
    files: item,
    parts: isNew ? group.map(({ input }) => input) : undefined,
    sources: [...group.flatMap(({ sources }) => sources), ...settings.sources],
    isWrapped,
    steps,
    findings,
  }
  return { label: place, path: first.input.path, name: item.name, build }
}

function requireBundle({ tree, name }: LabelledItem, label: string): void {
  if (isBundleFolder({ tree, path: name })) return
  throw new MachsealError('usage', 'Libraries go into a bundle, and this is none', {
    path: label,
    hint: phrase`Have one made, with the format app, or leave out ${flag('libraryPath')}.`,
  })
}

/** The nearest folder that holds all the parts, named as the user named the first of them. */
function commonFolder([first, ...others]: Group): string {
  if (others.length === 0) return join(first.input.label, '..')
  const holdsAll = (folder: string): boolean =>
    others.every(({ input }) => input.path.startsWith(join(folder, sep)))
  const common = ancestorsOf(first.input.path).find(holdsAll)
  // Parts that lie far apart have only a folder in common that is not the user's to fill.
  const isNear = common !== undefined && common !== dirname(common)
  return isNear ? join(first.input.label, relative(first.input.path, common)) : '.'
}

// What a build says of itself: its name, version and architectures. File names, results and update
// feeds are made from these.

import type { Context } from '../core/context.js'
import { defectOf } from '../core/error.js'
import { entryAt, fileAt, nameOf, type Tree, underFolder, walk } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { familyOf, formatVersion } from '../formats/macho/platform.js'
import { MH_EXECUTE, type Slice } from '../formats/macho/slice.js'
import { type PlistDictionary, stringAt } from '../formats/plist/value.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { readLayout } from '../kinds/bundle/layout.js'
import { renamed, type TreeItem } from '../kinds/item.js'
import { releaseNameOf } from '../kinds/pkg/names.js'
import { kindOfFile, openContainer } from '../kinds/table.js'
import type { Artifact } from './artifact.js'
import { stemOf } from './products/product.js'

/** In a package, an app may lie at `A.pkg/Payload/Applications/Maker/A.app`. */
const mostAppDepth = 5

export interface BuildFacts {
  /** What these are the facts of. */
  readonly item: TreeItem
  /** The name of the app without `.app`, or of the program or folder without its version. */
  readonly name: string
  /** The version that people see: CFBundleShortVersionString, or the one in the file's name. */
  readonly version?: string
  /** `arm64`, `x86_64`, or `universal` for both. Absent if there is no Mach-O program. */
  readonly arch?: string
  /** LSMinimumSystemVersion, or else the lowest that a slice of the program asks for. */
  readonly minimumOs?: string
  /** Set if the build is an app, or holds one. */
  readonly app?: TreeItem & { readonly info: PlistDictionary }
}

/** For anything that may be a disk image, a package or an archive, which is opened to look inside. */
export async function readFacts(item: TreeItem, context: Context): Promise<BuildFacts> {
  const file = fileAt(item.tree, item.name)
  const name = nameOf(item.name)
  const container =
    file && (await openContainer(kindOfFile(file.content), name, file.content, context))
  return factsOf(container ? contentsAs(name, container.tree) : item)
}

/**
 * For the inputs of a plan. A container is not unpacked for this: if the search for code has left
 * it closed, its name is all that tells.
 */
export async function factsOfInputs(
  artifacts: readonly Artifact[],
  context: Context,
): Promise<Map<Artifact, BuildFacts>> {
  const facts = new Map<Artifact, BuildFacts>()
  for (const artifact of artifacts) {
    const { files, target } = artifact
    const [whole] = fileAt(files.tree, files.name) ? await artifact.codes(context) : []
    const tree = whole && 'container' in whole ? whole.container?.tree : undefined
    const { name } = target.input
    facts.set(artifact, factsOf(tree ? contentsAs(name, tree) : renamed(files, name)))
  }
  return facts
}

/** What a container holds, as a folder of the container's name. */
export function contentsAs(name: string, tree: Tree): TreeItem {
  return { tree: underFolder(name, tree, 0), name }
}

export function factsOf(item: TreeItem): BuildFacts {
  const { tree } = item
  const path = bundlePathOf(item)
  const layout = path === undefined ? undefined : ifReadable(() => readLayout(tree, path, path))
  const named = releaseNameOf(item)
  if (path === undefined || !layout) {
    const name = named.product || stemOf(nameOf(item.name))
    return { item, name, version: named.version, ...codeFacts(firstSlices(tree, item.name)) }
  }
  const { info, executable } = layout
  const code = codeFacts(slicesAt(tree, executable) ?? firstSlices(tree, path))
  const version = stringAt(info, 'CFBundleShortVersionString') || stringAt(info, 'CFBundleVersion')
  return {
    item,
    name: stemOf(nameOf(path)),
    version: version || named.version,
    arch: code.arch,
    minimumOs: stringAt(info, 'LSMinimumSystemVersion') || code.minimumOs,
    app: { tree, name: path, info },
  }
}

export interface StatedVersions {
  readonly appVersion?: string
  readonly pkgVersion?: string
}

/** A program has no place for its version, so the options may have to tell it. */
export function withStatedVersion(facts: BuildFacts, options: StatedVersions): BuildFacts {
  const stated = options.appVersion ?? options.pkgVersion
  return facts.app || stated === undefined ? facts : { ...facts, version: stated }
}

/** The item if it is a bundle, or else the one app that lies highest in it. */
function bundlePathOf({ tree, name }: TreeItem): string | undefined {
  if (isBundleFolder({ tree, path: name })) return name
  const isPackage = /\.pkg$/i.test(name)
  let folders = [name]
  for (let depth = 0; depth < mostAppDepth; depth++) {
    const level = folders.flatMap((folder) =>
      [...tree.list(folder)].map(([inner, { kind }]) => ({ path: `${folder}/${inner}`, kind })),
    )
    folders = level.flatMap(({ path, kind }) => (kind === 'directory' ? path : []))
    const apps = folders.filter((path) => /\.app$/i.test(path))
    const [only, another] = apps.length > 1 ? apps.filter((app) => !isUninstaller(app)) : apps
    if (apps.length > 0) return another ? undefined : only
    // A folder of tools may carry an app deep inside, as Qt and Python do, without being that app.
    const isOfTools = folders.length > 1 || level.some(({ path }) => slicesAt(tree, path))
    if (isOfTools && !isPackage) return undefined
  }
  return undefined
}

function isUninstaller(path: string): boolean {
  return /uninstall/i.test(nameOf(path))
}

function slicesAt(tree: Tree, path: string): readonly Slice[] | undefined {
  const content = fileAt(tree, path)?.content
  return content && isMachOCode(content) ? ifReadable(() => parseMachO(content).slices) : undefined
}

/** A damaged file has no facts. It is for signing and checking to say what is wrong with it. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    return void defectOf(error)
  }
}

/** Those of the first program at or below `path`, or of the first library if there is no program. */
function firstSlices(tree: Tree, path: string): readonly Slice[] {
  if (entryAt(tree, path)?.kind !== 'directory') return slicesAt(tree, path) ?? []
  let library: readonly Slice[] | undefined
  for (const [below] of walk(tree, path)) {
    const slices = slicesAt(tree, below)
    if (slices?.[0]?.fileType === MH_EXECUTE) return slices
    library ??= slices
  }
  return library ?? []
}

function codeFacts(slices: readonly Slice[]): Pick<BuildFacts, 'arch' | 'minimumOs'> {
  const families = new Set(slices.map(familyOf))
  const arch = ['arm64', 'x86_64'].filter((family) => families.has(family))
  const versions = slices.flatMap(({ minOs }) => (minOs > 0 ? minOs : []))
  return {
    arch: arch.length > 1 ? 'universal' : (arch[0] ?? [...families][0]),
    minimumOs: versions.length > 0 ? formatVersion(Math.min(...versions)) : undefined,
  }
}

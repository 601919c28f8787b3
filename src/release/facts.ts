// What a build says of itself: its name, version and architectures. File names, results and update
// feeds are made from these.

import { entryAt, fileAt, nameOf, type Tree, walk } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { familyOf, formatVersion } from '../formats/macho/platform.js'
import { MH_EXECUTE, type Slice } from '../formats/macho/slice.js'
import { type PlistDictionary, stringAt } from '../formats/plist/value.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { readLayout } from '../kinds/bundle/layout.js'
import type { TreeItem } from '../kinds/item.js'
import { releaseNameOf } from '../kinds/pkg/names.js'
import { stemOf } from './products/product.js'

export interface BuildFacts {
  /** The name of the app without `.app`, or of the program or folder without its version. */
  readonly name: string
  /** The version that people see: CFBundleShortVersionString, or the one in the file's name. */
  readonly version?: string
  /** `arm64`, `x86_64`, or `universal` for both. Absent if there is no Mach-O program. */
  readonly arch?: string
  /** LSMinimumSystemVersion, or else the lowest that a slice of the program asks for. */
  readonly minimumOs?: string
  /** Set if the build is an app, or a folder with one app at its top. */
  readonly app?: TreeItem & { readonly info: PlistDictionary }
}

export function factsOf(item: TreeItem): BuildFacts {
  const { tree } = item
  const path = bundlePathOf(item)
  const layout = path === undefined ? undefined : readLayout(tree, path, path)
  const named = releaseNameOf(item)
  if (path === undefined || !layout) {
    const name = named.product || stemOf(nameOf(item.name))
    return { name, version: named.version, ...codeFacts(firstSlices(tree, item.name)) }
  }
  const { info, executable } = layout
  const code = codeFacts(slicesAt(tree, executable) ?? firstSlices(tree, path))
  const version = stringAt(info, 'CFBundleShortVersionString') || stringAt(info, 'CFBundleVersion')
  return {
    name: stemOf(nameOf(path)),
    version: version || named.version,
    arch: code.arch,
    minimumOs: stringAt(info, 'LSMinimumSystemVersion') || code.minimumOs,
    app: { tree, name: path, info },
  }
}

function bundlePathOf({ tree, name }: TreeItem): string | undefined {
  if (isBundleFolder({ tree, path: name })) return name
  const apps = [...tree.list(name)].filter(
    ([inner, { kind }]) => kind === 'directory' && /\.app$/i.test(inner),
  )
  const [only, another] = apps
  return only && !another ? `${name}/${only[0]}` : undefined
}

function slicesAt(tree: Tree, path: string): readonly Slice[] | undefined {
  const content = fileAt(tree, path)?.content
  return content && isMachOCode(content) ? parseMachO(content).slices : undefined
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

// Joins components into a product package, as `productbuild` does.

import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { inFile } from '../../core/error.js'
import { bytesSource, readWhole, type Source } from '../../core/source.js'
import { decodeText } from '../../core/text.js'
import { type Entry, joinPath, pathBelow, walk } from '../../core/tree.js'
import type { Bom } from '../../formats/bom/bom.js'
import { completeDistribution } from '../../formats/distribution.js'
import { encodeDistribution, type ProductComponent } from '../../formats/installer.js'
import { familyOf } from '../../formats/macho/platform.js'
import { writeXar } from '../../formats/xar/members.js'
import { entryOf, type Times, type TreeItem } from '../item.js'

/** RTF or HTML by the extension of its name, and otherwise plain text. */
interface InstallerText {
  readonly name: string
  readonly content: Source
}

export interface OwnDistribution {
  readonly label: string
  readonly bytes: Uint8Array
  /** The files that it names, by their paths in Resources. */
  readonly resources: ReadonlyMap<string, TreeItem>
}

export interface ProductOptions extends Times {
  readonly identifier?: string
  readonly version?: string
  readonly title?: string
  readonly welcome?: InstallerText
  readonly readme?: InstallerText
  readonly license?: InstallerText
  readonly conclusion?: InstallerText
  readonly minimumOs?: string
  readonly distribution?: OwnDistribution
}

export interface PackedComponent extends ProductComponent {
  /** Those of its code. */
  readonly architectures: readonly string[]
  /** Its PackageInfo, Bom, Payload and Scripts. */
  readonly members: TreeItem
}

const textRoles = ['welcome', 'readme', 'license', 'conclusion'] as const
const macArchitectures = ['arm64', 'x86_64']

/** The architectures of the main executable, or else of any code. */
export function architecturesOf(bom: Bom, executable?: string): string[] {
  const main = executable === undefined ? [] : (bom.get(`./${executable}`)?.slices ?? [])
  const slices = main.length > 0 ? main : [...bom.values()].flatMap((record) => record.slices)
  return [...new Set(slices.map(familyOf))]
}

/** Installer tells the format of a text by its extension. */
export function textResource(
  role: string,
  { name, content }: InstallerText,
): { file: string; content: Source } {
  if (/\.rtf$/i.test(name)) return { file: `${role}.rtf`, content }
  if (/\.html?$/i.test(name)) return { file: `${role}.html`, content }
  const text = inFile(name, () => decodeText(readWhole(content, 'settingsBytes')))
  return { file: `${role}.txt`, content: bytesSource(Buffer.from(text)) }
}

/** The members of the product. This fails on all that is wrong with its Distribution. */
export function layOutProduct(
  components: readonly PackedComponent[],
  options: ProductOptions,
): Draft {
  const members = new Draft()
  const mtime = options.time.getTime()
  const add = (path: string, content: Source): void =>
    members.put(path, { kind: 'file', mode: 0o644, mtime, content })
  function addAll(top: string, item: TreeItem): void {
    const below = [...walk(item.tree, item.name)].map(([path, entry]): [string, Entry] => [
      joinPath(top, pathBelow(item.name, path) ?? path),
      entry,
    ])
    const itself = item.name === '' ? [] : [[top, entryOf(item)] as const]
    for (const [path, entry] of [...itself, ...below])
      if (entry.kind === 'file') add(path, entry.content)
  }

  const { distribution: own } = options
  for (const [path, item] of own?.resources ?? []) addAll(`Resources/${path}`, item)
  const texts = new Map<string, string>()
  for (const role of textRoles) {
    const text = options[role] && textResource(role, options[role])
    if (!text) continue
    texts.set(role, text.file)
    add(`Resources/${text.file}`, text.content)
  }
  for (const component of components) addAll(component.folder, component.members)

  // If none are listed, Installer asks for Rosetta.
  const found = macArchitectures.filter((name) =>
    components.some(({ architectures }) => architectures.includes(name)),
  )
  // Rosetta runs Intel code on Apple silicon, and nothing does the reverse. The user's own
  // Distribution may choose the components by architecture.
  const needsArm =
    !own &&
    components.some(
      ({ architectures }) => architectures.includes('arm64') && !architectures.includes('x86_64'),
    )
  const architectures = needsArm ? ['arm64'] : found.length > 0 ? found : macArchitectures
  const product = { ...options, components, architectures, texts }
  const distribution = own
    ? inFile(own.label, () => completeDistribution(own.bytes, product))
    : encodeDistribution(product)
  add('Distribution', bytesSource(distribution))
  return members
}

/** The product is unsigned. */
export function packProduct(
  components: readonly PackedComponent[],
  options: ProductOptions,
  { signal }: Context,
): Promise<Source> {
  return writeXar(layOutProduct(components, options).changes(), options.time, signal)
}

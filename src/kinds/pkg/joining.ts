// Takes the components out of finished packages, to join them in a new product. Their payloads are
// not unpacked. A signature or ticket belongs to the old file and stays behind.

import type { Context } from '../../core/context.js'
import { damaged, inFile, MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { readStart, readWhole, type Source } from '../../core/source.js'
import { fileAt, joinPath, nameOf, type Tree } from '../../core/tree.js'
import { decodeBom } from '../../formats/bom/bom.js'
import { type DistributionSummary, summarizeDistribution } from '../../formats/distribution.js'
import { parsePackageInfo } from '../../formats/installer.js'
import { parseVersion } from '../../formats/macho/platform.js'
import { looksLikeXar } from '../../formats/magic.js'
import { readXar } from '../../formats/xar/toc.js'
import { slug } from '../item.js'
import { architecturesOf, type PackedComponent } from './product.js'
import { openMembers } from './unpack.js'

export interface PackageFile {
  readonly name: string
  readonly content: Source
}

export interface JoinedComponents {
  readonly components: readonly PackedComponent[]
  /** The highest that any of the packages asks for. */
  readonly minimumOs?: string
  /** For each product among them, the elements of its Distribution that are left behind. */
  readonly dropped: readonly (readonly [name: string, elements: readonly string[]])[]
}

type Component = PackedComponent & ReturnType<typeof parsePackageInfo>

function componentAt(members: Tree, folder: string, fileName: string): Component {
  const info = fileAt(members, joinPath(folder, 'PackageInfo'))
  if (!info) throw damaged(`The package has no ${joinPath(folder, 'PackageInfo')}`)
  const bom = fileAt(members, joinPath(folder, 'Bom'))
  const records = bom?.content.size ? decodeBom(readWhole(bom.content, 'plistBytes')) : new Map()
  const name = nameOf(folder) || fileName
  return {
    ...parsePackageInfo(readWhole(info.content, 'xmlBytes')),
    fileName,
    folder: /\.pkg$/i.test(name) ? name : `${name}.pkg`,
    title: name.replace(/\.pkg$/i, ''),
    architectures: architecturesOf(records),
    members: { tree: members, name: folder },
  }
}

/** The components that the product's own Distribution installs, if it always installs the same. */
function installedBy(summary: DistributionSummary, members: Tree, name: string): Component[] {
  const refuse = (): never => {
    throw new MachsealError(
      'usage',
      'The product’s own Distribution decides what it installs, or where',
      {
        hint: phrase`Write those choices into a Distribution for ${flag('pkgDistribution')}. \`machseal extract\` shows this product’s own.`,
      },
    )
  }
  if (!summary.installsAll) refuse()
  const byFolder = new Map(summary.installed.map((one) => [one.folder, one]))
  return [...byFolder.values()].map(({ folder, onConclusion, location }) => {
    const component = componentAt(members, folder, name)
    if (location !== undefined && location !== component.installLocation) refuse()
    return { ...component, onConclusion: onConclusion ?? component.onConclusion }
  })
}

async function openComponents(
  { name, content }: PackageFile,
  hasOwnDistribution: boolean,
  context: Context,
): Promise<{ components: Component[]; summary?: DistributionSummary }> {
  if (!looksLikeXar(readStart(content, 512))) throw damaged('The file is not a flat package')
  const isArchive = (path: string): boolean => ['Payload', 'Scripts'].includes(nameOf(path))
  const members = await openMembers(readXar(content), isArchive, context)
  const distribution = fileAt(members, 'Distribution')
  if (!distribution) return { components: [componentAt(members, '', name)] }
  const summary = hasOwnDistribution
    ? undefined
    : summarizeDistribution(readWhole(distribution.content, 'xmlBytes'))
  const components = summary
    ? installedBy(summary, members, name)
    : [...members.list('').keys()]
        .filter((folder) => fileAt(members, `${folder}/PackageInfo`))
        .map((folder) => componentAt(members, folder, name))
  if (components.length === 0) throw damaged('The product installs no component')
  return { components, summary }
}

/** Two products may use one name for their components, and a Mac's disk ignores case. */
function withDistinctFolders(components: readonly Component[]): Component[] {
  const taken = new Set<string>()
  return components.map((component) => {
    let { folder } = component
    for (let count = 2; taken.has(folder.toLowerCase()); count++)
      folder = `${slug(component.identifier)}-${count}.pkg`
    taken.add(folder.toLowerCase())
    return { ...component, folder }
  })
}

/** Installer keeps one receipt for an identifier, so one of the two would replace the other. */
function requireDistinctIdentifiers(components: readonly Component[]): void {
  const files = new Map<string, string | undefined>()
  for (const { identifier, fileName } of components) {
    if (files.has(identifier)) {
      const message = `${files.get(identifier)} and ${fileName} both hold the component ${JSON.stringify(identifier)}`
      throw new MachsealError('usage', message, {
        hint: phrase`Leave one out, or build it with another ${flag('pkgIdentifier')}.`,
      })
    }
    files.set(identifier, fileName)
  }
}

/** With a Distribution of the user's own, those of the products among `files` do not count. */
export async function joinComponents(
  files: readonly PackageFile[],
  hasOwnDistribution: boolean,
  context: Context,
): Promise<JoinedComponents> {
  const opened = []
  for (const file of files) {
    const one = await inFile(file.name, () => openComponents(file, hasOwnDistribution, context))
    opened.push({ ...one, name: file.name })
  }
  const components = withDistinctFolders(opened.flatMap((one) => one.components))
  // A Distribution may choose between two builds of one component.
  if (!hasOwnDistribution) requireDistinctIdentifiers(components)
  const [minimumOs] = [...components, ...opened.map(({ summary }) => summary)]
    .flatMap((one) => one?.minimumOs ?? [])
    .sort((left, right) => (parseVersion(right) ?? 0) - (parseVersion(left) ?? 0))
  const dropped = opened.flatMap(({ name, summary }) =>
    summary?.others.length ? [[name, summary.others] as const] : [],
  )
  return { components, minimumOs, dropped }
}

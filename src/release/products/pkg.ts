import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { readStart } from '../../core/source.js'
import { type Entry, fileAt, nameOf, walk } from '../../core/tree.js'
import { isMachOCode, parseMachO } from '../../formats/macho/macho.js'
import { looksLikeXar } from '../../formats/magic.js'
import { hasBundleExtension } from '../../kinds/bundle/layout.js'
import { entryOf, slug, type TreeItem } from '../../kinds/item.js'
import {
  checkPackage,
  isScriptsOnly,
  type PackPackageOptions,
  packPackage,
  planPackage,
  scriptsIn,
} from '../../kinds/pkg/build.js'
import { installFactsOf, withoutVersion } from '../../kinds/pkg/component.js'
import { type JoinedComponents, joinComponents, type PackageFile } from '../../kinds/pkg/joining.js'
import { isGenericName, parseReleaseName } from '../../kinds/pkg/names.js'
import { isFilteredOut } from '../../kinds/pkg/places.js'
import { layOutProduct, packProduct, textResource } from '../../kinds/pkg/product.js'
import { readSignature } from '../../kinds/stored-signature.js'
import { kindOfFile } from '../../kinds/table.js'
import { identifierFromName, isGenerated } from '../../sign/defaults.js'
import { readDistribution } from './distribution.js'
import {
  choicesOf,
  isWrapperName,
  namedFile,
  namedItem,
  type Product,
  stemOf,
  timesOf,
} from './product.js'

/** The identifier in a bare tool's signature, unless that would differ in the next build. */
function signingIdentifier({ tree, name }: TreeItem): string | undefined {
  const file = fileAt(tree, name)
  if (!file || !isMachOCode(file.content)) return undefined
  const machO = parseMachO(file.content)
  const tool = { kind: 'mach-o', tree, path: name, label: name, file, machO } as const
  const signed = machO.slices.map((slice) => readSignature(tool, slice)?.best.identifier)
  const identifier =
    signed.find((one) => one && !isGenerated(one)) ?? slug(identifierFromName(name))
  // A signature that was named after the file holds the file's version, or a part of it.
  const { product, version } = parseReleaseName(nameOf(name))
  return product && version && nameOf(name).startsWith(identifier)
    ? product
    : withoutVersion(identifier)
}

/** A lone file is taken for a tool, and nobody wants an image or a package in /usr/local/bin. */
function installLocationOf(
  { tree, name }: TreeItem,
  given: string | undefined,
): string | undefined {
  const content = given === undefined ? fileAt(tree, name)?.content : undefined
  if (!content || !kindOfFile(content)?.ticket) return given
  throw new MachsealError('usage', 'The package would install this file, not the code in it', {
    hint: phrase`Name the app or tool; \`machseal extract\` takes it out. To make a product of packages, name several, or their folder. To install the file itself, pass ${flag('pkgInstallLocation')}.`,
  })
}

function isPackage(name: string, entry: Entry): boolean {
  if (entry.kind !== 'file' || /\.xip$/i.test(name)) return /\.pkg$/i.test(name)
  return /\.pkg$/i.test(name) || looksLikeXar(readStart(entry.content, 512))
}

/**
 * The packages to join, if the item is a folder of them. With an install location they are files to
 * install like any other. With a Distribution, the folder may also hold that and its resources.
 */
function packagesIn(item: TreeItem, settings: PackageSettings): PackageFile[] | undefined {
  const hasDistribution = settings.pkgDistribution !== undefined
  if (!hasDistribution && settings.pkgInstallLocation !== undefined) return undefined
  const top = entryOf(item)
  const entries =
    top.kind === 'file' && hasDistribution
      ? [[nameOf(item.name), top] as const]
      : [...item.tree.list(item.name)].filter(
          ([name, entry]) => !name.startsWith('.') && !isFilteredOut(name, entry),
        )
  const packages = entries.filter(([name, entry]) => isPackage(name, entry))
  if (packages.length === 0) return undefined

  const isCode = (name: string, entry: Entry): boolean =>
    entry.kind === 'file' ? isMachOCode(entry.content) : hasBundleExtension(name)
  const [other] =
    entries.find(
      ([name, entry]) => !isPackage(name, entry) && (!hasDistribution || isCode(name, entry)),
    ) ?? []
  if (other !== undefined) {
    const message = `${JSON.stringify(other)} is no package, so it cannot be joined with ${packages[0]?.[0]}`
    throw new MachsealError('usage', message, {
      hint: phrase`Leave it out, or make a package of it first. To install the packages themselves as files, pass ${flag('pkgInstallLocation')}.`,
    })
  }
  if (settings.pkgScripts !== undefined) {
    throw new MachsealError('usage', 'Scripts belong to a component, and these are finished', {
      hint: phrase`Make a package of only the scripts, with ${flag('pkgScripts')} and no path, and join it with the others.`,
    })
  }
  return packages.map(([name, entry]) => {
    if (entry.kind === 'file') return { name, content: entry.content }
    throw new MachsealError('unsupported', `It is a ${entry.kind}, and not a flat package`, {
      path: name,
      hint: 'Give the package itself, as `pkgbuild` or `machseal package` writes it.',
    })
  })
}

function doubtsAbout(item: TreeItem, options: PackPackageOptions, label: string): Finding[] {
  const {
    kind,
    identifier = '',
    installLocation,
    isGuess,
  } = installFactsOf(item, options.installLocation)
  const warnings: Finding[] = []
  const isGeneric = isGenericName(parseReleaseName(identifier).product)
  if (kind === 'folder' && !options.identifier && isGeneric) {
    const message = `Its identifier is “${identifier}”, so Installer takes any other package of that name for a version of it`
    const hint = phrase`Pass ${flag('pkgIdentifier', 'com.example.name')}.`
    warnings.push(finding('doubtful-default', label, message, { hint }))
  }
  if (isGuess && !isScriptsOnly(item, options)) {
    const message = `Nothing tells where its files belong, so they go to ${installLocation}`
    const hint = phrase`Pass ${flag('pkgInstallLocation')}.`
    warnings.push(finding('doubtful-default', label, message, { hint }))
  }
  return warnings
}

/** A bundle or tool that is packed whole, under its own name and version, needs no decisions. */
function decisionsFor(item: TreeItem, options: PackPackageOptions): unknown[] {
  const { facts, settings, items } = planPackage(item, options)
  const [, ...files] = items
  const isWhole = files.length === [...walk(item.tree, item.name)].length + 1
  const isPlain = files.every(
    ({ name, isCompanion }) =>
      !isCompanion &&
      !/\/\._|\/Launch(Daemons|Agents)\/|\.kext\//i.test(`${settings.installLocation}/${name}`),
  )
  const isAsItIs = facts.kind === 'bundle' || (facts.kind === 'tool' && !facts.version)
  if (isAsItIs && isWhole && isPlain) return []
  // A run that resumes may not have stapled its input yet, so tickets do not count.
  const counted = files.filter(({ name }) => !name.endsWith('/Contents/CodeResources'))
  return [settings, counted.map(({ name, mode }) => [name, mode])]
}

export interface PackageSettings {
  readonly pkgIdentifier?: string
  readonly pkgVersion?: string
  readonly pkgTitle?: string
  readonly pkgInstallLocation?: string
  readonly pkgScripts?: string
  readonly pkgLicense?: string
  readonly pkgWelcome?: string
  readonly pkgReadme?: string
  readonly pkgConclusion?: string
  readonly pkgMinimumOs?: string
  readonly pkgDistribution?: string
  readonly signingTime?: Date
}

function textOf(file: ReturnType<typeof namedFile> | undefined): PackPackageOptions['license'] {
  const text = file && textResource('text', { content: file.content, name: file.label })
  return text && { name: text.file, content: text.content }
}

export function packageProduct(settings: PackageSettings, context: Context): Product {
  const { pkgIdentifier, pkgVersion, pkgTitle, pkgInstallLocation, pkgMinimumOs } = settings
  const pkgScripts = settings.pkgScripts === undefined ? undefined : namedItem(settings.pkgScripts)
  if (pkgScripts) scriptsIn(pkgScripts)
  const [pkgLicense, pkgWelcome, pkgReadme, pkgConclusion] = [
    settings.pkgLicense,
    settings.pkgWelcome,
    settings.pkgReadme,
    settings.pkgConclusion,
  ].map((path) => (path === undefined ? undefined : namedFile(path)))
  const texts = {
    welcome: textOf(pkgWelcome),
    readme: textOf(pkgReadme),
    license: textOf(pkgLicense),
    conclusion: textOf(pkgConclusion),
  }
  const givenTexts = Object.entries(texts).flatMap(([role, text]) => (text ? role : []))
  const distribution =
    settings.pkgDistribution === undefined
      ? undefined
      : readDistribution(settings.pkgDistribution, givenTexts, context.cwd)
  const given = (): PackPackageOptions => ({
    ...texts,
    ...timesOf(settings, context),
    identifier: pkgIdentifier,
    version: pkgVersion,
    title: pkgTitle,
    minimumOs: pkgMinimumOs,
    distribution,
  })
  const optionsFor = (item: TreeItem): PackPackageOptions => ({
    ...given(),
    scripts: pkgScripts,
    installLocation: installLocationOf(item, pkgInstallLocation),
    defaultIdentifier: signingIdentifier(item),
    defaultTitle: isWrapperName(item.name) ? stemOf(nameOf(item.name)) : undefined,
  })

  /** Undefined unless the item holds finished packages. */
  async function join(
    item: TreeItem,
  ): Promise<(JoinedComponents & { options: PackPackageOptions }) | undefined> {
    const packages = packagesIn(item, settings)
    if (!packages) return undefined
    const joined = await joinComponents(packages, !!distribution, context)
    if (distribution) return { ...joined, options: given() }
    // The first component is usually the main one.
    const [first] = joined.components
    const options = {
      ...given(),
      identifier: pkgIdentifier ?? first?.identifier,
      version: pkgVersion ?? first?.version,
      title: pkgTitle ?? stemOf(nameOf(item.name)).replace(/\.pkg$/i, ''),
      minimumOs: pkgMinimumOs ?? joined.minimumOs,
    }
    return { ...joined, options }
  }

  // Signing changes a folder's files, so what was opened holds only while they are the same.
  let last:
    | {
        readonly name: string
        readonly files: readonly PackageFile[]
        readonly joined: ReturnType<typeof join>
      }
    | undefined
  function joinOnce(item: TreeItem): ReturnType<typeof join> {
    const files = packagesIn(item, settings) ?? []
    const isSame = (file: PackageFile, at: number): boolean =>
      file.name === files[at]?.name && file.content === files[at]?.content
    if (last?.name !== item.name || last.files.length !== files.length || !last.files.every(isSame))
      last = { name: item.name, files, joined: join(item) }
    return last.joined
  }

  return {
    signedWith: 'package',
    choices: choicesOf({
      pkgIdentifier,
      pkgVersion,
      pkgTitle,
      pkgInstallLocation,
      pkgScripts,
      pkgLicense,
      pkgWelcome,
      pkgReadme,
      pkgConclusion,
      pkgMinimumOs,
      pkgDistribution: distribution?.file,
      resources: [...(distribution?.resources.values() ?? [])],
    }),
    async check(item) {
      const joined = await joinOnce(item)
      if (joined) layOutProduct(joined.components, joined.options)
      else checkPackage(item, optionsFor(item))
    },
    async warnings(item, label) {
      const joined = await joinOnce(item)
      if (!joined) return doubtsAbout(item, optionsFor(item), label)
      return joined.dropped.map(([name, elements]) => {
        const message = `These parts of the Distribution in ${name} are left out: ${elements.join(', ')}`
        return finding('dropped-distribution', label, message)
      })
    },
    decisions: (item) =>
      packagesIn(item, settings)?.map(({ name }) => name) ?? decisionsFor(item, optionsFor(item)),
    scripts: pkgScripts,
    async build(item, scripts = pkgScripts) {
      const joined = await joinOnce(item)
      return joined
        ? packProduct(joined.components, joined.options, context)
        : packPackage(item, { ...optionsFor(item), scripts }, context)
    },
  }
}

import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { fileAt, nameOf, walk } from '../../core/tree.js'
import { isMachOCode, parseMachO } from '../../formats/macho/macho.js'
import { slug, type TreeItem } from '../../kinds/item.js'
import {
  checkPackage,
  type PackPackageOptions,
  packPackage,
  planPackage,
  scriptsIn,
  textResource,
} from '../../kinds/pkg/build.js'
import { factsOf, withoutVersion } from '../../kinds/pkg/component.js'
import { isGenericName, parseReleaseName } from '../../kinds/pkg/names.js'
import { readSignature } from '../../kinds/stored-signature.js'
import { kindOfFile } from '../../kinds/table.js'
import { identifierFromName, isGenerated } from '../../sign/defaults.js'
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
    hint: phrase`Name the app or tool; \`machseal extract\` takes it out. To install the file itself, pass ${flag('pkgInstallLocation')}.`,
  })
}

function doubtsAbout(item: TreeItem, options: PackPackageOptions, label: string): Finding[] {
  const { kind, identifier = '', installLocation, isGuess } = factsOf(item, options.installLocation)
  const doubts: Finding[] = []
  const isGeneric = isGenericName(parseReleaseName(identifier).product)
  if (kind === 'folder' && !options.identifier && isGeneric) {
    const message = `Its identifier is “${identifier}”, so Installer takes any other package of that name for a version of it`
    const hint = phrase`Pass ${flag('pkgIdentifier', 'com.example.name')}.`
    doubts.push(finding('doubtful-default', label, message, { hint }))
  }
  if (isGuess) {
    const message = `Nothing tells where its files belong, so they go to ${installLocation}`
    const hint = phrase`Pass ${flag('pkgInstallLocation')}.`
    doubts.push(finding('doubtful-default', label, message, { hint }))
  }
  return doubts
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
  const common = {
    version: pkgVersion,
    minimumOs: pkgMinimumOs,
    scripts: pkgScripts,
    welcome: textOf(pkgWelcome),
    readme: textOf(pkgReadme),
    license: textOf(pkgLicense),
    conclusion: textOf(pkgConclusion),
  }
  const optionsFor = (item: TreeItem): PackPackageOptions => ({
    ...common,
    ...timesOf(settings, context),
    installLocation: installLocationOf(item, pkgInstallLocation),
    identifier: pkgIdentifier ?? signingIdentifier(item),
    title: pkgTitle ?? (isWrapperName(item.name) ? stemOf(nameOf(item.name)) : undefined),
  })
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
    }),
    check: (item) => checkPackage(item, optionsFor(item)),
    doubts: (item, label) => doubtsAbout(item, optionsFor(item), label),
    decisions: (item) => decisionsFor(item, optionsFor(item)),
    scripts: pkgScripts,
    build: (item, scripts = pkgScripts) =>
      packPackage(item, { ...optionsFor(item), scripts }, context),
  }
}

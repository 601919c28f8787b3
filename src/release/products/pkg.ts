import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { readStart } from '../../core/source.js'
import { fileAt, nameOf } from '../../core/tree.js'
import { isMachOCode, parseMachO } from '../../formats/macho/macho.js'
import { looksLikeUdif } from '../../formats/udif/trailer.js'
import { looksLikeXar } from '../../formats/xar/magic.js'
import { type Item, slug } from '../../kinds/item.js'
import {
  checkPackage,
  type PackageOptions,
  packPackage,
  textResource,
} from '../../kinds/pkg/build.js'
import { scriptsIn } from '../../kinds/pkg/scripts.js'
import { readSignature } from '../../kinds/stored-signature.js'
import type { Settings } from '../../options/settings.js'
import { identifierFromName, isGenerated } from '../../sign/identifier.js'
import { type Builder, isWrapperName, namedFile, namedItem, stemOf, timesOf } from './builder.js'

/** That of a bare tool's signature, unless it would differ in the next build. */
function signingIdentifier({ tree, name }: Item): string | undefined {
  const file = fileAt(tree, name)
  if (!file || !isMachOCode(file.content)) return undefined
  const machO = parseMachO(file.content)
  const tool = { kind: 'mach-o', tree, path: name, label: name, file, machO } as const
  const signed = machO.slices.map((slice) => readSignature(tool, slice)?.best.identifier)
  return signed.find((one) => one && !isGenerated(one)) ?? slug(identifierFromName(name))
}

/** A lone file is taken for a tool, and nobody wants an image or a package in /usr/local/bin. */
function installLocationOf({ tree, name }: Item, given: string | undefined): string | undefined {
  const content = given === undefined ? fileAt(tree, name)?.content : undefined
  if (!content || !(looksLikeUdif(content) || looksLikeXar(readStart(content, 4)))) return given
  throw new MachsealError('usage', 'The package would install this file, not the code in it', {
    hint: 'Name the app or tool; `machseal extract` takes it out. To install the file itself, pass --pkg-install-location.',
  })
}

function readText(path: string | undefined): PackageOptions['license'] {
  if (path === undefined) return undefined
  const { file, content } = textResource('text', { ...namedFile(path), name: path })
  return { name: file, content }
}

export function packageBuilder(settings: Settings, context: Context): Builder {
  const common = {
    version: settings.pkgVersion,
    minimumOs: settings.pkgMinimumOs,
    scripts: settings.pkgScripts === undefined ? undefined : namedItem(settings.pkgScripts),
    welcome: readText(settings.pkgWelcome),
    readme: readText(settings.pkgReadme),
    license: readText(settings.pkgLicense),
    conclusion: readText(settings.pkgConclusion),
  }
  if (common.scripts) scriptsIn(common.scripts)
  const optionsFor = (item: Item): PackageOptions => ({
    ...common,
    ...timesOf(settings, context),
    installLocation: installLocationOf(item, settings.pkgInstallLocation),
    identifier: settings.pkgIdentifier ?? signingIdentifier(item),
    title: settings.pkgTitle ?? (isWrapperName(item.name) ? stemOf(nameOf(item.name)) : undefined),
  })
  return {
    check: (item) => checkPackage(item, optionsFor(item)),
    build: (item) => packPackage(item, optionsFor(item), context),
  }
}

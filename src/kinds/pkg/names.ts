// What the name of a download says: `acme_1.2.3_darwin_arm64.tar.gz` is version 1.2.3 of `acme`.

import { nameOf } from '../../core/tree.js'
import { slug, type TreeItem } from '../item.js'
import { extensionPattern, kinds } from '../table.js'

interface ReleaseName {
  /** The part that is the same in every release. Empty if there is none. */
  readonly product: string
  readonly version?: string
}

const archiveExtension = extensionPattern(kinds.flatMap((kind) => kind.wrapperExtensions ?? []))

const versionPattern =
  /(?:^|[-_ @]|(?<!\d)\.)v?(\d+(?:\.\d+)+(?:[-.]?(?:alpha|beta|rc|pre|dev)(?:\.?\d+)?)?)/i

const platforms =
  'darwin\\d*|mac(?:os)?x?\\d*|osx|apple|universal2?|arm64e?|aarch64|amd64|x86[-_]64|x64'
/** A platform, a lone version number, a date or a commit. */
const buildWord = new RegExp(
  `(?:^|[-_ .])(?:${platforms}|v\\d+|\\d{4}-\\d\\d-\\d\\d|g?(?=[a-f]*\\d)[\\da-f]{7,40})(?=$|[-_ .])`,
  'gi',
)

/** The names that build tools and people give to a folder of results. */
const genericName =
  /^[._]?(root|(pkg|package|dst|dest|install)[-_]?(root|dir)|payload|pkg|package|dist|build|out|output|target|release|debug|stage|staging|install|prefix|publish|artifacts?|archive|files|bin|usr|local|opt|library|applications|tmp(\..*)?|temp|)$/i

export function isGenericName(name: string): boolean {
  return genericName.test(name)
}

export function parseReleaseName(name: string): ReleaseName {
  const stem = name.replace(archiveExtension, '')
  const version = versionPattern.exec(stem)
  const words = stem.slice(0, version?.index)
  // A product may well start with such a word, as `mac-cleanup` does.
  const later = [...words.matchAll(buildWord)].find(
    (word) => word.index > 0 || words.replace(buildWord, '') === '',
  )
  return { product: slug(words.slice(0, later?.index)), version: version?.[1] }
}

/** What the item's own name lacks is taken from the name of the archive that it came in. */
export function releaseNameOf({ name, archiveName = '' }: TreeItem): ReleaseName {
  const [own, outer] = [parseReleaseName(nameOf(name)), parseReleaseName(archiveName)]
  const isOuterBetter = isGenericName(own.product) && !isGenericName(outer.product)
  return {
    product: isOuterBetter ? outer.product : own.product,
    version: own.version ?? outer.version,
  }
}

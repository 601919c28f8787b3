// Chooses the files that a feed describes.

import { formats } from '../../core/defaults.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { compareBundleVersions } from '../../formats/bundle-version.js'
import { firstArmOs, isSemver } from '../../formats/release-version.js'
import { type Format, formatOfName, isWrapperName } from '../products/product.js'
import type { Download } from './feed.js'

export type Downloads = readonly [Download, ...Download[]]

export const nameByArchitecture = phrase`Give each architecture its own name, as with ${flag('artifactName', '{name}-{version}-{arch}')}.`

/**
 * For a feed with room for one file. A package comes last, since it asks the user for a password.
 * Only a disk image lets an app change its Sparkle key if it verifies updates before extracting.
 */
const formatRanks: Readonly<Record<Format, number>> = { dmg: 1, zip: 2, 'tar.gz': 3, pkg: 4 }

export const preferredFormats: readonly Format[] = formats.toSorted(
  (left, right) => formatRanks[left] - formatRanks[right],
)

/** The downloads of this format that hold an app. `client` names the updater in the error. */
export function appsIn(downloads: readonly Download[], format: Format, client: string): Downloads {
  const [first, ...rest] = downloads.filter((one) => one.format === format && one.facts.app)
  if (first) return requireOneRelease([first, ...rest], downloads)
  throw new MachsealError('usage', `${client} needs a ${format} that holds an app`, {
    hint: phrase`Add one, as with ${flag('package', format)}.`,
  })
}

/**
 * The chosen downloads must be of one version of one product, each for another architecture. Were
 * another version among `all`, the notes and the channel might be meant for that one.
 */
export function requireOneRelease(chosen: Downloads, all: readonly Download[]): Downloads {
  for (const [index, one] of chosen.entries()) {
    const { name, version, arch } = one.facts
    const refuse = (other: Download | undefined, problem: string, hint: string): void => {
      if (!other) return
      const message = `One feed cannot also list ${other.fileName}, which ${problem}`
      throw new MachsealError('usage', message, { path: one.fileName, hint })
    }
    const before = chosen.slice(0, index)
    const apart = 'Release one of the two at a time, or into a folder each.'
    refuse(
      all.find(({ facts }) => facts.name === name && (facts.version ?? version) !== version),
      'is another version',
      'Name only the files of the new version, and not their folder.',
    )
    refuse(
      before.find(({ facts }) => facts.name !== name),
      'is another product',
      apart,
    )
    refuse(
      before.find(({ facts }) => facts.arch === arch),
      'is for the same architecture',
      apart,
    )
  }
  return chosen
}

/** The download that a Mac of this architecture should get. Its own is smaller than a universal one. */
export function downloadFor(downloads: readonly Download[], arch: string): Download | undefined {
  const having = (wanted: string): Download | undefined =>
    downloads.find(({ facts }) => (facts.arch ?? 'universal') === wanted)
  return having(arch) ?? having('universal')
}

/** Where a path in the tree of a download's facts lies once the download is opened. */
export function pathInside({ format }: Download, path: string): string {
  const [top = '', ...below] = path.split('/')
  // A folder's contents become the top of a disk image, and a container stands for what it holds.
  const isSpread =
    (format === 'dmg' && !/\.app$/i.test(top)) || isWrapperName(top) || formatOfName(top) === 'dmg'
  return isSpread && below.length > 0 ? below.join('/') : path
}

/** The highest macOS that one of them needs, as numbers. */
export function highestMinimumOs(downloads: readonly Download[]): number[] | undefined {
  const needs = downloads.flatMap(({ facts: { arch, minimumOs = '' } }) => {
    const isMet = arch === 'arm64' && compareBundleVersions(minimumOs, firstArmOs) <= 0
    return isMet || !/^\d+(\.\d+)*$/.test(minimumOs) ? [] : [minimumOs]
  })
  return needs.sort(compareBundleVersions).at(-1)?.split('.').map(Number)
}

/** The version of the app, with `1.2` filled out to `1.2.0`. */
export function semverOf({ fileName, facts }: Download, client: string): string {
  const { version = '' } = facts
  const filled = version.replace(/^\d+(\.\d+)?$/, (short, minor) => short + (minor ? '.0' : '.0.0'))
  if (isSemver(filled)) return filled.trim().replace(/^v/, '')
  throw new MachsealError('usage', `${client} cannot read the version ${JSON.stringify(version)}`, {
    path: fileName,
    hint: 'Give CFBundleShortVersionString a semantic version, such as 1.2.3 or 1.2.3-beta.1.',
  })
}

// What the feeds that describe a single release share: choosing its files, and comparing its version
// with that of the feed that is there already.

import { MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { readWhole, type Source } from '../../core/source.js'
import { decodeText } from '../../core/text.js'
import { type Format, formatOfName, isWrapperName } from '../products/product.js'
import type { Download } from './feed.js'

export type Downloads = readonly [Download, ...Download[]]

export const nameByArchitecture = phrase`Give each architecture its own name, as with ${flag('artifactName', '{name}-{version}-{arch}')}.`

/** The downloads of this format that hold an app. `client` names the updater in the error. */
export function appsIn(downloads: readonly Download[], format: Format, client: string): Downloads {
  const [first, ...rest] = downloads.filter((one) => one.format === format && one.facts.app)
  if (first) return requireOneRelease([first, ...rest])
  throw new MachsealError('usage', `${client} needs a ${format} that holds an app`, {
    hint: phrase`Add one, as with ${flag('package', format)}.`,
  })
}

/** The downloads must be of one version of one product, each for another architecture. */
export function requireOneRelease(downloads: Downloads): Downloads {
  const productOf = ({ facts }: Download): string => `${facts.name} ${facts.version}`
  for (const [index, one] of downloads.entries()) {
    const other = downloads
      .slice(0, index)
      .find((each) => productOf(each) !== productOf(one) || each.facts.arch === one.facts.arch)
    if (!other) continue
    const problem =
      productOf(other) === productOf(one)
        ? 'is for the same architecture'
        : 'is another product or version'
    throw new MachsealError(
      'usage',
      `One feed cannot also list ${other.fileName}, which ${problem}`,
      {
        path: one.fileName,
        hint: 'Release one of the two at a time, or into a folder each.',
      },
    )
  }
  return downloads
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

/** The highest macOS that one of them needs, as numbers. Every Mac with Apple silicon has 11. */
export function minimumOsOf(downloads: readonly Download[]): number[] | undefined {
  const needs = downloads.flatMap(({ facts: { arch, minimumOs = '' } }) => {
    const isMet = arch === 'arm64' && compareVersions(minimumOs, '11') <= 0
    return isMet || !/^\d+(\.\d+)*$/.test(minimumOs) ? [] : [minimumOs]
  })
  return needs.sort(compareVersions).at(-1)?.split('.').map(Number)
}

const number = '(?:0|[1-9]\\d*)'
const identifier = `(?:${number}|\\d*[a-z-][a-z\\d-]*)`
const semverPattern = new RegExp(
  `^v?${number}(\\.${number}){2}(-${identifier}(\\.${identifier})*)?(\\+[a-z\\d-]+(\\.[a-z\\d-]+)*)?$`,
  'i',
)

export function isSemver(version: unknown): version is string {
  return typeof version === 'string' && version.length <= 256 && semverPattern.test(version)
}

/** The version of the app, with `1.2` filled out to `1.2.0`. */
export function semverOf({ fileName, facts }: Download, client: string): string {
  const { version = '' } = facts
  const filled = version.replace(/^\d+(\.\d+)?$/, (short, minor) => short + (minor ? '.0' : '.0.0'))
  if (isSemver(filled)) return filled.replace(/^v/i, '')
  throw new MachsealError('usage', `${client} cannot read the version ${JSON.stringify(version)}`, {
    path: fileName,
    hint: 'Give CFBundleShortVersionString a semantic version, such as 1.2.3 or 1.2.3-beta.1.',
  })
}

function compareIdentifiers(left: string, right: string): number {
  const [isLeftNumber, isRightNumber] = [/^\d+$/.test(left), /^\d+$/.test(right)]
  if (isLeftNumber && isRightNumber) return Math.sign(Number(left) - Number(right))
  if (isLeftNumber !== isRightNumber) return isLeftNumber ? -1 : 1
  return Number(left > right) - Number(left < right)
}

/** In the order of semantic versions. It also takes any count of numbers, and `1.0b2`. */
export function compareVersions(left: string, right: string): number {
  const [one, other] = [partsOfVersion(left), partsOfVersion(right)]
  const compareLists = (ours: string[], theirs: string[], missing?: string): number => {
    for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
      const [a, b] = [ours[index] ?? missing, theirs[index] ?? missing]
      if (a === undefined || b === undefined) return a === undefined ? -1 : 1
      const order = compareIdentifiers(a, b)
      if (order !== 0) return order
    }
    return 0
  }
  return (
    compareLists(one.numbers, other.numbers, '0') ||
    Number(one.prerelease.length === 0) - Number(other.prerelease.length === 0) ||
    compareLists(one.prerelease, other.prerelease)
  )
}

function partsOfVersion(version: string): { numbers: string[]; prerelease: string[] } {
  const [, numbers = '', dash, rest = ''] = /^v?([\d.]*)(-?)([^+,]*)/i.exec(version) ?? []
  const prerelease = (dash ? rest.match(/[^.]+/g) : rest.match(/\d+|[a-z]+/gi)) ?? []
  return { numbers: numbers.match(/\d+/g) ?? [], prerelease }
}

/**
 * True if the feed is of this version, so that its entries stay, and false if they are stale. A feed
 * of a later version is refused: such a feed has room for one version only.
 */
export function isSameRelease(feed: string, feedVersion: string, version: string): boolean {
  const order = compareVersions(feedVersion, version)
  const buildOf = (text: string): string | undefined => text.split('+')[1]
  if (order <= 0) return order === 0 && buildOf(feedVersion) === buildOf(version)
  throw new MachsealError(
    'usage',
    `It offers version ${feedVersion}, which is later than ${version}`,
    {
      path: feed,
      hint: phrase`Raise the version, or use another ${flag('channel')}. To withdraw ${feedVersion}, remove this file first.`,
    },
  )
}

/** Warns that a feed of an earlier version served these, and that nothing in this run does. */
export function droppedFindings(feed: string, names: readonly string[], version = ''): Finding[] {
  if (names.length === 0) return []
  return [
    finding(
      'doubtful-feed',
      feed,
      `Its entries for ${names.join(', ')} were of ${version}, and are left out`,
      {
        hint: 'Add those builds of the new version before you publish it.',
      },
    ),
  ]
}

export function feedText(content: Source): string {
  return decodeText(readWhole(content, 'settingsBytes')).replace(/\r\n?/g, '\n')
}

export function damagedFeed(problem: string): MachsealError {
  return new MachsealError('damaged', `It cannot be added to, because ${problem}`, {
    hint: 'Mend it or download it again. To start a new one, remove it.',
  })
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

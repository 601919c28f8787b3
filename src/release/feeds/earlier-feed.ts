// Reads the feed that is in the folder already, and compares it with this release.

import { unescape as unescapeUrl } from 'node:querystring'
import { MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { readWhole, type Source } from '../../core/source.js'
import { decodeText } from '../../core/text.js'
import { compareReleaseVersions } from '../../formats/release-version.js'
import type { Download } from './feed.js'

export function feedText(content: Source): string {
  return decodeText(readWhole(content, 'settingsBytes')).replace(/\r\n?/g, '\n')
}

export function damagedFeed(problem: string): MachsealError {
  return new MachsealError('damaged', `It cannot be added to, because ${problem}`, {
    hint: 'Mend it or download it again. To start a new one, remove it.',
  })
}

/**
 * True if the feed is of this version, so that its entries stay, and false if they are stale. A feed
 * of a later version is refused: such a feed has room for one version only.
 */
export function isSameRelease(feed: string, feedVersion: string, version: string): boolean {
  const order = compareReleaseVersions(feedVersion, version)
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

export function fileNameIn(url: string): string {
  return unescapeUrl(url.slice(url.lastIndexOf('/') + 1))
}

/** Feeds have no identifier, so the sign is that this file is named after its app and `names` are not. */
export function otherAppFindings(
  feed: string,
  { fileName, facts }: Download,
  names: readonly string[],
): Finding[] {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '')
  const showsApp = (name: string): boolean => lettersOf(name).includes(lettersOf(facts.name))
  if (names.length === 0 || !showsApp(fileName) || names.some(showsApp)) return []
  const message = `It names ${names[0]} and not ${facts.name}, so it may be another app’s feed`
  const hint = 'Unless the app has a new name, give each app a folder of its own.'
  return [finding('doubtful-feed', feed, message, { hint })]
}

// A Homebrew cask for each product. In a cask that is there already, only the stanzas that change
// from release to release are written again.

import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { finding } from '../../core/finding.js'
import { bytesSource, type Source } from '../../core/source.js'
import { fileAt } from '../../core/tree.js'
import {
  type Cask,
  encodeCask,
  named,
  newCask,
  parseCask,
  rubyString,
  withStanzas,
} from '../../formats/cask.js'
import { stringAt } from '../../formats/plist/value.js'
import {
  type Build,
  buildIn,
  cannotEdit,
  isArmOnly,
  type Side,
  variablesOf,
  withBuilds,
} from './cask-builds.js'
import { holds, installsOf, packageIdentifiers } from './cask-contents.js'
import {
  type Downloads,
  downloadFor,
  highestMinimumOs,
  nameByArchitecture,
  preferredFormats,
  requireOneRelease,
} from './downloads.js'
import { damagedFeed, droppedFindings, feedText, isSameRelease } from './earlier-feed.js'
import type { Download, Feed, FeedPlan, FeedSettings } from './feed.js'
import { withRehearsalMark } from './rehearsal-mark.js'

const macOsNames = new Map([
  [11, 'big_sur'],
  [12, 'monterey'],
  [13, 'ventura'],
  [14, 'sonoma'],
  [15, 'sequoia'],
  [26, 'tahoe'],
  [27, 'golden_gate'],
])

const macOsIn = (stanza: string): string | undefined =>
  /^depends_on macos: +(?:">= *)?:(\w+)"?\s*(?:#.*)?$/.exec(stanza)?.[1]

export function homebrewFeed(settings: FeedSettings, context: Context): Feed {
  return {
    fileNames: (downloads) =>
      [...byToken(downloads, settings).keys()].map((token) => `${token}.rb`),
    async plan(downloads, existing) {
      const plans = [...byToken(downloads, settings)].map(([token, own]) =>
        inFile(`${token}.rb`, () =>
          planCask(token, own, existing.get(`${token}.rb`), settings, context),
        ),
      )
      return {
        findings: plans.flatMap(({ findings = [] }) => findings),
        async write() {
          const written = await Promise.all(plans.map((plan) => plan.write()))
          return new Map(written.flatMap((files) => [...files]))
        },
      }
    },
  }
}

function tokenOf({ fileName, facts }: Download, { channel }: FeedSettings): string {
  const wordsOf = (text: string): string[] =>
    text
      .normalize('NFKD')
      .toLowerCase()
      .replaceAll('+', ' plus ')
      .replaceAll('@', ' at ')
      .replace(/[^a-z\d\s_-]/g, '')
      .match(/[a-z\d]+/g) ?? []
  const words = wordsOf(facts.name)
  if (words.length === 0) {
    throw new MachsealError('usage', 'Its name has no Latin letter or digit to name a cask after', {
      path: fileName,
      hint: 'Rename the app or the program, or write the cask by hand.',
    })
  }
  const isDefault = channel === undefined || channel === 'latest'
  return words.join('-') + (isDefault ? '' : `@${wordsOf(channel).join('-')}`)
}

function byToken(downloads: readonly Download[], settings: FeedSettings): Map<string, Downloads> {
  const groups = new Map<string, Downloads>()
  for (const download of downloads) {
    const token = tokenOf(download, settings)
    groups.set(token, [download, ...(groups.get(token) ?? [])])
  }
  return groups
}

/** Those of the format that the cask has used so far, or else of the best one. */
function chooseFormat(downloads: Downloads, earlier: Cask | undefined): Downloads {
  const url = earlier?.stanzas.find(named('url')) ?? ''
  const rank = ({ format }: Download): number =>
    url.includes(`.${format}"`) ? -1 : preferredFormats.indexOf(format)
  const [best = downloads[0], ...rest] = downloads.toSorted((a, b) => rank(a) - rank(b))
  return requireOneRelease(
    [best, ...rest.filter(({ format }) => format === best.format)],
    downloads,
  )
}

function versionOf({ fileName, facts: { version } }: Download): string {
  if (version && !/[:/\s]/.test(version)) return version
  throw new MachsealError('usage', 'A cask needs a version, with no colon, slash or space', {
    path: fileName,
    hint: 'Give the app a CFBundleShortVersionString, or put the version in the name of the input, as in tool-1.2.3.',
  })
}

export function readCask(content: Source): Cask {
  const text = feedText(content)
  let cask: Cask
  try {
    cask = parseCask(text)
  } catch (error) {
    throw error instanceof MachsealError ? damagedFeed(error.message) : error
  }
  const isConditional = (stanza: string): boolean =>
    /^(on_\w+|if|unless|case|language)\b/.test(stanza) && /^\s+(version|sha256|url)\b/m.test(stanza)
  if (cask.stanzas.some(isConditional)) throw cannotEdit('it chooses its download in a block')
  for (const name of ['version', 'sha256', 'url']) {
    if (cask.stanzas.filter(named(name)).length !== 1) throw damagedFeed(`it needs one ${name}`)
  }
  return cask
}

function planCask(
  token: string,
  all: Downloads,
  content: Source | undefined,
  settings: FeedSettings,
  context: Context,
): FeedPlan {
  const fileName = `${token}.rb`
  const earlier = content && readCask(content)
  const downloads = chooseFormat(all, earlier)
  const version = versionOf(downloads[0])
  const earlierVersion = earlier && variablesOf(earlier, 'arm').version
  const current =
    earlierVersion && isSameRelease(fileName, earlierVersion, version) ? earlier : undefined

  function buildFor(side: Side): Build | undefined {
    const download = downloadFor(downloads, side === 'arm' ? 'arm64' : 'x86_64')
    if (!download) return current && buildIn(current, side)
    const sha256 = async (): Promise<string> => (await download.digest('sha256')).toString('hex')
    return {
      url: settings.urlOf(download),
      installs: installsOf(download),
      holds: (path) => holds(download, path),
      sha256,
    }
  }
  const builds = { arm: buildFor('arm'), intel: buildFor('intel') }
  if (builds.arm?.url === builds.intel?.url && !downloadFor(downloads, 'universal')) {
    throw new MachsealError('usage', 'Both architectures would have the same URL', {
      hint: nameByArchitecture,
    })
  }
  const start = earlier ?? startCask(token, downloads[0], settings)
  const edited = withBuilds(start, version, builds)
  const cask = withMacOs(edited.cask, downloads, current !== undefined)
  // An Intel build runs on Apple silicon too, so only the loss of Intel is news.
  const dropsIntel = earlier && !earlier.stanzas.some(isArmOnly) && !builds.intel
  return {
    findings: [
      ...droppedFindings(fileName, dropsIntel ? ['intel'] : [], earlierVersion),
      ...edited.doubts.map((doubt) =>
        finding('doubtful-feed', fileName, doubt, {
          hint: 'Check the cask before you publish it.',
        }),
      ),
    ],
    async write() {
      const [arm, intel] = [await builds.arm?.sha256(), await builds.intel?.sha256()]
      const hashes =
        arm && intel && arm !== intel
          ? `sha256 arm:   ${rubyString(arm)},\n${cask.indent}       intel: ${rubyString(intel)}`
          : `sha256 ${rubyString(arm ?? intel ?? '')}`
      const hashed = withStanzas(cask, [hashes], named('sha256'))
      const needsUninstall = downloads[0].format === 'pkg' && !cask.stanzas.some(named('uninstall'))
      const added = needsUninstall ? [await uninstallOf(downloads[0], context)] : []
      const text = withRehearsalMark(encodeCask(withStanzas(hashed, added)), settings)
      return new Map([[fileName, bytesSource(Buffer.from(text))]])
    },
  }
}

async function uninstallOf(download: Download, context: Context): Promise<string> {
  const identifiers = (await packageIdentifiers(download, context)).map((one) => rubyString(one))
  return `uninstall pkgutil: ${identifiers.length === 1 ? identifiers[0] : `[${identifiers.join(', ')}]`}`
}

/** The stanzas that are written only once, so that the user may change them. */
function startCask(token: string, download: Download, { urlOf }: FeedSettings): Cask {
  const { name, app } = download.facts
  const url = urlOf(download)
  const homepage =
    /^https:\/\/github\.com\/[^/]+\/[^/]+/.exec(url)?.[0] ?? `${new URL(url).origin}/`
  const updatesItself =
    app &&
    (stringAt(app.info, 'SUFeedURL') ||
      fileAt(app.tree, `${app.name}/Contents/Resources/app-update.yml`))
  return withStanzas(newCask(token), [
    `name ${rubyString(name)}`,
    `homepage ${rubyString(homepage)}`,
    ...(updatesItself ? ['auto_updates true'] : []),
  ])
}

/** When a build joins another of its version, the higher of their two minimums holds. */
function withMacOs(cask: Cask, downloads: Downloads, isJoining: boolean): Cask {
  const [major = 0] = highestMinimumOs(downloads) ?? []
  const stated = [...macOsNames].find(([, name]) =>
    cask.stanzas.some((one) => macOsIn(one) === name),
  )
  const needed = Math.max(major, (isJoining && stated?.[0]) || 0)
  const [, name] = [...macOsNames].findLast(([number]) => number <= needed) ?? []
  const isOwn = (stanza: string): boolean => macOsIn(stanza) !== undefined
  if (!name) return cask
  // Another form, such as a list of releases, is the user's own choice.
  if (cask.stanzas.some((one) => /^depends_on\b.*\bmacos:/s.test(one) && !isOwn(one))) return cask
  return withStanzas(cask, [`depends_on macos: :${name}`], isOwn)
}

// appcast.xml, the feed of Sparkle 2.

import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { bytesSource, readWhole, type Source } from '../../core/source.js'
import {
  Appcast,
  type AppcastItem,
  type NewUpdate,
  splitSignature,
  withSignature,
} from '../../formats/appcast.js'
import { compareBundleVersions } from '../../formats/bundle-version.js'
import { type PlistDictionary, stringAt } from '../../formats/plist/value.js'
import {
  isSparkleSignature,
  newSparkleKey,
  readSparkleKey,
  type SparkleKey,
} from '../../keys/sparkle.js'
import { nameByArchitecture, preferredFormats } from './downloads.js'
import { fileNameIn, otherAppFindings } from './earlier-feed.js'
import type { Download, Feed, FeedPlan, FeedSettings } from './feed.js'
import { rehearsalMark } from './rehearsal-mark.js'
import { isSwitchedOn, sparklePublicKey, sparkleVersionIn } from './sparkle-app.js'

const fileName = 'appcast.xml'

/** One app in one version, for one architecture or for both. */
interface Build {
  readonly download: Download
  readonly info: PlistDictionary
  readonly version: string
}

export function sparkleFeed(settings: FeedSettings, context: Context): Feed {
  const key = settings.rehearse ? newSparkleKey() : requiredKey(settings, context)
  return {
    fileNames: () => [fileName],
    plan: async (downloads, existing) =>
      planAppcast(buildsOf(downloads), existing.get(fileName), key, settings, context),
  }
}

function requiredKey({ sparkleKey }: FeedSettings, context: Context): SparkleKey {
  if (sparkleKey !== undefined) return readSparkleKey(sparkleKey, context)
  throw new MachsealError('usage', 'A Sparkle feed needs the key that signs the updates', {
    hint: phrase`Pass ${flag('sparkleKey')}. If it comes from a secret, check that the secret is set. For an app that has no key yet, \`machseal identity sparkle --output FILE\` makes one.`,
  })
}

function refuse(path: string, message: string, hint: string): never {
  throw new MachsealError('usage', message, { path, hint })
}

/** Oldest first, each with the file that suits Sparkle best. */
function buildsOf(downloads: readonly Download[]): Build[] {
  const rank = ({ format }: Download): number => preferredFormats.indexOf(format)
  const builds = new Map<string, Build>()
  for (const download of downloads.toSorted((a, b) => rank(a) - rank(b))) {
    const { app, arch } = download.facts
    if (!app) continue
    const version = stringAt(app.info, 'CFBundleVersion')?.trim()
    if (!version) {
      const message = 'The app has no CFBundleVersion, which is what Sparkle compares'
      refuse(download.fileName, message, 'Add it to the Info.plist, and raise it in each release.')
    }
    const build = JSON.stringify([stringAt(app.info, 'CFBundleIdentifier'), version, arch])
    if (!builds.has(build)) builds.set(build, { download, info: app.info, version })
  }
  const all = [...builds.values()]
  const apps = new Set(all.map(({ info }) => stringAt(info, 'CFBundleIdentifier')))
  if (apps.size === 0) {
    const hint = 'Release the program as an app, or leave this feed out.'
    refuse(downloads[0]?.fileName ?? fileName, 'It holds no app for Sparkle to update', hint)
  }
  if (apps.size > 1) {
    const message = `An appcast is for one app, and here are ${[...apps].join(' and ')}`
    refuse(fileName, message, 'Give each app a folder of its own.')
  }
  const isCovered = ({ version, download }: Build): boolean =>
    download.facts.arch !== 'universal' &&
    all.some((other) => other.version === version && other.download.facts.arch === 'universal')
  return all
    .filter((one) => !isCovered(one))
    .sort((a, b) => compareBundleVersions(a.version, b.version))
}

function planAppcast(
  builds: readonly Build[],
  existing: Source | undefined,
  key: SparkleKey,
  settings: FeedSettings,
  { signal }: Context,
): FeedPlan {
  const findings = builds.flatMap((build) => checkKey(build, key, settings))
  findings.push(...builds.flatMap(settingFindings))
  const earlier = existing && inFile(fileName, () => readEarlier(existing, key, settings))
  const appcast = earlier?.appcast ?? Appcast.empty(builds[0]?.download.facts.name ?? '')
  const mustBeSigned = builds.some(({ info }) => isSwitchedOn(info, 'SURequireSignedFeed'))
  if (mustBeSigned && earlier && !earlier.isSigned) {
    const message = 'The feed was not signed, and the new signature vouches for all that was in it'
    const hint = 'Read it before you publish it. If it should have been signed, find out why not.'
    findings.push(finding('doubtful-feed', fileName, message, { hint }))
  }
  const { title } = appcast
  const listed = appcast.items().map(({ url = '' }) => fileNameIn(url))
  const newest = builds.at(-1)
  if (title && newest)
    findings.push(...otherAppFindings(fileName, newest.download, [title, ...listed]))
  const released = releasedVersion(builds, appcast.items(), settings)
  if (released === undefined && (settings.channel !== undefined || settings.notes)) {
    const message = 'It lists all these versions already, so none gets the notes or the channel'
    const hint = 'To change an item, name only the files of its version.'
    findings.push(finding('doubtful-feed', fileName, message, { hint }))
  }
  const entries = builds.map((build) => addBuild(appcast, build, released, settings))
  return {
    findings: [...findings, ...entries.flatMap((entry) => entry.findings)],
    async write() {
      for (const { download, item, isKept } of entries) {
        const file = download.content()
        // Stapling a file that is listed already makes it longer, and breaks its signature.
        const isStale = fileNameIn(item.url ?? '') === download.fileName && item.size !== file.size
        if (!isKept || isStale) appcast.setFile(item, file.size, await key.sign(file, signal))
      }
      const content = appcast.encode(settings.rehearse ? rehearsalMark : undefined)
      const isSigned = mustBeSigned || earlier?.isSigned
      const signature = isSigned && (await key.sign(bytesSource(content), signal))
      const feed = signature ? withSignature(content, signature) : content
      return new Map([[fileName, bytesSource(feed)]])
    },
  }
}

function checkKey(
  { download, info }: Build,
  { publicKey }: SparkleKey,
  { rehearse }: FeedSettings,
): Finding[] {
  const expected = sparklePublicKey(info)
  if (expected === undefined) {
    const message = 'The app has no SUPublicEDKey, so it cannot check the signatures of its updates'
    const value = rehearse ? 'what `machseal identity sparkle` prints.' : publicKey
    const hint = `Set SUPublicEDKey in its Info.plist to ${value}`
    return [finding('doubtful-feed', download.fileName, message, { hint })]
  }
  if (rehearse || expected === publicKey) return []
  throw new MachsealError(
    'bad-credentials',
    phrase`${flag('sparkleKey')} does not match the app’s SUPublicEDKey, so Sparkle would refuse the update`,
    {
      path: download.fileName,
      hint: `Pass the private key that belongs to it. The public half of this one is ${publicKey}`,
    },
  )
}

function settingFindings({ download, info }: Build): Finding[] {
  const isHalfSet =
    isSwitchedOn(info, 'SURequireSignedFeed') &&
    !isSwitchedOn(info, 'SUVerifyUpdateBeforeExtraction')
  if (!isHalfSet) return []
  const message = 'The app has SURequireSignedFeed, which needs SUVerifyUpdateBeforeExtraction'
  return [
    finding('doubtful-feed', download.fileName, message, { hint: 'Set both in its Info.plist.' }),
  ]
}

/** Signing a feed vouches for all that is in it, so a signature that it has must still hold. */
function readEarlier(
  existing: Source,
  { publicKey }: SparkleKey,
  { rehearse }: FeedSettings,
): { appcast: Appcast; isSigned: boolean } {
  try {
    const { content, signature } = splitSignature(readWhole(existing, 'xmlBytes'))
    // A rehearsal sees only the feed of an earlier one, whose key is gone.
    if (!signature || rehearse || isSparkleSignature(signature, content, publicKey))
      return { appcast: Appcast.parse(content), isSigned: signature !== undefined }
  } catch (error) {
    if (!(error instanceof MachsealError) || error.code !== 'damaged') throw error
    const hint = 'Put the published feed here again, or remove this one to start a new feed.'
    throw new MachsealError('damaged', error.message, { hint })
  }
  throw new MachsealError(
    'damaged',
    phrase`The feed’s signature does not fit ${flag('sparkleKey')}: it was changed after signing, or another key signed it`,
    {
      hint: 'Put the published feed here again, with its line ends unchanged. If you edited it or changed the key, read it, and then remove the sparkle-signatures comment at its end.',
    },
  )
}

/**
 * The version that the notes and the channel are meant for: the only one that is given, or else the
 * highest that the feed lacks. That need not be the highest of all, as with a fix beside a beta.
 */
function releasedVersion(
  builds: readonly Build[],
  items: readonly AppcastItem[],
  { channel }: FeedSettings,
): string | undefined {
  const given = [...new Set(builds.map(({ version }) => version))]
  if (given.length === 1) return given[0]
  const added = given.filter((version) => !items.some((item) => item.version === version))
  if (added.length > 1 && channel !== undefined) {
    const message = `It lacks the versions ${added.join(', ')}, and nothing tells which is for the channel ${channel}`
    refuse(fileName, message, 'Name only the files of one version, and not their folder.')
  }
  return added.at(-1)
}

interface Entry {
  readonly download: Download
  readonly item: AppcastItem
  /** The item is that of another release, and stays as it is. */
  readonly isKept?: boolean
  readonly findings: readonly Finding[]
}

function addBuild(
  appcast: Appcast,
  build: Build,
  released: string | undefined,
  settings: FeedSettings,
): Entry {
  const { download, info, version } = build
  const { arch, minimumOs } = download.facts
  const url = settings.urlOf(download)
  const needsAppleSilicon = arch === 'arm64'
  const items = appcast.items()
  const ofVersion = items.filter((item) => item.version === version)
  const replaced = ofVersion.filter(
    (item) => arch === 'universal' || item.needsAppleSilicon === needsAppleSilicon,
  )
  const [earlier, ...superseded] = replaced
  const isReleased = version === released
  const kept = ofVersion.find((item) => fileNameIn(item.url ?? '') === download.fileName) ?? earlier
  if (kept && !isReleased) return { download, item: kept, isKept: true, findings: [] }
  if (ofVersion.some((item) => item.url === url && !replaced.includes(item))) {
    const message = `It is for ${arch}, but the feed gives its URL to the other architecture`
    throw new MachsealError('usage', message, { path: download.fileName, hint: nameByArchitecture })
  }
  const update: NewUpdate = {
    version,
    shortVersion: stringAt(info, 'CFBundleShortVersionString')?.trim() || undefined,
    url,
    needsAppleSilicon,
    isPackage: download.format === 'pkg',
    channel: isReleased ? settings.channel : ofVersion[0]?.channel,
    notes: isReleased ? settings.notes : undefined,
    date: settings.date,
    minimumOs: minimumOs && inThreeParts(minimumOs),
  }
  const others = items.filter((item) => !replaced.includes(item))
  const findings = [
    ...(isReleased ? versionFindings(update, items) : []),
    ...sharedUrlFindings(update, others),
    ...architectureFindings(build, others),
  ]
  for (const item of superseded) appcast.remove(item)
  return { download, item: inFile(fileName, () => appcast.put(update, earlier)), findings }
}

function inThreeParts(version: string): string {
  return [...version.trim().split('.'), '0', '0'].slice(0, 3).join('.')
}

/** A lower version may be a fix for an old macOS. An equal one under another name is a mistake. */
function versionFindings(update: NewUpdate, items: readonly AppcastItem[]): Finding[] {
  const { version, shortVersion, channel } = update
  const twin = items.find(
    (item) =>
      compareBundleVersions(item.version, version) === 0 &&
      (item.version !== version || (item.shortVersion ?? shortVersion) !== shortVersion),
  )
  if (twin) {
    const message = `To Sparkle, CFBundleVersion ${version} equals the ${twin.version} that the feed has for release ${twin.shortVersion ?? twin.version}, so its users would get no update`
    return [finding('version-not-higher', fileName, message)]
  }
  const newer = items.find(
    (item) =>
      (item.channel === undefined || item.channel === channel) &&
      compareBundleVersions(item.version, version) > 0,
  )
  if (!newer) return []
  const message = `The feed has version ${newer.version} already, which Sparkle offers before ${version}`
  return [finding('version-not-higher', fileName, message, { severity: 'warning' })]
}

function sharedUrlFindings({ url }: NewUpdate, others: readonly AppcastItem[]): Finding[] {
  const other = others.find((item) => item.url === url)
  if (!other) return []
  const message = `The item of version ${other.version} has the same URL, and will not fit the new file`
  const hint = phrase`Put {version} into ${flag('downloadUrl')} or into the names of the files.`
  return [finding('doubtful-feed', fileName, message, { hint })]
}

/** Before 2.9, Sparkle offers every Mac the first item of a version, whatever it is built for. */
function architectureFindings(
  { download, version }: Build,
  others: readonly AppcastItem[],
): Finding[] {
  if (!others.some((item) => item.version === version)) return []
  const bundled = download.facts.app && sparkleVersionIn(download.facts.app)
  const isTooOld = bundled !== undefined && compareBundleVersions(bundled, '2.9') < 0
  const message = `Version ${version} has an item for each architecture, and an Intel Mac with Sparkle ${isTooOld ? bundled : 'before 2.9'} would install the one for Apple silicon`
  const hint = phrase`Join the builds with ${flag('universal')}, or give each its own folder and SUFeedURL.`
  return [
    finding('doubtful-feed', fileName, message, { hint, severity: isTooOld ? 'error' : 'warning' }),
  ]
}

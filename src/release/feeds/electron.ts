// latest-mac.yml, which electron-updater reads, and a blockmap beside each zip. One feed serves every
// architecture, and the client tells them apart only by whether a URL holds "arm64".

import { extname } from 'node:path'
import {
  type Document,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
  Scalar,
  visit,
  type YAMLMap,
} from 'yaml'
import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { bytesSource, type Source } from '../../core/source.js'
import { fileAt } from '../../core/tree.js'
import { encodeBlockmap } from '../../formats/blockmap.js'
import { compareReleaseVersions, isSemver } from '../../formats/release-version.js'
import {
  appsIn,
  type Downloads,
  highestMinimumOs,
  nameByArchitecture,
  semverOf,
} from './downloads.js'
import {
  damagedFeed,
  droppedFindings,
  feedText,
  fileNameIn,
  isSameRelease,
  otherAppFindings,
} from './earlier-feed.js'
import { type Download, type Feed, type FeedSettings, requireGitHubName } from './feed.js'
import { withRehearsalMark } from './rehearsal-mark.js'

/** A file that the feed lists, or will. */
interface Listed {
  readonly url: string
  readonly fileName: string
  /** What it is built for, as far as that is known. */
  readonly arch?: string
}

interface Manifest {
  readonly document: Document
  readonly version: string
  readonly files: readonly (Listed & { readonly node: YAMLMap })[]
}

const client = 'electron-updater'
const configPath = 'Contents/Resources/app-update.yml'
/** The other providers put their own address before each name, so they cannot be given a URL. */
const providersOfUrls: readonly unknown[] = ['generic', 's3', 'spaces']
/** Macs of both kinds take the first file that is left to them, so a universal one must lead. */
const archOrder = ['universal', 'x86_64', undefined, 'arm64']

export function electronFeed(settings: FeedSettings, context: Context): Feed {
  return {
    fileNames(downloads) {
      const zips = appsIn(downloads, 'zip', client)
      return [feedNameFor(zips, settings), ...zips.map(blockmapName)]
    },
    async plan(downloads, existing) {
      const zips = appsIn(downloads, 'zip', client)
      const fileName = feedNameFor(zips, settings)
      const version = semverOf(zips[0], client)
      const content = existing.get(fileName)
      const earlier = content && inFile(fileName, () => parseManifest(content))
      const isCurrent = earlier !== undefined && isSameRelease(fileName, earlier.version, version)

      const { name, version: shownVersion } = zips[0].facts
      const images = downloads.filter(
        ({ format, facts }) =>
          format === 'dmg' && facts.name === name && facts.version === shownVersion,
      )
      const added = [...zips, ...images].map((download) => ({
        download,
        url: listedUrl(download, settings),
        fileName: download.fileName,
        arch: download.facts.arch,
      }))
      const others = (earlier?.files ?? []).filter(
        (file) => !added.some((one) => replaces(one, file)),
      )
      const kept = isCurrent ? others : []
      const lost = isCurrent ? [] : others.filter((file) => isLostWith(added, file))
      const findings = [
        ...zips.flatMap(configFindings),
        ...cutShortFindings(fileName, earlier),
        ...otherAppFindings(fileName, zips[0], earlier?.files.map((file) => file.fileName) ?? []),
        ...judgeNames(added, kept, earlier?.files ?? [], isCurrent),
        ...droppedFindings(
          fileName,
          lost.map((file) => file.fileName),
          earlier?.version,
        ),
      ]
      async function write(): Promise<Map<string, Source>> {
        const document = earlier?.document ?? parseDocument('')
        if (!isCurrent) startRelease(document, version)
        const files = [...kept]
        for (const file of added) {
          const before = earlier?.files.find((one) => isCurrent && one.fileName === file.fileName)
          files.push({
            ...file,
            node: await entryOf(file, before?.node ?? document.createNode({})),
          })
        }
        listFiles(document, files)
        describeRelease(document, zips, settings)
        const text = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true })
        const written = new Map([
          [fileName, bytesSource(Buffer.from(withRehearsalMark(text, settings)))],
        ])
        for (const zip of zips) {
          written.set(
            blockmapName(zip),
            bytesSource(await encodeBlockmap(zip.content(), context.signal)),
          )
        }
        return written
      }
      return { findings, write }
    },
  }
}

function blockmapName({ fileName }: Download): string {
  return `${fileName}.blockmap`
}

/** The settings of the updater inside the app. */
function configOf({ fileName, facts: { app } }: Download): Document | undefined {
  const file = app && fileAt(app.tree, `${app.name}/${configPath}`)
  return file && inFile(fileName, () => parseDocument(feedText(file.content)))
}

/** An app that is built for a channel must not go into the feed that every user reads. */
function feedNameFor([zip]: Downloads, { channel }: FeedSettings): string {
  const own = configOf(zip)?.get('channel')
  const isName = typeof own === 'string' && /^[a-z\d][\w.-]*$/i.test(own)
  return `${channel ?? (isName ? own : 'latest')}-mac.yml`
}

function configFindings(zip: Download): Finding[] {
  const config = configOf(zip)
  if (config?.has('updateManifestPublicKey')) {
    throw new MachsealError(
      'unsupported',
      'The app takes only a signed feed, which machseal cannot write',
      {
        path: zip.fileName,
        hint: 'Write and sign the feed with electron-builder, or remove updateManifestPublicKey from the app.',
      },
    )
  }
  if (config) return []
  return [
    finding('doubtful-feed', zip.fileName, `The app has no ${configPath}`, {
      hint: 'electron-updater finds its feed there. Add the file before signing, or set `publish` in electron-builder.',
    }),
  ]
}

/** A URL where the client can take one, and otherwise a name that it looks for beside the feed. */
function listedUrl(download: Download, { downloadUrl, urlOf }: FeedSettings): string {
  const { fileName } = download
  const isOnGitHub = /^https:\/\/github\.com\//i.test(downloadUrl ?? '')
  const provider = configOf(download)?.get('provider') ?? (isOnGitHub ? 'github' : 'generic')
  if (provider === 'github') requireGitHubName(fileName)
  const takesUrl = downloadUrl !== undefined && providersOfUrls.includes(provider)
  return takesUrl ? urlOf(download) : encodeURIComponent(fileName)
}

export function parseManifest(content: Source): Manifest {
  const document = parseDocument(feedText(content), { logLevel: 'error' })
  if (document.errors.length > 0 || !isMap(document.contents))
    throw damagedFeed('it is not a YAML mapping')
  if (document.has('signature') || document.has('signatures')) {
    throw new MachsealError(
      'unsupported',
      'It is signed, and changing it would break its signature',
      {
        hint: 'Remove the signature, and afterwards run `electron-builder sign-update-manifest`.',
      },
    )
  }
  const [version, list] = [document.get('version'), document.get('files')]
  if (!isSemver(version)) throw damagedFeed('it has no semantic version')
  if (!isSeq(list)) throw damagedFeed('it has no list of files')
  visit(document, {
    Alias(): never {
      throw damagedFeed('one of its values is an alias, which could not follow a change')
    },
  })
  const files = list.items.map((node) => {
    const url = isMap(node) ? node.get('url', true) : undefined
    if (!isMap(node) || !isScalar(url) || typeof url.value !== 'string' || !node.has('sha512')) {
      throw damagedFeed('one of its files lacks its url or sha512')
    }
    const fileName = fileNameIn(url.value)
    const noted = archOrder.find((arch) => arch === url.comment?.trim())
    return { node, url: url.value, fileName, arch: noted ?? archInName(url.value) }
  })
  return { document, version, files }
}

/** Tools write the date after the files. A feed that was written by hand may never have had one. */
function cutShortFindings(fileName: string, earlier: Manifest | undefined): Finding[] {
  if (!earlier || earlier.document.get('releaseDate')) return []
  const message = 'It has no releaseDate, so it may have been cut short'
  const hint = 'Unless it was written by hand, check that it still lists all its files.'
  return [finding('doubtful-feed', fileName, message, { hint })]
}

function archInName(url: string): string | undefined {
  if (/arm64|aarch64/.test(url)) return 'arm64'
  if (/universal/.test(url)) return 'universal'
  return /x64|x86_64|amd64/.test(url) ? 'x86_64' : undefined
}

function isZip({ fileName }: Listed): boolean {
  return /\.zip$/i.test(fileName)
}

function saysArm({ url }: Listed): boolean {
  return url.includes('arm64')
}

function replaces(added: Listed, file: Listed): boolean {
  const isAlike = file.arch === added.arch && extname(file.fileName) === extname(added.fileName)
  return isAlike || file.fileName === added.fileName
}

/** Whether the Macs that took this zip of the earlier version get no build of their own now. */
function isLostWith(added: readonly Listed[], file: Listed): boolean {
  const serves = ({ arch }: Listed): boolean =>
    arch === 'universal' || (arch === 'arm64') === (file.arch === 'arm64')
  return isZip(file) && !added.some(serves)
}

/**
 * Apple silicon takes only the files that say "arm64" if there are any, and Intel takes only the
 * others. An arm64 build may lack the word while nothing shows that any Intel Mac reads the feed.
 */
function judgeNames(
  added: readonly Listed[],
  kept: readonly Listed[],
  earlier: readonly Listed[],
  isCurrent: boolean,
): Finding[] {
  const refuse = ({ fileName }: Listed, problem: string): never => {
    throw new MachsealError('usage', problem, { path: fileName, hint: nameByArchitecture })
  }
  const hidden = added.find((file) => saysArm(file) && file.arch !== 'arm64')
  if (hidden)
    refuse(
      hidden,
      `It is for Intel too, but ${client} gives a URL with "arm64" only to Apple silicon`,
    )
  const listed = [...added, ...kept]
  const marked = listed.find(saysArm)
  if (marked && !listed.some((file) => isZip(file) && saysArm(file))) {
    refuse(
      marked,
      `Its URL holds "arm64" and no zip’s does, so ${client} would find no zip on Apple silicon`,
    )
  }
  const isUnmarked = (file: Listed): boolean =>
    isZip(file) && file.arch === 'arm64' && !saysArm(file)
  const problem = `It is only for Apple silicon, but without "arm64" in its URL ${client} gives it to Intel Macs too`
  // An entry that is replaced counts as well, since an Intel build would then take its place.
  const replaced = earlier.filter(
    (file) => isCurrent && !added.some((one) => one.arch === file.arch),
  )
  const unmarked = [...added, ...replaced].find(isUnmarked)
  if (!unmarked) return []
  if ([...added, ...earlier].some(({ arch }) => arch !== 'arm64')) refuse(unmarked, problem)
  return [finding('doubtful-feed', unmarked.fileName, problem, { hint: nameByArchitecture })]
}

/** The client's YAML has more types than ours, and would read a bare date or `1_000` as one of them. */
function quoted(text: string): Scalar {
  return Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE })
}

async function entryOf(file: Listed & { download: Download }, node: YAMLMap): Promise<YAMLMap> {
  const { download, url, arch } = file
  // A comment tells the job of the other architecture what this file is.
  node.set('url', Object.assign(quoted(url), { comment: arch && ` ${arch}` }))
  node.set('sha512', quoted((await download.digest('sha512')).toString('base64')))
  node.set('size', download.content().size)
  for (const stale of ['sha2', 'blockMapSize']) node.delete(stale)
  return node
}

/** Removes what was said of the earlier version. Other keys, such as stagingPercentage, stay. */
function startRelease(document: Document, version: string): void {
  document.set('version', quoted(version))
  for (const key of ['releaseName', 'releaseNotes', 'minimumSystemVersion']) document.delete(key)
}

function listFiles(document: Document, files: Manifest['files']): void {
  const sorted = files.toSorted(
    (a, b) =>
      Number(isZip(b)) - Number(isZip(a)) || archOrder.indexOf(a.arch) - archOrder.indexOf(b.arch),
  )
  document.set('files', document.createNode(sorted.map(({ node }) => node)))
  // Clients before 2.16 know only one file.
  document.set('path', quoted(sorted[0]?.url ?? ''))
  document.set('sha512', quoted(String(sorted[0]?.node.get('sha512'))))
  document.delete('sha2')
}

function describeRelease(document: Document, zips: Downloads, { date, notes }: FeedSettings): void {
  document.set('releaseDate', quoted(date.toISOString()))
  if (notes) document.set('releaseNotes', quoted(notes.text))
  const macOs = highestMinimumOs(zips)
  const stated = document.get('minimumSystemVersion')
  if (!macOs || (isSemver(stated) && compareReleaseVersions(stated, darwinVersion(macOs)) > 0))
    return
  document.set('minimumSystemVersion', quoted(darwinVersion(macOs)))
}

/**
 * The client compares the minimum with the version of the kernel. This is never later than the
 * kernel of that macOS, whose minor version keeps up with that of macOS only as far as 6.
 */
function darwinVersion([major = 10, minor = 0]: readonly number[]): string {
  if (major <= 10) return `${minor + 4}.0.0`
  return `${major >= 26 ? major - 1 : major + 9}.${Math.min(minor, 6)}.0`
}

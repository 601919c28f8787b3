// A feed is a file that describes finished distributables: an update feed, a cask or a list of
// checksums. It hashes or signs their bytes, so it is written after they are stapled.

import { extname, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import type { feedNames } from '../../core/defaults.js'
import { inFile, MachsealError } from '../../core/error.js'
import type { Finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import type { Source } from '../../core/source.js'
import { decodeText, notInXml } from '../../core/text.js'
import { readSettingsFile } from '../../system/files.js'
import type { BuildFacts } from '../facts.js'
import type { Format } from '../products/product.js'

export type FeedName = (typeof feedNames)[number]

/** A file that users will download. */
export interface Download {
  readonly fileName: string
  /** The absolute path that it will have. */
  readonly path: string
  readonly format: Format
  /** Of the build inside it. */
  readonly facts: BuildFacts
  /** The user has packed it, and not this run. */
  readonly isInput: boolean
  /** Its final bytes, once `FeedPlan.write` is called. Until then, an input gives its present ones. */
  content(): Source
  /** Of its final bytes. Each is computed once, however many feeds ask. */
  digest(hash: 'sha256' | 'sha512' | 'blake2b512'): Promise<Buffer>
}

/** One kind of feed, with the options and keys of this run read and checked. */
export interface Feed {
  /**
   * The names of all the files that it will write into the folder of the downloads. For checksums,
   * that is the folder of the file that the user named.
   */
  fileNames(downloads: readonly Download[]): readonly string[]
  /**
   * Fails on all that can be known before the downloads are built. `existing` has the bytes of
   * those of its files that are there already.
   */
  plan(downloads: readonly Download[], existing: ReadonlyMap<string, Source>): Promise<FeedPlan>
}

export interface FeedPlan {
  readonly findings?: readonly Finding[]
  /** Resolves to the content of each file that `fileNames` listed. */
  write(): Promise<ReadonlyMap<string, Source>>
}

export interface FeedOptions {
  readonly feed?: readonly FeedName[]
  readonly downloadUrl?: string
  readonly releaseNotes?: string
  readonly channel?: string
  readonly checksums?: string
  readonly sparkleKey?: string
  readonly tauriKey?: string
  readonly tauriKeyPassword?: string
  readonly signingTime?: Date
  /** The keys above are then absent, and each feed makes a throwaway one. */
  readonly rehearse?: boolean
}

export interface ReleaseNotes {
  /** With line feeds for line ends, and no white space at its end. */
  readonly text: string
  readonly format: 'html' | 'markdown' | 'plain-text'
}

/** The options, with what the feeds share worked out once. */
export interface FeedSettings extends FeedOptions {
  readonly notes?: ReleaseNotes
  /** When the release counts as published. */
  readonly date: Date
  /** Where a file will be served. It fails without `downloadUrl`, so call it while planning. */
  urlOf(download: Pick<Download, 'fileName' | 'facts'>): string
}

export function readFeedSettings(options: FeedOptions, context: Context): FeedSettings {
  const { releaseNotes, downloadUrl, signingTime } = options
  return {
    ...options,
    notes: releaseNotes === undefined ? undefined : readNotes(releaseNotes, options, context),
    date: signingTime ?? context.now(),
    urlOf: (download) => urlIn(downloadUrl, download),
  }
}

function readNotes(
  path: string,
  { feed }: FeedOptions,
  { cwd }: Context,
): ReleaseNotes | undefined {
  const saved = inFile(path, () => decodeText(readSettingsFile(resolve(cwd, path))))
  const text = saved.replace(/\r\n?/g, '\n').trimEnd()
  if (text === '') return undefined
  if (feed?.includes('sparkle')) requireXmlText(text, path)
  if (/^\.html?$/i.test(extname(path))) return { text, format: 'html' }
  return { text, format: /^\.(md|markdown)$/i.test(extname(path)) ? 'markdown' : 'plain-text' }
}

function requireXmlText(text: string, path: string): void {
  const at = text.search(notInXml)
  if (at < 0) return
  const line = text.slice(0, at).split('\n').length
  const code = text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0')
  const message = `Line ${line} has the control character U+${code}, which an appcast cannot hold`
  throw new MachsealError('usage', message, { path, hint: 'Remove it from the notes.' })
}

function urlIn(
  folder: string | undefined,
  { fileName, facts: { version } }: Pick<Download, 'fileName' | 'facts'>,
): string {
  if (folder === undefined) {
    throw new MachsealError('usage', 'The feed must say where the files will be served', {
      hint: phrase`Pass ${flag('downloadUrl')}, such as https://github.com/OWNER/REPO/releases/download/v{version}.`,
    })
  }
  if (!version && folder.includes('{version}')) {
    throw new MachsealError('usage', phrase`It has no version for ${flag('downloadUrl')}`, {
      path: fileName,
      hint: 'Give the build a version, or write the version into the URL.',
    })
  }
  const { href } = new URL(folder.replaceAll('{version}', encodeURIComponent(version ?? '')))
  if (/^https:\/\/github\.com\/[^/]+\/[^/]+\/releases\//.test(href)) requireGitHubName(fileName)
  return `${href.replace(/\/?$/, '/')}${encodeURIComponent(fileName)}`
}

/** A release's asset loses the spaces and most other marks in its name. */
export function requireGitHubName(fileName: string): void {
  if (!/[^\w.+@-]/.test(fileName)) return
  throw new MachsealError('usage', 'GitHub renames such a file, so the feed would not lead to it', {
    path: fileName,
    hint: phrase`Choose a name of letters, digits, dots and dashes with ${flag('artifactName')}.`,
  })
}

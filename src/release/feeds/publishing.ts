// The part of a plan that writes update feeds and checksums, once the distributables are final.

import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Context } from '../../core/context.js'
import { defaults } from '../../core/defaults.js'
import { draftOfFile } from '../../core/draft.js'
import { amended, MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { bytesSource, type Source } from '../../core/source.js'
import { fileAt } from '../../core/tree.js'
import { diskTree } from '../../system/disk-tree.js'
import { withIo } from '../../system/files.js'
import { statOf } from '../../system/staging/disk.js'
import { withSlashes } from '../../system/windows.js'
import { Artifact } from '../artifact.js'
import type { BuildFacts } from '../facts.js'
import type { Location } from '../inputs.js'
import { isFolder, outputAt, refuseOutput, type Target } from '../outputs.js'
import type { Placer } from '../placing.js'
import type { Format } from '../products/product.js'
import type { Task } from '../runner.js'
import { type SecretOptions, secretGuard } from '../shipped-secrets.js'
import { digestOf } from '../summaries.js'
import { type Download, type Feed, type FeedOptions, readFeedSettings } from './feed.js'
import { hasRehearsalMark } from './rehearsal-mark.js'
import { feedKinds } from './table.js'

export interface Distributable {
  readonly artifact: Artifact
  readonly format: Format
  readonly facts: BuildFacts
}

export interface PlannedFeeds {
  readonly tasks: Task[]
  readonly results: Artifact[]
  readonly findings: Finding[]
}

interface FeedRun {
  readonly options: FeedOptions & SecretOptions
  readonly placer: Placer
}

/** A feed, with the folder that it is written into and the files that it describes. */
interface PlacedFeed {
  readonly feed: Feed
  readonly folder: Location
  readonly downloads: readonly Download[]
  /** What its files count as made from. */
  readonly input: Target['input']
}

/** Each folder of distributables gets its own feeds. The tasks wait for all of `after`. */
export async function planFeeds(
  distributables: readonly Distributable[],
  after: readonly Task[],
  run: FeedRun,
  context: Context,
): Promise<PlannedFeeds> {
  const planned: PlannedFeeds = { tasks: [], results: [], findings: [] }
  for (const placed of await placeFeeds(distributables, planned.results, run.options, context)) {
    // The checksums come last, since their list may name a feed.
    const { task, findings } = await planFeed(placed, [...after, ...planned.tasks], run, context)
    planned.tasks.push(task)
    planned.results.push(...task.artifacts)
    planned.findings.push(...findings)
  }
  if (run.options.feed?.length) planned.findings.push(...distributables.flatMap(versionFindings))
  return planned
}

function versionFindings({ artifact, facts: { version } }: Distributable): Finding[] {
  if (version !== defaults.appVersion) return []
  const message = `Its version is ${version}, as for a program that was given none`
  const hint = phrase`Release it with ${flag('appVersion')}, and raise that each time.`
  return [finding('doubtful-feed', artifact.target.output.label, message, { hint })]
}

/** `feedFiles` is filled as the feeds are planned. */
async function placeFeeds(
  distributables: readonly Distributable[],
  feedFiles: readonly Artifact[],
  options: FeedRun['options'],
  context: Context,
): Promise<PlacedFeed[]> {
  const { feed: names = [], checksums } = options
  if (names.length === 0 && checksums === undefined) return []
  const input = distributables[0]?.artifact.target.input
  if (!input) {
    const option = flag(names.length > 0 ? 'feed' : 'checksums')
    throw new MachsealError('usage', phrase`${option} has no distributable to describe`, {
      hint: phrase`Add one, as with ${flag('package', 'zip')}.`,
    })
  }
  const settings = readFeedSettings(options, context)
  if (settings.notes) {
    const tree = draftOfFile('notes', { content: bytesSource(Buffer.from(settings.notes.text)) })
    const label = options.releaseNotes ?? ''
    await secretGuard(options, context).checkFiles({ tree, name: 'notes', label })
  }
  const all = distributables.map((one) => downloadOf(one, context))
  const folders = distributables.map(({ artifact }) => folderOf(artifact.target.output))
  const placed: PlacedFeed[] = []
  for (const name of names) {
    const feed = await feedKinds[name].open(settings, context)
    for (const folder of new Map(folders.map((one) => [one.path, one])).values()) {
      const downloads = all.filter(({ path }) => dirname(path) === folder.path)
      placed.push({ feed, folder, downloads, input })
    }
  }
  if (checksums !== undefined) {
    const { checksumsFeed } = await import('./checksums.js')
    const file = outputAt(checksums, context.cwd)
    const feed = checksumsFeed(file.path, options, (path) => {
      const artifact = feedFiles.find(({ target }) => target.output.path === path)
      return artifact && digestOf(contentOf(artifact), 'sha256', context)
    })
    placed.push({ feed, folder: folderOf(file), downloads: all, input })
  }
  return placed
}

function folderOf({ label, path }: Location): Location {
  return { label: dirname(label), path: dirname(path) }
}

function downloadOf({ artifact, format, facts }: Distributable, context: Context): Download {
  const { path } = artifact.target.output
  return {
    fileName: basename(path),
    path,
    format,
    facts,
    isInput: artifact.target.format === undefined,
    content: () => contentOf(artifact),
    digest: (hash) => digestOf(contentOf(artifact), hash, context),
  }
}

function contentOf({ files, label }: Artifact): Source {
  const file = fileAt(files.tree, files.name)
  if (!file) throw new Error(`${label} is not built`)
  return file.content
}

async function planFeed(
  { feed, folder, downloads, input }: PlacedFeed,
  after: readonly Task[],
  { options, placer }: FeedRun,
  context: Context,
): Promise<{ task: Task; findings: Finding[] }> {
  const artifacts = new Map<string, Artifact>()
  const existing = new Map<string, Source>()
  for (const name of feed.fileNames(downloads)) {
    const label = withSlashes(join(folder.label, name))
    const target = { input, output: { label, path: join(folder.path, name) } }
    await placer.reserve(target)
    const artifact = new Artifact(target, { label })
    const content = earlierFeed(artifact, options, context)
    if (content) existing.set(name, content)
    artifacts.set(name, artifact)
  }

  // A feed knows its files and downloads only by their names.
  const located = (path: string): string =>
    artifacts.has(path) || downloads.some(({ fileName }) => fileName === path)
      ? withSlashes(join(folder.label, path))
      : path
  const plan = await feed.plan(downloads, existing).catch((error: unknown) => {
    const path = error instanceof MachsealError && error.path
    throw path && path !== located(path) ? amended(error, { path: located(path) }) : error
  })
  const task: Task = {
    action: 'build',
    artifacts: [...artifacts.values()],
    after,
    note: `from ${downloads.map(({ fileName }) => fileName).join(', ')}`,
    async run() {
      context.report({ type: 'step', message: `Writing ${task.artifacts[0]?.label}` })
      const written = await plan.write()
      const mtime = context.now().getTime()
      for (const [name, artifact] of artifacts) {
        const content = written.get(name)
        if (!content) throw new Error(`${artifact.label} is not written`)
        artifact.fill({ tree: draftOfFile(name, { mtime, content }), name })
      }
      return undefined
    },
  }
  const findings = (plan.findings ?? []).map((found) => ({ ...found, path: located(found.path) }))
  return { task, findings }
}

/** The file that the artifact will replace, if it is one to add to. */
function earlierFeed(
  artifact: Artifact,
  { rehearse, feed = [] }: FeedOptions,
  context: Context,
): Source | undefined {
  const { output } = artifact.target
  const stats = withIo('read', output.label, () => statOf(output.path))
  if (!stats) return undefined
  if (!stats.isFile())
    refuseOutput(output, 'A feed goes here, and this is no plain file', 'Move it away.')
  if (feed.some((kind) => feedKinds[kind].companions?.test(output.path))) return undefined
  const isRehearsed = !isRealFile(output.path)
  if (rehearse && !isRehearsed) refuseOutput(output, 'A rehearsal never replaces a real feed')
  if (isRehearsed && !rehearse) {
    const message = `A rehearsal wrote ${output.label}, so it is replaced and not added to`
    context.report({ type: 'notice', message })
    return undefined
  }
  const tree = diskTree(output.path)
  artifact.sources.push(tree)
  return fileAt(tree, tree.name)?.content
}

function isRealFile(path: string): boolean {
  const stats = withIo('read', path, () => statOf(path))
  if (!stats?.isFile()) return stats !== undefined
  const tree = diskTree(path)
  const content = fileAt(tree, tree.name)?.content
  return !content || !hasRehearsalMark(content)
}

/** A file that a rehearsal with these targets might replace, and that no rehearsal has written. */
export function realFeedAt(
  targets: readonly Target[],
  { feed = [], checksums, channel }: FeedOptions,
  context: Context,
): string | undefined {
  if (checksums !== undefined && isRealFile(outputAt(checksums, context.cwd).path)) return checksums
  const folders = new Map(targets.map(({ output }) => [dirname(output.path), folderOf(output)]))
  for (const { label, path } of feed.length > 0 ? folders.values() : []) {
    const names = isFolder(path) ? withIo('read', label, () => readdirSync(path)) : []
    for (const { isFeedName, companions } of feed.map((kind) => feedKinds[kind])) {
      const feeds = names.filter((name) => isFeedName(name.toLowerCase(), channel))
      // A signature or a blockmap is taken for a rehearsal's only beside a rehearsal's feed.
      const real =
        feeds.length > 0
          ? feeds.find((name) => isRealFile(join(path, name)))
          : names.find((name) => companions?.test(name))
      if (real !== undefined) return withSlashes(join(label, real))
    }
  }
  return undefined
}

// `feed`, for files that are released already.

import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../core/context.js'
import { formats } from '../../core/defaults.js'
import { inFile, MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { alternatives } from '../../core/text.js'
import { topItems } from '../../kinds/code.js'
import { canHoldTicket, stapledTicket } from '../../kinds/stored-signature.js'
import type { Settings } from '../../options/settings.js'
import { Artifact } from '../../release/artifact.js'
import { rehearsalOrganization } from '../../release/earlier-results.js'
import { contentsAs, factsOf, readFacts } from '../../release/facts.js'
import { type Distributable, planFeeds } from '../../release/feeds/publishing.js'
import { staleFeedFindings } from '../../release/feeds/stale-feeds.js'
import { findInputs, type Input, inputAt, isSearchedFolder, noCode } from '../../release/inputs.js'
import { isFolder, outputAt } from '../../release/outputs.js'
import { type Format, formatOfName } from '../../release/products/product.js'
import { runPlan } from '../../release/runner.js'
import { applyAllowances, verifyOptionsOf } from '../../release/verifying.js'
import { diskTree } from '../../system/disk-tree.js'
import { withIo } from '../../system/files.js'
import { examine } from '../../verify/examine.js'

interface ReleasedFile {
  readonly input: Input
  readonly format: Format
}

export async function feed(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  if (!settings.feed && settings.checksums === undefined) {
    throw new MachsealError('usage', 'Nothing says which feed to write', {
      hint: phrase`Pass ${flag('feed')} or ${flag('checksums')}.`,
    })
  }
  const files = await findReleased(paths, context)
  // The files are only read. As targets they are locked, and no feed can take their place.
  const targets = files.map(({ input }) => ({ input, output: input }))
  return runPlan(targets, settings, context, async (placer, guard) => {
    const distributables: Distributable[] = []
    const unfit: Finding[] = []
    for (const file of files) {
      const distributable = await inFile(file.input.label, () => openReleased(file, context))
      if (!distributable) continue
      distributables.push(distributable)
      await guard.checkCode(await distributable.artifact.codes(context))
      unfit.push(...(await unreleasedFindings(distributable.artifact, settings, context)))
    }
    if (distributables.length === 0) throw nothingReleased(paths)
    const plan = await planFeeds(distributables, [], { options: settings, placer }, context)
    const sources = distributables.flatMap(({ artifact }) => artifact.sources)
    plan.results[0]?.sources.push(...sources)
    const findings = applyAllowances(
      [...unfit, ...plan.findings, ...staleFeedFindings(plan.results)],
      settings,
      context,
    )
    return { ...plan, findings, facts: new Map() }
  })
}

/** A folder stands for the files in it. Loose apps and earlier feeds lie there too, and are left. */
async function findReleased(paths: readonly string[], context: Context): Promise<ReleasedFile[]> {
  const inputs = (await findInputs(paths, context)).flatMap((input) => {
    if (!isSearchedFolder(input)) return input
    const names = withIo('read', input.label, () => readdirSync(input.path))
    const released = names.filter((name) => formatOfName(name) && !name.startsWith('.'))
    return released
      .sort()
      .map((name) => ({ ...inputAt(join(input.label, name), context), isMatch: true }))
  })
  return inputs.flatMap((input): ReleasedFile[] => {
    const format = isFolder(input.path) ? undefined : formatOfName(input.name)
    if (format) return [{ input, format }]
    context.report({ type: 'info', message: `Passing over ${input.label}, which is no download` })
    return []
  })
}

function nothingReleased(paths: readonly string[]): MachsealError {
  return new MachsealError('usage', 'There is no file here for a feed to describe', {
    path: paths[0],
    hint: `Name the ${alternatives(formats)} that users will download.`,
  })
}

/** Undefined for an archive that was only found and holds no Mac code, such as the sources. */
async function openReleased(
  { input, format }: ReleasedFile,
  context: Context,
): Promise<Distributable | undefined> {
  // A symlink is published under its own name, and its feeds lie beside it.
  const artifact = new Artifact({ input, output: outputAt(input.label, context.cwd) })
  artifact.fillFromDisk(diskTree(input.path))
  const codes = await artifact.codes(context).catch((error: unknown) => {
    if (error instanceof MachsealError && error.code === 'no-code') return []
    throw error
  })
  for (const code of codes) if (code.kind === 'unreadable') throw code.error
  if (topItems(codes).every(({ kind }) => kind === 'file')) {
    if (!input.isMatch) throw noCode(input.label)
    context.report({ type: 'notice', message: `Passing over ${input.label}, which holds no code` })
    return undefined
  }
  const archive = artifact.openContainer()
  const facts = archive
    ? factsOf(contentsAs(input.name, archive.tree))
    : await readFacts(artifact.files, context)
  return { artifact, format, facts }
}

/** The signs that a file is not the one to publish. */
async function unreleasedFindings(
  artifact: Artifact,
  settings: Settings,
  context: Context,
): Promise<Finding[]> {
  const verifyOptions = {
    ...(await verifyOptionsOf(settings, context)),
    depth: 'signature',
  } as const
  const findings: Finding[] = []
  for (const code of topItems(await artifact.codes(context))) {
    const { parts } = await examine(code, verifyOptions, context)
    if (parts[0]?.claims?.signer?.chain[0]?.subject.O === rehearsalOrganization) {
      const hint = 'No Mac will open it. Write the feeds for the real release.'
      findings.push(finding('doubtful-feed', code.label, 'A rehearsal signed it', { hint }))
    }
    if (!canHoldTicket(code) || (await inFile(code.label, () => stapledTicket(code)))) continue
    const hint = 'Stapling changes the file, so write the feeds again after it.'
    const message = 'No ticket is stapled to it'
    findings.push(finding('not-stapled', code.label, message, { severity: 'warning', hint }))
  }
  return findings
}

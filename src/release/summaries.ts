// The facts of each output, for `artifacts` in the result.

import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { toHex } from '../core/bytes.js'
import { forEachChunk } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import type { ArtifactSummary, Item, Result } from '../core/result.js'
import type { Source } from '../core/source.js'
import { fileAt, parentOf } from '../core/tree.js'
import type { Artifact } from './artifact.js'
import type { BuildFacts } from './facts.js'
import type { Input } from './inputs.js'
import { formatOfName } from './products/product.js'

const digests = new WeakMap<Source, Map<string, Buffer>>()

/** The feeds and the result share each digest of a file. */
export async function digestOf(
  content: Source,
  hash: string,
  { signal }: Context,
): Promise<Buffer> {
  const known = digests.get(content) ?? new Map<string, Buffer>()
  const earlier = known.get(hash)
  if (earlier) return earlier
  const state = createHash(hash)
  await forEachChunk(content, signal, (chunk) => void state.update(chunk))
  const digest = state.digest()
  digests.set(content, known.set(hash, digest))
  return digest
}

/** This reads the artifacts, so it must come before they replace the files that they are made of. */
export async function summarize(
  artifacts: readonly Artifact[],
  facts: ReadonlyMap<Artifact, BuildFacts>,
  { items = [], submissions }: Result,
  context: Context,
): Promise<ArtifactSummary[]> {
  const summaries: ArtifactSummary[] = []
  const byPath = stapledPaths(items)
  const byInput = new Map<Input, boolean | undefined>()
  for (const artifact of artifacts) {
    const { input, output } = artifact.target
    const own = byPath.get(output.label.replace(/\/$/, ''))
    if (!byInput.has(input)) byInput.set(input, own)
    // An archive that the run has built lists no items, and holds its input as that was stapled.
    const stapled = own ?? byInput.get(input) ?? (submissions ? false : undefined)
    summaries.push(await summaryOf(artifact, facts.get(artifact), stapled, context))
  }
  return summaries
}

async function summaryOf(
  artifact: Artifact,
  facts: BuildFacts | undefined,
  stapled: boolean | undefined,
  context: Context,
): Promise<ArtifactSummary> {
  const { output, input, format: built } = artifact.target
  const content = fileAt(artifact.files.tree, artifact.files.name)?.content
  const sha256 = content && (await digestOf(content, 'sha256', context))
  const isApp = /\.app$/i.test(input.name) || /\.app$/i.test(basename(output.path))
  const ownFormat = content ? (formatOfName(input.name) ?? 'file') : isApp ? 'app' : 'folder'
  return {
    path: output.label,
    format: facts ? (built ?? ownFormat) : 'feed',
    ...(facts && { name: facts.name }),
    ...(facts?.version && { version: facts.version }),
    ...(facts?.arch && { arch: facts.arch }),
    ...(content && sha256 && { size: content.size, sha256: toHex(sha256) }),
    ...(facts && stapled !== undefined && { stapled }),
  }
}

/**
 * Whether each path is stapled. An archive or a plain folder has no ticket of its own, so it is
 * stapled if all the code at its top is.
 */
function stapledPaths(items: readonly Item[]): Map<string, boolean> {
  const archives = new Set(items.flatMap((item) => (item.kind === 'archive' ? item.path : [])))
  const byPath = new Map<string, boolean>()
  for (const { path, kind, parent, stapled = false } of items) {
    if (kind === 'archive' || (parent !== undefined && !archives.has(parent))) continue
    for (let above = path; above !== ''; above = parentOf(above))
      byPath.set(above, stapled && (byPath.get(above) ?? true))
  }
  return byPath
}

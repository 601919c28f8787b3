// Seals a bundle from the files as they are now, and from the signatures of its nested code.
import { type Bundle, type Code, isSignable } from '../code/code.js'
import type { Descriptions } from '../code/description.js'
import { designatedRequirement, nativePart } from '../code/designated.js'
import { bundleScope } from '../code/strictness.js'
import { digestSource, type Hash } from '../core/digest.js'
import type { Source } from '../core/source.js'
import { joinPath, type Tree } from '../core/tree.js'
import { printRequirement } from '../formats/requirement/print.js'
import type { SealRules } from '../formats/seal/rules.js'
import { scanResources } from '../formats/seal/scan.js'
import { encodeSeal, type SealEntry } from '../formats/seal/seal.js'
import { type CodeHash, cdhashOf } from '../formats/signature/code-directory.js'

interface Sealing {
  /** The bundle's tree with its children signed. */
  readonly tree: Tree
  readonly rules: SealRules
  readonly digests: readonly CodeHash[]
  readonly signed: Descriptions
  readonly hostArch?: string
  readonly signal: AbortSignal
}

export async function buildSeal(bundle: Bundle, sealing: Sealing): Promise<Buffer> {
  const { tree, rules, digests, signal } = sealing
  const { layout } = bundle
  const children = new Map(bundle.children.map((child) => [child.path, child]))
  const forOldSystems = new Map(
    scanResources(bundleScope({ tree, layout }, rules.rules)).map((found) => [found.path, found]),
  )
  const withSha1 = [...new Set<CodeHash>(['sha1', ...digests])]
  const files = new Map<string, SealEntry>()
  const files2 = new Map<string, SealEntry>()
  for (const { path, entry, rule, nested } of scanResources(
    bundleScope({ tree, layout }, rules.rules2),
  )) {
    const { optional } = rule
    if (nested) {
      files2.set(path, {
        ...nestedEntry(children.get(joinPath(layout.root, path)), sealing),
        optional,
      })
    } else if (entry.kind === 'symlink') {
      files2.set(path, { symlink: entry.target, optional })
    } else if (entry.kind === 'file') {
      const old = forOldSystems.get(path)
      const hashes = await hashFile(entry.content, old ? withSha1 : digests, signal)
      files2.set(path, {
        ...hashes,
        sha1: digests.includes('sha1') ? hashes.sha1 : undefined,
        optional,
      })
      if (old) files.set(path, { sha1: hashes.sha1, optional: old.rule.optional })
    }
  }
  for (const [path, { entry, rule }] of forOldSystems) {
    if (entry.kind !== 'file' || files.has(path)) continue
    files.set(path, {
      ...(await hashFile(entry.content, ['sha1'], signal)),
      optional: rule.optional,
    })
  }
  return encodeSeal({ ...rules, files, files2 })
}

async function hashFile(
  content: Source,
  hashes: readonly CodeHash[],
  signal: AbortSignal,
): Promise<SealEntry> {
  const digests = await digestSource(content, hashes, signal)
  const entry: Partial<Record<Hash, Uint8Array>> = {}
  for (const [index, hash] of hashes.entries()) entry[hash] = digests[index]
  return entry
}

function nestedEntry(code: Code | undefined, { signed, hostArch }: Sealing): SealEntry {
  const parts = code && signed.get(code)
  if (code && parts && isSignable(code)) {
    const requirement = designatedRequirement(code, parts, hostArch)
    const { signature } = nativePart(code, parts, hostArch)
    if (requirement && signature) {
      return { cdhash: cdhashOf(signature.best), requirement: printRequirement(requirement) }
    }
  }
  throw new Error('The plan left unsigned code where a seal expects signed code')
}

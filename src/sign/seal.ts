// Seals a bundle from the files as they are now, and from the signatures of its nested code.

import type { Source } from '../core/source.js'
import { joinPath, type Tree } from '../core/tree.js'
import { printRequirement } from '../formats/requirement/print.js'
import type { Rule, SealRules } from '../formats/seal/rules.js'
import { scanResources } from '../formats/seal/rules.js'
import { encodeSeal, type SealEntry } from '../formats/seal/seal.js'
import { type CodeHash, cdhashOf } from '../formats/signature/code-directory.js'
import { digestResources } from '../kinds/bundle/resource-digests.js'
import { bundleScope } from '../kinds/bundle/strictness.js'
import { type Bundle, type Code, isSignable } from '../kinds/code.js'
import type { Descriptions } from '../kinds/description.js'
import { designatedRequirement, nativePart } from '../kinds/designated.js'

interface Sealing {
  /** The bundle's tree with its children signed. */
  readonly tree: Tree
  readonly rules: SealRules
  readonly digests: readonly CodeHash[]
  readonly signed: Descriptions
  readonly hostArch?: string
  readonly signal: AbortSignal
}

/** A file, and the rules that put it in `files` (`old`) and in `files2`. */
interface Listing {
  readonly path: string
  readonly content: Source
  readonly old?: Rule
  readonly rule?: Rule
}

export async function buildSeal(bundle: Bundle, sealing: Sealing): Promise<Buffer> {
  const { tree, rules, digests, signal } = sealing
  const { layout } = bundle
  const children = new Map(bundle.children.map((child) => [child.path, child]))
  const files = new Map<string, SealEntry>()
  const files2 = new Map<string, SealEntry>()
  const listings = new Map<string, Listing>()
  for (const { path, entry, rule } of scanResources(bundleScope({ tree, layout }, rules.rules))) {
    if (entry.kind === 'file') listings.set(path, { path, content: entry.content, old: rule })
  }
  for (const resource of scanResources(bundleScope({ tree, layout }, rules.rules2))) {
    const { path, entry, rule } = resource
    const { optional } = rule
    if (resource.nested) {
      const child = children.get(joinPath(layout.root, path))
      files2.set(path, { ...nestedEntry(child, sealing), optional })
    } else if (entry.kind === 'symlink') files2.set(path, { symlink: entry.target, optional })
    else if (entry.kind === 'file') {
      listings.set(path, { path, content: entry.content, old: listings.get(path)?.old, rule })
    }
  }
  for (const isInOldList of [true, false]) {
    const group = [...listings.values()].filter(({ old }) => (old !== undefined) === isInOldList)
    const hashes: readonly CodeHash[] = isInOldList ? ['sha1', ...digests] : digests
    const digestOf = await digestResources(
      group.map(({ content }) => content),
      hashes,
      signal,
      bundle.resourceCache,
    )
    for (const [index, { path, old, rule }] of group.entries()) {
      if (old) files.set(path, { sha1: digestOf(index, 'sha1'), optional: old.optional })
      if (!rule) continue
      const entry: { -readonly [Key in keyof SealEntry]: SealEntry[Key] } = {
        optional: rule.optional,
      }
      for (const hash of digests) entry[hash] = digestOf(index, hash)
      files2.set(path, entry)
    }
  }
  return encodeSeal({ ...rules, files, files2 })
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

// Does a bundle hold what its seal says, and nothing else?

import { digest, digestSource } from '../core/digest.js'
import { damaged } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { readWhole, type Source } from '../core/source.js'
import { type Entry, fileAt, joinPath } from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import {
  catchAllPattern,
  defaultRules,
  type Resource,
  type Rules,
  type SealScope,
  scanResources,
  sealName,
  signatureFolder,
} from '../formats/seal/rules.js'
import {
  decodeSeal,
  hugeSealBytes,
  type SealEntries,
  type SealEntry,
} from '../formats/seal/seal.js'
import type { CodeHash } from '../formats/signature/code-directory.js'
import { componentSlot } from '../formats/signature/detached.js'
import type { Signature } from '../formats/signature/signature.js'
import { signatureFilePath } from '../kinds/bundle/kind.js'
import { ResourceDigests } from '../kinds/bundle/resource-digests.js'
import { bundleScope, detritusFindings, resourceFindings } from '../kinds/bundle/strictness.js'
import { type Bundle, placeAt } from '../kinds/code.js'

/** Code that the seal knows by its requirement. The caller verifies it. */
export interface SealedCode {
  readonly path: string
  readonly entry: Entry
  readonly requirement: string
}

interface ResourceVerdict {
  readonly findings: readonly Finding[]
  readonly nested: readonly SealedCode[]
  readonly scopes: readonly SealScope[]
}

type DecodedSeal = ReturnType<typeof decodeSeal>

/** The last huge seal of each run, which is known by its signal. */
const hugeSeals = new WeakMap<AbortSignal, { readonly hash: Buffer; readonly seal: DecodedSeal }>()

/** A release meets the same seal in each file that it checks, and decodes a huge one only once. */
async function readSeal(source: Source, run: AbortSignal): Promise<DecodedSeal> {
  if (source.size < hugeSealBytes) return decodeSeal(readWhole(source, 'plistBytes'))
  const last = hugeSeals.get(run)
  if (last) {
    const [hash] = await digestSource(source, ['sha256'], run)
    if (hash.equals(last.hash)) return last.seal
  }
  const bytes = readWhole(source, 'plistBytes')
  const seal = decodeSeal(bytes)
  hugeSeals.set(run, { hash: digest('sha256', bytes), seal })
  return seal
}

interface SealedFile {
  readonly path: string
  readonly content: Source
  readonly expected: SealEntry
}

/** Files are hashed this many at a time, so that the lists which that takes stay small. */
const filesPerBatch = 10_000

export async function examineResources(
  bundle: Bundle,
  sealed: { readonly seal: Source; readonly signature: Signature },
  outerScopes: readonly SealScope[],
  signal: AbortSignal,
): Promise<ResourceVerdict> {
  const seal = await readSeal(sealed.seal, signal)
  if (!seal || isWeak(seal.rules2, bundle)) {
    throw damaged(
      'The resource seal is of an obsolete kind, which leaves files out',
      seal ? 'errSecCSWeakResourceRules' : 'errSecCSWeakResourceEnvelope',
    )
  }
  const scope = bundleScope(bundle, seal.rules2)
  const scopes = [scope, ...outerScopes]
  const resources = scanResources(scope)
  const hashes = sealed.signature.directories.map(({ hash }) => hash)
  const labelOf = (path: string): string => placeAt(bundle, joinPath(scope.root, path)).label
  const findings: Finding[] = []
  const nested: SealedCode[] = []
  const plain: SealedFile[] = []
  const mismatches: Finding[] = []
  const modified = (path: string): Finding =>
    finding('file-modified', labelOf(path), 'It changed after signing')
  async function compareDigests(): Promise<void> {
    const batch = plain.splice(0)
    const digests = new ResourceDigests(bundle.resourceCache)
    await digests.add(
      batch.map(({ content }) => content),
      hashes,
      signal,
    )
    for (const { path, content, expected } of batch) {
      const found = digests.of(content)
      const isSame = (hash: CodeHash): boolean =>
        expected[hash] !== undefined && found[hash] === expected[hash]
      if (!hashes.every(isSame)) mismatches.push(modified(path))
    }
  }
  let foundInSeal = 0
  for (const { path, entry } of resources) {
    const expected = seal.files2.get(path)
    if (!expected) {
      if (entry.kind === 'file' && holdsSignature(bundle, path, seal.files2)) continue
      findings.push(finding('file-added', labelOf(path), 'It was added after signing'))
      continue
    }
    foundInSeal++
    if (expected.requirement !== undefined && entry.kind !== 'symlink') {
      nested.push({ path: joinPath(scope.root, path), entry, requirement: expected.requirement })
    } else if (entry.kind === 'file') plain.push({ path, content: entry.content, expected })
    else if (entry.kind !== 'symlink' || entry.target !== expected.symlink)
      findings.push(modified(path))
    if (plain.length === filesPerBatch) await compareDigests()
  }
  await compareDigests()
  const missing = foundInSeal < seal.files2.size ? missingPaths(seal.files2, resources) : []
  return {
    nested,
    scopes,
    findings: [
      ...findings,
      ...mismatches,
      ...missing.map((path) =>
        finding('file-missing', labelOf(path), 'It was sealed, and is gone'),
      ),
      ...resourceFindings(bundle, resources, scopes),
      ...detritusFindings(bundle, resources),
      ...straysBesideSeal(bundle, sealed.signature),
    ],
  }
}

function missingPaths(sealed: SealEntries, resources: readonly Resource[]): string[] {
  const found = new Set<string>()
  for (const { path } of resources) found.add(path)
  const missing: string[] = []
  for (const [path, { optional }] of sealed) if (!optional && !found.has(path)) missing.push(path)
  return missing
}

/** A `._` file that holds the signature of nested code that is not Mach-O, as tar leaves it. */
function holdsSignature({ tree, layout }: Bundle, path: string, sealed: SealEntries): boolean {
  const owner = path.replace(/(?<=^|\/)\._(?=[^/]+$)/, '')
  const file = sealed.get(owner)?.requirement && fileAt(tree, joinPath(layout.root, owner))
  return !!file && !file.attributes && !isMachOCode(file.content)
}

function isWeak(rules: Rules, { layout }: Bundle): boolean {
  const usual = defaultRules(layout.resources).rules2
  const catchAll = rules.get(catchAllPattern)
  if (!catchAll || Object.keys(catchAll).length > 0) return true
  return [...rules].some(([pattern, { omit }]) => omit && !usual.get(pattern)?.omit)
}

function straysBesideSeal(bundle: Bundle, { blobs, best }: Signature): Finding[] {
  const isUsed = (name: string, size: number): boolean => {
    if (name === sealName || (name === 'CodeSignature' && size === 0)) return true
    const slot = bundle.machO ? undefined : componentSlot(name)
    const isSpecial = slot !== undefined && slot > 0 && slot < 0x1000
    return slot !== undefined && (isSpecial ? best.specialHashes.has(slot) : blobs.has(slot))
  }
  return [...bundle.tree.list(`${bundle.layout.root}/${signatureFolder}`)]
    .filter(([name, entry]) => entry.kind !== 'file' || !isUsed(name, entry.content.size))
    .map(([name]) => placeAt(bundle, signatureFilePath(bundle, name)).label)
    .map((label) =>
      finding('file-added', label, 'It is no part of the signature', {
        appleError: 'errSecCSUnsealedAppRoot',
      }),
    )
}

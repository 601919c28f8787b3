// A bundle's resource seal. `planSeal` finds all that would make it invalid, and `buildSeal` makes
// it once the nested code is signed.

import { type Finding, finding, hasErrors } from '../core/finding.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import type { Source } from '../core/source.js'
import {
  type Entry,
  entryAt,
  type FileEntry,
  fileAt,
  joinPath,
  nameOf,
  pathBelow,
  type Tree,
} from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { printRequirement } from '../formats/requirement/print.js'
import { codeFolderOf, dataRules, type SealedData } from '../formats/seal/data-rules.js'
import {
  defaultRules,
  type Resource,
  type Rules,
  type SealRules,
  type SealScope,
  scanResources,
  signatureFolder,
} from '../formats/seal/rules.js'
import { encodeSeal, type SealEntry } from '../formats/seal/seal.js'
import { type CodeHash, cdhashOf } from '../formats/signature/code-directory.js'
import { profilePath } from '../kinds/bundle/profile.js'
import { ResourceDigests } from '../kinds/bundle/resource-digests.js'
import { bundleScope, resourceFindings, unsealedFindings } from '../kinds/bundle/strictness.js'
import { type Bundle, type Code, isContainer, isSignable, placeAt } from '../kinds/code.js'
import { type Descriptions, designatedRequirement, nativePart } from '../kinds/description.js'
import { asSealedCode, type Examination, verdictFindings } from '../verify/examine.js'
import { ownRequirementFindings } from '../verify/requirement.js'
import type { SigningOptions } from './options.js'
import { expectedParts, type KeepStep, type SignStep } from './step.js'

export function planSeal(
  bundle: Bundle,
  { after: inner, profile }: Pick<SignStep, 'after' | 'profile'>,
  outerScopes: readonly SealScope[],
  options: SigningOptions,
): { rules: SealRules; findings: Finding[] } {
  const { root } = bundle.layout
  const usual = defaultRules(bundle.layout.resources)
  const usualScope = bundleScope(bundle, usual.rules2)
  const stepsByPath = new Map(
    inner.filter(({ code }) => !isContainer(code)).map((step) => [step.code.path, step]),
  )
  const findings = [...unsealedFindings(bundle), ...executableFindings(bundle)]
  const data = unrecognisedBundles(bundle, usualScope)
  const unrecognised = data.map(({ path }) => path)
  const code: string[] = []
  // Most of a large bundle is plain files in Resources, and a flat bundle is all resources. No usual
  // rule takes those for code.
  const mayBeCodeOrLink = (path: string, { kind }: Entry): boolean =>
    kind !== 'file' || !path.startsWith(bundle.layout.resources)
  const resources = scanResources(usualScope, mayBeCodeOrLink)
  for (const { path, entry, nested } of resources) {
    if (!nested || entry.kind === 'special') continue
    if (unrecognised.some((folder) => pathBelow(folder, path))) continue
    const step = stepsByPath.get(joinPath(root, path))
    const faults = step?.action === 'keep' ? keptCodeFindings(step, options) : []
    if (
      step?.action === 'sign' ||
      (step?.action === 'keep' && !(step.isExcluded && hasErrors(faults)))
    ) {
      code.push(path)
      for (const found of step.action === 'sign' ? nestedCodeFindings(step) : faults)
        findings.push(found)
    } else data.push({ path, kind: entry.kind })
  }
  // The profile has yet to be written, and only the Mac's name for one has a rule.
  const profileName = nameOf(profilePath(bundle))
  if (
    profile &&
    usualScope.match(profileName)?.nested &&
    !entryAt(bundle.tree, profilePath(bundle))
  ) {
    data.push({ path: profileName, kind: 'file' })
  }
  const rules2 = new Map([...usual.rules2, ...dataRules(data, code, usualScope)])
  const scope = bundleScope(bundle, rules2)
  const sealed = data.length > 0 ? scanResources(scope, mayBeCodeOrLink) : resources
  return {
    rules: { ...usual, rules2 },
    findings: [
      ...findings,
      ...dataFindings(bundle, data, usualScope),
      ...resourceFindings(bundle, sealed, [scope, ...outerScopes]),
    ],
  }
}

/**
 * Apple's rules take a folder for a nested bundle only if its name has a dot. They would expect each
 * file of a runtime such as `PlugIns/jre` to be code, down to the seal that signing will add to it.
 */
function unrecognisedBundles({ layout, children }: Bundle, { match }: SealScope): SealedData[] {
  return children.flatMap((child) => {
    const path = pathBelow(layout.root, child.path) ?? ''
    if (child.kind !== 'bundle' || (nameOf(path).includes('.') && match(path)?.nested)) return []
    return match(`${path}/${signatureFolder}`)?.nested ? [{ path, kind: 'directory' }] : []
  })
}

/** One finding for each code folder, however much data it holds. */
function dataFindings(bundle: Bundle, data: readonly SealedData[], scope: SealScope): Finding[] {
  const folders = new Map<string, { first: string; count: number }>()
  for (const { path } of data) {
    const folder = codeFolderOf(path, scope)
    const { first = path, count = 0 } = folders.get(folder) ?? {}
    folders.set(folder, { first, count: count + 1 })
  }
  return [...folders.values()].map(({ first, count }) => {
    const { label } = placeAt(bundle, joinPath(bundle.layout.root, first))
    const message =
      count === 1
        ? 'It lies where code is expected, and is sealed as data'
        : `It and ${count - 1} more lie where code is expected, and are sealed as data`
    return finding('data-in-code-folder', label, message)
  })
}

function executableFindings({ tree, path, label, layout }: Bundle): Finding[] {
  if (layout.executable !== layout.infoPlist?.path) return []
  const expected = nameOf(path).replace(/\.framework$/, '')
  const library =
    layout.style === 'versioned' ? fileAt(tree, `${layout.root}/${expected}`) : undefined
  if (library && isMachOCode(library.content)) {
    const message = `Its Info.plist does not name the library ${expected}, so macOS finds no executable`
    return [
      finding('bad-layout', label, message, { hint: `Set CFBundleExecutable to ${expected}.` }),
    ]
  }
  return []
}

/** The parent's seal will hold nested code to its designated requirement. */
function nestedCodeFindings(step: SignStep): Finding[] {
  const { code, settings } = step
  const refuse = (message: string, hint: string): Finding[] => [
    finding('bad-layout', code.label, message, { hint }),
  ]
  const designated = settings.requirements.get('designated')
  if (designated && /[\\\p{Cc}]/u.test(settings.identifier)) {
    return refuse('A seal cannot hold its identifier', 'Give it a plain one, through a rule.')
  }
  const versions = step.after.filter(
    (inner) => code.kind === 'bundle' && code.otherVersions.includes(inner.code),
  )
  if (versions.some(({ action }) => action !== 'sign' || !designated)) {
    return refuse(
      'Every version of a nested framework must meet one requirement, which takes a certificate',
      'Remove the versions that are not current, or sign them all with a certificate.',
    )
  }
  return ownRequirementFindings(code, expectedParts(step)).map((found) =>
    reworded(
      found,
      `${found.message}, so the bundle around it would not verify`,
      'Give it a requirement that its identifier and the certificate meet, or leave the requirement out.',
    ),
  )
}

/** The same defect as an error, in other words. */
function reworded({ code, path, arch, appleError }: Finding, message: Text, hint: Text): Finding {
  return finding(code, path, message, { severity: 'error', arch, appleError, hint })
}

function keptCodeFindings(
  { code, examination }: KeepStep,
  { hostArch }: SigningOptions,
): Finding[] {
  const hint = phrase`Sign the nested code first, or leave out ${flag('shallow')}.`
  const errorsOf = (examined: Examination): Finding[] =>
    verdictFindings(examined)
      .filter(({ severity }) => severity === 'error')
      .map((found) => reworded(found, found.wording?.message ?? found.message, hint))
  const errors = errorsOf(examination)
  const designated =
    errors.length === 0 &&
    isSignable(code) &&
    designatedRequirement(code, examination.parts, hostArch)
  if (!designated) return errors
  // A requirement that the code's own key cannot meet was asked for, and gets a warning elsewhere.
  const sealed = asSealedCode(examination, { requirement: printRequirement(designated) })
  return errorsOf(sealed).filter((found) => found.code !== 'unmet-requirement')
}

interface SealInput {
  /** The bundle's tree with its children signed. */
  readonly tree: Tree
  readonly rules: SealRules
  readonly digests: readonly CodeHash[]
  readonly signed: Descriptions
  readonly hostArch?: string
  readonly signal: AbortSignal
}

type SealedFile = Resource & { readonly entry: FileEntry }

function isSealedFile(resource: Resource): resource is SealedFile {
  return resource.entry.kind === 'file' && !resource.nested
}

export async function buildSeal(bundle: Bundle, sealing: SealInput): Promise<Buffer> {
  const { tree, rules, digests: hashes, signal } = sealing
  const { layout } = bundle
  const scan = (some: Rules): Resource[] => scanResources(bundleScope({ tree, layout }, some))
  const contentsOf = (files: readonly SealedFile[]): Source[] =>
    files.map(({ entry }) => entry.content)
  const files = scan(rules.rules).filter(isSealedFile)
  const files2 = scan(rules.rules2)

  const digests = new ResourceDigests(bundle.resourceCache)
  // Most files are in both lists, and one read gives their digests for both.
  await digests.add(contentsOf(files), ['sha1', ...hashes], signal)
  await digests.add(contentsOf(files2.filter(isSealedFile)), hashes, signal)

  const children = new Map(bundle.children.map((child) => [child.path, child]))
  function entryOf(
    { path, entry, rule, nested }: Resource,
    wanted: readonly CodeHash[],
  ): SealEntry {
    const { optional } = rule
    if (nested) {
      return { ...nestedEntry(children.get(joinPath(layout.root, path)), sealing), optional }
    }
    if (entry.kind === 'symlink') return { symlink: entry.target, optional }
    if (entry.kind !== 'file') throw new Error(`The plan let ${path} pass, which cannot be sealed`)
    const known = digests.of(entry.content)
    const sealed: { -readonly [Key in keyof SealEntry]: SealEntry[Key] } = { optional }
    for (const hash of wanted) sealed[hash] = known[hash]
    return sealed
  }
  return encodeSeal({
    ...rules,
    files: { items: files, entryOf: (file) => entryOf(file, ['sha1']) },
    files2: { items: files2, entryOf: (resource) => entryOf(resource, hashes) },
  })
}

function nestedEntry(code: Code | undefined, { signed, hostArch }: SealInput): SealEntry {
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

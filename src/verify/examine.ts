import type { Context } from '../core/context.js'
import type { AppleError } from '../core/error.js'
import { defectOf, inFile } from '../core/error.js'
import { asWarning, type Finding, finding } from '../core/finding.js'
import { universalLayoutProblem } from '../formats/macho/macho.js'
import { compileRequirement } from '../formats/requirement/compile.js'
import type { SealScope } from '../formats/seal/rules.js'
import { slots } from '../formats/signature/blob.js'
import { miscasedFindings, unsealedFindings } from '../kinds/bundle/strictness.js'
import {
  type Bundle,
  type Code,
  childrenOf,
  isContainer,
  isSignable,
  isSignedContainer,
  placeAt,
  type Signable,
  type SignedContainer,
} from '../kinds/code.js'
import type { Descriptions, Part } from '../kinds/description.js'
import { openNested } from '../kinds/discover.js'
import { signatureStoreOf, slicesOf } from '../kinds/stored-signature.js'
import { meetsRequirement, ownRequirementFindings } from './requirement.js'
import { examineResources, type SealedCode } from './resources.js'
import {
  examinePart,
  reachesResources,
  sealSource,
  stapledTicketProblems,
  type VerifyOptions,
} from './signature.js'

export interface Examination {
  readonly code: Code
  readonly parts: readonly Part[]
  /** The findings about this code itself, without those about its children. */
  readonly findings: readonly Finding[]
  readonly children: readonly Examination[]
  /** Whether it has a valid ticket. Absent if it has none at all. */
  readonly stapled?: boolean
  /**
   * True if its parent seals its bytes and not its signature. macOS then never verifies it, but the
   * notary does.
   */
  readonly sealedAsData?: boolean
}

/** Verifies the code and everything in it, and goes on past any defect. */
export function examine(
  code: Code,
  options: VerifyOptions,
  context: Context,
  outerScopes: readonly SealScope[] = [],
): Promise<Examination> {
  return inFile(code.label, async () => {
    if (code.kind === 'unreadable') {
      const { code: cause, path = code.label, appleError } = code.error
      const { message, hint } = code.error.wording
      const kind = cause === 'bad-bundle' ? 'bad-layout' : 'damaged-file'
      const found = code.isData
        ? finding('unreadable-archive', path, message)
        : finding(kind, path, message, { hint, appleError })
      return { code, parts: [], findings: [found], children: [] }
    }
    if (code.kind === 'archive') {
      return {
        code,
        parts: [],
        findings: [],
        children: await examineAll(code.children, options, context),
      }
    }
    const own = await examineSignatures(code, options, context)
    if (isSignedContainer(code)) {
      // Neither macOS nor the notary asks a signature of an image that an app carries.
      const isExcused = (found: Finding): boolean =>
        signatureStoreOf(code).isOptional === true &&
        code.isBundled === true &&
        found.code === 'unsigned'
      const findings = [
        ...own.findings.filter((found) => !isExcused(found)),
        ...unopenedFindings(code),
      ]
      return { ...own, findings, children: await examineAll(code.children, options, context) }
    }
    return code.kind === 'bundle' ? examineBundle(code, own, options, context, outerScopes) : own
  })
}

export async function examineAll(
  codes: readonly Code[],
  options: VerifyOptions,
  context: Context,
): Promise<Examination[]> {
  const examinations: Examination[] = []
  for (const code of codes) examinations.push(await examine(code, options, context))
  return examinations
}

/** Parents first. */
export function flatten(examinations: readonly Examination[]): Examination[] {
  return examinations.flatMap((examination) => [examination, ...flatten(examination.children)])
}

export function descriptionsOf(examinations: readonly Examination[]): Descriptions {
  return new Map(flatten(examinations).map(({ code, parts }) => [code, parts]))
}

/** What `codesign --verify --deep --strict` would refuse is an error, and the rest a warning. */
export function verdictFindings({ findings, children, sealedAsData }: Examination): Finding[] {
  const all = [...findings, ...children.flatMap(verdictFindings)]
  return sealedAsData ? all.map(asWarning) : all
}

export function unopenedFindings({ unopened, label }: SignedContainer): Finding[] {
  if (!unopened) return []
  const kind = unopened.code === 'unsupported' ? 'unreadable-archive' : 'damaged-file'
  return [finding(kind, label, unopened.message)]
}

async function examineSignatures(
  code: Signable,
  options: VerifyOptions,
  context: Context,
): Promise<Examination> {
  const parts: Part[] = []
  const findings: Finding[] = []
  for (const slice of slicesOf(code)) {
    const examined =
      signatureStoreOf(code).form === 'xar'
        ? await (await import('./package.js')).examinePackage(code, options, context)
        : await examinePart(code, slice, options, context)
    parts.push(examined.part)
    findings.push(...examined.findings)
  }
  const teams = new Set(parts.flatMap(({ claims }) => (claims ? [claims.teamId] : [])))
  const refuse = (message: string, appleError: AppleError): number =>
    findings.push(finding('invalid-signature', code.label, message, { appleError }))
  const ofLayout = code.machO && universalLayoutProblem(code.machO)
  if (ofLayout) refuse(ofLayout, 'errSecCSBadMainExecutable')
  if (teams.size > 1) refuse('The slices are signed by different teams', 'errSecCSSignatureInvalid')
  const ofTicket = await stapledTicketProblems(code, parts, options)
  for (const problem of ofTicket ?? [])
    findings.push(finding('invalid-ticket', code.label, problem))
  return { code, parts, findings, children: [], stapled: ofTicket && ofTicket.length === 0 }
}

async function examineBundle(
  bundle: Bundle,
  own: Examination,
  options: VerifyOptions,
  context: Context,
  outerScopes: readonly SealScope[],
): Promise<Examination> {
  const signature = own.parts.find((part) =>
    part.signature?.best.specialHashes.has(slots.resources),
  )?.signature
  const seal = signature && reachesResources(options.depth) && sealSource(bundle)
  const { findings, nested, scopes } = await (signature && seal
    ? examineResources(bundle, { seal, signature }, outerScopes, context.signal)
    : Promise.resolve({ findings: [], nested: [], scopes: outerScopes })
  ).catch((error: unknown) => {
    const { message, appleError = 'errSecCSResourcesInvalid' } = defectOf(error)
    const findings = [finding('invalid-signature', bundle.label, message, { appleError })]
    return { findings, nested: [], scopes: outerScopes }
  })
  const inner: VerifyOptions =
    options.depth === 'resources' ? { ...options, depth: 'signature' } : options
  const unsealed = new Map(childrenOf(bundle).map((child) => [child.path, child]))
  const children: Examination[] = []
  for (const sealed of nested) {
    const place = placeAt(bundle, sealed.path)
    const found = unsealed.get(sealed.path)
    // `codesign` signs an archive in a code folder as a plain file, whatever it holds.
    const known = found && !isContainer(found) ? found : undefined
    if (known) unsealed.delete(sealed.path)
    const child = known ?? (await openNested(place, sealed.entry, context))
    children.push(asSealedCode(await examine(child, inner, context, scopes), sealed))
  }
  for (const child of options.depth ? bundle.otherVersions : unsealed.values()) {
    children.push({ ...(await examine(child, inner, context, scopes)), sealedAsData: true })
  }
  const ofLayout = [...unsealedFindings(bundle), ...miscasedFindings(bundle)]
  return { ...own, children, findings: [...own.findings, ...ofLayout, ...findings] }
}

/**
 * Checks nested code, and every version of a nested framework, against the requirement in the seal.
 */
export function asSealedCode(
  examination: Examination,
  sealed: Pick<SealedCode, 'requirement'>,
): Examination {
  const { code, parts, findings } = examination
  const isVersion = (child: Examination): boolean =>
    code.kind === 'bundle' && code.otherVersions.includes(child.code)
  const children = examination.children.map((child) =>
    isVersion(child) ? { ...asSealedCode(child, sealed), sealedAsData: false } : child,
  )
  return { ...examination, children, findings: sealedCodeFindings(code, parts, findings, sealed) }
}

function sealedCodeFindings(
  code: Code,
  parts: readonly Part[],
  findings: readonly Finding[],
  { requirement }: Pick<SealedCode, 'requirement'>,
): readonly Finding[] {
  const appleError = 'errSecCSBadNestedCode'
  const modified = (message: string, more: Partial<Finding> = {}): Finding[] => [
    finding('file-modified', code.label, message, { appleError, ...more }),
  ]
  if (code.kind === 'file' && !parts[0]?.signature) {
    return modified('It was sealed as signed code, and has no signature now', {
      hint: 'A signature on a file that is not Mach-O is kept in extended attributes, which most copies lose. Sign the bundle again.',
      appleError: 'errSecCSUnsigned',
    })
  }
  if (!isSignable(code) || findings.length > 0) return findings
  try {
    const verdict = meetsRequirement(code, parts, compileRequirement(requirement))
    if (verdict) return []
    const ofItsOwn = verdict === false ? ownRequirementFindings(code, parts) : []
    if (ofItsOwn.length > 0) return ofItsOwn.map((found) => ({ ...found, appleError }))
    return verdict === false
      ? modified(`It is not the code that was sealed: it does not meet ${requirement}`)
      : modified(`Only a Mac can tell whether it meets ${requirement}`, { severity: 'warning' })
  } catch (error) {
    return modified(`Its requirement in the seal cannot be tested: ${defectOf(error).message}`)
  }
}

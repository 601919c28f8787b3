// Is code fit to ship? One list of rules judges a plan, an upload and the stand-in notary's verdict.

import type { Context } from '../core/context.js'
import { asWarning, distinct, type Finding, finding, hasErrors } from '../core/finding.js'
import { parentOf } from '../core/tree.js'
import { allCode, type Code, isSignable, isSignedContainer } from '../kinds/code.js'
import type { Descriptions } from '../kinds/description.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import { descriptionsOf, type Examination, flatten } from '../verify/examine.js'
import { ownRequirementFindings } from '../verify/requirement.js'
import type { VerifyOptions } from '../verify/signature.js'
import { executableFindings, frameworkFindings, packageTypeFindings } from './app-rules.js'
import { authorityFindings } from './authority-rule.js'
import { infoFindings, provisioningFindings, runtimeFindings } from './entitlement-rules.js'
import {
  asarFindings,
  extensionFindings,
  sealedNameFindings,
  staticLibraryFindings,
} from './file-rules.js'
import { bareToolFindings, modeFindings, pageSizeFindings } from './launch-rules.js'
import { linkageFindings } from './linkage-rules.js'
import { signatureFindings, ticketableFindings } from './notary-rules.js'
import { installFindings, packageFindings } from './package-rules.js'
import { shippedPermissionFindings, unpackedPermissionFindings } from './permission-rules.js'
import {
  type CheckRule,
  forEachCode,
  type PlannedChanges,
  type RuleInput,
  subjectsOf,
} from './rule.js'

/** Will the notary accept it? Will the App Store? Will it start on a Mac? Is there a better way to ship it? */
type Question = 'notary' | 'store' | 'launch' | 'advice'

const rules: Readonly<Record<Question, readonly CheckRule[]>> = {
  notary: [
    ticketableFindings,
    forEachCode(signatureFindings),
    forEachCode(packageFindings),
    extensionFindings,
    staticLibraryFindings,
    forEachCode(frameworkFindings),
  ],
  store: [async (input) => (await import('./store-rules.js')).appStoreFindings(input)],
  launch: [
    forEachCode(({ code, parts }) => ownRequirementFindings(code, parts)),
    forEachCode(authorityFindings),
    forEachCode(executableFindings),
    forEachCode(packageTypeFindings),
    forEachCode(modeFindings),
    shippedPermissionFindings,
    forEachCode(pageSizeFindings),
    forEachCode(installFindings),
    forEachCode(provisioningFindings),
    forEachCode(runtimeFindings),
    forEachCode(infoFindings),
    forEachCode(asarFindings),
    forEachCode(sealedNameFindings),
    linkageFindings,
  ],
  advice: [unpackedPermissionFindings, forEachCode(bareToolFindings)],
}

async function applyRules(questions: readonly Question[], input: RuleInput): Promise<Finding[]> {
  const answers: Finding[][] = []
  for (const question of questions) {
    for (const rule of rules[question]) {
      const findings = await rule(input)
      answers.push(question === 'launch' ? excusePacked(findings, input.codes) : findings)
    }
  }
  // The store's rules make an error of what is otherwise a warning.
  const isSuperseded = ({ code, severity }: Finding): boolean =>
    questions.includes('store') && code === 'no-sandbox' && severity === 'warning'
  return answers.flat().filter((found) => !isSuperseded(found))
}

/**
 * Softens the findings about code in an app's archives. The app unpacks those only if it needs
 * them, and then sets the modes itself.
 */
function excusePacked(findings: readonly Finding[], codes: readonly Code[]): Finding[] {
  if (findings.length === 0) return []
  const bundled = allCode(allCode(codes).filter(({ kind }) => kind === 'bundle'))
  const archives = new Set(
    bundled.flatMap(({ kind, label }) => (kind === 'archive' ? [label] : [])),
  )
  const isPacked = (path: string): boolean =>
    path !== '' && (archives.has(path) || isPacked(parentOf(path)))
  return findings.flatMap((found) => {
    if (!isPacked(found.path)) return [found]
    return found.code === 'not-executable' ? [] : [asWarning(found)]
  })
}

/** Judges finished signatures. It reads no code again: the examinations have hashed it all. */
export async function fitnessFindings(
  examinations: readonly Examination[],
  questions: readonly Question[],
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<Finding[]> {
  const codes = examinations.map(({ code }) => code)
  const descriptions = descriptionsOf(examinations)
  const subjects = subjectsOf(codes, descriptions)
  const input = { ...verifyOptions, codes, descriptions, subjects, now: context.now() }
  // A file that is no code at all has a finding of its own, and it is not "unsigned".
  const signable = examinations.filter(({ code }) => code.kind !== 'file')
  const defects = flatten(signable).flatMap(integrityFindings)
  return distinct([...defects, ...(await applyRules(questions, input))])
}

export interface PlannedSignatures {
  readonly codes: readonly Code[]
  /** What every signature will say. */
  readonly descriptions: Descriptions
  /** The code that will be signed. */
  readonly planned: ReadonlyMap<Code, PlannedChanges>
  /** True when signing with a Developer ID. Nothing else can be notarized. */
  readonly hasDeveloperId: boolean
}

/** Judges signatures that have yet to be made. */
export async function forecastFindings(
  { codes, descriptions, planned, hasDeveloperId }: PlannedSignatures,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<Finding[]> {
  const subjects = subjectsOf(codes, descriptions, planned)
  const input = { ...verifyOptions, codes, descriptions, subjects, now: context.now() }
  const rejections = hasDeveloperId
    ? await applyRules(['notary'], input)
    : subjects.flatMap(signatureFindings).filter(isBeyondSigning)
  return [...rejections, ...(await applyRules(['launch'], input))]
}

function isBeyondSigning({ code }: Finding): boolean {
  return code === 'old-sdk'
}

/** What verification found in this code itself, as the notary sees it. */
export function integrityFindings({ code, findings, sealedAsData }: Examination): Finding[] {
  // Unlike macOS, the notary verifies Mach-O code and packages wherever they lie.
  const isIgnored = sealedAsData && isSignable(code) && !code.machO && !isSignedContainer(code)
  return findings.flatMap((found) => {
    // The new ticket will take the old one's place.
    if (found.code === 'invalid-ticket') return []
    if (signatureStoreOf(code).isOptional && found.code === 'unsigned') {
      return [finding('unsigned-image', found.path, 'The disk image itself is not signed')]
    }
    if (code.kind === 'package' && found.code === 'damaged-file') {
      return [finding('bad-package', found.path, found.message)]
    }
    return [isIgnored ? asWarning(found) : found]
  })
}

/**
 * True if the existing signature can stay. The notary's rules apply only when we sign with a
 * Developer ID.
 */
export function isFitToShip(examination: Examination, hasDeveloperId: boolean): boolean {
  if (hasErrors(flatten([examination]).flatMap(integrityFindings))) return false
  const descriptions = descriptionsOf([examination])
  if (!hasDeveloperId)
    return [...descriptions.values()].flat().every(({ claims }) => claims?.signer)
  return subjectsOf([examination.code], descriptions)
    .flatMap(signatureFindings)
    .every(isBeyondSigning)
}

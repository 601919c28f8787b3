// Is code fit to ship? One list of rules judges a plan, an upload and the stand-in notary's verdict.

import type { Context } from '../core/context.js'
import { asWarning, distinct, type Finding, finding, hasErrors } from '../core/finding.js'
import { parentOf } from '../core/tree.js'
import { allCode, type Code, isDistributable, isSignable } from '../kinds/code.js'
import type { Descriptions } from '../kinds/description.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import { descriptionsOf, type Examination, flatten } from '../verify/examine.js'
import { ownRequirementFindings } from '../verify/requirement.js'
import type { VerifyOptions } from '../verify/signature.js'
import { asarFindings, extensionFindings, sealedNameFindings } from './file-rules.js'
import {
  bareToolFindings,
  infoFindings,
  modeFindings,
  pageSizeFindings,
  provisioningFindings,
  runtimeFindings,
} from './launch-rules.js'
import { linkageFindings } from './linkage-rules.js'
import { packageFindings, signatureFindings, ticketableFindings } from './notary-rules.js'
import { each, type Planned, type Rule, type Scene, subjectsOf } from './rule.js'

/** Will the notary accept it? Will it start on a Mac? Is there a better way to ship it? */
export type Question = 'notary' | 'launch' | 'advice'

const rules: Readonly<Record<Question, readonly Rule[]>> = {
  notary: [ticketableFindings, each(signatureFindings), each(packageFindings), extensionFindings],
  launch: [
    each(({ code, parts }) => ownRequirementFindings(code, parts)),
    each(modeFindings),
    each(pageSizeFindings),
    each(provisioningFindings),
    each(runtimeFindings),
    each(infoFindings),
    each(asarFindings),
    each(sealedNameFindings),
    linkageFindings,
  ],
  advice: [each(bareToolFindings)],
}

async function answer(questions: readonly Question[], scene: Scene): Promise<Finding[]> {
  const answers: Finding[][] = []
  for (const question of questions) {
    for (const rule of rules[question]) {
      const findings = await rule(scene)
      answers.push(question === 'launch' ? excusePacked(findings, scene.codes) : findings)
    }
  }
  return answers.flat()
}

/** An app unpacks its archives if it ever needs them, and sets the modes that a jar cannot hold. */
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
  verifying: VerifyOptions,
  context: Context,
): Promise<Finding[]> {
  const codes = examinations.map(({ code }) => code)
  const descriptions = descriptionsOf(examinations)
  const subjects = subjectsOf(codes, descriptions)
  const scene = { ...verifying, codes, descriptions, subjects, now: context.now() }
  // A file that is no code at all has a finding of its own, and it is not "unsigned".
  const signable = examinations.filter(({ code }) => code.kind !== 'file')
  const defects = flatten(signable).flatMap(integrityFindings)
  return distinct([...defects, ...(await answer(questions, scene))])
}

export interface Forecast {
  readonly codes: readonly Code[]
  /** What every signature will say. */
  readonly descriptions: Descriptions
  /** The code that will be signed. */
  readonly planned: ReadonlyMap<Code, Planned>
  /** Whoever signs with anything but a Developer ID is not on the way to the notary. */
  readonly isForNotary: boolean
}

/** Judges signatures that have yet to be made. */
export async function forecastFindings(
  { codes, descriptions, planned, isForNotary }: Forecast,
  verifying: VerifyOptions,
  context: Context,
): Promise<Finding[]> {
  const subjects = subjectsOf(codes, descriptions, planned)
  const scene = { ...verifying, codes, descriptions, subjects, now: context.now() }
  const rejections = isForNotary
    ? await answer(['notary'], scene)
    : subjects.flatMap(signatureFindings).filter(isBeyondSigning)
  return [...rejections, ...(await answer(['launch'], scene))]
}

function isBeyondSigning({ code }: Finding): boolean {
  return code === 'old-sdk'
}

/** What verification found in this code itself, as the notary sees it. */
export function integrityFindings({ code, findings, sealedAsData }: Examination): Finding[] {
  // Unlike macOS, the notary verifies Mach-O code and packages wherever they lie.
  const isIgnored = sealedAsData && isSignable(code) && !code.machO && !isDistributable(code)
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

/** Whether signing again could not improve it. Less than a Developer ID cannot aim at the notary. */
export function isFitToShip(examination: Examination, isForNotary: boolean): boolean {
  if (hasErrors(flatten([examination]).flatMap(integrityFindings))) return false
  const descriptions = descriptionsOf([examination])
  if (!isForNotary) return [...descriptions.values()].flat().every(({ claims }) => claims?.signer)
  return subjectsOf([examination.code], descriptions)
    .flatMap(signatureFindings)
    .every(isBeyondSigning)
}

// The options that every command verifies with, the last task of a plan that staples, and the
// review that drops the findings which the user allows.

import { appleMessageOf } from '../apple/messages.js'
import { modeFindings } from '../check/launch-rules.js'
import { type Context, withOwnScratch } from '../core/context.js'
import { type Allowance, asWarning, type Finding } from '../core/finding.js'
import { globMatcher } from '../core/glob.js'
import { flag, phrase } from '../core/phrase.js'
import type { Item } from '../core/result.js'
import { summarizeItems } from '../kinds/description.js'
import { openCode } from '../kinds/discover.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import type { Trust } from '../pki/trust.js'
import {
  descriptionsOf,
  type Examination,
  examineAll,
  flatten,
  verdictFindings,
} from '../verify/examine.js'
import { demandFindings } from '../verify/requirement.js'
import type { VerifyOptions } from '../verify/signature.js'
import type { Artifact } from './artifact.js'
import type { Task } from './runner.js'

export interface TrustSettings {
  readonly appleRoot?: readonly string[]
  readonly hostArch?: string
  readonly rehearse?: boolean
}

export async function verifyOptionsOf(
  { appleRoot = [], hostArch, rehearse }: TrustSettings,
  context: Context,
): Promise<VerifyOptions> {
  async function load(): Promise<Trust> {
    const { appleTrust } = await import('../pki/trust.js')
    if (appleRoot.length === 0) return appleTrust()
    const { readCertificates } = await import('../keys/certificates.js')
    return appleTrust(
      appleRoot.flatMap((root) => readCertificates(root, flag('appleRoot'), context)),
    )
  }
  // A bad root is the user's mistake, and must not pass for a defect in the code being verified.
  let trust = appleRoot.length > 0 ? Promise.resolve(await load()) : undefined
  return {
    hostArch,
    isRehearsal: rehearse,
    trust() {
      trust ??= load()
      return trust
    },
  }
}

export function examinedItems(examinations: readonly Examination[]): Item[] {
  const stapled = new Set(
    flatten(examinations).flatMap(({ code, stapled }) => (stapled ? [code] : [])),
  )
  const codes = examinations.map(({ code }) => code)
  return summarizeItems(codes, descriptionsOf(examinations), stapled)
}

/** Modes are not sealed, so an app can lose them between two jobs and still verify. */
export function lostModeFindings({ code }: Examination): Finding[] {
  return code.kind === 'bundle' ? modeFindings({ code }) : []
}

/** The notary accepts a disk image that is not signed, and the check before the upload warns of it. */
function defectsOf(examination: Examination): Finding[] {
  const images = flatten([examination]).flatMap(({ code }) =>
    signatureStoreOf(code).isOptional ? [code.label] : [],
  )
  return verdictFindings(examination).filter(
    ({ code, path }) => code !== 'unsigned' || !images.includes(path),
  )
}

/** What is broken in code that is about to get a ticket, which will replace any that it has. */
export function faultsBeforeStapling(examinations: readonly Examination[]): Finding[] {
  return examinations
    .flatMap(defectsOf)
    .filter(({ code, severity }) => severity === 'error' && code !== 'invalid-ticket')
}

/** True if the run builds it around an input, to be shipped. */
export function isDistributable({ target, isIntermediate }: Artifact): boolean {
  return target.format !== undefined && !isIntermediate
}

/** No option waives a broken signature or ticket here. `applyAllowances` is only for the lost modes. */
export function verifyTask(
  artifact: Artifact,
  after: Task,
  verifyOptions: VerifyOptions,
  applyAllowances: (findings: readonly Finding[]) => Finding[],
  context: Context,
): Task {
  function resultOf(examinations: readonly Examination[]): Awaited<ReturnType<Task['run']>> {
    const findings = examinations.flatMap((top) => [
      ...defectsOf(top),
      ...demandFindings(top, {}),
      ...applyAllowances(lostModeFindings(top)),
    ])
    return { findings, items: examinedItems(examinations) }
  }
  return {
    action: 'verify',
    artifacts: [artifact],
    after: [after],
    async run() {
      context.report({ type: 'step', message: `Verifying ${artifact.label}` })
      if (!isDistributable(artifact))
        return resultOf(await artifact.examine(verifyOptions, context))
      // No later task looks inside it, so what is unpacked goes when this one ends.
      const { files, label } = artifact
      return withOwnScratch(context, async (verifying) => {
        const place = { tree: files.tree, path: files.name, label }
        const codes = await openCode(place, verifying, 'outsides')
        return resultOf(await examineAll(codes, verifyOptions, verifying))
      })
    },
  }
}

export interface ReviewOptions {
  readonly allow?: readonly Allowance[]
  readonly uploadAnyway?: boolean
}

/**
 * A glob may match any run of names in the path, so it works wherever the input lies or is written
 * to.
 */
function matcherOf({ code, glob }: Allowance): (found: Finding) => boolean {
  if (glob === undefined) return (found) => found.code === code
  const matches = globMatcher(glob)
  return (found) => found.code === code && stretchesOf(found.path).some(matches)
}

function stretchesOf(path: string): string[] {
  const names = path.split('/')
  return names.flatMap((_, start) =>
    names.slice(start).map((_, more) => names.slice(start, start + more + 1).join('/')),
  )
}

/** Drops what the user allows, and adds Apple's words to the rest. */
export function applyAllowances(
  findings: readonly Finding[],
  { allow = [], uploadAnyway }: ReviewOptions,
  context: Context,
): Finding[] {
  const matchers = allow.map(matcherOf)
  const kept = findings.filter((found) => !matchers.some((matches) => matches(found)))
  if (kept.length < findings.length) {
    const count = findings.length - kept.length
    context.report({
      type: 'info',
      message: phrase`${flag('allow')} passes over ${count} of the findings`,
    })
  }
  return kept.map((found) => {
    const appleMessage = appleMessageOf(found)
    const told = appleMessage === undefined ? found : { ...found, appleMessage }
    return uploadAnyway ? asWarning(told) : told
  })
}

import { modeFindings } from '../check/launch-rules.js'
import type { Context } from '../core/context.js'
import { asWarning, hasErrors } from '../core/finding.js'
import type { Item, Result } from '../core/result.js'
import { compileRequirement } from '../formats/requirement/compile.js'
import type { Reach } from '../kinds/discover.js'
import { itemsOf } from '../kinds/summary.js'
import type { Settings } from '../options/settings.js'
import { findInputs, type Input, openInput } from '../release/inputs.js'
import { verifyOptionsOf } from '../release/verify-options.js'
import { readSettingsFile } from '../system/files.js'
import { type Demands, demandFindings } from '../verify/demands.js'
import {
  descriptionsOf,
  type Examination,
  examineAll,
  flatten,
  verdictFindings,
} from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'

export async function verify(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const { teamId, stapled } = settings
  // Both `codesign -R=TEXT` and a line printed by `codesign -d -r-` can be pasted as they are.
  const text = settings.requirement?.replace(/^\s*(=|(# )?designated\s*=>)/, '')
  const requirement = text === undefined ? undefined : compileRequirement(text, readSettingsFile)
  const verifying = await verifyOptionsOf(settings, context)
  return verifyInputs(
    await findInputs(paths, context),
    { requirement, teamId, stapled },
    verifying,
    context,
  )
}

export async function verifyInputs(
  inputs: readonly Input[],
  demands: Demands,
  verifying: VerifyOptions,
  context: Context,
  reach?: Reach,
): Promise<Result> {
  const examinations = await examineInputs(inputs, 'Verifying', verifying, context, reach)
  const findings = examinations.flatMap((top) => [
    ...verdictFindings(top),
    ...demandFindings(top, demands),
    // Modes are not sealed, but an app that has lost them should not pass without a word.
    ...(top.code.kind === 'bundle' ? modeFindings({ code: top.code }).map(asWarning) : []),
  ])
  return { ok: !hasErrors(findings), findings, items: examinedItems(examinations) }
}

export async function examineInputs(
  inputs: readonly Input[],
  doing: 'Verifying' | 'Checking',
  verifying: VerifyOptions,
  context: Context,
  reach?: Reach,
): Promise<Examination[]> {
  const examinations: Examination[] = []
  for (const input of inputs) {
    context.report({ type: 'step', message: `${doing} ${input.label}` })
    const { codes } = await openInput(input, context, reach)
    for (const examination of await examineAll(codes, verifying, context))
      examinations.push(examination)
  }
  return examinations
}

export function examinedItems(examinations: readonly Examination[]): Item[] {
  const stapled = new Set(
    flatten(examinations).flatMap(({ code, stapled }) => (stapled ? [code] : [])),
  )
  const codes = examinations.map(({ code }) => code)
  return itemsOf(codes, descriptionsOf(examinations), stapled)
}

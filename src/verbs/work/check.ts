import { fitnessFindings } from '../../check/fitness.js'
import type { Context } from '../../core/context.js'
import { hasErrors } from '../../core/finding.js'
import type { Result } from '../../core/result.js'
import type { Settings } from '../../options/settings.js'
import { findInputs } from '../../release/inputs.js'
import { review } from '../../release/review.js'
import { examinedItems, verifyOptionsOf } from '../../release/verifying.js'
import { examineInputs } from './verifying.js'

export async function check(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const verifying = await verifyOptionsOf(settings, context)
  const inputs = await findInputs(paths, context)
  const examinations = await examineInputs(inputs, 'Checking', verifying, context)
  const questions = ['notary', 'launch', 'advice'] as const
  const found = await fitnessFindings(examinations, questions, verifying, context)
  const findings = review(found, settings, context)
  return { ok: !hasErrors(findings), findings, items: examinedItems(examinations) }
}

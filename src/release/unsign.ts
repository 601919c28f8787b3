import type { Context } from '../core/context.js'
import type { Result } from '../core/result.js'
import { isSignable } from '../kinds/code.js'
import type { Descriptions } from '../kinds/description.js'
import { Edits } from '../kinds/edits.js'
import { slicesOf } from '../kinds/stored-signature.js'
import type { Settings } from '../options/settings.js'
import {
  allRemovals,
  executeRemoval,
  planRemoval,
  printableRemovals,
  type Removal,
} from '../sign/unsign.js'
import { descriptionsOf, examineAll } from '../verify/examine.js'
import { findInputs, type OpenInput, openInput } from './inputs.js'
import { outputItems } from './sign.js'
import { commitEdits, targetsOf, withStagedTargets } from './targets.js'
import { verifyOptionsOf } from './verify-options.js'

/** A disk image or package loses its own signature and ticket, and is not built again. */
export async function unsign(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const targets = targetsOf(await findInputs(paths, context), settings.output)
  const scope = { exclude: settings.exclude ?? [], shallow: settings.shallow ?? false }
  if (settings.dryRun) {
    const inputs: OpenInput[] = []
    for (const { input } of targets) inputs.push(await openInput(input, context, 'outsides'))
    const steps = printableRemovals(planRemoval(inputs, scope))
    return { ok: true, findings: [], plan: { steps } }
  }
  return withStagedTargets(
    targets,
    context,
    async (staged) => {
      const removals = planRemoval(
        staged.map(({ input }) => input),
        scope,
      )
      const descriptions = await describeResult(removals, settings, context)
      const edits = new Edits(context.now())
      await executeRemoval(removals, settings, edits, context)
      await commitEdits(staged, edits)
      return {
        ok: true,
        findings: [],
        outputs: targets.map(({ output }) => output.label),
        items: outputItems(staged, descriptions),
      }
    },
    'outsides',
  )
}

async function describeResult(
  removals: readonly Removal[],
  settings: Settings,
  context: Context,
): Promise<Descriptions> {
  const all = allRemovals(removals)
  const kept = all.filter(({ action }) => action === 'keep').map(({ code }) => code)
  const examinations = await examineAll(kept, await verifyOptionsOf(settings, context), context)
  const bare = all.map(
    ({ code }) =>
      [code, isSignable(code) ? slicesOf(code).map((slice) => ({ slice })) : []] as const,
  )
  return new Map([...bare, ...descriptionsOf(examinations)])
}

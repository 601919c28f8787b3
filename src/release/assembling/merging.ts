// The plan of `universal` for bundles, folders and archives of them.

import { basename, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { hasBundleExtension } from '../../kinds/bundle/layout.js'
import { requireNoRealResult } from '../earlier-results.js'
import { findAnyInputs, type Input } from '../inputs.js'
import { isIntoFolder, outputAt, realPath, type Target, targetsOf } from '../outputs.js'
import { assemblyTasks, buildTask, filesToPack, planProduct, products } from '../packaging.js'
import { formatOfName } from '../products/product.js'
import { type RunOptions, runPlan } from '../runner.js'
import { type TrustSettings, verifyOptionsOf } from '../verifying.js'
import { assembleInputs } from './builds.js'

interface MergeOptions extends RunOptions, TrustSettings {
  readonly output: string
  readonly signingTime?: Date
}

/** A glob also finds the result of the last run, at the output or in it. */
async function findHalves(
  patterns: readonly string[],
  output: string,
  context: Context,
): Promise<Input[]> {
  const found = await findAnyInputs(patterns, context)
  const isResult = ({ path, name }: Input): boolean =>
    [output, `${output}/${name}`].some((place) => realPath(resolve(context.cwd, place)) === path)
  return found.filter((input) => !(input.isMatch && found.length > 2 && isResult(input)))
}

function targetOf(input: Input, output: string, cwd: string): Target {
  const format = isIntoFolder(output, cwd) ? undefined : formatOfName(basename(output))
  if (format) return { input, format, output: outputAt(output, cwd) }
  // Without its extension a bundle is none, so such an output can only be a folder for it.
  const isFolder = hasBundleExtension(input.name) && !hasBundleExtension(basename(output))
  const [target] = targetsOf([input], { output: isFolder ? `${output}/` : output }, cwd)
  if (!target) throw new Error(`${input.label} has no target`)
  return target
}

export async function mergeInputs(
  patterns: readonly string[],
  options: MergeOptions,
  context: Context,
): Promise<Result> {
  const halves = await findHalves(patterns, options.output, context)
  const [input, other] = await assembleInputs(halves, { universal: true, wantsApp: false }, context)
  if (!input || other) {
    throw new MachsealError('usage', 'The paths are builds of more than one thing', {
      hint: phrase`Run the command once for each, or use release with ${flag('universal')}.`,
    })
  }
  const target = targetOf(input, options.output, context.cwd)
  const findings = [
    ...(input.build?.findings ?? []),
    finding('unsigned', target.output.label, 'The merged build must be signed', {
      severity: 'warning',
      hint: 'Run `machseal sign` or `machseal release` on it.',
    }),
  ]
  return runPlan([target], options, context, async (placer, guard) => {
    if (options.rehearse)
      await requireNoRealResult(target, await verifyOptionsOf(options, context), context)
    const merged = placer.open(target.format ? { input, output: input } : target)
    const tasks = assemblyTasks(merged, context)
    if (!target.format) return { tasks, results: [merged], findings }
    const product = await products[target.format]({ signingTime: options.signingTime }, context)
    const { label } = merged
    const files = await filesToPack(merged, context)
    const packed = await planProduct(target, product, { artifact: merged, files }, guard, context)
    const packing = buildTask(packed, product, { label, files: async () => files }, tasks, context)
    return { tasks: [...tasks, packing], results: [packed], findings }
  })
}

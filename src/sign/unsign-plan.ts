// Decides which signatures `unsign` removes.

import type { Context } from '../core/context.js'
import { type Code, childrenOf, topItems } from '../kinds/code.js'
import { examine } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import { notCode } from './contents.js'
import type { SigningOptions } from './options.js'
import { Selection } from './selection.js'
import { type KeepStep, keepStep, type Step } from './step.js'

/**
 * Plans to take signatures out again, with the seals and tickets that depend on them. It selects
 * code as signing does, and `executeSteps` runs the steps.
 */
export async function planUnsigning(
  inputs: readonly { readonly label: string; readonly codes: readonly Code[] }[],
  options: Pick<SigningOptions, 'exclude' | 'shallow' | 'unsignArchives'> & VerifyOptions,
  context: Context,
): Promise<Step[]> {
  const selection = new Selection({ rules: [], exclude: options.exclude })

  async function planOne(code: Code, input: string, top?: Code): Promise<Step> {
    const kept = async (reason: string): Promise<KeepStep> =>
      keepStep(await examine(code, options, context), reason)
    if (selection.isExcluded(code, input, top)) return kept('It is excluded')
    if (top && options.shallow) return kept('Only the top item is changed')
    if (code.kind === 'unreadable' && code.isData) return kept('It cannot be read')
    if (code.kind === 'unreadable') throw code.error
    if (code.kind === 'file') throw notCode(code, 'Name the bundle that it is part of.')
    const after: Step[] = []
    for (const child of childrenOf(code)) {
      after.push(await planOne(child, input, code.kind === 'archive' ? top : (top ?? code)))
    }
    return code.kind === 'archive'
      ? { action: 'repack', code, unsigns: options.unsignArchives === true, reasons: [], after }
      : { action: 'unsign', code, reasons: [], after }
  }

  const steps: Step[] = []
  for (const { label, codes } of inputs) {
    for (const code of codes) steps.push(await planOne(code, label))
  }
  selection.requireAllUsed(inputs.flatMap(({ codes }) => topItems(codes)))
  return steps
}

import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { matchesOf } from './globs.js'
import { findInputs, type Input } from './inputs.js'

/** For a verb that takes one path. A glob must match one thing, which need not hold code. */
export async function findOnlyInput(patterns: readonly string[], context: Context): Promise<Input> {
  const [pattern] = patterns
  const matches = pattern && patterns.length === 1 ? await matchesOf(pattern) : patterns
  if (matches.length > 1) {
    throw new MachsealError('usage', `One path is wanted, and there are ${matches.length}`, {
      hint: 'Run the command once for each.',
    })
  }
  const [input] = await findInputs(matches, context)
  return input as Input
}

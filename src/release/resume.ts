// What a run says when it ends with a submission still to be seen through.

import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Result } from '../core/result.js'
import { shellWord } from '../core/shell-word.js'
import type { Settings } from '../options/settings.js'
import type { Errand } from './submission.js'

function resumeCommand({ target: { input, output }, submission }: Errand): string {
  const elsewhere = output.path === input.path ? '' : ` --output ${shellWord(output.label)}`
  return `machseal notarize ${shellWord(input.label)}${elsewhere} --submission ${submission?.id}`
}

/** Undefined if no upload was finished, so that there is nothing to go on with. */
export function resumeHint(errands: readonly Errand[], { receipt }: Settings): string | undefined {
  const commands = errands.filter(({ isUploaded }) => isUploaded).map(resumeCommand)
  if (commands.length === 0) return undefined
  const lead = receipt ? 'Run the same command again, or' : 'Go on later, with no new upload'
  const unsent = errands.filter(({ isUploaded }) => !isUploaded)
  return [
    `${lead}: ${commands.join('; ')}`,
    ...unsent.map(({ input }) => `${input.label} was not uploaded, and must be submitted again.`),
  ].join('\n')
}

export function stillPending(
  pending: readonly Errand[],
  settings: Settings,
  result: Partial<Result>,
): MachsealError {
  const [first] = pending
  const message = `The notary is still at work on submission ${first?.submission?.id}`
  const hint = resumeHint(pending, settings)
  return new MachsealError('pending', message, { path: first?.input.label, hint, result })
}

/** A signal's own reason cannot carry the ids, so a cancelled run that has any ends as `pending`. */
export function keepSubmissions(
  error: unknown,
  result: Partial<Result>,
  { signal }: Context,
  hint = 'Run the command again to finish.',
): unknown {
  if (!signal.aborted || error instanceof MachsealError || !result.submissions?.length) return error
  const message = 'The run was stopped after a submission was made'
  return new MachsealError('pending', message, { hint, cause: error, result })
}

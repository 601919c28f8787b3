import { appendFileSync } from 'node:fs'
import { error, setOutput, setSecret, warning } from '@actions/core'
import { printOutcome } from '../cli/render.js'
import { runSession } from '../cli/session.js'
import { booleanOf } from '../commands/options/values.js'
import { partsOfSecret } from '../commands/secrets.js'
import type { Context } from '../core/context.js'
import { exitStatusOf } from '../core/error.js'
import { annotate } from './annotations.js'
import { inputOf, readInputs } from './inputs.js'
import { outputs } from './outputs.js'
import { commandSummary, jobSummary } from './summary.js'

function addToSummary(env: Context['env'], summary: string): void {
  try {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, summary)
  } catch (cause) {
    warning(`Cannot write the job summary: ${cause}`)
  }
}

/** Resolves to the exit status, which is the command's. */
export async function runStep(env: Context['env']): Promise<number> {
  const outcome = await runSession({
    env,
    read: (secret) => readInputs(env, secret),
    json: booleanOf(inputOf(env, 'json') ?? env.MACHSEAL_JSON ?? '') === true,
    fetchKoffi: async (context) => (await import('./koffi.js')).fetchKoffi(context),
    mask(secret: string): void {
      for (const part of partsOfSecret(secret)) setSecret(part)
    },
    waitsFor: (command) => addToSummary(env, commandSummary(command)),
  })
  printOutcome(outcome)
  annotate(outcome.report)
  addToSummary(env, jobSummary(outcome))
  try {
    for (const [name, output] of Object.entries(outputs)) {
      setOutput(name, output.valueIn(outcome.report) ?? '')
    }
  } catch (cause) {
    error(`Cannot set the outputs: ${cause}`)
    return outcome.status || exitStatusOf('io')
  }
  return outcome.status
}

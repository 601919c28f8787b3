// What every front end does to run a verb, and to make its output safe to show.

import { inspect } from 'node:util'
import { MachsealError, respellError } from '../../core/error.js'
import { publicFinding } from '../../core/finding.js'
import { type Spelling, spell, type Text } from '../../core/phrase.js'
import type { ProgressEvent } from '../../core/progress.js'
import type { Result } from '../../core/result.js'
import type { Secrets } from '../../core/secrets.js'
import type { OptionName, Settings } from '../../options/settings.js'
import { withToolAdvice } from '../../options/tool-advice.js'
import { withoutToolVariables } from '../../options/tool-layer.js'
import { tools } from '../../options/tool-variables.js'
import { type BaseContext, withContext } from '../../system/run.js'
import type { Verb } from '../../verbs/verb.js'

function checkOperands(
  { command, operand, examples }: Verb,
  operands: readonly string[],
  settings: Settings,
): void {
  const refuse = (problem: string): never => {
    throw new MachsealError('usage', `${command} ${problem}`, {
      hint: `The form is: machseal ${command} ${operand ?? examples[0] ?? ''}`.trim(),
    })
  }
  if (operand === undefined && operands.length > 0) refuse('takes no path or id')
  if (operand === 'ID' && operands.length !== 1) refuse('needs one submission id')
  if (operand === 'A B' && operands.length !== 2) refuse('needs two paths')
  if (operand === 'JOIN-STRING' && operands.length === 0) refuse('needs the join string')
  // A package of only scripts has no input.
  const needsNoPath = command === 'package' && settings.pkgScripts !== undefined
  if (operand === 'PATHS' && operands.length === 0 && !needsNoPath)
    refuse('needs at least one path')
  if (operands.some((text) => text === '' || text.includes('\0'))) {
    refuse('was given an argument that is empty or holds a NUL')
  }
}

/** The result is as the stages made it: pass it through `publicResult` before anyone sees it. */
export async function invoke<R extends Result>(
  verb: Verb<OptionName, R>,
  operands: readonly string[],
  settings: Settings,
  host: BaseContext,
): Promise<R> {
  checkOperands(verb, operands, settings)
  const run = await verb.load()
  if (settings.config) {
    host.report({ type: 'info', message: `Read the config file ${settings.config}` })
  }
  host.signal.throwIfAborted()
  const tool = settings.credentialsFrom
  const env = tool ? withoutToolVariables(tools[tool], host.env) : host.env
  return withContext({ ...host, env }, (context) => run(operands, settings, context)).catch(
    (error: unknown) => {
      throw withToolAdvice(error, settings, host.env)
    },
  )
}

// The three functions below prepare what leaves a run. Each removes the secrets, and spells
// options as the command line does unless it is given another `spelling`.

export function publicEvent(
  event: ProgressEvent<Text>,
  secrets: Secrets,
  spelling?: Spelling,
): ProgressEvent {
  if (event.type === 'progress') return event
  const message = spelling ? spell(event.message, spelling) : String(event.message)
  return secrets.redactData({ ...event, message })
}

export function publicResult<T extends Partial<Result>>(
  result: T,
  secrets: Secrets,
  spelling?: Spelling,
): T {
  const findings = result.findings?.map((found) => publicFinding(found, spelling))
  return secrets.redactData(findings ? { ...result, findings } : result)
}

/** Anything that is not an error of ours becomes an `internal` one. */
export function publicError(thrown: unknown, secrets: Secrets, spelling?: Spelling): MachsealError {
  const ours = thrown instanceof MachsealError ? thrown : internalError(thrown)
  const error = spelling ? respellError(ours, spelling) : ours
  const redact = (text?: string): string | undefined => text && secrets.redactText(text)
  const cause = inspect(error.cause, { depth: 8, maxStringLength: null })
  const safe = new MachsealError(error.code, secrets.redactText(error.message), {
    path: redact(error.path),
    hint: redact(error.hint),
    result: error.result && publicResult(error.result, secrets, spelling),
    cause: redact(cause) === cause ? error.cause : undefined,
  })
  safe.stack = redact(thrown instanceof Error ? thrown.stack : error.stack)
  return safe
}

function internalError(cause: unknown): MachsealError {
  const message = cause instanceof Error ? cause.message : String(cause)
  return new MachsealError('internal', `Unexpected error: ${message}`, {
    hint: 'This is a bug in machseal. Please report it, with the stack trace.',
    cause,
  })
}

import { inspect } from 'node:util'
import { MachsealError } from '../core/error.js'
import type { ProgressEvent } from '../core/progress.js'
import type { Result } from '../core/result.js'
import type { Secrets } from '../core/secrets.js'
import type { Settings } from '../options/settings.js'
import { withToolAdvice } from '../options/tool-advice.js'
import { withoutToolVariables } from '../options/tool-layer.js'
import { tools } from '../options/tool-variables.js'
import { type Host, withContext } from '../system/run.js'
import type { Verb } from '../verbs/verbs.js'

function checkOperands({ command, operand, examples }: Verb, operands: readonly string[]): void {
  const refuse = (problem: string): never => {
    throw new MachsealError('usage', `${command} ${problem}`, {
      hint: `The form is: machseal ${command} ${operand ?? examples[0] ?? ''}`.trim(),
    })
  }
  if (operand === undefined && operands.length > 0) refuse('takes no path or id')
  if (operand === 'ID' && operands.length !== 1) refuse('needs one submission id')
  if (operand === 'A B' && operands.length !== 2) refuse('needs two paths')
  if (operand === 'JOIN-STRING' && operands.length === 0) refuse('needs the join string')
  if (operand === 'PATHS' && operands.length === 0) refuse('needs at least one path')
  if (operands.some((text) => text === '' || text.includes('\0'))) {
    refuse('was given an argument that is empty or holds a NUL')
  }
}

/** Runs a verb for any front end. No secret is left in its events or its result. */
export async function invoke(
  verb: Verb,
  operands: readonly string[],
  settings: Settings,
  host: Omit<Host, 'report'> & { report(event: ProgressEvent): void },
  secrets: Secrets,
): Promise<Result> {
  checkOperands(verb, operands)
  const run = await verb.load()
  const report: Host['report'] = (event) =>
    host.report(
      secrets.redactData(
        event.type === 'progress' ? event : { ...event, message: String(event.message) },
      ),
    )
  if (settings.config) report({ type: 'info', message: `Read the config file ${settings.config}` })
  host.signal.throwIfAborted()
  const tool = settings.credentialsFrom
  const env = tool ? withoutToolVariables(tools[tool], host.env) : host.env
  const result = await withContext({ ...host, env, report }, (context) =>
    run(operands, settings, context),
  ).catch((error: unknown) => {
    throw withToolAdvice(error, settings, host.env)
  })
  return published(result, secrets)
}

/** Without secrets, and without what only the stages know a finding by. */
function published<T extends Partial<Result>>(result: T, secrets: Secrets): T {
  const findings = result.findings?.map(({ appleError: _, wording: __, ...found }) => found)
  return secrets.redactData(findings ? { ...result, findings } : result)
}

/** Whatever was thrown, as an error of ours that holds no secret. */
export function safeError(thrown: unknown, secrets: Secrets): MachsealError {
  const error = thrown instanceof MachsealError ? thrown : internalError(thrown)
  const redact = (text?: string): string | undefined => text && secrets.redactText(text)
  const cause = inspect(error.cause, { depth: 8, maxStringLength: null })
  const safe = new MachsealError(error.code, secrets.redactText(error.message), {
    path: redact(error.path),
    hint: redact(error.hint),
    result: error.result && published(error.result, secrets),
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

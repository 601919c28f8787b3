import type { Context } from '../../core/context.js'
import { booleanOf } from '../../options/values.js'
import { findingLines } from '../../verbs/render/findings.js'
import { errorLines, outputLines } from '../common/outcome.js'
import { type Outcome, runRequest } from '../common/run.js'
import { paintFor, print } from '../common/streams.js'
import { hasFlag, readRequest, splitArguments } from './arguments.js'
import { helpFor } from './help.js'

/** The bundler puts the package's version here. */
declare const MACHSEAL_VERSION: string

/** Writes the raw bytes of `inspect --part`, unless there are none or they would reach a terminal. */
function pipePart({ report, style }: Outcome): boolean {
  if (report.part === undefined || style.json || process.stdout.isTTY) return false
  process.stdout.write(Buffer.from(report.part, 'hex'))
  print(process.stderr, findingLines(report.findings, true, paintFor(process.stderr)))
  return true
}

function printOutcome(outcome: Outcome): void {
  print(process.stdout, outputLines(outcome, paintFor(process.stdout)))
  print(process.stderr, errorLines(outcome, paintFor(process.stderr)))
}

/** Resolves to the exit status. */
export async function runCommand(args: readonly string[], env: Context['env']): Promise<number> {
  if (args[0] === 'codesign') {
    return (await import('../codesign/main.js')).runCodesign(args.slice(1), env)
  }
  const line = splitArguments(args)
  const { words } = line
  if (args.length === 0) {
    print(process.stderr, [helpFor([], process.stderr.columns)])
    return 2
  }
  if (hasFlag(line, 'help') || words[0] === 'help') {
    const topic = words[0] === 'help' ? words.slice(1) : words
    print(process.stdout, [helpFor(topic, process.stdout.columns)])
    return 0
  }
  if (hasFlag(line, 'version') && words.length === 0) {
    print(process.stdout, [MACHSEAL_VERSION])
    return 0
  }
  const json = hasFlag(line, 'json') || booleanOf(env.MACHSEAL_JSON ?? '') === true
  const outcome = await runRequest({ env, json, read: () => readRequest(line) })
  if (!pipePart(outcome)) printOutcome(outcome)
  return outcome.status
}

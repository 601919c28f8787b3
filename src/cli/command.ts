import { booleanOf } from '../commands/options/values.js'
import type { Context } from '../core/context.js'
import { findVerb, hasFlag, readRequest, splitArguments } from './arguments.js'
import { mainHelp, verbHelp } from './help.js'
import { pipePart } from './part.js'
import { printOutcome } from './render.js'
import { runSession } from './session.js'
import { print } from './streams.js'

/** The bundler puts the package's version here. */
declare const MACHSEAL_VERSION: string

/** Resolves to the exit status. */
export async function runCommand(args: readonly string[], env: Context['env']): Promise<number> {
  if (args[0] === 'codesign') {
    return (await import('./codesign/main.js')).runCodesign(args.slice(1), env)
  }
  const line = splitArguments(args)
  const { words } = line
  if (args.length === 0) {
    print(process.stderr, [mainHelp()])
    return 2
  }
  if (hasFlag(line, 'help') || words[0] === 'help') {
    const verb = findVerb(words[0] === 'help' ? words.slice(1) : words)
    print(process.stdout, [verb ? verbHelp(verb) : mainHelp()])
    return 0
  }
  if (hasFlag(line, 'version') && words.length === 0) {
    print(process.stdout, [MACHSEAL_VERSION])
    return 0
  }
  const json = hasFlag(line, 'json') || booleanOf(env.MACHSEAL_JSON ?? '') === true
  const outcome = await runSession({ env, json, read: () => readRequest(line) })
  if (!pipePart(outcome)) printOutcome(outcome)
  return outcome.status
}

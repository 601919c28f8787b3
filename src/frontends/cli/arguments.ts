import { parseArgs } from 'node:util'
import { MachsealError } from '../../core/error.js'
import { variableName } from '../../core/phrase.js'
import type { Layer, RawValue } from '../../options/layers.js'
import { didYouMean, quotedIfSafe } from '../../options/option.js'
import { byFlag, isFor, type NamedOption } from '../../options/settings.js'
import { booleanOf } from '../../options/values.js'
import type { Verb } from '../../verbs/verb.js'
import { readCommand } from '../../verbs/verbs.js'
import type { Request } from '../common/run.js'

interface Flag {
  readonly name: string
  readonly rawName: string
  readonly value?: string
  readonly inlineValue?: boolean
}

/** The command line, split but not yet judged, so that `--help` and `--json` work on a wrong one. */
interface CommandLine {
  readonly words: readonly string[]
  readonly flags: readonly Flag[]
}

/** Node's strict mode is off: its errors quote values, and it refuses one that starts with dashes. */
export function splitArguments(args: readonly string[]): CommandLine {
  const declared = [...byFlag].map(([flag, { type, short }]) => [
    flag,
    { type: type.placeholder ? 'string' : 'boolean', ...(short && { short }) },
  ])
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: {
      ...Object.fromEntries(declared),
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'V' },
    },
    strict: false,
    tokens: true,
  })
  return { words: positionals, flags: tokens.filter((token) => token.kind === 'option') }
}

export function hasFlag({ flags }: CommandLine, name: string): boolean {
  return flags.some((flag) => flag.name === name)
}

export function readRequest({ words, flags }: CommandLine): Request {
  const password = flags.find(({ name }) => byFlag.get(name)?.reach === 'no-flag')?.name
  if (password !== undefined) {
    throw usage(
      `--${password} is not a flag, because other processes can read a command line`,
      `Set ${variableName(password)}, use --${password}-file, or type it at the prompt.`,
    )
  }
  const { verb, operands } = readCommand(words)
  return { verb, operands, given: flagLayer(flags, verb) }
}

function flagLayer(flags: readonly Flag[], verb: Verb): Layer {
  const given = new Map<NamedOption, RawValue>()
  for (const flag of flags) {
    const option = optionOf(flag, verb)
    const value = flagValue(flag, option)
    const earlier = given.get(option)?.value
    const { repeatable, placeholder } = option.type
    if (placeholder && !repeatable && earlier !== undefined && earlier !== value) {
      throw usage(`${flag.rawName} is given twice`, 'It takes one value.')
    }
    given.set(option, {
      option,
      value: repeatable ? [earlier ?? [], value].flat() : value,
      origin: { label: `--${flag.name}` },
    })
  }
  return [...given.values()]
}

function optionOf({ name, rawName, value }: Flag, verb: Verb): NamedOption {
  const negated = byFlag.get(name.replace(/^no-/, ''))
  const option = byFlag.get(name) ?? (negated?.type.placeholder ? undefined : negated)
  const seeHelp = `See machseal ${verb.command} --help.`
  if (option === undefined) {
    const known = [...byFlag]
      .filter(([, other]) => isFor(other, verb) && other.reach !== 'structured')
      .map(([flag, other]) => (other.negated ? `--no-${flag}` : `--${flag}`))
    throw usage(`Unknown option ${quotedIfSafe(rawName)}`, didYouMean(rawName, known) ?? seeHelp)
  }
  if (option.reach === 'structured') {
    throw usage(`${rawName} is not a flag`, `Put "${option.name}" in the config file.`)
  }
  // Every command lets a flag turn off a safeguard that a variable or the config file turns on.
  const isTurnedOff = option.safeguard && (!byFlag.has(name) || booleanOf(value ?? '') === false)
  if (isFor(option, verb) || isTurnedOff) return option
  throw usage(`${verb.command} has no option ${rawName}`, seeHelp)
}

function flagValue({ name, rawName, value, inlineValue }: Flag, option: NamedOption): unknown {
  const { placeholder } = option.type
  if (placeholder === undefined) {
    if (byFlag.has(name)) return value ?? true
    if (value === undefined) return false
    throw usage(`${rawName} takes no value`, `Write ${rawName} alone.`)
  }
  const isNextFlag = !inlineValue && /^(--[a-z]|-[a-z]$)/.test(value ?? '')
  if (value !== undefined && !isNextFlag) return value
  throw usage(
    `${rawName} needs a value`,
    `Write ${rawName} ${placeholder}. If a variable gives the value, check that it is not empty.`,
  )
}

function usage(message: string, hint: string): MachsealError {
  return new MachsealError('usage', message, { hint })
}

import { kebabName, variableName } from '../commands/options/names.js'
import { allOptions, isFor, type NamedOption } from '../commands/options/settings.js'
import { type Verb, verbs } from '../commands/verbs.js'

const width = 100
const column = 32

export const exitCodes: readonly (readonly [status: string, meaning: string])[] = [
  ['0', 'Done, or the answer is yes.'],
  ['1', 'The answer is no: a failed verification or check, or a rejection by the notary.'],
  ['2', 'Wrong usage, bad input or credentials, or a file that cannot be read or written.'],
  ['3', 'An outside service or signer failed for good.'],
  ['4', 'Still pending at the timeout. The submission id is printed.'],
  ['70', 'A bug in machseal. Only this prints a stack trace.'],
  ['130, 143', 'Stopped by SIGINT or SIGTERM, after cleaning up.'],
]

export const aboutPaths = 'PATHS are files, bundles, archives, folders of these, or globs.'

export function usageOf({ command, operand }: Verb): string {
  return operand ? `${command} ${operand}` : command
}

/** Undefined for an option that has no flag. */
export function flagOf({ name, short, negated, reach, type }: NamedOption): string | undefined {
  if (reach) return undefined
  const flag = `${short ? `-${short}, ` : ''}--${negated ? 'no-' : ''}${kebabName(name)}`
  return type.placeholder ? `${flag} ${type.placeholder}` : flag
}

export function describe({ help, byDefault }: NamedOption): string {
  return byDefault ? `${help} Default: ${byDefault}.` : help
}

function row(term: string, meaning: string, indent: number = column): string {
  const lines = meaning.match(new RegExp(`\\S.{0,${width - indent - 1}}(?=\\s|$)|\\S+`, 'g')) ?? []
  const margin = `\n${' '.repeat(indent)}`
  const head = term.length + 4 > indent ? `  ${term}${margin}` : `  ${term}`.padEnd(indent)
  return head + lines.join(margin)
}

function section(title: string, lines: readonly string[]): string {
  return [`${title}:`, ...lines].join('\n')
}

function optionRow(option: NamedOption): string {
  const more = option.type.repeatable ? ' Repeatable.' : ''
  return row(flagOf(option) ?? variableName(option.name), describe(option) + more)
}

export function mainHelp(): string {
  const all = Object.values(verbs)
  return [
    'Sign, notarize and staple Mac builds on any OS.',
    'Usage: machseal COMMAND [options]',
    section('Commands', [
      ...all.map((verb) => row(usageOf(verb), verb.summary, 22)),
      row('codesign ARGS', 'Stand in for Apple’s codesign, with its options and messages', 22),
    ]),
    section('Options', [
      row('-h, --help', 'Show the options and examples of a command', 22),
      row('-V, --version', 'Show the version', 22),
    ]),
    section(
      'Examples',
      all
        .filter(({ operand }) => operand?.startsWith('PATH'))
        .map(({ command, examples }) => `  machseal ${command} ${examples[0]}`),
    ),
    section(
      'Exit codes',
      exitCodes.map(([status, meaning]) => row(status, meaning, 12)),
    ),
  ].join('\n\n')
}

export function verbHelp(verb: Verb): string {
  const options = allOptions.filter((one) => isFor(one, verb.name) && one.reach !== 'structured')
  const groups = [...new Set(options.map(({ group }) => group))].map((title) =>
    section(title, options.filter(({ group }) => group === title).map(optionRow)),
  )
  return [
    `${verb.summary}.`,
    `Usage: machseal ${usageOf(verb)} [options]`,
    ...(verb.operand === 'PATHS' ? [aboutPaths] : []),
    section(
      'Examples',
      verb.examples.map((example) => `  machseal ${verb.command} ${example}`),
    ),
    ...groups,
    'An option such as --api-key-id is also the variable MACHSEAL_API_KEY_ID, and apiKeyId in\n' +
      'machseal.yml. Flags win over variables, and variables over the file.',
  ].join('\n\n')
}

import { kebabName, phrase, type Text, variableName } from '../../core/phrase.js'
import { allOptions, isFor, type NamedOption } from '../../options/settings.js'
import { groupBy } from '../../verbs/render/findings.js'
import type { Verb } from '../../verbs/verb.js'
import { allVerbs, familyOf, findVerb } from '../../verbs/verbs.js'

const widest = 100
const narrowest = 60

export const exitCodes: readonly (readonly [status: string, meaning: string])[] = [
  ['0', 'Done, or the answer is yes.'],
  ['1', 'The answer is no: a failed verification or check, or a rejection by the notary.'],
  ['2', 'Wrong usage, bad input or credentials, or a file that cannot be read or written.'],
  ['3', 'An outside service or signer failed for good.'],
  ['4', 'Still pending at the timeout. The submission id is printed.'],
  ['70', 'A bug in machseal. Only this prints a stack trace.'],
  ['128 + N', 'Stopped by signal N, after cleaning up: 130 for SIGINT, 143 for SIGTERM.'],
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

export function describe({ help, byDefault }: NamedOption): Text {
  return byDefault ? phrase`${help} Default: ${byDefault}.` : help
}

/** A heading, and below it either a term and its meaning or a line to type. */
type Section = readonly [title: string, rows: readonly (Row | string)[], indent?: number]
type Row = readonly [term: string, meaning: string]

function wrapped(text: string, width: number, indent = 0): string {
  const lines = text.match(new RegExp(`\\S.{0,${width - indent - 1}}(?=\\s|$)|\\S+`, 'g')) ?? []
  return lines.join(`\n${' '.repeat(indent)}`)
}

function laidOut(blocks: readonly (Section | string)[], columns: number): string {
  const width = Math.min(Math.max(columns || widest, narrowest), widest)
  const section = ([title, rows, indent = 32]: Section): string => {
    const lines = rows.map((row) => {
      if (typeof row === 'string') return `  ${row}`
      const term = `  ${row[0]}`
      const head = term.length + 2 > indent ? `${term}\n${' '.repeat(indent)}` : term.padEnd(indent)
      return head + wrapped(row[1], width, indent)
    })
    return [`${title}:`, ...lines].join('\n')
  }
  return blocks
    .map((block) => (typeof block === 'string' ? wrapped(block, width) : section(block)))
    .join('\n\n')
}

function commandRows(listed: readonly Verb[]): Row[] {
  return listed.map((verb) => [usageOf(verb), verb.summary])
}

function examplesOf({ command, examples }: Verb): string[] {
  return examples.map((example) => `machseal ${command} ${example}`)
}

function mainBlocks(): (Section | string)[] {
  const codesign: Row = [
    'codesign ARGS',
    'Stand in for Apple’s codesign, with its options and messages',
  ]
  const options: Row[] = [
    ['-h, --help', 'Show the options and examples of a command'],
    ['-V, --version', 'Show the version'],
  ]
  const onPaths = allVerbs.filter(({ operand }) => operand?.startsWith('PATH'))
  return [
    'Sign, notarize and staple Mac builds on any OS.',
    'Usage: machseal COMMAND [options]',
    ['Commands', [...commandRows(allVerbs), codesign], 22],
    ['Options', options, 22],
    ['Examples', onPaths.flatMap((verb) => examplesOf(verb).slice(0, 1))],
    ['Exit codes', exitCodes, 12],
  ]
}

function familyBlocks(word: string, family: readonly Verb[]): (Section | string)[] {
  return [
    `Usage: machseal ${word} COMMAND [options]`,
    ['Commands', commandRows(family), 22],
    ['Examples', family.flatMap(examplesOf)],
    'Each has a --help of its own.',
  ]
}

function optionRow(option: NamedOption, verb: Verb): Row {
  const meaning = verb.help?.[option.name] ?? describe(option)
  const more = option.type.repeatable ? ' Repeatable.' : ''
  return [flagOf(option) ?? variableName(option.name), `${meaning}${more}`]
}

function verbBlocks(verb: Verb): (Section | string)[] {
  const options = allOptions.filter((one) => isFor(one, verb) && one.reach !== 'structured')
  const groups = groupBy(options, ({ heading }) => heading).map(
    (group): Section => [group[0].heading, group.map((option) => optionRow(option, verb))],
  )
  const hasPassword = options.some(({ reach }) => reach === 'no-flag')
  return [
    `${verb.summary}.`,
    `Usage: machseal ${usageOf(verb)} [options]`,
    ...(verb.operand === 'PATHS' ? [aboutPaths] : []),
    ['Examples', examplesOf(verb)],
    ...groups,
    'An option such as --host-arch is also the variable MACHSEAL_HOST_ARCH, and hostArch in machseal.yml. Flags win over variables, and variables over the file.',
    ...(hasPassword
      ? ['A password has a variable and no flag, since others can read a command line.']
      : []),
  ]
}

/** The help of the command that the words name, of a family such as `notary`, or of the program. */
export function helpFor(words: readonly string[], columns: number): string {
  const [word = ''] = words
  const verb = findVerb(words)
  if (verb) return laidOut(verbBlocks(verb), columns)
  const family = familyOf(word)
  return laidOut(family.length > 0 ? familyBlocks(word, family) : mainBlocks(), columns)
}

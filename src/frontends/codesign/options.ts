// The command line of Apple's codesign.

import { MachsealError } from '../../core/error.js'

interface Declaration {
  readonly value?: 'required' | 'optional'
  readonly short?: string
}

export interface Parsed<CodesignOptionName> {
  readonly options: readonly { readonly name: CodesignOptionName; readonly value?: string }[]
  readonly operands: readonly string[]
}

function refuse(message: string): never {
  throw new MachsealError('usage', message)
}

/** Options and operands may come in any order. An optional value counts only after `=`. */
function getopt<CodesignOptionName extends string>(
  args: readonly string[],
  table: Readonly<Record<CodesignOptionName, Declaration>>,
): Parsed<CodesignOptionName> {
  const names = Object.keys(table) as CodesignOptionName[]
  const rest = args.toReversed()
  const options: { name: CodesignOptionName; value?: string }[] = []
  const operands: string[] = []

  function readLong(word: string): void {
    const [, typed = '', value] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? []
    const fitting = names.filter((name) => name.startsWith(typed))
    const [name, other] = fitting.includes(typed as CodesignOptionName)
      ? [typed as CodesignOptionName]
      : fitting
    if (!name) refuse(`unrecognized option \`--${typed}'`)
    if (other) refuse(`option \`--${typed}' is ambiguous`)
    const takes = table[name].value
    if (!takes && value !== undefined) refuse(`option \`--${name}' doesn't allow an argument`)
    const next = (): string => rest.pop() ?? refuse(`option \`--${name}' requires an argument`)
    options.push({ name, value: value ?? (takes === 'required' ? next() : undefined) })
  }

  function readLetters(word: string): void {
    for (let at = 1; at < word.length; at++) {
      const name = names.find((known) => table[known].short === word[at])
      if (!name) refuse(`invalid option -- ${word[at]}`)
      if (table[name].value !== 'required') {
        options.push({ name })
        continue
      }
      const value = word.slice(at + 1) || rest.pop()
      options.push({ name, value: value ?? refuse(`option requires an argument -- ${word[at]}`) })
      return
    }
  }

  for (let word = rest.pop(); word !== undefined; word = rest.pop()) {
    if (word === '--') return { options, operands: [...operands, ...rest.reverse()] }
    if (word.startsWith('--')) readLong(word)
    else if (word.length > 1 && word.startsWith('-')) readLetters(word)
    else operands.push(word)
  }
  return { options, operands }
}

export type Operation = 'sign' | 'remove' | 'verify' | 'display' | 'install'

interface CodesignOption extends Declaration {
  /** The last of these on the line wins. */
  readonly selects?: Operation
  /** Ignoring it would change the result of that operation, or of any. */
  readonly refused?: { readonly in?: Operation; readonly because: string }
}

const value = 'required'

function needsMac(operation: Operation | undefined, what: string): CodesignOption {
  return { refused: { in: operation, because: `it needs a Mac’s ${what}` } }
}

const obsolete: CodesignOption = {
  refused: { in: 'sign', because: 'it makes a kind of signature that macOS no longer accepts' },
}

export const codesignOptions = {
  sign: { value, short: 's', selects: 'sign' },
  'remove-signature': { selects: 'remove' },
  verify: { selects: 'verify' },
  display: { short: 'd', selects: 'display' },
  dump: { selects: 'display' },
  install: { value, selects: 'install' },
  help: {},
  verbose: { value: 'optional', short: 'v' },

  'all-architectures': {},
  architecture: { value, short: 'a' },
  'bundle-version': { value },
  'check-expiration': {},
  continue: {},
  deep: {},
  'deep-verify': {},
  der: {},
  detached: { value, short: 'D' },
  'digest-algorithm': { value },
  dryrun: {},
  entitlements: { value },
  'extract-certificates': { value: 'optional' },
  'file-list': { value },
  force: { short: 'f' },
  'force-library-entitlements': {},
  identifier: { value, short: 'i' },
  'ignore-resources': {},
  'launch-constraint-parent': { value },
  'launch-constraint-responsible': { value },
  'launch-constraint-self': { value },
  'library-constraint': { value },
  'no-strict': {},
  options: { value, short: 'o' },
  pagesize: { value, short: 'P' },
  prefix: { value },
  'preserve-metadata': { value: 'optional' },
  requirements: { value, short: 'r' },
  'runtime-version': { value },
  'signature-size': { value },
  'signing-time': { value },
  strict: { value: 'optional' },
  'team-identifier': { value },
  'test-requirement': { value, short: 'R' },
  timestamp: { value: 'optional' },
  xml: {},

  // These change nothing here.
  'generate-entitlement-der': {},
  keychain: { value },
  'preserve-afsc': {},
  'single-threaded-signing': {},
  'strip-disallowed-xattrs': {},

  'check-notarization': needsMac('verify', 'line to the notary'),
  'check-revocation': needsMac('verify', 'revocation checks'),
  'detached-database': { value: 'optional', ...needsMac('sign', 'database of signatures') },
  'enforce-constraint-validity': needsMac('sign', 'list of the keys that a constraint may have'),
  'validate-constraint': needsMac(undefined, 'list of the keys that a constraint may have'),
  hosting: { short: 'h', ...needsMac(undefined, 'running processes') },
  'legacy-signing': obsolete,
  'resource-rules': { value, ...obsolete },
  'seal-root': obsolete,
} as const satisfies Record<string, CodesignOption>

export type CodesignOptionName = keyof typeof codesignOptions

const declared: Readonly<Record<CodesignOptionName, CodesignOption>> = codesignOptions

export interface CodesignLine {
  /** Absent if the line asks for nothing. */
  readonly operation?: Operation
  readonly verbosity: number
  readonly operands: readonly string[]
  has(name: CodesignOptionName): boolean
  /** If the option is repeated, this is its last value. */
  value(name: CodesignOptionName): string | undefined
  values(name: CodesignOptionName): readonly (string | undefined)[]
}

export function readLine(args: readonly string[]): CodesignLine {
  const { options, operands } = getopt(args, declared)
  const values = (name: CodesignOptionName): (string | undefined)[] =>
    options.filter((option) => option.name === name).map((option) => option.value)
  const level = values('verbose').reduce(
    (sofar, given) => (given === undefined ? sofar + 1 : Number.parseInt(given, 10) || 0),
    0,
  )
  const selected = options.flatMap(({ name }) => declared[name].selects ?? []).at(-1)
  // With no other operation, the first -v means verify.
  const isImplied = selected === undefined && level > 0
  const operation = isImplied ? 'verify' : selected
  for (const { name } of options) {
    const { refused } = declared[name]
    if (!refused || (refused.in ?? operation) !== operation) continue
    throw new MachsealError('unsupported', `--${name} is not supported: ${refused.because}`)
  }
  return {
    operation,
    verbosity: isImplied ? level - 1 : level,
    operands,
    values,
    has: (name) => values(name).length > 0,
    value: (name) => values(name).at(-1),
  }
}

/** The words of a comma-separated list, each of which may be the start of one of `known`. */
export function wordsAmong<Word extends string>(
  list: string,
  known: readonly Word[],
  refusal: string,
): Word[] {
  return list.split(',').flatMap((typed) => {
    if (typed === '') return []
    const word = known.find((one) => one.startsWith(typed))
    if (word) return [word]
    throw new MachsealError('usage', `${refusal} - ${typed}`, {
      hint: `Choose among ${known.join(', ')}.`,
    })
  })
}

// getopt_long as macOS has it. util.parseArgs knows neither abbreviations nor optional values.
import { MachsealError } from '../../core/error.js'

export interface Declaration {
  readonly value?: 'required' | 'optional'
  readonly short?: string
}

export interface Parsed<Name> {
  readonly options: readonly { readonly name: Name; readonly value?: string }[]
  readonly operands: readonly string[]
}

function refuse(message: string): never {
  throw new MachsealError('usage', message)
}

/** Options and operands may come in any order. An optional value counts only after `=`. */
export function getopt<Name extends string>(
  args: readonly string[],
  table: Readonly<Record<Name, Declaration>>,
): Parsed<Name> {
  const names = Object.keys(table) as Name[]
  const rest = args.toReversed()
  const options: { name: Name; value?: string }[] = []
  const operands: string[] = []

  function readLong(word: string): void {
    const [, typed = '', value] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? []
    const fitting = names.filter((name) => name.startsWith(typed))
    const [name, other] = fitting.includes(typed as Name) ? [typed as Name] : fitting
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

import {
  didYouMean,
  invalid,
  type NumberRange,
  quotedIfSafe,
  type ValueSource,
  type ValueType,
} from './option.js'

export function stringOf(given: unknown, origin: ValueSource): string {
  if (typeof given === 'string' && !given.includes('\0')) return given
  throw invalid(origin, 'must be text', 'Give it one string.')
}

export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean)
}

export function booleanOf(word: string): boolean | undefined {
  if (/^(true|yes|on|1)$/i.test(word)) return true
  return /^(false|no|off|0)$/i.test(word) ? false : undefined
}

export const toggle: ValueType<boolean, boolean> = {
  parse(given: unknown, origin: ValueSource): boolean {
    const value = typeof given === 'string' ? booleanOf(given.trim()) : given
    if (typeof value === 'boolean') return value
    throw invalid(origin, 'must be true or false', 'Write true or false.')
  },
}

export const password: ValueType<string, string> = {
  placeholder: 'PASSWORD',
  verbatim: true,
  parse: stringOf,
  secrets: (given) => (typeof given === 'string' ? [given] : []),
}

export function text(placeholder: string): ValueType<string, string> {
  return { placeholder, parse: (given, origin) => stringOf(given, origin).trim() }
}

/** Text that passes a test. `wanted` ends the sentence "It must be". */
export function checkedText(
  placeholder: string,
  wanted: string,
  example: string,
  isValid: (value: string) => boolean,
): ValueType<string, string> {
  return {
    placeholder,
    parse(given: unknown, origin: ValueSource): string {
      const value = stringOf(given, origin).trim()
      if (isValid(value)) return value
      throw invalid(origin, `must be ${wanted}`, `For example: ${example}`)
    },
  }
}

export function number(
  placeholder: string,
  wanted: string,
  example: number,
  isValid: (value: number) => boolean,
): ValueType<number, number> {
  return {
    placeholder,
    parse(given: unknown, origin: ValueSource): number {
      const isDecimal = typeof given === 'string' && /^(\d+|\d*\.\d+)$/.test(given.trim())
      const value = isDecimal ? Number(given) : given
      if (typeof value === 'number' && isValid(value)) return value
      throw invalid(origin, `must be ${wanted}`, `For example: ${example}`)
    },
  }
}

/** A number in a range, which the config file's schema then states too. */
export function numberIn(
  placeholder: string,
  wanted: string,
  example: number,
  range: NumberRange,
): ValueType<number, number> {
  const { type, minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = range
  const isValid = (value: number): boolean =>
    (type === 'number' || Number.isSafeInteger(value)) &&
    value >= minimum &&
    value > exclusiveMinimum &&
    value <= maximum
  return { ...number(placeholder, wanted, example, isValid), range }
}

export function oneOf<const Word extends string>(
  words: readonly Word[],
  placeholder: string = words.join('|'),
): ValueType<Word, Word> {
  return {
    placeholder,
    choices: words,
    parse(given: unknown, origin: ValueSource): Word {
      const typed = stringOf(given, origin).trim()
      const word = words.find((known) => known === typed.toLowerCase())
      if (word !== undefined) return word
      const listed = wordsOf(typed.toLowerCase(), origin)
      if (listed.length > 1 && listed.every((one) => words.some((known) => known === one)))
        throw invalid(origin, 'takes only one value', `Choose one of: ${words.join(', ')}.`)
      const hint = [didYouMean(typed, words), `The choices are: ${words.join(', ')}.`]
      throw invalid(origin, `has an unknown value ${quotedIfSafe(typed)}`, hint.join(' ').trim())
    },
  }
}

function wordsOf(given: unknown, origin: ValueSource): string[] {
  return [given]
    .flat()
    .flatMap((item) => stringOf(item, origin).split(/[\s,]+/))
    .filter(Boolean)
}

/** Several words, separated by commas, spaces or lines, or given by repeating the flag. */
export function someOf<Word extends string>(
  word: ValueType<Word, Word>,
): ValueType<Word | readonly Word[], readonly Word[]> {
  return {
    placeholder: 'LIST',
    choices: word.choices,
    repeatable: true,
    parse(given: unknown, origin: ValueSource): readonly Word[] {
      const chosen = wordsOf(given, origin).map((typed) => word.parse(typed, origin))
      if (chosen.length > 0) return [...new Set(chosen)]
      throw invalid(origin, 'is an empty list', 'Give it a value, or leave it out.')
    },
  }
}

/** As `someOf`, where `none` is the empty list. */
export function anyOf<Word extends string>(
  word: ValueType<Word, Word>,
): ValueType<Word | 'none' | readonly Word[], readonly Word[]> {
  return {
    placeholder: 'LIST|none',
    choices: word.choices,
    repeatable: true,
    parse(given: unknown, origin: ValueSource): readonly Word[] {
      const words = wordsOf(given, origin)
      const isEmptyArray = Array.isArray(given) && given.length === 0
      if (!isEmptyArray && !words.includes('none')) return someOf(word).parse(words, origin)
      if (words.every((typed) => typed === 'none')) return []
      throw invalid(origin, 'has "none" beside other values', 'Give one or the other.')
    },
  }
}

/** Values that may hold commas and spaces: a repeated flag, or one a line in a variable or input. */
export function listOf<Value>(
  item: ValueType<string, Value>,
  split: (text: string, origin: ValueSource) => string[] = linesOf,
): ValueType<string | readonly string[], readonly Value[]> {
  const itemsOf = (given: unknown, origin: ValueSource): unknown[] =>
    origin.flat ? split(String(given), origin) : [given].flat().filter((value) => value !== '')
  return {
    placeholder: item.placeholder,
    repeatable: true,
    parse: (given, origin) => itemsOf(given, origin).map((value) => item.parse(value, origin)),
    secrets: (given, origin) =>
      itemsOf(given, origin).flatMap((value) => item.secrets?.(value, origin) ?? []),
    files: (given, origin) =>
      itemsOf(given, origin).flatMap((value) => item.files?.(value, origin) ?? []),
  }
}

const isoTime = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(Z|[+-]\d\d:?\d\d)?$/i
const timeHint = 'Write it as 2026-01-31T12:00:00Z, or as seconds since 1970.'
const year10000 = Date.UTC(10_000, 0, 1)

function millisecondsOf(given: unknown, origin: ValueSource): number {
  if (given instanceof Date) return given.getTime()
  const value = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : ''
  if (/^\d+$/.test(value)) return Number(value) * 1000
  const [, day, clock = '00:00', zone] = isoTime.exec(value) ?? []
  if (day === undefined) return Number.NaN
  if (zone === undefined) throw invalid(origin, 'has no time zone', timeHint)
  // Date.parse takes 30 February for a day in March.
  const isRealDay = new Date(day).getUTCDate() === Number(day.slice(-2))
  return isRealDay ? Date.parse(`${day}T${clock}${zone.toUpperCase()}`) : Number.NaN
}

/** ISO 8601 with a zone, or seconds since 1970. */
export const time: ValueType<Date | string | number, Date> = {
  placeholder: 'TIME',
  parse(given: unknown, origin: ValueSource): Date {
    const milliseconds = millisecondsOf(given, origin)
    if (milliseconds >= 0 && milliseconds < year10000) return new Date(milliseconds)
    throw invalid(origin, 'is not a time between the years 1970 and 9999', timeHint)
  },
}

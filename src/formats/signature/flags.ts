import { MachsealError } from '../../core/error.js'

/** The CodeDirectory's flags, by the names that `codesign` gives them. */
export const codeFlags = {
  host: 0x1,
  adhoc: 0x2,
  hard: 0x100,
  kill: 0x200,
  expires: 0x400,
  restrict: 0x800,
  enforcement: 0x1000,
  'library-validation': 0x2000,
  runtime: 0x10000,
  'linker-signed': 0x20000,
} as const

export function flagNames(flags: number): string[] {
  return Object.entries(codeFlags)
    .filter(([, bit]) => flags & bit)
    .map(([name]) => name)
}

const settable = Object.entries(codeFlags).filter(([name]) => name !== 'adhoc')

/** Each word is a name, the start of one (`library`), or a number. */
export function parseFlags(words: readonly string[]): number {
  let flags = 0
  for (const word of words) {
    const matches = settable.filter(([name]) => name.startsWith(word))
    const named = matches.length === 1 ? matches[0]?.[1] : undefined
    const bits = /^(0x[\da-f]{1,7}|\d{1,9})$/i.test(word) ? Number(word) : named
    if (bits === undefined) {
      throw new MachsealError('usage', `${JSON.stringify(word)} is not a signature flag`, {
        hint: `Choose among ${settable.map(([name]) => name).join(', ')}.`,
      })
    }
    flags |= bits
  }
  return flags
}

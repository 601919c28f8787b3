import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { MachsealError } from './error.js'

/** A text file as editors save it: UTF-8, or UTF-8 or UTF-16 with a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new MachsealError('damaged', 'The file is not UTF-8 text', {
      hint: 'Save it as UTF-8.',
    })
  }
}

/** V8 keeps a whole string in memory for as long as a slice of it is. This copy stands alone. */
export function ownCopy(slice: string): string {
  return JSON.parse(JSON.stringify(slice))
}

/** As one word of a command that the user is told to run in a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

/** As in "dmg, pkg or zip". */
export function alternatives(words: readonly string[]): string {
  return [words.slice(0, -1).join(', '), ...words.slice(-1)].filter(Boolean).join(' or ')
}

/** Without the spaces and quotes that come along when a value is pasted. */
export function unquoted(value: string): string {
  return value
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim()
}

/** zsh prints a % after output that has no final line break, and people copy it with a key. */
export function withoutPromptMark(text: string): string {
  return text.replace(/%$/, '')
}

/** Matches a character that XML 1.0 cannot hold, even as a reference. */
export const notInXml: RegExp = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u

/** `window.png` and `window@2x.png`, from either name. */
export function retinaPair(given: string): [plain: string, retina: string] {
  const plain = given.replace(/@2x(?=\.\w+$)/, '')
  return [plain, plain.replace(/\.\w+$/, '@2x$&')]
}

// The old text form (CFOldStylePList.c): `{ key = value; }`, `(a, b)`, `<hex>` and strings, with
// C comments. As in a .strings file, the outermost braces may be left out.
import { enforceLimit } from '../../core/limits.js'
import { badPlistAt, type OnRepeat, setEntry } from './reading.js'
import type { PlistDictionary, PlistValue } from './value.js'

const blankPattern = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y
const wordPattern = /[\w$/:.-]+/y
const dataPattern = /<[\da-fA-F\s]*>/y
const escapePattern = /\\(?:U([\da-fA-F]{1,4})|([0-7]{1,3})|([\s\S]))/g
const escapes = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }),
)

export function readOpenStepPlist(text: string, onRepeat?: OnRepeat): PlistValue {
  let at = 0
  let values = 0

  function fail(problem: string): never {
    throw badPlistAt(text, at, `${problem} (the text is not XML, so it was read as OpenStep)`)
  }

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at
    const match = pattern.exec(text)?.[0]
    at += match?.length ?? 0
    return match
  }

  /** The next character that counts, or '' at the end. */
  function peek(): string {
    while (take(blankPattern));
    if (text.startsWith('/*', at)) fail('a comment never ends')
    return text.charAt(at)
  }

  function accept(character: string): boolean {
    if (peek() !== character) return false
    at += character.length
    return true
  }

  function expect(character: string): void {
    if (!accept(character)) fail(`expected "${character}"`)
  }

  function string(expected: string): string {
    const quote = peek()
    if (quote !== '"' && quote !== "'") return take(wordPattern) ?? fail(`expected ${expected}`)
    let end = at + 1
    while (text[end] !== quote) {
      if (end >= text.length) fail('a string never ends')
      end += text[end] === '\\' ? 2 : 1
    }
    const raw = text.slice(at + 1, end)
    at = end + 1
    return raw.replace(escapePattern, (_, hex, octal, other) => {
      if (other !== undefined) return escapes.get(other) ?? other
      return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8))
    })
  }

  function data(): Buffer {
    const digits = take(dataPattern)?.replace(/[<>\s]/g, '')
    if (digits === undefined || digits.length % 2) fail('expected pairs of hex digits')
    return Buffer.from(digits, 'hex')
  }

  function dictionary(closing: string, depth: number): PlistDictionary {
    const entries = new Map<string, PlistValue>()
    while (!accept(closing)) {
      const key = string('a key')
      if (peek() === ';') {
        enforceLimit('plistValues', ++values)
        setEntry(entries, key, key, onRepeat)
      } else {
        expect('=')
        setEntry(entries, key, value(depth + 1), onRepeat)
      }
      expect(';')
    }
    return entries
  }

  function array(depth: number): PlistValue[] {
    const items: PlistValue[] = []
    while (!accept(')')) {
      items.push(value(depth + 1))
      if (peek() !== ')') expect(',')
    }
    return items
  }

  function value(depth: number): PlistValue {
    enforceLimit('plistDepth', depth)
    enforceLimit('plistValues', ++values)
    if (accept('{')) return dictionary('}', depth)
    if (accept('(')) return array(depth)
    return peek() === '<' ? data() : string('a value')
  }

  const first = value(1)
  if (peek() === '') return first
  if (typeof first !== 'string') fail('there is more after the end')
  at = 0
  return dictionary('', 1)
}

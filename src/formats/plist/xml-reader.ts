// XML as CFPropertyList reads it, which is not as the XML standard says: a carriage return in text
// stays (a seal may name the file "Icon\r"), and a comment may hold "--".
import { enforceLimit } from '../../core/limits.js'
import { badPlistAt, type OnRepeat, setEntry } from './reading.js'
import type { PlistDictionary, PlistValue } from './value.js'

const namePattern = /<[A-Za-z]+/y
const attributesPattern = /(?:\s[^<>]*|\/)>/y
const closingEndPattern = /\s+>/y
const doctypePattern = /<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>/y
const entityPattern = /&(?:([a-z]+);|#(\d+);|#x([\da-fA-F]+);)?/g
const entities = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', apos: "'", quot: '"' }))

export function readXmlPlist(text: string, onRepeat?: OnRepeat): PlistValue {
  let at = 0
  let values = 0
  /** Whether the last tag opened was of the form `<name/>`. */
  let selfClosed = false

  function fail(problem: string, offset: number = at): never {
    throw badPlistAt(text, offset, problem)
  }

  function take(pattern: RegExp): boolean {
    pattern.lastIndex = at
    const found = pattern.test(text)
    if (found) at = pattern.lastIndex
    return found
  }

  /** Nearly every tag ends right after its name. */
  function endTag(rest: RegExp): boolean {
    if (text[at] !== '>') return take(rest)
    at++
    return true
  }

  function between(opening: string, closing: string): string {
    const start = at + opening.length
    const end = text.indexOf(closing, start)
    if (end < 0) fail(`${opening} has no ${closing}`)
    at = end + closing.length
    return text.slice(start, end)
  }

  function skipBlanks(): void {
    for (;;) {
      const code = text.charCodeAt(at)
      if (code === 9 || code === 10 || code === 13 || code === 32) at++
      else if (code !== 60) return
      else if (text[at + 1] === '?') between('<?', '?>')
      else if (text[at + 1] === '!' && text.startsWith('--', at + 2)) between('<!--', '-->')
      else return
    }
  }

  function open(expected: string): string {
    skipBlanks()
    const start = at
    const name = take(namePattern) && text.slice(start + 1, at)
    if (!name || !endTag(attributesPattern)) fail(`expected ${expected}`, start)
    selfClosed = text[at - 2] === '/'
    return name
  }

  function close(name: string): void {
    const start = at
    at += name.length + 2
    const named =
      text[start] === '<' && text[start + 1] === '/' && text.slice(start + 2, at) === name
    if (!named || !endTag(closingEndPattern)) fail(`expected </${name}>`, start)
  }

  function closes(name: string): boolean {
    skipBlanks()
    if (at < text.length && text[at + 1] !== '/') return false
    close(name)
    return true
  }

  function plainText(): string {
    const start = at
    const next = text.indexOf('<', at)
    at = next < 0 ? text.length : next
    const raw = text.slice(start, at)
    if (!raw.includes('&')) return raw
    return raw.replace(entityPattern, (_, name, decimal, hex, offset: number) => {
      const code = decimal ? Number(decimal) : Number.parseInt(hex, 16)
      if (code <= 0x10ffff) return String.fromCodePoint(code)
      return entities.get(name) ?? fail('unknown entity (write "&" as "&amp;")', start + offset)
    })
  }

  function content(name: string): string {
    if (selfClosed) return ''
    let result = plainText()
    while (text[at + 1] === '!' && text.startsWith('<![CDATA[', at))
      result += between('<![CDATA[', ']]>') + plainText()
    close(name)
    return result
  }

  function dictionary(depth: number): PlistDictionary {
    const entries = new Map<string, PlistValue>()
    if (selfClosed) return entries
    while (!closes('dict')) {
      if (open('<key>') !== 'key') fail('expected <key>')
      setEntry(entries, content('key'), value(open('a value after the key'), depth + 1), onRepeat)
    }
    return entries
  }

  function array(depth: number): PlistValue[] {
    const items: PlistValue[] = []
    if (selfClosed) return items
    while (!closes('array')) items.push(value(open('a value'), depth + 1))
    return items
  }

  function value(name: string, depth: number): PlistValue {
    enforceLimit('plistDepth', depth)
    enforceLimit('plistValues', ++values)
    if (name === 'dict') return dictionary(depth)
    if (name === 'array') return array(depth)
    const start = at
    const convert = scalars.get(name) ?? fail(`expected a value, not <${name.slice(0, 40)}>`)
    return convert(content(name)) ?? fail(`<${name}> cannot hold this text`, start)
  }

  skipBlanks()
  take(doctypePattern)
  const root = open('<plist>')
  const result = value(root === 'plist' ? open('a value') : root, 1)
  if (root === 'plist' && !closes('plist')) fail('expected </plist>')
  // CoreFoundation stops here, whatever follows. Only a second document would be a silent loss.
  skipBlanks()
  if (take(doctypePattern) || take(namePattern)) fail('there is more after the end')
  return result
}

const scalars = new Map<string, (text: string) => PlistValue | undefined>([
  ['string', (text) => text],
  ['true', (text) => (text.trim() ? undefined : true)],
  ['false', (text) => (text.trim() ? undefined : false)],
  ['data', (text) => (/[^A-Za-z\d+/=\s]/.test(text) ? undefined : Buffer.from(text, 'base64'))],
  ['integer', toInteger],
  ['real', toReal],
  ['date', toDate],
])

function toInteger(text: string): bigint | undefined {
  const [, sign, digits] = /^([-+]?)(0x[\da-f]{1,32}|\d{1,40})$/i.exec(text.trim()) ?? []
  if (digits === undefined) return undefined
  const value = sign === '-' ? -BigInt(digits) : BigInt(digits)
  return value >= -(2n ** 63n) && value < 2n ** 64n ? value : undefined
}

function toReal(text: string): number | undefined {
  const word = text.trim().toLowerCase()
  if (word === 'nan') return Number.NaN
  const value = Number(word.replace(/inf(inity)?$/, 'Infinity'))
  return word === '' || Number.isNaN(value) ? undefined : value
}

function toDate(text: string): Date | undefined {
  const date = new Date(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.exec(text.trim())?.[0] ?? Number.NaN)
  return Number.isNaN(date.getTime()) ? undefined : date
}

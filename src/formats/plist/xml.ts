// XML property lists, read and written as CoreFoundation does. Its reader departs from the XML
// standard: a carriage return in text is kept (a seal may name the file "Icon\r"), and a comment
// may hold "--".

import { asBuffer } from '../../core/bytes.js'
import { enforceLimit } from '../../core/limits.js'
import {
  badPlistAt,
  isArray,
  isDictionary,
  type PlistDictionary,
  type PlistValue,
  type ReadingHooks,
  setEntry,
} from './value.js'

const namePattern = /<[A-Za-z]+/y
const attributesPattern = /(?:\s[^<>]*|\/)>/y
const closingEndPattern = /\s+>/y
const doctypePattern = /<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>/y
const entityPattern = /&(?:([a-z]+);|#(\d+);|#x([\da-fA-F]+);)?/g
const entities = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', apos: "'", quot: '"' }))

export function readXmlPlist(text: string, { onDuplicateKey, readerOf }: ReadingHooks): PlistValue {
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

  /**
   * Consumes the rest of a tag. Most tags end right after the name, which needs no regular
   * expression.
   */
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

  /** `rootKey` is set for a dictionary that is a value of the root. */
  function dictionary(depth: number, rootKey?: string): PlistDictionary {
    const entries = new Map<string, PlistValue>()
    const reader = rootKey === undefined ? undefined : readerOf?.(rootKey)
    if (selfClosed) return entries
    while (!closes('dict')) {
      if (open('<key>') !== 'key') fail('expected <key>')
      const key = content('key')
      const item = value(open('a value after the key'), depth + 1, depth === 1 ? key : undefined)
      if (reader) reader(key, item)
      else setEntry(entries, key, item, onDuplicateKey)
    }
    return entries
  }

  function array(depth: number): PlistValue[] {
    const items: PlistValue[] = []
    if (selfClosed) return items
    while (!closes('array')) items.push(value(open('a value'), depth + 1))
    return items
  }

  function value(name: string, depth: number, rootKey?: string): PlistValue {
    enforceLimit('plistDepth', depth)
    enforceLimit('plistValues', ++values)
    if (name === 'dict') return dictionary(depth, rootKey)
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
  // CoreFoundation ignores whatever follows. We refuse only a second document, whose values would
  // be lost unnoticed.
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

const prologue = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
`

/**
 * The text is turned into bytes in pieces of this size, because one huge string slows the garbage
 * collector.
 */
const pieceLength = 16 * 1024

/** Writes exactly the bytes that CoreFoundation would, since signatures hash them. */
export function encodeXmlPlist(root: PlistValue): Buffer {
  const writer = new XmlPlistWriter()
  writer.value(root)
  return writer.finish()
}

/** The order of a dictionary's keys, which all differ: that of their UTF-16 code units. */
export function byKey(left: string, right: string): number {
  return left < right ? -1 : 1
}

/** Writes a property list element by element, so that a huge one need not be built as values first. */
export class XmlPlistWriter {
  readonly #pieces: Buffer[] = []
  #text = prologue
  #indent = ''

  value(value: PlistValue): void {
    if (isDictionary(value)) {
      const sorted = [...value].sort(([left], [right]) => byKey(left, right))
      this.dictionary(sorted, ([key, item]) => {
        this.key(key)
        this.value(item)
      })
    } else if (isArray(value)) this.#container('array', value, (item) => this.value(item))
    else if (value instanceof Uint8Array) this.data(asBuffer(value).toString('base64'))
    else this.#add(`${this.#indent}${scalar(value)}\n`)
  }

  /** `write` must write a key and its value for each item, with the keys in the order of `byKey`. */
  dictionary<T>(items: readonly T[], write: (item: T) => void): void {
    this.#container('dict', items, write)
  }

  key(key: string): void {
    this.#add(`${this.#indent}<key>${escaped(key)}</key>\n`)
  }

  /** Lines are 76 columns wide, where a tab takes 8 and at most 8 tabs are written. */
  data(base64: string): void {
    const margin = this.#indent.slice(0, 8)
    const width = 76 - 8 * margin.length
    let lines = ''
    for (let at = 0; at < base64.length; at += width)
      lines += `${margin}${base64.slice(at, at + width)}\n`
    this.#add(`${this.#indent}<data>\n${lines}${this.#indent}</data>\n`)
  }

  finish(): Buffer {
    return Buffer.concat([...this.#pieces, Buffer.from(`${this.#text}</plist>\n`)])
  }

  #container<T>(name: string, items: readonly T[], write: (item: T) => void): void {
    const indent = this.#indent
    if (items.length === 0) {
      this.#add(`${indent}<${name}/>\n`)
      return
    }
    this.#add(`${indent}<${name}>\n`)
    this.#indent += '\t'
    for (const item of items) write(item)
    this.#indent = indent
    this.#add(`${indent}</${name}>\n`)
  }

  #add(text: string): void {
    this.#text += text
    if (this.#text.length < pieceLength) return
    this.#pieces.push(Buffer.from(this.#text))
    this.#text = ''
  }
}

function scalar(value: string | boolean | bigint | number | Date): string {
  if (typeof value === 'string') return `<string>${escaped(value)}</string>`
  if (typeof value === 'boolean') return `<${value}/>`
  if (typeof value === 'bigint') return `<integer>${value}</integer>`
  if (typeof value === 'number') return `<real>${real(value)}</real>`
  return `<date>${value.toISOString().replace(/\.\d+/, '')}</date>`
}

function escaped(text: string): string {
  if (!/[&<>]/.test(text)) return text
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/**
 * Formats like C's `%.17g`, except that zero, NaN and the infinities are spelt as CFNumber spells
 * them.
 */
function real(value: number): string {
  if (Number.isNaN(value)) return 'nan'
  if (!Number.isFinite(value)) return value > 0 ? '+infinity' : '-infinity'
  if (value === 0) return '0.0'
  const [digits = '', power] = value.toExponential(16).split('e')
  const exponent = Number(power)
  if (exponent >= -4 && exponent < 17) return trimFraction(value.toPrecision(17))
  const magnitude = String(Math.abs(exponent)).padStart(2, '0')
  return `${trimFraction(digits)}e${exponent < 0 ? '-' : '+'}${magnitude}`
}

function trimFraction(digits: string): string {
  return digits.includes('.') ? digits.replace(/\.?0*$/, '') : digits
}

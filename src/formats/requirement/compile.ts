// Compiles the text of the code requirement language. The entry points come first, then the
// grammar, then the tokenizer.

import { asBuffer } from '../../core/bytes.js'
import { digest } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { decodeText } from '../../core/text.js'
import { encodeOid, parseTimestamp } from '../der.js'
import {
  decodeRequirement,
  decodeRequirementSet,
  encodeRequirement,
  requirementIn,
  requirementMagic,
  requirementSetMagic,
} from './binary.js'
import {
  type CertificateSlot,
  type Expression,
  hashSize,
  leafSlot,
  type Match,
  type RequirementSet,
  type RequirementType,
  requirementTypes,
  rootSlot,
} from './expression.js'

export function compileRequirement(text: string, readCertificate?: ReadCertificate): Expression {
  return decodeRequirement(soleRequirement(tokensOf(text), readCertificate))
}

/** Reads text or compiled bytes. A single requirement is taken as the designated one. */
export function parseRequirementSet(
  textOrCompiledBytes: Uint8Array,
  selfIdentifier: string,
  readCertificate?: ReadCertificate,
): RequirementSet {
  const bytes = asBuffer(textOrCompiledBytes)
  enforceLimit('requirementBytes', bytes.length)
  const magic = bytes.length < 4 ? undefined : bytes.readUInt32BE()
  if (magic === requirementMagic) return validated(new Map([['designated', requirementIn(bytes)]]))
  if (magic === requirementSetMagic) return validated(readAs(decodeRequirementSet, bytes))
  const tokens = tokensOf(readAs(decodeText, bytes), selfIdentifier)
  if (tokens.peek(1).kind === 'symbol' && tokens.peek(1).value === '=>') {
    return labelledRequirements(tokens, readCertificate)
  }
  return new Map([['designated', soleRequirement(tokens, readCertificate)]])
}

function validated(set: RequirementSet): RequirementSet {
  for (const blob of set.values()) decodeRequirement(blob)
  return set
}

function readAs<Value>(decode: (bytes: Uint8Array) => Value, bytes: Uint8Array): Value {
  try {
    return decode(bytes)
  } catch (cause) {
    if (!(cause instanceof MachsealError) || cause.code !== 'damaged') throw cause
    throw new MachsealError('bad-requirement', 'The requirements are damaged, or are not text', {
      hint: 'Give UTF-8 text, or a whole file as csreq compiles it.',
      cause,
    })
  }
}

/**
 * Parses and encodes one requirement. Encoding checks the depth again, since a long run of `and`
 * makes a deep tree.
 */
function requirement(tokens: Tokens, readCertificate?: ReadCertificate): Buffer {
  const blob = encodeRequirement(parseExpression(tokens, readCertificate))
  while (tokens.accept(';'));
  return blob
}

function soleRequirement(tokens: Tokens, readCertificate?: ReadCertificate): Buffer {
  const blob = requirement(tokens, readCertificate)
  return tokens.peek().kind === 'end' ? blob : tokens.expected('"and", "or" or the end')
}

function labelledRequirements(tokens: Tokens, readCertificate?: ReadCertificate): RequirementSet {
  const set = new Map<RequirementType, Uint8Array>()
  while (tokens.peek().kind !== 'end') {
    const label = tokens.peek()
    const numbered = label.kind === 'integer' && requirementTypes[Number(label.value) - 1]
    if (numbered) tokens.take('integer')
    const type =
      (numbered || tokens.accept(...requirementTypes)) ??
      tokens.expected(`${set.size > 0 ? '"and", "or" or ' : ''}a type such as "designated"`)
    if (set.has(type)) tokens.fail(`there is already a ${type} requirement`, label)
    tokens.expect('=>')
    set.set(type, requirement(tokens, readCertificate))
  }
  return set
}

// One expression of requirements.grammar. `!` binds tightest, then `and`, then `or`.

/** Returns the DER of the certificate in a file that a requirement names. */
type ReadCertificate = (path: string) => Uint8Array

function parseExpression(tokens: Tokens, readCertificate?: ReadCertificate): Expression {
  function disjunction(depth: number): Expression {
    let left = conjunction(depth)
    while (tokens.accept('or')) left = { op: 'or', left, right: conjunction(depth) }
    return left
  }

  function conjunction(depth: number): Expression {
    let left = primary(depth)
    while (tokens.accept('and')) left = { op: 'and', left, right: primary(depth) }
    return left
  }

  function primary(depth: number): Expression {
    enforceLimit('requirementDepth', depth)
    if (tokens.accept('!')) return { op: 'not', operand: primary(depth + 1) }
    if (!tokens.accept('(')) return condition(tokens, readCertificate)
    const inner: Expression = isData(tokens)
      ? { op: 'named code', name: data(tokens) }
      : disjunction(depth + 1)
    tokens.expect(')')
    return inner
  }

  return disjunction(1)
}

function condition(tokens: Tokens, readCertificate?: ReadCertificate): Expression {
  if (tokens.accept('always', 'true')) return { op: 'always' }
  if (tokens.accept('never', 'false')) return { op: 'never' }
  if (tokens.accept('anchor'))
    return appleAnchor(tokens) ?? certificateCondition(tokens, readCertificate, rootSlot)
  if (tokens.accept('certificate', 'cert')) return certificateCondition(tokens, readCertificate)
  const alone = tokens.accept('notarized', 'legacy')
  if (alone) return { op: alone }
  const keyed = tokens.accept('info', 'entitlement')
  if (keyed) return { op: keyed, key: bracketed(tokens), match: match(tokens) }
  const op = tokens.accept('identifier', 'cdhash', 'platform') ?? tokens.expected('a condition')
  tokens.accept('=', '==')
  if (op === 'identifier') return { op, name: data(tokens) }
  return op === 'cdhash' ? { op, hash: hash(tokens) } : { op, platform: integer(tokens) }
}

function appleAnchor(tokens: Tokens): Expression | undefined {
  if (tokens.accept('generic')) {
    tokens.expect('apple')
    return { op: 'anchor apple generic' }
  }
  if (!tokens.accept('apple')) return undefined
  if (tokens.accept('generic')) return { op: 'anchor apple generic' }
  return isData(tokens) ? { op: 'named anchor', name: data(tokens) } : { op: 'anchor apple' }
}

function certificateCondition(
  tokens: Tokens,
  readCertificate?: ReadCertificate,
  implied?: CertificateSlot,
): Expression {
  if (tokens.accept('trusted')) return { op: 'anchor trusted' }
  const slot = implied ?? slotOf(tokens)
  if (tokens.accept('trusted')) return { op: 'trusted', slot }
  const next = tokens.peek()
  if (next.kind === 'symbol' && next.value === '[') return certificateField(tokens, slot)
  tokens.accept('=', '==')
  const file = tokens.peek()
  const path = tokens.take('string') ?? tokens.take('path')
  if (path === undefined) return { op: 'certificate', slot, hash: hash(tokens) }
  if (!readCertificate) return tokens.fail('expected a hash H"…", not the name of a file', file)
  return { op: 'certificate', slot, hash: digest('sha1', readCertificate(path)) }
}

function slotOf(tokens: Tokens): CertificateSlot {
  if (tokens.accept('leaf')) return leafSlot
  return tokens.accept('root') ? rootSlot : integer(tokens, '"leaf", "root" or a number')
}

function certificateField(tokens: Tokens, slot: CertificateSlot): Expression {
  const token = tokens.peek(1)
  const key = bracketed(tokens)
  const [, prefix, oid = ''] = /^(\w+)\.(.*)$/s.exec(key.toString()) ?? []
  const op = prefix === 'extension' ? 'field' : prefix
  if (op === 'subject') return { op, slot, key, match: match(tokens) }
  if (op !== 'field' && op !== 'policy' && op !== 'timestamp') {
    return tokens.fail('expected subject.NAME, field.OID, policy.OID or timestamp.OID', token)
  }
  if (!encodeOid(oid)) tokens.fail('the OID is malformed', token)
  return { op, slot, oid, match: match(tokens) }
}

function match(tokens: Tokens): Match {
  if (tokens.accept('~')) return { test: 'contains', value: data(tokens) }
  const operator = tokens.accept('=', '==', '<', '>', '<=', '>=')
  if (!operator) return { test: tokens.accept('exists', 'absent') ?? 'exists' }
  const test = operator === '==' ? '=' : operator
  if (tokens.accept('timestamp')) return { test, date: timestamp(tokens) }
  if (test !== '=') return { test, value: data(tokens) }
  const anyStart = tokens.accept('*')
  const value = data(tokens)
  if (tokens.accept('*')) return { test: anyStart ? 'contains' : 'prefix', value }
  return { test: anyStart ? 'suffix' : '=', value }
}

function bracketed(tokens: Tokens): Buffer {
  tokens.expect('[')
  const key = data(tokens)
  tokens.expect(']')
  return key
}

function isData(tokens: Tokens): boolean {
  return ['string', 'hex'].includes(tokens.peek().kind)
}

function data(tokens: Tokens): Buffer {
  const token = tokens.peek()
  const hex = tokens.take('hex')
  if (hex === undefined) return Buffer.from(tokens.take('string') ?? tokens.expected('a string'))
  return hex.length % 2 ? tokens.fail('odd number of hex digits', token) : Buffer.from(hex, 'hex')
}

function hash(tokens: Tokens): Buffer {
  const token = tokens.peek()
  const digits = tokens.take('hash') ?? tokens.expected('a hash H"…"')
  if (digits.length === 2 * hashSize && /^[\da-f]+$/i.test(digits))
    return Buffer.from(digits, 'hex')
  return tokens.fail(`a hash has ${2 * hashSize} hex digits`, token)
}

function integer(tokens: Tokens, what = 'a number'): number {
  const token = tokens.peek()
  const value = Number(
    (tokens.accept('-') ?? '') + (tokens.take('integer') ?? tokens.expected(what)),
  )
  return value === (value | 0) ? value : tokens.fail('the number is too large', token)
}

function timestamp(tokens: Tokens): Date {
  const token = tokens.peek()
  const date = parseTimestamp(tokens.take('string') ?? '')
  return date ?? tokens.fail('expected a time as "YYYYMMDDHHMMSSZ"', token)
}

export const keywords: ReadonlySet<string> = new Set(
  `guest host designated library plugin or and always true never false identifier cdhash platform
  notarized legacy anchor apple generic certificate cert trusted info entitlement exists absent
  leaf root timestamp`.split(/\s+/),
)

const selfVariable = '$self.identifier'

/** A string that needs no quotes, unless it is a keyword. */
export const wordPattern = /[A-Za-z][A-Za-z\d]*(?:\.(?:[A-Za-z][A-Za-z\d]*|\d+))*/

/**
 * The token patterns, in the order in which they are tried. A capture group, if any, holds the
 * token's value.
 */
const patterns = [
  ['blank', /\s+|(?:#|\/\/).*|\/\*[\s\S]*?\*\//y],
  ['hash', /H"([^"]*)"/y],
  ['string', /"((?:[^"\\]|\\["\\])*)"/y],
  ['variable', /(?:[A-Za-z][A-Za-z\d.]{0,255})?\$self\.identifier[A-Za-z\d.]*/y],
  ['word', new RegExp(wordPattern, 'y')],
  ['hex', /0x([\da-fA-F]+)/y],
  ['integer', /\d+/y],
  ['path', /\/[\w.][\w./-]*/y],
  ['symbol', /=>|[<>=]=?|[;()[\]~!*-]/y],
] as const

/** A keyword is a `symbol`, and any other word a `string`. */
type Kind = 'symbol' | 'string' | 'hash' | 'hex' | 'integer' | 'path' | 'end'

interface Token {
  readonly kind: Kind
  readonly value: string
  readonly start: number
  readonly end: number
}

/** A cursor over the tokens of requirement text (requirements.grammar). */
interface Tokens {
  peek(ahead?: number): Token
  /** Takes the next token if it is of this kind. */
  take(kind: Kind): string | undefined
  /** Takes the next token if it is one of these keywords or operators. */
  accept<const Text extends string>(...symbols: readonly Text[]): Text | undefined
  expect(symbol: string): void
  expected(what: string): never
  fail(problem: string, token: Token): never
}

function tokensOf(text: string, selfIdentifier?: string): Tokens {
  enforceLimit('requirementBytes', text.length)
  const tokens = scan(text, selfIdentifier)
  const last: Token = { kind: 'end', value: '', start: text.length, end: text.length }
  let at = 0
  const cursor: Tokens = {
    peek: (ahead = 0) => tokens[at + ahead] ?? last,
    take: (kind) => (cursor.peek().kind === kind ? tokens[at++]?.value : undefined),
    accept(...symbols) {
      const { kind, value } = cursor.peek()
      const symbol = symbols.find((candidate) => kind === 'symbol' && candidate === value)
      if (symbol) at++
      return symbol
    },
    expect: (symbol) => cursor.accept(symbol) ?? cursor.expected(`"${symbol}"`),
    expected(what) {
      const token = cursor.peek()
      const source = text.slice(token.start, token.end).slice(0, 40)
      const found = token === last ? 'the end' : JSON.stringify(source)
      return cursor.fail(`expected ${what}, but found ${found}`, token)
    },
    fail: (problem, token) => failAt(text, token.start, problem),
  }
  return cursor
}

function scan(text: string, selfIdentifier: string | undefined): Token[] {
  const tokens: Token[] = []
  let size = 0
  for (let start = 0; start < text.length; ) {
    const [form, match] = matchAt(text, start)
    const end = start + match[0].length
    let value = match[1] ?? match[0]
    if (form === 'variable' && selfIdentifier === undefined) {
      failAt(text, start, `${selfVariable} has a value only when signing`)
    }
    if (form === 'string' || form === 'variable') {
      // The identifier is substituted after the token is cut out, so that its text can never be
      // read as syntax.
      const pieces = value.replace(/\\(.)/g, '$1').split(selfVariable)
      size += (pieces.length - 1) * (selfIdentifier?.length ?? 0)
      enforceLimit('requirementBytes', size)
      value = pieces.join(selfIdentifier ?? selfVariable)
      tokens.push({ kind: 'string', value, start, end })
    } else if (form === 'word') {
      tokens.push({ kind: keywords.has(value) ? 'symbol' : 'string', value, start, end })
    } else if (form !== 'blank') tokens.push({ kind: form, value, start, end })
    start = end
  }
  return tokens
}

function matchAt(text: string, start: number): [(typeof patterns)[number][0], RegExpExecArray] {
  for (const [form, pattern] of patterns) {
    pattern.lastIndex = start
    const match = pattern.exec(text)
    if (match) return [form, match]
  }
  if (text.startsWith('/*', start)) failAt(text, start, 'the comment never ends')
  if (text[start] === '"') failAt(text, start, 'the string never ends, or has an unknown escape')
  const [character] = text.slice(start, start + 2)
  return failAt(text, start, `unexpected character ${JSON.stringify(character)}`)
}

function failAt(text: string, offset: number, problem: string): never {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  const place = `Line ${lines.length}, column ${[...(lines.at(-1) ?? '')].length + 1}`
  throw new MachsealError('bad-requirement', `${place} of the requirement: ${problem}`, {
    hint: 'Put names and values in straight double quotes: designated => identifier "com.example.app" and anchor apple generic',
  })
}

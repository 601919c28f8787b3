// One expression of requirements.grammar. `!` binds tightest, then `and`, then `or`.
import { digest } from '../../core/digest.js'
import { enforceLimit } from '../../core/limits.js'
import {
  type Expression,
  hashSize,
  leafSlot,
  type Match,
  rootSlot,
  type Slot,
} from './expression.js'
import { encodeOid, parseTimestamp } from './literals.js'
import type { Tokens } from './tokens.js'

/** Gives the DER of the certificate in a file. */
export type ReadCertificate = (path: string) => Uint8Array

export function parseExpression(tokens: Tokens, readCertificate?: ReadCertificate): Expression {
  function either(depth: number): Expression {
    let left = both(depth)
    while (tokens.accept('or')) left = { op: 'or', left, right: both(depth) }
    return left
  }

  function both(depth: number): Expression {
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
      : either(depth + 1)
    tokens.expect(')')
    return inner
  }

  return either(1)
}

function condition(tokens: Tokens, readCertificate?: ReadCertificate): Expression {
  if (tokens.accept('always', 'true')) return { op: 'always' }
  if (tokens.accept('never', 'false')) return { op: 'never' }
  if (tokens.accept('anchor'))
    return appleAnchor(tokens) ?? chain(tokens, readCertificate, rootSlot)
  if (tokens.accept('certificate', 'cert')) return chain(tokens, readCertificate)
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

function chain(tokens: Tokens, readCertificate?: ReadCertificate, implied?: Slot): Expression {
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

function slotOf(tokens: Tokens): Slot {
  if (tokens.accept('leaf')) return leafSlot
  return tokens.accept('root') ? rootSlot : integer(tokens, '"leaf", "root" or a number')
}

function certificateField(tokens: Tokens, slot: Slot): Expression {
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

// A requirement (requirement.h) is magic, length, kind, then one expression in prefix order. All is
// big-endian 32-bit words; data is a length, the bytes, and zeros up to a whole word. A set is a
// SuperBlob of requirements by type.

import { asBuffer, roundUp } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { decodeOid, encodeOid } from '../der.js'
import { uint32s } from '../fields.js'
import { appleEpoch } from '../plist/value.js'
import { blobHeaderBytes, decodeSuperBlob, encodeSuperBlob, wrapBlob } from '../signature/blob.js'
import {
  type Expression,
  hashSize,
  type Match,
  type RequirementSet,
  requirementTypes,
} from './expression.js'

export const requirementMagic = 0xfade0c00
export const requirementSetMagic = 0xfade0c01
const headerSize = 12
const exprForm = 1
const lwcrForm = 2

/** Apple's ExprOp values. The index is the opcode. */
const opcodes = [
  'never',
  'always',
  'identifier',
  'anchor apple',
  'certificate',
  'old info',
  'and',
  'or',
  'cdhash',
  'not',
  'info',
  'subject',
  'trusted',
  'anchor trusted',
  'field',
  'anchor apple generic',
  'entitlement',
  'policy',
  'named anchor',
  'named code',
  'platform',
  'notarized',
  'timestamp',
  'legacy',
] as const
export const opcodeMask = 0x00ffffff
const opGenericFalse = 0x80000000
const opGenericSkip = 0x40000000

/** MatchOperation: the tests of a value are numbered from 1, and those of a date follow. */
const matchExists = 0
const valueTests = ['=', 'contains', 'prefix', 'suffix', '<', '>', '<=', '>='] as const
const matchOn = 9
const dateTests = ['=', '<', '>', '<=', '>='] as const
const matchAbsent = 14

function fail(problem: string): never {
  throw new MachsealError('bad-requirement', `The compiled requirement is not valid: ${problem}`, {
    hint: 'Compile it again, or give the requirement as text.',
  })
}

function padded(bytes: Uint8Array): Buffer {
  return Buffer.concat([uint32s(bytes.length), bytes], 4 + roundUp(bytes.length, 4))
}

/** The requirement at the start of `bytes`, cut to its own length. */
export function requirementIn(bytes: Uint8Array): Buffer {
  const buffer = asBuffer(bytes)
  if (buffer.length < headerSize) fail('it is cut short')
  if (buffer.readUInt32BE(0) !== requirementMagic) fail('its magic number is wrong')
  const length = buffer.readUInt32BE(4)
  if (length < headerSize || length > buffer.length) fail('its length is wrong')
  enforceLimit('requirementBytes', length)
  return buffer.subarray(0, length)
}

export function encodeRequirement(expression: Expression): Buffer {
  const parts =
    expression.op === 'constraint'
      ? [uint32s(lwcrForm), padded(expression.der)]
      : [uint32s(exprForm), ...encodeNode(expression, 1)]
  const blob = wrapBlob(requirementMagic, Buffer.concat(parts))
  enforceLimit('requirementBytes', blob.length)
  return blob
}

function encodeNode(node: Expression, depth: number): Uint8Array[] {
  enforceLimit('requirementDepth', depth)
  if (node.op === 'constraint') fail('a constraint cannot be part of an expression')
  if (node.op === 'unknown') {
    const next = node.next ? encodeNode(node.next, depth + 1) : []
    return [uint32s(node.opcode, node.data.length), node.data, ...next]
  }
  // Whichever of these operands an opcode has, they are stored in this order.
  const parts: Uint8Array[] = [uint32s(opcodes.indexOf(node.op))]
  if ('slot' in node) parts.push(uint32s(node.slot >>> 0))
  if ('platform' in node) parts.push(uint32s(node.platform >>> 0))
  if ('name' in node) parts.push(padded(node.name))
  if ('hash' in node) parts.push(padded(node.hash))
  if ('key' in node) parts.push(padded(node.key))
  if ('oid' in node) parts.push(padded(encodeOid(node.oid) ?? fail('an OID is malformed')))
  if ('match' in node) parts.push(...encodeMatch(node.match))
  if ('operand' in node) return parts.concat(encodeNode(node.operand, depth + 1))
  if (!('left' in node)) return parts
  return parts.concat(encodeNode(node.left, depth + 1), encodeNode(node.right, depth + 1))
}

function encodeMatch(match: Match): Buffer[] {
  if ('value' in match) return [uint32s(1 + valueTests.indexOf(match.test)), padded(match.value)]
  if (!('date' in match)) return [uint32s(match.test === 'exists' ? matchExists : matchAbsent)]
  const seconds = Buffer.alloc(8)
  seconds.writeBigInt64BE(BigInt(Math.floor((match.date.getTime() - appleEpoch) / 1000)))
  return [uint32s(matchOn + dateTests.indexOf(match.test)), seconds]
}

export function decodeRequirement(blob: Uint8Array): Expression {
  const bytes = requirementIn(blob)
  let at = blobHeaderBytes

  function take(length: number): Buffer {
    if (at + length > bytes.length) fail('it is cut short')
    at += length
    return bytes.subarray(at - length, at)
  }

  const word = (): number => take(4).readUInt32BE()
  const signed = (): number => take(4).readInt32BE()
  const oid = (): string => decodeOid(data()) ?? fail('an OID is malformed')

  function data(): Buffer {
    const length = word()
    return take(roundUp(length, 4)).subarray(0, length)
  }

  function hash(): Buffer {
    const value = data()
    return value.length === hashSize ? value : fail(`a hash is not ${hashSize} bytes long`)
  }

  function subjectKey(): Buffer {
    const key = data()
    return key.toString().startsWith('subject.') ? key : fail('a certificate field is unknown')
  }

  function match(): Match {
    const code = word()
    if (code === matchExists) return { test: 'exists' }
    if (code === matchAbsent) return { test: 'absent' }
    const valueTest = valueTests[code - 1]
    if (valueTest) return { test: valueTest, value: data() }
    const test = dateTests[code - matchOn] ?? fail(`match operation ${code} is unknown`)
    const date = new Date(appleEpoch + Number(take(8).readBigInt64BE()) * 1000)
    const year = date.getUTCFullYear()
    return year >= 0 && year <= 9999 ? { test, date } : fail('a timestamp is out of range')
  }

  function expression(depth: number): Expression {
    enforceLimit('requirementDepth', depth)
    const opcode = word()
    const op = opcodes[opcode & opcodeMask]
    switch (op) {
      case 'and':
      case 'or':
        return { op, left: expression(depth + 1), right: expression(depth + 1) }
      case 'not':
        return { op, operand: expression(depth + 1) }
      case 'identifier':
      case 'named anchor':
      case 'named code':
        return { op, name: data() }
      case 'cdhash':
        return { op, hash: hash() }
      case 'platform':
        return { op, platform: signed() }
      case 'old info':
        return { op: 'info', key: data(), match: { test: '=', value: data() } }
      case 'info':
      case 'entitlement':
        return { op, key: data(), match: match() }
      case 'certificate':
        return { op, slot: signed(), hash: hash() }
      case 'trusted':
        return { op, slot: signed() }
      case 'subject':
        return { op, slot: signed(), key: subjectKey(), match: match() }
      case 'field':
      case 'policy':
      case 'timestamp':
        return { op, slot: signed(), oid: oid(), match: match() }
      case undefined:
        if (opcode & opGenericFalse) return { op: 'unknown', opcode, data: take(word()) }
        if (!(opcode & opGenericSkip)) fail(`opcode ${opcode} is unknown`)
        return { op: 'unknown', opcode, data: take(word()), next: expression(depth + 1) }
      default:
        return { op }
    }
  }

  const kind = word()
  if (kind === lwcrForm) return { op: 'constraint', der: data() }
  return kind === exprForm ? expression(1) : fail(`kind ${kind} is unknown`)
}

export function encodeRequirementSet(set: RequirementSet): Buffer {
  const blobs = [...set].map(
    ([type, blob]) => [requirementTypes.indexOf(type) + 1, asBuffer(blob)] as const,
  )
  return encodeSuperBlob(new Map(blobs), requirementSetMagic)
}

export function decodeRequirementSet(blob: Uint8Array): RequirementSet {
  const entries = [...decodeSuperBlob(asBuffer(blob), requirementSetMagic)]
  return new Map(
    entries.map(([number, bytes]) => [
      requirementTypes[number - 1] ?? fail(`type ${number} is unknown`),
      requirementIn(bytes),
    ]),
  )
}

// Prints a requirement exactly as Apple's reqdumper.cpp does. A seal stores this text and a Mac
// compiles it again, so in the few cases where Apple's parser would refuse Apple's output, we print
// a form that it accepts.

import { isUtf8 } from 'node:buffer'
import { asBuffer, toHex } from '../../core/bytes.js'
import { enforceLimit } from '../../core/limits.js'
import { formatTimestamp } from '../der.js'
import { decodeRequirement, opcodeMask } from './binary.js'
import { keywords, wordPattern } from './compile.js'
import {
  type CertificateSlot,
  type Expression,
  leafSlot,
  type Match,
  type RequirementSet,
  requirementTypes,
  rootSlot,
} from './expression.js'

export function printRequirement(expression: Expression): string {
  return print(expression, 'or', 1).trimStart()
}

/** One line for each requirement. */
export function printRequirementSet(set: RequirementSet): string {
  const lines = requirementTypes.map((type) => {
    const blob = set.get(type)
    return blob ? `${type} => ${printRequirement(decodeRequirement(blob))}\n` : ''
  })
  return lines.join('')
}

function print(node: Expression, within: 'or' | 'and' | 'not', depth: number): string {
  enforceLimit('requirementDepth', depth)
  switch (node.op) {
    case 'and':
    case 'or': {
      const { op, left, right } = node
      const text = `${print(left, op, depth + 1)} ${op} ${print(right, op, depth + 1)}`
      return within === 'or' || within === op ? text : `(${text})`
    }
    case 'not':
      return `! ${print(node.operand, 'not', depth + 1)}`
    case 'identifier':
      return `identifier ${name(node.name)}`
    case 'named anchor':
      return `anchor apple ${name(node.name)}`
    case 'named code':
      return `(${name(node.name)})`
    case 'cdhash':
      return `cdhash H"${toHex(node.hash)}"`
    case 'platform':
      return `platform = ${node.platform}`
    case 'info':
    case 'entitlement':
      return `${node.op}[${name(node.key, dottedWord)}]${match(node.match)}`
    case 'certificate':
      return `${certificate(node.slot)} = H"${toHex(node.hash)}"`
    case 'trusted':
      // Apple prints no space before `trusted`. That parses after a number, but not after `leaf` or
      // `root`.
      return `${certificate(node.slot)}${slotNames.has(node.slot) ? ' ' : ''}trusted`
    case 'subject':
      return `${certificate(node.slot)}[${name(node.key, dottedWord)}]${match(node.match)}`
    case 'field':
    case 'policy':
    case 'timestamp':
      return `${certificate(node.slot)}[${node.op}.${node.oid}]${match(node.match)}`
    case 'unknown': {
      const note = `/* opcode ${node.opcode & opcodeMask} */`
      return node.next ? ` ${note} ${print(node.next, within, depth + 1)}` : ` false ${note}`
    }
    case 'constraint':
      return `/* constraint 0x${toHex(node.der)} */`
    default:
      return node.op
  }
}

const slotNames = new Map([
  [leafSlot, 'leaf'],
  [rootSlot, 'root'],
])

function certificate(slot: CertificateSlot): string {
  return `certificate ${slotNames.get(slot) ?? slot}`
}

function match(node: Match): string {
  if ('date' in node) return ` ${node.test} timestamp "${formatTimestamp(node.date)}"`
  if (!('value' in node)) return node.test === 'exists' ? ' /* exists */' : ' absent '
  const text = value(node.value)
  if (node.test === 'contains') return ` ~ ${text}`
  if (node.test === 'prefix') return ` = ${text}*`
  return node.test === 'suffix' ? ` = *${text}` : ` ${node.test} ${text}`
}

const plainWord = /^[A-Za-z][A-Za-z\d]*$/
const dottedWord = new RegExp(`^${wordPattern.source}$`)

/** Apple's grammar has no escape for a backslash, but takes hex for any value. */
function value(bytes: Uint8Array): string {
  const printable = /^[\t-\r -[\]-~]*$/.test(asBuffer(bytes).toString('latin1'))
  return printable ? name(bytes) : `0x${toHex(bytes)}`
}

/** Apple's grammar has no hex for an identifier or a key, but takes UTF-8 between quotes. */
function name(bytes: Uint8Array, bare: RegExp = plainWord): string {
  const text = asBuffer(bytes).toString()
  if (bare.test(text) && !keywords.has(text)) return text
  if (!isUtf8(bytes) || /[^\t-\r\P{Cc}]/u.test(text)) return `0x${toHex(bytes)}`
  return `"${text.replace(/["\\]/g, '\\$&')}"`
}

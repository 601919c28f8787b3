// Decides whether code satisfies a requirement, as Apple's reqinterp.cpp does.

import { isUtf8 } from 'node:buffer'
import { asBuffer, sameBytes } from '../../core/bytes.js'
import type { Certificate } from '../../core/certificate.js'
import { digest } from '../../core/digest.js'
import { enforceLimit } from '../../core/limits.js'
import { encodeOid, parseTimestamp } from '../der.js'
import { isArray, type PlistDictionary, type PlistValue } from '../plist/value.js'
import {
  type CertificateSlot,
  type Comparison,
  type Expression,
  hashSize,
  type Match,
} from './expression.js'

export interface RequirementSubject {
  readonly identifier: string
  readonly cdhash: Uint8Array
  /** From the leaf to the root. Empty if the code is signed ad hoc. */
  readonly chain: readonly Certificate[]
  readonly appleAnchored: boolean
  readonly platform?: number
  readonly info?: PlistDictionary
  readonly entitlements?: PlistDictionary
  readonly notarized?: boolean
}

/** Undefined if the answer depends on a Mac's own databases, such as its trust settings. */
type Verdict = boolean | undefined

export function evaluateRequirement(expression: Expression, subject: RequirementSubject): Verdict {
  return evaluate(expression, subject, 1)
}

function evaluate(node: Expression, subject: RequirementSubject, depth: number): Verdict {
  enforceLimit('requirementDepth', depth)
  if ('slot' in node) return evaluateCertificate(node, subject.chain.at(node.slot))
  switch (node.op) {
    case 'never':
    case 'always':
      return node.op === 'always'
    case 'and':
    case 'or': {
      const decisive = node.op === 'or'
      const left = evaluate(node.left, subject, depth + 1)
      const right = evaluate(node.right, subject, depth + 1)
      if (left === decisive || right === decisive) return decisive
      return left === right ? left : undefined
    }
    case 'not': {
      const verdict = evaluate(node.operand, subject, depth + 1)
      return verdict === undefined ? undefined : !verdict
    }
    case 'identifier':
      return sameBytes(node.name, Buffer.from(subject.identifier))
    case 'cdhash':
      return sameBytes(node.hash, subject.cdhash.subarray(0, hashSize))
    case 'platform':
      return node.platform === (subject.platform ?? 0)
    case 'info':
      return matches(node.match, subject.info?.get(asBuffer(node.key).toString()))
    case 'entitlement':
      return matches(node.match, subject.entitlements?.get(asBuffer(node.key).toString()))
    case 'anchor apple generic':
      return subject.appleAnchored
    case 'anchor apple':
      // Platform code can also pass through the Mac's trust cache, which we cannot see.
      return isApplesOwn(subject) || (subject.platform ? undefined : false)
    case 'anchor trusted':
      return subject.chain.length > 0 ? undefined : false
    case 'notarized':
      return subject.notarized
    case 'unknown':
      return node.next ? evaluate(node.next, subject, depth + 1) : false
    case 'legacy':
    case 'named anchor':
    case 'named code':
    case 'constraint':
      return undefined
  }
}

function isApplesOwn({ appleAnchored, chain }: RequirementSubject): boolean {
  const softwareSigningMarker = '1.2.840.113635.100.6.22'
  const authority = chain.at(-2)?.subject
  return (
    appleAnchored &&
    authority?.CN === 'Apple Code Signing Certification Authority' &&
    authority.O === 'Apple Inc.' &&
    chain[0]?.extensions.has(softwareSigningMarker) === true
  )
}

function evaluateCertificate(
  node: Extract<Expression, { slot: CertificateSlot }>,
  certificate: Certificate | undefined,
): Verdict {
  // Only a timestamp test can pass when the chain has no such certificate, by matching `absent`.
  if (node.op === 'timestamp')
    return matches(node.match, certificate && dateIn(certificate, node.oid))
  if (!certificate) return false
  switch (node.op) {
    case 'certificate':
      return sameBytes(node.hash, digest('sha1', certificate.der))
    case 'trusted':
      return undefined
    case 'subject': {
      const key = asBuffer(node.key).toString()
      const field = Object.entries(certificate.subject).find(([name]) => key === `subject.${name}`)
      return field?.[1] !== undefined && matches(node.match, field[1])
    }
    case 'field':
    case 'policy': {
      const oids = node.op === 'field' ? certificate.extensions : certificate.policies
      return matches(node.match, oids.has(node.oid) || undefined)
    }
  }
}

/**
 * The date in a certificate's extension. The extension is its OID, an optional critical flag, and
 * an OCTET STRING around a UTF8String.
 */
function dateIn(certificate: Certificate, oid: string): Date | undefined {
  const id = encodeOid(oid)
  if (!id || !certificate.extensions.has(oid)) return undefined
  const der = asBuffer(certificate.der)
  const tagged = Buffer.concat([Buffer.of(0x06, id.length), id])
  const start = der.indexOf(tagged)
  // If the OID's bytes occur more than once, we cannot tell which of them is the extension.
  if (start < 0 || start !== der.lastIndexOf(tagged)) return undefined
  const rest = der.toString('hex', start + tagged.length)
  const time = /^(?:0101..)?04110c0f(.{30})/.exec(rest)?.[1] ?? ''
  return parseTimestamp(Buffer.from(time, 'hex').toString())
}

/** Whether a value of an Info.plist, of entitlements or of a certificate passes the test. */
function matches(match: Match, candidate: PlistValue | undefined): boolean {
  if (candidate === undefined) return match.test === 'absent'
  if (isArray(candidate) && candidate.some((item) => matches(match, item))) return true
  if ('date' in match) {
    return candidate instanceof Date && holds(match.test, Number(candidate) - Number(match.date))
  }
  if (!('value' in match)) return match.test === 'exists' && candidate !== false
  if (typeof candidate !== 'string' || !isUtf8(match.value)) return false
  const wanted = asBuffer(match.value).toString()
  // CFStringFind never finds the empty string.
  switch (match.test) {
    case '=':
      return candidate === wanted
    case 'contains':
      return wanted !== '' && candidate.includes(wanted)
    case 'prefix':
      return wanted !== '' && candidate.startsWith(wanted)
    case 'suffix':
      return wanted !== '' && candidate.endsWith(wanted)
    default:
      return holds(match.test, compareNumerically(candidate, wanted))
  }
}

function holds(comparison: Comparison, order: number): boolean {
  return comparison.includes(order < 0 ? '<' : order > 0 ? '>' : '=')
}

/** kCFCompareNumerically: by character, but a run of digits counts as one number. */
function compareNumerically(left: string, right: string): number {
  const [leftKey, rightKey] = [sortKey(left), sortKey(right)]
  return leftKey < rightKey ? -1 : Number(leftKey > rightKey)
}

/**
 * Prefixes each number with its count of digits, so that comparing the strings compares the
 * numbers.
 */
function sortKey(text: string): string {
  return text.replace(/0*(\d+)/g, (_, digits) => String(digits.length).padStart(9, '0') + digits)
}

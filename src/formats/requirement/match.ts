import { isUtf8 } from 'node:buffer'
import { asBuffer } from '../../core/bytes.js'
import { isArray, type PlistValue } from '../plist/value.js'
import type { Comparison, Match } from './expression.js'

/** Whether a value of an Info.plist, of entitlements or of a certificate passes the test. */
export function matches(match: Match, candidate: PlistValue | undefined): boolean {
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

/** Puts before each number its count of digits, so that plain order is numeric order. */
function sortKey(text: string): string {
  return text.replace(/0*(\d+)/g, (_, digits) => String(digits.length).padStart(9, '0') + digits)
}
